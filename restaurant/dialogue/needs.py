"""Commands and questions for the customer's allergies and diets, and for allergic reactions.

An allergy is identified by its name, as in `DietaryProfile.allergy_names`.
"""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from restaurant.dialogue.commands import Command
from restaurant.dialogue.questions import Question, YesNoQuestion
from restaurant.diet.profile import School, Strictness

type Diet = Literal["halal_only", "vegetarian", "vegan"]


class DietSettings(Struct, frozen=True):
    """New values for the fields of `DietaryProfile` that have the same names."""

    halal_only: bool | UnsetType = UNSET
    vegetarian: bool | UnsetType = UNSET
    vegan: bool | UnsetType = UNSET
    avoided: frozenset[str] | UnsetType = UNSET
    school: School | UnsetType | None = UNSET
    strictness: Strictness | UnsetType = UNSET
    unstunned_only: bool | UnsetType = UNSET
    hand_slaughtered_only: bool | UnsetType = UNSET
    certifier: str | UnsetType = UNSET


class StateNeeds(Command, tag="state_needs"):
    """Updates the dietary profile, and confirms the result."""

    requires_restaurant = False

    allergies: tuple[str, ...] = ()
    inferred: tuple[str, ...] = ()  # The subset of `allergies` that no grammar rule matched.
    remove: tuple[str, ...] = ()
    unconfirmed_removals: tuple[str, ...] = ()  # Kept until the customer confirms.
    settings: DietSettings = DietSettings()
    is_for_others: bool = False  # `allergies` belong to somebody other than the customer.
    has_unnamed_allergy: bool = False
    names_nut_variety: bool = False  # "Walnuts", which is stored as all tree nuts.
    is_unclear: bool = False  # The text was classified as a need, but none was parsed.

    # Set by buttons.
    diet: Diet | None = None
    on: bool = False
    accept: str = ""  # A food that is no longer avoided.


class StateAllergy(StateNeeds, tag="state_allergy"):
    """A statement with `inferred` allergies."""


class AskNeeds(Command, tag="ask_needs"):
    requires_restaurant = False


class ReportEmergency(Command, tag="emergency"):
    requires_restaurant = False

    text: str = ""  # The customer's message, for staff.
    allergies: tuple[str, ...] = ()


class GiveCaution(Command, tag="caution"):
    """For a message that is unlikely to be an emergency, and is also handled as usual."""

    requires_restaurant = False

    text: str = ""


class AllergyNameQuestion(Question, tag="allergy_name"):
    answer_type = StateNeeds


class FurtherAllergyQuestion(Question, tag="further_allergy"):
    """Implicit: after a statement of allergies, "and eggs" continues the list."""

    answer_type = StateNeeds


class ConfirmAllergyRemoval(YesNoQuestion, tag="allergy_removal"):
    pass


type NeedsQuestion = AllergyNameQuestion | FurtherAllergyQuestion | ConfirmAllergyRemoval
