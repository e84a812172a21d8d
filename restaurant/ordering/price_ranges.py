"""The price of a dish whose options are not all selected yet."""

from restaurant.ordering.cart import Line
from restaurant.ordering.menu import Menu, Option, OptionGroup
from restaurant.ordering.parts import resolve_line
from restaurant.ordering.pricing import get_option_price, price_line
from restaurant.text.locale import get_locale


def compute_minimum_price(line: Line, menu: Menu) -> int:
    """Returns the unit price with the cheapest option in place of each missing choice."""
    price = price_line(line, menu).unit_price
    for part in resolve_line(line, menu).iter_dishes():
        selected_ids = [each.option.id for each in part.list_options()]
        for selection in part.selections:
            group, choice_count = selection.group, selection.choice_count
            if (missing_count := group.min_count - choice_count) > 0:
                charged_count = max(0, min(missing_count, group.min_count - group.free))
                options = [o for o in group.options if menu.is_available(o)] or group.options
                price += part.portion_count * min(
                    charged_count * get_option_price(option, selected_ids)
                    + missing_count * _compute_required_surcharge(option, menu)
                    for option in options
                )
    return price


def find_unselected_price_groups(line: Line, menu: Menu) -> list[OptionGroup]:
    """Returns the size and required groups that have no selection and affect the price."""
    return [
        group
        for selection in resolve_line(line, menu).selections
        if ((group := selection.group).min_count or is_size_group(group))
        and len({option.price for option in group.options}) > 1
        and not (selection.selected or selection.removed)
    ]


def _compute_required_surcharge(option: Option, menu: Menu) -> int:
    """Returns the least that the choices of the dish that `option` refers to add."""
    dish = menu.get_option_dish(option)
    return compute_minimum_price(Line(dish.id), menu) - dish.price if dish else 0


def is_size_group(group: OptionGroup) -> bool:
    return any(word in group.name.lower() for word in get_locale().size_group_words)
