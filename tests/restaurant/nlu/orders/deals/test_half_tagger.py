import pytest

from tests.deal_menu import DEAL_SHOP
from tests.restaurant.nlu.orders.helpers import parse_messages


@pytest.mark.parametrize(
    "messages",
    [
        "a large margherita, half pepperoni, half mushroom",
        "a large half pepperoni half mushroom margherita",
        "a large margherita with pepperoni on one side and mushrooms on the other",
        "a large margherita with mushrooms on the right half and pepperoni on the left half",
        "a large margherita half and half pepperoni and mushrooms",
        "a large margherita with pepperoni | pepperoni on half only | half mushrooms",
        "half pepperoni, half mushroom | margherita | large",
    ],
)
def test_toppings_cover_halves(messages):
    (line,) = parse_messages(messages, DEAL_SHOP).lines
    halves = sorted((choice.option_id, choice.half) for choice in line.choices)
    assert (line.dish_id, line.note) == ("margherita", "")
    assert halves == [("large", 0), ("mushrooms", 2), ("pepperoni", 1)]
