"""Incomplete cart lines and parse issues, as commands, questions and buttons carry them.

Buttons and pending drafts store the field names of `LineDraft` and `Modifier`.
"""

from dataclasses import dataclass
from enum import StrEnum

from restaurant.ordering.cart import Amount, Choice, Line
from restaurant.search.menu_index import GroupOption
from restaurant.text.tokenizer import Stems

NOTE_SEPARATOR = "; "
UNNAMED = "it"  # The stored `text` of a draft that only a pronoun referred to. Never displayed.

_MAX_USUAL_QUANTITY = 20
_MAX_PARTY_QUANTITY = 50


class IssueKind(StrEnum):
    NOT_ON_MENU = "not_on_menu"
    NOT_IN_CART = "not_in_cart"
    NOT_AN_OPTION = "not_an_option"
    ONE_SIZE = "one_size"
    NO_HALVES = "no_halves"
    WHICH_OPTION = "which_option"
    WHICH_LINE = "which_line"
    WHICH_DISH = "which_dish"
    WHICH_EDIT = "which_edit"
    ONLY_MENTIONED = "only_mentioned"
    HOW_MANY = "how_many"
    LONG_NOTE = "long_note"
    BAD_QUANTITY = "bad_quantity"
    NOTHING_TO_UNDO = "nothing_to_undo"
    ABOVE_MAX = "above_max"
    OPTION_SOLD_OUT = "option_sold_out"
    NOT_A_CHOICE = "not_a_choice"  # A replacement that the slot does not offer.
    WHICH_PART = "which_part"  # Like WHICH_OPTION, but inside a deal.


REFUSALS = (
    IssueKind.ABOVE_MAX,
    IssueKind.OPTION_SOLD_OUT,
    IssueKind.NOT_A_CHOICE,
    IssueKind.WHICH_PART,
)


@dataclass(frozen=True)
class ParseIssue:
    """A part of an order that was not applied as requested, and must be reported."""

    kind: IssueKind
    text: str = ""
    dishes: tuple[str, ...] = ()  # Ids of the affected dish, or of the candidates.
    options: tuple[str, ...] = ()  # Ids of the candidates, or the refused option.
    quantity: int = 1
    amount: Amount = Amount.REGULAR


class ModifierKind(StrEnum):
    """Selects the fallback for a modifier that matches no option of the dish."""

    FOOD = "food"  # A note, and a NOT_AN_OPTION issue.
    MANNER = "manner"  # A note.
    SIZE = "size"  # A ONE_SIZE issue.
    ASIDE = "aside"  # Ignored: "a glass of".


@dataclass(frozen=True)
class Modifier:
    """A request about a dish that has not been matched to an option yet."""

    stems: Stems
    text: str
    kind: ModifierKind = ModifierKind.FOOD
    amount: Amount | None = Amount.REGULAR  # None reverts an earlier choice.
    carried: bool = False  # Inherits the preceding negation: the olives of "no ham and olives".
    leading: bool = False  # Attributive: it may be part of the dish's name.
    bare: bool = False  # Not introduced by a preposition or a negation.
    noted: bool = False  # Needs a note as well as an option: "2 pumps of vanilla".
    qualified: bool = False  # Has an adjective that is not on the menu: "warm milk".
    alone: bool = False  # Its noun phrase names no dish.
    replacing: bool = False  # Replaces another option: "caramel instead".
    displaced: bool = False  # Is replaced by another modifier: "instead of onions".
    quantity: int = 0  # Set if it fills a slot. MAX_QUANTITY fills all of it: "both cola".
    half: int = 0  # As in `Choice`.
    modifiers: tuple[Modifier, ...] = ()  # Of the dish that it names: "a large cola".

    @property
    def is_regular_food(self) -> bool:
        return self.kind == ModifierKind.FOOD and self.amount == Amount.REGULAR


@dataclass
class LineDraft:
    """A cart line whose dish or required options may be unresolved."""

    dishes: tuple[str, ...]  # Ids of the candidates.
    quantity: int = 1
    choices: frozenset[Choice] = frozenset()
    note: str = ""
    text: str = ""  # The customer's words. Empty for a line that was in the cart.
    name: Stems = ()  # The stems that were looked up.
    unsure: bool = False  # The only candidate, or its quantity, needs confirmation.
    waiting: tuple[Modifier, ...] = ()  # Applied once the dish is resolved.

    @classmethod
    def from_line(cls, line: Line) -> LineDraft:
        return cls((line.dish_id,), line.quantity, line.choices, line.note)

    @property
    def is_resolved(self) -> bool:
        return len(self.dishes) == 1 and not self.unsure

    @property
    def has_unusual_quantity(self) -> bool:
        """Orders for a party come in fives or half dozens. Another large number may be a typo."""
        is_round = self.quantity % 5 == 0 or self.quantity % 6 == 0
        return self.quantity > (_MAX_PARTY_QUANTITY if is_round else _MAX_USUAL_QUANTITY)

    @property
    def line(self) -> Line:
        return Line(self.dishes[0], self.quantity, self.choices, self.note)

    @property
    def notes(self) -> list[str]:
        return list(filter(None, self.note.split(NOTE_SEPARATOR)))

    def add_note(self, text: str) -> None:
        self.note = NOTE_SEPARATOR.join(dict.fromkeys([*self.notes, text]))

    def select_option(self, offer: GroupOption, amount: Amount = Amount.REGULAR) -> None:
        """In a single-choice group, `offer` replaces the previous choice."""
        replaced = {o.id for o in ((offer.option,) if offer.group.multi else offer.group.options)}
        kept = {choice for choice in self.choices if choice.option_id not in replaced}
        self.choices = frozenset({*kept, Choice(offer.option.id, amount)})
