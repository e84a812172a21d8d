"""Sentences that assess particular dishes, options, foods or labels against a query's criteria."""

from collections.abc import Iterator

from actions.presenters.suitability.dish_groups import describe_dish_groups
from actions.presenters.suitability.findings import (
    SUITABILITY_BY_VERDICT,
    Subject,
    describe_avoided_food,
    describe_findings,
    describe_reasons,
    describe_vegetarian_suitability,
    format_truncated_list,
    mark_answered,
    record_warning,
)
from actions.presenters.suitability.kitchen_records import describe_halal_status
from actions.presenters.suitability.required_choices import describe_required_choices
from actions.turn import TurnContext
from restaurant.dialogue.diet_queries import DietCriteria
from restaurant.diet.allergens import Allergen
from restaurant.diet.dietary_checks import (
    AllergenFinding,
    Suitability,
    check_allergen,
    check_unregulated_allergen,
    check_vegetarian_diet,
    find_matching_ingredients,
)
from restaurant.diet.halal import (
    HalalAssessment,
    HalalAssurance,
    VerdictBasis,
    assess_halal,
    evaluate_assurance,
    get_worst_verdict,
    is_halal_concern,
)
from restaurant.diet.knowledge_base import Verdict
from restaurant.diet.profile import DietaryProfile
from restaurant.text.formatting import (
    format_alternatives,
    format_list,
    translate_name,
)

MAX_DETAILED_SUBJECTS = 3  # Above this count, subjects are grouped by finding.

type _Section = tuple[Suitability, list[str]]  # A result, and the sentences that report it.

_SEVERITY_ORDER = (Suitability.NO, Suitability.UNSURE, Suitability.YES)


def describe_subjects(
    turn: TurnContext, subjects: list[Subject], criteria: DietCriteria, needs: DietaryProfile
) -> list[str]:
    """Returns the most severe findings first."""
    mark_answered(turn, subjects, criteria)
    sections: list[_Section] = []
    if len(subjects) > MAX_DETAILED_SUBJECTS and not criteria.every_allergen:
        sections.append((Suitability.NO, describe_dish_groups(turn, subjects, criteria)))
    else:
        for subject in subjects:
            sections += _assess_subject(turn, subject, criteria, needs)
    has_declaration = any(not subject.composition.undeclared for subject in subjects)
    if has_declaration and (criteria.allergens or criteria.every_allergen):
        sections.append((Suitability.YES, [turn.render_response("utter_cross_contact")]))
    if criteria.halal or any(map(is_halal_concern, set(criteria.foods) - needs.avoided)):
        paragraphs = _describe_halal(turn, subjects, needs)
        verdict = turn.result.verdict if criteria.halal else None  # If not asked for, it is last.
        sections.append((SUITABILITY_BY_VERDICT.get(verdict or "", Suitability.YES), paragraphs))
    sections.sort(key=lambda section: _SEVERITY_ORDER.index(section[0]))
    return [sentence for _, sentences in sections for sentence in sentences]


def _assess_subject(
    turn: TurnContext, subject: Subject, criteria: DietCriteria, needs: DietaryProfile
) -> Iterator[_Section]:
    composition = subject.composition
    for food in criteria.foods:
        suitability = _get_suitability([check_unregulated_allergen(composition, food)])
        yield suitability, _describe_food(turn, subject, food, needs)
    findings = [check_allergen(composition, allergen) for allergen in criteria.allergens]
    allergens = [*Allergen] if criteria.every_allergen else criteria.allergens
    choices = describe_required_choices(turn, subject, allergens)
    yield _get_suitability(findings), [*_describe_allergens(turn, subject, criteria), *choices]
    for is_asked, vegan in ((criteria.vegetarian, False), (criteria.vegan, True)):
        if is_asked:
            suitability = check_vegetarian_diet(composition, vegan=vegan).suitability
            yield suitability, [describe_vegetarian_suitability(turn, subject, vegan=vegan)]


