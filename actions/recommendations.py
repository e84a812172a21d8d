"""Suggesting dishes, and showing the customer's taste profile."""

from collections.abc import Iterable

from msgspec.structs import replace

from actions.base import register_action
from actions.presenters.cards import create_dish_card
from actions.presenters.recommendations import (
    create_suggestions_reply,
    create_taste_buttons,
    describe_taste_profile,
)
from actions.presenters.suitability.unconfirmed_dishes import describe_unconfirmed_dishes
from actions.turn import TurnContext
from restaurant.dialogue.menu import ShowMenu
from restaurant.dialogue.recommendation_query import RecommendationQuery, Traits
from restaurant.dialogue.recommendations import AskTaste, GiveFeedback, Recommend, RequestFeedback
from restaurant.dialogue.support import ContactStaff
from restaurant.messages import Reply, SuggestedItem
from restaurant.service import transcript, votes
from restaurant.service.recommendations import pipeline
from restaurant.service.recommendations.filters import merge_query_restrictions
from restaurant.service.recommendations.pipeline import SuggestionResult

MAX_SEEN_DISHES = 60


@register_action("action_recommend")
def recommend_dishes(turn: TurnContext, command: Recommend) -> None:
    if command.opinions:
        follow_up = replace(command, opinions=())
        is_reply = isinstance(turn.open_question, RequestFeedback)
        turn.enqueue_commands(
            GiveFeedback(command.opinions, follow_up, requests_follow_up=True, is_reply=is_reply)
        )
        return
    request = RecommendationQuery(cheaper=True) if command.after else command.query
    request = replace(request, more=request.more or command.more)
    tastes = command.tastes or (request.included.tastes if request.is_preference else ())
    if tastes:
        tastes = votes.add_stated_tastes(turn.unit, turn.customer.id, turn.restaurant.id, tastes)
    if food := command.missing_food:
        transcript.record_miss(turn.unit, turn.customer, "not_on_menu", food)

    state = turn.state.recommendation
    is_first_request = state.query is None and not request.has_subject
    query = _resolve_query(turn, request, is_refinement=command.is_refinement)
    query, result, heading = _search_with_fallbacks(turn, request, query)
    state.query, turn.references.last_query = query, None  # "What about lamb?" now refines it.
    if not result.suggestions:
        _report_empty_result(turn, query)
        return
    _show_suggestions(turn, "utter_suggestions_instead" if food else heading, result, query)
    asks_tastes = command.tastes or (result.is_cold_start and is_first_request)
    if asks_tastes and (buttons := create_taste_buttons(turn, without=tastes)):
        response = "utter_tap_more_tastes" if command.tastes else "utter_tap_tastes"
        turn.add_response(response, *buttons)


@register_action("action_describe_taste")
def describe_taste(turn: TurnContext, command: AskTaste) -> None:
    if command.forget:
        votes.clear_tastes(turn.unit, turn.customer.id, turn.restaurant.id)
        turn.add_response("utter_tastes_forgotten", *create_taste_buttons(turn))
    else:
        profile = votes.get_taste_profile(turn.unit, turn.customer.id, turn.restaurant.id)
        turn.add_reply(describe_taste_profile(turn, profile))


def _resolve_query(
    turn: TurnContext, query: RecommendationQuery, *, is_refinement: bool
) -> RecommendationQuery:
    """Completes `query` from the dishes last shown, the cart and the previous query."""
    shown, focus, dishes = turn.references.shown, turn.references.focus, turn.menu.dish_by_id
    if query.among and not query.names_dishes and len(shown) > 1:
        included = replace(query.included, dishes=shown)
        query = replace(query, included=included, cheap=query.cheap or query.cheaper, cheaper=False)
    if query.cheaper:
        prices = [dishes[dish_id].price for dish_id in shown if dish_id in dishes]
        query = replace(query, budget=min(prices) - 1) if prices else replace(query, cheap=True)
    if query.is_pairing and not query.paired_with:
        in_cart = tuple(line.dish_id for line in turn.customer.cart.lines)
        anchors = (focus,) if focus and focus not in in_cart else in_cart or shown[:1]
        query = replace(query, paired_with=Traits(dishes=anchors))
    previous = turn.state.recommendation.query or RecommendationQuery()
    if query.more and previous.mode == "usual":
        previous = replace(previous, mode="new")
    if query.more and previous.among:  # Other dishes of the same categories.
        categories = {dishes[d].category: None for d in previous.included.dishes if d in dishes}
        previous = replace(previous, included=Traits(categories=tuple(categories)))
    return query.refine(previous) if query.more or query.cheaper or is_refinement else query


