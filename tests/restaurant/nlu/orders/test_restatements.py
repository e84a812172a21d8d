import pytest

from restaurant.dialogue.drafts import IssueKind
from tests.restaurant.nlu.orders.helpers import format_cart, parse_messages


@pytest.mark.parametrize(
    "text",
    [
        "2 coleslaws will be plenty",
        "2 coleslaws is better",
        "so that's 2 coleslaws and a cay",
        "that's too many coleslaws, make it 2",
        "down the coleslaw to 2",
        "the coleslaw was supposed to be 2",
        "the coleslaw, make it 2",
    ],
)
def test_a_restated_quantity_is_a_total(text):
    assert format_cart(f"5 coleslaws and cay | {text}") == "1 Çay; 2 Coleslaw"


@pytest.mark.parametrize("text", ["the coleslaw later", "7 coleslaws would be better"])
def test_an_unexplained_mention_of_a_line_is_asked_about(text):
    messages = f"5 coleslaws | {text}"
    assert format_cart(messages) == "5 Coleslaw"
    assert [issue.kind for issue in parse_messages(messages).issues] == [IssueKind.WHICH_EDIT]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("coleslaw | 2 coleslaws for my aunt", "3 Coleslaw"),
        ("dolma and cay | remove the dolma | coleslaw instead", "1 Coleslaw; 1 Çay"),
        ("cay | some sushi | coleslaw instead", "1 Coleslaw; 1 Çay"),
        ("coleslaw and cay | the coleslaw can go", "1 Çay"),
        ("coleslaw and cay | too dear, only keep the cay", "1 Çay"),
        ("coleslaw and cay | the same for my cousin", "2 Coleslaw; 2 Çay"),
        ("2 ginger beers and cay | *diet ginger beer", "1 Çay; 2 Diet Ginger Beer"),
        (
            "2 large coleslaws and cay | drop the coleslaw | put the coleslaw back",
            "1 Çay; 2 Coleslaw (large)",
        ),
        ("coleslaw and cay | double that, my lodger just got home", "2 Coleslaw; 2 Çay"),
        ("5 dolma | hold on, too many dolmas, I only want 2", "2 Dolma (4 pcs)"),
        ("dolma and cay | somebody brought cake so just the cay", "1 Çay"),
        ("a flat white | nope, large", "1 Flat White (large)"),
    ],
)
def test_a_correction_changes_only_the_line_that_it_is_about(text, expected):
    assert format_cart(text) == expected


@pytest.mark.parametrize(
    "text", ["2 coleslaws, 1 cay", "coleslaw and cay", "and that's with the cay?"]
)
def test_reading_the_cart_back_adds_nothing(text):
    assert format_cart(f"2 coleslaws and cay | {text}") == "1 Çay; 2 Coleslaw"


@pytest.mark.parametrize("verb", ["add", "and"])
def test_a_marked_repetition_of_the_cart_is_added(verb):
    assert format_cart(f"2 coleslaws and cay | {verb} 2 coleslaws and a cay") == "2 Çay; 4 Coleslaw"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I wanted 3 coleslaws", "1 Çay; 3 Coleslaw"),
        ("coleslaw only", "2 Coleslaw"),
        ("just the coleslaw is fine", "2 Coleslaw"),
        ("swap out the cay, I'll have a flatbread", "1 Flatbread; 2 Coleslaw"),
    ],
)
def test_a_dish_of_the_cart_is_not_added_by_its_mention(text, expected):
    assert format_cart(f"2 coleslaws and cay | {text}") == expected
