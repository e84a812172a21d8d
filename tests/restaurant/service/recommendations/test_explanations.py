import pytest


@pytest.mark.parametrize(
    ("order_count", "expected"),
    [
        (1, "You've ordered this before"),
        (2, "You've ordered this twice"),
        (3, "You often order this"),
    ],
)
def test_a_reason_counts_the_customers_orders(place_order, get_suggestions, order_count, expected):
    for _ in range(order_count):
        place_order("kofta_wrap")
    assert get_suggestions()["kofta_wrap"].reason == expected


@pytest.mark.parametrize("has_ordered", [False, True])
def test_the_reasons_in_a_list_differ(order_history, place_order, get_suggestions, has_ordered):
    if has_ordered:
        place_order("kofta_wrap", "lamb_tagine", "lentil_soup")
    for text in "", "something new", "my usual", "what's popular", "salty", "like the lamb tagine":
        reasons = [suggestion.reason for suggestion in get_suggestions(text).values()]
        assert len(set(reasons)) == len(reasons), (text, reasons)


def test_a_dish_that_nobody_ordered_has_no_evidence_from_orders(
    order_history, place_order, get_suggestions
):
    place_order("kunafa")
    assert get_suggestions("a dessert")["rice_pudding"].reason == "Tastes close to your Kunafa"
