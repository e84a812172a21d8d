"""The wording of suggestions and of a taste profile."""

from collections.abc import Sequence

from actions.presenters.cards import create_dish_card
from actions.turn import TurnContext
from restaurant.dialogue.recommendation_query import RecommendationQuery
from restaurant.dialogue.recommendations import AskTaste, Recommend
from restaurant.messages import Button, Card, Reply
from restaurant.ordering.menu import TASTES
from restaurant.service.feedback import create_vote_buttons
from restaurant.service.recommendations.explanations import describe_tastes
from restaurant.service.recommendations.filters import get_available_tastes
from restaurant.service.recommendations.pipeline import Suggestion
from restaurant.service.recommendations.tastes import compute_taste_point
from restaurant.storage.taste_profiles import TasteProfile
from restaurant.text.formatting import format_list

_BUTTON_TASTES = (("sweet",), ("salty", "umami"), ("sour",), ("bitter",))
_BAR_LENGTH = 10
_MIN_BAR_SHARE = 0.005
_MAX_NAMED_DISHES = 5


def create_suggestions_reply(
    turn: TurnContext, heading: str, suggestions: Sequence[Suggestion], query: RecommendationQuery
) -> Reply:
    at_meal = query.meal and turn.render_response(f"utter_at_{query.meal.value}")
    more = turn.create_button("utter_button_something_else", Recommend(more=True))
    cards = tuple(_create_card(turn, suggestion) for suggestion in suggestions)
    return Reply(turn.render_response(heading, at_meal=at_meal), (more,), cards)


def create_taste_buttons(turn: TurnContext, without: tuple[str, ...] = ()) -> list[Button]:
    """Returns a button for each taste that the menu offers, except those in `without`."""
    available = get_available_tastes(turn.menu) - set(without)
    return [
        turn.create_button(
            "utter_button_like_taste",
            Recommend(tastes=each),
            tastes=describe_tastes(turn.unit, each),
        )
        for each in _BUTTON_TASTES
        if each[0] in available
    ]


def describe_taste_profile(turn: TurnContext, profile: TasteProfile) -> Reply:
    render, dishes = turn.render_response, turn.menu.dish_by_id
    if (point := compute_taste_point(turn.menu, profile)) is None:
        lines, buttons = [render("utter_taste_unknown")], create_taste_buttons(turn)
    else:
        shares = sorted(zip(point.tolist(), TASTES, strict=True), reverse=True)
        bars = (_format_bar(turn, *pair) for pair in shares if pair[0] >= _MIN_BAR_SHARE)
        lines = [render("utter_your_taste"), *bars]
        buttons = [turn.create_button("utter_button_recommend", Recommend())]
    liked = [dishes[d] for d, _ in profile.preference_counts.most_common() if d in dishes]
    disliked = [dishes[d] for d in profile.list_voted_dishes(-1) if d in dishes]
    for response, group in (("utter_you_enjoy", liked), ("utter_you_dislike", disliked)):
        if names := [dish.local_name for dish in group[:_MAX_NAMED_DISHES]]:
            lines.append(render(response, dishes=format_list(names)))
    if any(dish.tastes_estimated for dish in liked):
        lines.append(render("utter_tastes_are_estimates"))
    if profile.thumbs or profile.stated_tastes:
        buttons.append(turn.create_button("utter_button_forget_tastes", AskTaste(forget=True)))
    return Reply("\n".join(lines), tuple(buttons))


def _format_bar(turn: TurnContext, share: float, taste: str) -> str:
    """For example: ███░░░░░░░ 32% sweet."""
    bar = "█" * round(share * _BAR_LENGTH)
    return f"{bar:░<{_BAR_LENGTH}} {share:.0%} {describe_tastes(turn.unit, (taste,))}"


def _create_card(turn: TurnContext, suggestion: Suggestion) -> Card:
    dish = suggestion.dish
    vote_buttons = create_vote_buttons(turn.unit, suggestion.impression_id, dish.local_name)
    return create_dish_card(turn, dish, *vote_buttons, detail=suggestion.reason)
