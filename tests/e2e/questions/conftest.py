import pytest

from restaurant.ordering.menu import Menu, Option, OptionGroup
from restaurant.ordering.shop import Shop
from restaurant.service import restaurants
from tests.support import make_dish, make_option_group

HOT_DRINK_GROUPS = ("size", "milk", "extras")
SYRUPS = OptionGroup(
    id="syrup",
    name="syrup",
    options=(Option(id="pistachio", name="pistachio", price=60),),
    multi=True,
)
# fmt: off
CAFE_MENU = Menu(
    "GBP",
    (
        make_dish("Cortado", 280, "Coffee", "espresso, milk", "milk", option_groups=(*HOT_DRINK_GROUPS, "syrup")),
        make_dish("Long Black", 240, "Coffee", "espresso, water", "", option_groups=HOT_DRINK_GROUPS),
        make_dish("Cold Brew", 350, "Cold Drinks", "coffee, water", ""),
        make_dish("Apple Juice", 250, "Cold Drinks", "apples", ""),
        make_dish("Falafel Wrap", 600, "Wraps", "falafel, flatbread, tahini", "gluten sesame"),
        make_dish("Chicken Wrap", 700, "Wraps", "chicken, flatbread, cheddar, mayonnaise", "gluten milk eggs mustard"),
        make_dish("Halloumi Wrap", 650, "Wraps", "halloumi, flatbread", "gluten milk"),
        make_dish("Shawarma", 750, "Wraps", "lamb, flatbread, tahini, onion", "gluten sesame"),
        make_dish("Dolma", 450, "Plates", "vine leaves, rice", "", description="Six pieces"),
        make_dish("Goat Curry", 1100, "Plates", "goat, onion, green chilli", ""),
        make_dish("Walnut Danish", 320, "Counter", "flour, butter, walnuts", "gluten milk tree_nuts"),
        make_dish("Fruit Scone", 260, "Counter", "flour, butter, eggs, raisins", "gluten milk eggs"),
    ),
    (
        make_option_group("size", {"small": 0, "large": 70}, required=True),
        make_option_group("milk", {"oat milk": 40, "almond milk": 40}),
        make_option_group("extras", {"decaf": 0, "whipped cream": 50}, multi=True),
        SYRUPS,
    ),
)
# fmt: on


@pytest.fixture
def restaurant(application):
    with application.begin_transaction() as unit:
        return restaurants.create_restaurant(
            unit, "Corner Cafe", CAFE_MENU, Shop(timezone="Europe/London")
        )
