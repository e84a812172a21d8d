"""Reads allergies and diets from tagged words: a cue, and the list of foods beside it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from restaurant.diet.allergens import ALLERGEN_BY_LABEL
from restaurant.nlu.multilingual.emergencies import describes_habitual_reaction
from restaurant.nlu.multilingual.tagging import Word, find_pairs
from restaurant.text.safety_vocabulary import Role

FILLER_ROLES = (Role.FILLER, Role.PERSON, Role.PEN)
_LINK_ROLES = (*FILLER_ROLES, Role.WITHOUT, Role.NOT_BEFORE, Role.INTOLERANCE, Role.AVOIDANCE)
_DIETS = frozenset({"halal_only", "vegetarian", "vegan"})
_FORBIDDEN_FOODS = frozenset({"pork", "alcohol"})  # "I cannot eat pork" states no allergy.
# "Only halal", "I eat nothing but halal", "nothing non-halal".
_HALAL_CUE_DISTANCES = {Role.ONLY: 6, Role.AVOIDANCE: 8, Role.INTOLERANCE: 8, Role.WITHOUT: 1}
_MAX_GAP = 4  # Other words between a cue and its food, or between two foods.


@dataclass
class Statements:
    """Foods and diets have their English names."""

    allergies: set[str] = field(default_factory=set)
    inferred: set[str] = field(default_factory=set)  # The subset that no cue stands beside.
    denied: set[str] | None = None  # Empty for "I have no allergy".
    avoided: set[str] = field(default_factory=set)
    diets: set[str] = field(default_factory=set)
    has_unknown_food: bool = False
    words: set[Word] = field(default_factory=set)  # Those that the statements consist of.

    def __bool__(self) -> bool:
        return bool(self.words or self.avoided)


@dataclass
class _FoodList:
    foods: list[Word] = field(default_factory=list)
    has_unknown_food: bool = False


def read_statements(words: list[Word], *, is_food_first: bool) -> Statements:
    statements = Statements()
    _read_halal_requirement(words, statements)
    for cue in _find_phrases(words, Role.CONDITION):
        _read_condition(words, cue, statements)
    for role in (Role.INTOLERANCE, Role.AVOIDANCE):
        for cue in _find_phrases(words, role):
            if foods := _find_food_list(words, cue, is_food_first, max_gap=0).foods:
                _add_restriction(words, cue, foods, statements)
    is_unnamed = False
    for cue in _find_phrases(words, Role.ALLERGY):
        food_list = _find_food_list(words, cue, is_food_first, _MAX_GAP)
        if not food_list.foods and _is_enquiry(words, cue):
            continue
        statements.words.update(_get_span(words, [*cue, *food_list.foods]))
        if denial := _find_denial(words, cue):
            statements.denied = (statements.denied or set()) | get_names(food_list.foods)
            statements.words.update(denial)
        else:
            statements.allergies |= get_names(food_list.foods)
            statements.has_unknown_food |= food_list.has_unknown_food
            is_unnamed |= not food_list.foods
    if not statements.allergies and (is_unnamed or describes_habitual_reaction(words)):
        _infer_allergies(words, statements)
    statements.has_unknown_food |= is_unnamed and not statements.allergies
    _read_pork_refusal(words, statements)
    return statements


def get_names(words: Iterable[Word]) -> set[str]:
    return {name for word in words for name in word.names}


def _find_phrases(words: list[Word], role: Role) -> Iterator[list[Word]]:
    for (has_role, _), phrase in groupby(words, lambda word: (role in word.roles, word.clause)):
        if has_role:
            yield list(phrase)


def _get_span(words: list[Word], members: list[Word]) -> list[Word]:
    return words[min(w.index for w in members) : max(w.index for w in members) + 1]


def _is_enquiry(words: list[Word], cue: list[Word]) -> bool:
    """As in "did you note my allergy?", where no word can be an unrecognised food."""
    clause = [word for word in words if word.clause == cue[0].clause]
    is_request = cue[0].is_in_question or any(word.is_request for word in clause)
    return is_request and all(word.is_known and not word.is_on_menu for word in clause)


def _find_denial(words: list[Word], cue: list[Word]) -> list[Word]:
    """A negation must touch `cue`, since a missed denial is safer than a missed allergy."""
    before = words[max(0, cue[0].index - 1) : cue[0].index]
    after = words[cue[-1].index : cue[-1].index + 2]
    negations = [word for word in before if Role.NOT_BEFORE in word.roles]
    negations += [word for word in after if Role.NOT_AFTER in word.roles]
    return [word for word in negations if word.clause == cue[0].clause]


def _read_halal_requirement(words: list[Word], statements: Statements) -> None:
    for role, max_distance in _HALAL_CUE_DISTANCES.items():
        for halal, cue in find_pairs(words, Role.HALAL, role, max_distance):
            if not halal.is_in_question:
                statements.diets.add("halal_only")
                statements.words.update((halal, cue))


def _read_condition(words: list[Word], cue: list[Word], statements: Statements) -> None:
    names = get_names(cue)
    if denial := _find_denial(words, cue):
        statements.denied = (statements.denied or set()) | names - _DIETS
    elif names <= _DIETS and cue[0].is_in_question:
        return
    else:
        statements.diets |= names & _DIETS
        statements.allergies |= names - _DIETS
    statements.words.update(cue, denial)


def _add_restriction(
    words: list[Word], cue: list[Word], foods: list[Word], statements: Statements
) -> None:
    names = get_names(foods)
    if "halal_only" in statements.diets:  # "I don't eat meat that isn't halal".
        names = {name for name in names if name in _FORBIDDEN_FOODS or name in ALLERGEN_BY_LABEL}
    allergies = names - _FORBIDDEN_FOODS if Role.INTOLERANCE in cue[0].roles else set()
    statements.allergies |= allergies
    statements.avoided |= names - allergies
    statements.words.update(_get_span(words, cue + foods))


def _read_pork_refusal(words: list[Word], statements: Statements) -> None:
    """In an order or a question, "without pork" is left for its parser too."""
    for food, cue in find_pairs(words, Role.FOOD, Role.WITHOUT, 3):
        if "pork" in food.names:
            statements.avoided.add("pork")
            if all(
                word.roles and not word.is_request and not word.is_in_question for word in words
            ):
                statements.words.update(_get_span(words, [food, cue]))


def _infer_allergies(words: list[Word], statements: Statements) -> None:
    """Takes foods from the whole message: "no nuts please, I'm allergic"."""
    refused = [food for food, _ in find_pairs(words, Role.FOOD, Role.WITHOUT, _MAX_GAP)]
    orders = {word.clause for word in words if word.is_request and Role.HABITUAL not in word.roles}
    mentioned = [w for w in words if Role.FOOD in w.roles and w.clause not in orders]
    regulated = [word for word in mentioned if word.names[0] in ALLERGEN_BY_LABEL]
    is_habitual = describes_habitual_reaction(words)
    foods = refused or regulated or (mentioned if is_habitual else [])
    statements.inferred = get_names(foods)
    statements.allergies |= statements.inferred
    if not refused:  # They must not be read as an order.
        statements.words.update(word for word in foods if not word.is_in_question)
    if foods and is_habitual:
        signs = (Role.HABITUAL, Role.SYMPTOM, Role.EMERGENCY, Role.BODY, Role.BREATH)
        clauses = {word.clause for word in words if word.has_role(*signs)} - orders
        statements.words.update(w for w in words if w.clause in clauses or w.has_role(*signs))


def _find_food_list(
    words: list[Word], cue: list[Word], is_food_first: bool, max_gap: int
) -> _FoodList:
    """Prefers a list that only fillers separate from `cue`, and then the language's usual side."""
    sentence = [word for word in words if word.sentence == cue[0].sentence]
    before = [word for word in reversed(sentence) if word.index <= cue[-1].index]
    after = [word for word in sentence if word.index >= cue[0].index]
    usual, opposite = (before, after) if is_food_first else (after, before)
    result = _scan_food_list(usual, cue, max_gap)
    if set(_scan_food_list(usual, cue, 0).foods) <= set(cue):
        other = _scan_food_list(opposite, cue, 0 if result.foods else max_gap // 2)
        is_unknown = result.has_unknown_food and not (other.foods and other.foods[0] in cue)
        return _FoodList(
            result.foods + other.foods, is_unknown or (other.has_unknown_food and bool(other.foods))
        )
    return result


def _scan_food_list(words: list[Word], cue: list[Word], max_gap: int) -> _FoodList:
    """`words` lead away from `cue`. The list ends where an order or another statement begins."""
    result, items = _FoodList(), _split_items(words, cue)
    for position, (item, follows_comma) in enumerate(items):
        others = [w for w in item if not (w in cue or w.has_role(Role.FOOD, *_LINK_ROLES))]
        is_order = any(word.is_request or (word.is_on_menu and not word.roles) for word in others)
        if follows_comma and (is_order or item[0].is_in_question != cue[0].is_in_question):
            break
        foods, is_complete = _take_foods(item, others, _MAX_GAP // 2 if result.foods else max_gap)
        is_listed = not follows_comma or (result.foods and position < len(items) - 1)
        if not foods and is_listed and not is_order:
            result.has_unknown_food |= 0 < len(others) <= 2 and not any(w.roles for w in others)
        result.foods += foods
        if not is_complete:
            break
    return result


def _split_items(words: list[Word], cue: list[Word]) -> list[tuple[list[Word], bool]]:
    """Splits at commas and conjunctions. Each item comes with whether only a comma precedes it."""
    items: list[tuple[list[Word], bool]] = [([], False)]
    for previous, word in zip([words[0], *words], words, strict=False):
        if word not in cue and word.has_role(Role.BUT, Role.ALLERGY, Role.CONDITION):
            break
        if Role.AND in word.roles and word not in cue:
            items.append(([], False))
            continue
        if word.clause != previous.clause and items[-1][0]:
            items.append(([], True))
        items[-1][0].append(word)
    return [(item, follows_comma) for item, follows_comma in items if item]


def _take_foods(item: list[Word], others: list[Word], max_gap: int) -> tuple[list[Word], bool]:
    """Returns the first run of foods in `item`, and whether the list may continue after it."""
    foods: list[Word] = []
    gap = 0
    for word in item:
        if word in others:
            gap += 1
            if word.is_request or gap > (_MAX_GAP // 2 if foods else max_gap):
                return foods, False
        elif Role.FOOD in word.roles:
            if foods and gap:
                return foods, False
            foods.append(word)
            gap = 0
    return foods, True
