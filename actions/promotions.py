"""Lists the current offers, and applies or removes promotion codes."""

from dataclasses import replace

from actions.base import register_action
from actions.presenters.cart import create_next_buttons
from actions.presenters.promotions import describe_code, describe_promotion, format_cart_total
from actions.turn import TurnContext
from restaurant.dialogue.checkout import SummaryQuestion
from restaurant.dialogue.promotions import ApplyCodes, RemoveCodes, ReportCodes, ShowOffers
from restaurant.messages import Reply
from restaurant.service import promotions
from restaurant.text.formatting import format_list

MAX_LISTED_DEALS = 6


@register_action("action_show_offers")
def show_offers(turn: TurnContext, command: ShowOffers) -> None:
    """Omits every promotion that has a code, since even its name may reveal the code."""
    valid = promotions.list_valid_promotions(turn.unit, turn.customer, turn.restaurant)
    rows = [describe_promotion(turn, promotion) for promotion in valid if not promotion.code]
    unavailable = turn.find_unavailable_dishes()
    deals = [d.local_name for d in turn.menu.deals if d.id not in unavailable]
    if deals and command.lists_deals:
        names = format_list(deals[:MAX_LISTED_DEALS])
        rows.append(turn.render_response("utter_offers_deals", deals=names))
    if not (rows or deals):
        rows.append(turn.render_response("utter_offers_none"))
    if any(promotion.code for promotion in turn.menu.promotions):
        rows.append(turn.render_response("utter_offers_code_hint"))
    if rows:
        turn.add_reply(Reply("\n".join(rows), tuple(create_next_buttons(turn))))


@register_action("action_apply_codes")
def apply_codes(turn: TurnContext, command: ApplyCodes) -> None:
    _withdraw_summary(turn)
    for code in command.codes:
        promotions.add_code(turn.unit, turn.customer, turn.restaurant, code)
    turn.pending.append(ReportCodes(command.codes))


@register_action("action_report_codes")
def report_codes(turn: TurnContext, command: ReportCodes) -> None:
    sentences = dict.fromkeys(describe_code(turn, code) for code in command.codes)
    turn.add_reply(Reply("\n".join(sentences), tuple(create_next_buttons(turn))))


@register_action("action_remove_codes")
def remove_codes(turn: TurnContext, command: RemoveCodes) -> None:
    _withdraw_summary(turn)
    cart = turn.customer.cart
    removed = set(map(str.casefold, command.codes or cart.codes))
    kept = tuple(code for code in cart.codes if code.casefold() not in removed)
    turn.customer.cart = replace(cart, codes=kept)
    bill = promotions.make_cart_bill(turn.unit, turn.customer, turn.restaurant)
    total = format_cart_total(turn, bill)
    turn.add_response("utter_code_removed", *create_next_buttons(turn), total=total)


def _withdraw_summary(turn: TurnContext) -> None:
    """A yes in the same message as a code is no consent to the total before that code."""
    if isinstance(turn.open_question, SummaryQuestion):
        turn.open_question = None
