from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from restaurant.errors import UserFacingError
from restaurant.service import availability, menus, restaurants


def get_availability(application):
    with application.begin_read() as unit:
        [restaurant] = unit.restaurants.values()
    dishes, feta = restaurant.menu.dish_by_id, availability.find_options(restaurant.menu, "feta")[0]
    flags = {"shop": not restaurant.shop.paused, "feta": feta.available}
    return flags | {dish_id: dishes[dish_id].available for dish_id in ("rice", "hummus")}


@pytest.mark.parametrize(("hours", "expected_hour"), [("12:00-23:00", 12), ("24/7", 6)])
def test_suspensions_end_at_the_next_opening(
    application, deal_restaurant, clock, hours, expected_hour
):
    with application.begin_transaction() as unit:
        restaurant = restaurants.update_shop(
            unit, deal_restaurant.id, lambda s: replace(s, hours=hours)
        )
        until = availability.get_end_time(unit, restaurant, until_opening=True)
        availability.set_paused(unit, restaurant.id, True, until)
        availability.set_option_available(unit, restaurant.id, "FETA", False, until)
        for dish_id in ("rice", "hummus"):
            menus.set_available(unit, restaurant.id, dish_id, False, until)
        menus.set_available(unit, restaurant.id, "hummus", False)
    assert until == datetime(2027, 3, 6, expected_hour, tzinfo=UTC)
    clock.now = until - timedelta(seconds=1)
    assert not any(get_availability(application).values())
    clock.now = until
    assert get_availability(application) == {
        "shop": True,
        "feta": True,
        "rice": True,
        "hummus": False,
    }
    with application.begin_transaction() as unit:
        restaurants.update_shop(unit, restaurant.id, lambda shop: replace(shop, paused=True))
    assert not get_availability(application)["shop"]


def test_an_unknown_option_is_an_error(application, deal_restaurant):
    with application.begin_transaction() as unit, pytest.raises(UserFacingError, match="No option"):
        availability.set_option_available(unit, deal_restaurant.id, "truffle", False)
