"""Finds the phrases that refer to diners, and the needs that are stated of each."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from restaurant.dialogue.groups import NO_NEEDS
from restaurant.diet.allergens import Allergen, Allergy
from restaurant.diet.profile import DietaryProfile
from restaurant.nlu.diet.allergy_statements import Stance
from restaurant.nlu.diet.profile_statements import parse_profile_statement
from restaurant.search.food_lists import find_allergens, find_excluded_foods
from restaurant.text.matcher import Match, Rule
from restaurant.text.tokenizer import tokenize_text

_AVOIDABLE = Rule("needs.avoidable")
_CHILD = Rule("groups.child")
_CONJUNCTION = Rule("groups.conjunction")
_GLUTEN_FREE = Rule("groups.gluten_free")
_IS_CHILD = Rule("groups.is_child")
_JOINT_VERB = Rule("groups.joint_verb")
_NEGATION = Rule("groups.negation")
_PAIR = Rule("groups.pair")
_PLURAL = Rule("groups.plural")
_PREDICATE_END = Rule("groups.predicate_end")
_REFUSAL = Rule("groups.refusal")
_SINGULAR = Rule("groups.singular")


class Kind(StrEnum):
    """Each value names a rule of grammar/groups.yml."""

    TOTAL = auto()
    SOME_OF_US = auto()
    MEMBERS = auto()  # Introduces diners: "my two kids".
    MEMBERS_OF = auto()  # Selects from them: "one of the kids".
    SOME = auto()  # "One", "another".
    SPEAKER = auto()
    EVERYBODY = auto()
    ANTECEDENT = auto()  # "He", "who".


_LISTABLE_KINDS = (Kind.SPEAKER, Kind.MEMBERS)
_GROUP_EVIDENCE = [
    Rule(f"groups.{kind}") for kind in (Kind.TOTAL, Kind.SOME_OF_US, Kind.MEMBERS, Kind.SOME)
]


@dataclass(frozen=True)
class DinerMention:
    kind: Kind
    start: int
    subject_end: int
    end: int  # Of the predicate, which states `needs`.
    stated_count: int  # 0 if the subject has no number.
    noun: str
    is_child: bool
    needs: DietaryProfile
    is_joint_with_speaker: bool = False  # "Me and my son are coeliac".

    @property
    def count(self) -> int:
        """A plural without a number counts as two."""
        is_plural = _PLURAL.matches(self.noun) and not _SINGULAR.matches(self.noun)
        return self.stated_count or (2 if is_plural else 1)

    @property
    def has_needs(self) -> bool:
        return self.needs != NO_NEEDS


def has_head_count_or_companion(text: str) -> bool:
    """A cheap test that most messages fail, and without which no group is described."""
    return any(rule.matches(text) for rule in _GROUP_EVIDENCE)


def find_diner_mentions(text: str) -> list[DinerMention]:
    subjects = _find_subjects(text)
    limits = [*(match.start for _, match in subjects), len(text)][1:]
    mentions = [
        _create_mention(kind, match, limit)
        for (kind, match), limit in zip(subjects, limits, strict=True)
    ]
    for index, mention in enumerate(mentions):
        if mention.has_needs and _JOINT_VERB.matches(text[mention.subject_end : mention.end]):
            joint = _find_joint_subjects(text, mentions, index)
            has_speaker = any(mentions[each].kind is Kind.SPEAKER for each in joint)
            for each in joint if len(joint) > 1 else ():
                mentions[each] = replace(
                    mentions[each], needs=mention.needs, is_joint_with_speaker=has_speaker
                )
    return mentions


def _find_joint_subjects(text: str, mentions: list[DinerMention], last: int) -> range:
    """Returns the indices of the list of subjects that ends at `last`: "me, my wife and my son"."""
    first = last
    while first and mentions[first].kind in _LISTABLE_KINDS:
        previous = mentions[first - 1]
        gap = text[previous.subject_end : mentions[first].start].strip()
        is_linked = _CONJUNCTION.fullmatch(gap) or (gap == "," and first < last)
        if previous.has_needs or previous.kind not in _LISTABLE_KINDS or not is_linked:
            break
        first -= 1
    return range(first, last + 1)


def _find_subjects(text: str) -> list[tuple[Kind, Match]]:
    matches = [(kind, match) for kind in Kind for match in Rule(f"groups.{kind}").find_all(text)]
    subjects: list[tuple[Kind, Match]] = []
    for kind, match in sorted(matches, key=lambda pair: (pair[1].start, -pair[1].end)):
        if not subjects or match.start >= subjects[-1][1].end:
            subjects.append((kind, match))
    return subjects


def _create_mention(kind: Kind, subject: Match, limit: int) -> DinerMention:
    """`limit` is the offset of the next subject."""
    text, noun = subject.source, subject["noun"].lower()
    boundary = _PREDICATE_END.search(text, subject.end)
    end = min(boundary.start, limit) if boundary else limit
    for phrase in parse_profile_statement(text[subject.start : limit]).allergies:
        if subject.start + phrase.start < end:  # Its list of foods may continue after a comma.
            end = max(end, subject.start + phrase.end)
    is_child = _CHILD.matches(noun) or _IS_CHILD.matches(text[subject.end : end])
    needs = parse_diner_needs(text[subject.start : end])
    return DinerMention(
        kind, subject.start, subject.end, end, _parse_count(subject["count"]), noun, is_child, needs
    )


def _parse_count(text: str) -> int:
    numbers = (int(token.number) for token in tokenize_text(text) if token.number)
    return 2 if _PAIR.matches(text) else next(numbers, 0)


def parse_diner_needs(text: str) -> DietaryProfile:
    phrases = parse_profile_statement(text).allergies
    allergies = set[Allergy]().union(*(p.allergies for p in phrases if p.stance is Stance.AFFIRMED))
    allergies |= find_excluded_foods(text).intersection(Allergen)
    if _GLUTEN_FREE.matches(text):
        allergies.add(Allergen.GLUTEN)
    allergens = frozenset(each for each in allergies if isinstance(each, Allergen))
    refusals = " ".join(match.text for match in _REFUSAL.find_all(text))
    avoided = (match.text.lower() for match in _AVOIDABLE.find_all(refusals))
    return DietaryProfile(
        allergens,
        frozenset(each for each in allergies if isinstance(each, str)) - allergens,
        halal_only=_states_diet("halal", text),
        vegetarian=_states_diet("vegetarian", text),
        vegan=_states_diet("vegan", text),
        avoided=frozenset(food for food in avoided if not find_allergens(food)),
    )


def _states_diet(name: str, text: str) -> bool:
    matches = Rule(f"groups.{name}").find_all(text)
    return any(not _NEGATION.match_before(text, match.start) for match in matches)
