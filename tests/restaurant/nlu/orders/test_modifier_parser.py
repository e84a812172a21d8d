import pytest

from tests.restaurant.nlu.orders.helpers import format_cart


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("flatbread with extra onions and capers", "1 Flatbread (extra onions, capers)"),
        ("flatbread, go light on the mayo", "1 Flatbread (light mayonnaise)"),
        (
            "flatbread witout onions, capers or cheese",
            "1 Flatbread (no cheese, no onions, no capers)",
        ),
        ("flatbread, no onions but extra capers", "1 Flatbread (extra capers, no onions)"),
        ("flatbread with no onions and thin crust", "1 Flatbread (thin crust, no onions)"),
        ("flatbread, i do not want any onions on it", "1 Flatbread (no onions)"),
        ("flatbread, and leave the onions off", "1 Flatbread (no onions)"),
        ("flatbread but no extra cheese", "1 Flatbread"),
        ("a no foam maple flat white", "1 Flat White (maple syrup, no foam)"),
    ],
)
def test_scope_of_amounts_and_negation(text, expected):
    assert format_cart(text) == expected
