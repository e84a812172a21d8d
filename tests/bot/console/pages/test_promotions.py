from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from restaurant.ordering.menu import Promotion
from tests.bot.console.helpers import XSS_PAYLOAD
from tests.fixtures.deals import DEAL_MENU


def test_a_promotion_is_added_listed_and_removed(
    open_editor, read_deal_menu, owner_client, deal_restaurant
):
    changes = {"name": XSS_PAYLOAD, "discount": "12,5%", "code": "EID", "minimum": "15"}
    changes |= {"items": ["pide"], "categories": ["Sides"], "hours": "12:00-15:00"}
    changes |= {"expires": "2031-03-01", "once_per_customer": "yes"}
    assert open_editor("promotion")(changes).is_success
    assert read_deal_menu().promotions[-1] == Promotion(
        name=XSS_PAYLOAD,
        percent=Decimal("12.5"),
        code="EID",
        minimum=1500,
        items=("pide",),
        categories=("Sides",),
        hours="12:00-15:00",
        expires=date(2031, 3, 1),
        once_per_customer=True,
    )
    text = owner_client.open_page(f"/r/{deal_restaurant.id}/promotions").text
    assert f"{XSS_PAYLOAD} Code EID Once per customer 12.5% off Sides, Pide. Minimum" in text
    assert "Launch Code OPEN2019 Expired £1.00 off Rice." in text
    assert open_editor("promotion", XSS_PAYLOAD, "/remove")().is_success
    assert read_deal_menu().promotions == DEAL_MENU.promotions


def test_renaming_keeps_every_other_field_and_the_order(open_editor, read_deal_menu):
    for promotion in DEAL_MENU.promotions:
        response = open_editor("promotion", promotion.name)({"name": f"{promotion.name} 2"})
        assert response.is_success, response.text
    menu = read_deal_menu()
    assert menu.promotions == tuple(replace(p, name=f"{p.name} 2") for p in DEAL_MENU.promotions)
    assert menu.option_groups == DEAL_MENU.option_groups


def test_concurrent_edits_merge_field_by_field(open_editor, read_deal_menu):
    submit_form = open_editor("promotion", "Feast")
    assert open_editor("promotion", "Feast")({"unit": "amount", "discount": "3"}).is_success
    assert "Somebody changed discount" in submit_form({"discount": "20"}).text
    assert submit_form({"minimum": "25"}).is_success
    assert read_deal_menu().promotions[0] == Promotion(name="Feast", amount=300, minimum=2500)


def test_an_open_form_does_not_restore_a_removed_promotion(open_editor):
    submit_form = open_editor("promotion", "Feast")
    assert open_editor("promotion", "Feast", "/remove")().is_success
    assert "renamed or removed" in submit_form({"discount": "20"}).text


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"name": "Feast"}, "Two promotions have the name"),
        ({"name": " "}, "A name of"),
        ({"code": "honey"}, "Two promotions have the code"),
        ({"code": "two words"}, "without spaces"),
        ({"discount": "0"}, "above zero"),
        ({"discount": "101"}, "from 0 to 100"),
        ({"discount": "half"}, "Discount:"),
        ({"discount": "", "unit": "amount"}, "Discount:"),
        ({"minimum": "-3"}, "Minimum order:"),
        ({"hours": "whenever"}, "hours:"),
        ({"expires": "soon"}, "not a date"),
        ({"items": "removed_dish"}, "not on the menu"),
    ],
)
def test_invalid_input_is_explained_and_saves_nothing(
    open_editor, read_deal_menu, changes, expected
):
    response = open_editor("promotion")({"name": "Spring", "discount": "5"} | changes)
    assert response.status_code == 400
    assert expected in response.text
    assert read_deal_menu().promotions == DEAL_MENU.promotions
