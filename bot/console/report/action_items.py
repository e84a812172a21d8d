"""The report's scope and recommended actions, as sentences."""

from collections.abc import Iterator

from bot.console.formatting import format_count, format_date, format_percent
from restaurant.service.reports.models import DislikedDish, FeedbackReport

SAMPLE_NOTICE = "Sample data: these figures include invented customers from the demo."
MIN_VOTE_COUNT = 30
MIN_CUSTOMER_COUNT = 2


def describe_scope(report: FeedbackReport) -> str:
    names = list(report.restaurants.values())
    scope = names[0] if len(names) == 1 else "All restaurants"
    period = [f"from {format_date(report.since)}"] if report.since else []
    period += [f"up to {format_date(report.until)}"] if report.until else []
    return f"{scope}, {' '.join(period) or 'all time'} ({report.timezone})"


def list_action_items(report: FeedbackReport) -> list[str]:
    """Returns the most urgent first. Each is derived from a value in `report`."""
    return [
        *_suggest_dish_actions(report),
        *_suggest_phrase_actions(report),
        *_suggest_sample_size_actions(report),
    ]


def _suggest_dish_actions(report: FeedbackReport) -> Iterator[str]:
    dislikes_by_name: dict[str, DislikedDish] = {}
    for dislike in report.needs_attention:
        dislikes_by_name.setdefault(dislike.dish.name, dislike)
    for dislike in list(dislikes_by_name.values())[:2]:
        name, customers = dislike.dish.name, dislike.customers
        downvoters = f"{customers.down} of {customers.votes} customers"
        reason = f" (“{dislike.reasons[0][0]}”)" if dislike.reasons else ""
        if dislike.kind == "eaten":
            yield f"Check the cooking of {name}: {downvoters} disliked it{reason}."
        else:
            yield f"Check how {name} is described and priced: {downvoters} turned it down{reason}."
    best = max(report.breakdowns["dish"], key=lambda dish: dish.eaten.interval[0], default=None)
    if best and best.eaten.interval[0] > 0.5:
        approval = (
            f"{format_percent(best.eaten.share)} of {format_count(best.eaten.votes, 'thumb')}"
        )
        yield f"Show off {best.name}: {approval} from those who ate it were up."


def _suggest_phrase_actions(report: FeedbackReport) -> Iterator[str]:
    for phrase in report.not_on_menu[:1]:
        if phrase.customers >= MIN_CUSTOMER_COUNT:
            yield (
                f"Add “{phrase.text}” to the menu, or make it another name for a dish: "
                f"{phrase.customers} customers asked for it."
            )
    for phrase in report.not_understood[:1]:
        if phrase.customers >= MIN_CUSTOMER_COUNT:
            yield f"Look at “{phrase.text}”: {phrase.customers} customers were not understood."


def _suggest_sample_size_actions(report: FeedbackReport) -> Iterator[str]:
    votes = report.up + report.down
    if not votes:
        yield (
            "Share your chat link. Customers get 👍 and 👎 with every suggestion, "
            "and once more when their order is completed."
        )
    elif votes < MIN_VOTE_COUNT:
        yield f"Wait for more thumbs: with {votes}, the shares can still move a long way."
