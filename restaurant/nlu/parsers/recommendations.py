"""Parses requests for suggestions, and feedback on dishes."""

from msgspec.structs import replace

from restaurant.dialogue.cart import AddDish
from restaurant.dialogue.groups import ParseGroupRequest
from restaurant.dialogue.recommendation_query import RecommendationQuery
from restaurant.dialogue.recommendations import GiveFeedback, Recommend, RequestFeedback
from restaurant.nlu.closing_orders import parse_closing_order
from restaurant.nlu.context import ParseContext
from restaurant.nlu.groups.requests import is_planning, parse_group_request
from restaurant.nlu.parsers.groups import create_group_commands
from restaurant.nlu.recommendations.opinions import parse_opinions
from restaurant.nlu.recommendations.queries import parse_recommendation_query, resolve_food_terms
from restaurant.nlu.registry import ParseResult, register_answer_parser, register_parser
from restaurant.ordering.menu import Menu

_MAX_REPLY_WORDS = 5


@register_parser(Recommend)
def parse_recommendation(text: str, context: ParseContext) -> ParseResult:
    if group := parse_group_request(text, context):
        return create_group_commands(group)
    if is_planning(context) and not parse_recommendation_query(text, context.menu).is_new_request:
        return ParseGroupRequest(text, is_refinement=True)
    is_reply = isinstance(context.open_question, RequestFeedback)
    opinions = tuple(each for each in parse_opinions(text, context.menu) if each.is_explicit)
    rejects_list = any(opinion.vote < 0 and not opinion.dishes for opinion in opinions)
    command = _parse_request(text, context.menu, may_refine=is_reply)
    return replace(command, opinions=opinions, more=rejects_list)


@register_parser(GiveFeedback)
def parse_feedback_message(text: str, context: ParseContext) -> ParseResult:
    """An opinion that precedes an order counts only if it names its dish."""
    feedback = parse_feedback(text, context)
    if not (order := parse_closing_order(text, context)):
        return feedback
    is_vote = isinstance(order, AddDish) and any(opinion.dishes for opinion in feedback.opinions)
    return (feedback, order) if is_vote else order


def parse_feedback(text: str, context: ParseContext) -> GiveFeedback:
    opinions = parse_opinions(text, context.menu)
    follow_up = _parse_request(text, context.menu, may_refine=True)
    query, question = follow_up.query, context.open_question
    if opinions:
        is_request = query.more or query.is_new_request or query.mode in ("new", "different")
    else:
        is_request = query != RecommendationQuery()
    command = GiveFeedback(opinions, follow_up, is_request and bool(context.selected_restaurant))
    if isinstance(question, RequestFeedback):
        return replace(command, is_reply=True, downvoted_impression=question.downvoted_impression)
    return command


@register_answer_parser(GiveFeedback)
def parse_feedback_reply(text: str, context: ParseContext) -> GiveFeedback | None:
    """Takes a short reply, if the classifier's intent for it is unreliable without context."""
    command, intent = parse_feedback(text, context), context.prediction.intent
    if intent == "state_needs":  # "One of us is vegetarian" is not a profile update.
        return command if command.follow_up.query.diets else None
    if len(text.split()) > _MAX_REPLY_WORDS:
        return None
    if context.prediction.is_unrecognized or intent == "rate_place":  # "Under 5" is no rating.
        return command if command.opinions or command.requests_follow_up else None
    if intent in ("affirm", "deny", "thanks"):
        return command if any(opinion.is_explicit for opinion in command.opinions) else None
    return command if intent == "complain" and any(o.reason for o in command.opinions) else None


def _parse_request(text: str, menu: Menu, *, may_refine: bool) -> Recommend:
    stated = parse_recommendation_query(text, menu)
    query = resolve_food_terms(stated, menu)
    missing_food = next(iter(query.similar_to.foods), "") if stated.included.foods else ""
    return Recommend(query, may_refine and not query.is_new_request, missing_food)
