"""Builds, edits and revalidates the plan of a group's order."""

from collections.abc import Iterable
from functools import cache
from math import inf

from msgspec.structs import replace

from restaurant.dialogue.customer_state import Customer
from restaurant.dialogue.groups import Diner, GroupPlan, Portion
from restaurant.ordering.delivery import estimate_zone
from restaurant.ordering.pricing import compute_tax
from restaurant.ordering.shop import Restaurant
from restaurant.service import feedback
from restaurant.service.application import UnitOfWork
from restaurant.service.groups.allocation import Allocator, Offer
from restaurant.service.groups.offers import GroupMenu

METHOD = "group"  # Of a plan's impressions.


class GroupPlanner:
    """Plans for the diners and the query in the customer's group state, which it never changes."""

    def __init__(self, unit: UnitOfWork, restaurant: Restaurant, customer: Customer) -> None:
        self._unit, self._restaurant, self._customer = unit, restaurant, customer
        self._group = customer.conversation.group
        self.menu = GroupMenu(unit, restaurant, customer)
        shop = restaurant.shop
        is_delivered = customer.conversation.checkout.preferences.is_delivered(shop)
        self._delivery_fee = estimate_zone(shop, customer.contact).fee if is_delivered else 0

    def build_plan(self) -> GroupPlan:
        """Exceeds the budget only if the cheapest mains do. It then holds just those."""
        diners = self._group.diners
        mains = list(map(cache(self.menu.list_mains), diners))
        shared = list(map(cache(self.menu.list_shared), self.menu.list_shared_courses()))
        chosen, extras = self._create_allocator().allocate_portions(mains, shared)
        assignments = list(zip(chosen, diners, strict=True))
        portions = [
            Portion(offer.dish, offer.price, diner) for offer, diner in assignments if offer
        ]
        if portions:
            portions += [Portion(offer.dish, offer.price) for offer in extras]
        return GroupPlan(tuple(portions), tuple(diner for offer, diner in assignments if not offer))

    def swap_dish(
        self, plan: GroupPlan, dish_id: str, replacements: tuple[str, ...] = ()
    ) -> GroupPlan | None:
        """Replaces every portion of `dish_id`, or returns None if no other dish is feasible."""
        indices = [index for index, each in enumerate(plan.portions) if each.dish == dish_id]
        portions = list(plan.portions)
        allocator = self._create_allocator(each for each in portions if each.dish != dish_id)

        @cache
        def list_alternatives(diner: Diner | None) -> list[Offer]:
            if diner:
                offers = self.menu.list_mains(diner, replacements)
            else:
                offers = self.menu.list_shared(self.menu.get_courses(dish_id), replacements)
            return [offer for offer in offers if offer.dish != dish_id]

        chosen, _ = allocator.allocate_portions(
            [list_alternatives(portions[i].diner) for i in indices]
        )
        for index, offer in zip(indices, chosen, strict=True):
            if not offer or allocator.budget < 0:
                return None
            portions[index] = replace(portions[index], dish=offer.dish, price=offer.price)
        return replace(plan, portions=tuple(portions))

    def is_current(self, plan: GroupPlan) -> bool:
        """False if the needs, the stock or the prices have changed so as to invalidate `plan`."""
        for portion in set(plan.portions):
            dish_ids, diner = (portion.dish,), portion.diner
            menu = self.menu
            offers = menu.list_mains(diner, dish_ids) if diner else menu.list_shared((), dish_ids)
            if [offer.price for offer in offers] != [portion.price]:
                return False
        stock = self.menu.stock
        is_in_stock = all(stock.get(dish_id, n) >= n for dish_id, n in plan.quantities.items())
        return is_in_stock and self.is_affordable(plan)

    def is_affordable(self, plan: GroupPlan) -> bool:
        return plan.subtotal <= self._compute_max_subtotal()

    def compute_total(self, plan: GroupPlan) -> int:
        """Includes any tax and, if the order is to be delivered, the fee."""
        amount, tax = plan.subtotal + self._delivery_fee, self._restaurant.shop.tax
        return amount if tax.included else amount + compute_tax(amount, tax)

    def record_impressions(self, dish_ids: Iterable[str]) -> None:
        dishes = map(self._restaurant.menu.dish_by_id.__getitem__, dish_ids)
        subjects = [feedback.Subject(self._restaurant.id, d.id, d.name, METHOD) for d in dishes]
        customer_id = self._customer.id
        feedback.record_impressions(self._unit, customer_id, "suggestion", subjects, self.menu.meal)

    def _compute_max_subtotal(self) -> float:
        budget, tax = self._group.query.budget, self._restaurant.shop.tax
        if budget is None:
            return inf
        amount = budget if tax.included else int(budget * 100 / (100 + tax.percent))
        if not tax.included and amount + 1 + compute_tax(amount + 1, tax) <= budget:
            amount += 1  # Its tax is rounded down.
        return amount - self._delivery_fee

    def _create_allocator(self, reserved: Iterable[Portion] = ()) -> Allocator:
        allocator = Allocator(
            self.menu.stock, self._compute_max_subtotal(), len(self._group.diners)
        )
        for portion in reserved:
            allocator.reserve_offer(Offer(portion.dish, portion.price))
        return allocator
