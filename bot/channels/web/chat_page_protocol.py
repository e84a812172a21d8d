"""The chat page's message schema, and the serializers of its responses."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from bot.channels.web.field_types import Coordinates, Identifier
from restaurant.messages import Button, Exchange, IncomingMessage, Reply, SerializedCommand
from restaurant.ordering.cart import MAX_LINES, MAX_QUANTITY
from restaurant.ordering.geography import Location
from restaurant.ordering.money import format_money
from restaurant.ordering.pricing import is_on_menu
from restaurant.service import transcript
from restaurant.service.application import UnitOfWork
from restaurant.service.web_state import WebState, load_web_state
from restaurant.text.locale import DEFAULT_LANGUAGE, activate_locale, find_locale, match_language

type Json = dict[str, Any]

# The only commands that a client may construct. Any other, notably a confirmation, needs the
# payload of a button that the bot showed to that customer.
Control = Literal["greet", "show_restaurants", "show_menu", "recommend", "order_status", "checkout"]
_PRIMARY_INTENTS = {
    "add_dish",
    "choose_restaurant",
    "checkout",
    "confirm_order",
    "confirm_amendment",
}


class QuantityChange(msgspec.Struct):
    line: Annotated[int, Meta(ge=0, lt=MAX_LINES)]
    quantity: Annotated[int, Meta(ge=0, le=MAX_QUANTITY)]
    version: Annotated[int, Meta(ge=0, lt=2**31)]


class PageMessage(msgspec.Struct):
    id: Identifier
    text: str = ""
    control: Control | None = None
    change: QuantityChange | None = None
    location: Coordinates | None = None
    restaurant: Identifier | None = None
    language: str = ""  # The browser's.
    chosen_language: str = ""
    table: Identifier | None = None

    def to_incoming_message(self, customer_id: str) -> IncomingMessage:
        press = self.control and SerializedCommand(self.control)
        if self.change:
            press = SerializedCommand("set_quantity", msgspec.structs.asdict(self.change))
        elif language := match_language(self.chosen_language):
            press = SerializedCommand("choose_language", {"language": language})
        return IncomingMessage(
            customer_id,
            self.text,
            id=self.id,
            press=press,
            location=self.location and Location(*self.location),
            restaurant=self.restaurant,
            language=self.language,
            table=self.table,
        )


def serialize_conversation(unit: UnitOfWork, customer_id: str) -> Json:
    history = [
        serialize_exchange(exchange) for exchange in transcript.list_exchanges(unit, customer_id)
    ]
    return {"exchanges": history, "visit": serialize_session(unit, customer_id)}


def serialize_exchange(exchange: Exchange) -> Json:
    replies = [serialize_reply(reply) for reply in exchange.replies]
    return {
        "id": exchange.id,
        "at": exchange.at.isoformat(),
        "said": exchange.said,
        "replies": replies,
    }


def serialize_reply(reply: Reply) -> Json:
    cards = [
        msgspec.structs.asdict(card) | {"buttons": _serialize_buttons(card.buttons)}
        for card in reply.cards
    ]
    return msgspec.structs.asdict(reply) | {
        "cards": cards,
        "buttons": _serialize_buttons(reply.buttons),
    }


def serialize_session(unit: UnitOfWork, customer_id: str) -> Json:
    state = load_web_state(unit, customer_id)
    restaurant = state.restaurant
    with activate_locale(find_locale(state.language or DEFAULT_LANGUAGE)):
        cart = _serialize_cart(state)
    return {
        "language": state.language,
        "restaurant": restaurant and {"name": restaurant.name, "cuisine": restaurant.shop.cuisine},
        "has_choice": len(unit.restaurants) > 1,
        "cart": cart,
        "votes": state.votes,
        "has_past": len(transcript.list_exchanges(unit, customer_id, 2)) > 1,
    }


def _serialize_buttons(buttons: tuple[Button, ...]) -> list[Json]:
    """Serializes `buttons`, omitting phone requests, which a browser cannot fulfil."""
    return [_serialize_button(button) for button in buttons if button.shares != "phone"]


def _serialize_button(button: Button) -> Json:
    """Serializes `button` without its command, except for the arguments of a vote."""
    press = button.press
    serialized = {
        name: value
        for name, value in msgspec.structs.asdict(button).items()
        if value and name != "press"
    }
    if press and press.intent == "vote" and press.arguments.keys() == {"impression", "vote"}:
        serialized["thumb"] = press.arguments
    if press and press.intent in _PRIMARY_INTENTS:
        serialized["primary"] = True
    return serialized


def _serialize_cart(state: WebState) -> Json | None:
    cart, restaurant, bill = state.cart, state.restaurant, state.bill
    if not (restaurant and bill and bill.lines):
        return None
    indexes = [index for index, line in enumerate(cart.lines) if is_on_menu(line, restaurant.menu)]
    lines = [
        {
            "index": index,
            "name": line.name,
            "options": line.options,
            "note": line.note,
            "quantity": line.quantity,
            "price": format_money(line.total, bill.currency),
            "photo": restaurant.menu.dish_by_id[line.dish_id].photo,
        }
        for index, line in zip(indexes, bill.lines, strict=True)
    ]
    fees = [zone.fee for zone in restaurant.shop.delivery] or [0]
    fee_range = "–".join(format_money(fee, bill.currency) for fee in sorted({min(fees), max(fees)}))
    return {
        "version": cart.version,
        "lines": lines,
        "max_quantity": MAX_QUANTITY,
        "discount": bill.discount
        and {
            "name": bill.discount.name,
            "amount": format_money(bill.discount.amount, bill.currency),
        },
        "total": format_money(bill.total, bill.currency),
        "tax": format_money(bill.tax, bill.currency) if bill.tax else None,
        "delivery_fee": fee_range if any(fees) else None,
    }
