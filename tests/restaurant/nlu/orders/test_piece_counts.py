import pytest

from restaurant.dialogue.drafts import IssueKind
from tests.restaurant.nlu.orders.helpers import (
    FRYER,
    format_cart,
    parse_messages,
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ten ranch tenders", "1 Tenders (10 pieces, ranch)"),
        ("3 x 5 tenders", "3 Tenders (5 pieces)"),
        ("two lots of 10 tenders", "2 Tenders (10 pieces)"),
        ("20 tenders", "2 Tenders (10 pieces)"),
        ("tenders | 5", "1 Tenders (5 pieces)"),
        ("2 tenders | the 10", "2 Tenders (10 pieces)"),
        ("5 portions of tenders | 10 pieces", "5 Tenders (10 pieces)"),
        ("5 tenders | make it 10", "1 Tenders (10 pieces)"),
        ("5 tenders | make it 2", "2 Tenders (5 pieces)"),
        ("5 tenders and 5 ayran", "1 Tenders (5 pieces); 5 Ayran"),
        ("8 gyoza", "1 Gyoza (8 pcs)"),
        ("gyoza | the bigger one", "1 Gyoza (8 pcs)"),
        ("6 prawn bites", "1 Prawn Bites x6"),
        ("12 prawn bites", "2 Prawn Bites x6"),
        ("12 x prawn bites", "12 Prawn Bites x6"),
        ("4 pizzas", "4 4 Cheese Pizza"),
        ("6 pieces of borek", "2 Borek"),
        ("ayran, 2 bottles", "2 Ayran"),
    ],
)
def test_a_number_counts_pieces_where_a_dish_is_sold_by_the_piece(text, expected):
    assert format_cart(text, FRYER) == expected


def test_piece_count_without_a_size_yields_one_pending_portion():
    parse = parse_messages("7 tenders", FRYER)
    assert [draft.quantity for draft in parse.drafts] == [1]
    assert [issue.kind for issue in parse.issues] == [IssueKind.ONE_SIZE]
