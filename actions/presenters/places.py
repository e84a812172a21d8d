"""The card of a nearby place, and the wording of a search's filters."""

from actions.turn import TurnContext
from restaurant.dialogue.commands import Command
from restaurant.dialogue.places import RatePlace
from restaurant.dialogue.restaurants import ChooseRestaurant
from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.messages import Button, Card
from restaurant.ordering.places import MAX_RADIUS_KM, Place, PlaceQuery
from restaurant.service.diet import format_halal_status
from restaurant.service.feedback import create_vote_buttons
from restaurant.service.places.search import NearbyPlace, is_open_now
from restaurant.text.formatting import format_alternatives, format_hours

_OPENING_TAGS = {True: "utter_tag_open", False: "utter_tag_closed", None: "utter_tag_hours_unknown"}


def format_level(turn: TurnContext, level: HalalStatus) -> str:
    return format_halal_status(turn.unit.responses, HalalEvidence(level), turn.today)


def format_filters(turn: TurnContext, query: PlaceQuery) -> str:
    """For example: " (turkish, within 2 km)"."""
    render = turn.render_response
    filters = (
        format_alternatives([format_level(turn, level) for level in query.levels]),
        query.cuisine,
        query.no_alcohol and render("utter_filter_no_alcohol"),
        query.open_now and render("utter_filter_open"),
        query.within_km < MAX_RADIUS_KM and render("utter_filter_km", km=f"{query.within_km:.2g}"),
    )
    text = ", ".join(part for part in filters if part)
    return f" ({text})" if text else ""


def create_place_card(turn: TurnContext, result: NearbyPlace, impression_id: int) -> Card:
    place, km, render = result.place, result.distance_km, turn.render_response
    tags = (
        *([] if km is None else [f"{km * 1000:.0f} m" if km < 1 else f"{km:.1f} km"]),
        format_halal_status(turn.unit.responses, place.evidence, turn.today),
        render(_OPENING_TAGS[is_open_now(turn.unit, place)]),
    )
    details = [
        ", ".join(filter(None, (place.cuisine.capitalize(), place.address))),
        format_hours(place.hours),
    ]
    if place.evidence.alcohol_on_premises:
        details.append(render("utter_serves_alcohol"))
    if result.expected_rating:
        details.append(render("utter_expected_rating", rating=f"{result.expected_rating:.0f}"))
    detail = ". ".join([*filter(None, details), _format_source(turn, place.evidence)])
    buttons = (
        *_create_buttons(turn, place),
        *create_vote_buttons(turn.unit, impression_id, place.name),
    )
    return Card(place.name, detail=detail, tags=tags, buttons=buttons)


def _format_source(turn: TurnContext, evidence: HalalEvidence) -> str:
    render = turn.render_response
    facts = (
        evidence.certifier and render("utter_place_certifier", certifier=evidence.certifier),
        evidence.source or render("utter_source_is_the_restaurant"),
        evidence.checked and render("utter_place_checked", date=evidence.checked.isoformat()),
    )
    return render("utter_place_source", facts=", ".join(fact for fact in facts if fact))


def _create_buttons(turn: TurnContext, place: Place) -> list[Button]:
    def create_button(response: str, command: Command | None = None, url: str = "") -> Button:
        title = turn.render_response(response)
        return Button(
            f"{title}: {place.name}", command.serialize() if command else None, title, url
        )

    order = ChooseRestaurant(restaurant=place.restaurant_id)
    return [
        *([create_button("utter_button_place_order", order)] if place.restaurant_id else []),
        create_button("utter_button_place_map", url=place.map_url),
        create_button("utter_button_place_rate", RatePlace(place.id)),
    ]
