"""Commands and questions about placed orders, the staff and personal data."""

from msgspec import Struct

from restaurant.dialogue.commands import Command, UnsplitText
from restaurant.dialogue.questions import Question, YesNo, YesNoQuestion
from restaurant.messages import SerializedCommand


class ShowOrderStatus(Command, tag="order_status"):
    requires_restaurant = False

    order: int | None = None  # An order number. By default, the open orders or the latest one.
    all: bool = False  # Lists finished orders too.
    asks_wait_time: bool = False
    asks_if_duplicated: bool = False
    asks_receipt: bool = False


class CancelOrder(Command, tag="cancel_order"):
    """With neither `order` nor `cart`, the action determines which of the two is meant."""

    requires_restaurant = False

    order: int | None = None
    sure: bool = False  # Confirms cancelling `order`.
    cart: int | None = None  # Confirms emptying this version of the cart.
    keep: bool = False  # Withdraws the request.
    words: str = ""  # For staff, if only they can cancel.
    is_explicit: bool = False  # Whether a cart may be emptied without confirmation.


class ContactStaff(Command, tag="talk_to_person"):
    requires_restaurant = False

    words: str = ""  # A complete message for staff.
    order: int | None = None
    change: str = ""  # A requested change to `order`.
    request: int | None = None  # The help request that the next message is for.
    opening: str = ""  # The text that asked for a person. Its subject is still to come.


class Complain(Command, tag="complain"):
    requires_restaurant = False

    words: str = ""
    order: int | None = None


class ForgetCustomer(Command, tag="forget_me"):
    requires_restaurant = False

    sure: bool = False  # From a button, which counts only while `ConfirmErasure` is open.
    keep: bool = False
    is_confirmed: bool = False  # By a typed answer to `ConfirmErasure`.


class CancellationReply(YesNo):
    """May repeat the verb: "yes, cancel it"."""


class ErasureReply(YesNo):
    """May repeat the verb: "yes, forget me"."""


class ConfirmCancellation(YesNoQuestion, tag="cancellation"):
    answer_type = CancellationReply

    on_no: SerializedCommand = CancelOrder(keep=True).serialize()


class ConfirmErasure(YesNoQuestion, tag="erasure"):
    answer_type = ErasureReply

    on_yes: SerializedCommand = ForgetCustomer(is_confirmed=True).serialize()
    on_no: SerializedCommand = ForgetCustomer(keep=True).serialize()


class OfferStaff(YesNoQuestion, tag="staff_offer"):
    """Whether to ask the staff what the bot cannot answer or do."""


class MessageForStaff(Struct, frozen=True):
    text: str
    is_sign_off: bool  # Such as "thanks", after which no further remark is expected.
    bot_request: UnsplitText | None  # The same text, if the bot could also handle it.


class AwaitStaffMessage(Question, tag="message_for_staff"):
    """The customer's next message is for staff, whatever it says."""

    answer_type = MessageForStaff

    request: int | None = None  # By default, the help request that was last active.


class AwaitStaffRemark(Question, tag="remark_for_staff"):
    """The customer's next message is for staff only if the bot cannot handle it."""

    answer_type = MessageForStaff


type SupportQuestion = (
    AwaitStaffMessage | AwaitStaffRemark | ConfirmCancellation | ConfirmErasure | OfferStaff
)
