"""The report for a terminal."""

from collections.abc import Iterator, Sequence

from bot.console.formatting import (
    EMPTY_PLACEHOLDER,
    format_amounts,
    format_count,
    format_interval,
    format_percent,
)
from bot.console.report.action_items import SAMPLE_NOTICE, describe_scope, list_action_items
from restaurant.service.reports.models import (
    BreakdownRow,
    FeedbackReport,
    MissedPhrase,
    Rate,
    VoteCounts,
)

_VOTE_KIND_LABELS = {"suggestion": "as a suggestion", "eaten": "after eating"}


def render_text(report: FeedbackReport) -> str:
    # The report quotes customers, and a terminal would interpret their control characters.
    lines = ("".join(c if c.isprintable() else " " for c in line) for line in _iter_lines(report))
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _iter_lines(report: FeedbackReport) -> Iterator[str]:
    total = report.total
    yield f"Feedback: {describe_scope(report)}"
    if report.sample:
        yield SAMPLE_NOTICE
    yield from _format_section("What to do next", [[step] for step in list_action_items(report)])
    yield from _format_section(
        "Thumbs up (95% interval)",
        [
            ["On suggestions", _format_votes(total.suggested)],
            ["On food eaten", _format_votes(total.eaten)],
        ],
    )
    yield from _format_section(
        "Suggested dishes",
        [
            ["Shown", f"{total.funnel.shown:,}"],
            ["Added to a cart", f"{total.funnel.added:,}"],
            ["Ordered", f"{total.funnel.ordered:,}"],
            ["Revenue", format_amounts(total.funnel.revenue)],
        ],
    )
    yield from _format_section("What suggestions earn (95% interval)", _format_earnings(report))
    yield from _format_section(
        "Needs attention",
        [
            [
                _format_row_name(report, dislike.dish),
                f"{dislike.customers.down} of {dislike.customers.votes} customers disliked it "
                + _VOTE_KIND_LABELS[dislike.kind],
                "; ".join(f"“{text}” ×{times}" for text, times in dislike.reasons),
            ]
            for dislike in report.needs_attention
        ],
    )
    yield from _format_section(
        "What customers said",
        [
            [
                _format_row_name(report, c.subject),
                "up" if c.is_up else "down",
                f"“{c.text}” ×{c.times}",
            ]
            for c in report.comments
        ],
    )
    yield from _format_section(
        "Asked for, but not on the menu", _format_missed_phrases(report.not_on_menu)
    )
    yield from _format_section("Not understood", _format_missed_phrases(report.not_understood))
    for dimension, breakdown_rows in {report.trend_unit: report.trend, **report.breakdowns}.items():
        header = ["", "Suggestions", "Food eaten", "Shown", "Added", "Ordered", "Revenue"]
        rows = [
            header,
            *(_format_breakdown_row(report, row) for row in breakdown_rows),
        ]
        has_funnel = any(row.funnel.shown for row in breakdown_rows)
        if breakdown_rows:
            yield from _format_section(
                f"By {dimension}", [row if has_funnel else row[:3] for row in rows]
            )


def _format_section(title: str, rows: Sequence[Sequence[str]]) -> Iterator[str]:
    if rows:
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield ""
        yield title
        for row in rows:
            yield "  " + "   ".join(map(str.ljust, row, widths, strict=True))


def _format_earnings(report: FeedbackReport) -> list[list[str]]:
    rows = [
        [
            _format_row_name(report, row),
            f"{row.funnel.shown:,}",
            _format_rate(row.funnel.add_rate),
            _format_rate(row.funnel.order_rate),
            format_amounts(row.funnel.revenue),
        ]
        for row in report.earnings
    ]
    return [["", "Shown", "Add rate", "Order rate", "Revenue"], *rows] if rows else []


def _format_rate(rate: Rate | VoteCounts) -> str:
    return f"{format_percent(rate.share)} ({format_interval(rate)})"


def _format_breakdown_row(report: FeedbackReport, row: BreakdownRow) -> list[str]:
    funnel = row.funnel
    counts = (f"{count:,}" for count in (funnel.shown, funnel.added, funnel.ordered))
    vote_counts = (_format_votes(row.suggested), _format_votes(row.eaten))
    return [
        _format_row_name(report, row),
        *vote_counts,
        *counts,
        format_amounts(funnel.revenue),
    ]


def _format_row_name(report: FeedbackReport, row: BreakdownRow) -> str:
    restaurant = (
        report.get_restaurant_name(row.restaurant_id) if len(report.restaurants) > 1 else ""
    )
    return ", ".join(filter(None, (row.name, restaurant))) + (" (sample)" if row.sample else "")


def _format_votes(counts: VoteCounts) -> str:
    if not counts.votes:
        return EMPTY_PLACEHOLDER
    return f"{_format_rate(counts)}, {counts.up:,} up, {counts.down:,} down"


def _format_missed_phrases(phrases: list[MissedPhrase]) -> list[list[str]]:
    return [
        [format_count(m.customers, "customer"), f"“{m.text}”" + (" (sample)" if m.sample else "")]
        for m in phrases
    ]
