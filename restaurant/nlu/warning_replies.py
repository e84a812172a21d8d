"""Reads the reply to a dietary warning about a line that was just added to the cart."""

from restaurant.dialogue.cart import EditCart
from restaurant.dialogue.commands import Command, UnsplitText
from restaurant.nlu.context import ParseContext
from restaurant.nlu.mentions import find_dish_indices, find_dish_mentions
from restaurant.nlu.orders.detection import is_plain_order
from restaurant.nlu.orders.edit_command_builder import create_request
from restaurant.nlu.orders.hypotheticals import split_parts
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import get_text_range, tag_spans
from restaurant.ordering.menu import Menu
from restaurant.text.matcher import Rule

_ACCEPTANCE = Rule("warning_replies.acceptance")
_CHECKOUT = Rule("details.checkout_request")
_REFUSAL = Rule("warning_replies.refusal")
_SUBSTITUTION = Rule("warning_replies.substitution")

_MODIFICATION_ROLES = (Role.CHANGE, Role.BECOME, Role.REMOVE)
_REQUEST_ROLES = (Role.ASK, Role.CHECKOUT, Role.NUMBER)


def parse_warning_refusal(text: str, context: ParseContext) -> list[Command]:
    """Returns the removal of the warned dish or option, and then any further request in `text`.

    Returns [] if `text` refuses nothing, or names a dish in the cart: the order parser reads that.
    """
    lines, menu = context.state.cart.lines_if_refused, context.menu
    is_busy = context.pending_drafts or context.state.checkout.is_active or context.state.amendment
    if lines is None or is_busy or not context.edit_history.version or _ACCEPTANCE.matches(text):
        return []
    named_ids = {dish.id for mention in find_dish_mentions(text, menu) for dish in mention.dishes}
    if any(line.dish_id in named_ids for line in context.cart_lines):
        return []
    refusal = next(reversed(list(_REFUSAL.find_all(text))), None)
    if refusal and _find_request(text[: refusal.start], menu):
        return []
    request = _find_request(text[refusal.end if refusal else 0 :], menu)
    is_substitution = _SUBSTITUTION.matches(text) and is_plain_order(request, menu)
    if not (refusal or is_substitution) or _modifies_line(request, menu):
        return []
    removal = EditCart(lines, (), source=create_request(text, context))
    return [removal, UnsplitText(request)] if request else [removal]


def _find_request(text: str, menu: Menu) -> str:
    """Returns `text` from its first clause with a food, a quantity, a question or a checkout."""
    for part in split_parts(tag_spans(text, menu)):
        clause = text[get_text_range(part)]
        if _CHECKOUT.matches(clause) or any(s.is_food or s.role in _REQUEST_ROLES for s in part):
            return text[part[0].tokens[0].start :].lstrip(",.! ")
    return ""


def _modifies_line(request: str, menu: Menu) -> bool:
    """Whether `request` needs the warned line to remain: "swap it for rice", "no nuts then"."""
    spans = tag_spans(request, menu)
    if any(span.role in _MODIFICATION_ROLES for span in spans):
        return True
    return any(span.is_food for span in spans) and not find_dish_indices(spans)
