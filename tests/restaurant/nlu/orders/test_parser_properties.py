from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from restaurant.nlu import masking, mentions
from restaurant.nlu.orders import detection
from restaurant.nlu.orders.draft_cart import OrderContext
from restaurant.nlu.orders.parser import parse_order
from restaurant.nlu.roles import CUES
from restaurant.ordering.cart import MAX_QUANTITY, Amount, Cart, Choice, Line
from restaurant.ordering.menu import Menu
from restaurant.ordering.pricing import is_on_menu
from restaurant.search.lexicon import load_lexicon
from tests.restaurant.nlu.orders.helpers import GRILL, make_group, parse_messages
from tests.support import make_dish

STYLES = ["", "Smoky", "Crème", "Salt and Pepper", "Sichuan", "No 9"]
FILLINGS = ["Beef", "Lamb", "King Prawn", "Tofu", "Chicken", "Ham"]
KINDS = ["Bao", "Stew", "Noodle Soup", "Pide", "Roll", "Momo"]
TOPPINGS = ["capers", "egg", "red onions", "onions", "plum sauce", "kimchi", "sour cream", "dill"]
NUMBERS = dict(enumerate(["a", "two", "three", "four", "five", "a half dozen"], 1))
AMOUNTS = {
    Amount.REGULAR: ["with {}", "with some {}"],
    Amount.EXTRA: ["with extra {}", "with lots of {}"],
    Amount.LIGHT: ["easy on the {}", "with a little {}"],
    Amount.NONE: ["no {}", "without {}", "hold the {}"],
}
OPENINGS = ["", "hi, can I get ", "we'd like ", "Good evening. I'll have "]
SEPARATORS = [" and ", ", ", "\n", " plus ", " "]
one_of = st.sampled_from


@st.composite
def draw_menu(draw):
    parts = st.tuples(one_of(STYLES), one_of(FILLINGS), one_of(KINDS))
    names = draw(st.lists(parts, min_size=1, max_size=25, unique=True))
    toppings = draw(st.lists(one_of(TOPPINGS), min_size=1, unique=True))
    groups = (
        make_group("size", "small, large"),
        make_group("top", ", ".join(toppings), multi=True),
    )
    offered = one_of([(), ("size",), ("top",), ("size", "top")])
    return Menu(
        "GBP",
        tuple(
            make_dish(" ".join(name).strip(), 100, option_groups=draw(offered)) for name in names
        ),
        groups,
    )


@st.composite
def draw_line_with_text(draw, menu):
    food, quantity = draw(one_of(menu.dishes)), draw(st.integers(1, 6))
    name, choices, modifiers = draw(one_of([food.name, food.name.lower()])), set(), ""
    if quantity > 1 and draw(st.booleans()):
        name += "s"
    if "size" in food.option_groups and (size := draw(one_of(["", "small", "large"]))):
        name = f"{size} {name}"
        choices.add(Choice(size))
    if "top" in food.option_groups:
        toppings = one_of(menu.group_by_id["top"].options)
        for option in draw(st.lists(toppings, max_size=3, unique=True)):
            amount = draw(one_of(Amount))
            modifiers += draw(one_of([" ", ", "])) + draw(one_of(AMOUNTS[amount])).format(
                option.name
            )
            choices.add(Choice(option.id, amount))
    counts = [f"{quantity} {name}", f"{quantity}x {name}", f"{NUMBERS[quantity]} {name}"]
    return Line(food.id, quantity, frozenset(choices)), draw(one_of(counts)) + modifiers


def count_lines(lines):
    return Counter(Cart().replace_lines(lines).lines)


@given(st.data())
@settings(max_examples=200)
def test_random_cart_round_trips_through_its_sentence(data):
    menu = data.draw(draw_menu())
    lines, words = zip(
        *data.draw(st.lists(draw_line_with_text(menu), min_size=1, max_size=4)), strict=True
    )
    sentence = data.draw(one_of(OPENINGS)) + data.draw(one_of(SEPARATORS)).join(words)
    parse = parse_order(sentence, menu)
    assert count_lines(parse.lines) == count_lines(lines), sentence
    assert not parse.issues


@given(one_of(sorted(load_lexicon().meats - {"goat"})), st.integers(0, 9))
def test_another_meat_never_becomes_the_one_on_the_menu_even_when_misspelt(meat, offset):
    position = offset % len(meat)
    for spelling in (meat, meat[: position + 1] + meat[position:]):
        assert not parse_messages(f"a {spelling} pilaf").lines


ORDER_WORDS = sorted(
    {word for word in CUES.words if CUES.get_label((word,))}
    | {food.name for group in GRILL.option_groups for food in (*GRILL.dishes, *group.options)}
    | {"1", "2", "one", "300", "duck", "karahi", "bread", "cut", "beef", "sushi", "instead of"}
)
random_phrases = st.lists(one_of(ORDER_WORDS), max_size=12).map(" ".join)


@given(st.lists(random_phrases | st.text(max_size=40), min_size=1, max_size=3))
@settings(max_examples=300)
def test_any_text_gives_a_valid_cart(messages):
    context = OrderContext(
        (Line("flatbread", 2, frozenset({Choice("capers")})),), shown=("coleslaw",)
    )
    for text in messages:
        for read in (
            masking.mask_menu_terms,
            mentions.find_dish_mentions,
            detection.split_requests,
            detection.is_plain_order,
        ):
            read(text, GRILL)
        parse = parse_order(text, GRILL, context)
        assert all(is_on_menu(line, GRILL) for line in parse.lines)
        assert all(0 < line.quantity <= MAX_QUANTITY for line in parse.lines)
        context = replace(context, lines=parse.lines, last=parse.last, pending_drafts=parse.drafts)
