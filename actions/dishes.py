"""Answering questions about dishes, and showing their cards. The cart is never changed."""

from dataclasses import replace

from msgspec import structs

from actions.base import register_action
from actions.cart.missing_dishes import report_missing_dish
from actions.presenters.cards import (
    create_add_button,
    create_dish_card,
    format_line_price,
    format_line_title,
)
from actions.presenters.cart import describe_off_hours, format_option_title
from actions.presenters.dishes import describe_line, describe_lines
from actions.presenters.options import describe_options
from actions.presenters.suitability.warnings import find_conflicts
from actions.turn import TurnContext
from restaurant.dialogue.cart import OfferDish
from restaurant.dialogue.drafts import LineDraft
from restaurant.dialogue.menu import AskDish, DishAspect, ShowDish, ShowMenu, SubjectIssue
from restaurant.dialogue.small_talk import ExplainStaleButton
from restaurant.dialogue.support import ContactStaff
from restaurant.messages import Button, Card, Reply, SerializedCommand
from restaurant.ordering.cart import Amount, Choice, Line
from restaurant.ordering.price_ranges import find_unselected_price_groups
from restaurant.ordering.pricing import is_on_menu, price_line
from restaurant.search.menu_index import GroupOption

MAX_CARDS = 8
MAX_OPTION_BUTTONS = 24


@register_action("action_describe_dish")
def describe_dish(turn: TurnContext, question: AskDish) -> None:
    turn.state.browsing.last_question = question
    turn.record_query(question.intent)
    for issue in question.missing_dishes:
        turn.result.unclear.append(issue.text)
        report_missing_dish(turn, issue.text, (turn.menu.dish_by_id[each] for each in issue.dishes))
    if len(question.lines) == 1:
        _show_line(turn, question.lines[0], question)
    elif question.lines:
        _show_lines(turn, question)
    elif question.issue:
        _explain_issue(turn, question)
    elif not question.missing_dishes:
        button = turn.create_button("utter_button_menu", ShowMenu())
        turn.add_reply(Reply("\n".join(describe_options(turn, question)), (button,)))


@register_action("action_show_dish", resumes_checkout=False)
def show_dish(turn: TurnContext, command: ShowDish) -> None:
    line = Line(command.dish, choices=frozenset(map(Choice, command.options)))
    if is_on_menu(line, turn.menu):
        _show_line(turn, line, AskDish())
    else:
        turn.enqueue_commands(ExplainStaleButton())


def _explain_issue(turn: TurnContext, question: AskDish) -> None:
    if question.aspect is DishAspect.NUTRITION:
        turn.add_response("utter_nutrition_of_which")
    elif question.issue is SubjectIssue.GENERIC:
        button = turn.create_button("utter_button_ask_staff", ContactStaff())
        turn.add_response("utter_menu_is_silent", button)
    else:
        turn.result.unclear.append(question.unclear_text)
        is_unnamed = question.issue is SubjectIssue.UNNAMED
        response = "utter_which_dish_to_check" if is_unnamed else "utter_ask_about_which"
        turn.add_response(response, turn.create_button("utter_button_menu", ShowMenu()))


def _show_lines(turn: TurnContext, question: AskDish) -> None:
    lines, menu = question.lines[:MAX_CARDS], turn.menu
    turn.references.set_subjects(line.dish_id for line in lines)
    rows = [turn.render_response("utter_some_dishes")] if question.lines[MAX_CARDS:] else []
    if not question.aspect.is_on_card:
        turn.add_reply(Reply("\n".join([*rows, *describe_lines(turn, lines, question)])))
        return
    if question.asks_total and not any(find_unselected_price_groups(each, menu) for each in lines):
        total = turn.format_money(sum(price_line(line, menu).total for line in lines))
        rows.append(turn.render_response("utter_price_together", price=total))
    unavailable = turn.find_unavailable_dishes()
    cards = tuple(_create_card(turn, line, unavailable, in_list=True) for line in lines)
    turn.add_reply(
        Reply(rows[0] if rows else turn.render_response("utter_these_dishes"), (), cards)
    )


def _show_line(turn: TurnContext, line: Line, question: AskDish) -> None:
    """An overview has a button for each option, which selects or deselects it."""
    dish = turn.menu.dish_by_id[line.dish_id]
    card = _create_card(turn, line, turn.find_unavailable_dishes())
    add_command = card.buttons[0].press if card.buttons else None
    if not add_command and question.aspect.is_on_card:
        sold_out = turn.render_response("utter_dish_sold_out", dish=card.title, price=card.price)
        rows = [describe_off_hours(turn, dish) or sold_out]
    else:
        rows = describe_line(turn, line, question)
    buttons = []
    if add_command and question.aspect is DishAspect.OVERVIEW:
        groups = [g for g in turn.menu.get_option_groups(dish) if g.min_count <= 1]
        offers = [GroupOption(g, o) for g in groups for o in g.options if turn.menu.is_available(o)]
        offers = [offer for offer in offers if not offer.option.default or not offer.group.multi]
        buttons = [_create_toggle(turn, line, offer) for offer in offers[:MAX_OPTION_BUTTONS]]
    elif add_command and dish.option_groups:
        card = structs.replace(card, buttons=(*card.buttons, _create_options_button(turn, line)))
    is_busy = turn.pending or turn.state.open_question or turn.state.checkout.is_active
    is_in_cart = any(each.dish_id == dish.id for each in turn.customer.cart.lines)
    if add_command and not (
        is_busy or is_in_cart or find_conflicts(turn, line, turn.customer.needs)
    ):
        response = "utter_would_you_like_them" if line.quantity > 1 else "utter_would_you_like_it"
        rows.append(turn.render_response(response))
        turn.state.push_question(OfferDish(add_command))
    turn.references.focus = dish.id
    turn.add_reply(Reply("\n".join(rows), tuple(buttons), (card,)))


def _create_card(
    turn: TurnContext, line: Line, unavailable: frozenset[str], *, in_list: bool = False
) -> Card:
    dish = turn.menu.dish_by_id[line.dish_id]
    is_on_sale = dish.id not in unavailable
    detail = dish.local_description or (", ".join(dish.ingredients) if in_list else "")
    buttons = [create_add_button(turn, dish, line.choices, line.quantity)]
    if in_list and dish.option_groups:
        buttons.append(_create_options_button(turn, line))
    return structs.replace(
        create_dish_card(turn, replace(dish, available=is_on_sale), detail=detail),
        title=format_line_title(turn, line),
        price=format_line_price(turn, replace(line, quantity=1)),
        buttons=tuple(buttons) if is_on_sale else (),
    )


def _create_options_button(turn: TurnContext, line: Line) -> Button:
    dish = turn.menu.dish_by_id[line.dish_id]
    title = turn.render_response("utter_button_options_of", dish=dish.local_name)
    return Button(title, _serialize_show(turn, line), turn.render_response("utter_button_options"))


def _create_toggle(turn: TurnContext, line: Line, offer: GroupOption) -> Button:
    draft, is_selected = LineDraft.from_line(line), Choice(offer.option.id) in line.choices
    draft.select_option(offer, Amount.NONE if is_selected else Amount.REGULAR)
    title = ("✓ " if is_selected else "") + format_option_title(turn, offer.option)
    return Button(title, _serialize_show(turn, draft.line))


def _serialize_show(turn: TurnContext, line: Line) -> SerializedCommand:
    options = tuple(sorted(line.selected_option_ids))
    return ShowDish(line.dish_id, options, restaurant=turn.restaurant.id).serialize()
