import pytest

from tests.restaurant.nlu.orders.helpers import format_cart


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("bin the flatbread, goat pilaf please", "1 Goat Pilaf; 1 Çay"),
        ("take off the flatbread and 2 coleslaws", "1 Çay; 2 Coleslaw"),
        ("remove the flatbread, the coleslaw too", "1 Çay"),
        ("remove the flatbread, cay too", ""),
    ],
)
def test_an_indefinite_dish_after_a_removal_is_added_unless_in_the_cart(text, expected):
    assert format_cart(f"a flatbread and cay | {text}") == expected


@pytest.mark.parametrize(
    "text",
    ["not goat, duck", "sorry, duck not goat", "I'd rather have a duck karahi than the goat"],
)
def test_a_contrast_replaces_the_dish_without_a_note(text):
    assert format_cart(f"a goat karahi | {text}") == "1 Duck Karahi"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("scrap that flatbread", "1 Çay"),
        ("don't forget my flatbread", "1 Flatbread; 1 Çay"),
        ("don't scorch the flatbread", "1 Flatbread (“no scorch”); 1 Çay"),
    ],
)
def test_a_verb_applies_to_the_named_line_only(text, expected):
    assert format_cart(f"a flatbread and cay | {text}") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("no drink actually", "1 Flatbread"),
        ("and a coleslaw, no drinks", "1 Coleslaw; 1 Flat White; 1 Flatbread"),
    ],
)
def test_only_a_correction_removes_a_declined_drink(text, expected):
    assert format_cart(f"a flatbread and a flat white | {text}") == expected


def test_an_ordinal_that_introduces_a_dish_is_no_item():
    assert format_cart("the first drink is a flat white") == "1 Flat White"


@pytest.mark.parametrize("text", ["a small and a large", "mine small, hers large"])
def test_uncounted_variants_split_a_line(text):
    expected = "1 Flatbread (large); 1 Flatbread (small)"
    assert format_cart(f"2 flatbreads | {text}") == expected
