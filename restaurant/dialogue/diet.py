"""Commands, questions and state for Halal, allergies and diets."""

from msgspec import Struct

from restaurant.dialogue.diet_queries import AskAllergens, AskHalal, DietFollowUp


class DietState(Struct, omit_defaults=True):
    last_query: AskHalal | AskAllergens | None = None


type DietQuestionType = DietFollowUp
