"""Computes Halal verdicts from ingredients, the restaurant's evidence and a dietary profile."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from restaurant.diet.composition import DishComposition, analyze_text
from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.diet.ingredient_parser import Ingredient
from restaurant.diet.knowledge_base import Verdict, load_knowledge_base
from restaurant.diet.profile import DietaryProfile, Strictness
from restaurant.diet.words import get_word_keys

_FRIED_STEMS = frozenset(
    get_word_keys("fried fries chips battered tempura fritter pakora bhaji samosa falafel")
)
_HAND_SLAUGHTER_PATTERN = re.compile(r"\b(hand|manual)", re.IGNORECASE)
_MACHINE_SLAUGHTER_PATTERN = re.compile(r"machine|mechani", re.IGNORECASE)


class VerdictBasis(StrEnum):
    """The input that determined an ingredient's verdict."""

    KNOWLEDGE = "knowledge"
    SCHOOL = "school"
    STRICTNESS = "strictness"
    EVIDENCE = "evidence"


class AssuranceGap(StrEnum):
    """Why a restaurant's assurance is not enough for one customer."""

    NO_CERTIFICATE = "no_certificate"
    OTHER_CERTIFIER = "other_certifier"
    STUNNING = "stunning"
    SLAUGHTER = "slaughter"


@dataclass(frozen=True)
class IngredientVerdict:
    ingredient: Ingredient
    verdict: Verdict
    basis: VerdictBasis = VerdictBasis.KNOWLEDGE


@dataclass(frozen=True)
class HalalAssessment:
    verdict: Verdict
    reasons: tuple[IngredientVerdict, ...]  # Only those that decided it, meat first.


@dataclass(frozen=True)
class HalalAssurance:
    """A restaurant's evidence, evaluated for one dietary profile on one date."""

    standing: HalalStatus = HalalStatus.UNKNOWN
    gap: AssuranceGap | None = None
    unsafe_fryers: bool = False

    def covers(self, *, meat: bool) -> bool:
        is_certified = self.standing in (HalalStatus.CERTIFIED, HalalStatus.SELF_CERTIFIED)
        is_meat_gap = self.gap in (AssuranceGap.STUNNING, AssuranceGap.SLAUGHTER)
        return is_certified and (self.gap is None or (is_meat_gap and not meat))


def evaluate_assurance(
    evidence: HalalEvidence, needs: DietaryProfile, today: date
) -> HalalAssurance:
    standing = evidence.get_status_on(today)
    if standing not in (HalalStatus.CERTIFIED, HalalStatus.SELF_CERTIFIED):
        return HalalAssurance(standing, None, bool(evidence.shared_fryers))
    unsafe_fryers = bool(evidence.shared_fryers and evidence.pork_on_premises)
    return HalalAssurance(standing, _find_assurance_gap(evidence, needs), unsafe_fryers)


def assess_halal(
    composition: DishComposition, needs: DietaryProfile, assurance: HalalAssurance
) -> HalalAssessment:
    """The worst ingredient decides, so that adding one never improves the verdict."""
    ingredients = [
        *composition.ingredients,
        *(_create_unknown_ingredient(name, "unlisted") for name in composition.unlisted),
    ]
    reasons = [
        _assess_ingredient(ingredient, needs, assurance)
        for ingredient in ingredients or [_create_unknown_ingredient("", "nothing")]
    ]
    if assurance.unsafe_fryers and not composition.words.isdisjoint(_FRIED_STEMS):
        reasons.append(
            IngredientVerdict(_create_unknown_ingredient("", "shared_fryer"), Verdict.DOUBTFUL)
        )
    verdict = get_worst_verdict(reason.verdict for reason in reasons)
    deciding = [reason for reason in reasons if reason.verdict is verdict]
    if verdict is Verdict.HALAL:  # Reports the beef, and omits the flour.
        deciding = [reason for reason in deciding if _is_reportable(reason)] or deciding
    deciding.sort(key=lambda reason: not reason.ingredient.kind.slaughtered)
    return HalalAssessment(verdict, tuple(deciding))


