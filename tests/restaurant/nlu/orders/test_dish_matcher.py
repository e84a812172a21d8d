import pytest

from tests.restaurant.nlu.orders.helpers import (
    GRILL,
    TAKEAWAY,
    format_cart,
    parse_messages,
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a flatbread with capers instead of onions", "1 Flatbread (capers, no onions)"),
        ("a flatbread | swap the onions for capers", "1 Flatbread (capers, no onions)"),
        ("a flatbread with onions | capers instead of onions", "1 Flatbread (capers)"),
        ("a small flatbread | large instead of small", "1 Flatbread (large)"),
        ("a flatbread | she doesn't want any tomato", "1 Flatbread (“no tomato”)"),
        ("a flatbread | slice it in 6", "1 Flatbread (“slice it in 6”)"),
        ("a flatbread | ok leave it. a cay", "1 Flatbread; 1 Çay"),
        ("a flatbread, no onions, capers instead", "1 Flatbread (capers, no onions)"),
        ("a mild goat karahi | change the spice to hot", "1 Goat Karahi (hot)"),
        ("a flatbread | leave the basil", "1 Flatbread (“no basil”)"),
        ("a flatbread and a cay | remove the cay, leave the flatbread", "1 Flatbread"),
        ("2 flatbreads, one with capers | remove the plain one", "1 Flatbread (capers)"),
        ("a flatbread | cancel it. a cay", "1 Çay"),
        (
            "2 flatbreads, one with extra cheese | remove the one without extra cheese",
            "1 Flatbread (extra cheese)",
        ),
        (
            "a flatbread, a flatbread with capers and a cay | make the one without capers large",
            "1 Flatbread (capers); 1 Flatbread (large); 1 Çay",
        ),
        ("2 flatbreads, one with no onions | remove the one without onions", "1 Flatbread"),
    ],
)
def test_replaced_and_omitted_items(text, expected):
    assert format_cart(text, GRILL) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("7 strips and a water", "1 Turkey Strips (7 pieces); 1 Water"),
        ("4 pieces of chicken", "1 Roast Chicken (4 pieces)"),
        ("4 chicken pieces", "1 Roast Chicken (4 pieces)"),
        ("an ice cream", "1 Mango Ice Cream"),
        ("yellow one with harissa", "1 Yellow Curry (harissa)"),
        ("a pepsi | can", "1 Pepsi (can)"),
        ("a can of pepsi | make it a bottle", "1 Pepsi (bottle)"),
        ("a pepsi | leave it, a water", "1 Water"),
        ("lunch box with pepsi | change the drink to water", "1 Lunch Box (water)"),
        ("lunch box with pepsi | make the drink water", "1 Lunch Box (water)"),
        (
            "chicken roll, sauce on the side | harissa",
            "1 Chicken Roll (harissa, “sauce on the side”)",
        ),
    ],
)
def test_short_names_and_parts_of_dishes(text, expected):
    assert format_cart(text, TAKEAWAY) == expected


def test_group_name_lists_all_options():
    (issue,) = parse_messages("a chicken roll with sauce", TAKEAWAY).issues
    assert issue.options == ("mint_sauce", "plum_sauce", "harissa")


@pytest.mark.parametrize(("text", "nearest"), [("a coke", "Pepsi"), ("a besbisa", "Basbousa")])
def test_similar_dish_is_suggested_and_not_added(text, nearest):
    parse = parse_messages(text, TAKEAWAY)
    assert not parse.lines
    assert [TAKEAWAY.dish_by_id[dish].name for dish in parse.issues[0].dishes] == [nearest]
