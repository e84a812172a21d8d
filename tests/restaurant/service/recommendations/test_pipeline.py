from dataclasses import replace

import pytest

from restaurant.diet.allergens import Allergen
from restaurant.diet.profile import DietaryProfile
from restaurant.ordering.menu import Menu
from restaurant.service import restaurants, stock, votes
from tests.support import make_dish


@pytest.fixture
def change_dishes(application, restaurant):
    def change_dishes(change):
        with application.begin_transaction() as unit:
            restaurants.update_menu(
                unit, restaurant.id, lambda m: replace(m, dishes=tuple(map(change, m.dishes)))
            )

    return change_dishes


def get_methods(suggestions):
    return [suggestion.method for suggestion in suggestions.values()]


def test_a_new_restaurant_offers_a_varied_list_and_calls_nothing_popular(get_suggestions):
    suggestions = get_suggestions()
    assert len({suggestion.dish.category for suggestion in suggestions.values()}) > 1
    assert next(iter(suggestions.values())).dish.category == "Mains"
    assert not any("Popular" in suggestion.reason for suggestion in suggestions.values())


def test_a_new_customer_gets_what_is_popular_at_this_meal(get_suggestions, order_history):
    first = next(iter(get_suggestions().values()))
    assert (first.dish.id, first.method) == ("grilled_sea_bass", "popular")
    assert first.reason == "Popular for dinner"


def test_an_order_counts_in_the_very_next_suggestion(get_suggestions, place_order):
    place_order("kunafa")
    suggestions = get_suggestions("a snack")
    assert list(suggestions)[:2] == ["kunafa", "rice_pudding"]
    assert suggestions["rice_pudding"].method == "taste"
    assert suggestions["rice_pudding"].reason == "Tastes close to your Kunafa"


def test_local_time_sets_the_meal_unless_a_dish_or_meal_is_named(
    get_suggestions, place_order, clock
):
    place_order("lamb_tagine")
    clock.now = clock.now.replace(month=7, hour=4, minute=30)  # Half past five in London.
    assert list(get_suggestions()) == ["shakshuka"]
    assert "lamb_tagine" in get_suggestions("for dinner")
    assert set(get_suggestions("a dessert")) == {"kunafa", "rice_pudding"}
    assert next(iter(get_suggestions("like the kunafa"))) == "rice_pudding"


def test_meals_are_estimated_if_the_menu_lists_none(get_suggestions, change_dishes):
    change_dishes(lambda d: replace(d, meals=()))
    assert list(get_suggestions("breakfast")) == ["shakshuka"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sweet but not sour", {"kunafa", "rice_pudding"}),
        ("bitter", {"turkish_coffee"}),
        ("a main under 9", {"kofta_wrap"}),
        ("a main under 8", set()),
        ("something with lamb", {"lamb_tagine"}),
        ("seafood", {"grilled_sea_bass"}),
        ("a tagine without olives", {"lamb_tagine"}),
        ("a vegan starter without sesame", {"lentil_soup"}),
        ("a drink for a child", {"lemonade"}),
        ("my usual", set()),
    ],
)
def test_stated_criteria_filter_the_suggestions(get_suggestions, text, expected):
    assert set(get_suggestions(text)) == expected


def test_spiciness_is_estimated_from_the_dish_text(get_suggestions, change_dishes):
    hot = {"kofta_wrap": "With green chilli"}
    change_dishes(lambda d: replace(d, description=hot.get(d.id, "")))
    assert list(get_suggestions("spicy")) == ["kofta_wrap"]
    assert "kofta_wrap" not in get_suggestions("a mild main")


def test_nutrients_rank_only_the_dishes_that_give_them(get_suggestions, change_dishes):
    nutrition = {"kofta_wrap": (31, 900), "grilled_sea_bass": (40, 700), "lentil_soup": (9, 300)}
    keys = ("protein_g", "sodium_mg")
    change_dishes(
        lambda d: replace(d, nutrition=dict(zip(keys, nutrition.get(d.id, ()), strict=False)))
    )
    assert list(get_suggestions("high protein")) == ["grilled_sea_bass", "kofta_wrap"]
    assert [s.reason for s in get_suggestions("low sodium").values()] == ["300 mg of sodium"]
    assert get_suggestions("low fat") == {}


def test_suitability_and_stock_are_hard_filters(
    get_suggestions, place_order, application, restaurant
):
    place_order("kunafa", "rice_pudding", "daily_stew")
    assert len(get_suggestions("my usual")) == 3
    nut_allergy = DietaryProfile(allergies=frozenset({Allergen.TREE_NUTS}))
    assert list(get_suggestions("my usual", needs=nut_allergy)) == ["rice_pudding"]
    with application.begin_transaction() as unit:
        stock.set_count(unit, restaurant, "rice_pudding", 0)
    assert get_suggestions("a dessert", needs=nut_allergy) == {}


def test_the_usual_is_the_most_repeated(get_suggestions, place_order):
    for dish_id in ("lentil_soup", "kofta_wrap", "kofta_wrap", "lamb_tagine"):
        place_order(dish_id)
    suggestions = get_suggestions("the usual")
    assert list(suggestions) == ["kofta_wrap", "lamb_tagine", "lentil_soup"]
    assert get_methods(suggestions) == ["usual"] * 3


def test_something_different_starts_with_an_alternative_never_ordered(get_suggestions, place_order):
    place_order("kofta_wrap", "chicken_tagine")
    suggestions = get_suggestions("something different")
    assert get_methods(suggestions)[0] == "alternative"
    assert suggestions.keys().isdisjoint({"kofta_wrap", "chicken_tagine"})


def test_a_main_is_paired_with_other_courses(get_suggestions):
    suggestions = get_suggestions("what goes with the kofta wrap")
    assert {s.dish.category for s in suggestions.values()} == {"Starters", "Drinks"}


def test_a_dish_that_the_menu_lacks_is_matched_by_taste(get_suggestions):
    assert next(iter(get_suggestions("something like jalebi"))) in ("rice_pudding", "kunafa")


def test_without_a_fitted_model_nothing_is_labelled_lufm(
    get_suggestions, place_order, order_history, application
):
    place_order("kofta_wrap")
    assert get_methods(get_suggestions()) == ["taste"] * 3
    with application.begin_transaction() as unit:
        for shown in votes.list_last_impressions(unit, "test:noor"):
            votes.cast_vote(unit, "test:noor", shown, -1)
    assert get_methods(get_suggestions()) == ["popular"] * 3


def test_dishes_without_tastes_can_still_be_suggested(get_suggestions, place_order, change_dishes):
    change_dishes(lambda d: replace(d, tastes=None))
    place_order("kofta_wrap")
    assert get_methods(get_suggestions()) == ["usual", "popular", "popular"]
    assert next(iter(get_suggestions("like the kunafa"))) == "rice_pudding"


def test_a_bare_list_of_names_still_gives_varied_mains(get_suggestions, application, restaurant):
    names = [
        "Fanta 330ml",
        "Butter Naan",
        "Beef Madras",
        "Duck Madras",
        "Fish Balti",
        "Goat Karahi",
    ]
    with application.begin_transaction() as unit:
        minimal_menu = Menu("GBP", tuple(make_dish(name, 500) for name in names))
        restaurants.update_menu(unit, restaurant.id, lambda _: minimal_menu)
    assert list(get_suggestions()) == ["beef_madras", "fish_balti", "goat_karahi"]
