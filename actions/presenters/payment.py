"""Wording and buttons for choosing how to pay."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from actions.turn import TurnContext
from restaurant.dialogue.checkout import GiveDetails
from restaurant.messages import Button
from restaurant.ordering.payments import Tip
from restaurant.ordering.shop import Payment
from restaurant.service.checkout import Quote
from restaurant.service.payments.accounts import list_payment_methods
from restaurant.text.formatting import format_alternatives


def format_payments(turn: TurnContext, payments: Iterable[Payment]) -> str:
    return format_alternatives([turn.render_response(f"utter_payment_{p.value}") for p in payments])


def describe_payment_methods(turn: TurnContext) -> str:
    methods, sentences = list_payment_methods(turn.unit, turn.restaurant), []
    if on_handover := [method for method in methods if method is not Payment.ONLINE]:
        payments = format_payments(turn, on_handover)
        sentences.append(turn.render_response("utter_payments", payments=payments))
    if Payment.ONLINE in methods:
        sentences.append(turn.render_response("utter_payments_online"))
    return " ".join(sentences)


def format_payment_rows(turn: TurnContext, quote: Quote) -> Iterator[str]:
    method, tip = quote.handover.payment, quote.handover.tip
    if method is Payment.ONLINE:
        yield turn.render_response("utter_summary_online")
    else:
        payments = format_payments(turn, [method] if method else turn.restaurant.shop.payments)
        yield turn.render_response("utter_summary_payment", payments=payments)
    if tip:
        total = turn.format_money(quote.bill.total + tip)
        yield turn.render_response("utter_summary_tip", tip=turn.format_money(tip), total=total)


def create_payment_buttons(turn: TurnContext, quote: Quote) -> Iterator[Button]:
    """Yields the alternatives to the payment method and the tip in `quote`."""
    methods = list_payment_methods(turn.unit, turn.restaurant)
    if quote.handover.payment is not Payment.ONLINE:
        if Payment.ONLINE in methods and quote.bill.total:
            yield turn.create_button("utter_button_pay_online", GiveDetails(payment=Payment.ONLINE))
        return
    if quote.handover.tip:
        yield turn.create_button("utter_button_no_tip", GiveDetails(tip=Tip(Decimal(0))))
    else:
        for percent in turn.restaurant.shop.tip_percents:
            command = GiveDetails(tip=Tip(Decimal(percent)))
            yield turn.create_button("utter_button_tip", command, percent=percent)
    for method in methods:
        if method is not Payment.ONLINE:
            command, name = GiveDetails(payment=method), format_payments(turn, [method])
            yield turn.create_button("utter_summary_payment", command, payments=name)
