"""Chooses a main for each diner, and portions to share, within the stock and a budget."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

_REPEAT_PENALTY = 4.0  # If every diner already has the dish. Fewer add proportionally less.
_SHARED_BUDGET_RATIO = 0.5  # Of what the cheapest mains leave, before any main is upgraded.


class Offer(NamedTuple):
    dish: str
    price: int
    penalty: float = 0.0  # Lower is preferred.


@dataclass
class Allocator:
    """Tracks the stock and the budget that remain."""

    stock: Mapping[str, int]  # By dish id. A dish that is absent is unlimited.
    budget: float
    diner_count: int
    used: Counter[str] = field(default_factory=Counter)

    def allocate_portions(
        self, mains: Sequence[Sequence[Offer]], shared: Sequence[Sequence[Offer]] = ()
    ) -> tuple[list[Offer | None], list[Offer]]:
        """Takes one offer from each list. If even the cheapest mains exceed `budget`, it returns
        those, and `budget` is negative afterwards."""
        chosen = self._assign_cheapest(mains)
        for offer in filter(None, chosen):
            self.reserve_offer(offer)
        if self.budget < 0:
            return chosen, []
        reserve = 0 if self.budget == inf else self.budget * (1 - _SHARED_BUDGET_RATIO)
        extras = [self._take_best(offers, self.budget - reserve) for offers in shared]
        # The first pass limits each diner to an equal part of the remaining budget.
        for divisors in (range(len(mains), 0, -1), [1] * len(mains)):
            for index, divisor in enumerate(divisors):
                if current := chosen[index]:
                    limit = current.price + self.budget / divisor
                    self.reserve_offer(current, -1)
                    chosen[index] = self._take_best(mains[index], limit)
        pairs = zip(extras, shared, strict=True)
        extras = [extra or self._take_best(offers, self.budget) for extra, offers in pairs]
        return chosen, list(filter(None, extras))

    def reserve_offer(self, offer: Offer, quantity: int = 1) -> None:
        self.used[offer.dish] += quantity
        self.budget -= offer.price * quantity

    def _count_available(self, dish_id: str) -> int:
        """An unlimited dish counts as one portion per diner."""
        if dish_id not in self.stock:
            return self.diner_count
        return min(self.stock[dish_id] - self.used[dish_id], self.diner_count)

    def _assign_cheapest(self, mains: Sequence[Sequence[Offer]]) -> list[Offer | None]:
        """Serves as many diners as the stock allows, at the lowest total price."""
        by_dish = [{offer.dish: offer for offer in offers} for offers in mains]
        dish_ids = dict.fromkeys(dish_id for offers in by_dish for dish_id in offers)
        portions = [dish_id for dish_id in dish_ids for _ in range(self._count_available(dish_id))]
        unserved_cost = 1 + sum(offer.price for offers in mains for offer in offers)
        costs = [[o[d].price if d in o else unserved_cost for d in portions] for o in by_dish]
        matrix = np.array(costs, float).reshape(len(mains), len(portions))
        chosen: list[Offer | None] = [None] * len(mains)
        for row, column in zip(*linear_sum_assignment(matrix), strict=True):
            chosen[row] = by_dish[row].get(portions[column])
        return chosen

    def _take_best(self, offers: Iterable[Offer], max_price: float) -> Offer | None:
        def compute_penalty(offer: Offer) -> float:
            return offer.penalty + _REPEAT_PENALTY * self.used[offer.dish] / self.diner_count

        feasible = (o for o in offers if o.price <= max_price and self._count_available(o.dish) > 0)
        if best := min(feasible, key=compute_penalty, default=None):
            self.reserve_offer(best)
        return best
