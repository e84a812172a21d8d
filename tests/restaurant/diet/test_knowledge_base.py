from collections import Counter

from restaurant.diet.foreign_terms import load_languages
from restaurant.diet.knowledge_base import Verdict, iter_terms, load_citations, load_knowledge_base
from restaurant.diet.words import get_word_keys


def test_knowledge_base_has_over_a_thousand_foods():
    assert sum(term.kind is not None for term in load_knowledge_base().terms.values()) > 3000


def test_terms_are_unambiguous():
    counts = Counter(
        get_word_keys(spelling) for spelling, _ in iter_terms(load_knowledge_base().kinds)
    )
    assert [keys for keys, count in counts.items() if count > 1] == []


def test_category_transitions_use_defined_roles_and_categories():
    kinds = load_knowledge_base().kinds
    lexicons = [load_knowledge_base(), *load_languages().values()]
    roles = {term.role for lexicon in lexicons for term in lexicon.terms.values()}
    for kind in kinds.values():
        assert set(kind.becomes.values()) <= set(kinds), kind.name
        assert {role.removeprefix("before_") for role in kind.becomes} <= roles, kind.name


def test_every_source_is_cited_and_every_citation_exists():
    cited = {key for kind in load_knowledge_base().kinds.values() for key in kind.sources}
    cited |= {key for language in load_languages().values() for key in language.grammar.sources}
    assert cited == set(load_citations())


def test_forbidden_or_disputed_category_has_a_source():
    for kind in load_knowledge_base().kinds.values():
        if kind.verdict is Verdict.HARAM or kind.disputed or kind.schools:
            assert kind.sources, kind.name


def test_certification_claim_never_makes_haram_term_halal():
    kinds = load_knowledge_base().kinds
    for kind in (kind for kind in kinds.values() if kind.verdict is Verdict.HARAM):
        assert kinds[kind.becomes.get("certified", kind.name)].verdict is not Verdict.HALAL
