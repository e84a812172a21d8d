import pytest

from tests.deal_menu import DEAL_SHOP
from tests.restaurant.nlu.orders.deals.helpers import BUCKET, DUO, MEAL, OWN, format_meal
from tests.restaurant.nlu.orders.helpers import format_cart


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ("2 tower meals with 2 cokes", [format_meal(quantity=2)]),
        ("2 tower meals with a coke and a tango", [format_meal(), format_meal(drink="Tango")]),
        ("2 tower meals | one coke and one tango", [format_meal(), format_meal(drink="Tango")]),
        (
            "2 tower meals, one with coke, the other with rice and tango",
            [format_meal(), format_meal("Spicy Rice", "Tango")],
        ),
        (MEAL + "another one with tango", [format_meal(), format_meal(drink="Tango")]),
        (
            MEAL + "another tower meal, beans, tango",
            [format_meal("BBQ Beans", "Tango"), format_meal()],
        ),
        ("2 tower meals | coke and tango", [format_meal(), format_meal(drink="Tango")]),
        (
            "2 wrap meals, a rice and a beans | both coke",
            ["1 Wrap Meal (BBQ Beans, Cola)", "1 Wrap Meal (Spicy Rice, Cola)"],
        ),
        ("a tower meal and two cokes", ["1 Cola", format_meal()]),
        (MEAL + "and a tango", ["1 Tango", format_meal()]),
        ("a tower meal with a coke and a tango", ["1 Tango", format_meal()]),
        ("a tower meal and a tango on its own | coke", ["1 Tango", format_meal()]),
        ("a tower meal and a coleslaw | coke", ["1 Coleslaw", format_meal()]),
    ],
)
def test_portions_and_separate_dishes_get_their_own_lines(messages, expected):
    assert format_cart(messages, DEAL_SHOP) == "; ".join(expected)


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (MEAL + "swap the fries for rice", format_meal("Spicy Rice")),
        (MEAL + "coleslaw instead of chips", format_meal("Coleslaw")),
        (MEAL + "take the fries out and put beans in", format_meal("BBQ Beans")),
        (MEAL + "rice for the side", format_meal("Spicy Rice")),
        (MEAL + "no fries | beans", format_meal("BBQ Beans")),
        (MEAL + "change the drink in the meal to tango", format_meal(drink="Tango")),
        (MEAL + "make the drink large", format_meal(drink="Cola (Large)")),
        (MEAL + "stick some cheese on the burger", format_meal(burger="Tower Burger (Cheese)")),
        (
            BUCKET + "swap one of the fries for rice",
            "1 Family Bucket (2 Fries, Spicy Rice, 2 Cola)",
        ),
        (BUCKET + "change the drinks to tango", "1 Family Bucket (3 Fries, 2 Tango)"),
        (
            DUO + "change the second pizza to a margherita",
            "1 Pizza Duo (Margherita (Large), Margherita (Medium))",
        ),
        (
            DUO + "add pepperoni to the margherita",
            "1 Pizza Duo (Margherita (Large, Pepperoni), Pepperoni Pizza (Medium))",
        ),
        (
            OWN + "mushrooms instead of onions",
            "1 Build Your Own Pizza (Large, Pepperoni, Mushrooms, Olives, Peppers)",
        ),
        ("a fillet burger with cheese instead of lettuce", "1 Fillet Burger (Cheese, no Lettuce)"),
    ],
)
def test_a_part_is_replaced_or_changed(messages, expected):
    assert format_cart(messages, DEAL_SHOP) == expected


def test_a_swap_of_one_of_them_replaces_one_part():
    cart = format_cart(BUCKET + "swap one of them for diet coke", DEAL_SHOP)
    assert cart == "1 Family Bucket (3 Fries, Cola, Diet Cola)"
