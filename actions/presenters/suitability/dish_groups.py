"""Sentences that group many dishes by their finding, instead of describing each one."""

from actions.presenters.suitability.findings import (
    Subject,
    describe_dishes,
    format_diet,
    format_truncated_list,
    record_warning,
)
from actions.presenters.suitability.required_choices import (
    describe_undeclared_choices,
    has_unsafe_choice,
)
from actions.turn import TurnContext
from restaurant.dialogue.diet_queries import DietCriteria
from restaurant.diet.allergens import Allergen
from restaurant.diet.dietary_checks import (
    AllergenFinding,
    AllergenPresence,
    Suitability,
    check_allergen,
    check_vegetarian_diet,
    find_matching_ingredients,
)
from restaurant.text.formatting import format_alternatives, format_list, translate_name


def describe_dish_groups(
    turn: TurnContext, subjects: list[Subject], criteria: DietCriteria
) -> list[str]:
    """The most severe finding comes first, and the dishes without the allergens last."""
    sentences, allergens = describe_containing_dishes(turn, subjects, criteria), criteria.allergens
    if criteria.vegetarian:
        sentences += _group_by_diet(turn, subjects, vegan=False)
    if criteria.vegan:
        sentences += _group_by_diet(turn, subjects, vegan=True)
    declared_free = [
        subject
        for subject in subjects
        if not any(check_allergen(subject.composition, each).warning for each in allergens)
    ]
    uncertain = [
        subject.name
        for subject in declared_free
        if has_unsafe_choice(turn.menu, subject, allergens)
    ]
    sentences += describe_undeclared_choices(turn, uncertain, allergens)
    safe = [subject.name for subject in declared_free if subject.name not in uncertain]
    if len(safe) < len(subjects):
        labels = format_list([translate_name(allergen.label) for allergen in sorted(allergens)])
        sentences += describe_dishes(turn, "utter_dishes_declared_free", safe, food=labels)
    return sentences


def describe_containing_dishes(
    turn: TurnContext, subjects: list[Subject], criteria: DietCriteria
) -> list[str]:
    """Names the `subjects` that contain, or may contain, the allergens and foods in `criteria`."""
    allergens, sentences = sorted(criteria.allergens), []
    for presence in (AllergenPresence.CONTAINS, AllergenPresence.MAY_CONTAIN):
        for allergen in allergens:
            if names := [s.name for s in subjects if _get_presence(s, allergen) is presence]:
                record_warning(turn, AllergenFinding(allergen, presence).warning)
                response = f"utter_dishes_{presence.value}"
                sentences += describe_dishes(
                    turn, response, names, food=translate_name(allergen.label)
                )
    undeclared = [
        subject.name
        for subject in subjects
        if any(_get_presence(subject, each) is AllergenPresence.NOT_DECLARED for each in allergens)
    ]
    if undeclared:
        record_warning(turn, "undeclared")
        sentences += describe_dishes(turn, "utter_dishes_not_declared", undeclared)
    if allergens and not sentences:
        labels = format_alternatives([translate_name(allergen.label) for allergen in allergens])
        sentences.append(turn.render_response("utter_dishes_without", food=labels))
    for food in criteria.foods:
        names = [
            each.name for each in subjects if find_matching_ingredients(each.composition, food)
        ]
        response = "utter_dishes_contains" if names else "utter_dishes_without"
        dishes = format_truncated_list(turn, names)
        sentences.append(turn.render_response(response, food=food, dishes=dishes))
    unlisted = [each.name for each in subjects if criteria.foods and each.composition.unlisted]
    return sentences + describe_dishes(turn, "utter_dishes_unlisted", unlisted)


def _group_by_diet(turn: TurnContext, subjects: list[Subject], *, vegan: bool) -> list[str]:
    diet = format_diet(turn, vegan=vegan)
    results = {s.name: check_vegetarian_diet(s.composition, vegan=vegan) for s in subjects}
    sentences = []
    for suitability in reversed(Suitability):
        names = [name for name, finding in results.items() if finding.suitability is suitability]
        response = f"utter_dishes_fit_{suitability.value}"
        sentences += describe_dishes(turn, response, names, diet=diet)
    return sentences


def _get_presence(subject: Subject, allergen: Allergen) -> AllergenPresence:
    return check_allergen(subject.composition, allergen).presence
