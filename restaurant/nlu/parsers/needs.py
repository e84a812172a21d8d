"""Parses statements of allergies and diets, and reports of an allergic reaction."""

from collections.abc import Set
from typing import Any

from msgspec.structs import replace

from restaurant.dialogue.commands import Segment
from restaurant.dialogue.needs import (
    DietSettings,
    FurtherAllergyQuestion,
    ReportEmergency,
    StateAllergy,
    StateNeeds,
)
from restaurant.dialogue.unread_messages import AskAllergy
from restaurant.diet.allergens import Allergen, Allergy, get_allergy_names, parse_allergens
from restaurant.diet.ingredient_parser import find_foods
from restaurant.diet.profile import DietaryProfile
from restaurant.nlu.context import ParseContext
from restaurant.nlu.diet.allergy_statements import AllergyPhrase, Stance, parse_allergy_names
from restaurant.nlu.diet.implied_allergies import infer_allergies
from restaurant.nlu.diet.profile_statements import parse_further_allergens, parse_profile_statement
from restaurant.nlu.orders.detection import is_plain_order
from restaurant.nlu.recommendations.queries import parse_recommendation_query
from restaurant.nlu.registry import ParseResult, register_answer_parser, register_parser
from restaurant.search.food_lists import find_food_names
from restaurant.text.locale import DEFAULT_LOCALE, get_locale
from restaurant.text.matcher import Rule

_PERSON = Rule("needs.person")
_PLURAL_ALLERGY = Rule("needs.plural_allergy")
_QUESTION = Rule("needs.question")
_REMOVAL = Rule("needs.removal")
_REMOVAL_FROM_LIST = Rule("needs.removal_from_list")
_THIRD_PARTY = Rule("needs.third_party")
_WHOLE_GROUP = Rule("needs.whole_group")

# A denial of one member, such as almonds, does not apply to the rest of its group.
_ALLERGEN_GROUPS = {Allergen.TREE_NUTS, Allergen.CRUSTACEANS, Allergen.MOLLUSCS, Allergen.FISH}
_MAX_UNKNOWN_NAME_WORDS = 2


def extract_needs(text: str, context: ParseContext) -> StateNeeds | None:
    """`text` must be a whole message, since the words around a statement can negate it."""
    inferred = infer_allergies(text, context.menu).allergies if context.safety.is_allergy else set()
    if inferred or parse_profile_statement(text):
        return parse_needs(text, context.customer.needs, inferred)
    return None


def parse_needs(
    text: str, profile: DietaryProfile, inferred: Set[Allergy] = frozenset()
) -> StateNeeds:
    """Resolves denials against `profile`. An ambiguous one needs confirmation."""
    phrases = parse_profile_statement(text).allergies
    stored = profile.allergies | profile.other_allergies
    stated, removed, unconfirmed = set(inferred), set[Allergy](), set[Allergy]()
    for phrase in phrases:
        if phrase.stance is Stance.AFFIRMED:
            stated |= phrase.allergies
        else:
            denied = (phrase.allergies or find_food_names(text) or stored) & stored
            (removed if _is_unambiguous(phrase, text, profile) else unconfirmed).update(denied)
    return replace(
        _create_command(stated, text, StateAllergy if inferred else StateNeeds),
        inferred=get_allergy_names(inferred),
        remove=get_allergy_names(removed - stated - unconfirmed),
        unconfirmed_removals=get_allergy_names(unconfirmed - stated),
        settings=_merge_settings(text, profile),
        has_unnamed_allergy=not stated and any(p.stance is Stance.AFFIRMED for p in phrases),
    )


@register_parser(StateNeeds, StateAllergy)
def parse_unmatched_needs(text: str, context: ParseContext) -> ParseResult:
    """For text that only the classifier labels as a need."""
    if parse_profile_statement(context.message.text):
        return ()  # The segmenter has already extracted it.
    if parse_recommendation_query(text, context.menu).diets:  # "One of us is vegetarian".
        return Segment(text, "recommend")
    if context.prediction.intent == "state_allergy" and get_locale() is not DEFAULT_LOCALE:
        return AskAllergy(context.message.text)
    return StateNeeds(is_unclear=True)


@register_parser(ReportEmergency)
def parse_emergency(text: str, context: ParseContext) -> ReportEmergency:
    needs = extract_needs(text, context)
    return ReportEmergency(text, needs.allergies if needs else ())


@register_answer_parser(StateNeeds)
def parse_named_allergies(text: str, context: ParseContext) -> StateNeeds | None:
    if isinstance(context.open_question, FurtherAllergyQuestion):
        allergens = parse_further_allergens(text)
        return _create_command(allergens, text) if allergens else None
    if context.selected_restaurant and is_plain_order(text, context.menu):
        is_answer = bool(parse_allergens(text)[0])  # "Eggs" may also be a dish.
    elif context.prediction.is_unrecognized and len(text.split()) <= _MAX_UNKNOWN_NAME_WORDS:
        is_answer = True
    else:
        is_answer = bool(find_foods(text)) and not _QUESTION.matches(text)
    return _create_command(parse_allergy_names(text), text) if is_answer else None


def _create_command(
    allergies: Set[Allergy], text: str, command_type: type[StateNeeds] = StateNeeds
) -> StateNeeds:
    return command_type(
        get_allergy_names(allergies),
        is_for_others=bool(allergies) and _THIRD_PARTY.matches(text),
        names_nut_variety=Allergen.TREE_NUTS in allergies and not _WHOLE_GROUP.matches(text),
    )


def _merge_settings(text: str, profile: DietaryProfile) -> DietSettings:
    values: dict[str, Any] = {}
    for setting in parse_profile_statement(text).settings:
        if setting.avoided or setting.accepted:
            avoided = values.get("avoided", profile.avoided)
            values["avoided"] = (avoided | setting.avoided) - setting.accepted
        values |= setting.values
    return DietSettings(**values)


def _is_unambiguous(denial: AllergyPhrase, text: str, profile: DietaryProfile) -> bool:
    if denial.stance is Stance.UNCERTAIN:
        return False
    is_command = _REMOVAL.matches(text[: denial.start]) or _REMOVAL_FROM_LIST.matches(text)
    # The profile does not record whose allergy each is, so the subject may be the wrong person.
    excludes_others = profile.speaks_for_others and not _THIRD_PARTY.matches(text)
    if not is_command and (excludes_others or _PERSON.matches(text)):
        return False
    if not denial.allergies:
        is_all = len(profile.allergy_names) == 1 or _PLURAL_ALLERGY.match_before(text, denial.end)
        return denial.stance is Stance.WITHDRAWN and bool(is_all)
    names_group = _WHOLE_GROUP.matches(text[denial.start : denial.end])
    return names_group or denial.allergies.isdisjoint(_ALLERGEN_GROUPS)
