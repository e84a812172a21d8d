"""Commands and state for browsing the menu and asking about dishes or the shop."""

from enum import StrEnum, auto

from msgspec import Struct

from restaurant.dialogue.commands import Command
from restaurant.dialogue.drafts import ParseIssue
from restaurant.ordering.cart import Line


class ShowMenu(Command, tag="show_menu"):
    """A page of the dishes of `category` or of `kind`, or by default of the categories."""

    category: str | None = None
    start: int = 0
    kind: str = ""  # A heading that is not on the menu, such as "hot drinks".
    dishes: tuple[str, ...] | None = None  # The ids that `kind` covers. Buttons omit them.


class ShowMore(Command, tag="show_more"):
    pass


class ShopTopic(StrEnum):
    """Each value names a rule in grammar/shop_questions.yml."""

    HOURS = auto()
    DELIVERY = auto()
    PAYMENT = auto()
    WAIT = auto()
    AHEAD = auto()
    LOCATION = auto()


class UnrecordedTopic(StrEnum):
    """A topic that no setting answers. Each value names a grammar rule and a response."""

    DEALS = auto()
    TABLES = auto()
    CATERING = auto()
    WIFI = auto()
    PARKING = auto()
    ACCESS = auto()


class AskShop(Command, tag="ask_shop"):
    topics: tuple[ShopTopic, ...] = ()
    unrecorded_topics: tuple[UnrecordedTopic, ...] = ()
    asks_details_purpose: bool = False  # "Why do you need my number?"
    asks_delivered_total: bool = False
    zone: str = ""  # The name of the delivery zone that lists a postcode in the question.
    staff_message: str = ""  # Offered to staff if there is no answer.


class DishAspect(StrEnum):
    OVERVIEW = auto()
    NUTRITION = auto()
    PRICE = auto()
    PORTION = auto()
    HEAT = auto()
    STOCK = auto()
    INGREDIENTS = auto()
    CHOICES = auto()  # "What sizes are there?"
    CONTENT = auto()  # "Does it come with rice?"
    KIND = auto()  # "What cheese is on it?"
    QUALITY = auto()  # "Is it boneless?"

    @property
    def is_on_card(self) -> bool:
        return self in (DishAspect.OVERVIEW, DishAspect.PRICE, DishAspect.STOCK)


class SubjectIssue(StrEnum):
    """Why a question about a dish has no subject."""

    UNNAMED = auto()  # Only a pronoun, with no antecedent.
    UNRECOGNIZED = auto()
    GENERIC = auto()  # The question is about food in general.


class OptionOffer(Struct, frozen=True):
    """The id of an option, and those of the dishes that offer it at one name and price."""

    option: str
    dishes: tuple[str, ...]


class AskDish(Command, tag="ask_dish"):
    """A question about `lines` or, if there are none, about `offers` or `groups`."""

    aspect: DishAspect = DishAspect.OVERVIEW
    lines: tuple[Line, ...] = ()
    detail: str = ""  # The food, quality or option group that is asked about.
    keywords: frozenset[str] = frozenset()  # Stems to look for in a dish's text.
    groups: frozenset[str] = frozenset()  # Ids of the option groups that `detail` names.
    options: tuple[str, ...] = ()  # Ids of the options that `detail` names.
    related_dishes: tuple[str, ...] = ()  # Ids of the dishes that `detail` names.
    offers: tuple[OptionOffer, ...] = ()
    missing_options: tuple[str, ...] = ()  # Names that the dish, or the whole menu, lacks.
    missing_dishes: tuple[ParseIssue, ...] = ()
    asks_total: bool = False
    asks_selection: bool = False  # "Which curries are mild?"
    issue: SubjectIssue | None = None
    unclear_text: str = ""  # For the owner's report, if there is an `issue`.


class ShowDish(Command, tag="show_dish"):
    dish: str
    options: tuple[str, ...] = ()


class Listing(Struct, frozen=True):
    """A page of the menu. It is current while `shown` equals `References.shown`."""

    shown: tuple[str, ...]
    next_page: ShowMenu | None


class BrowsingState(Struct, omit_defaults=True):
    listing: Listing | None = None
    last_question: AskDish | None = None
