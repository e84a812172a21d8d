import random

import pytest

from restaurant.ordering.line_validation import validate_line
from restaurant.ordering.pricing import price_line
from tests.deal_menu import DEAL_SHOP
from tests.restaurant.nlu.orders.deals.helpers import BUCKET, DUO, MEAL, OWN, format_meal
from tests.restaurant.nlu.orders.helpers import format_cart, parse_messages


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ("a tower meal with slaw and a coke", format_meal("Coleslaw")),
        ("tower meal, rice, tango", format_meal("Spicy Rice", "Tango")),
        ("a tower meal and a tango", format_meal(drink="Tango")),
        (
            "a tower meal with a large coke, no mayo",
            format_meal(drink="Cola (Large)", burger="Tower Burger (no Mayo)"),
        ),
        ("a tower meal, coke for the drink and beans for the side", format_meal("BBQ Beans")),
        ("a meal with rice and a coke | tower", format_meal("Spicy Rice")),
        ("a tower meal | rice and a coke", format_meal("Spicy Rice")),
        (
            "a tower burger with cheese | make it a meal | coke",
            format_meal(burger="Tower Burger (Cheese)"),
        ),
        (
            "a family bucket with fries x2 and beans, both coke",
            "1 Family Bucket (2 Fries, BBQ Beans, 2 Cola)",
        ),
        (
            "a family bucket | fries | the rest beans | tangos",
            "1 Family Bucket (Fries, 2 BBQ Beans, 2 Tango)",
        ),
        (
            "a pizza duo with 2 margheritas | one large and one medium",
            "1 Pizza Duo (Margherita (Large), Margherita (Medium))",
        ),
        (
            "a pizza duo with two large pizzas | margherita and pepperoni",
            "1 Pizza Duo (Margherita (Large), Pepperoni Pizza (Large))",
        ),
        (
            "a large margherita movie night | medium pepperoni and a coke",
            "1 Movie Night (Margherita (Large), Pepperoni Pizza (Medium), Cola)",
        ),
        ("a vanilla sundae | 2 mango", "1 Sundae (Vanilla, 2 Mango)"),
        (
            "a family bucket, half coke half tango | one of each | 3 fries",
            "1 Family Bucket (3 Fries, Cola, Tango)",
        ),
        (
            "a pizza duo | one of each | both large",
            "1 Pizza Duo (Margherita (Large), Pepperoni Pizza (Large))",
        ),
        ("a tower meal | tango and rice", format_meal("Spicy Rice", "Tango")),
        ("a tower meal | the last one", format_meal(drink="Tango")),
        ("a tower burger, rice and a tango | make it a meal", format_meal("Spicy Rice", "Tango")),
        ("wings with 2 garlic dips", "1 Wings (2 Garlic Dip)"),
    ],
)
def test_choices_fill_the_slots_that_need_them(messages, expected):
    assert format_cart(messages, DEAL_SHOP) == expected


@pytest.mark.parametrize(
    ("messages", "kind", "unchanged"),
    [
        (MEAL + "swap the fries for corn", "option_sold_out", MEAL),
        (MEAL + "swap the fries for a cookie", "not_a_choice", MEAL),
        ("a tower meal with coke and tango", "above_max", MEAL),
        (BUCKET + "add beans to the bucket", "above_max", BUCKET),
        ("a family bucket with 4 fries and 2 cokes", "above_max", BUCKET),
        (OWN + "add mushrooms", "above_max", OWN),
        ("a large margherita with pineapple", "option_sold_out", "a large margherita"),
    ],
)
def test_a_refused_choice_leaves_the_rest_of_the_line(messages, kind, unchanged):
    assert [issue.kind for issue in parse_messages(messages, DEAL_SHOP).issues] == [kind]
    assert format_cart(messages, DEAL_SHOP) == format_cart(unchanged.rstrip(" |"), DEAL_SHOP)


def test_random_messages_never_give_an_invalid_line():
    rng = random.Random(16)
    names = [food.name for food in DEAL_SHOP.dishes]
    names += [option.name for group in DEAL_SHOP.option_groups for option in group.options]
    cues = (
        "a, 2, one, both, with, and, no, half, on the, swap the, for, instead of, make it, just the"
    )
    cues += ", another, the other, drink, side, pizza, second, extra, remove the, on its own, |, |"
    openings = [MEAL, BUCKET, DUO, OWN, "2 tower meals ", "a movie night ", "a meal ", "sundae "]
    line_count = 0
    for _ in range(300):
        pairs = (
            f"{rng.choice(cues.split(', '))} {rng.choice([*names, *[''] * 20])}" for _ in range(4)
        )
        messages = rng.choice(openings) + " ".join(pairs)
        for line in parse_messages(messages, DEAL_SHOP).lines:
            line_count += 1
            assert not validate_line(line, DEAL_SHOP), messages
            assert price_line(line, DEAL_SHOP).unit_price > 0
    assert line_count > 150


def test_double_counts_a_part_of_a_deal():
    (draft,) = parse_messages("a family bucket with double fries", DEAL_SHOP).drafts
    assert [choice.quantity for choice in draft.choices] == [2]
