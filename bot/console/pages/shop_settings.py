"""A shop's rules and its Halal evidence."""

from datetime import date, timedelta
from zoneinfo import available_timezones

from starlette.responses import Response

from bot.console.concurrent_edits import compute_versions, merge_edits
from bot.console.formatting import CERTIFICATE_WARNING_DAYS, format_certificate_warning
from bot.console.request_context import RequestContext
from bot.console.routing import PageRouter
from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.ordering.opening_hours import list_shifts
from restaurant.ordering.shop import Restaurant, Shop
from restaurant.service import restaurants, shop_settings
from restaurant.service.diet import format_halal_status
from restaurant.service.menu_conflicts import find_halal_conflicts
from restaurant.service.reports import periods
from restaurant.text.formatting import format_language
from restaurant.text.locale import list_languages

_CHECKBOXES = ("pickup", "delivery")  # A browser sends nothing for one that is not ticked.

pages = PageRouter()


@pages.get("/r/{restaurant}/settings")
def show_rules_form(context: RequestContext, restaurant: Restaurant) -> Response:
    rules = _get_rule_fields(restaurant)
    return context.render_page(
        "settings.html",
        rules=rules,
        versions=compute_versions(rules),
        weekly_hours=_get_weekly_hours(restaurant.shop, context.get_local_date(restaurant)),
        languages=[(code, format_language(code)) for code in list_languages()],
        timezones=sorted(available_timezones()),
    )


@pages.post("/r/{restaurant}/settings")
def save_rules(context: RequestContext, restaurant: Restaurant) -> Response:
    checkboxes = {name: "yes" if name in context.form else "no" for name in _CHECKBOXES}
    with context.application.begin_transaction() as unit:
        current = _get_rule_fields(restaurants.lock_restaurant(unit, restaurant.id))
        rules = merge_edits(
            context.form, current, _get_submitted_fields(context, current) | checkboxes
        )
        restaurants.rename_restaurant(unit, restaurant.id, rules.pop("name"))
        shop_settings.update_settings(unit, restaurant.id, rules)
    return context.redirect_to(f"/r/{restaurant.id}/settings", "The settings are saved.")


@pages.get("/r/{restaurant}/halal")
def show_evidence_form(context: RequestContext, restaurant: Restaurant) -> Response:
    menu, today = restaurant.menu, context.get_local_date(restaurant)
    has_expired = menu.halal.has_expired(today)  # Then it is among the conflicts.
    evidence = _get_evidence_fields(restaurant)
    return context.render_page(
        "halal.html",
        evidence=evidence,
        versions=compute_versions(evidence),
        status_choices=[
            (
                each.value,
                format_halal_status(context.application.responses, HalalEvidence(each), today),
            )
            for each in HalalStatus
        ],
        conflicts=find_halal_conflicts(menu, today),
        certificate_warning="" if has_expired else format_certificate_warning(menu.halal, today),
        notice_days=CERTIFICATE_WARNING_DAYS,
    )


@pages.post("/r/{restaurant}/halal")
def save_evidence(context: RequestContext, restaurant: Restaurant) -> Response:
    with context.application.begin_transaction() as unit:
        current = _get_evidence_fields(restaurants.lock_restaurant(unit, restaurant.id))
        evidence = merge_edits(context.form, current, _get_submitted_fields(context, current))
        shop_settings.update_evidence(unit, restaurant.id, evidence)
    return context.redirect_to(f"/r/{restaurant.id}/halal", "The evidence is saved.")


def _get_rule_fields(restaurant: Restaurant) -> dict[str, str]:
    """The delivery zones have a page of their own."""
    rules = shop_settings.format_settings(restaurant) | {"name": restaurant.name}
    return {name: text for name, text in rules.items() if not name.startswith("delivery_")}


def _get_evidence_fields(restaurant: Restaurant) -> dict[str, str]:
    return shop_settings.format_evidence(restaurant) | {
        "standing": restaurant.menu.halal.standing.value
    }


def _get_submitted_fields(context: RequestContext, current: dict[str, str]) -> dict[str, str]:
    return {name: context.form.get_text(name) for name in current if name in context.form}


def _get_weekly_hours(shop: Shop, today: date) -> dict[date, list[str]]:
    """Returns the parsed shifts of the seven days from `today`, by start date."""
    weekly_hours: dict[date, list[str]] = {}
    for day in periods.list_days(today, today + timedelta(days=6)):
        start, end = (periods.get_day_start(day + timedelta(days=n), shop.timezone) for n in (0, 1))
        weekly_hours[day] = []
        # A margin of one day, so that a shift over midnight is not split.
        for shift in list_shifts(shop, start - timedelta(days=1), end + timedelta(days=1)):
            if shift.opens <= start and end <= shift.closes:
                weekly_hours[day].append("All day")
            elif start <= shift.opens < end:
                opens, closes = map(shop.convert_to_local_time, (shift.opens, shift.closes))
                weekly_hours[day].append(f"{opens:%H:%M}–{closes:%H:%M}")
    return weekly_hours
