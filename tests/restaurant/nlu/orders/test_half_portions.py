import pytest

from restaurant.dialogue.drafts import IssueKind
from restaurant.ordering.menu import Menu
from tests.restaurant.nlu.orders.helpers import (
    TAKEAWAY,
    format_cart,
    make_dishes,
    parse_messages,
)


@pytest.mark.parametrize(
    "text",
    [
        "a large half marinara half capricciosa",
        "large pizza, half and half marinara and capricciosa",
    ],
)
def test_halves_of_two_dishes_are_asked_about(text):
    parse = parse_messages(text, TAKEAWAY)
    assert (parse.lines, [issue.kind for issue in parse.issues]) == (
        (),
        [IssueKind.NO_HALVES],
    )
    assert format_cart(f"{text} | marinara", TAKEAWAY) == "1 Marinara (large)"


def test_halves_are_noted_on_a_dish_that_is_made_for_them():
    menu = Menu("GBP", make_dishes("Marinara, Capricciosa, Half & Half", "Pizzas"), ())
    text = "half marinara half capricciosa"
    assert format_cart(text, menu) == f"1 Half & Half (“{text}”)"
