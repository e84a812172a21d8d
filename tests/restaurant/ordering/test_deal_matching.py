from restaurant.ordering.cart import Choice, Line
from restaurant.ordering.deal_matching import find_cheaper_deals
from restaurant.ordering.pricing import price_line
from tests.deal_menu import DEAL_SHOP
from tests.support import MENU


def compute_total(lines):
    return sum(price_line(line, DEAL_SHOP).total for line in lines)


def test_a_deal_keeps_the_options_and_notes_of_its_parts():
    cheese, large = frozenset({Choice("cheese")}), frozenset({Choice("large")})
    lines = [Line("tower", 3, cheese, "well done"), Line("rice", 2), Line("cola", 2, large)]
    (match,) = find_cheaper_deals(lines, DEAL_SHOP)
    assert price_line(match.deal, DEAL_SHOP).label == (
        "2 × Tower Meal (Tower Burger (Cheese), Spicy Rice, Cola (Large), “Tower Burger: well done”)"
    )
    assert match.remaining == (Line("tower", 1, cheese, "well done"),)
    assert match.saving == compute_total(lines) - compute_total([match.deal, *match.remaining]) > 0


def test_the_dearest_candidate_fills_a_slot():
    lines = [Line("tower"), Line("slaw"), Line("fries"), Line("tango")]
    assert find_cheaper_deals(lines, DEAL_SHOP)[0].remaining == (Line("slaw"),)


def test_no_deal_matches_if_it_costs_more_or_lacks_a_part():
    assert not find_cheaper_deals([Line("fries"), Line("cola")], DEAL_SHOP)
    assert not find_cheaper_deals([Line("tower"), Line("rice")], DEAL_SHOP)
    assert not find_cheaper_deals([Line(dish.id) for dish in MENU.dishes], MENU)
