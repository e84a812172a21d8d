"""Requests to browse the menu, and questions about the shop."""

from msgspec.structs import replace

from restaurant.dialogue.menu import AskShop, ShopTopic, ShowMenu, UnrecordedTopic
from restaurant.dialogue.promotions import ShowOffers
from restaurant.nlu.context import ParseContext
from restaurant.nlu.dish_kinds import find_dish_ids_of_kind, find_dish_kind
from restaurant.nlu.mentions import find_categories, match_category_name
from restaurant.nlu.registry import ParseResult, register_parser, register_resolver
from restaurant.nlu.shop_questions import DETAILS_PURPOSE, find_topics
from restaurant.ordering.delivery import find_zone
from restaurant.text.matcher import Rule

_OFFERS = Rule("promotions.offers")
_TOTAL_WITH_DELIVERY = Rule("shop_questions.total_with_delivery")


@register_parser(ShowMenu)
def parse_menu_request(text: str, context: ParseContext) -> ParseResult:
    """A request for the deals on a menu with promotions is also one for those."""
    page = parse_menu_page(text, context)
    if not (context.menu.promotions and _OFFERS.matches(text)):
        return page
    return (page, ShowOffers(lists_deals=False)) if page.category else ShowOffers()


def parse_menu_page(text: str, context: ParseContext) -> ShowMenu:
    """A kind overrides a category that has none of its dishes: "hot drinks" and Cold Drinks."""
    menu = context.menu
    category = next(iter(find_categories(text, menu)), None) or match_category_name(text, menu)
    kind = find_dish_kind(text, menu)
    dish_ids = find_dish_ids_of_kind(kind, menu) if kind else ()
    if dish_ids and not any(category and menu.dish_by_id[d].category == category for d in dish_ids):
        return ShowMenu(kind=kind)
    return ShowMenu(category or None)


@register_resolver(ShowMenu)
def resolve_kind(page: ShowMenu, context: ParseContext) -> ShowMenu | None:
    if not page.kind or page.dishes is not None:
        return None
    return replace(page, dishes=find_dish_ids_of_kind(page.kind, context.menu))


@register_parser(AskShop)
def parse_shop_question(text: str, context: ParseContext) -> AskShop | ShowMenu | ShowOffers:
    if DETAILS_PURPOSE.matches(text):
        return AskShop(asks_details_purpose=True)
    unrecorded_topics = find_topics(text, UnrecordedTopic)
    if UnrecordedTopic.DEALS in unrecorded_topics and (
        context.menu.promotions or context.menu.deals
    ):
        return ShowOffers()
    categories = find_categories(text, context.menu) if unrecorded_topics else []
    if any(find_topics(name, UnrecordedTopic) for name in categories):  # Such as Meal Deals.
        return parse_menu_page(text, context)
    zone = find_zone(context.restaurant.shop, text, context.message.location)
    return AskShop(
        find_topics(text, ShopTopic),
        unrecorded_topics,
        asks_delivered_total=_TOTAL_WITH_DELIVERY.matches(text),
        zone=zone.name if zone and zone.postcodes else "",
        staff_message=context.message.text,
    )
