from dataclasses import replace

import pytest

from restaurant.diet.allergens import Allergen
from restaurant.diet.profile import DietaryProfile
from restaurant.ordering.menu import Menu, Option, OptionGroup
from restaurant.service.diet import format_halal_status, is_suitable, matches_diet
from tests.restaurant.service.helpers import CERTIFIED, TODAY, TOMORROW
from tests.support import MENU, make_dish


def test_an_allergy_filters_suggestions_but_not_the_menu():
    needs, tagine = DietaryProfile(frozenset({Allergen.TREE_NUTS})), MENU.dish_by_id["lamb_tagine"]
    assert not is_suitable(MENU, tagine, needs, TODAY)
    assert matches_diet(MENU, tagine, needs, TODAY)


def test_dish_without_data_is_unsuitable_for_any_need():
    for needs in (
        DietaryProfile(frozenset({Allergen.LUPIN})),
        DietaryProfile(halal_only=True),
        DietaryProfile(vegan=True),
    ):
        assert not is_suitable(MENU, MENU.dish_by_id["daily_stew"], needs, TODAY)


def test_meat_is_unsuitable_the_day_after_the_certificate_expires(application):
    menu, needs = replace(MENU, halal=CERTIFIED), DietaryProfile(halal_only=True)
    assert is_suitable(menu, menu.dish_by_id["kofta_wrap"], needs, TODAY)
    assert not is_suitable(menu, menu.dish_by_id["kofta_wrap"], needs, TOMORROW)
    assert (
        format_halal_status(application.responses, CERTIFIED, TOMORROW)
        == "Halal certificate expired"
    )


def test_dish_is_unsuitable_if_every_required_option_is():
    meats = tuple(Option(id=name, name=name) for name in ("lamb", "chicken"))
    bowl = make_dish("Bowl", 800, ingredients="rice", option_groups=("filling",))
    menu = Menu("GBP", (bowl,), (OptionGroup(id="filling", name="", options=meats, required=True),))
    assert not is_suitable(menu, bowl, DietaryProfile(vegetarian=True), TODAY)


@pytest.mark.parametrize(
    ("food", "ingredients", "expected"),
    [
        ("beef", "rice, brisket", False),
        ("beef", "rice, minced meat", False),
        ("beef", "", False),
        ("beef", "lamb, cow's milk", True),
        ("beef", "beef tomato", True),
        ("pork", "eggs, pancetta", False),
        ("alcohol", "pears, port", False),
        ("dairy", "rice, ghee", False),
    ],
)
def test_avoided_food_is_found_under_any_name(food, ingredients, expected):
    plate = make_dish("Plate", 500, ingredients=ingredients)
    needs = DietaryProfile(avoided=frozenset({food}))
    assert matches_diet(Menu("GBP", (plate,)), plate, needs, TODAY) is expected
