"""Commands, questions and state for suggestions and votes."""

from typing import Literal

from msgspec import Struct

from restaurant.dialogue.commands import Command
from restaurant.dialogue.questions import Question
from restaurant.dialogue.recommendation_query import RecommendationQuery


class Opinion(Struct, frozen=True, omit_defaults=True):
    """Without `dishes` and `indices`, it is about whatever is under discussion."""

    vote: int  # 1 or -1.
    dishes: tuple[tuple[str, ...], ...] = ()  # For each name, the ids of the dishes that match.
    indices: tuple[int, ...] = ()  # In the list last shown. -1 is the last item.
    reason: str = ""
    is_explicit: bool = False  # It counts even in a message that asks for something.
    is_about_meal: bool = False
    is_past: bool = False


class Recommend(Command, tag="recommend"):
    query: RecommendationQuery = RecommendationQuery()
    is_refinement: bool = False  # `query` inherits from the previous one.
    missing_food: str = ""  # Requested, but not on the menu.
    opinions: tuple[Opinion, ...] = ()  # Counted first.
    # Set by buttons.
    more: bool = False
    after: Literal["cheaper"] | None = None
    tastes: tuple[str, ...] = ()  # To add to the taste profile.


class GiveFeedback(Command, tag="feedback"):
    requires_restaurant = False

    opinions: tuple[Opinion, ...] = ()
    follow_up: Recommend = Recommend()  # Runs if it is requested, or a whole list is rejected.
    requests_follow_up: bool = False
    is_reply: bool = False  # To `RequestFeedback`.
    downvoted_impression: int | None = None  # Copied from that question.
    # Set by buttons.
    dish: str = ""
    vote: int = 0


class AskTaste(Command, tag="ask_taste"):
    forget: bool = False


class Vote(Command, tag="vote"):
    requires_restaurant = False

    impression: int
    vote: int
    why: str = ""  # The suffix of a response "utter_button_why_…".


class RequestFeedback(Question, tag="thumb"):
    """Implicit after suggestions, so that "👍", "too sweet" and "cheaper?" refer to them."""

    answer_type = GiveFeedback

    downvoted_impression: int | None = None  # Set if the bot has asked for a reason.


class RecommendationState(Struct, omit_defaults=True):
    query: RecommendationQuery | None = None  # The last one.
    seen: tuple[str, ...] = ()  # The ids of the dishes suggested so far.


type RecommendationQuestion = RequestFeedback
