import pytest
from hypothesis import given
from hypothesis import strategies as st

from restaurant.dialogue.recommendation_query import RecommendationQuery, Traits
from restaurant.nlu.recommendations.opinions import parse_opinions
from restaurant.nlu.recommendations.queries import (
    MAX_BUDGET,
    parse_recommendation_query,
)
from restaurant.ordering.menu import Meal
from tests.support import MENU

SWEET, SOUR = Traits(tastes=("sweet",)), Traits(tastes=("sour",))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I'll take my usual", {"mode": "usual"}),
        ("something I've never tried", {"mode": "new"}),
        ("not my usual", {"mode": "new"}),
        ("I'm new here", {}),
        ("anything else?", {"more": True}),
        ("Sweet, though not sour", {"included": SWEET, "excluded": SOUR}),
        ("I don't know, I'd like something sweet", {"included": SWEET}),
        ("nothing sour or bitter", {"excluded": Traits(tastes=("sour", "bitter"))}),
        ("I love tangy things", {"included": SOUR, "is_preference": True}),
        ("with a kick", {"spicy": True}),
        ("not too hot", {"spicy": False}),
        ("a bite for brunch", {"meal": Meal.BREAKFAST}),
        ("a pudding", {"included": Traits(courses=("dessert",))}),
        ("similar to the kunafa", {"similar_to": Traits(dishes=("kunafa",))}),
        ("anything but the kunafa", {"excluded": Traits(dishes=("kunafa",))}),
        ("without olives and prunes", {"excluded": Traits(foods=("olives", "prunes"))}),
        ("sesame free", {"excluded": Traits(foods=("sesame",))}),
        ("what goes with it", {"is_pairing": True}),
        ("lots of protein, low in salt", {"nutrients": (("protein_g", 1), ("sodium_mg", -1))}),
        ("under 600 mg sodium", {"nutrients": (("sodium_mg", -1),)}),
        ("veggie tonight", {"diets": ("vegetarian",), "meal": Meal.DINNER}),
        ("under £7.50", {"budget": 749}),
        ("I have ten quid", {"budget": 1000}),
        ("for a fiver", {"budget": 500}),
        ("under 15 minutes", {}),
        ("for my 7 year old", {"children": True}),
        ("for the little one", {"children": True}),
    ],
)
def test_criteria_are_parsed(text, expected):
    assert parse_recommendation_query(text, MENU) == RecommendationQuery(**expected)


def test_a_refinement_keeps_the_budget_and_exclusions_but_not_the_subject():
    previous = parse_recommendation_query("something spicy for lunch under 9, not sour", MENU)
    refined = parse_recommendation_query("something sweet", MENU).refine(previous)
    assert refined == RecommendationQuery(
        included=SWEET, excluded=SOUR, budget=899, meal=Meal.LUNCH
    )
    assert parse_recommendation_query("sour", MENU).refine(refined).excluded == Traits()


_WORDS = (
    "not free like or and , 👎 £ 0 -3 9e9 1000000000000000000000 for under each kunafa too sweet"
)


@given(st.lists(st.sampled_from(_WORDS.split()) | st.text(max_size=4), max_size=10).map(" ".join))
def test_arbitrary_text_is_parsed_without_error(text):
    assert (parse_recommendation_query(text, MENU).budget or 0) <= MAX_BUDGET * 100
    assert all(opinion.vote in (1, -1) for opinion in parse_opinions(text, MENU))
