from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from restaurant.dialogue.serialization import deserialize_command
from restaurant.diet.allergens import Allergen
from restaurant.diet.profile import DietaryProfile, School, Strictness
from restaurant.nlu.diet.profile_statements import split_profile_statement
from restaurant.nlu.diet.questions import parse_diet_question
from restaurant.nlu.parsers.needs import parse_needs
from restaurant.service.dietary_profiles import update_profile
from tests.support import MENU

PROFILE = DietaryProfile(frozenset({Allergen.SESAME, Allergen.TREE_NUTS}))
WORDS = """i i'm my son is not no allergic allergy to nuts egg sesame kiwi and but , . ? ! remove
    free halal only vegan have label says does the lemonade what about : ( e120 any in except"""
messages = st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join)
PEANUTS = {"allergies": frozenset({Allergen.PEANUTS})}
PHRASINGS = [
    (PEANUTS, ["allergic to peanuts", "peanut free", "I have a peanut allergy", "no peanuts"]),
    ({"halal_only": True}, ["halal", "need halal food", "I'm Muslim", "only eat halal"]),
    ({"vegetarian": True}, ["vegetarian", "I'm veggie", "don't eat meat"]),
    ({"avoided": frozenset({"beef"})}, ["I don't eat beef", "avoid beef"]),
]


def apply_statement(profile, text):
    return update_profile(profile, parse_needs(text, profile))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("our daughter has a nut allergy", "peanuts, tree nuts"),
        ("I have a milk, egg and soy allergy", "eggs, milk, soya"),
        ("allergic to shellfish & kiwi", "crustaceans, kiwi, molluscs"),
        ("alergic to penuts", "peanuts"),
        ("allergic to mlk", "milk"),
        ("prawns put me in hospital but fish is fine", "crustaceans"),
        ("not allergic to fish, it's celery that i'm allergic to", "celery"),
        ("allergies: fish, mustard", "fish, mustard"),
        ("anaphylactic to walnuts, eggs are fine", "tree nuts"),
        ("i'm coeliac", "gluten"),
        ("i am lactose intolerant", "milk"),
        ("we're gluten and dairy free", "gluten, milk"),
        ("he can't eat eggs", "eggs"),
        ("peanuts give me hives", "peanuts"),
        ("leave out the olives, i'm allergic to them", "olives"),
        ("allergic to latex", "latex"),
        ("no sesame please, i'm allergic", "sesame"),
        ("not allergic to anything other than eggs", "eggs"),
        ("i'm not allergic to milk, just eggs", "eggs"),
        ("i'm allergic to milk, egg fried rice please", "milk"),
        ("i'm allergic to celery as well as fish", "celery, fish"),
        ("my boy is allergic to soya and my girl to lupin", "lupin, soya"),
        ("she's not allergic to fish but she is to mustard", "mustard"),
        ("allergic to shellfish (crab, mussels). And celery", "celery, crustaceans, molluscs"),
        ("allergies to the following: soya; lupin", "lupin, soya"),
        ("she's allergic to even tiny amounts of mustard", "mustard"),
        ("a fish and a celery allergy", "celery, fish"),
        ("soya allergy and mustard too", "mustard, soya"),
        ("allergic to mustard seeds and mustard oil", "mustard"),
        ("celery is out, she's allergic", "celery"),
        ("he keeps an epipen for walnuts", "tree nuts"),
        ("lupin could kill her", "lupin"),
        ("she can't have any soya", "soya"),
        ("soya allergy, 2 fish wraps", "soya"),
        ("two fish please, i have an allergy", ""),
        ("i hate celery", ""),
        ("no allergy, mustard just isn't my thing", ""),
        ("is the soup nut free?", ""),
        ("am i allergic to fish", ""),
    ],
)
def test_allergies_are_parsed_and_dislikes_are_ignored(text, names):
    assert ", ".join(apply_statement(DietaryProfile(), text).allergy_names) == names


@pytest.mark.parametrize(
    "text",
    [
        "remove my sesame allergy",
        "could you delete the sesame allergy?",
        "take sesame off my allergies",
        "i'm not allergic to sesame",
        "she has outgrown her sesame allergy",
    ],
)
def test_explicit_request_removes_only_the_named_allergy(text):
    assert apply_statement(PROFILE, text).allergy_names == ("tree nuts",)


