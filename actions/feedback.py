"""Counting votes on suggestions, meals and places, from buttons or from text."""

from msgspec.structs import replace

from actions.base import register_action
from actions.turn import TurnContext
from restaurant.dialogue.recommendations import (
    GiveFeedback,
    Opinion,
    Recommend,
    RequestFeedback,
    Vote,
)
from restaurant.dialogue.references import select_items
from restaurant.messages import Button
from restaurant.service import votes
from restaurant.storage.impressions import Impression
from restaurant.text.formatting import format_list

_REASONS_BY_KIND = {
    "suggestion": ("taste", "price", "not_now"),
    "eaten": ("taste", "cooking", "portion"),
    "place": ("distance", "price", "halal"),
}
_MAX_CANDIDATES = 6


@register_action("action_vote")
def count_vote(turn: TurnContext, command: Vote) -> None:
    if not (impression := votes.find_impression(turn.unit, turn.customer.id, command.impression)):
        turn.add_response("utter_stale_button")
        return
    reason = command.why and turn.render_response(f"utter_button_why_{command.why}")
    votes.cast_vote(turn.unit, turn.customer.id, impression, command.vote, reason)
    buttons = _create_more_buttons(turn, impression)
    if command.why == "not_now":
        votes.unblock_dish(turn.unit, turn.customer.id, impression)
        turn.add_response("utter_another_time", *buttons, name=impression.subject_name)
    elif command.why == "price" and buttons:
        cheaper = turn.create_button("utter_button_something_cheaper", Recommend(after="cheaper"))
        turn.add_response("utter_reason_noted", cheaper)
    elif command.why:
        turn.add_response("utter_reason_noted", *buttons)
    elif command.vote < 0:
        _ask_reason(turn, impression)
    else:
        _acknowledge_vote(turn, [impression], command.vote)


@register_action("action_take_feedback")
def count_opinions(turn: TurnContext, command: GiveFeedback) -> None:
    opinions, downvoted_kinds = command.opinions, set[str]()
    if command.dish in turn.menu.dish_by_id:
        opinions = (Opinion(command.vote, ((command.dish,),)),)
    for opinion in opinions:
        if not (subjects := _find_subjects(turn, opinion, command)):
            continue
        for subject in subjects:
            votes.cast_vote(turn.unit, turn.customer.id, subject, opinion.vote, opinion.reason)
        downvoted_kinds |= {subject.kind for subject in subjects if opinion.vote < 0}
        asks_reason = len(subjects) == 1 and not (command.requests_follow_up or opinion.reason)
        if opinion.vote < 0 and asks_reason:
            _ask_reason(turn, subjects[0])
        else:
            is_reason = opinion.vote < 0 and subjects[0].id == command.downvoted_impression
            _acknowledge_vote(turn, subjects, opinion.vote, is_reason=is_reason)
    is_specific = command.downvoted_impression or any(o.dishes or o.indices for o in opinions)
    if "suggestion" in downvoted_kinds and not is_specific:
        turn.enqueue_commands(replace(command.follow_up, more=True))
    elif command.requests_follow_up:
        turn.enqueue_commands(command.follow_up)
    elif not turn.result.replies:
        is_positive = opinions and opinions[0].vote > 0
        turn.add_response("utter_glad_to_hear" if is_positive else "utter_which_dish_thumb")


