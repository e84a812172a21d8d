"""One turn of a conversation, as an action sees it."""

from collections.abc import Iterable
from contextvars import ContextVar
from dataclasses import dataclass, field

from restaurant.dialogue.commands import Command
from restaurant.dialogue.context import DialogueContext
from restaurant.dialogue.customer_state import Customer
from restaurant.dialogue.questions import YesNoQuestion
from restaurant.dialogue.small_talk import Ignore
from restaurant.dialogue.state import AnyQuestion
from restaurant.diet.profile import DietaryProfile
from restaurant.messages import Button, Card, IncomingMessage, Reply, TurnResult
from restaurant.ordering.money import format_money
from restaurant.service import stock
from restaurant.service.application import UnitOfWork
from restaurant.service.dialogue_lookups import DatabaseLookups

_NO_NEEDS = DietaryProfile()
_LOW_PRIORITY_INTENTS = frozenset(
    {"greet", "thanks", "affirm", "deny", "caution", "choose_restaurant", "ignore"}
    | {"apply_codes", "remove_codes"}
    | {"ask_about_held", "resume_checkout"}  # These only continue an earlier request.
)


@dataclass(eq=False, kw_only=True)
class TurnContext(DialogueContext):
    """Changes to `customer` are saved with the turn's transaction."""

    unit: UnitOfWork
    message: IncomingMessage
    result: TurnResult = field(default_factory=TurnResult)
    command: Command = field(default_factory=Ignore)  # The one being handled.
    resumes_checkout: bool = True
    # The needs that the running action has not checked itself, by dish name.
    unchecked_needs: dict[str, DietaryProfile] = field(default_factory=dict)

    @classmethod
    def create(cls, unit: UnitOfWork, message: IncomingMessage, customer: Customer) -> TurnContext:
        return cls(
            customer=customer,
            restaurants=unit.restaurants,
            now=unit.now,
            lookups=DatabaseLookups(unit),
            open_question=customer.conversation.open_question,
            pending=[],
            unit=unit,
            message=message,
        )

    @property
    def is_awaiting_yes(self) -> bool:
        """Whether a bare yes would now act on something."""
        return isinstance(self.state.open_question, YesNoQuestion)

    def record_intent(self, intent: str) -> None:
        """Reports the intent of the message's first command, unless that has low priority."""
        is_replaceable = self.result.intent in _LOW_PRIORITY_INTENTS
        if not self.result.intent or (is_replaceable and intent not in _LOW_PRIORITY_INTENTS):
            self.result.intent = intent

    def record_query(self, intent: str) -> None:
        """Lets a follow-up such as "and the soup?" repeat a question with this `intent`."""
        self.references.last_query = self.create_query(intent)

    def find_unavailable_dishes(self) -> frozenset[str]:
        """Returns the ids of the dishes that are not on sale at `order_time`, for any reason."""
        unavailable = stock.find_unavailable(self.unit, self.restaurant, self.order_time)
        return unavailable | self.menu.sold_out_ids

    def format_money(self, amount: int) -> str:
        return format_money(amount, self.menu.currency)

    def render_response(self, response: str, /, **values: object) -> str:
        return self.unit.responses(response, **values)

    def add_response(
        self,
        response: str,
        /,
        *buttons: Button,
        cards: tuple[Card, ...] = (),
        urgent: bool = False,
        **values: object,
    ) -> None:
        self.add_reply(Reply(self.render_response(response, **values), buttons, cards, urgent))

    def add_reply(self, reply: Reply) -> None:
        self.result.replies.append(reply)

    def mark_checked(self, dish_ids: Iterable[str], remaining: DietaryProfile = _NO_NEEDS) -> None:
        """Limits this action's suitability check of `dish_ids` to the `remaining` needs."""
        self.unchecked_needs |= {self.menu.dish_by_id[each].name: remaining for each in dish_ids}

    def create_button(self, response: str, command: Command, /, **values: object) -> Button:
        """`response` and `values` give the title."""
        return Button(self.render_response(response, **values), command.serialize())

    def push_optional_question(self, question: AnyQuestion) -> None:
        """Does nothing if a command is pending, a question is open or checkout is active."""
        if not (self.pending or self.state.open_question or self.state.checkout.is_active):
            self.state.push_question(question)

    def enqueue_commands(self, *commands: Command) -> None:
        """Runs `commands` next, within this turn."""
        self.pending[:0] = commands


# Rasa hands its components and actions only serialised state, and a transaction cannot be that.
current_turn: ContextVar[TurnContext] = ContextVar("current_turn")