@pytest.mark.parametrize(
    "text",
    [
        "don't forget my sesame allergy",
        "i don't think i'm allergic to sesame",
        "maybe i'm not allergic to sesame",
        "my wife is not allergic to sesame",
        "i'm no longer allergic to almonds",
        "i have no allergies",
        "forget my allergy",
        "ignore the sesame allergy, this one is for me",
        "forget my sesame allergy for today",
        "no allergic to sesame",
        "wrap without sesame allergy",
        "remove the nuts allergy",
        "how do i remove my sesame allergy",
        "should i remove my sesame allergy",
        "she hasn't outgrown her sesame allergy",
        "we thought she had outgrown her sesame allergy",
        "my husband is no longer allergic to sesame",
        "they always forget my sesame allergy",
        "make it clear my sesame allergy is serious",
    ],
)
def test_an_ambiguous_sentence_removes_nothing(text):
    assert apply_statement(PROFILE, text).allergies >= PROFILE.allergies


def test_first_person_denial_of_third_party_allergy_needs_confirmation():
    needs = apply_statement(DietaryProfile(), "my boy is allergic to eggs")
    command = parse_needs("i'm not allergic to eggs", needs)
    assert (command.remove, command.unconfirmed_removals) == ((), ("eggs",))


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        ("we only eat halal", DietaryProfile(halal_only=True)),
        ("I'm a Maliki Muslim", DietaryProfile(halal_only=True, school=School.MALIKI)),
        ("we follow the shafi'i school", DietaryProfile(school=School.SHAFII)),
        ("i'm very strict", DietaryProfile(strictness=Strictness.STRICT)),
        ("i'm a strict vegetarian", DietaryProfile(vegetarian=True)),
        ("change my diet to vegan", DietaryProfile(vegan=True)),
        ("non-stunned only", DietaryProfile(halal_only=True, unstunned_only=True)),
        ("only HFA please", DietaryProfile(halal_only=True, certifier="HFA")),
        ("i'm vegan and my wife is vegetarian", DietaryProfile(vegetarian=True, vegan=True)),
        ("we don't eat anything haram", DietaryProfile(halal_only=True)),
        (
            "i don't eat beef or drink alcohol",
            DietaryProfile(avoided=frozenset({"beef", "alcohol"})),
        ),
        ("no pork for us", DietaryProfile(avoided=frozenset({"pork"}))),
        ("a wrap, no onions for me", DietaryProfile()),
        ("is it halal only?", DietaryProfile()),
        ("is squid ok for a hanafi", DietaryProfile()),
        ("only halal places nearby", DietaryProfile()),
        ("one vegan burger", DietaryProfile()),
    ],
)
def test_a_diet_is_set_by_a_statement_and_not_by_a_question_or_an_order(text, needs):
    assert apply_statement(DietaryProfile(), text) == needs


@pytest.mark.parametrize("text", ["turn off halal only", "halal only off", "clear my filters"])
def test_a_diet_can_be_turned_off(text):
    assert apply_statement(DietaryProfile(halal_only=True), text) == DietaryProfile()


@pytest.mark.parametrize("separator", [" and ", ", ", ". Also ", " & ", " but ", " "])
def test_every_pair_of_needs_is_recorded_in_either_order(separator):
    for (first, first_phrasings), (second, second_phrasings) in permutations(PHRASINGS, 2):
        for text in (separator.join((a, b)) for a in first_phrasings for b in second_phrasings):
            assert apply_statement(DietaryProfile(), text) == DietaryProfile(**first, **second), (
                text
            )
            assert split_profile_statement(text)[1] == "", text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("is the wrap halal and peanut free?", {}),
        ("is it vegan, halal and peanut free", {}),
        ("vegan and gluten free options", {}),
        ("something vegan and gluten free", {}),
        ("a vegan gluten free brownie", {}),
        ("no egg, no fish", {}),
        ("is it nut free? and halal and vegan", {}),
        ("ingredients: oats, sugar. Vegan and nut free.", {}),
        ("I'm not vegan or vegetarian", {}),
        ("peanut allergy, is it halal", PEANUTS),
        ("peanut allergy, vegan burger please", PEANUTS),
        ("peanut allergy, no onions", PEANUTS),
        ("a pizza, gluten free, I'm vegan", {"vegan": True}),
        ("I eat halal or vegetarian", {"halal_only": True}),
    ],
)
def test_a_question_or_an_order_is_not_a_need(text, expected):
    assert apply_statement(DietaryProfile(), text) == DietaryProfile(**expected)


@given(messages | st.text(max_size=80))
def test_text_without_a_statement_is_unchanged(text):
    statement, rest = split_profile_statement(text)
    parse_diet_question(text, MENU)
    assert statement or (rest == text and apply_statement(PROFILE, text) == PROFILE)


def test_command_survives_serialization():
    text = "my son is allergic to walnuts and kiwi, we are hanafi and we don't eat beef"
    command = parse_needs(text, PROFILE)
    assert command.allergies == ("kiwi", "tree nuts")
    assert deserialize_command(command.serialize()) == command
