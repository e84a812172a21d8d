"""Commands, questions and state for finding and rating places."""

from msgspec import Struct

from restaurant.dialogue.commands import Command
from restaurant.dialogue.questions import Question
from restaurant.diet.halal_evidence import HalalStatus
from restaurant.ordering.places import Area, PlaceQuery


class FindPlaces(Command, tag="find_places"):
    """An omitted `query` or `area` is that of the last search."""

    requires_restaurant = False

    query: PlaceQuery | None = None
    area: Area | None = None
    unsupported_filter: str = ""  # A requested facility that no directory records.
    is_area_reply: bool = False


class RatePlace(Command, tag="rate_place"):
    requires_restaurant = False

    place: str = ""
    rating: float | None = None
    candidates: tuple[str, ...] = ()  # The places that typed text may mean.


class OrderLevels(Command, tag="order_levels"):
    """Sets the customer's order of preference among the Halal levels."""

    requires_restaurant = False

    levels: tuple[HalalStatus, ...] = ()
    is_exclusive: bool = False  # A single level is not followed by the other Halal levels.


class AskArea(Question, tag="whereabouts"):
    answer_type = FindPlaces


class RefineSearch(Question, tag="narrower_search"):
    """Implicit after a list of places, so that "certified only" filters it."""

    answer_type = FindPlaces


class AskRating(Question, tag="rating"):
    answer_type = RatePlace

    place_id: str


class PlaceSearchState(Struct, omit_defaults=True):
    """Lasts for one session, so the customer's location is not retained."""

    query: PlaceQuery = PlaceQuery()
    area: Area | None = None
    shown: tuple[str, ...] = ()  # Place ids.


type PlaceQuestion = AskArea | AskRating | RefineSearch
