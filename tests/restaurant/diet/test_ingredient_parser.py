from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from restaurant.diet.composition import analyze_text
from restaurant.diet.halal import HalalAssurance, assess_halal
from restaurant.diet.ingredient_parser import MAX_TEXT_LENGTH, parse_ingredients
from restaurant.diet.knowledge_base import iter_terms, load_knowledge_base
from restaurant.diet.profile import DietaryProfile
from restaurant.errors import UserFacingError

RULES = yaml.safe_load((Path(__file__).parent / "expected_verdicts.yml").read_bytes())
FOODS = sorted(s.lstrip("*") for s, term in iter_terms(load_knowledge_base().kinds) if term.kind)
WORDS = sorted(
    s for s, term in iter_terms(load_knowledge_base().kinds) if term.role and not term.kind
)
entries = st.lists(st.sampled_from(FOODS) | st.sampled_from(WORDS), min_size=1, max_size=3)


def get_verdict(text):
    return assess_halal(analyze_text(text), DietaryProfile(), HalalAssurance()).verdict


@pytest.mark.parametrize("rule", RULES)
def test_text_gets_expected_verdict(rule):
    expected = {text: name for name, texts in RULES[rule].items() for text in texts}
    assert {text: get_verdict(text).value for text in expected} == expected


@pytest.mark.parametrize("text", ["E120", "e 120", "E-120", "INS 120", "colour (120)", "Ｅ１２０"])
def test_an_e_number_is_found_in_any_spelling(text):
    assert [each.additive for each in parse_ingredients(text)] == ["E120, carmine"]


def test_an_unknown_ingredient_is_doubtful_and_named():
    judgement = assess_halal(
        analyze_text("rice, zorbic gloop, salt"), DietaryProfile(), HalalAssurance()
    )
    assert judgement.verdict == "doubtful"
    assert [reason.ingredient.text for reason in judgement.reasons] == ["zorbic gloop"]


@given(st.lists(entries.map(" ".join), max_size=4), *[st.sampled_from(FOODS)] * 2)
def test_adding_an_ingredient_to_a_label_never_improves_its_verdict(others, first, added):
    label = ", ".join([first, *others])
    assert get_verdict(f"{label}, {added}").severity >= get_verdict(label).severity


@given(st.text(max_size=200))
def test_sentence_with_lard_is_haram_after_any_prefix(text):
    assert get_verdict(f"{text} . salt, lard") == "haram"


def test_text_over_max_length_is_rejected():
    with pytest.raises(UserFacingError, match="too long"):
        parse_ingredients("a" * (MAX_TEXT_LENGTH + 1))
