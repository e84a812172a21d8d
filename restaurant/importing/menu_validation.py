"""Validates a menu's option rules, promotions and references between dishes."""

import re
from collections import Counter
from dataclasses import replace

from opening_hours import validate

from restaurant.errors import UserFacingError, prefix_errors
from restaurant.importing.normalization import collapse_lines, quote_text
from restaurant.importing.opening_hours import MAX_LENGTH, parse_opening_hours
from restaurant.ordering.cart import MAX_QUANTITY
from restaurant.ordering.menu import Dish, Menu, OptionGroup, Promotion
from restaurant.text.formatting import format_list

MAX_DEAL_DEPTH = 3  # Levels of dishes: a platter, a deal in it, and a pizza in that.
MAX_DEFAULT_PARTS = 1000  # In one dish, at every depth.
MAX_PROMOTIONS = 200
MAX_PROMOTION_NAME_LENGTH = 80
_CODE_PATTERN = re.compile(r"[^\W_][\w-]{1,28}[^\W_]")
_CANONICAL_HOURS = re.compile(r"24/7|[^;]*\d\d:\d\d-\d\d:\d\d")


def normalize_hours(text: str) -> str:
    """Returns `text` in OpenStreetMap's syntax. Empty means at any time."""
    text = text.strip()
    is_canonical = len(text) <= MAX_LENGTH and _CANONICAL_HOURS.fullmatch(text) and validate(text)
    return text if not text or is_canonical else parse_opening_hours(text)


def validate_group_rules(group: OptionGroup) -> None:
    if not all(0 <= count <= MAX_QUANTITY for count in (group.min, group.max or 0, group.free)):
        raise UserFacingError(f"min, max and free are whole numbers from 0 to {MAX_QUANTITY}.")
    if group.max_count is None:
        return
    if group.max_count < max(group.min_count, 1):
        raise UserFacingError(
            f"max ({group.max_count}) must be at least 1, and at least min ({group.min_count})."
        )
    if (default_count := sum(option.default for option in group.options)) > group.max_count:
        raise UserFacingError(
            f"{default_count} options are defaults, but max is {group.max_count}."
        )


def validate_promotion(promotion: Promotion) -> Promotion:
    """Returns `promotion` with its text cleaned. Raises `UserFacingError` if it is invalid."""
    name, code = collapse_lines(promotion.name), promotion.code.strip()
    if not 0 < len(name) <= MAX_PROMOTION_NAME_LENGTH:
        raise UserFacingError(f"A name of 1 to {MAX_PROMOTION_NAME_LENGTH} characters is needed.")
    if bool(promotion.percent) == bool(promotion.amount):
        raise UserFacingError("Exactly one of percent and amount is needed, above zero.")
    if not (promotion.percent.is_finite() and 0 <= promotion.percent <= 100):
        raise UserFacingError("percent is a number from 0 to 100.")
    if min(promotion.amount, promotion.minimum) < 0:
        raise UserFacingError("amount and minimum cannot be negative.")
    if code and not _CODE_PATTERN.fullmatch(code):
        raise UserFacingError("A code is 3 to 30 letters, digits and hyphens, without spaces.")
    with prefix_errors("hours"):
        return replace(promotion, name=name, code=code, hours=normalize_hours(promotion.hours))


def validate_menu(menu: Menu) -> Menu:
    """Returns `menu`. Raises `UserFacingError` for a dangling, cyclic or too deep `item`."""
    if len(menu.promotions) > MAX_PROMOTIONS:
        raise UserFacingError(f"A menu can have at most {MAX_PROMOTIONS} promotions.")
    for field in ("name", "code"):
        counts = Counter(getattr(promotion, field).casefold() for promotion in menu.promotions)
        if repeated := [value for value, count in counts.items() if value and count > 1]:
            raise UserFacingError(f"Two promotions have the {field} {quote_text(repeated[0])}.")
    links = [(g, option) for g in menu.option_groups for option in g.options if option.item]
    for group, option in links:
        if option.item not in menu.dish_by_id:
            raise UserFacingError(
                f"The option {quote_text(option.name)} of {quote_text(group.name)} is the dish "
                f"{quote_text(option.item)}, which would not be on the menu. Keep the dish, or "
                "remove the option first."
            )
    sizes: dict[tuple[str, int], int] = {}
    for dish in menu.dishes if links else ():
        if _count_default_parts(menu, (dish,), sizes) > MAX_DEFAULT_PARTS:
            raise UserFacingError(f"{quote_text(dish.name)} has over {MAX_DEFAULT_PARTS} defaults.")
    return menu


def validate_dish_removal(menu: Menu, dish: Dish) -> None:
    """Raises `UserFacingError` if an option or a promotion would be left without its target."""
    kept_categories = {other.category.casefold() for other in menu.dishes if other is not dish}
    emptied_categories = {dish.category.casefold()} - kept_categories
    dependents = [
        f"the option group {quote_text(group.name)}"
        for group in menu.option_groups
        if any(option.item == dish.id for option in group.options)
    ] + [
        f"the promotion {quote_text(promotion.name)}"
        for promotion in menu.promotions
        if dish.id in promotion.items
        or emptied_categories.intersection(map(str.casefold, promotion.categories))
    ]
    if dependents:
        raise UserFacingError(
            f"{dish.name} is used by {format_list(dependents)}. "
            "Remove it there first, or mark it sold out instead."
        )


def list_dangling_references(menu: Menu) -> list[str]:
    """Returns a message for each key of `prices`, and promotion target, that matches nothing."""
    options = [option for group in menu.option_groups for option in group.options]
    option_ids, categories = {o.id for o in options}, set(map(str.casefold, menu.categories))
    references = [
        *((o.name, "option", id) for o in options for id in o.prices if id not in option_ids),
        *(
            (p.name, "dish", id)
            for p in menu.promotions
            for id in p.items
            if id not in menu.dish_by_id
        ),
        *(
            (promotion.name, "category", category)
            for promotion in menu.promotions
            for category in promotion.categories
            if category.casefold() not in categories
        ),
    ]
    return [
        f"{quote_text(name)} refers to the {kind} {quote_text(target)}, which is not on the menu."
        for name, kind, target in references
    ]


def _count_default_parts(
    menu: Menu, chain: tuple[Dish, ...], sizes: dict[tuple[str, int], int]
) -> int:
    """Visits the dishes inside `chain[-1]`. `sizes` memoizes by group id and depth."""
    dish, depth = chain[-1], len(chain)
    if dish in chain[:-1] or depth > MAX_DEAL_DEPTH:
        names = " > ".join(quote_text(each.name) for each in chain)
        raise UserFacingError(
            f"A dish cannot contain itself, or be nested over {MAX_DEAL_DEPTH} deep: {names}."
        )
    for group in menu.get_option_groups(dish):
        if (group.id, depth) not in sizes:
            size = 0
            for option in group.options:
                item = menu.get_option_dish(option)
                inner_size = _count_default_parts(menu, (*chain, item), sizes) if item else 0
                size += 1 + inner_size if option.default else 0
            sizes[group.id, depth] = size
    return sum(sizes[group_id, depth] for group_id in dish.option_groups)
