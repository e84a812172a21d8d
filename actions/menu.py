"""Paging through the menu's categories and dishes."""

from collections.abc import Sequence
from itertools import islice

from msgspec.structs import replace

from actions.base import register_action
from actions.presenters.cards import create_dish_card
from actions.presenters.suitability.unconfirmed_dishes import describe_unconfirmed_dishes
from actions.turn import TurnContext
from restaurant.dialogue.menu import Listing, ShowMenu, ShowMore
from restaurant.dialogue.recommendations import Recommend
from restaurant.messages import Button, Reply
from restaurant.ordering.menu import Dish
from restaurant.service.diet import matches_diet

DISHES_PER_PAGE = 8
CATEGORIES_PER_PAGE = 16


@register_action("action_show_menu", resumes_checkout=False)
def show_menu(turn: TurnContext, page: ShowMenu) -> None:
    menu = turn.menu
    turn.record_query(page.intent)
    if page.dishes is not None:
        _list_dishes(turn, page, [menu.dish_by_id[dish_id] for dish_id in page.dishes])
    elif page.category in menu.categories:
        _list_dishes(turn, page, menu.categories[page.category])
    elif page.category is not None:  # The category of a stored button has been removed.
        show_menu(turn, ShowMenu())
    elif len(menu.categories) <= 1 or len(menu.dishes) <= DISHES_PER_PAGE:
        _list_dishes(turn, page, menu.dishes)
    else:
        _list_categories(turn, page.start)


@register_action("action_show_more", resumes_checkout=False)
def show_more(turn: TurnContext, _command: ShowMore) -> None:
    listing, shown = turn.state.browsing.listing, turn.references.shown
    if not listing or listing.shown != shown:
        turn.enqueue_commands(Recommend(more=True) if shown else ShowMenu())
    elif listing.next_page:
        turn.enqueue_commands(listing.next_page)
    else:
        turn.add_response("utter_end_of_list", turn.create_button("utter_button_menu", ShowMenu()))


def _list_categories(turn: TurnContext, start: int) -> None:
    categories, end = turn.menu.categories, start + CATEGORIES_PER_PAGE
    default_title = turn.render_response("utter_other_category")
    buttons = [
        Button(
            turn.menu.get_local_category(name) or default_title,
            ShowMenu(name, restaurant=turn.restaurant.id).serialize(),
        )
        for name in islice(categories, start, end)
    ]
    turn.references.shown = ()
    turn.add_response(
        "utter_categories",
        *buttons,
        *_offer_next_page(turn, ShowMenu(start=end) if end < len(categories) else None),
        restaurant=turn.restaurant.name,
        categories=", ".join(button.title for button in buttons),
    )


def _list_dishes(turn: TurnContext, page: ShowMenu, dishes: Sequence[Dish]) -> None:
    unavailable = turn.find_unavailable_dishes()
    needs = turn.customer.needs
    listed: list[Dish] = []
    hidden: list[Dish] = []
    index, today = page.start, turn.today
    while index < len(dishes) and len(listed) < DISHES_PER_PAGE:
        dish = dishes[index]
        index += 1
        if not matches_diet(turn.menu, dish, needs, today):
            hidden.append(dish)
        elif dish.id not in unavailable:
            listed.append(dish)
    turn.references.set_list(dish.id for dish in listed)
    buttons = _offer_next_page(turn, replace(page, start=index) if index < len(dishes) else None)
    if dishes is not turn.menu.dishes and len(turn.menu.categories) > 1:
        first_page = ShowMenu(restaurant=turn.restaurant.id)
        buttons.append(turn.create_button("utter_button_all_categories", first_page))
    turn.add_response(
        "utter_dishes" if listed else "utter_no_dishes",
        *buttons,
        cards=tuple(create_dish_card(turn, dish) for dish in listed),
        heading=turn.menu.get_local_category(page.category or "")
        or page.kind.capitalize()
        or turn.restaurant.name,
        aside=turn.render_response("utter_dishes_hidden", count=len(hidden)) if hidden else "",
    )
    on_sale = [dish for dish in hidden if dish.id not in unavailable]
    if sentences := describe_unconfirmed_dishes(turn, on_sale, needs):
        turn.add_reply(Reply("\n".join(sentences)))


def _offer_next_page(turn: TurnContext, page: ShowMenu | None) -> list[Button]:
    """Stores `page` as the one that "more" shows, and returns its button, if there is one."""
    page = page and replace(page, dishes=None, restaurant=turn.restaurant.id)
    turn.state.browsing.listing = Listing(turn.references.shown, page)
    return [turn.create_button("utter_button_more", page)] if page else []
