"""Parses the text of a diet question into its criteria and subject, without any dialogue state."""

from dataclasses import dataclass
from enum import Enum, auto

from msgspec import structs

from restaurant.dialogue.diet_queries import DietCriteria, KitchenTopic
from restaurant.diet.allergens import Allergen, load_allergen_names
from restaurant.diet.ingredient_parser import find_foods, find_terms, parse_ingredients
from restaurant.diet.knowledge_base import Verdict
from restaurant.diet.words import get_word_keys, tokenize_words
from restaurant.nlu.diet.labels import find_label
from restaurant.nlu.diet.profile_statements import parse_profile_statement
from restaurant.nlu.mentions import find_question_subjects, is_category_name
from restaurant.nlu.option_mentions import find_menu_options
from restaurant.nlu.references import Mention, find_ordinal
from restaurant.ordering.menu import Menu
from restaurant.search.food_lists import find_allergens, find_excluded_foods
from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import quote_tokens, tokenize_text

ASK_FOR_ANY = Rule("diet_questions.ask_for_any")
ASK_LIST = Rule("diet_questions.ask_list")
ASK_WHAT_SUITS = Rule("diet_questions.ask_what_suits")
ASK_WHAT_TO_AVOID = Rule("diet_questions.ask_what_to_avoid")
ASK_WHICH = Rule("diet_questions.ask_which")
OPTION_CUE = Rule("diet_questions.option_cue")
QUESTION_WORDS = Rule("diet_questions.question_words")

_TOPIC_RULES = {topic: Rule(f"diet_questions.ask_{topic}") for topic in KitchenTopic}
_CONTENT_RULES = [Rule(f"diet_questions.{name}") for name in ("made_with", "holding", "held_in")]
_ABOUT_ONE_FOOD = Rule("diet_questions.about_one_food")
_ASK_ALLERGENS = Rule("diet_questions.ask_allergens")
_ASK_CART = Rule("diet_questions.ask_cart")
_ASK_EVERYTHING = Rule("diet_questions.ask_everything")
_ASK_FOR_DIET = Rule("diet_questions.ask_for_diet")
_ASK_HALAL = Rule("diet_questions.ask_halal")
_CATEGORY_PADDING = Rule("diet_questions.category_padding")
_COELIAC = Rule("needs.coeliac")
_DIET_QUALIFIER = Rule("diet_questions.diet_qualifier")
_FOOD_PADDING = Rule("diet_questions.food_padding")
_FREE_OF = Rule("diet_questions.free_of")
_NEGATION = Rule("diet_questions.negation")
_PREDICATE = Rule("diet_questions.predicate")
_PRONOUN = Rule("diet_questions.pronoun")
_QUOTED_CLAIM = Rule("diet_questions.quoted_claim")
_SUBJECT_PADDING = Rule("diet_questions.subject_padding")
_THIS_DISH = Rule("diet_questions.this_dish")
_VEGAN = Rule("needs.vegan_word")
_VEGETARIAN = Rule("needs.vegetarian_word")
_VENUE = Rule("diet_questions.venue")
_PUNCTUATION = ' ,.?!:;"“”'


class Scope(Enum):
    """How a question identifies its subject."""

    LABEL = auto()
    FOOD = auto()  # By a name that is no dish's.
    DISHES = auto()
    REFERENCE = auto()  # "It", "the second one".
    CART = auto()
    MENU = auto()  # "Which dishes…?"
    RESTAURANT = auto()


@dataclass(frozen=True)
class DietQuestion:
    scope: Scope
    criteria: DietCriteria
    topics: tuple[KitchenTopic, ...] = ()
    mentions: tuple[Mention, ...] = ()
    subject: str = ""  # The foods that it names, other than `mentions`.
    seeks_presence: bool = False  # "Which dishes have egg?", not "which are free of egg?"


def parse_diet_question(text: str, menu: Menu) -> DietQuestion:
    if label := find_label(text):
        rest = text.replace(label, " ")
        criteria = structs.replace(_parse_criteria(rest, rest, ""), allergens=find_allergens(rest))
        return DietQuestion(Scope.LABEL, criteria, subject=label)
    container, content = split_container_and_content(text)
    candidates = find_question_subjects(_PREDICATE.replace_all(container), menu)
    mentions = tuple(each for each in candidates if not _is_excluded_allergen(each.text, text))
    rest = text
    for mention in mentions:
        rest, container = (part.replace(mention.text, " ", 1) for part in (rest, container))
    criteria = _parse_criteria(text, rest, content)
    subject = _extract_subject(container, criteria)
    scope = _find_scope(text, subject, has_dishes=bool(mentions), has_content=bool(content))
    if _is_about_category(text, scope, subject, mentions, menu):
        scope = Scope.MENU
    elif scope is Scope.FOOD and find_ordinal(text, menu) is not None:
        scope, subject = Scope.REFERENCE, ""
    is_about_dishes = scope is Scope.REFERENCE or (
        scope in (Scope.DISHES, Scope.CART) and not criteria.halal
    )
    if is_about_dishes and not (OPTION_CUE.matches(text) and find_menu_options(subject, menu)):
        criteria |= DietCriteria(allergens=find_allergens(subject))
    seeks_absence = (
        find_excluded_foods(text) or _NEGATION.matches(text) or ASK_WHAT_SUITS.matches(text)
    )
    seeks_presence = ASK_WHAT_TO_AVOID.matches(text) or (bool(content) and not seeks_absence)
    return DietQuestion(scope, criteria, _find_topics(text), mentions, subject, seeks_presence)


def split_container_and_content(text: str) -> tuple[str, str]:
    """Splits "does the stew have wine" or "is there wine in the stew" into the stew and wine."""
    for rule in _CONTENT_RULES:
        if (match := rule.search(text)) and not _DIET_QUALIFIER.matches(match["content"]):
            container = (text[: match.start], match["container"], text[match.end :])
            return " ".join(container), match["content"]
    return text, ""


