import pytest

from restaurant.diet.words import get_word_keys
from restaurant.text.locale import activate_locale, find_locale
from restaurant.text.tokenizer import stem_phrase, tokenize_text


@pytest.mark.parametrize("stem", [stem_phrase, get_word_keys], ids=["messages", "ingredients"])
@pytest.mark.parametrize(
    ("singular", "plural"),
    [
        ("chilli", "Chillies"),
        ("chili", "chilies"),
        ("kiwi", "kiwis"),
        ("cookie", "cookies"),
        ("anchovy", "anchovies"),
        ("mango", "mangoes"),
        ("peach", "peaches"),
        ("jalapeno", "jalapeños"),
        ("bay leaf", "bay leaves"),
    ],
)
def test_singular_and_plural_share_a_stem(stem, singular, plural):
    assert stem(singular) == stem(plural)


@pytest.mark.parametrize(
    ("first", "second"), [("fries", "fried"), ("bass", "bas"), ("sweet", "sweets")]
)
def test_different_words_keep_different_stems(first, second):
    assert stem_phrase(first) != stem_phrase(second)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("twenty-one", [21]),
        ("half a dozen", [6]),
        ("two hundred five", [205]),
        ("two three", [2, 3]),
        ("1,200", [1200]),
        ("2nd", [None]),
    ],
)
def test_number_words_become_one_token(text, expected):
    assert [token.number for token in tokenize_text(text)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("dix-sept", 17), ("vingt et un", 21), ("une demi-douzaine", 6), ("1,5", 1.5), ("٣", 3)],
)
def test_french_numbers(text, expected):
    with activate_locale(find_locale("fr")):
        assert [token.number for token in tokenize_text(text)] == [expected]
