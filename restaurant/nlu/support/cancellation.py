"""Recognises requests to cancel an order or erase personal data, and their withdrawal."""

from restaurant.dialogue.context import DialogueContext
from restaurant.nlu.mentions import find_dish_mentions
from restaurant.nlu.yes_no import is_outright_yes
from restaurant.text.matcher import Rule

WANTS_NOTHING = Rule("placed_orders.wants_nothing")
_ABANDONMENT = Rule("placed_orders.abandonment")
FORGET_IT = Rule("placed_orders.forget_it")

_CANCEL_VERB = Rule("placed_orders.cancel_verb")
_WITHDRAWAL = Rule("placed_orders.withdrawal")
_LATE_WITHDRAWAL = Rule("placed_orders.late_withdrawal")
_REASON = Rule("placed_orders.reason")
_CONSENT_VERB = Rule("placed_orders.consent_verb")
_CONSENT_WORD = Rule("placed_orders.consent_word")


def abandons_cart(text: str, context: DialogueContext) -> bool:
    """Whether `text` gives up the whole cart, and not one dish of it."""
    is_at_checkout = context.state.checkout.is_active and _ABANDONMENT.matches(text)
    if not (context.customer.cart.lines and (is_at_checkout or WANTS_NOTHING.matches(text))):
        return False
    return not find_dish_mentions(text, context.menu)


def is_withdrawn(text: str) -> bool:
    """Whether `text` withdraws a request: "please don't cancel", or "cancel it. No, wait"."""
    if WANTS_NOTHING.matches(text):
        return False
    verb_end = max((verb.end for verb in _CANCEL_VERB.find_all(text)), default=len(text))
    after_verb = _REASON.replace_all(text[verb_end:])
    return _LATE_WITHDRAWAL.matches(after_verb) or _WITHDRAWAL.matches(text)


def is_consent(text: str) -> bool:
    """Whether `text` is an outright yes, which may repeat the verb: "yes, cancel it"."""
    without_verbs = _CONSENT_VERB.replace_all(text, min(_CONSENT_WORD.phrases))
    return not is_withdrawn(text) and is_outright_yes(without_verbs)
