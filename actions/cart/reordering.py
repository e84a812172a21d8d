"""Repeating an earlier order, at the current prices."""

from dataclasses import replace

from actions.amendments.state import discard_amendment
from actions.base import register_action
from actions.presenters.navigation import create_main_buttons
from actions.presenters.suitability.warnings import find_conflicts
from actions.turn import TurnContext
from restaurant.dialogue.cart import EditCart, ParseOrder, Reorder
from restaurant.ordering.cart import Line
from restaurant.ordering.orders import Order
from restaurant.ordering.pricing import is_on_menu, price_line
from restaurant.service import carts, order_lifecycle
from restaurant.service.diet import matches_diet


@register_action("action_reorder")
def repeat_order(turn: TurnContext, command: Reorder) -> None:
    discard_amendment(turn)
    if command.order is None:
        order = carts.find_last_order(turn.unit, turn.customer)
    else:
        order = order_lifecycle.find_customer_order(turn.unit, turn.customer.id, command.order)
    if not order and command.order is not None:
        turn.add_response("utter_status_not_yours", number=command.order)
    elif not order:
        turn.add_response("utter_nothing_to_reorder", *create_main_buttons(turn))
    elif order.restaurant_id != turn.customer.cart.restaurant_id:
        turn.enqueue_commands(Reorder(command.text, command.order, restaurant=order.restaurant_id))
    elif lines := _select_repeatable_lines(turn, order):
        repeat = ParseOrder(command.text, repeated_lines=lines, restaurant=order.restaurant_id)
        turn.enqueue_commands(repeat)
    else:
        turn.enqueue_commands(EditCart(turn.cart_lines, turn.pending_drafts))


def _select_repeatable_lines(turn: TurnContext, order: Order) -> tuple[Line, ...]:
    """Also reports each line of `order` that is omitted or has a new price."""
    menu, lines, sentences = turn.menu, [], []
    for ordered in order.bill.lines:
        line, name = ordered.to_line(), ordered.name
        if not is_on_menu(line, menu):
            sentences.append(turn.render_response("utter_no_longer_served", dish=name))
        elif not _matches_diet(turn, line):
            turn.mark_checked([line.dish_id])
            sentences.append(turn.render_response("utter_left_out_for_diet", dish=name))
        else:
            lines.append(line)
            if (price := price_line(line, menu).unit_price) != ordered.unit_price:
                now, then = turn.format_money(price), turn.format_money(ordered.unit_price)
                sentence = turn.render_response("utter_new_price", dish=name, now=now, then=then)
                sentences.append(sentence)
    differences = "".join(f" {sentence}" for sentence in dict.fromkeys(sentences))
    turn.add_response("utter_reordering", number=order.number, differences=differences)
    return tuple(lines)


def _matches_diet(turn: TurnContext, line: Line) -> bool:
    """A deal is judged by the parts that were chosen."""
    menu, needs = turn.menu, turn.customer.needs
    if line.dish_id in menu.deal_ids:
        return not replace(find_conflicts(turn, line, needs), allergies=())
    return matches_diet(menu, menu.dish_by_id[line.dish_id], needs, turn.today)
