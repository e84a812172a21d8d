"""The feedback report, as plain values. Every format is made from one of these."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime
from math import sqrt
from statistics import NormalDist

_Z_SCORE = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Rate:
    successes: int
    trials: int

    @property
    def share(self) -> float | None:
        return self.successes / self.trials if self.trials else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for `share`, or 0 to 1 if there are no trials."""
        if not self.trials:
            return 0.0, 1.0
        successes, failures = self.successes, self.trials - self.successes
        denominator = self.trials + _Z_SCORE**2
        center = (successes + _Z_SCORE**2 / 2) / denominator
        margin = _Z_SCORE * sqrt(successes * failures / self.trials + _Z_SCORE**2 / 4) / denominator
        return (center - margin if successes else 0.0), (center + margin if failures else 1.0)


@dataclass
class VoteCounts:
    up: int = 0
    down: int = 0

    @property
    def votes(self) -> int:
        return self.up + self.down

    @property
    def share(self) -> float | None:
        return Rate(self.up, self.votes).share

    @property
    def interval(self) -> tuple[float, float]:
        return Rate(self.up, self.votes).interval


@dataclass
class Funnel:
    """The conversion counts of suggested dishes."""

    shown: int = 0
    added: int = 0
    ordered: int = 0
    revenue: Counter[str] = field(default_factory=Counter)  # Minor units of each currency.

    @property
    def add_rate(self) -> Rate:
        return Rate(self.added, self.shown)

    @property
    def order_rate(self) -> Rate:
        return Rate(self.ordered, self.shown)


@dataclass
class BreakdownRow:
    """One row of a breakdown. Votes on suggestions and on meals are counted separately."""

    name: str
    id: str = ""
    restaurant_id: int | None = None  # Of a dish.
    suggested: VoteCounts = field(default_factory=VoteCounts)
    eaten: VoteCounts = field(default_factory=VoteCounts)
    funnel: Funnel = field(default_factory=Funnel)
    sample: bool = False  # Includes the demo's sample data.

    @property
    def votes(self) -> int:
        return self.suggested.votes + self.eaten.votes

    def get_vote_counts(self, kind: str) -> VoteCounts:
        return self.eaten if kind == "eaten" else self.suggested


@dataclass(frozen=True)
class DislikedDish:
    dish: BreakdownRow
    kind: str  # "eaten" or "suggestion".
    customers: VoteCounts  # Distinct customers, however often each one voted.
    reasons: list[tuple[str, int]]


@dataclass(frozen=True)
class Comment:
    """A reason that customers gave with a vote."""

    subject: BreakdownRow  # A dish or a place.
    kind: str  # "eaten", "suggestion" or "place".
    is_up: bool
    text: str
    times: int


@dataclass(frozen=True)
class MissedPhrase:
    text: str
    restaurant_id: int | None
    times: int
    customers: int
    sample: bool


@dataclass(frozen=True)
class FeedbackReport:
    created_at: datetime
    timezone: str
    since: date | None
    until: date | None  # Inclusive.
    restaurants: dict[int, str]  # The names of those that are covered.
    total: BreakdownRow
    trend_unit: str
    trend: list[BreakdownRow]  # Each id is the ISO date on which its period starts.
    # By dish, place, method, meal, channel and restaurant.
    breakdowns: dict[str, list[BreakdownRow]]
    needs_attention: list[DislikedDish]
    comments: list[Comment]  # Latest first.
    not_on_menu: list[MissedPhrase]
    not_understood: list[MissedPhrase]

    @property
    def up(self) -> int:
        return self.total.suggested.up + self.total.eaten.up

    @property
    def down(self) -> int:
        return self.total.suggested.down + self.total.eaten.down

    @property
    def sample(self) -> bool:
        return self.total.sample or any(m.sample for m in self.not_on_menu + self.not_understood)

    @property
    def earnings(self) -> list[BreakdownRow]:
        """The row of each method that has suggested a dish, and then the total."""
        return [row for row in (*self.breakdowns["method"], self.total) if row.funnel.shown]

    def get_restaurant_name(self, restaurant_id: int | None) -> str:
        return "" if restaurant_id is None else self.restaurants.get(restaurant_id, "")
