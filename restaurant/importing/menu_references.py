"""Reads a spreadsheet's promotions, and resolves the names by which its cells refer to dishes."""

from dataclasses import replace
from decimal import Decimal

from restaurant.errors import UserFacingError, prefix_errors
from restaurant.importing.column_detection import is_blank
from restaurant.importing.flags import read_optional_flag
from restaurant.importing.halal_evidence import parse_date
from restaurant.importing.keywords import look_up_keyword
from restaurant.importing.menu_validation import validate_promotion
from restaurant.importing.normalization import normalize_text, quote_text, slugify_text, split_list
from restaurant.importing.price_cells import PriceCellParser
from restaurant.importing.price_parser import parse_number
from restaurant.importing.row_classifier import MenuRow
from restaurant.ordering.menu import Menu, Option, Promotion

_PROMOTION_ROLES = {
    *("name", "category", "description", "discount", "promotion_code", "minimum", "hours"),
    *("on_dishes", "on_categories", "expires", "once_per_customer"),
}


def parse_promotion(entry: MenuRow, price_parser: PriceCellParser) -> Promotion:
    """The Discount cell is a percentage if it has a percent sign, and otherwise an amount."""
    number, percent_sign, _ = entry.get_cell("discount").removesuffix(" off").partition("%")
    minimum, expires = entry.get_cell("minimum"), entry.get_cell("expires")
    with prefix_errors("Promotion"):
        _validate_columns(entry)
        promotion = Promotion(
            name=entry.name,
            percent=parse_number(number) if percent_sign else Decimal(0),
            amount=0 if percent_sign else price_parser.parse_amount(number),
            code=entry.get_cell("promotion_code"),
            minimum=price_parser.parse_amount(minimum) if minimum else 0,
            items=tuple(split_list(entry.get_cell("on_dishes"))),
            categories=tuple(split_list(entry.get_cell("on_categories"))),
            hours=entry.get_cell("hours"),
            expires=parse_date(expires) if expires else None,
            once_per_customer=bool(read_optional_flag(entry.get_cell("once_per_customer"))),
        )
        return validate_promotion(promotion)


def _validate_columns(entry: MenuRow) -> None:
    """A condition in a column that is not read would give the discount to every order."""
    layout = entry.layout
    read = {
        n for role, indices in layout.roles.items() if role in _PROMOTION_ROLES for n in indices
    }
    read.update(layout.translations.values())
    for index, heading in enumerate(layout.header.cells):
        if index not in read and not is_blank(entry.row.get_cell(index)):
            raise UserFacingError(
                f"the column {quote_text(heading)} is not read. Clear the cell, or use a heading "
                "from `sufra menu template`, such as Promo code or Minimum spend."
            )


def resolve_references(menu: Menu, problems: list[str]) -> Menu:
    """Replaces names with ids. An option whose dish is missing or ambiguous goes off sale."""
    dish_ids: dict[str, str] = {}
    for dish in menu.dishes:
        name = normalize_text(dish.name)
        dish_ids[name] = "" if name in dish_ids else dish.id
    option_ids = {option.id for group in menu.option_groups for option in group.options}

    def find_dish_id(text: str) -> str:
        return text if text in menu.dish_by_id else dish_ids.get(normalize_text(text), "")

    def find_option_id(text: str) -> str:
        candidates = text, slugify_text(text), slugify_text(look_up_keyword("sizes", text) or text)
        return next((each for each in candidates if each in option_ids), text)

    def resolve_option(option: Option) -> Option:
        item = option.item and find_dish_id(option.item)
        if option.item and not item:
            problems.append(
                f"The option {quote_text(option.name)} is off sale, because not exactly one dish "
                f"is called {quote_text(option.item)}."
            )
            option = replace(option, available=False)
        prices = {find_option_id(key): price for key, price in option.prices.items()}
        return replace(option, item=item, prices=prices)

    groups = (replace(g, options=tuple(map(resolve_option, g.options))) for g in menu.option_groups)
    promotions = (
        replace(promotion, items=tuple(find_dish_id(item) or item for item in promotion.items))
        for promotion in menu.promotions
    )
    return replace(menu, option_groups=tuple(groups), promotions=tuple(promotions))
