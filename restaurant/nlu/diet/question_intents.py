"""Recognises diet questions by grammar, so that the classifier cannot take one for an order."""

from restaurant.dialogue.diet_queries import DIET_INTENTS
from restaurant.diet.words import get_word_keys
from restaurant.nlu.context import ParseContext
from restaurant.nlu.diet.implicit_criteria import ASK_FOR_OTHER_PERSON, ASK_IF_SUITABLE
from restaurant.nlu.diet.labels import find_label
from restaurant.nlu.diet.profile_statements import split_profile_statement
from restaurant.nlu.diet.questions import (
    ASK_LIST,
    ASK_WHAT_SUITS,
    ASK_WHAT_TO_AVOID,
    asks_for_allergen_free,
    is_allergen_name,
    split_container_and_content,
    strip_food_name,
)
from restaurant.nlu.mentions import find_question_subjects, mentions_food
from restaurant.nlu.references import find_elliptical_subject, has_pronoun
from restaurant.text.matcher import Rule

_ABOUT_DIET = Rule("diet_questions.about_diet")
_ABOUT_HALAL = Rule("diet_questions.about_halal")
_ABOUT_SOMETHING_ELSE = Rule("diet_questions.about_something_else")
_ASK_DISH_FOR_OTHER_PERSON = Rule("diet_questions.ask_dish_for_other_person")
_CHOICES_QUESTION = Rule("cart.choices_question")
_QUESTION = Rule("needs.question")
_SAFETY_CUE = Rule("diet_questions.safety_cue")
_WHAT_ABOUT = Rule("diet_questions.what_about")


def match_diet_intent(text: str) -> str | None:
    """Returns the intent of `text` if it is a diet question in any context."""
    if not find_label(text):
        is_question = _ABOUT_DIET.matches(text) and ("?" in text or _QUESTION.matches(text))
        if not is_question or _ABOUT_SOMETHING_ELSE.matches(text):
            return None
    return "ask_halal" if _ABOUT_HALAL.matches(text) else "ask_allergens"


def is_allergen_question(text: str, context: ParseContext) -> bool:
    """For text that `match_diet_intent` leaves undecided, and that repeats no other query."""
    return _asks_for_allergen(text) or _asks_for_suitability(text, context)


def _asks_for_allergen(text: str) -> bool:
    """In "is there milk in the mocha?", milk is the allergen even if it is also an option."""
    if not _QUESTION.matches(text) or _ABOUT_SOMETHING_ELSE.matches(text):
        return False
    if asks_for_allergen_free(text):
        return True
    container, content = split_container_and_content(text)
    is_about_dish = bool(get_word_keys(container)) and not ASK_LIST.matches(text)
    return is_about_dish and is_allergen_name(strip_food_name(content))


def _asks_for_suitability(text: str, context: ParseContext) -> bool:
    """A question such as "is the soup ok?" counts only after a dietary need or a diet question."""
    menu, needs = context.menu, context.customer.needs
    follows_diet_query = context.last_query_intent in DIET_INTENTS
    if needs.has_allergies and ASK_WHAT_TO_AVOID.matches(text):
        return True
    if ASK_FOR_OTHER_PERSON.matches(text) and _states_need(context):
        return True  # "He's allergic to egg, can he have a waffle?" is not an order.
    if text != context.message.text and _CHOICES_QUESTION.matches(text) and _states_need(context):
        return True  # "I'm vegan, what have you got?"
    asks_if_food_suits = ASK_IF_SUITABLE.matches(text) and (  # Not "is seven ok?".
        _SAFETY_CUE.matches(text)
        or mentions_food(text, menu)
        or (follows_diet_query and has_pronoun(text, menu))
    )
    asks_what_suits = ASK_WHAT_SUITS.matches(text) or _ASK_DISH_FOR_OTHER_PERSON.matches(text)
    if asks_if_food_suits or asks_what_suits:
        return needs.has_allergies or needs.has_diet or follows_diet_query or _states_need(context)
    if needs.has_allergies and _WHAT_ABOUT.matches(text):
        mentions = find_question_subjects(find_elliptical_subject(text, menu), menu)
        return any(mention.is_certain for mention in mentions)
    return False


def _states_need(context: ParseContext) -> bool:
    return bool(split_profile_statement(context.message.text)[0])
