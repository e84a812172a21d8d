"""Sentences and buttons for the customer's dietary profile."""

from collections.abc import Iterable, Iterator

from actions.turn import TurnContext
from restaurant.dialogue.needs import Diet, StateNeeds
from restaurant.diet.profile import DietaryProfile, Strictness
from restaurant.messages import Button, Reply
from restaurant.text.formatting import (
    format_alternatives,
    format_names,
    translate_name,
)

_DIETS: tuple[Diet, ...] = ("halal_only", "vegetarian", "vegan")
_FLAGS = (*_DIETS, "unstunned_only", "hand_slaughtered_only")


def describe_update(turn: TurnContext, command: StateNeeds, previous: DietaryProfile) -> Reply:
    """Confirms the profile after `command`, with a button to undo each new inferred allergy."""
    render, remarks = turn.render_response, []
    if removed := [name for name in previous.allergy_names if name in command.remove]:
        remarks.append(render("utter_allergy_removed", allergies=format_names(removed)))
    if command.allergies:
        remarks.append(render("utter_allergy_noted"))
    if command.names_nut_variety:
        remarks.append(render("utter_tree_nuts_together"))
    if others := sorted(turn.customer.needs.other_allergies.intersection(command.allergies)):
        remarks.append(render("utter_allergy_unregulated", allergies=format_names(others)))
    inferred = (name for name in command.inferred if name not in previous.allergy_names)
    return Reply(describe_profile(turn, *remarks), create_removal_buttons(turn, inferred))


def describe_profile(turn: TurnContext, *remarks: str) -> str:
    needs = "; ".join(list_needs(turn, turn.customer.needs))
    summary = turn.render_response("utter_needs" if needs else "utter_needs_empty", needs=needs)
    if turn.customer.needs.has_diet:
        remarks = (*remarks, turn.render_response("utter_diet_noted"))
    return " ".join([summary, *remarks])


def create_diet_buttons(turn: TurnContext) -> list[Button]:
    return [
        turn.create_button(f"utter_button_{diet}", StateNeeds(diet=diet, on=True))
        for diet in _DIETS
    ]


def create_removal_buttons(turn: TurnContext, names: Iterable[str]) -> tuple[Button, ...]:
    return tuple(
        turn.create_button(
            "utter_button_remove_allergy", StateNeeds(remove=(name,)), allergy=translate_name(name)
        )
        for name in names
    )


def create_undo_buttons(turn: TurnContext) -> tuple[Button, ...]:
    """Returns a button for each allergy, diet and avoided food in the profile."""
    profile = turn.customer.needs
    buttons = list(create_removal_buttons(turn, profile.allergy_names))
    for diet in _DIETS:
        if getattr(profile, diet):
            name, stop = turn.render_response(f"utter_need_{diet}"), StateNeeds(diet=diet, on=False)
            buttons.append(turn.create_button("utter_button_stop_diet", stop, diet=name))
    for food in sorted(profile.avoided):
        accept = StateNeeds(accept=food)
        buttons.append(turn.create_button("utter_button_accept", accept, food=translate_name(food)))
    return tuple(buttons)


def list_needs(turn: TurnContext, profile: DietaryProfile) -> Iterator[str]:
    render = turn.render_response
    if profile.has_allergies:
        yield render("utter_need_allergies", allergies=format_names(profile.allergy_names))
    yield from (render(f"utter_need_{flag}") for flag in _FLAGS if getattr(profile, flag))
    if profile.avoided:
        yield render(
            "utter_need_avoided",
            foods=format_alternatives(sorted(map(translate_name, profile.avoided))),
        )
    if profile.school:
        yield render("utter_need_school", school=translate_name(profile.school))
    if profile.strictness is not Strictness.STANDARD:
        yield render(f"utter_need_{profile.strictness.value}")
    if profile.certifier:
        yield render("utter_need_certifier", certifier=profile.certifier)
