"""Commands, questions and state for changing a placed order."""

from datetime import datetime

from msgspec import Struct

from restaurant.dialogue.checkout import CheckoutState
from restaurant.dialogue.commands import Command
from restaurant.dialogue.questions import YesNo, YesNoQuestion
from restaurant.ordering.cart import Line
from restaurant.ordering.customers import Contact


class Amendment(Struct, omit_defaults=True):
    """An unconfirmed change to a placed order. While it exists, edits apply to it, not the cart."""

    order: int
    version: int  # Of the order, when this was copied from it.
    lines: tuple[Line, ...]
    checkout: CheckoutState
    contact: Contact
    allergies: tuple[str, ...]  # The order's, which include those of the customer's companions.
    updated_at: datetime
    includes_cart: bool = False  # The cart's lines were added, so confirming it empties the cart.


class StartAmendment(Command, tag="start_amendment"):
    order: int
    includes_cart: bool = False
    reported_intent: str = "order"


class ReviewAmendment(Command, tag="review_amendment"):
    pass


class ConfirmAmendment(Command, tag="confirm_amendment"):
    """Consents to one summary, and to no other change."""

    order: int
    fingerprint: str


class DiscardAmendment(Command, tag="discard_amendment"):
    is_separate_order: bool = False  # The added lines go to the cart instead.


class AnswerProposal(Command, tag="answer_proposal"):
    """Answers the change that staff proposed at this `version` of `order`."""

    requires_restaurant = False

    order: int
    version: int
    is_accepted: bool


class AmendmentReply(YesNo):
    """May also be "ask them", or "the same order"."""


class AmendmentQuestion(YesNoQuestion, tag="placed_order"):
    answer_type = AmendmentReply
