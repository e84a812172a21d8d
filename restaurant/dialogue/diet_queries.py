"""Commands for questions about Halal, allergens and diets. One question may cover all three."""

from enum import StrEnum, auto

from msgspec import Struct

from restaurant.dialogue.commands import Command
from restaurant.dialogue.questions import Question
from restaurant.diet.allergens import Allergen
from restaurant.diet.profile import School
from restaurant.ordering.cart import Line

DIET_INTENTS = ("ask_allergens", "ask_halal")


class DietCriteria(Struct, frozen=True, omit_defaults=True):
    """What to check a dish or a food for."""

    halal: bool = False
    vegetarian: bool = False
    vegan: bool = False
    allergens: frozenset[Allergen] = frozenset()
    every_allergen: bool = False
    foods: tuple[str, ...] = ()  # Ingredients that are not regulated allergens: gelatine, kiwi.

    def __bool__(self) -> bool:
        return self != DietCriteria()

    def __or__(self, other: DietCriteria) -> DietCriteria:
        return DietCriteria(
            self.halal or other.halal,
            self.vegetarian or other.vegetarian,
            self.vegan or other.vegan,
            self.allergens | other.allergens,
            self.every_allergen or other.every_allergen,
            tuple(dict.fromkeys(self.foods + other.foods)),
        )


class KitchenTopic(StrEnum):
    """A fact about the kitchen, as opposed to one dish."""

    CERTIFICATE = auto()
    SLAUGHTER = auto()
    SUPPLIER = auto()
    PREMISES = auto()  # Whether pork or alcohol is kept there.
    SHARED_FRYER = auto()
    SHARED_EQUIPMENT = auto()
    OIL = auto()
    GUARANTEE = auto()


CROSS_CONTACT_TOPICS = frozenset({KitchenTopic.SHARED_EQUIPMENT, KitchenTopic.OIL})


class QueryKind(StrEnum):
    SUITABLE_DISHES = auto()  # Which of `dish_ids` meet the criteria.
    CONTAINING_DISHES = auto()  # Which of `dish_ids` contain the criteria's allergens or foods.
    DISHES = auto()  # Whether `lines`, `options` and any other `foods` meet the criteria.
    CART = auto()  # The same for the cart's `lines`.
    FOOD = auto()  # The same for `foods` that are not on the menu.
    LABEL = auto()  # The same for a list of ingredients, in `foods`.
    RESTAURANT = auto()  # Whether the whole menu is Halal.
    KITCHEN = auto()  # Only `topics`.
    ALLERGEN_DATA = auto()  # How many dishes have an allergen declaration.
    ALLERGY_NOTE = auto()  # Whether staff have seen the customer's allergies.
    IS_NUT = auto()  # Whether `foods` are nuts.
    TERMINOLOGY = auto()  # What the verdicts mean.


class DietQuery(Command):
    """The fields of `AskHalal` and `AskAllergens`. All references are already resolved."""

    requires_restaurant = False  # The parser asks for one, unless the question is general.

    concerns: DietCriteria = DietCriteria()
    kind: QueryKind = QueryKind.SUITABLE_DISHES
    topics: tuple[KitchenTopic, ...] = ()
    lines: tuple[Line, ...] = ()
    options: tuple[tuple[str, str], ...] = ()  # Pairs of a group id and an option id.
    foods: tuple[str, ...] = ()
    dish_ids: tuple[str, ...] | None = None  # None for the whole menu.
    start: int = 0  # The index of the first suitable dish to list.
    school: School | None = None  # Overrides the customer's school, for this query only.
    omits_ingredient: bool = False  # "Is it safe without the cheese?"

    @property
    def follow_up_criteria(self) -> DietCriteria:
        """After a question about the certificate, "and the stew?" asks whether it is Halal."""
        is_about_halal = bool(self.topics) and CROSS_CONTACT_TOPICS.isdisjoint(self.topics)
        return self.concerns or DietCriteria(halal=is_about_halal)


class AskHalal(DietQuery, tag="ask_halal"):
    pass


class AskAllergens(DietQuery, tag="ask_allergens"):
    pass


class DietFollowUp(Question, tag="diet_follow_up"):
    """After a verdict, "why?" or "are you sure?" repeats `DietState.last_query`."""

    answer_type = DietQuery
