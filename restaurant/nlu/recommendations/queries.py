"""Parses the criteria of a request for suggestions."""

from collections import defaultdict
from typing import Any

from msgspec.structs import replace

from recommender.taste.estimation import estimate_tastes
from restaurant.dialogue.recommendation_query import RecommendationQuery, Traits
from restaurant.nlu.recommendations.cue_tagger import Phrase, tag_phrases
from restaurant.nlu.roles import CUES
from restaurant.ordering.menu import Meal, Menu
from restaurant.ordering.money import get_decimal_places
from restaurant.search.dish_attributes import (
    MENU_CACHE_SIZE,
    get_attribute_words,
    get_dish_attributes,
)
from restaurant.search.lexicon import load_lexicon
from restaurant.text.locale import cache_per_locale
from restaurant.text.matcher import RuleTable
from restaurant.text.tokenizer import Stems, Token, stem_phrase

QUERY_CUES = RuleTable("recommendation_cues")
MAX_BUDGET = 10**12
_MAX_IMPLICIT_PARTY_SIZE = 8  # "For 4" is four people, and "for 15" is a price.
_TRAIT_BY_CUE = {"taste": "tastes", "course": "courses", "category": "categories", "dish": "dishes"}


def parse_recommendation_query(text: str, menu: Menu) -> RecommendationQuery:
    builder = _QueryBuilder(menu)
    for phrase in tag_phrases(text, menu, QUERY_CUES):
        builder.add_phrase(phrase)
    return builder.build_query()


def resolve_food_terms(query: RecommendationQuery, menu: Menu) -> RecommendationQuery:
    """Keeps the food words that occur on `menu`. If none does, they are matched by taste."""
    words, attributes = (*query.included.foods, *query.similar_to.foods), get_dish_attributes(menu)
    present = tuple(word for word in words if attributes.select_by_words([word]).any())
    missing = () if present else tuple(filter(estimate_tastes, words))
    return replace(
        query,
        included=replace(query.included, foods=present),
        similar_to=replace(query.similar_to, foods=missing),
    )


def may_be_food(token: Token, menu: Menu) -> bool:
    """Whether `token` is a known food, an ingredient on `menu`, or an uncommon word."""
    lexicon, stem = load_lexicon(), token.stem
    is_common = stem in lexicon.common_words or token.text in CUES.words
    is_uncommon = stem.isalpha() and len(stem) > 2 and not is_common
    return is_uncommon or (stem,) in lexicon.foods or (stem,) in _collect_ingredients(menu)


@cache_per_locale(MENU_CACHE_SIZE)
def _collect_ingredients(menu: Menu) -> frozenset[Stems]:
    return frozenset(map(stem_phrase, {name for dish in menu.dishes for name in dish.ingredients}))


