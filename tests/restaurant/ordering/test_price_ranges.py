from restaurant.ordering.price_ranges import compute_minimum_price
from tests.fixtures.deals import DEAL_MENU, make_line


def test_the_minimum_price_of_a_deal_includes_its_cheapest_part():
    assert compute_minimum_price(make_line("lunch_box"), DEAL_MENU) == 1040
