"""Detects a request for a group, and separates the companions' needs from the customer's own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from restaurant.dialogue.cart import Clarification, DisambiguateOrder
from restaurant.dialogue.context import DialogueContext
from restaurant.dialogue.groups import MAX_DINERS, Diner, OfferGroupPlan
from restaurant.diet.profile import merge_profiles
from restaurant.nlu.diet.profile_statements import split_profile_statement
from restaurant.nlu.groups.diners import build_diners, find_total
from restaurant.nlu.groups.mentions import (
    DinerMention,
    Kind,
    find_diner_mentions,
    has_head_count_or_companion,
)
from restaurant.nlu.mentions import find_dish_mentions
from restaurant.nlu.shop_questions import TABLE_BOOKING
from restaurant.text.matcher import Rule

_BUDGET = Rule("groups.budget")
_CORRECTION = Rule("groups.correction")
_FILLER = Rule("groups.filler")
_LISTED_SPEAKER = Rule("groups.listed_speaker")
_OTHER_REQUEST = Rule("groups.other_request")
_REQUEST = Rule("groups.request")
_SPEAKER_TOO = Rule("groups.speaker_too")
_VISIT = Rule("groups.visit")

_COMPANION_KINDS = (Kind.MEMBERS, Kind.MEMBERS_OF, Kind.SOME, Kind.ANTECEDENT)


@dataclass(frozen=True)
class GroupRequest:
    diners: tuple[Diner, ...]
    companion_allergies: frozenset[str]  # Those that are not the customer's.
    own_text: str  # The message without the companions and their needs.
    criteria_text: str  # The message without any diner: the budget, the meal and so on.
    is_refinement: bool  # It changes the group that is being planned for.
    is_explicit: bool  # Whether it is a request for a group whatever the classifier predicts.


def parse_group_request(text: str, context: DialogueContext) -> GroupRequest | None:
    """Returns None unless `text` describes two or more diners, or changes an offered group."""
    if not (has_head_count_or_companion(text) or is_planning(context)):
        return None
    mentions, previous = find_diner_mentions(text), context.state.group.diners
    includes_speaker = _LISTED_SPEAKER.matches(text) or _VISIT.matches(text)
    is_listed = _is_listed(mentions, includes_speaker)
    has_total = find_total(mentions) > 1
    is_described = any(m.has_needs or m.is_child for m in mentions if m.kind is not Kind.TOTAL)
    if has_total or is_listed:
        is_refinement = bool(previous) and not (is_listed or is_described)
    elif not (is_refinement := is_planning(context) and is_described):
        return None
    diners = build_diners(
        mentions, includes_speaker=includes_speaker, previous=previous if is_refinement else ()
    )
    if len(diners) < 2:
        return None
    companions = _select_companions(text, mentions, diners)
    criteria_text = _blank_spans(text, _list_diner_spans(mentions))
    return GroupRequest(
        tuple(_retain_allergies(diners, previous)),
        frozenset(merge_profiles(*(mention.needs for mention in companions)).allergy_names),
        _blank_spans(text, ((mention.start, mention.end) for mention in companions)),
        criteria_text,
        is_refinement,
        len(diners) <= MAX_DINERS and _is_explicit(text, criteria_text, mentions, context),
    )


def is_planning(context: DialogueContext) -> bool:
    """Whether the last reply was a plan, or explained why there is none."""
    return isinstance(context.open_question, OfferGroupPlan)


def has_only_criteria(text: str) -> bool:
    """Whether every word of `text` is a budget, a need or a filler."""
    rest = _FILLER.replace_all(split_profile_statement(text)[1])
    return not any(character.isalpha() for character in rest)


def _is_listed(mentions: Sequence[DinerMention], includes_speaker: bool) -> bool:
    """True for "me and my kids", but not for "the kids" or "me and my kids are coeliac"."""
    if any(mention.is_joint_with_speaker for mention in mentions):
        return False
    if includes_speaker:
        return any(
            m.kind is Kind.MEMBERS or (m.kind is Kind.SOME and m.has_needs) for m in mentions
        )
    members = [m for m in mentions if m.kind is Kind.MEMBERS and not m.has_needs]
    return len(members) > 1 or any(mention.stated_count > 1 for mention in members)


def _is_explicit(
    text: str, criteria_text: str, mentions: Sequence[DinerMention], context: DialogueContext
) -> bool:
    if TABLE_BOOKING.matches(text) or _OTHER_REQUEST.matches(text):
        return False
    if any(mention.is_certain for mention in find_dish_mentions(criteria_text, context.menu)):
        return False
    if _REQUEST.matches(text):
        return True
    is_clarifying = isinstance(context.open_question, Clarification | DisambiguateOrder)
    if is_clarifying or context.state.checkout.is_active:
        return False
    if is_planning(context):
        return has_only_criteria(criteria_text)
    members = [mention for mention in mentions if mention.kind is Kind.MEMBERS]
    is_complete = find_total(mentions) or len(members) > 1 or _LISTED_SPEAKER.matches(text)
    has_budget = _BUDGET.matches(text)
    if _CORRECTION.matches(text) or not (is_complete or has_budget or _VISIT.matches(text)):
        return False
    if any(mention.has_needs for mention in mentions):
        return has_only_criteria(criteria_text) or (has_budget and "?" not in text)
    # With a cart, "for 7" is more likely to be a time.
    return (has_budget or context.is_cart_empty) and has_only_criteria(criteria_text)


def _select_companions(
    text: str, mentions: Sequence[DinerMention], diners: Sequence[Diner]
) -> list[DinerMention]:
    """Returns the mentions whose needs are not the speaker's."""
    if _SPEAKER_TOO.matches(text):
        return []
    # If every adult has been described, the speaker is one of those that have no name.
    total = find_total(mentions)
    has_speaker = any(diner.is_customer for diner in diners) and not 0 < total < len(diners)
    return [
        mention
        for mention in mentions
        if mention.has_needs
        and not mention.is_joint_with_speaker
        and (has_speaker or mention.noun or not mention.needs.has_allergies)
        and (mention.kind in _COMPANION_KINDS or _is_diet_of_some(mention))
    ]


def _is_diet_of_some(mention: DinerMention) -> bool:
    return mention.kind is Kind.SOME_OF_US and not mention.needs.has_allergies


def _retain_allergies(diners: list[Diner], previous: Sequence[Diner]) -> list[Diner]:
    """Keeps each of `previous` whose allergy a new description of the group omits."""
    for earlier in previous:
        stated = merge_profiles(*(diner.needs for diner in diners)).allergy_names
        if not set(earlier.needs.allergy_names).issubset(stated):
            if Diner() in diners:
                diners.remove(Diner())
            diners.append(earlier)
    return diners


def _list_diner_spans(mentions: Iterable[DinerMention]) -> Iterator[tuple[int, int]]:
    """Omits the needs of the whole group, which are criteria: "we're all vegan"."""
    for mention in mentions:
        is_described = mention.has_needs or (mention.is_child and not mention.noun)
        if is_described and mention.kind not in (Kind.TOTAL, Kind.EVERYBODY):
            yield mention.start, mention.end
        elif mention.kind not in (Kind.SOME, Kind.SPEAKER, Kind.EVERYBODY):
            yield mention.start, mention.subject_end


def _blank_spans(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """Replaces each span with a comma. A price at the end of a span is kept."""
    for start, end in spans:
        budget = _BUDGET.search(text[:end], start)
        stop = budget.start if budget else end
        text = text[:start] + ",".ljust(stop - start) + text[stop:]
    return " ".join(filter(None, text.split(" ")))
