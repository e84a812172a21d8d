"""Which restaurant a message is for."""

from restaurant.dialogue.commands import Command, Segment
from restaurant.dialogue.restaurants import AskRestaurant, ChooseRestaurant, SwitchReply
from restaurant.nlu.contact.message_details import find_details
from restaurant.nlu.context import ParseContext
from restaurant.nlu.mentions import find_dish_mentions
from restaurant.nlu.registry import register_answer_parser
from restaurant.nlu.restaurant_names import (
    find_restaurant_names,
    is_named_as_origin,
    remove_article,
    remove_name,
)
from restaurant.nlu.yes_no import is_plain_no, is_plain_yes, is_switch_consent
from restaurant.ordering.shop import Restaurant
from restaurant.text.matcher import Rule

_SWITCH_REQUEST = Rule("restaurants.switch_request")


def extract_restaurant_choice(text: str, context: ParseContext) -> tuple[Command | None, str]:
    """A restaurant is chosen by its name or, at first, by dishes that only it serves."""
    if len(context.restaurants) < 2:
        return None, text
    for restaurant, name in find_restaurant_names(text, list(context.restaurants.values())):
        if not _is_part_of_longer_name(name, text.lower(), context):
            rest = remove_name(text, name)
            rest = "" if _SWITCH_REQUEST.matches(rest) else rest
            is_redundant = restaurant is context.selected_restaurant and rest
            return None if is_redundant else ChooseRestaurant(restaurant=restaurant.id), rest
    if not context.selected_restaurant and len(serving := _find_serving(text, context)) == 1:
        return ChooseRestaurant(restaurant=serving[0].id), text
    return None, text


def defer_until_chosen(command: Command, context: ParseContext) -> AskRestaurant:
    """Text is classified again afterwards, when the menu is known."""
    if isinstance(command, Segment) and command.text:
        candidates = tuple(restaurant.id for restaurant in _find_serving(command.text, context))
        return AskRestaurant(Segment(command.text).serialize(), candidates)
    return AskRestaurant(command.serialize())


@register_answer_parser(SwitchReply)
def parse_switch_reply(text: str, context: ParseContext) -> SwitchReply | None:
    """An unclear yes counts as a no, so that it can neither drop the cart nor check it out."""
    if is_switch_consent(text):
        return SwitchReply(is_yes=True)
    is_reply = is_plain_yes(text) or is_plain_no(text)
    return (
        SwitchReply(False) if is_reply or context.prediction.intent in ("affirm", "deny") else None
    )


def _find_serving(text: str, context: ParseContext) -> list[Restaurant]:
    """Returns the restaurants that have the most of the dishes in `text`."""
    counts = [
        (len(find_dish_mentions(text, each.menu)), each) for each in context.restaurants.values()
    ]
    highest_count = max((count for count, _ in counts), default=0)
    return [restaurant for count, restaurant in counts if count == highest_count]


def _is_part_of_longer_name(name: str, text: str, context: ParseContext) -> bool:
    """Beside a restaurant called Olive, "olive salad" is a dish and "4 Olive Road" an address."""
    if is_named_as_origin(name, text):
        return False
    chosen = context.selected_restaurant
    menus = [each.menu for each in ([chosen] if chosen else context.restaurants.values())]
    dishes = [mention.text.lower() for menu in menus for mention in find_dish_mentions(text, menu)]
    details, _ = find_details(text, context)
    phrases = (*dishes, details.address, details.note, details.name.lower())
    return any(name in phrase and remove_article(phrase) != name for phrase in phrases)
