"""Finds the foods in a text: a dish's name, a list of ingredients or a whole label.

Each step is one pass over the words. If a modifier is ambiguous, the food keeps its category,
because a false "doubtful" is less harmful than a false "halal".
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from restaurant.diet.allergens import Allergen
from restaurant.diet.knowledge_base import FoodCategory, Origin, Term, Verdict, load_knowledge_base
from restaurant.diet.matching import (
    DELIMITERS,
    OPENERS,
    TermSpan,
    get_english_lexicon,
    select_lexicon,
)
from restaurant.diet.negation import mark_negations
from restaurant.diet.words import Word, normalize_width, tokenize_words
from restaurant.errors import UserFacingError

MAX_TEXT_LENGTH = 100_000
ANIMAL_ALLERGENS = frozenset(
    {Allergen.MILK, Allergen.EGGS, Allergen.FISH, Allergen.CRUSTACEANS, Allergen.MOLLUSCS}
)
# These describe a whole phrase. Any other role, such as "meat", modifies only the next food.
_CLAIM_ROLES = frozenset({"vegan", "vegetarian", "certified", "called_halal", "not_halal"})
_MEATLESS_ROLES = frozenset({"vegan", "vegetarian"})
_NOT_FOODS = ("unknown", "something_added", "something_treated")
_CONSUMED_ROLE = "spent"  # Marks a claim that has been applied to a food, as in "vegan mayo".
# These may also follow their food.
_POSTFIX_ROLES = frozenset({"alcohol_free", "certified", "not_halal", "contested"})
_MAX_PHRASE_LENGTH = 40  # Characters of modifiers that are included in an ingredient's text.


@dataclass(frozen=True)
class Ingredient:
    text: str  # As it was written, with the words that changed its meaning: "turkey ham".
    kind: FoodCategory
    contains: frozenset[Allergen] = frozenset()
    may_contain: frozenset[Allergen] = frozenset()
    by_recipe: bool = False
    additive: str = ""


def parse_ingredients(text: str, context: str = "") -> tuple[Ingredient, ...]:
    """Returns the foods in `text` that are not negated. An unknown word counts as a food.

    `context` only helps to detect the language of `text`.
    """
    if len(text) > MAX_TEXT_LENGTH:
        raise UserFacingError(
            f"That text is too long. The limit is {MAX_TEXT_LENGTH:,} characters."
        )
    text = normalize_width(text)
    words = tokenize_words(text)
    spans = list(select_lexicon(words + tokenize_words(context)).match_words(words))
    if "?" in text:  # "Is it halal-certified?" claims nothing.
        spans = [span for span in spans if span.term.role != "certified"]
    mark_negations(spans)
    _apply_prefix_modifiers(spans)
    _apply_postfix_modifiers(spans)
    _resolve_drink_names(spans)
    return tuple(dict.fromkeys(_build_ingredients(text, _merge_adjacent_spans(spans))))


# For menus, whose ingredients recur.
parse_ingredients_cached = lru_cache(maxsize=8192)(parse_ingredients)


def find_foods(text: str) -> tuple[Ingredient, ...]:
    """Returns the ingredients in `text` that are known foods."""
    return tuple(each for each in parse_ingredients(text) if each.kind.name not in _NOT_FOODS)


def find_terms(words: list[Word]) -> Iterator[TermSpan]:
    """Yields the longest English term at each index, for parsers of chat messages."""
    return get_english_lexicon().match_words(words)


def _apply_prefix_modifiers(spans: list[TermSpan]) -> None:
    """As in "turkey ham", "vegan cheese", "alcohol-free lager" and "gluten-free bread"."""
    adjacent: set[str] = set()
    carried: set[str] = set()
    absent: set[Allergen] = set()
    start = 0
    for span in spans:
        term = span.term
        if term.role in DELIMITERS:
            adjacent, carried, absent = set(), set(), set()
        elif span.negated:
            absent |= term.contains
        elif term.kind is None:
            absent |= {Allergen.MILK} if term.role == "dairy_free" else set()
            if term.role:
                start = start if adjacent & _CLAIM_ROLES else span.start
                adjacent.add(term.role)
        else:
            span.term = replace(
                term, contains=term.contains - absent, may_contain=term.may_contain - absent
            )
            if (
                _reclassify_span(span, adjacent, carried) & adjacent
                and span.start - start < _MAX_PHRASE_LENGTH
            ):
                span.start = start
            carried = (carried | adjacent) & _CLAIM_ROLES | carried & {_CONSUMED_ROLE}
            if span.applied_roles & _MEATLESS_ROLES and term.kind.origin is not Origin.FLESH:
                carried.add(_CONSUMED_ROLE)
            adjacent, start = {term.role, *span.applied_roles} - _CLAIM_ROLES, span.start


def _apply_postfix_modifiers(spans: list[TermSpan]) -> None:
    """As in "gelatine (fish)", "E471 from palm oil", "colour: E100" and "rum flavouring"."""
    head = None  # The food that the following words may modify.
    for index, span in enumerate(spans):
        role = span.term.role
        if span.negated:
            head = None
        elif head and role in OPENERS:
            _apply_qualifier(head, role, _get_qualifier_spans(spans, index))
        elif head and role == "comma":
            claims = _get_qualifier_spans(spans, index)
            if [claim.term.role for claim in claims] == ["certified"]:
                _reclassify_span(head, {"certified"})
            head = None
        elif role in DELIMITERS:
            head = None
        else:
            if head and role:
                _reclassify_span(head, {role if role in _POSTFIX_ROLES else f"before_{role}"})
            if span.term.kind:
                if head:
                    _merge_additive_source(head, span)
                head = span


def _get_qualifier_spans(spans: list[TermSpan], opener: int) -> list[TermSpan]:
    """Returns the spans between `spans[opener]` and the delimiter that closes it."""
    inner_roles = {"comma", "and", "or"} if spans[opener].term.role == "bracket" else set()
    qualifier_spans = []
    for index in range(opener + 1, len(spans)):
        span = spans[index]
        if inner_roles and span.term.role == "query":  # "Gelatine (fish?)" states no source.
            return []
        if span.term.role in DELIMITERS - inner_roles:
            break
        if (span.term.kind or span.term.role) and not span.negated:
            qualifier_spans.append(span)
    return qualifier_spans


def _apply_qualifier(head: TermSpan, opener: str, qualifier_spans: list[TermSpan]) -> None:
    roles = {span.term.role for span in qualifier_spans}
    if (
        opener == "from"
        and qualifier_spans
        and all(_has_category(span, "plant") for span in qualifier_spans)
    ):
        roles = {"plant"}
    roles.discard("food")
    is_addition = opener in ("with", "treated")
    # A qualifier with several roles lists contents, and does not modify `head`.
    modifier_roles = set(roles) if len(roles - _CLAIM_ROLES) <= 1 and not is_addition else set()
    if len(qualifier_spans) > 1 and any(span.term.kind for span in qualifier_spans):
        modifier_roles -= _CLAIM_ROLES
    if head.term.kind and head.term.kind.guess:
        modifier_roles &= _CLAIM_ROLES  # "Dressing (egg)" only flags an allergen.
    if not is_addition and any(span.term.kind for span in qualifier_spans):
        modifier_roles.add("additive")
    _reclassify_span(head, modifier_roles | (roles & {"rennet"}))


def _merge_additive_source(first: TermSpan, second: TermSpan) -> None:
    """In "soya lecithin (E322)" the name and the number are one additive."""
    if first.term.additive and first.term.additive == second.term.additive:
        _reclassify_span(first, second.applied_roles)
        _reclassify_span(second, first.applied_roles)


def _resolve_drink_names(spans: list[TermSpan]) -> None:
    """Beside a known food, as in "Manhattan burger", a drink's name is not an ingredient."""
    for _, group in groupby(spans, lambda span: span.term.role in DELIMITERS):
        foods = [span for span in group if span.term.kind and not _has_category(span, "unknown")]
        names = [span for span in foods if _has_category(span, "drink_name")]
        if len(names) < len(foods):
            for span in names:
                span.term = Term(load_knowledge_base().kinds["unknown"])


