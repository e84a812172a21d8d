"""Writing the report in each of its formats."""

from bot.console.report.serializers import render_csv, render_json
from bot.console.report.text import render_text
from restaurant.service.application import UnitOfWork
from restaurant.service.reports.models import FeedbackReport

FORMATS = ("text", "json", "csv", "html")


def render_report(unit: UnitOfWork, report: FeedbackReport, format: str) -> str:
    if format == "html":
        from bot.console.report.html import render_html  # Imports Jinja and numpy.

        return render_html(unit, report)
    return {"text": render_text, "json": render_json, "csv": render_csv}[format](report)
