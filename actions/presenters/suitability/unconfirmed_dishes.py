"""Sentences about dishes that a list omits only because the menu's data is incomplete."""

from collections.abc import Sequence

from actions.presenters.suitability.findings import describe_dishes, format_needs
from actions.presenters.suitability.required_choices import describe_undeclared_choices
from actions.turn import TurnContext
from restaurant.diet.profile import DietaryProfile
from restaurant.ordering.menu import Dish
from restaurant.service.unconfirmed_dishes import DataGap, find_data_gap, find_free_from_options
from restaurant.text.formatting import (
    format_alternatives,
    translate_name,
)


def describe_unconfirmed_dishes(
    turn: TurnContext, dishes: Sequence[Dish], needs: DietaryProfile
) -> list[str]:
    gaps = [(dish, find_data_gap(turn.menu, dish, needs, turn.today)) for dish in dishes]
    turn.mark_checked(dish.id for dish, gap in gaps if gap)
    with_open_choice = [dish.local_name for dish, gap in gaps if gap is DataGap.CHOICE]
    unlisted = [dish.local_name for dish, gap in gaps if gap is DataGap.LIST]
    return [
        *describe_undeclared_choices(turn, with_open_choice, needs.allergies),
        *describe_dishes(turn, "utter_only_described", unlisted, wish=format_needs(turn, needs)),
    ]


def describe_free_from_options(
    turn: TurnContext, dishes: Sequence[Dish], needs: DietaryProfile
) -> list[str]:
    sentences = []
    for allergen in sorted(needs.allergies):
        options = [(dish, find_free_from_options(turn.menu, dish, allergen)) for dish in dishes]
        option_names = dict.fromkeys(option.local_name for _, found in options for option in found)
        sentences += describe_dishes(
            turn,
            "utter_free_option",
            list(dict.fromkeys(dish.local_name for dish, found in options if found)),
            allergen=translate_name(allergen.label),
            options=format_alternatives(list(option_names)),
        )
    return sentences
