import pytest

from restaurant.ordering.shop import DeliveryZone
from tests.bot.console.helpers import XSS_PAYLOAD


@pytest.fixture
def list_forms(staff_client):
    """Returns a function that lists the form of each zone, and then that of a new zone."""
    return lambda: [
        form for form in staff_client.open_page("/r/1/zones").forms if form.action.endswith("zones")
    ]


def test_zones_are_added_changed_and_removed(staff_client, list_forms, reload_restaurant):
    staff_client.submit_form(list_forms()[-1], zone="Near", fee="2", postcodes="E1")
    staff_client.submit_form(list_forms()[-1], zone=XSS_PAYLOAD, fee="4", minutes="25")
    assert staff_client.submit_form(list_forms()[1], minimum="20").is_success
    assert reload_restaurant().shop.delivery == (
        DeliveryZone(fee=200, postcodes=("E1",), name="Near"),
        DeliveryZone(fee=400, minimum=2000, minutes=25, name=XSS_PAYLOAD),
    )
    assert all("onerror" not in tag[1] for tag in staff_client.open_page("/r/1/zones").tags)
    assert staff_client.post("/r/1/zones/remove", zone="Near").is_success
    assert [zone.fee for zone in reload_restaurant().shop.delivery] == [400]


def test_a_new_zone_never_overwrites_an_existing_one(staff_client, list_forms, reload_restaurant):
    staff_client.submit_form(list_forms()[-1], zone="Near", fee="2", postcodes="E1")
    assert "already" in staff_client.submit_form(list_forms()[-1], zone="near", fee="9").text
    assert [zone.fee for zone in reload_restaurant().shop.delivery] == [200]


def test_a_stale_zone_form_saves_only_its_own_edits(staff_client, list_forms, reload_restaurant):
    staff_client.submit_form(list_forms()[-1], zone="Near", fee="2")
    stale_form = list_forms()[0]
    staff_client.submit_form(list_forms()[0], fee="3")
    assert staff_client.submit_form(stale_form, minutes="10").is_success
    assert reload_restaurant().shop.delivery == (DeliveryZone(fee=300, minutes=10, name="Near"),)
