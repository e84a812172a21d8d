import pytest

from restaurant.nlu.parsers.support import find_order_number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("what about order 31", 31),
        ("# 8?", 8),
        ("my order number is 204", 204),
        ("did it order 2 times", None),
        ("where's my order 40 minutes have gone by", None),
        ("is the order 7:30 or 8", None),
        ("I ordered 3 wraps", None),
    ],
)
def test_find_order_number_ignores_counts_and_times(text, number):
    assert find_order_number(text) == number
