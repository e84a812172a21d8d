"""Completes a diet question's criteria from the previous question and the customer's profile."""

from dataclasses import replace

from restaurant.dialogue.diet_queries import DIET_INTENTS, DietCriteria, DietQuery, KitchenTopic
from restaurant.diet.halal import is_halal_concern
from restaurant.diet.ingredient_parser import find_foods
from restaurant.diet.profile import DietaryProfile
from restaurant.nlu.context import ParseContext
from restaurant.nlu.diet.questions import ASK_WHAT_SUITS, DietQuestion, Scope, is_allergen_name
from restaurant.nlu.references import find_follow_up_subject
from restaurant.search.food_lists import find_allergens
from restaurant.text.matcher import Rule

ASK_FOR_OTHER_PERSON = Rule("diet_questions.ask_for_other_person")
ASK_IF_SUITABLE = Rule("diet_questions.ask_if_suitable")

_ASK_SAFETY = Rule("diet_questions.ask_safety")
_DISH_CUE = Rule("diet_questions.dish_cue")
_OPEN_QUESTION_RULES = (ASK_IF_SUITABLE, ASK_WHAT_SUITS, ASK_FOR_OTHER_PERSON)


def complete_question(
    question: DietQuestion, text: str, context: ParseContext, *, is_halal_intent: bool
) -> DietQuestion:
    """An open question, such as "can I eat this?", covers every need in the customer's profile."""
    needs, last, criteria = context.customer.needs, context.state.diet.last_query, question.criteria
    if last and not criteria and find_follow_up_subject(text, context, *DIET_INTENTS):
        return _complete_follow_up(question, text, last, context)
    implied = _get_profile_criteria(question, needs, is_halal_intent=is_halal_intent)
    is_open = not question.topics and any(rule.matches(text) for rule in _OPEN_QUESTION_RULES)
    if last and not criteria and is_open and context.last_query_intent in DIET_INTENTS:
        criteria = last.follow_up_criteria | implied
    elif not criteria and (not question.topics or KitchenTopic.GUARANTEE in question.topics):
        criteria = implied if implied or needs.avoided else DietCriteria(every_allergen=True)
    elif is_open and not criteria.halal:
        criteria |= implied
    elif question.scope is Scope.LABEL or _ASK_SAFETY.matches(text):
        criteria |= _get_allergy_criteria(needs)
    return replace(question, criteria=criteria)


def _complete_follow_up(
    question: DietQuestion, text: str, last: DietQuery, context: ParseContext
) -> DietQuestion:
    """Keeps the criteria of `last` for another dish or, in "what about sesame?", the reverse."""
    needs, food, criteria = context.customer.needs, question.subject, last.follow_up_criteria
    names_dish = any(mention.is_certain for mention in question.mentions) or _DISH_CUE.matches(text)
    if (criteria.allergens or criteria.foods) and context.references.focus and not names_dish:
        if is_allergen_name(food):
            return DietQuestion(Scope.REFERENCE, DietCriteria(allergens=find_allergens(food)))
        if find_foods(food) and set(criteria.foods) - needs.other_allergies - needs.avoided:
            return DietQuestion(Scope.REFERENCE, DietCriteria(foods=(food.lower(),)))
    return replace(question, criteria=criteria)


def _get_profile_criteria(
    question: DietQuestion, needs: DietaryProfile, *, is_halal_intent: bool
) -> DietCriteria:
    implies_halal = (
        is_halal_intent
        or question.scope is Scope.LABEL
        or (question.scope is Scope.FOOD and is_halal_concern(question.subject))
    )
    # A list already excludes avoided foods. As criteria, it would treat them as allergies.
    is_list = question.scope in (Scope.MENU, Scope.RESTAURANT)
    return _get_allergy_criteria(needs) | DietCriteria(
        halal=bool(needs.halal_only or needs.school) or (implies_halal and not needs.has_allergies),
        vegetarian=needs.vegetarian,
        vegan=needs.vegan,
        foods=() if is_list else tuple(sorted(needs.avoided)),
    )


def _get_allergy_criteria(needs: DietaryProfile) -> DietCriteria:
    return DietCriteria(allergens=needs.allergies, foods=tuple(sorted(needs.other_allergies)))
