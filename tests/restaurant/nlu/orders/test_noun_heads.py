import pytest

from restaurant.ordering.menu import Menu
from tests.restaurant.nlu.orders.helpers import format_cart, make_dishes, make_group

PIZZERIA = Menu(
    "GBP",
    (
        *make_dishes("Salami Pizza, Tuna Pizza, Marinara", "Pizzas", "size toppings"),
        *make_dishes("Noodle Bowl", "Bowls", "protein heat"),
        *make_dishes("Prawn Crackers, Stuffed Olives, Refried Beans, Bean Salad", "Sides"),
    ),
    (
        make_group("size", "9 inch, 13 inch"),
        make_group("toppings", "capers, olives, sugar free glaze", multi=True),
        make_group("protein", "prawn, tofu"),
        make_group("heat", "mild, hot"),
    ),
)


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ("9 inch salami", "1 Salami Pizza (9 inch)"),
        ("2 13 inch tunas with olives", "2 Tuna Pizza (13 inch, olives)"),
        ("a marinara and beans", "1 Marinara; 1 Refried Beans"),
        ("stuffed olives and a noodle bowl | nix the olives", "1 Noodle Bowl"),
        (
            "a tuna pizza and refried beans | capers on that pizza",
            "1 Refried Beans; 1 Tuna Pizza (capers)",
        ),
        ("a marinara | capers on the marin", "1 Marinara (capers)"),
        (
            "a salami pizza and a tuna pizza | capers on the salami, olives on the tuna",
            "1 Salami Pizza (capers); 1 Tuna Pizza (olives)",
        ),
        (
            "a prawn noodle bowl and a tofu noodle bowl | make the prawn one hot",
            "1 Noodle Bowl (prawn, hot); 1 Noodle Bowl (tofu)",
        ),
    ],
)
def test_a_short_name_beside_an_option_is_a_dish(messages, expected):
    assert format_cart(messages, PIZZERIA) == expected


def test_an_ingredient_does_not_select_the_option_that_is_free_of_it():
    assert "glaze" not in format_cart("a marinara with sugar", PIZZERIA)
