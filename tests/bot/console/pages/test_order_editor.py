import pytest

from restaurant.ordering.cart import Choice, Line
from tests.bot.console.helpers import XSS_PAYLOAD


@pytest.fixture
def open_order_editor(staff_client, kitchen_driver):
    """Places order 1. Opens its editor, and returns a function that submits it with changes."""
    kitchen_driver.place_order()

    def open_order_editor(query=""):
        form = staff_client.open_page(f"/r/1/orders/1/edit{query}").forms[-1]
        return lambda changes: staff_client.submit_form(form, **changes)

    return open_order_editor


def test_a_dish_that_ran_out_is_replaced(
    open_order_editor, kitchen_driver, staff_client, reload_restaurant
):
    changes = {"quantity.0": "0", "sold_out": "kofta_wrap", "added.1.option": "large"}
    response = open_order_editor("?add=lemonade")(changes | {"reason": XSS_PAYLOAD})
    assert response.is_success, response.text
    expected = Line("lemonade", choices=frozenset({Choice("large")}))
    assert kitchen_driver.get_order(1).bill.list_lines() == (expected,)
    assert not reload_restaurant().menu.dish_by_id["kofta_wrap"].available
    page = staff_client.open_page("/r/1/orders/1")
    assert "Revision 1 by idris: applied − 2 × Kofta Wrap + 1 × Lemonade (large)" in page.text
    assert XSS_PAYLOAD in page.text


@pytest.mark.parametrize(
    ("query", "changes", "expected"),
    [
        ("", {}, "Nothing was changed"),
        ("", {"quantity.0": "0"}, "needs a dish"),
        ("", {"quantity.0": "201"}, "from 0 to 200"),
        ("", {"quantity.0": "-1"}, "not a whole number"),
        ("", {"time": "soon"}, "not a date"),
        ("", {"time": "2027-03-05T18:00"}, "within the next"),
        ("?add=grilled_sea_bass", {}, "choice of side"),
        ("?add=kunafa", {"added.1.dish": "gone"}, "no longer on the menu"),
    ],
)
def test_invalid_input_changes_nothing(open_order_editor, kitchen_driver, query, changes, expected):
    assert expected in open_order_editor(query)(changes).text
    assert not kitchen_driver.get_order(1).revisions


def test_stale_forms_are_refused(open_order_editor, staff_client):
    submit_stale_edit = open_order_editor()
    accept_form = staff_client.open_page("/r/1/orders").find_form("/step")
    assert open_order_editor()({"quantity.0": "1"}).is_success
    assert "in the meantime" in submit_stale_edit({"time": "2027-03-05T21:00"}).text
    assert "in the meantime" in staff_client.submit_form(accept_form, status="accepted").text
