"""The response templates under `responses` in domain.yml, and their translations."""

from datetime import datetime
from functools import cached_property
from pathlib import Path

import yaml

from restaurant.ordering.shop import Shop
from restaurant.text.formatting import format_datetime, get_cldr_locale
from restaurant.text.locale import (
    DEFAULT_LANGUAGE,
    activate_locale,
    cache_per_locale,
    find_locale,
    get_locale,
    match_language,
)

# Maps one placeholder to a template for each CLDR plural category of its value.
type PluralForms = dict[str, dict[str, str]]


class ResponseCatalog:
    """Loads without Rasa, so that staff notices need no model."""

    def __init__(self, domain_file: Path) -> None:
        self._domain_file = domain_file

    @cached_property
    def _templates(self) -> dict[str, str]:
        responses = yaml.load(self._domain_file.read_bytes(), yaml.CSafeLoader)["responses"]
        return {name: variants[0]["text"] for name, variants in responses.items()}

    def __call__(self, response: str, /, **values: object) -> str:
        """Renders `response`. `values` are never interpreted as templates."""
        template = _read_translations().get(response) or self._templates[response]
        if isinstance(template, dict):
            template = _select_plural_form(template, values)
        return template.format_map(values)

    def render_for_client(self, language_tag: str, response: str, /, **values: object) -> str:
        """For a reply without a conversation, in the language of the customer's device."""
        with activate_locale(find_locale(match_language(language_tag) or DEFAULT_LANGUAGE)):
            return self(response, **values)


@cache_per_locale()
def _read_translations() -> dict[str, str | PluralForms]:
    translations: dict[str, str | PluralForms] = get_locale().read_data("responses")
    return translations


def _select_plural_form(template: PluralForms, values: dict[str, object]) -> str:
    ((placeholder, forms),) = template.items()
    count = str(values[placeholder])
    category = get_cldr_locale().plural_form(int(count)) if count.isdecimal() else ""
    return forms.get(category, forms["other"])


def format_day_and_time(shop: Shop, timestamp: datetime, now: datetime) -> str:
    """In the shop's time zone: "today at 19:30", or "Sat 6 Mar at 01:00"."""
    today = shop.get_local_date(now)
    return format_datetime(shop.convert_to_local_time(timestamp), today=today)
