"""The dishes that customers reliably dislike."""

from collections import defaultdict

from restaurant.service.application import UnitOfWork
from restaurant.service.reports.models import BreakdownRow, DislikedDish, VoteCounts
from restaurant.storage import reports as report_queries
from restaurant.storage.reports import ReportFilter

MIN_DOWNVOTERS = 3
# A dish is listed if the upper bound of its approval interval is at most this.
MAX_APPROVAL_UPPER_BOUND = 2 / 3
MAX_CANDIDATES = 500
MAX_REASONS = 5


def find_disliked_dishes(
    unit: UnitOfWork, report_filter: ReportFilter, dishes: list[BreakdownRow]
) -> list[DislikedDish]:
    """Sorts by the upper bound of approval, lowest first. Each customer counts once."""
    candidates = [d for d in dishes if _is_disliked(d.suggested) or _is_disliked(d.eaten)]
    by_key = {(dish.restaurant_id, dish.id): dish for dish in candidates[:MAX_CANDIDATES]}
    if not by_key:
        return []
    disliked = {
        (row.restaurant_id, row.subject_id, row.kind): customers
        for row in report_queries.count_voters(
            unit.tx, report_filter, {dish_id for _, dish_id in by_key}
        )
        if row.kind != "place"
        and (row.restaurant_id, row.subject_id) in by_key
        and _is_disliked(customers := VoteCounts(row.up, row.down))
    }
    reasons = defaultdict(list)
    for row in report_queries.list_downvote_reasons(
        unit.tx, report_filter, {dish_id for _, dish_id, _ in disliked}
    ):
        reasons[row.restaurant_id, row.subject_id, row.kind].append((row.reason, row.times))
    dislikes = [
        DislikedDish(by_key[key[:2]], key[2], customers, reasons[key][:MAX_REASONS])
        for key, customers in disliked.items()
    ]
    return sorted(dislikes, key=lambda dislike: dislike.customers.interval[1])


def _is_disliked(vote_counts: VoteCounts) -> bool:
    return (
        vote_counts.down >= MIN_DOWNVOTERS and vote_counts.interval[1] <= MAX_APPROVAL_UPPER_BOUND
    )
