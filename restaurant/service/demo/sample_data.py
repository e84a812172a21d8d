"""Generates orders, suggestions and votes, all marked as samples.

Each customer has a favourite stall, a usual meal and a taste vector, and reorders liked dishes,
so that the recommenders have patterns to learn. The data passes through the ordinary services.
"""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from random import Random

from restaurant.ordering.cart import Choice, Line
from restaurant.ordering.menu import TASTES, Dish, Meal
from restaurant.ordering.orders import Fulfillment, Order, Status, StatusChange
from restaurant.ordering.parts import merge_choices
from restaurant.ordering.pricing import make_bill
from restaurant.ordering.shop import Payment, Restaurant
from restaurant.service import feedback, votes
from restaurant.service.application import UnitOfWork
from restaurant.storage import impressions, orders, unmatched_messages
from restaurant.storage.impressions import Impression

CUSTOMER_COUNT = 40
VISIT_COUNT = 240
DAY_COUNT = 28
_SEED = 7
_MEAL_HOURS = {
    Meal.BREAKFAST: (8, 11),
    Meal.LUNCH: (12, 15),
    Meal.SNACK: (15, 17),
    Meal.DINNER: (18, 22),
}
_MEAL_WEIGHTS = {Meal.BREAKFAST: 1, Meal.LUNCH: 4, Meal.SNACK: 1, Meal.DINNER: 5}
_METHOD_WEIGHTS = {"taste": 4, "lufm": 3, "popular": 2, "alternative": 1}
_STATUS_DELAY_MINUTES = {Status.ACCEPTED: 2, Status.READY: 18, Status.COMPLETED: 30}


@dataclass(frozen=True)
class Stall:
    restaurant: Restaurant
    disliked: dict[str, list[str]]  # Dishes that most people dislike, with their reasons.
    not_on_menu: list[str]


@dataclass
class _SampleCustomer:
    number: int
    favourite_stall: Stall
    usual_meal: Meal
    taste_vector: list[float]
    liked: set[str] = field(default_factory=set)
    disliked: set[str] = field(default_factory=set)
    order_count: int = 0

    @property
    def id(self) -> str:
        return f"sample:{self.number}"

    def score_dish(self, dish: Dish) -> float:
        if dish.name in self.disliked:
            return 0.1
        match = sum(a * b for a, b in zip(self.taste_vector, dish.tastes or (), strict=False))
        return (0.05 + match) ** 2 * dish.price * (6 if dish.name in self.liked else 1)


def generate_sample_data(unit: UnitOfWork, stalls: list[Stall], not_understood: list[str]) -> None:
    """Deterministic, for the DAY_COUNT days that end yesterday."""
    rng = Random(_SEED)
    customers = [
        _SampleCustomer(
            n, stalls[n % len(stalls)], _sample_meal(rng), [rng.random() ** 2 for _ in TASTES]
        )
        for n in range(1, CUSTOMER_COUNT + 1)
    ]
    today = (
        stalls[0]
        .restaurant.shop.convert_to_local_time(unit.now)
        .replace(hour=0, minute=0, second=0)
    )
    visits = []
    for sample_customer in rng.choices(
        customers, [1 / (8 + d.number) for d in customers], k=VISIT_COUNT
    ):
        meal = sample_customer.usual_meal if rng.random() < 0.65 else _sample_meal(rng)
        since_midnight = timedelta(hours=rng.uniform(*_MEAL_HOURS[meal]))
        visits.append(
            (
                today - timedelta(days=rng.randint(1, DAY_COUNT)) + since_midnight,
                sample_customer,
                meal,
            )
        )
    for timestamp, sample_customer, meal in sorted(visits, key=lambda visit: visit[0]):
        stall = sample_customer.favourite_stall if rng.random() < 0.75 else rng.choice(stalls)
        visit = _SimulatedVisit(replace(unit, now=timestamp), rng, sample_customer, stall, meal)
        visit.simulate_misses(not_understood)
        visit.simulate_order(visit.simulate_suggestions())


def _sample_meal(rng: Random) -> Meal:
    return rng.choices(list(_MEAL_WEIGHTS), list(_MEAL_WEIGHTS.values()))[0]


