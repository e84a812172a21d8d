import pytest

from tests.restaurant.nlu.orders.helpers import DINER, format_cart


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cortado with cherry and toffee | no syrup actually", "1 Cortado"),
        ("cherry cortado | swap the syrup for toffee", "1 Cortado (toffee)"),
        ("cherry cortado | make it toffee instead", "1 Cortado (toffee)"),
        ("single spicy dog with kraut | drop the toppings", "1 Spicy Dog (single)"),
        ("ribs, chipotle glaze", "1 Ribs (chipotle)"),
        ("maple ribs | not maple | chipotle", "1 Ribs (chipotle)"),
        (
            "maple ribs and brisket | no brisket, I'll take a corndog instead",
            "1 Corndog; 1 Ribs (maple)",
        ),
        ("brisket and cheesecake | cancel the brisket, corndog instead", "1 Cheesecake; 1 Corndog"),
    ],
)
def test_removal_affects_only_its_target(text, expected):
    assert format_cart(text, DINER) == expected
