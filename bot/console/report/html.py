"""The report with its charts, as the console's page or as one self-contained file."""

from pathlib import Path
from typing import Any

from bot.console.report import action_items
from bot.console.templating import STATIC_DIRECTORY, render_template
from restaurant.service.application import UnitOfWork
from restaurant.service.reports.models import FeedbackReport
from restaurant.service.reports.taste_map import build_taste_map

MAX_MAPS = 8

_THEME_PATH = Path(__file__).parents[2] / "static" / "theme.css"
_STYLESHEET_PATHS = (
    _THEME_PATH,
    STATIC_DIRECTORY / "controls.css",
    STATIC_DIRECTORY / "report.css",
)


def build_template_context(unit: UnitOfWork, report: FeedbackReport) -> dict[str, Any]:
    """Returns the template variables that the page and the file share."""
    maps = (
        build_taste_map(unit, unit.restaurants[id]) for id in list(report.restaurants)[:MAX_MAPS]
    )
    return {"report": report, "action_items": action_items, "maps": list(filter(None, maps))}


def render_html(unit: UnitOfWork, report: FeedbackReport) -> str:
    styles = "\n".join(path.read_text(encoding="utf-8") for path in _STYLESHEET_PATHS)
    return render_template(
        "report/file.html", styles=styles, **build_template_context(unit, report)
    )