def _find_subjects(turn: TurnContext, opinion: Opinion, command: GiveFeedback) -> list[Impression]:
    """Returns the impressions that `opinion` is a vote on."""
    unit, customer_id, shown = turn.unit, turn.customer.id, turn.references.shown
    if opinion.dishes:
        dish_ids = [_resolve_dish(turn, candidates, opinion.vote) for candidates in opinion.dishes]
        return _get_impressions(turn, dish_ids)
    latest = votes.list_last_impressions(unit, customer_id)
    is_unvoted = bool(latest) and not any(impression.vote for impression in latest)
    is_meal_survey = is_unvoted and latest[0].kind == "eaten"
    if opinion.indices:  # A page of the menu is a list too, but has no impressions.
        if is_meal_survey or (latest and latest[0].kind == "place"):
            return select_items(latest, *opinion.indices)
        return _get_impressions(turn, select_items(shown, *opinion.indices))
    if command.downvoted_impression and opinion.reason:
        impression = votes.find_impression(unit, customer_id, command.downvoted_impression)
        return [impression] if impression else []
    if opinion.is_about_meal or (opinion.is_past and not command.is_reply):
        return votes.list_last_meal_impressions(unit, customer_id)
    # Except as a direct reply, a lone 👍 usually means "all right".
    rejects_shown = opinion.vote < 0 and shown == tuple(each.subject_id for each in latest)
    return latest if is_meal_survey or (command.is_reply and is_unvoted) or rejects_shown else []


def _get_impressions(turn: TurnContext, dish_ids: list[str]) -> list[Impression]:
    dishes = filter(None, map(turn.menu.dish_by_id.get, dish_ids))
    return [
        votes.get_dish_impression(turn.unit, turn.customer.id, turn.restaurant, d) for d in dishes
    ]


def _resolve_dish(turn: TurnContext, candidates: tuple[str, ...], vote: int) -> str:
    """Prefers a dish last shown, then one ordered before. Otherwise asks, and returns ""."""
    profile = votes.get_taste_profile(turn.unit, turn.customer.id, turn.restaurant.id)
    for known_ids in (candidates, turn.references.shown, profile.order_counts):
        if len(matches := [dish_id for dish_id in candidates if dish_id in known_ids]) == 1:
            return matches[0]
    dishes = [dish for dish in map(turn.menu.dish_by_id.get, candidates[:_MAX_CANDIDATES]) if dish]
    command = GiveFeedback(vote=vote, restaurant=turn.restaurant.id)
    buttons = (
        Button(dish.local_name, replace(command, dish=dish.id).serialize()) for dish in dishes
    )
    turn.add_response("utter_which_one_thumb", *buttons)
    return ""


def _ask_reason(turn: TurnContext, subject: Impression) -> None:
    buttons = [
        turn.create_button(f"utter_button_why_{reason}", Vote(subject.id, -1, reason))
        for reason in _REASONS_BY_KIND[subject.kind]
    ]
    text = turn.render_response(f"utter_voted_down_{subject.kind}", names=subject.subject_name)
    turn.add_response("utter_ask_why", *buttons, *_create_more_buttons(turn, subject), noted=text)
    _update_state(turn, [subject], -1, RequestFeedback(subject.id))


def _acknowledge_vote(
    turn: TurnContext, subjects: list[Impression], vote: int, *, is_reason: bool = False
) -> None:
    if is_reason:
        turn.add_response("utter_reason_noted", *_create_more_buttons(turn, subjects[0]))
    else:
        response = f"utter_voted_{'up' if vote > 0 else 'down'}_{subjects[0].kind}"
        turn.add_response(response, names=format_list([each.subject_name for each in subjects]))
    _update_state(turn, subjects, vote, RequestFeedback())


def _update_state(
    turn: TurnContext, subjects: list[Impression], vote: int, question: RequestFeedback
) -> None:
    first, restaurant_id = subjects[0], turn.customer.cart.restaurant_id
    if len(subjects) == 1 and first.kind != "place" and first.restaurant_id == restaurant_id:
        turn.references.focus = first.subject_id if vote > 0 else None
    if not turn.state.checkout.is_active:  # An interrupted checkout repeats its own question.
        turn.state.push_question(question)


def _create_more_buttons(turn: TurnContext, subject: Impression) -> list[Button]:
    """Returns no button unless `subject` is a suggestion at the chosen restaurant."""
    if subject.kind != "suggestion" or subject.restaurant_id != turn.customer.cart.restaurant_id:
        return []
    return [turn.create_button("utter_button_something_else", Recommend(more=True))]