@dataclass(frozen=True)
class _SimulatedVisit:
    unit: UnitOfWork
    rng: Random
    customer: _SampleCustomer
    stall: Stall
    meal: Meal

    def simulate_misses(self, not_understood: list[str]) -> None:
        kinds: dict[unmatched_messages.MissKind, tuple[float, list[str]]] = {
            "not_on_menu": (0.15, self.stall.not_on_menu),
            "not_understood": (0.06, not_understood),
        }
        for kind, (chance, texts) in kinds.items():
            if self.rng.random() < chance:
                text = self.rng.choices(texts, range(len(texts), 0, -1))[0]
                at = (self.stall.restaurant.id, kind, text, self.unit.now)
                unmatched_messages.add_miss(self.unit.tx, self.customer.id, *at, sample=True)

    def simulate_suggestions(self) -> list[Dish]:
        """Shows some customers three dishes, and returns those that they order."""
        if self.rng.random() < 0.4:
            return []
        method = self.rng.choices(list(_METHOD_WEIGHTS), list(_METHOD_WEIGHTS.values()))[0]
        dishes = self._sample_dishes(3)
        shown = [
            Impression(
                restaurant_id=self.stall.restaurant.id,
                kind="suggestion",
                subject_id=dish.id,
                subject_name=dish.name,
                method=method,
                rank=rank,
                meal=self.meal.value,
                shown_at=self.unit.now,
                sample=True,
            )
            for rank, dish in enumerate(dishes, 1)
        ]
        ids = impressions.add_impressions(self.unit.tx, self.customer.id, shown)
        for dish, impression, impression_id in zip(dishes, shown, ids, strict=True):
            if self.rng.random() < (0.7 if dish.name in self.stall.disliked else 0.3):
                self._cast_vote(replace(impression, id=impression_id))
        candidates = (dish for dish in dishes if dish.name not in self.customer.disliked)
        added = [dish for rank, dish in enumerate(candidates, 1) if self.rng.random() < 0.4 / rank]
        kept = [dish for dish in added if self.rng.random() < 0.55]
        if dropped := [dish.id for dish in added if dish not in kept]:
            feedback.record_added_dishes(
                self.unit, self.customer.id, self.stall.restaurant.id, dropped
            )
        return kept

    def simulate_order(self, suggested: list[Dish]) -> None:
        dishes = dict.fromkeys([*suggested, *self._sample_dishes(self.rng.randint(1, 3))])
        restaurant, sample_customer = self.stall.restaurant, self.customer
        delivered = bool(restaurant.shop.delivery) and len(dishes) > 2
        fee = restaurant.shop.delivery[0].fee if delivered else 0
        bill = make_bill(map(self._make_line, dishes), restaurant, delivery_fee=fee)
        sample_customer.order_count += 1
        handover = Fulfillment(
            delivered, f"Sample diner {sample_customer.number}", address="Sample Street" * delivered
        )
        placed = Order(
            0,
            restaurant.id,
            sample_customer.id,
            sample_customer.order_count,
            bill,
            handover,
            self.unit.now,
            sample=True,
            paid_by=Payment.CARD if sample_customer.number % 3 else Payment.CASH,
        )
        order = orders.add_order(self.unit.tx, placed)
        for status, minutes in _STATUS_DELAY_MINUTES.items():
            step = StatusChange(status, self._add_minutes(minutes), "sample staff")
            orders.add_status_change(self.unit.tx, order.number, step)
        orders.save_order(self.unit.tx, replace(order, status=Status.COMPLETED))
        feedback.record_order(self.unit, order)
        if self.rng.random() < 0.5:
            afterwards = replace(self, unit=replace(self.unit, now=self._add_minutes(75)))
            for impression in feedback.get_or_create_meal_impressions(afterwards.unit, order):
                afterwards._cast_vote(impression)

    def _sample_dishes(self, count: int) -> list[Dish]:
        """Disliked dishes are sampled more often, so that they collect downvotes."""
        served = [dish for dish in self.stall.restaurant.menu.dishes if self.meal in dish.meals]
        weights = [
            self.customer.score_dish(d) * (4 if d.name in self.stall.disliked else 1)
            for d in served
        ]
        return list(dict.fromkeys(self.rng.choices(served, weights, k=2 * count)))[:count]

    def _make_line(self, dish: Dish) -> Line:
        return Line(dish.id, 2 if self.rng.random() < 0.15 else 1, self._sample_choices(dish))

    def _sample_choices(self, dish: Dish) -> frozenset[Choice]:
        menu, choices = self.stall.restaurant.menu, []
        for group in menu.get_option_groups(dish):
            count = group.min_count or int(self.rng.random() < 0.4)
            for option in self.rng.choices(group.options, k=count):
                item = menu.get_option_dish(option)
                inner = self._sample_choices(item) if item else frozenset()
                choices.append(Choice(option.id, choices=inner))
        return merge_choices(choices)

    def _cast_vote(self, shown: Impression) -> None:
        name = shown.subject_name
        reasons = self.stall.disliked.get(name)
        is_up = name in self.customer.liked or self.rng.random() < (0.08 if reasons else 0.85)
        (self.customer.liked if is_up else self.customer.disliked).add(name)
        reason = self.rng.choice([*reasons, *reasons, ""]) if reasons and not is_up else ""
        votes.cast_vote(self.unit, self.customer.id, shown, 1 if is_up else -1, reason)

    def _add_minutes(self, minutes: int) -> datetime:
        return self.unit.now + timedelta(minutes=minutes)
