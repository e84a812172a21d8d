"""Searching for nearby places, rating them, and ordering the Halal levels."""

from actions.base import register_action
from actions.presenters.places import create_place_card, format_filters, format_level
from actions.turn import TurnContext
from restaurant.dialogue.places import (
    AskArea,
    AskRating,
    FindPlaces,
    OrderLevels,
    RatePlace,
    RefineSearch,
)
from restaurant.messages import Button
from restaurant.ordering.places import HALAL_LEVELS, LEVELS, Area, PlaceQuery
from restaurant.service.places import ratings, search
from restaurant.service.places.ratings import RATINGS

RESULT_COUNT = 5


@register_action("action_find_places", resumes_checkout=False)
def find_places(turn: TurnContext, command: FindPlaces) -> None:
    if not search.has_places(turn.unit):
        turn.add_response("utter_no_directory")
        return
    state, location = turn.state.place_search, turn.message.location
    state.query = command.query or state.query
    state.area = Area("", location) if location else command.area or state.area
    if command.unsupported_filter:
        turn.add_response("utter_not_in_directory", wish=command.unsupported_filter)
    if state.area:
        state.shown = _list_places(turn, state.query, state.area)
        turn.state.push_question(RefineSearch() if state.shown or state.area.name else AskArea())
    else:
        response = "utter_area_unknown" if command.is_area_reply else "utter_ask_whereabouts"
        title = turn.render_response("utter_button_send_location")
        turn.add_response(response, Button(title, shares="location"))
        turn.state.push_question(AskArea())


@register_action("action_rate_place")
def rate_place(turn: TurnContext, command: RatePlace) -> None:
    places = search.find_places(turn.unit, command.candidates or [command.place])
    rating = command.rating
    if len(places) != 1:
        buttons = (Button(place.name, RatePlace(place.id, rating).serialize()) for place in places)
        turn.add_response("utter_which_place" if places else "utter_no_place_to_rate", *buttons)
    elif rating and rating in RATINGS:
        ratings.rate_place(turn.unit, turn.customer.id, places[0], int(rating))
        turn.add_response("utter_place_rated", place=places[0].name, rating=int(rating))
    else:
        buttons = (Button(f"{n} ★", RatePlace(places[0].id, n).serialize()) for n in RATINGS)
        turn.add_response("utter_ask_rating", *buttons, place=places[0].name)
        turn.state.push_question(AskRating(places[0].id))


@register_action("action_order_levels")
def order_levels(turn: TurnContext, command: OrderLevels) -> None:
    if not (levels := command.levels):
        buttons = (
            Button(format_level(turn, each), OrderLevels((each,)).serialize()) for each in LEVELS
        )
        turn.add_response("utter_ask_levels", *buttons)
        return
    if len(levels) == 1 and not command.is_exclusive:
        levels = tuple(dict.fromkeys((*levels, *HALAL_LEVELS)))
    ratings.set_level_order(turn.unit, turn.customer.id, levels)
    lines = (f"{rank}. {format_level(turn, level)}" for rank, level in enumerate(levels, 1))
    button = turn.create_button("utter_button_find_places", FindPlaces())
    turn.add_response("utter_levels_ordered", button, levels="\n".join(lines))


def _list_places(turn: TurnContext, query: PlaceQuery, area: Area) -> tuple[str, ...]:
    """Returns the ids of the places shown."""
    unit, customer_id = turn.unit, turn.customer.id
    results = search.find_nearby_places(unit, customer_id, area, query, RESULT_COUNT)
    if not (results or area.name) and search.has_unlocated_places(unit):
        turn.add_response("utter_ask_area_name")
        return ()
    impression_ids = ratings.record_impressions(unit, customer_id, [r.place for r in results])
    turn.add_response(
        "utter_places" if results else "utter_no_places",
        cards=tuple(
            create_place_card(turn, *pair) for pair in zip(results, impression_ids, strict=True)
        ),
        where=area.name or turn.render_response("utter_you"),
        filters=format_filters(turn, query),
    )
    return tuple(result.place.id for result in results)
