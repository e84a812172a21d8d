"""Listing restaurants, and moving a conversation from one to another."""

from collections.abc import Sequence

from msgspec.structs import replace

from actions.base import register_action
from actions.presenters.cart import format_drafts
from actions.turn import TurnContext
from restaurant.dialogue.cart import ShowCart
from restaurant.dialogue.groups import GroupState
from restaurant.dialogue.menu import ShowMenu
from restaurant.dialogue.restaurants import (
    AskRestaurant,
    ChooseRestaurant,
    ConfirmSwitch,
    DeferredCommands,
    ShowRestaurants,
)
from restaurant.dialogue.serialization import deserialize_command
from restaurant.dialogue.state import DialogueState
from restaurant.messages import Button, Card, SerializedCommand
from restaurant.ordering.opening_hours import is_open
from restaurant.ordering.shop import Restaurant
from restaurant.service.diet import format_halal_status

PAGE_SIZE = 8


@register_action("action_show_restaurants", resumes_checkout=False)
def show_restaurants(turn: TurnContext, command: ShowRestaurants) -> None:
    _list_restaurants(turn, "utter_restaurants", list(turn.restaurants.values()), command.page)


@register_action("action_ask_restaurant", resumes_checkout=False)
def ask_restaurant(turn: TurnContext, command: AskRestaurant) -> None:
    _defer_pending(turn, *filter(None, [command.deferred]))
    candidates = [turn.restaurants[each] for each in command.candidates or turn.restaurants]
    _list_restaurants(turn, "utter_which_restaurant", candidates)


@register_action("action_choose_restaurant")
def choose_restaurant(turn: TurnContext, command: ChooseRestaurant) -> None:
    cart, deferred = turn.customer.cart, turn.state.deferred
    target = turn.restaurants.get(command.restaurant or 0, turn.selected_restaurant)
    if target and target is not turn.selected_restaurant:
        if cart.lines and command.dropping_cart != cart.version:
            _ask_to_drop_cart(turn, command, target)
            return
        enter_restaurant(turn, target)
        is_only_request = not (command.deferred or turn.pending)
        if is_only_request and deferred and deferred.cart_version == cart.version:
            turn.enqueue_commands(*map(deserialize_command, deferred.commands))
    if command.deferred:
        turn.enqueue_commands(deserialize_command(command.deferred))
        return
    turn.add_response("utter_restaurant_chosen", restaurant=turn.restaurant.name)
    if not turn.pending:
        turn.enqueue_commands(ShowMenu())


def enter_restaurant(turn: TurnContext, restaurant: Restaurant) -> None:
    """Empties the cart, and resets the dialogue state, which refers to another menu."""
    if drafts := turn.pending_drafts:
        turn.add_response("utter_left_out", dishes=format_drafts(turn, drafts))
    turn.customer.cart = turn.customer.cart.switch_restaurant(restaurant.id)
    group = GroupState(turn.state.group.diners, turn.state.group.stated_at)
    turn.customer.conversation = DialogueState(
        group=group,
        seating=turn.state.seating,
        language=turn.state.language,
        is_language_confirmed=turn.state.is_language_confirmed,
    )


def _ask_to_drop_cart(turn: TurnContext, command: ChooseRestaurant, target: Restaurant) -> None:
    _defer_pending(turn)
    switch, keep = replace(command, dropping_cart=turn.customer.cart.version), ShowCart()
    turn.state.push_question(ConfirmSwitch(switch.serialize(), keep.serialize()))
    turn.add_response(
        "utter_cart_is_elsewhere",
        turn.create_button("utter_button_switch", switch, there=target.name),
        turn.create_button("utter_button_keep_cart", keep),
        here=turn.restaurant.name,
        there=target.name,
    )


def _defer_pending(turn: TurnContext, *first: SerializedCommand) -> None:
    commands = (*first, *(command.serialize() for command in turn.pending))
    turn.state.deferred = DeferredCommands(commands, turn.customer.cart.version)
    turn.pending.clear()
    turn.resumes_checkout = False


def _list_restaurants(
    turn: TurnContext, response: str, restaurants: Sequence[Restaurant], page: int = 0
) -> None:
    if not restaurants:
        turn.add_response("utter_no_restaurants")
        return
    start, end = page * PAGE_SIZE, (page + 1) * PAGE_SIZE
    more = turn.create_button("utter_button_more", ShowRestaurants(page + 1))
    cards = tuple(_create_card(turn, restaurant) for restaurant in restaurants[start:end])
    turn.add_response(response, *([more] if end < len(restaurants) else []), cards=cards)


def _create_card(turn: TurnContext, restaurant: Restaurant) -> Card:
    shop = restaurant.shop
    tags = [
        format_halal_status(
            turn.unit.responses, restaurant.menu.halal, shop.get_local_date(turn.now)
        )
    ]
    if shop.paused or not is_open(shop, turn.now):
        tags.append(turn.render_response("utter_tag_closed"))
    press = ChooseRestaurant(restaurant=restaurant.id).serialize()
    button = Button(
        restaurant.name, press, short_title=turn.render_response("utter_button_order_here")
    )
    return Card(restaurant.name, detail=shop.cuisine, tags=tuple(tags), buttons=(button,))
