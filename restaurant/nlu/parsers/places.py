"""Parses searches for nearby places, ratings, and preferences among the Halal levels."""

from dataclasses import replace

from restaurant.dialogue.places import (
    AskArea,
    AskRating,
    FindPlaces,
    OrderLevels,
    RatePlace,
    RefineSearch,
)
from restaurant.dialogue.references import select_items
from restaurant.diet.halal_evidence import HalalStatus
from restaurant.nlu.context import ParseContext
from restaurant.nlu.references import parse_ordinal
from restaurant.nlu.registry import register_answer_parser, register_parser
from restaurant.ordering.places import LEVELS, MAX_RADIUS_KM, PlaceQuery, make_place_id
from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import tokenize_text

_MAX_REPLY_WORDS = 4
_MIN_CONFIDENCE = 0.6  # Below this, a reply to `AskArea` is taken as the name of an area.
_KM_PER_UNIT = {"kilometre": 1, "mile": 1.609, "metre": 0.001}
_WALKING_KM_PER_MINUTE = 0.08
_DRIVING_KM_PER_MINUTE = 0.5
_WALKING_DISTANCE_KM = 1.2


@register_parser(FindPlaces)
def parse_place_search(text: str, context: ParseContext) -> FindPlaces:
    """A refinement adds to the last query. A new search keeps only its area."""
    question = context.open_question
    is_refinement = isinstance(question, AskArea) or (
        isinstance(question, RefineSearch) and not Rule("places.new_search").matches(text)
    )
    return _parse_search(text, context, is_refinement=is_refinement)


@register_answer_parser(FindPlaces)
def parse_search_reply(text: str, context: ParseContext) -> FindPlaces | None:
    command, prediction = _parse_search(text, context, is_refinement=True), context.prediction
    if command.is_area_reply:
        is_vague = prediction.is_unrecognized or prediction.confidence < _MIN_CONFIDENCE
        is_reply = bool(command.area) or is_vague or prediction.intent == "give_details"
    else:
        is_reply = is_search_filter(text)
    return command if is_reply or context.message.location else None


def is_search_filter(text: str) -> bool:
    """Whether `text` is no more than a filter, such as "certified only" or "within a mile"."""
    if len(text.split()) > _MAX_REPLY_WORDS or Rule("places.sequence").matches(text):
        return False
    return replace(add_filters(PlaceQuery(), text), cuisine="") != PlaceQuery()


@register_parser(RatePlace)
def parse_place_rating(text: str, context: ParseContext) -> RatePlace:
    place_ids = list(context.state.place_search.shown)
    indices = (parse_ordinal(token.text) for token in tokenize_text(text))
    if place_ids and (index := next((i for i in indices if i is not None), None)) is not None:
        place_ids = select_items(place_ids, index)
    elif context.selected_restaurant:
        place_ids.append(make_place_id(context.restaurant.id))
    return _parse_rating(text, place_ids, context)


@register_answer_parser(RatePlace)
def parse_rating_reply(text: str, context: ParseContext) -> RatePlace | None:
    question = context.open_question
    may_answer = len(text.split()) <= _MAX_REPLY_WORDS and context.prediction.confidence < 1
    if isinstance(question, AskRating) and may_answer and find_rating(text):
        return _parse_rating(text, [question.place_id], context)
    return None


@register_parser(OrderLevels)
def parse_level_order(text: str, context: ParseContext) -> OrderLevels:
    return OrderLevels(_find_levels(text), Rule("places.exclusive").matches(text))


def _parse_search(text: str, context: ParseContext, *, is_refinement: bool) -> FindPlaces:
    unsupported = Rule("places.unsupported_filter").search(text)
    return FindPlaces(
        add_filters(context.state.place_search.query if is_refinement else PlaceQuery(), text),
        context.lookups.geocode_text(text),
        unsupported.text.lower() if unsupported else "",
        is_area_reply=isinstance(context.open_question, AskArea),
    )


def add_filters(query: PlaceQuery, text: str) -> PlaceQuery:
    text = " ".join(token.stem if token.number else token.text for token in tokenize_text(text))
    cuisine = Rule("places.cuisine").search(text)
    return PlaceQuery(
        levels=_find_levels(text) or query.levels,
        no_alcohol=query.no_alcohol or Rule("places.no_alcohol").matches(text),
        open_now=query.open_now or Rule("places.open_now").matches(text),
        cuisine=cuisine["cuisine"] if cuisine else query.cuisine,
        within_km=min(_find_distance_km(text) or query.within_km, MAX_RADIUS_KM),
    )


def _find_levels(text: str) -> tuple[HalalStatus, ...]:
    """Returns the levels in their order in `text`, without those that are negated."""
    matches = (match for match in Rule("places.level").find_all(text) if not match["negation"])
    return tuple(
        dict.fromkeys(level for match in matches for level in LEVELS if match[level.value])
    )


def _find_distance_km(text: str) -> float | None:
    if not (match := Rule("places.distance").search(text)):
        return _WALKING_DISTANCE_KM if Rule("places.walking").matches(text) else None
    is_driving = Rule("places.driving").matches(text)
    km_per_minute = _DRIVING_KM_PER_MINUTE if is_driving else _WALKING_KM_PER_MINUTE
    amount = float(match["number"] or (0.5 if match["half"] else 1))
    return amount * next((km for unit, km in _KM_PER_UNIT.items() if match[unit]), km_per_minute)


def _parse_rating(text: str, place_ids: list[str], context: ParseContext) -> RatePlace:
    """Keeps those of `place_ids` with the longest name in `text`, or all if it names none."""
    text, places = text.lower(), context.lookups.find_places(place_ids)
    named = [place for place in places if place.name.lower() in text]
    max_length = max((len(place.name) for place in named), default=0)
    candidates = [place for place in named if len(place.name) == max_length] or places
    for place in candidates:  # The 7 in "Grill 7" is no rating.
        text = text.replace(place.name.lower(), "")
    return RatePlace(rating=find_rating(text), candidates=tuple(place.id for place in candidates))


def find_rating(text: str) -> float | None:
    """Returns the number in "4 stars", "a 4" or "4/5"."""
    if star_count := text.count("⭐") + text.count("★"):
        return star_count
    tokens = tokenize_text(Rule("places.not_rating").replace_all(text, " "))
    return next((token.number for token in reversed(tokens) if token.number is not None), None)
