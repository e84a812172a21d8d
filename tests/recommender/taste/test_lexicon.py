from collections import Counter

from recommender.taste.lexicon import MAX_TERM_WORDS, find_terms, iter_entries


def test_every_name_in_the_lexicon_is_listed_once_and_can_be_found():
    assert [
        n for n, times in Counter(name for name, _ in iter_entries()).items() if times > 1
    ] == []
    for name, term in iter_entries():
        assert len(name.split()) <= MAX_TERM_WORDS
        assert [found.term for found in find_terms(name)] == [term], name
