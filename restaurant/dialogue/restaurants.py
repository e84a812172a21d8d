"""Commands, questions and state for choosing a restaurant. A cart belongs to one."""

from msgspec import Struct

from restaurant.dialogue.commands import Command
from restaurant.dialogue.questions import YesNo, YesNoQuestion
from restaurant.messages import SerializedCommand


class ShowRestaurants(Command, tag="show_restaurants"):
    requires_restaurant = False

    page: int = 0


class AskRestaurant(Command, tag="ask_restaurant"):
    """Asks where to order, and runs `deferred` once that is chosen."""

    requires_restaurant = False

    deferred: SerializedCommand | None = None
    candidates: tuple[int, ...] = ()  # Empty for all restaurants.


class ChooseRestaurant(Command, tag="choose_restaurant"):
    """Moves to `restaurant`, and then runs `deferred`."""

    deferred: SerializedCommand | None = None


class SwitchReply(YesNo):
    """May repeat the verb: "yes, switch"."""


class ConfirmSwitch(YesNoQuestion, tag="restaurant_switch"):
    """Whether to drop the cart and move to another restaurant."""

    answer_type = SwitchReply


class DeferredCommands(Struct, frozen=True):
    """What the customer asked for before a restaurant was chosen."""

    commands: tuple[SerializedCommand, ...]
    cart_version: int  # They are stale once the cart has changed.
