"""Converts the result of the multilingual screen to commands."""

from typing import Any

from restaurant.dialogue.commands import Command
from restaurant.dialogue.needs import DietSettings, StateNeeds
from restaurant.dialogue.unread_messages import AskAllergy, ReportUnsupportedLanguage
from restaurant.diet.profile import DietaryProfile
from restaurant.nlu.multilingual.screening import Screening


def create_screening_commands(
    screening: Screening, text: str, profile: DietaryProfile
) -> list[Command]:
    """`text` is the whole message. A denied allergy is removed only after confirmation."""
    commands: list[Command] = []
    statements, stored = screening.statements, set(profile.allergy_names)
    settings: dict[str, Any] = dict.fromkeys(statements.diets, True)
    if statements.avoided:
        settings["avoided"] = profile.avoided | statements.avoided
    if statements.allergies or settings:
        needs = StateNeeds(
            tuple(sorted(statements.allergies)),
            inferred=tuple(sorted(statements.inferred)),
            settings=DietSettings(**settings),
            is_for_others=screening.is_for_others and bool(statements.allergies),
        )
        commands.append(needs)
    if statements.denied is not None:
        denied = (statements.denied or (set() if statements.allergies else stored)) & stored
        removals = tuple(sorted(denied - statements.allergies))
        if removals or not commands:
            commands.append(StateNeeds(unconfirmed_removals=removals))
    if statements.has_unknown_food:
        commands.append(AskAllergy(text, screening.language))
    if screening.is_unsupported and not screening.rest:
        commands.append(ReportUnsupportedLanguage(text, screening.is_unreadable))
    return commands