def _reclassify_span(
    span: TermSpan, adjacent: set[str], carried: set[str] | None = None
) -> set[str]:
    """Changes the category of `span` according to the roles, and returns the roles applied."""
    used: set[str] = set()
    while kind := span.term.kind:
        roles = adjacent | _filter_carried_roles(carried or set(), kind)
        role = next((role for role in kind.becomes if role in roles - used), None)
        if role is None:
            break
        used.add(role)
        span.term = replace(span.term, kind=load_knowledge_base().kinds[kind.becomes[role]])
    if "vegan" in used:
        term = span.term
        span.term = replace(
            term,
            contains=term.contains - ANIMAL_ALLERGENS,
            may_contain=term.may_contain - ANIMAL_ALLERGENS,
        )
    span.applied_roles |= used
    return used


def _filter_carried_roles(carried: set[str], kind: FoodCategory) -> set[str]:
    """Unlike a "vegan bean burger", a "vegan mayo burger" or "vegan rice chicken" has meat."""
    if kind.verdict is Verdict.HARAM:
        return set()
    is_animal = kind.origin is Origin.FLESH and (_CONSUMED_ROLE in carried or not kind.guess)
    return carried - _MEATLESS_ROLES if is_animal else carried


def _has_category(span: TermSpan, kind: str) -> bool:
    return span.term.kind is load_knowledge_base().kinds[kind]


def _merge_adjacent_spans(spans: list[TermSpan]) -> Iterator[TermSpan]:
    """Merges "wheat flour", or a run of unknown words, into one span."""
    for kind, group in groupby(spans, lambda span: None if span.negated else span.term.kind):
        run = list(group)
        if kind is None or kind.name not in ("plant", "unknown") or len(run) == 1:
            yield from run
        else:
            contains = frozenset().union(*(span.term.contains for span in run))
            may_contain = frozenset().union(*(span.term.may_contain for span in run))
            by_recipe = all(span.term.by_recipe for span in run)
            yield TermSpan(
                Term(kind, "", contains, may_contain, by_recipe), run[0].start, run[-1].end
            )


def _build_ingredients(text: str, spans: Iterable[TermSpan]) -> Iterator[Ingredient]:
    is_trace = False  # Within "may contain ...".
    has_food = False
    for span in spans:
        term = span.term
        has_food = has_food or term.kind is not None
        is_trace = term.role == "maybe" or (is_trace and term.role not in ("end", "query", "close"))
        span_text = " ".join(text[span.start : span.end].split())
        if term.role == "not_halal" and not span.negated:  # Regardless of its subject.
            yield Ingredient(span_text, load_knowledge_base().kinds["disclaimed"])
        if term.role == "treated" and not has_food:  # "Cured with: salt" omits what is cured.
            yield Ingredient(
                span_text.rstrip(" :("), load_knowledge_base().kinds["something_treated"]
            )
        if term.kind is None or span.negated or _has_category(span, "explained"):
            continue
        if is_trace:
            kind = load_knowledge_base().kinds[term.kind.becomes.get("maybe", term.kind.name)]
            yield Ingredient(span_text, kind, may_contain=term.contains | term.may_contain)
        else:
            yield Ingredient(
                span_text, term.kind, term.contains, term.may_contain, term.by_recipe, term.additive
            )