def strip_food_name(text: str) -> str:
    """Returns "onions" for "any onions on it?"."""
    return _FOOD_PADDING.replace_all(text).strip(_PUNCTUATION)


def is_allergen_name(text: str) -> bool:
    return get_word_keys(text) in load_allergen_names()


def asks_for_allergen_free(text: str) -> bool:
    """For example: "any cakes without nuts?"."""
    return ASK_FOR_ANY.matches(text) and any(
        isinstance(a, Allergen) for a in find_excluded_foods(text)
    )


def _find_topics(text: str) -> tuple[KitchenTopic, ...]:
    topics = [topic for topic, rule in _TOPIC_RULES.items() if rule.matches(text)]
    is_shared = KitchenTopic.SHARED_EQUIPMENT in topics
    return tuple(each for each in topics if is_shared or each is not KitchenTopic.SHARED_FRYER)


def _is_about_category(
    text: str, scope: Scope, subject: str, mentions: tuple[Mention, ...], menu: Menu
) -> bool:
    """For example: "which burgers…?", "are the sides…?"."""
    if scope in (Scope.DISHES, Scope.FOOD) and asks_for_allergen_free(text):
        return not any(len(mention.dishes) == 1 for mention in mentions)
    if scope is Scope.DISHES:
        is_category = all(is_category_name(mention.text, menu) for mention in mentions)
        return is_category and ASK_WHICH.matches(text)
    is_category = is_category_name(_CATEGORY_PADDING.replace_all(subject), menu)
    return scope is Scope.FOOD and (is_category or _ASK_FOR_DIET.matches(text))


def _is_excluded_allergen(name: str, text: str) -> bool:
    """In "is it egg free", the `name` "egg" does not mention the menu's Egg Curry."""
    return is_allergen_name(name) and find_allergens(name) <= _find_exclusions(text)


def _find_exclusions(text: str) -> frozenset[Allergen | str]:
    statements = parse_profile_statement(text).allergies
    return find_excluded_foods(text).union(*(statement.allergies for statement in statements))


def _parse_criteria(text: str, text_without_dishes: str, content: str) -> DietCriteria:
    """Diets come from `text_without_dishes`, since the name Vegan Burger is no criterion."""
    excluded = _find_exclusions(text)
    allergens = {each for each in excluded if isinstance(each, Allergen)}
    foods = sorted(each for each in excluded if not isinstance(each, Allergen))
    for food in parse_ingredients(QUESTION_WORDS.replace_all(content, " , ")):
        named, is_unknown = find_allergens(food.text), food.kind.name == "unknown"
        is_allergen = food.kind.verdict is Verdict.HALAL or is_allergen_name(food.text)
        if named and (is_allergen or is_unknown):
            allergens |= named
        elif not (is_unknown and find_allergens(content)):  # Skips "chance" in "a chance of nuts".
            name = food.text.lower()  # "Chicken stock" replaces its prefix "chicken".
            foods = [*(each for each in foods if not name.startswith(f"{each} ")), name]
    if _COELIAC.matches(text):
        allergens.add(Allergen.GLUTEN)
    rest = text_without_dishes.replace(content, " ") if content else text_without_dishes
    return DietCriteria(
        halal=_ASK_HALAL.matches(text),
        vegetarian=_VEGETARIAN.matches(rest),
        vegan=_VEGAN.matches(rest),
        allergens=frozenset(allergens),
        every_allergen=not allergens and _ASK_ALLERGENS.matches(text),
        foods=tuple(dict.fromkeys(foods)),
    )


def _extract_subject(text: str, criteria: DietCriteria) -> str:
    """Returns what remains of `text` without `criteria` and question words, joined by commas."""
    if criteria.allergens or criteria.foods:
        text = _FREE_OF.replace_all(text, " ")
        for statement in reversed(parse_profile_statement(text).allergies):
            text = text[: statement.start] + text[statement.end :]
    kept_role = "certified" if _QUOTED_CLAIM.matches(text) else None
    protected_offsets = {  # A name of several words stays whole: "toad in the hole".
        offset
        for span in find_terms(tokenize_words(text))
        if (span.term.kind or span.term.role == kept_role)
        and " " in text[span.start : span.end].replace("-", " ")
        for offset in range(span.start, span.end)
    }
    for match in reversed(list(QUESTION_WORDS.find_all(text))):
        if match.start not in protected_offsets:
            text = f"{text[: match.start]}\n{text[match.end :]}"
    return ", ".join(dict.fromkeys(filter(None, map(_strip_padding, text.split("\n")))))


def _strip_padding(text: str) -> str:
    tokens = (token for token in tokenize_text(text) if token.text not in _PUNCTUATION)
    return quote_tokens(text, (token for token in tokens if token.text not in _SUBJECT_PADDING))


def _find_scope(text: str, subject: str, *, has_dishes: bool, has_content: bool) -> Scope:
    if _ASK_CART.matches(text):
        return Scope.CART
    if _ASK_EVERYTHING.matches(text):
        return Scope.RESTAURANT
    if has_dishes:
        return Scope.DISHES
    if _THIS_DISH.matches(text):
        return Scope.REFERENCE
    foods = find_foods(subject)
    is_general = any(food.additive for food in foods) or _ABOUT_ONE_FOOD.matches(text)
    if ASK_LIST.matches(text) and not (foods and is_general):
        return Scope.MENU
    if not foods and _PRONOUN.matches(text) and not _VENUE.matches(text):
        return Scope.REFERENCE
    if subject:
        return Scope.FOOD
    return Scope.MENU if has_content else Scope.RESTAURANT
