"""Parses questions about Halal, allergens and diets into commands with resolved subjects."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from msgspec import structs

from restaurant.dialogue.commands import Command, Segment
from restaurant.dialogue.diet_queries import (
    CROSS_CONTACT_TOPICS,
    DIET_INTENTS,
    AskAllergens,
    AskHalal,
    DietCriteria,
    DietQuery,
    KitchenTopic,
    QueryKind,
)
from restaurant.diet.composition import DishComposition
from restaurant.diet.ingredient_parser import find_foods, parse_ingredients
from restaurant.diet.words import get_word_keys
from restaurant.nlu.context import ParseContext
from restaurant.nlu.diet.implicit_criteria import complete_question
from restaurant.nlu.diet.profile_statements import find_school
from restaurant.nlu.diet.questions import (
    ASK_WHICH,
    OPTION_CUE,
    QUESTION_WORDS,
    DietQuestion,
    Scope,
    parse_diet_question,
)
from restaurant.nlu.dish_kinds import find_dish_ids_of_kind
from restaurant.nlu.mentions import find_categories, find_group_names
from restaurant.nlu.option_mentions import apply_named_options, find_dish_options, find_menu_options
from restaurant.nlu.parsers.restaurants import defer_until_chosen
from restaurant.nlu.references import (
    find_follow_up_subject,
    get_ordered_lines,
    resolve_lines,
    resolve_mention,
)
from restaurant.nlu.registry import register_answer_parser, register_parser
from restaurant.ordering.cart import Line
from restaurant.ordering.menu import Menu
from restaurant.search.food_lists import find_allergens
from restaurant.search.menu_index import GroupOption
from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import stem_phrase, stem_word

_ASK_AGAIN = Rule("diet_questions.ask_again")
_ASK_ALLERGY_NOTE = Rule("diet_questions.ask_allergy_note")
_ASK_IS_NUT = Rule("diet_questions.ask_is_nut")
_ASK_MEANING = Rule("diet_questions.ask_meaning")
_FOOD_GROUP = Rule("diet_questions.food_group")
_NEGATION = Rule("diet_questions.negation_before_food")
_OMISSION = Rule("diet_questions.omission")
_PLURAL = Rule("diet_questions.plural")


@register_parser(AskHalal)
def parse_halal_query(text: str, context: ParseContext) -> Command:
    return _parse_query(AskHalal, text, context)


@register_parser(AskAllergens)
def parse_allergen_query(text: str, context: ParseContext) -> Command:
    return _parse_query(AskAllergens, text, context)


@register_answer_parser(DietQuery)
def parse_repeat_request(text: str, context: ParseContext) -> DietQuery | None:
    return context.state.diet.last_query if _ASK_AGAIN.matches(text) else None


def create_allergen_query(allergen_name: str, lines: Iterable[Line]) -> AskAllergens:
    """Returns the query whether `lines` contain the allergen that the customer named."""
    criteria = DietCriteria(allergens=find_allergens(allergen_name))
    return AskAllergens(criteria, QueryKind.DISHES, lines=tuple(lines))


def _parse_query(query_type: type[DietQuery], text: str, context: ParseContext) -> Command:
    last = context.state.diet.last_query
    is_about_cross_contact = last and not CROSS_CONTACT_TOPICS.isdisjoint(last.topics)
    if last and is_about_cross_contact and find_follow_up_subject(text, context, *DIET_INTENTS):
        return last  # The answer is the same for every dish.
    question = parse_diet_question(text, context.menu)
    if question.scope is not Scope.LABEL:
        if _ASK_MEANING.matches(text):
            return query_type(kind=QueryKind.TERMINOLOGY)
        if _ASK_ALLERGY_NOTE.matches(text):
            return query_type(kind=QueryKind.ALLERGY_NOTE)
        if _ASK_IS_NUT.matches(text) and not question.mentions:
            names = (food.text for food in find_foods(QUESTION_WORDS.replace_all(text, ",")))
            foods = tuple(name for name in names if not _FOOD_GROUP.fullmatch(name))
            return query_type(kind=QueryKind.IS_NUT, foods=foods)
    question = complete_question(question, text, context, is_halal_intent=query_type is AskHalal)
    if question.scope is Scope.DISHES and question.criteria.foods:  # "Does the stew have pork?"
        topics = tuple(topic for topic in question.topics if topic is not KitchenTopic.PREMISES)
        question = replace(question, topics=topics)
    query = query_type(question.criteria, topics=question.topics, school=find_school(text))
    is_about_kitchen = bool(question.topics) and not _is_also_about_food(question)
    if not context.selected_restaurant:
        if is_about_kitchen or question.scope not in (Scope.LABEL, Scope.FOOD):
            return defer_until_chosen(Segment(text), context)
        query = structs.replace(query, topics=())
    if is_about_kitchen:
        return structs.replace(query, kind=QueryKind.KITCHEN)
    if question.scope in (Scope.MENU, Scope.RESTAURANT):
        return _resolve_menu_query(query, question, text, context)
    query = structs.replace(query, kind=QueryKind.DISHES, omits_ingredient=_OMISSION.matches(text))
    return _resolve_subjects(query, question, text, context)


def _is_also_about_food(question: DietQuestion) -> bool:
    """In "are the chips fried with non-halal food?", a verdict on the chips would mislead."""
    if not question.criteria or CROSS_CONTACT_TOPICS.intersection(question.topics):
        return False
    if question.scope is Scope.FOOD:  # With any other word, it concerns only the kitchen.
        foods = find_foods(question.subject)
        is_only_foods = bool(foods) and foods == parse_ingredients(question.subject)
        return question.criteria.halal and is_only_foods
    return question.scope in (Scope.DISHES, Scope.REFERENCE, Scope.CART)


def _resolve_menu_query(
    query: DietQuery, question: DietQuestion, text: str, context: ParseContext
) -> DietQuery:
    menu, criteria = context.menu, question.criteria
    if options := _find_group_options(question.subject, menu):
        return structs.replace(query, kind=QueryKind.DISHES, options=options)
    description = " ".join([*(mention.text for mention in question.mentions), question.subject])
    dish_ids = find_dish_ids_of_kind(description, menu)
    has_category = bool(find_categories(text, menu))
    if has_category and (criteria.every_allergen or not ASK_WHICH.matches(text)):
        return structs.replace(query, kind=QueryKind.DISHES, lines=tuple(map(Line, dish_ids)))
    if question.seeks_presence and (criteria.allergens or criteria.foods):
        query = structs.replace(query, kind=QueryKind.CONTAINING_DISHES)
    elif criteria.halal and question.scope is Scope.RESTAURANT and not has_category:
        return structs.replace(query, kind=QueryKind.RESTAURANT)
    elif criteria == DietCriteria(every_allergen=True):
        return structs.replace(query, kind=QueryKind.ALLERGEN_DATA)
    return structs.replace(query, dish_ids=dish_ids if len(dish_ids) < len(menu.dishes) else None)


def _resolve_subjects(
    query: DietQuery, question: DietQuestion, text: str, context: ParseContext
) -> DietQuery:
    menu, subject = context.menu, question.subject
    if question.scope is Scope.LABEL:
        return structs.replace(query, kind=QueryKind.LABEL, foods=(subject,))
    if question.scope is Scope.CART:
        return structs.replace(query, kind=QueryKind.CART, lines=context.cart_lines)
    if question.scope is Scope.DISHES:
        named = (food.text for food in find_foods(subject) if question.criteria.halal)
        foods = tuple(food for food in named if not _NEGATION.match_before(text, text.find(food)))
        return structs.replace(
            query, lines=tuple(_resolve_mentions(question, context)), foods=foods
        )
    lines = resolve_lines(text, context)
    modifies_lines = (  # "And with oat milk?"
        lines
        and OPTION_CUE.matches(text)
        and all(find_dish_options(subject, menu.dish_by_id[line.dish_id], menu) for line in lines)
    )
    if question.scope is Scope.REFERENCE or modifies_lines:
        modified = tuple(apply_named_options(line, subject, menu) for line in lines)
        return structs.replace(query, lines=modified)
    if options := _find_named_options(subject, menu):
        return structs.replace(query, options=options)
    return structs.replace(query, kind=QueryKind.FOOD, foods=(subject,))


def _resolve_mentions(question: DietQuestion, context: ParseContext) -> Iterator[Line]:
    """A dish in the cart keeps its options, unless `question` names others."""
    for mention in question.mentions:
        for dish in resolve_mention(mention, context):
            line = Line(dish.id, choices=mention.choices)
            line = apply_named_options(line, question.subject, context.menu)
            yield from [line] if line.choices else get_ordered_lines(dish.id, context)


def _find_named_options(text: str, menu: Menu) -> tuple[tuple[str, str], ...]:
    """Returns nothing if `text` has further foods: "turkey bacon" is not the option Bacon."""
    offers = [offer for offer, _ in find_menu_options(text, menu).values()]
    keys = {
        key for each in offers for key in get_word_keys(f"{each.option.name} {each.group.name}")
    }
    is_covered = all(keys.issuperset(get_word_keys(food.text)) for food in find_foods(text))
    return _get_food_option_ids(offers) if is_covered else ()


def _find_group_options(text: str, menu: Menu) -> tuple[tuple[str, str], ...]:
    """Returns the options of the group in "which syrups are vegan?"."""
    stems = {stem_word(name) for name in find_group_names(text, menu) if _PLURAL.fullmatch(name)}
    groups = (g for g in menu.option_groups if not stems.isdisjoint(stem_phrase(g.local_name)))
    offers = (GroupOption(group, option) for group in groups for option in group.options)
    return () if find_categories(text, menu) else _get_food_option_ids(offers)


def _get_food_option_ids(offers: Iterable[GroupOption]) -> tuple[tuple[str, str], ...]:
    """Skips options without ingredients, such as sizes."""
    return tuple(
        (offer.group.id, offer.option.id)
        for offer in offers
        if offer.option.item or DishComposition(()).add_option(offer.option).ingredients
    )
