"""Applies a statement of needs to a customer's dietary profile."""

from dataclasses import replace

from msgspec import UNSET, structs

from restaurant.dialogue.needs import StateNeeds
from restaurant.diet.allergens import ALLERGEN_BY_LABEL
from restaurant.diet.profile import DietaryProfile

MAX_OTHER_ALLERGIES = 20


def update_profile(profile: DietaryProfile, command: StateNeeds) -> DietaryProfile:
    """Omits any new unregulated allergies that would exceed `MAX_OTHER_ALLERGIES`."""
    settings = structs.asdict(command.settings)
    if command.diet:
        settings[command.diet] = command.on
    profile = replace(profile, **{name: v for name, v in settings.items() if v is not UNSET})
    all_names = dict.fromkeys(profile.allergy_names + command.allergies)
    names = [name for name in all_names if name not in command.remove]
    other_names = [name for name in names if name not in ALLERGEN_BY_LABEL]
    return replace(
        profile,
        allergies=frozenset(filter(None, map(ALLERGEN_BY_LABEL.get, names))),
        other_allergies=frozenset(other_names[:MAX_OTHER_ALLERGIES]),
        speaks_for_others=bool(names) and (profile.speaks_for_others or command.is_for_others),
        avoided=profile.avoided - {command.accept},
    )