class _QueryBuilder:
    """Takes phrases in order. A cue such as "not" or "like" sets the role of the next trait."""

    def __init__(self, menu: Menu) -> None:
        self.menu = menu
        self.fields: dict[str, Any] = {}
        self.traits: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        self.numbers: dict[str, float] = {}
        self.role = "included"  # A field of the query whose type is `Traits`.
        self.direction = 0  # 1 after "high", and -1 after "low".
        # The role, trait and values of the last trait.
        self.previous: tuple[str, str, tuple[str, ...]] = ("included", "", ())
        self.continues_list = False
        self.default_course = ""  # Applies unless a kind of dish is named.

    def add_phrase(self, phrase: Phrase) -> None:
        match phrase.cue:
            case "not":
                self.role = "excluded"
            case "similar" if "postfix" in phrase.values:
                self._move_previous("similar_to")
            case "pairing" if "postfix" in phrase.values:
                self.fields["is_pairing"] = True
                self._move_previous("paired_with")
            case "similar" | "preference" if self.role != "excluded":
                self.role = "similar_to"
                if phrase.cue == "preference":
                    self.fields["is_preference"] = True
            case "pairing":
                self.role, self.fields["is_pairing"] = "paired_with", True
            case "new_request":
                self.role, self.fields["is_new_request"] = "included", True
            case "or" if self.role == "included":
                self.role = self.previous[0]
            case "and":
                self.continues_list = True
            case "stop" | "comma":
                self.role, self.direction = "included", 0
            case "free":
                self._move_previous("excluded")
            case "high" | "low":
                self.direction = 1 if phrase.cue == "high" else -1
            case "taste" | "course" | "category" | "dish":
                self._add_trait(_TRAIT_BY_CUE[phrase.cue], phrase.values)
            case "food":
                self._add_trait("foods", get_attribute_words(*phrase.values))
            case "light":
                self.traits["excluded"]["foods"] += get_attribute_words("heavy")
                self.fields["healthy"] = "healthy" in phrase.values
            case "temperature":
                self.fields["temperature"] = phrase.values[0]
                self._add_trait("courses", ("drink",))
            case "caffeine":
                self._add_trait("foods", get_attribute_words("caffeine"))
                self.default_course = "drink"
            case "word" if may_be_food(phrase.tokens[0], self.menu):
                self._add_trait("foods", (phrase.tokens[0].text,))
            case _:
                self._set_field(phrase)

    def _set_field(self, phrase: Phrase) -> None:
        match phrase.cue:
            case "spicy" | "mild":
                self.fields["spicy"] = (phrase.cue == "spicy") != self._consume_negation()
            case "nutrient":
                (name,) = phrase.values
                direction = self.direction or (1 if name == "protein_g" else -1)
                criterion = (name, -1 if self._consume_negation() else direction)
                self.fields["nutrients"] = (*self.fields.get("nutrients", ()), criterion)
            case "mode" if not self._consume_negation():
                self.fields.setdefault("mode", phrase.values[0])
            case "meal" if not self._consume_negation():
                self.fields["meal"] = Meal(phrase.values[0])
            case "diet" if not self._consume_negation():
                self.fields["diets"] = (*self.fields.get("diets", ()), *phrase.values)
            case "more" | "cheap" | "expensive" | "cheaper" | "children" | "among":
                self.fields[phrase.cue] = True
            case "under" | "budget":
                self.numbers[phrase.cue] = phrase.number
            case "for" if phrase.number > _MAX_IMPLICIT_PARTY_SIZE:
                self.numbers["for"] = phrase.number

    def _consume_negation(self) -> bool:
        is_negated = self.role == "excluded" or self.direction < 0
        self.previous = ("excluded" if is_negated else "included", "", ())
        self.role, self.direction = "included", 0
        return is_negated

    def _add_trait(self, trait: str, values: tuple[str, ...]) -> None:
        role = "excluded" if self.direction < 0 else self.role
        if self.continues_list and role == "included" and trait == self.previous[1] != "tastes":
            role = self.previous[0]  # "No onions and peppers" excludes both.
        if role == "similar_to" and trait not in ("dishes", "foods"):
            role = "included"
        self.traits[role][trait] += values
        self.previous = (role, trait, values)
        self.role, self.direction, self.continues_list = "included", 0, False

    def _move_previous(self, new_role: str) -> None:
        """For a cue that follows its trait: "dairy free"."""
        role, trait, values = self.previous
        if values:
            del self.traits[role][trait][-len(values) :]
            self.traits[new_role][trait] += values
            self.previous = (new_role, trait, values)

    def build_query(self) -> RecommendationQuery:
        numbers, fields = self.numbers, self.fields
        if amount := numbers.get("under") or numbers.get("budget") or numbers.get("for"):
            scale = 10 ** get_decimal_places(self.menu.currency)
            fields["budget"] = round(min(abs(amount), MAX_BUDGET) * scale) - ("under" in numbers)
        included = self.traits["included"]
        if self.default_course and not any(
            included[t] for t in ("courses", "categories", "dishes")
        ):
            included["courses"] = [self.default_course]
        for role, traits in self.traits.items():
            fields[role] = Traits(**{name: tuple(dict.fromkeys(v)) for name, v in traits.items()})
        return RecommendationQuery(**fields)