def _search_with_fallbacks(
    turn: TurnContext, request: RecommendationQuery, query: RecommendationQuery
) -> tuple[RecommendationQuery, SuggestionResult, str]:
    """Relaxes `query` if nothing matches. Returns the query used, its result and the heading."""
    skips_seen = query.more or query.mode in ("new", "different")
    seen = (*turn.state.recommendation.seen, turn.references.focus or "") if skips_seen else ()
    result, heading = _search(turn, query, seen), ""
    # After a question about pizzas, "anything under 5?" may or may not be about pizzas.
    is_kind_stated = request.names_dishes or request.more or request.cheaper or request.among
    if not result.suggestions:
        if query.mode == "usual":
            query, heading = replace(query, mode=""), "utter_suggestions_no_usual"
            result = _search(turn, query)
        elif skips_seen and not query.more:
            result = _search(turn, query)
        elif query.included != request.included and not is_kind_stated:
            relaxed = replace(query, included=request.included, temperature="")
            if (result := _search(turn, relaxed)).suggestions:
                query, heading = relaxed, "utter_suggestions_other_kinds"
    if query.mode == "popular" and not (result.is_popular or query.more):
        heading = "utter_suggestions_none_popular"
    return query, result, heading or _select_heading(turn, request, query)


def _search(
    turn: TurnContext, query: RecommendationQuery, seen: Iterable[str] = ()
) -> SuggestionResult:
    in_cart = () if query.mode == "usual" else (line.dish_id for line in turn.customer.cart.lines)
    excluded_ids = [*seen, *in_cart]
    return pipeline.suggest_dishes(turn.unit, turn.restaurant, turn.customer, query, excluded_ids)


def _select_heading(
    turn: TurnContext, request: RecommendationQuery, query: RecommendationQuery
) -> str:
    if request.healthy and not query.nutrients:
        has_nutrition = any(dish.nutrition for dish in turn.menu.dishes)
        return "utter_suggestions_healthy" if has_nutrition else "utter_suggestions_no_nutrition"
    if query.mode == "usual":
        return "utter_suggestions_usual"
    if query.more:
        return "utter_suggestions_more"
    return "utter_suggestions_for_meal" if query.meal else "utter_suggestions"


def _show_suggestions(
    turn: TurnContext, heading: str, result: SuggestionResult, query: RecommendationQuery
) -> None:
    turn.add_reply(create_suggestions_reply(turn, heading, result.suggestions, query))
    turn.result.suggested += [SuggestedItem(s.dish.id, s.method) for s in result.suggestions]
    turn.references.set_list(suggestion.dish.id for suggestion in result.suggestions)
    if query.cheap or query.expensive:  # The first answers "which is the cheapest?".
        turn.references.focus = turn.references.shown[0]
    state = turn.state.recommendation
    state.seen = (*state.seen, *turn.references.shown)[-MAX_SEEN_DISHES:]
    # A checkout that is interrupted, or starts later in this message, asks its own question.
    if not (turn.state.checkout.is_active or turn.has_pending_details):
        turn.state.push_question(RequestFeedback())


def _report_empty_result(turn: TurnContext, query: RecommendationQuery) -> None:
    needs = merge_query_restrictions(turn.customer.needs, query)
    buttons = [turn.create_button("utter_button_menu", ShowMenu())]
    if query != RecommendationQuery():
        buttons.insert(0, turn.create_button("utter_button_suggest_anything", Recommend()))
    listed = {name for dish in turn.menu.dishes for name in dish.nutrition}
    if unlisted := [name for name, _ in query.nutrients if name not in listed]:
        nutrient = turn.render_response(f"utter_name_of_{unlisted[0]}")
        turn.add_response("utter_no_figures", *buttons, nutrient=nutrient)
    elif query.more and turn.state.recommendation.seen:
        turn.add_response("utter_no_more_suggestions", *buttons)
    elif not (needs.has_allergies or needs.has_diet):
        turn.add_response("utter_nothing_fits", *buttons)
    else:
        turn.add_response("utter_nothing_fits_needs", *buttons)
        if dishes := pipeline.find_unconfirmed_dishes(turn.unit, turn.restaurant, needs, query):
            text = "\n".join(describe_unconfirmed_dishes(turn, dishes, needs))
            staff = turn.create_button("utter_button_ask_staff", ContactStaff())
            turn.add_reply(Reply(text, (staff,), tuple(create_dish_card(turn, d) for d in dishes)))
            turn.references.set_subjects(dish.id for dish in dishes)
