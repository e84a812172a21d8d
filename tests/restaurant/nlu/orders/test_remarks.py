import pytest

from restaurant.dialogue.drafts import IssueKind
from tests.restaurant.nlu.orders.helpers import format_cart, parse_messages


@pytest.mark.parametrize(
    "text",
    [
        "a flatbread, I'm bananas about your dolma",
        "we adore your coleslaw! one flatbread please",
        "a flatbread. the neighbours arrive shortly",
        "a flatbread, it's been a dreadful week",
        "a flatbread would be lovely, so one flatbread",
        "the flatbread sounds tasty, add one",
        "I was thinking dolma but I'll have a flatbread",
        "a flatbread, or if you have run out a coleslaw",
        "amazing, no worries, a flatbread",
        "a flatbread. no grandma, they don't sell dolma",
        "a flatbread, last time they were superb",
    ],
)
def test_a_remark_adds_no_dish_and_no_note(text):
    assert format_cart(text) == "1 Flatbread"


def test_a_dish_that_is_only_talked_about_is_reported():
    parse = parse_messages("a flatbread, the dolma looks lovely")
    assert [issue.kind for issue in parse.issues] == [IssueKind.ONLY_MENTIONED]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the dolma sounds good", "1 Dolma (4 pcs)"),
        ("I'm after the dolma", "1 Dolma (4 pcs)"),
        ("2 flatbreads is what the twins like", "2 Flatbread"),
        ("a flatbread, I love the thin crust", "1 Flatbread (thin crust)"),
        ("a flatbread, I love capers", "1 Flatbread (capers)"),
    ],
)
def test_a_statement_can_still_order(text, expected):
    assert format_cart(text).partition(" (“")[0] == expected


@pytest.mark.parametrize(
    "text",
    [
        "my niece is 6, she'll have coleslaw",
        "the £5 coleslaw",
        "booth 9 coleslaw",
        "coleslaw | we're in chalet 11",
        "coleslaw for 3 adults",
        "coleslaw, back in 40",
        "coleslaw for eight fifteen",
    ],
)
def test_a_number_that_counts_no_dish_is_no_quantity(text):
    assert format_cart(text) == "1 Coleslaw"


@pytest.mark.parametrize(
    "text",
    [
        "a flatbread for the little one",
        "last week they forgot my dolma. anyway, a flatbread",
        "a flatbread 😋🙏",
        "a flatbread, my landlord is away",
        "a flatbread. I'd love a dolma but I mustn't",
        "tempted by the dolma, one flatbread please",
        "had the dolma last time. today I want a flatbread",
        "I can't function without sugar. a flatbread",
    ],
)
def test_unrequested_words_add_no_dish_or_note(text):
    assert format_cart(text) == "1 Flatbread"


def test_a_size_in_a_remark_is_no_option():
    messages = "a large flatbread | make it small, appetite larger than stomach"
    assert format_cart(messages) == "1 Flatbread (small)"
