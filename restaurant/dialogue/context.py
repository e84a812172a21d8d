"""The view of a conversation that parsers and actions share."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Protocol

from restaurant.dialogue.cart import ChooseOption, ClarifyDrafts, EditHistory
from restaurant.dialogue.checkout import Detail, DetailQuestion
from restaurant.dialogue.commands import Command
from restaurant.dialogue.customer_state import Customer
from restaurant.dialogue.drafts import LineDraft
from restaurant.dialogue.references import LastQuery, References
from restaurant.dialogue.state import AnyQuestion, DialogueState
from restaurant.ordering.cart import Line
from restaurant.ordering.menu import Menu
from restaurant.ordering.orders import OPEN_STATUSES, Order
from restaurant.ordering.places import Area, Place
from restaurant.ordering.pricing import is_on_menu
from restaurant.ordering.shop import Restaurant

_EMPTY_MENU = Menu("USD")


class Lookups(Protocol):
    """The database queries that parsers need, in the turn's transaction."""

    def list_recent_orders(self, customer_id: str) -> list[Order]: ...

    def find_places(self, place_ids: list[str]) -> list[Place]: ...

    def geocode_text(self, text: str) -> Area | None: ...

    def has_open_help_request(self, customer_id: str) -> bool: ...


@dataclass(eq=False, kw_only=True)
class DialogueContext:
    customer: Customer
    restaurants: dict[int, Restaurant]
    now: datetime
    lookups: Lookups
    open_question: AnyQuestion | None  # As the message arrived. None once it has been answered.
    pending: list[Command]  # The rest of the message, in the order of handling.

    @property
    def state(self) -> DialogueState:
        return self.customer.conversation

    @property
    def references(self) -> References:
        return self.state.references

    @property
    def selected_restaurant(self) -> Restaurant | None:
        return self.restaurants.get(self.customer.cart.restaurant_id or 0)

    @property
    def restaurant(self) -> Restaurant:
        """Only for commands that set `requires_restaurant`."""
        return self.restaurants[self.customer.cart.restaurant_id or 0]

    @property
    def menu(self) -> Menu:
        """An empty menu until a restaurant is chosen."""
        restaurant = self.selected_restaurant
        return restaurant.menu if restaurant else _EMPTY_MENU

    @property
    def cart_lines(self) -> tuple[Line, ...]:
        """The lines that edits apply to, except those that have been removed from the menu."""
        lines = (self.state.amendment or self.customer.cart).lines
        return tuple(line for line in lines if is_on_menu(line, self.menu))

    @property
    def pending_drafts(self) -> tuple[LineDraft, ...]:
        """The dishes that await clarification. The first is the one asked about."""
        question = self.state.find_question(ClarifyDrafts)
        return tuple(filter(self.is_draft_on_menu, question.drafts)) if question else ()

    @property
    def open_option_question(self) -> ChooseOption | None:
        """None once one of its options has been selected, or its dish has been removed."""
        if not (question := self.state.find_question(ChooseOption)):
            return None
        lines = [line for line in self.cart_lines if line.dish_id == question.dish]
        is_open = lines and all(c.option_id not in question.options for c in lines[-1].choices)
        return question if is_open else None

    @property
    def has_open_cart_question(self) -> bool:
        return bool(self.pending_drafts or self.open_option_question)

    @property
    def is_cart_empty(self) -> bool:
        """Whether there are neither lines nor pending drafts."""
        return not (self.customer.cart.lines or self.pending_drafts)

    @property
    def edit_history(self) -> EditHistory:
        history = self.state.cart.history
        return history if history.version == self.customer.cart.version else EditHistory()

    @property
    def previous_cart_lines(self) -> tuple[Line, ...] | None:
        """The lines that an undo restores, or None if there is nothing to undo."""
        stack = self.edit_history.undo_stack
        return tuple(line for line in stack[-1] if is_on_menu(line, self.menu)) if stack else None

    def is_draft_on_menu(self, draft: LineDraft) -> bool:
        """False if the owner has since deleted a dish or an option of `draft`."""
        return all(is_on_menu(Line(d, choices=draft.choices), self.menu) for d in draft.dishes)

    @property
    def today(self) -> date:
        restaurant = self.selected_restaurant
        return (restaurant.shop.convert_to_local_time(self.now) if restaurant else self.now).date()

    @property
    def order_time(self) -> datetime:
        """The requested time of the order that is being made, or else `now`."""
        return self.state.current_checkout.preferences.wanted_at or self.now

    @property
    def has_pending_details(self) -> bool:
        """Whether checkout details follow later in this message."""
        return any(command.intent == "give_details" for command in self.pending)

    @property
    def last_query_intent(self) -> str | None:
        """The intent of the last question about the menu, while it can be followed up."""
        query = self.references.last_query
        return query.intent if query and query == self.create_query(query.intent) else None

    def create_query(self, intent: str) -> LastQuery:
        draft_texts = tuple(draft.text for draft in self.pending_drafts)
        return LastQuery(intent, self.customer.cart.version, draft_texts)

    @property
    def awaited_detail(self) -> Detail | None:
        question = self.open_question
        return question.detail if isinstance(question, DetailQuestion) else None

    def list_open_orders(self) -> list[Order]:
        """Returns the customer's open orders at the chosen restaurant, latest first."""
        orders = self.lookups.list_recent_orders(self.customer.id)
        restaurant_id = self.customer.cart.restaurant_id
        return [o for o in orders if o.status in OPEN_STATUSES and o.restaurant_id == restaurant_id]

    def find_open_order(self) -> Order | None:
        return next(iter(self.list_open_orders()), None)

    def find_order_under_discussion(self) -> Order | None:
        """Returns the open order that a remark may concern, unless a new cart has been started."""
        return None if self.customer.cart.lines else self.find_open_order()