def is_halal_concern(food: str) -> bool:
    """Whether `food` names a known ingredient that is not always Halal."""
    kinds = (ingredient.kind for ingredient in analyze_text(food).ingredients)
    return any(kind.verdict is not Verdict.HALAL and kind.name != "unknown" for kind in kinds)


def get_worst_verdict(verdicts: Iterable[Verdict]) -> Verdict:
    return max(set(verdicts), key=lambda verdict: verdict.severity)


def _assess_ingredient(
    ingredient: Ingredient, needs: DietaryProfile, assurance: HalalAssurance
) -> IngredientVerdict:
    kind = ingredient.kind
    if needs.school in kind.schools:
        return IngredientVerdict(ingredient, kind.schools[needs.school], VerdictBasis.SCHOOL)
    if kind.verdict is Verdict.HARAM or kind.beyond_evidence:
        return IngredientVerdict(ingredient, kind.verdict)
    if kind.slaughtered and assurance.standing is HalalStatus.NOT_HALAL and not kind.guess:
        return IngredientVerdict(ingredient, Verdict.HARAM, VerdictBasis.EVIDENCE)
    is_covered = assurance.covers(meat=kind.slaughtered)
    if kind.name == "claimed" and is_covered:
        return IngredientVerdict(ingredient, Verdict.HALAL, VerdictBasis.EVIDENCE)
    if _requires_stronger_evidence(ingredient, needs):
        return IngredientVerdict(ingredient, Verdict.DOUBTFUL, VerdictBasis.STRICTNESS)
    if kind.verdict is Verdict.DOUBTFUL and is_covered:
        return IngredientVerdict(ingredient, Verdict.HALAL, VerdictBasis.EVIDENCE)
    if kind.tolerated and needs.strictness is Strictness.LENIENT:
        return IngredientVerdict(ingredient, Verdict.HALAL, VerdictBasis.STRICTNESS)
    return IngredientVerdict(ingredient, kind.verdict)


def _is_reportable(reason: IngredientVerdict) -> bool:
    return reason.basis is not VerdictBasis.KNOWLEDGE or reason.ingredient.kind.slaughtered


def _requires_stronger_evidence(ingredient: Ingredient, needs: DietaryProfile) -> bool:
    """Whether `needs` requires more than a majority view or a seller's claim."""
    strict = needs.strictness is Strictness.STRICT
    if ingredient.kind.name == "claimed":
        has_requirement = needs.unstunned_only or needs.hand_slaughtered_only or needs.certifier
        return strict or bool(has_requirement)
    return strict and ingredient.kind.disputed


def _find_assurance_gap(evidence: HalalEvidence, needs: DietaryProfile) -> AssuranceGap | None:
    requires_certificate = needs.strictness is Strictness.STRICT or needs.certifier
    if requires_certificate and evidence.standing is not HalalStatus.CERTIFIED:
        return AssuranceGap.NO_CERTIFICATE
    if needs.certifier and not _matches_certifier(evidence.certifier, needs.certifier):
        return AssuranceGap.OTHER_CERTIFIER
    if needs.unstunned_only and evidence.stunned is not False:
        return AssuranceGap.STUNNING
    is_manual = _HAND_SLAUGHTER_PATTERN.search(
        evidence.slaughter
    ) and not _MACHINE_SLAUGHTER_PATTERN.search(evidence.slaughter)
    return AssuranceGap.SLAUGHTER if needs.hand_slaughtered_only and not is_manual else None


def _matches_certifier(certifier: str, initials: str) -> bool:
    words = re.findall(r"\w+", certifier.upper())
    return initials in words or initials == "".join(word[0] for word in words)


def _create_unknown_ingredient(text: str, kind: str) -> Ingredient:
    """Represents missing data as an ingredient of the category `kind`."""
    return Ingredient(text, load_knowledge_base().kinds[kind])
