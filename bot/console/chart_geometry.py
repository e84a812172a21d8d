"""Chart coordinates as percentages of the plot, so that text keeps its size at any width."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count

from restaurant.service.reports.models import BreakdownRow, VoteCounts
from restaurant.service.reports.taste_map import TasteMap

_DATE_TICK_COUNT = 4  # About as many as fit on a phone.
_MAP_MARGIN = 4
_MAX_LABEL_LENGTH = 22
_LETTER_WIDTH, _LINE_HEIGHT, _DOT_RADIUS = 6.4, 13, 5  # Pixels, as report.css draws them.
_LABEL_OFFSETS = ((8, 0), (-8, 0), (1, -12), (-1, -12), (1, 12), (-1, 12))  # By preference.


@dataclass(frozen=True)
class Mark:
    x: float
    y: float
    text: str = ""


@dataclass(frozen=True)
class Label:
    mark: Mark
    dx: int  # Pixels from the mark. If negative, the text ends there.
    dy: int


@dataclass(frozen=True)
class _BoundingBox:
    left: float
    right: float
    top: float
    bottom: float

    def overlaps(self, other: _BoundingBox) -> bool:
        overlaps_horizontally = self.left < other.right and other.left < self.right
        return overlaps_horizontally and self.top < other.bottom and other.top < self.bottom


@dataclass(frozen=True)
class TrendPoint:
    x: float
    y: float
    top: float  # The ends of its interval.
    bottom: float
    start: str
    vote_counts: VoteCounts


def get_column_center(index: int, columns: int) -> float:
    return round(100 * (index + 0.5) / columns, 2)


def compute_date_ticks(starts: Sequence[date | str], unit: str = "day") -> list[Mark]:
    date_format = {"month": "{0:%b %Y}", "year": "{0:%Y}"}.get(unit, "{0.day} {0:%b}")
    step = max(1, round(len(starts) / _DATE_TICK_COUNT))
    return [
        Mark(
            get_column_center(index, len(starts)),
            100,
            date_format.format(date.fromisoformat(str(starts[index]))),
        )
        for index in range(step // 2, len(starts), step)
    ]


def compute_value_ticks(max_value: int) -> range:
    """Returns at most five round steps from zero, of which the last is at least `max_value`."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * 5 >= max_value)
    return range(0, max(max_value, 1) + step, step)


def compute_trend_line(trend: Sequence[BreakdownRow], kind: str) -> list[TrendPoint]:
    """Periods without a vote have no share, so they get no point."""
    points = []
    for index, period in enumerate(trend):
        vote_counts = period.get_vote_counts(kind)
        if vote_counts.share is not None:
            y, bottom, top = (
                round(100 * (1 - s), 2) for s in (vote_counts.share, *vote_counts.interval)
            )
            x = get_column_center(index, len(trend))
            points.append(TrendPoint(x, y, top, bottom, period.id, vote_counts))
    return points


def project_point(point: tuple[float, float]) -> Mark:
    x, y = (_MAP_MARGIN + (100 - 2 * _MAP_MARGIN) * share for share in point)
    return Mark(round(x, 2), round(100 - y, 2))


def position_labels(taste_map: TasteMap, width: int, height: int) -> list[Label]:
    """Returns the labels that fit in `width` by `height` pixels without any overlap."""
    marks = [project_point(point) for _, point in taste_map.dishes]
    dots = [(mark.x * width / 100, mark.y * height / 100) for mark in marks]
    occupied = [
        _BoundingBox(x - _DOT_RADIUS, x + _DOT_RADIUS, y - _DOT_RADIUS, y + _DOT_RADIUS)
        for x, y in dots
    ]
    labels = []
    for (dish, _), mark, (x, y) in zip(taste_map.dishes, marks, dots, strict=True):
        name = dish.name
        if len(name) > _MAX_LABEL_LENGTH:
            name = name[: _MAX_LABEL_LENGTH - 1].rstrip() + "…"
        length = len(name) * _LETTER_WIDTH
        for dx, dy in _LABEL_OFFSETS:
            left, top = x + dx - (length if dx < 0 else 0), y + dy - _LINE_HEIGHT / 2
            box = _BoundingBox(left, left + length, top, top + _LINE_HEIGHT)
            if box.left >= 0 and box.right <= width and not any(map(box.overlaps, occupied)):
                occupied.append(box)
                labels.append(Label(Mark(mark.x, mark.y, name), dx, dy))
                break
    return labels
