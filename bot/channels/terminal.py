"""The terminal channel: an interactive session, or JSON lines for scripts."""

from collections.abc import Callable, Iterable
from typing import Any

import click
import msgspec

from restaurant.messages import Button, IncomingMessage, Reply, TurnResult
from restaurant.ordering.cart import Choice
from restaurant.ordering.geography import Location
from restaurant.ordering.money import to_decimal

type MessageHandler = Callable[[IncomingMessage], TurnResult]


class _InputLine(msgspec.Struct):
    message: str = ""
    sender: str | int = "default"
    location: Location | None = None

    def __post_init__(self) -> None:
        if self.location and not self.location.is_valid:
            raise ValueError("`location` must be [latitude, longitude]")


def run_json_session(
    handle_message: MessageHandler, lines: Iterable[bytes], restaurant: str | None
) -> None:
    """Prints one JSON line for each non-blank input line, including a malformed one."""
    for text in filter(bytes.strip, lines):
        try:
            line = msgspec.json.decode(text, type=_InputLine)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            click.echo(msgspec.json.encode({"error": str(error)}))
            continue
        message = IncomingMessage(
            f"terminal:{line.sender}",
            line.message,
            location=line.location,
            restaurant=restaurant,
            trusted=True,
        )
        click.echo(msgspec.json.encode(_serialize_result(handle_message(message))))


def _serialize_result(result: TurnResult) -> dict[str, Any]:
    bill = result.bill
    cart = [
        {
            "item": line.dish_id,
            "quantity": line.quantity,
            "options": _serialize_choices(line.choices),
            "note": line.note,
        }
        for line in (bill.lines if bill else ())
    ]
    return {
        "intent": result.intent,
        "replies": [reply.to_rasa_message() for reply in result.replies],
        "cart": cart,
        "total": str(to_decimal(bill.total, bill.currency)) if bill else "0",
        "unclear": result.unclear,
        "suggested": result.suggested,
        "verdict": result.verdict,
        "warnings": result.warnings,
        "placed": result.placed,
        "language": result.language,
    }


def _serialize_choices(choices: frozenset[Choice]) -> list[dict[str, Any]]:
    return [
        {"id": choice.option_id, "amount": choice.amount}
        | ({"quantity": choice.quantity} if choice.quantity > 1 else {})
        | ({"half": choice.half} if choice.half else {})
        | ({"options": _serialize_choices(choice.choices)} if choice.choices else {})
        for choice in sorted(choices)
    ]


def run_interactive_session(handle_message: MessageHandler, restaurant: str | None) -> None:
    click.secho("Type a message, or #2 to press button 2. Ctrl-D leaves.", dim=True, err=True)
    text = ""
    while True:
        result = handle_message(
            IncomingMessage("terminal:default", text, restaurant=restaurant, trusted=True)
        )
        buttons: list[Button] = []
        for reply in result.replies:
            _print_reply(reply, buttons)
        try:
            text = click.prompt(click.style("\nYou", bold=True))
        except click.Abort:
            click.echo()
            return
        payloads = {f"#{number}": button.payload for number, button in enumerate(buttons, 1)}
        text = payloads.get(text, text)


def _print_reply(reply: Reply, buttons: list[Button]) -> None:
    click.secho(reply.to_rasa_message()["text"], fg="red" if reply.urgent else None)
    reply_buttons = [button for button in reply.flatten_cards().buttons if button.payload]
    labels = [
        f"[#{number} {button.title}]"
        for number, button in enumerate(reply_buttons, len(buttons) + 1)
    ]
    buttons.extend(reply_buttons)
    if labels:
        click.secho("  ".join(labels), fg="cyan")
