"""Wording and buttons for the cart."""

from collections.abc import Sequence
from dataclasses import replace

from actions.presenters.promotions import format_bill_rows, format_cart_total
from actions.turn import TurnContext
from restaurant.dialogue.cart import EditCart, EmptyCart, ShowExtras, UndoChange
from restaurant.dialogue.checkout import StartCheckout
from restaurant.dialogue.drafts import UNNAMED, LineDraft, ModifierKind
from restaurant.dialogue.menu import ShowMenu
from restaurant.messages import Button, Reply
from restaurant.ordering.cart import MAX_LINES, MAX_QUANTITY, Line
from restaurant.ordering.line_validation import Violation
from restaurant.ordering.menu import Dish, Option
from restaurant.ordering.opening_hours import is_within_hours
from restaurant.ordering.pricing import price_line
from restaurant.service.carts import CartChange
from restaurant.service.promotions import make_cart_bill
from restaurant.text.formatting import format_hours, format_list


def format_option_title(turn: TurnContext, option: Option) -> str:
    if not option.price:
        return option.local_name
    return (
        f"{option.local_name} ({'+' if option.price > 0 else ''}{turn.format_money(option.price)})"
    )


def format_draft(draft: LineDraft) -> str:
    """Returns the customer's words for `draft`, with any modifiers that were given later."""
    modifiers = [
        m.text for m in draft.waiting if m.kind != ModifierKind.ASIDE and m.text not in draft.text
    ]
    text = ", ".join([draft.text, *modifiers])
    return text if draft.quantity == 1 else f"{draft.quantity} × {text}"


def format_drafts(turn: TurnContext, drafts: Sequence[LineDraft]) -> str:
    unnamed = turn.render_response("utter_unnamed_dish")
    return format_list([unnamed if d.text == UNNAMED else f"“{format_draft(d)}”" for d in drafts])


def create_next_buttons(turn: TurnContext) -> list[Button]:
    menu = turn.create_button("utter_button_menu", ShowMenu())
    if turn.customer.cart.lines and not turn.state.checkout.is_active:
        return [turn.create_button("utter_button_checkout", StartCheckout()), menu]
    return [menu]


def present_cart(turn: TurnContext, response: str = "utter_cart") -> None:
    bill = make_cart_bill(turn.unit, turn.customer, turn.restaurant)
    buttons = create_next_buttons(turn)
    if bill.lines:
        rows = "\n".join(format_bill_rows(turn, bill))
        empty = turn.create_button(
            "utter_button_empty_cart", EmptyCart(restaurant=turn.restaurant.id)
        )
        total = turn.format_money(bill.discounted_subtotal)
        turn.add_response(response, *buttons, empty, lines=rows, total=total)
    if drafts := turn.pending_drafts:
        turn.add_response("utter_held_back", dishes=format_drafts(turn, drafts))
    elif not bill.lines:
        turn.add_response("utter_cart_is_empty", *buttons)


def present_discarded_drafts(turn: TurnContext, drafts: Sequence[LineDraft]) -> None:
    if drafts:
        dishes = format_drafts(turn, drafts)
        turn.add_response("utter_left_out", *create_next_buttons(turn), dishes=dishes)


def present_change(turn: TurnContext, change: CartChange, edit: EditCart) -> None:
    buttons = create_next_buttons(turn)
    bill = make_cart_bill(turn.unit, turn.customer, turn.restaurant)
    undo = turn.create_button("utter_button_undo", UndoChange(turn.customer.cart.version))
    if edit.is_replacing and change.removed and not change.added:
        turn.add_response("utter_replacing", undo, lines=_format_lines(turn, change.removed))
        return
    ending = turn.render_response("utter_cart_total", total=format_cart_total(turn, bill))
    has_follow_up = edit.issues or edit.possibly_replaced or turn.has_open_cart_question
    if not bill.lines:
        ending = turn.render_response("utter_cart_now_empty")
    elif not (
        has_follow_up or turn.pending or turn.is_awaiting_yes or turn.state.checkout.is_active
    ):
        ending = turn.render_response("utter_anything_else", total=ending)
    if edit.last_line and change.added:
        dish = turn.menu.dish_by_id[edit.last_line.dish_id]
        if not all(group.required for group in turn.menu.get_option_groups(dish)):
            extras = ShowExtras(dish.id, restaurant=turn.restaurant.id)
            buttons.append(turn.create_button("utter_button_extras", extras))
    text = " ".join([*_describe_change(turn, change), ending])
    turn.add_reply(Reply(text, (*buttons, undo) if change.removed else tuple(buttons)))


def present_rejections(turn: TurnContext, change: CartChange) -> None:
    """Reports what the stock or the cart's limits kept out of `change`."""
    dishes, render = turn.menu.dish_by_id, turn.render_response
    sentences = [
        describe_off_hours(turn, dishes[dish])
        or render(
            "utter_only_left" if left else "utter_sold_out", dish=dishes[dish].local_name, left=left
        )
        for dish, left in change.shortages.items()
    ]
    sentences += dict.fromkeys(_describe_violation(turn, each) for each in change.violations)
    if change.is_replacement_unavailable:
        sentences.append(render("utter_nothing_removed"))
    if change.over_limit:
        names = format_list([dishes[dish].local_name for dish in change.over_limit])
        sentences.append(render("utter_too_many_of", dishes=names, limit=MAX_QUANTITY))
    if change.is_cart_full:
        sentences.append(render("utter_cart_full", limit=MAX_LINES))
    turn.result.unclear += [
        dishes[dish].local_name for dish in (*change.shortages, *change.over_limit)
    ]
    if sentences:
        turn.add_reply(Reply(" ".join(sentences), tuple(create_next_buttons(turn))))


def describe_off_hours(turn: TurnContext, dish: Dish) -> str:
    """Returns "" if `dish` is on sale at the time of the order."""
    if is_within_hours(dish.hours, turn.restaurant.shop, turn.order_time):
        return ""
    return turn.render_response(
        "utter_outside_dish_hours", dish=dish.local_name, hours=format_hours(dish.hours)
    )


def _describe_violation(turn: TurnContext, violation: Violation) -> str:
    return turn.render_response(
        f"utter_refused_{violation.kind.value}",
        dish=violation.dish.local_name,
        group=violation.group.local_name,
        option=violation.option and violation.option.local_name,
        limit=violation.group.max_count or MAX_QUANTITY,
    )


def _describe_change(turn: TurnContext, change: CartChange) -> list[str]:
    render = turn.render_response
    removed, added = (
        sorted(x, key=lambda line: line.dish_id) for x in (change.removed, change.added)
    )
    if len(removed) == len(added) == 1 or [x.dish_id for x in removed] == [
        x.dish_id for x in added
    ]:
        return [
            render("utter_changed", old=_format_lines(turn, [old]), new=_format_lines(turn, [new]))
            for old, new in zip(removed, added, strict=True)
        ]
    parts = {"utter_removed": change.removed, "utter_added": change.added}
    sentences = [render(key, lines=_format_lines(turn, x)) for key, x in parts.items() if x]
    if len(changed := change.added + change.removed) == 1:
        for line in turn.customer.cart.lines:
            is_same_item = replace(line, quantity=changed[0].quantity) == changed[0]
            if is_same_item and (change.removed or line != changed[0]):
                sentences.append(render("utter_now_holding", quantity=line.quantity))
    return sentences


def _format_lines(turn: TurnContext, lines: Sequence[Line]) -> str:
    return format_list([price_line(line, turn.menu).label for line in lines])
