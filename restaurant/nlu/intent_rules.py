"""Intents that the grammar or the conversation decides, before any model is asked."""

from restaurant.dialogue.cart import Clarification, DisambiguateOrder
from restaurant.dialogue.places import RefineSearch
from restaurant.dialogue.support import AwaitStaffMessage
from restaurant.nlu.context import Answer, ParseContext
from restaurant.nlu.diet.profile_statements import parse_profile_statement
from restaurant.nlu.diet.question_intents import is_allergen_question, match_diet_intent
from restaurant.nlu.dish_questions import asks_for_draft_choices, is_dish_question
from restaurant.nlu.mentions import find_categories, find_dish_mentions, match_category_name
from restaurant.nlu.orders.detection import get_content_spans
from restaurant.nlu.orders.edit_rules import is_cart_edit, is_modification_request
from restaurant.nlu.parsers.places import is_search_filter
from restaurant.nlu.references import find_elliptical_subject, find_ordinal
from restaurant.nlu.roles import Role
from restaurant.nlu.shop_questions import is_shop_question
from restaurant.text.locale import get_locale
from restaurant.text.matcher import Rule

_ASK_FOR_ANY = Rule("diet_questions.ask_for_any")
_DIET_MATTER = Rule("diet_questions.diet_matter")
_NUMBERED_ORDER_REQUEST = Rule("placed_orders.numbered_order_request")


def match_intent(text: str, context: ParseContext) -> str | None:
    """Returns None if the classifier, and then the open question, are to decide."""
    if context.answer is Answer.YES:
        return None
    if expects_message_for_staff(context) or is_narrower_search(text, context):
        return None
    if intent := match_diet_intent(text):
        return intent
    if asks_for_draft_choices(text, context):
        return "ask_dish"
    if intent := _match_follow_up(text, context):
        return intent
    if is_allergen_question(text, context):
        return "ask_allergens"
    is_about_category = _ASK_FOR_ANY.matches(text) and find_categories(text, context.menu)
    if is_about_category and is_shop_question(text, context.menu):
        return "ask_shop"  # "Any deals on pizzas?"
    if not _DIET_MATTER.matches(text) and is_dish_question(text, context):
        return "order" if is_modification_request(text, context) else "ask_dish"
    if request := _NUMBERED_ORDER_REQUEST.search(text):
        if request["cancel"]:
            return "cancel_order"
        if not context.find_order_under_discussion():  # Otherwise it is an amendment.
            return "order_status"
    if is_cart_edit(text, context) or _selects_all(text, context):
        return "order"
    return "help" if text.lstrip().startswith("/") else _match_listed_intent(text)


def _match_listed_intent(text: str) -> str | None:
    """grammar/intents.yml supports a locale that has few examples. Its first match wins."""
    intents = get_locale().read_data("grammar/intents")
    return next((each for each in intents if Rule(f"intents.{each}").matches(text)), None)


def expects_message_for_staff(context: ParseContext) -> bool:
    return isinstance(context.open_question, AwaitStaffMessage)


def is_narrower_search(text: str, context: ParseContext) -> bool:
    """After a list of places, "certified only" is a filter and not the customer's diet."""
    is_reply = isinstance(context.open_question, RefineSearch) and is_search_filter(text)
    return is_reply and not parse_profile_statement(text).allergies


def _match_follow_up(text: str, context: ParseContext) -> str | None:
    """Returns the intent of the query that an elliptical `text`, "and the soup?", repeats."""
    menu, last_intent = context.menu, context.last_query_intent
    subject = find_elliptical_subject(text, menu)
    if last_intent == "show_menu":
        return last_intent if _selects_category(subject or text, context) else None
    if last_intent and subject:
        return "ask_shop" if is_shop_question(text, menu) else last_intent
    is_about_list = text.endswith("?") and context.references.shown and not context.pending_drafts
    return "ask_dish" if is_about_list and find_ordinal(subject, menu) is not None else None


def _selects_all(text: str, context: ParseContext) -> bool:
    """A bare "all of them" accepts what was shown. It never empties the cart or checks out."""
    roles = [span.role for span in get_content_spans(text, context.menu)]
    is_answer = isinstance(context.open_question, Clarification | DisambiguateOrder)
    return roles == [Role.EACH] and not is_answer


def _selects_category(text: str, context: ParseContext) -> bool:
    """False for a dish's name, and for the category whose dishes are shown: that is an order."""
    menu, shown = context.menu, context.references.shown
    if not (category := match_category_name(text, menu)) or not shown:
        return bool(category)
    is_shown = any(dish.id in shown for dish in menu.categories[category])
    return not (is_shown or any(mention.is_certain for mention in find_dish_mentions(text, menu)))
