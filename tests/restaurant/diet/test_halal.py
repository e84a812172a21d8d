from dataclasses import replace
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from restaurant.diet.composition import analyze_dish
from restaurant.diet.halal import assess_halal, evaluate_assurance
from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.diet.knowledge_base import iter_terms, load_knowledge_base
from restaurant.diet.profile import DietaryProfile, School, Strictness
from restaurant.ordering.menu import Option
from tests.support import make_dish

TODAY = date(2027, 3, 5)
CERTIFIED = HalalEvidence(HalalStatus.CERTIFIED, "Harbour Muslim Council", "H-7", TODAY)
SELF_CERTIFIED = HalalEvidence(HalalStatus.SELF_CERTIFIED)
STRICT = DietaryProfile(strictness=Strictness.STRICT)
foods = st.sampled_from(sorted(spelling for spelling, _ in iter_terms(load_knowledge_base().kinds)))


def get_verdict(ingredients, evidence=None, needs=None, name="Special", description=""):
    needs = needs or DietaryProfile()
    composition = analyze_dish(make_dish(name, 100, ingredients=ingredients), description)
    return assess_halal(
        composition, needs, evaluate_assurance(evidence or HalalEvidence(), needs, TODAY)
    ).verdict


@pytest.mark.parametrize(
    ("standing", "expected"),
    [
        (HalalStatus.CERTIFIED, "halal"),
        (HalalStatus.SELF_CERTIFIED, "halal"),
        (HalalStatus.MUSLIM_FRIENDLY, "doubtful"),
        (HalalStatus.PORK_FREE, "doubtful"),
        (HalalStatus.UNKNOWN, "doubtful"),
        (HalalStatus.NOT_HALAL, "haram"),
    ],
)
def test_meat_is_doubtful_until_the_evidence_resolves_it(standing, expected):
    assert get_verdict("mutton, onion", HalalEvidence(standing)) == expected


def test_certificate_is_valid_through_expiry_date():
    assert get_verdict("mutton", CERTIFIED) == "halal"
    assert get_verdict("mutton", replace(CERTIFIED, expires=TODAY - timedelta(1))) == "doubtful"


def test_only_the_restaurants_evidence_covers_a_dish_without_a_list():
    assert get_verdict("", name="Steamed Rice") == "doubtful"
    assert get_verdict("", CERTIFIED) == "halal"


@pytest.mark.parametrize("forbidden", ["brandy", "lard", "bacon"])
def test_no_certificate_makes_a_forbidden_ingredient_halal(forbidden):
    assert get_verdict(f"rice, {forbidden}", CERTIFIED) == "haram"


def test_name_or_description_adds_unlisted_ingredients():
    assert get_verdict("bread, cheese", name="Ham Toastie") == "haram"
    assert get_verdict("pears", description="Poached in port") == "haram"
    assert get_verdict("lettuce, pitta", name="Doner") == "doubtful"


def test_ingredient_list_overrides_inference_from_name():
    assert get_verdict("beans, oats", name="Bean Burger") == "halal"
    assert get_verdict("lime, mint, soda", name="Mojito") == "halal"
    assert get_verdict("rice", description="The spirit of summer, full of flavour") == "halal"


def test_ingredient_list_resolves_bacon_in_name():
    assert get_verdict("bread, turkey bacon", CERTIFIED, name="Bacon Bap") == "halal"
    assert get_verdict("bread, turkey", CERTIFIED, name="Bacon Bap") == "haram"
    assert get_verdict("turkey bacon, bacon", CERTIFIED, name="Bacon Bap") == "haram"


def test_evidence_based_verdict_reports_only_meat():
    composition = analyze_dish(make_dish("Pie", 100, ingredients="flour, cheddar, mutton"))
    judgement = assess_halal(
        composition, DietaryProfile(), evaluate_assurance(SELF_CERTIFIED, DietaryProfile(), TODAY)
    )
    assert [reason.ingredient.text for reason in judgement.reasons] == ["mutton", "cheddar"]


def test_list_entry_does_not_modify_next_entry():
    assert get_verdict("no, bacon") == "haram"


@pytest.mark.parametrize(
    ("food", "school", "expected"),
    [
        ("lobster", None, "doubtful"),
        ("lobster", School.HANAFI, "haram"),
        ("lobster", School.MALIKI, "halal"),
        ("shrimp", School.HANAFI, "doubtful"),
        ("shrimp", School.JAFARI, "halal"),
        ("catfish", School.JAFARI, "haram"),
        ("balsamic vinegar", School.HANAFI, "halal"),
        ("balsamic vinegar", School.SHAFII, "haram"),
    ],
)
def test_school_determines_verdict_of_disputed_food(food, school, expected):
    assert get_verdict(food, needs=DietaryProfile(school=school)) == expected


def test_certificate_does_not_override_school():
    assert get_verdict("mussels", CERTIFIED) == "halal"
    assert get_verdict("mussels", CERTIFIED, DietaryProfile(school=School.HANAFI)) == "haram"


def test_strict_profile_requires_certificate_and_excludes_disputed_foods():
    assert get_verdict("mutton", SELF_CERTIFIED, STRICT) == "doubtful"
    assert get_verdict("halal-certified mutton", needs=STRICT) == "doubtful"
    assert get_verdict("mutton", CERTIFIED, STRICT) == "halal"
    assert get_verdict("carmine", CERTIFIED, STRICT) == "doubtful"


def test_a_lenient_customer_accepts_cheese_but_not_unknown_meat():
    lenient = DietaryProfile(strictness=Strictness.LENIENT)
    assert get_verdict("cheddar", needs=lenient) == "halal"
    assert get_verdict("mutton", needs=lenient) == "doubtful"


@pytest.mark.parametrize(
    ("needs", "is_sufficient"),
    [
        (DietaryProfile(unstunned_only=True), {"stunned": False}),
        (DietaryProfile(hand_slaughtered_only=True), {"slaughter": "By hand"}),
        (DietaryProfile(certifier="HFA"), {"certifier": "Halal Food Authority"}),
    ],
)
def test_slaughter_or_certifier_requirement_needs_recorded_evidence(needs, is_sufficient):
    assert get_verdict("mutton", CERTIFIED, needs) == "doubtful"
    assert get_verdict("mutton", replace(CERTIFIED, **is_sufficient), needs) == "halal"


def test_shared_fryer_makes_only_fried_food_doubtful():
    shared = HalalEvidence(shared_fryers=True)
    assert get_verdict("potato, salt", shared, name="Chips") == "doubtful"
    assert get_verdict("potato, salt", shared, name="Mash") == "halal"


@given(
    st.lists(foods, min_size=1, max_size=4),
    foods,
    st.builds(DietaryProfile, school=st.none() | st.sampled_from(School), strictness=...),
    st.builds(HalalEvidence, standing=..., stunned=..., shared_fryers=...),
)
def test_adding_an_ingredient_or_option_never_improves_a_verdict(listed, added, needs, evidence):
    assurance = evaluate_assurance(evidence, needs, TODAY)
    base = make_dish("Special", 100, ingredients=", ".join(["salt", *listed]))
    before = analyze_dish(base)
    longer = analyze_dish(replace(base, ingredients=(*base.ingredients, added)))
    for after in (longer, before.add_option(Option(id="added", name=added))):
        severities = [
            assess_halal(composition, needs, assurance).verdict.severity
            for composition in (before, after)
        ]
        assert severities == sorted(severities)


def test_curing_ingredient_does_not_make_food_halal():
    assert get_verdict("sugar cured rind") == "doubtful"
    assert get_verdict("sugar cured trout") == "halal"
