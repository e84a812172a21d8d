"""Marking dishes and options sold out and pausing orders, from a staff chat."""

from datetime import datetime

from msgspec import structs

from restaurant.errors import UserFacingError
from restaurant.messages import Button, Reply, SerializedCommand
from restaurant.ordering.menu import Dish
from restaurant.search.dish_text import find_listed_dishes
from restaurant.service import availability, menus, stock
from restaurant.service.staff import linked_chats
from restaurant.service.staff.order_handlers import MAX_LISTED, StaffChatContext

MAX_UNGROUPED_DISHES = 16  # More dishes than this are offered by category.


def mark_sold_out(context: StaffChatContext, name: str) -> None:
    _set_availability_by_name(context, name, available=False)


def mark_available(context: StaffChatContext, name: str) -> None:
    _set_availability_by_name(context, name, available=True)


def pause_orders(
    context: StaffChatContext, _argument: str = "", until_opening: bool = False
) -> None:
    unit, restaurant = context.unit, context.restaurant
    until = availability.get_end_time(unit, restaurant, until_opening)
    availability.set_paused(unit, restaurant.id, True, until)
    buttons = [Button(unit.responses("utter_desk_resume_button"), SerializedCommand("resume"))]
    if not until:
        buttons.append(_create_until_opening_button(context, "pause", {}))
    text = unit.responses("utter_desk_paused", by=context.staff_name)
    _notify_staff(context, Reply(_append_end_time(context, text, until), tuple(buttons)))


def resume_orders(context: StaffChatContext, _argument: str = "") -> None:
    availability.set_paused(context.unit, context.restaurant.id, False)
    _notify_staff(
        context, Reply(context.unit.responses("utter_desk_resumed", by=context.staff_name))
    )


def set_availability(
    context: StaffChatContext, dish: str, available: bool, until_opening: bool = False
) -> None:
    unit, restaurant = context.unit, context.restaurant
    if dish not in restaurant.menu.dish_by_id:
        raise UserFacingError(unit.responses("utter_desk_dish_gone"))
    drops_count = available and dish in stock.find_out_of_stock(unit, restaurant)
    until = availability.get_end_time(unit, restaurant, until_opening)
    name = menus.set_available(unit, restaurant.id, dish, available, until).name
    notice = _build_notice(
        context, name, available, until, SerializedCommand("mark", {"dish": dish})
    )
    if drops_count:
        notice = structs.replace(
            notice, text=f"{notice.text} {unit.responses('utter_desk_count_dropped')}"
        )
    _notify_staff(context, notice)


def set_option_availability(
    context: StaffChatContext, option: str, available: bool, until_opening: bool = False
) -> None:
    unit, restaurant = context.unit, context.restaurant
    until = availability.get_end_time(unit, restaurant, until_opening)
    name = availability.set_option_available(unit, restaurant.id, option, available, until)
    command = SerializedCommand("mark_option", {"option": option})
    _notify_staff(context, _build_notice(context, name, available, until, command))


def offer_category(context: StaffChatContext, category: str, available: bool) -> None:
    dishes = [
        dish for dish in _list_changeable_dishes(context, available) if dish.category == category
    ]
    _offer_dishes(context, dishes, available)


def _set_availability_by_name(context: StaffChatContext, name: str, *, available: bool) -> None:
    """Updates each dish that `name` identifies, and otherwise offers a choice."""
    matches = list(find_listed_dishes(name, context.restaurant.menu))
    options = [o for o in availability.find_options(context.restaurant.menu, name) if not o.item]
    if options and not matches:
        set_option_availability(context, name, available)
        return
    if options:  # "Pepperoni" can be the topping or the pizza.
        title = context.unit.responses("utter_desk_option_button", option=options[0].name)
        command = SerializedCommand("mark_option", {"option": name, "available": available})
        dishes = [dish for candidates in matches for dish in candidates]
        _offer_dishes(context, dishes, available, Button(title, command))
        return
    for candidates in matches:
        if len(candidates) == 1:
            set_availability(context, candidates[0].id, available)
        else:
            _offer_dishes(context, list(candidates), available)
    if matches:
        return
    dishes = _list_changeable_dishes(context, available)
    categories = list(dict.fromkeys(dish.category for dish in dishes))
    if len(dishes) <= MAX_UNGROUPED_DISHES or len(categories) == 1:
        _offer_dishes(context, dishes, available)
        return
    buttons = (
        Button(
            category or context.unit.responses("utter_desk_other_dishes"),
            SerializedCommand("category", {"category": category, "available": available}),
        )
        for category in categories[:MAX_LISTED]
    )
    context.send_response(
        "utter_desk_which_category", *buttons, command=_get_command_name(available)
    )


def _list_changeable_dishes(context: StaffChatContext, available: bool) -> list[Dish]:
    out_of_stock_ids = stock.find_out_of_stock(context.unit, context.restaurant)
    dishes = context.restaurant.menu.dishes
    return [
        dish for dish in dishes if (dish.available and dish.id not in out_of_stock_ids) != available
    ]


def _offer_dishes(
    context: StaffChatContext, dishes: list[Dish], available: bool, *extra_buttons: Button
) -> None:
    buttons = (
        Button(dish.name, SerializedCommand("mark", {"dish": dish.id, "available": available}))
        for dish in dishes[:MAX_LISTED]
    )
    response = "utter_desk_which_dish" if dishes else "utter_desk_none_to_change"
    context.send_response(response, *buttons, *extra_buttons, command=_get_command_name(available))


def _get_command_name(available: bool) -> str:
    return "back" if available else "soldout"


def _build_notice(
    context: StaffChatContext,
    name: str,
    available: bool,
    until: datetime | None,
    command: SerializedCommand,
) -> Reply:
    """`command` identifies the dish or option, for the buttons that change it again."""
    render = context.unit.responses
    undo = SerializedCommand(command.intent, {**command.arguments, "available": not available})
    buttons = [Button(render("utter_desk_undo_button"), undo)]
    if not (available or until):
        arguments = {**command.arguments, "available": False}
        buttons.append(_create_until_opening_button(context, command.intent, arguments))
    response = "utter_desk_back_on_sale" if available else "utter_desk_sold_out"
    text = render(response, by=context.staff_name, dish=name)
    return Reply(_append_end_time(context, text, until), tuple(buttons))


def _append_end_time(context: StaffChatContext, text: str, until: datetime | None) -> str:
    ending = availability.format_end_time(context.unit, context.restaurant, until)
    return f"{text} {context.unit.responses('utter_desk_lasts', until=ending)}" if until else text


def _create_until_opening_button(
    context: StaffChatContext, intent: str, arguments: dict[str, object]
) -> Button:
    command = SerializedCommand(intent, {**arguments, "until_opening": True})
    return Button(context.unit.responses("utter_desk_until_opening_button"), command)


def _notify_staff(context: StaffChatContext, notice: Reply) -> None:
    linked_chats.notify_staff(context.unit, context.restaurant.id, notice, about=None)
