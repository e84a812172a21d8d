"""Commands, questions and state for editing the cart."""

from enum import Enum, auto

from msgspec import Struct, structs

from restaurant.dialogue.commands import Command
from restaurant.dialogue.drafts import IssueKind, LineDraft, ParseIssue
from restaurant.dialogue.questions import Question, YesNo, YesNoQuestion
from restaurant.ordering.cart import Amount, Choice, Line


class CartCommand(Command):
    """The type of an answer to a `Clarification`."""


class OrderAnswers(Struct, frozen=True, omit_defaults=True):
    meant: tuple[str, ...] = ()  # The dish ids that answered "which line?".
    party: int = 0  # The answer to "how many people?".


class ParseOrder(CartCommand, tag="order"):
    """The customer's own message, which a resolver parses against the current cart."""

    text: str = ""
    answers: OrderAnswers = OrderAnswers()
    repeated_lines: tuple[Line, ...] = ()  # From the last order. `text` may modify them.


class EditCart(CartCommand, tag="edit_cart"):
    """Replaces the cart's lines. It is valid only immediately, so no button may store it."""

    lines: tuple[Line, ...]
    drafts: tuple[LineDraft, ...]  # All that await clarification, including earlier ones.
    issues: tuple[ParseIssue, ...] = ()
    last_line: Line | None = None  # The referent of "it" afterwards.
    is_undo: bool = False
    is_replacing: bool = False  # The removed lines are replaced by a draft.
    possibly_replaced: str | None = None  # The id of a dish that an added one may replace.
    open_order: int | None = None  # The number of a placed order that this cart is separate from.
    source: ParseOrder = ParseOrder()
    reported_intent: str = "order"

    @property
    def ambiguity(self) -> ParseIssue | None:
        """The issue, if any, that must be clarified before any of the edit is applied."""
        blocking = (IssueKind.WHICH_LINE, IssueKind.HOW_MANY)
        return next((issue for issue in self.issues if issue.kind in blocking), None)


class SkipReason(Enum):
    NOT_FOOD = auto()
    HYPOTHETICAL = auto()
    ALREADY_IN_CART = auto()


class SkipEdit(Command, tag="skip_edit"):
    """Explains why `text` leaves the cart unchanged."""

    reason: SkipReason
    text: str = ""
    reported_intent: str = "order"


class OfferOrder(Command, tag="offer_order"):
    """Offers to add `line`, which `request` only asked about, or else to run `request`."""

    request: ParseOrder
    line: Line | None = None
    reported_intent: str = "order"


class Reorder(Command, tag="reorder"):
    requires_restaurant = False

    text: str = ""  # May contain modifications: "the same, but no rice".
    order: int | None = None  # An order number. By default, the latest order.


class ShowCart(Command, tag="show_cart"):
    requires_restaurant = False


class EmptyCart(Command, tag="empty_cart"):
    pass


class AddDish(Command, tag="add_dish"):
    dish: str
    options: tuple[str, ...] = ()
    quantity: int = 1
    choices: frozenset[Choice] = frozenset()  # Unlike `options`, these have amounts.
    note: str = ""


class RemoveDish(Command, tag="remove_dish"):
    dish: str


class ConvertToDeal(Command, tag="convert_to_deal"):
    deal: str


class PickDish(CartCommand, tag="pick_dish"):
    """Replaces the pending draft that has the same `text` as `draft`."""

    draft: LineDraft


class SetOption(Command, tag="set_option"):
    dish: str
    option: str
    amount: Amount


class ShowExtras(Command, tag="show_extras"):
    """Offers the options of `group`, or by default of all optional groups of `dish`."""

    dish: str
    group: str = ""


class SetQuantity(Command, tag="set_quantity"):
    line: int  # An index, which is valid only for this `version` of the cart.
    quantity: int
    version: int


class UndoChange(Command, tag="undo_change"):
    requires_restaurant = False

    version: int


class AskClarification(Command, tag="ask_about_held"):
    pass


class LeaveOut(CartCommand, tag="leave_out"):
    """Discards the pending draft or option named `text`, or by default every pending draft."""

    text: str | None = None


class Clarification(Question, kw_only=True):
    """Is repeated at the end of each turn until it is answered or discarded."""

    answer_type = CartCommand
    survives_interruption = True

    ask_count: int = 0


class ClarifyDrafts(Clarification, tag="cart"):
    drafts: tuple[LineDraft, ...]  # The first is the one asked about.
    delayed_checkout: bool = False


class ChooseOption(Clarification, tag="cart_option"):
    """`text`, such as "with sauce", matches several `options` of a `dish` in the cart."""

    text: str
    dish: str
    options: tuple[str, ...]
    amount: Amount


class DisambiguateOrder(Question, tag="cart_line"):
    """Which of `dishes` `request` refers to or, if there are none, for how many people it is."""

    answer_type = ParseOrder

    request: ParseOrder
    dishes: tuple[str, ...]

    def complete_request(self, *dish_ids: str, party_size: int = 0) -> ParseOrder:
        previous = self.request.answers
        answers = OrderAnswers((*previous.meant, *dish_ids), party_size or previous.party)
        return structs.replace(self.request, answers=answers)


class OfferAcceptance(YesNo):
    quantity: int = 0  # 0 keeps the quantity that was offered.


class OfferDish(YesNoQuestion, tag="dish_offer"):
    """Whether to run `on_yes`. Also accepts "I'll have two" and "yes, and a cola"."""

    answer_type = OfferAcceptance


class EditHistory(Struct, frozen=True, omit_defaults=True):
    version: int = 0  # Of the cart after the last edit. Any other change makes this stale.
    undo_stack: tuple[tuple[Line, ...], ...] = ()
    last_line: Line | None = None


class CartState(Struct, omit_defaults=True):
    history: EditHistory = EditHistory()
    focused_options: tuple[str, ...] = ()  # The ids that "them" means in "take them off".
    has_offered_deal: bool = False
    # The cart without the dish or option that the last turn warned of. Valid for one message.
    lines_if_refused: tuple[Line, ...] | None = None


type CartQuestion = ChooseOption | ClarifyDrafts | DisambiguateOrder | OfferDish