def _get_suitability(findings: list[AllergenFinding]) -> Suitability:
    if any(finding.is_present for finding in findings):
        return Suitability.NO
    return Suitability.UNSURE if any(finding.warning for finding in findings) else Suitability.YES


def _describe_halal(turn: TurnContext, subjects: list[Subject], needs: DietaryProfile) -> list[str]:
    """Sets the turn's verdict. Subjects with equal verdicts and reasons share a paragraph."""
    names_by_result: dict[tuple[Verdict, str], list[str]] = {}
    restaurant_assurance, cites_evidence = (
        evaluate_assurance(turn.menu.halal, needs, turn.today),
        False,
    )
    for subject in subjects:
        assurance = restaurant_assurance if subject.is_served_here else HalalAssurance()
        assessment = assess_halal(subject.composition, needs, assurance)
        cites_evidence |= subject.is_served_here and _depends_on_evidence(assessment, assurance)
        reasons = describe_reasons(turn, assessment, needs)
        names_by_result.setdefault((assessment.verdict, reasons), []).append(subject.name)
    turn.result.verdict = get_worst_verdict(verdict for verdict, _ in names_by_result).value
    paragraphs = []
    for (verdict, reasons), names in names_by_result.items():
        name_list = format_truncated_list(turn, names)
        heading = turn.render_response(f"utter_verdict_{verdict.value}", subject=name_list)
        paragraphs.append(heading + reasons)
    return paragraphs + (describe_halal_status(turn, needs) if cites_evidence else [])


def _depends_on_evidence(assessment: HalalAssessment, assurance: HalalAssurance) -> bool:
    if assessment.verdict is Verdict.HALAL:
        return assurance.covers(meat=False)
    return any(
        reason.basis is VerdictBasis.EVIDENCE
        or (reason.verdict is Verdict.DOUBTFUL and reason.ingredient.kind.slaughtered)
        for reason in assessment.reasons
    ) or (assessment.verdict is Verdict.DOUBTFUL and assurance.gap is not None)


def _describe_allergens(turn: TurnContext, subject: Subject, criteria: DietCriteria) -> list[str]:
    name, composition = subject.name, subject.composition
    allergens = Allergen if criteria.every_allergen else sorted(criteria.allergens)
    findings = [check_allergen(composition, allergen) for allergen in allergens]
    present = [finding for finding in findings if finding.is_present]
    if len(present) == len(findings) or (subject.is_served_here and not criteria.every_allergen):
        return describe_findings(turn, subject, findings)
    if composition.undeclared:
        record_warning(turn, "undeclared")
    sentences = describe_findings(turn, subject, present)
    has_guess = any(ingredient.kind.guess for ingredient in composition.ingredients)
    if not (present or criteria.every_allergen or has_guess):
        labels = format_alternatives([translate_name(finding.label) for finding in findings])
        sentences.append(turn.render_response("utter_none_known", subject=name, allergens=labels))
    declared_response = "utter_no_other_allergens" if present else "utter_no_allergens"
    if not composition.undeclared:
        return [*sentences, turn.render_response(declared_response, subject=name)]
    if composition.declared_dish:
        sentences.append(turn.render_response(declared_response, subject=composition.declared_dish))
        name = format_list(composition.undeclared)
    response = "utter_allergens_undeclared" if subject.is_served_here else "utter_check_packet"
    return [*sentences, turn.render_response(response, subject=name)]


def _describe_food(
    turn: TurnContext, subject: Subject, food: str, needs: DietaryProfile
) -> list[str]:
    composition = subject.composition
    if food in needs.other_allergies:
        return describe_findings(turn, subject, [check_unregulated_allergen(composition, food)])
    if food in needs.avoided:
        return [describe_avoided_food(turn, subject, food)]
    if ingredients := find_matching_ingredients(composition, food):
        foods = format_truncated_list(turn, ingredients)
        return [turn.render_response("utter_food_listed", subject=subject.name, foods=foods)]
    is_listed = subject.is_served_here and not composition.unlisted
    response = "utter_food_absent" if is_listed else "utter_food_unknown"
    return [turn.render_response(response, subject=subject.name, food=food)]
