"""Finds a message's statements of allergies and diets, and separates them from its requests."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from restaurant.diet.allergens import Allergen, parse_allergens
from restaurant.diet.profile import School, Strictness
from restaurant.nlu.diet.allergy_statements import (
    AllergyPhrase,
    Stance,
    find_allergy_phrases,
    get_clause,
)
from restaurant.nlu.diet.profile_lists import ItemKind, ListItem, Span, find_listed_needs
from restaurant.text.caching import cache_per_message
from restaurant.text.matcher import Rule

_ABOUT_PLACES = Rule("diet_questions.about_places")
_AVOIDABLE = Rule("needs.avoidable")
_CERTIFIER_NAME = Rule("needs.certifier_name")
_COMMENTARY = Rule("needs.commentary")
_CONTENT_QUESTION = Rule("diet_questions.holding")
_FIRST_PERSON = Rule("needs.first_person")
_FOLLOW_UP_FILLER = Rule("needs.follow_up_filler")
_LEAD_IN = Rule("needs.lead_in")
_LEADING_FILLER = Rule("needs.leading_filler")
_LISTED_FOOD = Rule("needs.listed_food")
_PREFILTER = Rule("needs.prefilter")
_QUESTION = Rule("needs.question")

_DIETS_OFF = {"halal_only": False, "vegetarian": False, "vegan": False}
# By rule name. If matches overlap, the earlier rule takes precedence: "not vegan" over "vegan".
_SETTINGS: dict[str, dict[str, Any]] = {
    "filters_off": _DIETS_OFF | {"avoided": frozenset()},
    "avoid_off": {},
    "halal_off": {"halal_only": False},
    "vegetarian_off": {"vegetarian": False, "vegan": False},
    "vegan_off": {"vegan": False},
    "school_off": {"school": None},
    "unstunned_off": {"unstunned_only": False},
    "by_hand_off": {"hand_slaughtered_only": False},
    "certifier_off": {"certifier": ""},
    "standard": {"strictness": Strictness.STANDARD},
    "lenient": {"strictness": Strictness.LENIENT},
    "strict": {"strictness": Strictness.STRICT},
    "unstunned_on": {"unstunned_only": True, "halal_only": True},
    "by_hand_on": {"hand_slaughtered_only": True, "halal_only": True},
    "certifier_on": {"halal_only": True},
    "school_on": {},
    "halal_on": {"halal_only": True},
    "vegetarian_on": {"vegetarian": True},
    "vegan_on": {"vegan": True},
    "avoid_on": {},
}
_LISTED_SETTINGS: dict[ItemKind | None, dict[str, Any]] = {
    ItemKind.HALAL: _SETTINGS["halal_on"],
    ItemKind.VEGETARIAN: _SETTINGS["vegetarian_on"],
    ItemKind.VEGAN: _SETTINGS["vegan_on"],
}
_CLAUSE = re.compile(r"[^.!?;,\n]+[.!?;,\n]*")


@dataclass(frozen=True)
class SettingPhrase:
    values: dict[str, Any]  # By field name of `DietSettings`.
    start: int
    end: int
    avoided: frozenset[str] = frozenset()
    accepted: frozenset[str] = frozenset()
    is_withdrawal: bool = False


@dataclass(frozen=True)
class ProfileStatement:
    allergies: tuple[AllergyPhrase, ...] = ()
    settings: tuple[SettingPhrase, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.allergies or self.settings)


@cache_per_message
def parse_profile_statement(text: str) -> ProfileStatement:
    if not _PREFILTER.matches(text):
        return ProfileStatement()
    allergies, settings = list(find_allergy_phrases(text)), list(_find_settings(text))
    stated = [(a.start, a.end) for a in allergies if a.stance is Stance.AFFIRMED]
    stated += [(s.start, s.end) for s in settings if not s.is_withdrawal]
    withdrawn = [(a.start, a.end) for a in allergies if a.stance is not Stance.AFFIRMED]
    withdrawn += [(s.start, s.end) for s in settings if s.is_withdrawal]
    for item in find_listed_needs(text, stated, withdrawn):
        setting, allergens = _parse_list_item(item)
        settings.append(setting)
        if allergens:
            allergies.append(AllergyPhrase(Stance.AFFIRMED, allergens, item.start, item.end))
    return ProfileStatement(tuple(allergies), tuple(settings))


def split_profile_statement(text: str) -> tuple[str, str]:
    """Returns the text that states needs, and the rest. A question is never split."""
    statement = parse_profile_statement(text)
    phrases: list[AllergyPhrase | SettingPhrase] = [*statement.allergies, *statement.settings]
    spans = sorted((phrase.start, phrase.end) for phrase in phrases)
    stated = ", ".join(text[start:end] for start, end in spans)
    removable = [span for span in spans if not _QUESTION.matches(get_clause(text, span[0]))]
    # In "does it have kiwi? I'm allergic", the question depends on the statement.
    if not removable or (statement.allergies and _CONTENT_QUESTION.match(text)):
        return stated, text
    return stated, _remove_statements(text, removable)


def parse_further_allergens(text: str) -> frozenset[Allergen]:
    """Returns nothing unless `text` only continues a list of allergens: "oh, and sesame too"."""
    allergens, other_parts = parse_allergens(_FOLLOW_UP_FILLER.replace_all(text, ","))
    return frozenset() if _has_words(other_parts) else allergens


def find_school(text: str) -> School | None:
    return next((each for each in School if Rule(f"needs.{each.name.lower()}").matches(text)), None)


def _find_settings(text: str) -> Iterator[SettingPhrase]:
    withdrawn: list[range] = []
    for name, values in _SETTINGS.items():
        for match in Rule(f"needs.{name}").find_all(text):
            clause = get_clause(text, match.start)
            is_query = _QUESTION.matches(clause) or _ABOUT_PLACES.matches(clause)
            is_withdrawn = any(match.end - 1 in span for span in withdrawn)
            if is_withdrawn or (is_query and not _FIRST_PERSON.match(match.text)):
                continue
            if is_withdrawal := name.endswith("_off"):
                withdrawn.append(range(match.start, match.end))
            foods = _find_lowercase_matches(_AVOIDABLE, match.text)
            yield SettingPhrase(
                values | _parse_named_value(name, match.text),
                match.start,
                match.end,
                avoided=foods if name == "avoid_on" else frozenset(),
                accepted=foods if name == "avoid_off" else frozenset(),
                is_withdrawal=is_withdrawal,
            )


def _parse_named_value(rule_name: str, text: str) -> dict[str, Any]:
    if rule_name == "school_on":
        return {"school": find_school(text)}
    certifier = _CERTIFIER_NAME.search(text) if rule_name == "certifier_on" else None
    return {"certifier": certifier.text.upper()} if certifier else {}


def _parse_list_item(item: ListItem) -> tuple[SettingPhrase, frozenset[Allergen]]:
    """Treats "egg free" as an allergy, and "no egg" as an avoided food if it is avoidable."""
    if values := _LISTED_SETTINGS.get(item.kind):
        return SettingPhrase(values, item.start, item.end), frozenset()
    foods = _find_lowercase_matches(_LISTED_FOOD, item.text)
    avoided = frozenset(filter(_AVOIDABLE.fullmatch, foods))
    if item.kind is ItemKind.FREE_OF:
        avoided = frozenset(food for food in avoided if not parse_allergens(food)[0])
    allergens, _ = parse_allergens(",".join(foods - avoided))
    return SettingPhrase({}, item.start, item.end, avoided), allergens


def _find_lowercase_matches(rule: Rule, text: str) -> frozenset[str]:
    return frozenset(match.text.lower() for match in rule.find_all(text))


def _remove_statements(text: str, spans: list[Span]) -> str:
    """Also removes the words that introduce each statement or comment on it."""
    parts, index = [], 0
    for start, end in spans:
        parts.append(_strip_lead_in(text[index:start]))
        index = max(index, end)
    return ", ".join(filter(None, map(_extract_requests, [*parts, text[index:]])))


def _extract_requests(text: str) -> str:
    requests = "".join(filter(_is_request, _CLAUSE.findall(text)))
    return _LEADING_FILLER.replace_all(requests).lstrip(" \t\r\n-").rstrip(" \t\n,;:-–(")


def _is_request(clause: str) -> bool:
    _, other_parts = parse_allergens(_LEAD_IN.replace_all(clause))  # "No eggs for me" has none.
    has_content = _has_words(other_parts) and not _COMMENTARY.matches(clause)
    return has_content or _QUESTION.matches(clause)


def _has_words(parts: list[str]) -> bool:
    return any(character.isalnum() for character in "".join(parts))


def _strip_lead_in(text: str) -> str:
    """Removes a suffix such as "because my son has a severe"."""
    end = len(text)
    for match in reversed(list(_LEAD_IN.find_all(text))):
        if text[match.end : end].strip():
            break
        end = match.start
    return text[:end]
