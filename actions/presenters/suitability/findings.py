"""Sentences for allergen, diet and Halal findings. Describing one also records its warning."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from actions.turn import TurnContext
from restaurant.dialogue.diet_queries import DietCriteria
from restaurant.diet.allergens import Allergen
from restaurant.diet.composition import DishComposition
from restaurant.diet.dietary_checks import (
    AllergenFinding,
    AllergenPresence,
    DietFinding,
    Suitability,
    check_allergen,
    check_avoided_food,
    check_vegetarian_diet,
)
from restaurant.diet.explanations import explain_verdicts
from restaurant.diet.halal import HalalAssessment
from restaurant.diet.milk_substitution import MilkSubstitution
from restaurant.diet.profile import DietaryProfile
from restaurant.diet.words import get_word_keys
from restaurant.ordering.cart import Line
from restaurant.ordering.line_validation import list_unanswered_groups
from restaurant.ordering.menu import OptionGroup
from restaurant.service.diet import find_milk_substitute, get_composition
from restaurant.service.unconfirmed_dishes import find_free_from_options
from restaurant.text.formatting import (
    format_alternatives,
    format_list,
    format_names,
    translate_name,
)

MAX_REASONS = 8
MAX_NAMES = 15
SUITABILITY_BY_VERDICT = {"haram": Suitability.NO, "doubtful": Suitability.UNSURE}


@dataclass(frozen=True)
class Subject:
    """A dish, option, food or note that is being assessed."""

    name: str
    composition: DishComposition
    is_served_here: bool = True  # If False, the restaurant's Halal evidence does not apply.
    milk_substitution: MilkSubstitution | None = None
    line: Line | None = None  # Set for a dish on the menu.
    open_choices: tuple[OptionGroup, ...] = ()  # Required groups without a selection.


def create_subject(turn: TurnContext, line: Line, name: str) -> Subject:
    menu = turn.menu
    dish = menu.dish_by_id[line.dish_id]
    return Subject(
        name,
        get_composition(menu, dish, line.choices),
        milk_substitution=find_milk_substitute(menu, dish, line.choices, turn.customer.needs),
        line=line,
        open_choices=tuple(list_unanswered_groups(line, menu)),
    )


def mark_answered(turn: TurnContext, subjects: Iterable[Subject], criteria: DietCriteria) -> None:
    """Limits the suitability check of `subjects` to the needs that `criteria` omits."""
    needs = turn.customer.get_order_needs()
    remaining = replace(
        needs,
        allergies=frozenset() if criteria.every_allergen else needs.allergies - criteria.allergens,
        other_allergies=needs.other_allergies.difference(criteria.foods),
        avoided=needs.avoided.difference(criteria.foods),
        halal_only=needs.halal_only and not criteria.halal,
        vegetarian=needs.vegetarian and not criteria.vegetarian,
        vegan=needs.vegan and not criteria.vegan,
    )
    turn.mark_checked((subject.line.dish_id for subject in subjects if subject.line), remaining)


def record_warning(turn: TurnContext, warning: str | None) -> None:
    if warning and warning not in turn.result.warnings:
        turn.result.warnings.append(warning)


def format_truncated_list(turn: TurnContext, names: Sequence[str]) -> str:
    if (count := len(names) - MAX_NAMES) > 1:
        names = [*names[:MAX_NAMES], turn.render_response("utter_more_names", count=count)]
    return format_list(names)


def describe_dishes(
    turn: TurnContext, response: str, names: Sequence[str], **values: object
) -> list[str]:
    """Renders `response` with `names` as its dishes. Returns no sentence if `names` is empty."""
    dishes = format_truncated_list(turn, names)
    return [turn.render_response(response, dishes=dishes, **values)] if names else []


def describe_findings(
    turn: TurnContext, subject: Subject, findings: Sequence[AllergenFinding]
) -> list[str]:
    """Returns one sentence for each kind of presence, the most severe first."""
    for finding in findings:
        record_warning(turn, finding.warning)
    milk_sentences = _describe_avoidable_milk(turn, subject, findings)
    findings = [f for f in findings if not (milk_sentences and f.allergen is Allergen.MILK)]
    composition = subject.composition
    sentences: list[str] = []
    for presence in AllergenPresence:
        labels_by_response = defaultdict(list)
        for finding in (each for each in findings if each.presence is presence):
            response = _select_response(finding, composition)
            labels_by_response[response].append(_format_finding(finding, subject.name))
        is_absent = presence in (AllergenPresence.NOT_DECLARED, AllergenPresence.NOT_LISTED)
        sentences += (
            turn.render_response(
                response,
                subject=subject.name,
                dish=composition.declared_dish,
                allergens=format_alternatives(labels) if is_absent else format_list(labels),
                parts=format_list(composition.undeclared or [subject.name]),
            )
            for response, labels in labels_by_response.items()
        )
        if presence is AllergenPresence.CONTAINS:
            sentences += milk_sentences
    return [*sentences, *_describe_free_from_options(turn, subject, findings)]


def describe_reasons(turn: TurnContext, assessment: HalalAssessment, needs: DietaryProfile) -> str:
    """Returns the lines that follow a verdict, each with a leading line break."""
    lines = [f"\n• {line}" for line in explain_verdicts(assessment.reasons, needs)]
    if (count := len(lines) - MAX_REASONS) > 0:
        lines[MAX_REASONS:] = ["\n" + turn.render_response("utter_more_reasons", count=count)]
    return "".join(lines)


def format_diet(turn: TurnContext, *, vegan: bool) -> str:
    return turn.render_response("utter_need_vegan" if vegan else "utter_need_vegetarian")


def describe_vegetarian_suitability(turn: TurnContext, subject: Subject, *, vegan: bool) -> str:
    check = partial(check_vegetarian_diet, vegan=vegan)
    return _describe_suitability(turn, subject, check, format_diet(turn, vegan=vegan))


def describe_avoided_food(turn: TurnContext, subject: Subject, food: str) -> str:
    check = partial(check_avoided_food, food=food)
    return _describe_suitability(turn, subject, check, format_free_of(turn, food))


def format_free_of(turn: TurnContext, food: str) -> str:
    return turn.render_response("utter_free_of", allergies=translate_name(food))


def format_needs(turn: TurnContext, needs: DietaryProfile) -> str:
    """For example: vegan and free of sesame."""
    diets = {"halal": needs.halal_only, "vegetarian": needs.vegetarian, "vegan": needs.vegan}
    labels = [turn.render_response(f"utter_need_{diet}") for diet, is_on in diets.items() if is_on]
    if excluded := sorted({*needs.allergy_names, *needs.avoided}):
        labels.append(format_free_of(turn, format_names(excluded)))
    return format_list(labels)


def _describe_avoidable_milk(
    turn: TurnContext, subject: Subject, findings: Sequence[AllergenFinding]
) -> list[str]:
    """Returns a sentence if `findings` report milk that a plant milk would replace entirely."""
    milk = next((finding for finding in findings if finding.allergen is Allergen.MILK), None)
    substitution = subject.milk_substitution
    if not (milk and milk.presence is AllergenPresence.CONTAINS and substitution):
        return []
    if check_allergen(substitution.remainder, Allergen.MILK).presence is AllergenPresence.CONTAINS:
        return []
    diet = format_free_of(turn, milk.label)
    return [_describe_substitution(turn, subject.name, substitution, diet)]


def _select_response(finding: AllergenFinding, composition: DishComposition) -> str:
    is_undeclared = finding.presence is AllergenPresence.NOT_DECLARED
    if is_undeclared and composition.declared_dish and isinstance(finding.allergen, Allergen):
        return "utter_finding_option_not_declared"
    return "utter_finding_usual" if finding.is_usual else f"utter_finding_{finding.presence.value}"


def _describe_free_from_options(
    turn: TurnContext, subject: Subject, findings: Sequence[AllergenFinding]
) -> Iterator[str]:
    if not subject.line:
        return
    dish, ids = turn.menu.dish_by_id[subject.line.dish_id], subject.line.selected_option_ids
    for finding in (finding for finding in findings if finding.is_present):
        if options := find_free_from_options(turn.menu, dish, finding.allergen):
            chosen = [option for option in options if option.id in ids]
            names = format_alternatives([option.local_name for option in chosen or options])
            response = "utter_free_option_chosen" if chosen else "utter_free_option"
            yield turn.render_response(
                response,
                options=names,
                dishes=dish.local_name,
                allergen=translate_name(finding.label),
            )


def _describe_suitability(
    turn: TurnContext, subject: Subject, check: Callable[[DishComposition], DietFinding], diet: str
) -> str:
    finding, substitution = check(subject.composition), subject.milk_substitution
    if finding.suitability is Suitability.NO and substitution:
        if (remaining := check(substitution.remainder)).suitability is not Suitability.NO:
            return _describe_substitution(turn, subject.name, substitution, diet)
        finding = remaining if substitution.is_chosen else finding
    causes = [name for name in finding.ingredient_names if name != subject.name.lower()]
    is_unlisted = finding.suitability is Suitability.UNSURE and not finding.ingredient_names
    return turn.render_response(
        "utter_fit_unlisted" if is_unlisted else f"utter_fit_{finding.suitability.value}",
        subject=subject.name,
        diet=diet,
        because=format_truncated_list(turn, causes or finding.ingredient_names),
    )


def _describe_substitution(
    turn: TurnContext, name: str, substitution: MilkSubstitution, diet: str
) -> str:
    response = "utter_milk_swapped" if substitution.is_chosen else "utter_milk_swappable"
    return turn.render_response(
        response, subject=name, milks=format_alternatives(substitution.milks), diet=diet
    )


def _format_finding(finding: AllergenFinding, subject_name: str) -> str:
    """For example: milk (butter, cream). Omits an ingredient that repeats the label or subject."""
    label = translate_name(finding.label)
    redundant = [*map(get_word_keys, (finding.label, label, subject_name.partition(" (")[0]))]
    causes = [name for name in finding.ingredients if get_word_keys(name) not in redundant]
    return f"{label} ({', '.join(causes[:MAX_REASONS])})" if causes else label
