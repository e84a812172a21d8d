"""The settings of locale.yml, each on a locale that has little else."""

import pytest

from restaurant.text.locale import match_language
from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import tokenize_text


def test_an_omitted_rule_matches_nothing(use_locale):
    with use_locale({"grammar/yes_no": {"yes_word": "oui|<no_word> [<pause>]"}}):
        assert Rule("yes_no.yes_word").phrases == {"oui"}
        assert not Rule("yes_no.no_word").matches("no")


def test_english_rules_are_inherited_only_on_request(use_locale):
    grammar = {"grammar/yes_no": {"no_word": "<en>|non"}}
    with use_locale(grammar, inherited_grammar=["cart"]):
        assert {"nope", "non"} <= Rule("yes_no.no_word").phrases
        assert Rule("cart.cart").matches("my basket")
        assert not Rule("yes_no.yes_word").matches("yes")


def test_elisions_and_compounds_are_split_with_their_offsets(use_locale):
    text = "L’eau Apfelsaft"
    with use_locale(elisions={"l": "le"}, compound_heads="saft"):
        tokens = tokenize_text(text)
    assert [token.text for token in tokens] == ["le", "eau", "apfel", "saft"]
    assert [text[token.start : token.end] for token in tokens] == ["L’", "eau", "Apfel", "saft"]


def test_templates_accept_alternative_spellings(use_locale):
    with use_locale({"grammar/yes_no": {"yes_word": "schön"}}, spellings={"ö": "oe"}):
        assert Rule("yes_no.yes_word").phrases == {"schon", "schoen"}


@pytest.mark.parametrize(("tag", "expected"), [("FR-ca", "fr"), ("es", ""), ("../en", "")])
def test_only_a_language_of_whole_conversations_matches(tag, expected):
    assert match_language(tag) == expected
