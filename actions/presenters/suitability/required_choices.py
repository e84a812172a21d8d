"""Sentences about required option groups, which a dish's allergen declaration does not cover."""

from collections.abc import Collection, Iterator

from actions.presenters.suitability.findings import (
    Subject,
    describe_dishes,
    format_truncated_list,
    record_warning,
)
from actions.turn import TurnContext
from restaurant.diet.allergens import Allergen
from restaurant.diet.dietary_checks import check_allergen
from restaurant.ordering.menu import Menu
from restaurant.service.diet import add_option, get_option_composition
from restaurant.text.formatting import format_list, lowercase_name, translate_name


def describe_required_choices(
    turn: TurnContext, subject: Subject, allergens: Collection[Allergen]
) -> Iterator[str]:
    """Yields a sentence for each open choice that may add one of `allergens` to `subject`."""
    absent = [a for a in sorted(allergens) if not check_allergen(subject.composition, a).warning]
    for group in subject.open_choices:
        containing, undeclared = [], []
        for option in group.options:
            composition = get_option_composition(turn.menu, option)
            findings = [check_allergen(composition, allergen) for allergen in absent]
            if present := [finding for finding in findings if finding.is_present]:
                containing.append(
                    f"{option.local_name} ({', '.join(translate_name(f.label) for f in present)})"
                )
            elif any(finding.warning for finding in findings):
                undeclared.append(option.local_name)
            for finding in present or findings:
                record_warning(turn, finding.warning)
        details = [
            turn.render_response(response, options=format_truncated_list(turn, names))
            for response, names in (
                ("utter_choice_holding", containing),
                ("utter_choice_undeclared", undeclared),
            )
            if names
        ]
        if details:
            values = {"dish": subject.name, "group": lowercase_name(group.local_name)}
            yield " ".join([turn.render_response("utter_choice_needed", **values), *details])


def has_unsafe_choice(menu: Menu, subject: Subject, allergens: Collection[Allergen]) -> bool:
    """Whether some open choice has no option that is declared free of `allergens`."""
    return any(
        all(
            any(check_allergen(composition, allergen).warning for allergen in allergens)
            for composition in (add_option(menu, subject.composition, o) for o in group.options)
        )
        for group in subject.open_choices
    )


def describe_undeclared_choices(
    turn: TurnContext, dish_names: list[str], allergens: Collection[Allergen]
) -> list[str]:
    if dish_names:
        record_warning(turn, "undeclared")
    labels = format_list([translate_name(allergen.label) for allergen in sorted(allergens)])
    return describe_dishes(turn, "utter_hangs_on_choice", dish_names, allergens=labels)
