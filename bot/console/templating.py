"""The Jinja environment. Autoescaping is on for every template."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bot.console import chart_geometry, formatting
from restaurant.ordering.money import format_money, to_decimal

STATIC_DIRECTORY = Path(__file__).with_name("static")

_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.filters.update(
    money=format_money,
    decimal=to_decimal,
    number="{:,}".format,
    counted=formatting.format_count,
    day=formatting.format_date,
    percent=formatting.format_percent,
    amounts=formatting.format_amounts,
    interval=formatting.format_interval,
)
_ENVIRONMENT.globals.update(geometry=chart_geometry)


def render_template(template: str, /, **values: Any) -> str:
    return _ENVIRONMENT.get_template(template).render(values)
