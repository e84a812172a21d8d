"""The wording of answers about options: "is oat milk extra?", "what syrups are there?"."""

from collections.abc import Sequence

from actions.presenters.cart import format_option_title
from actions.turn import TurnContext
from restaurant.dialogue.menu import AskDish, DishAspect
from restaurant.ordering.menu import Option, OptionGroup
from restaurant.text.formatting import format_alternatives, format_list

MAX_ROWS = 6
MAX_DISH_NAMES = 3


def describe_options(turn: TurnContext, question: AskDish) -> list[str]:
    """Returns the answer to a `question` that has no lines."""
    if not question.offers:
        missing = (
            turn.render_response("utter_not_on_menu", text=n) for n in question.missing_options
        )
        return [*missing, *_describe_groups(turn, question.groups)]
    menu, offers, sentences = turn.menu, question.offers[:MAX_ROWS], []
    options = [menu.get_options(menu.dish_by_id[each.dishes[0]])[each.option] for each in offers]
    for option, offer in zip(options, offers, strict=True):
        response = "utter_option_offered"
        if question.aspect is DishAspect.PRICE:
            has_one_price = sum(other.local_name == option.local_name for other in options) == 1
            response = "utter_option_price" if has_one_price else "utter_option_price_with"
        price, dishes = format_surcharge(turn, option), _format_dish_names(turn, offer.dishes)
        sentence = turn.render_response(
            response, option=option.local_name, price=price, dishes=dishes
        )
        sentences.append(sentence[0].upper() + sentence[1:])
    return sentences


def describe_group(turn: TurnContext, group: OptionGroup) -> str:
    name, options = group.local_name.capitalize(), format_group_options(turn, group)
    if (count := group.min_count) > 1:
        name = turn.render_response("utter_group_with_count", group=name, count=count)
    elif (count := group.max_count or 0) > 1:
        name = turn.render_response("utter_group_with_limit", group=name, count=count)
    if group.free:
        name = turn.render_response("utter_group_with_free", group=name, count=group.free)
    return turn.render_response("utter_option_group", group=name, options=options)


def format_group_options(turn: TurnContext, group: OptionGroup) -> str:
    """Omits sold-out options, unless all of them are."""
    titles = []
    for option in list(filter(turn.menu.is_available, group.options)) or group.options:
        title = format_option_title(turn, option)
        is_marked = option.default and len(group.options) > 1
        titles.append(
            turn.render_response("utter_default_option", option=title) if is_marked else title
        )
    return format_alternatives(titles)


def format_surcharge(turn: TurnContext, option: Option) -> str:
    sign = "more" if option.price > 0 else "less" if option.price else "nothing"
    return turn.render_response(f"utter_costs_{sign}", price=turn.format_money(abs(option.price)))


def _describe_groups(turn: TurnContext, group_ids: frozenset[str]) -> list[str]:
    """If the groups differ, each row names the dishes that it applies to."""
    dish_ids_by_row: dict[str, list[str]] = {}
    for dish in turn.menu.dishes:
        for group in turn.menu.get_option_groups(dish):
            if group.id in group_ids:
                dish_ids_by_row.setdefault(describe_group(turn, group), []).append(dish.id)
    if len(dish_ids_by_row) == 1:
        return list(dish_ids_by_row)
    return [
        turn.render_response("utter_choices_for", choices=row, dishes=_format_dish_names(turn, ids))
        for row, ids in list(dish_ids_by_row.items())[:MAX_ROWS]
    ]


def _format_dish_names(turn: TurnContext, dish_ids: Sequence[str]) -> str:
    names = [turn.menu.dish_by_id[dish_id].local_name for dish_id in dish_ids]
    if (other_count := len(names) - MAX_DISH_NAMES) > 1:
        names[MAX_DISH_NAMES:] = [turn.render_response("utter_other_dishes", count=other_count)]
    return format_list(names)
