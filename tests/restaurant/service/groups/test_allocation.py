from collections import Counter
from itertools import product
from math import inf

from hypothesis import given
from hypothesis import strategies as st

from restaurant.service.groups.allocation import Allocator, Offer

DISH_IDS = st.sampled_from("abcd")
OFFERS = st.lists(
    st.builds(Offer, DISH_IDS, st.integers(0, 20), st.floats(0, 5)),
    max_size=3,
    unique_by=lambda offer: offer.dish,
)
STOCK = st.dictionaries(DISH_IDS, st.integers(0, 2))


def is_in_stock(offers, stock):
    return all(n <= stock.get(dish, n) for dish, n in Counter(o.dish for o in offers).items())


@given(
    st.lists(OFFERS, min_size=1, max_size=4),
    st.lists(OFFERS, max_size=2),
    STOCK,
    st.integers(0, 70),
)
def test_the_allocation_is_feasible_whenever_an_exhaustive_search_finds_one(
    mains, shared, stock, budget
):
    chosen, extras = Allocator(stock, budget, len(mains)).allocate_portions(mains, shared)
    served = list(filter(None, chosen))
    combinations = ([*filter(None, c)] for c in product(*([*offers, None] for offers in mains)))
    best = min((-len(c), sum(o.price for o in c)) for c in combinations if is_in_stock(c, stock))

    assert all(offer in [*offers, None] for offer, offers in zip(chosen, mains, strict=True))
    assert is_in_stock([*served, *extras], stock)
    assert len(served) == -best[0]
    assert sum(offer.price for offer in [*served, *extras]) <= max(budget, best[1])


def test_diners_get_different_mains_if_the_budget_allows():
    offers = [Offer("a", 5, 0.0), Offer("b", 9, 0.3), Offer("c", 9, 0.6)]
    chosen, _ = Allocator({}, inf, 3).allocate_portions([offers] * 3)
    assert {offer.dish for offer in chosen} == {"a", "b", "c"}


def test_the_last_portion_goes_to_the_diner_who_has_no_alternative():
    scarce, other = Offer("a", 5), Offer("b", 9, 1.0)
    chosen, _ = Allocator({"a": 1}, inf, 2).allocate_portions([[scarce, other], [scarce]])
    assert chosen == [other, scarce]
