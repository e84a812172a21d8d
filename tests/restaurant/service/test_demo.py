from pathlib import Path

import pytest

from restaurant.ordering.delivery import find_zone
from restaurant.ordering.opening_hours import find_scheduling_issue, is_open
from restaurant.service import demo, menu_import
from restaurant.service.menu_conflicts import find_halal_conflicts
from restaurant.storage import impressions, orders, unmatched_messages


@pytest.mark.parametrize(
    "file", sorted(Path(demo.__file__).parent.glob("*.csv")), ids=lambda f: f.name
)
def test_each_demo_menu_is_complete_and_parses_without_warnings(file):
    parse_result = menu_import.read_menu_file(file.read_bytes(), file.name, "GBP")
    assert (parse_result.problems, len(parse_result.menu.dishes) >= 30) == ((), True)
    assert all(dish.description and dish.tastes and dish.meals for dish in parse_result.menu.dishes)
    assert any(group.required for group in parse_result.menu.option_groups)


@pytest.mark.both_databases
def test_the_demo_is_seeded_once_and_its_history_is_marked_as_sample(application):
    demo.seed_food_court(application)
    demo.seed_food_court(application)
    with application.begin_read() as unit:
        stalls = list(unit.restaurants.values())
        assert len({stall.menu.halal.standing for stall in stalls}) == len(stalls) == 4
        assert all(is_open(stall.shop, unit.now) for stall in stalls)
        assert not any(find_halal_conflicts(stall.menu, unit.now.date()) for stall in stalls)
        placed = list(orders.search_orders(unit.tx))
        assert len(placed) == demo.sample_data.VISIT_COUNT
        assert all(order.sample and order.placed_at < unit.now for order in placed)
        shown = unit.tx.execute(impressions.impressions.select()).all()
        missed = unit.tx.execute(unmatched_messages.misses.select()).all()
    assert {row.sample for row in shown} == {row.sample for row in missed} == {True}
    assert sum(row.reason == "too bitter" for row in shown) > 2
    assert (
        len(shown) > sum(row.added for row in shown) > sum(bool(row.revenue) for row in shown) > 0
    )


def test_every_demo_stall_offers_pickup_and_delivery_to_any_address(application):
    demo.seed_food_court(application)
    with application.begin_read() as unit:
        for stall in unit.restaurants.values():
            assert find_scheduling_issue(stall.shop, unit.now, None) is None
            assert stall.shop.pickup
            assert find_zone(stall.shop, "1 Harbour Road, Hobart", None)
