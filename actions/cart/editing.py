"""Applying a resolved edit to the cart, and reporting its outcome."""

from actions.base import register_action
from actions.cart.missing_dishes import report_missing_dish
from actions.presenters import cart as presenter
from actions.presenters.cards import create_add_button
from actions.presenters.clarification import (
    MAX_BUTTONS,
    present_ambiguity,
    present_edit_question,
    present_option_question,
)
from actions.presenters.deal_offers import offer_cheaper_deal
from actions.presenters.slots import present_refusal
from actions.presenters.suitability.warnings import record_refusable_line, warn_of_conflicts
from actions.turn import TurnContext
from restaurant.dialogue.cart import (
    AddDish,
    ChooseOption,
    DisambiguateOrder,
    EditCart,
    EditHistory,
    OfferDish,
    RemoveDish,
    SkipEdit,
    SkipReason,
)
from restaurant.dialogue.drafts import REFUSALS, IssueKind, ParseIssue
from restaurant.dialogue.menu import ShowMenu
from restaurant.ordering.cart import MAX_QUANTITY
from restaurant.service import carts, stock, transcript
from restaurant.service.carts import CartChange

UNDO_DEPTH = 5


@register_action("action_edit_cart")
def edit_cart(turn: TurnContext, edit: EditCart) -> None:
    """`edit.drafts` are only stored here. `AskClarification` asks about them."""
    if ambiguity := edit.ambiguity:
        turn.state.push_question(question := DisambiguateOrder(edit.source, ambiguity.dishes))
        turn.result.unclear.append(ambiguity.text)
        present_ambiguity(turn, question)
        return
    reply_count, was_empty = len(turn.result.replies), turn.is_cart_empty
    change = _update_cart(turn, edit)
    _report_change(turn, edit, change)
    for issue in dict.fromkeys(edit.issues):
        if issue.kind != IssueKind.ONE_SIZE:
            turn.result.unclear.append(issue.text or edit.source.text)
        _report_issue(turn, issue)
    if turn.state.amendment:
        return  # `ReviewAmendment` shows the outcome.
    if not edit.drafts and len(turn.result.replies) == reply_count:
        presenter.present_cart(turn, "utter_cart_unchanged")
    _offer_correction(turn, edit)
    if change.added:
        offer_cheaper_deal(turn)
    if edit.open_order and was_empty and not turn.is_cart_empty:
        turn.add_response("utter_separate_order", number=edit.open_order)


@register_action("action_skip_edit")
def skip_edit(turn: TurnContext, command: SkipEdit) -> None:
    match command.reason:
        case SkipReason.ALREADY_IN_CART:
            presenter.present_cart(turn, "utter_already_in_cart")
        case SkipReason.HYPOTHETICAL:
            turn.add_response("utter_nothing_added", *presenter.create_next_buttons(turn))
        case SkipReason.NOT_FOOD:
            turn.result.unclear.append(command.text)
            turn.add_response("utter_out_of_scope", *presenter.create_next_buttons(turn))
            transcript.record_miss(turn.unit, turn.customer, "not_understood", command.text)


def _update_cart(turn: TurnContext, edit: EditCart) -> CartChange:
    undo_stack = turn.edit_history.undo_stack
    previous_lines = (turn.state.amendment or turn.customer.cart).lines
    has_deleted_lines = turn.cart_lines != previous_lines
    change = carts.update_cart(turn.unit, turn.customer, turn.restaurant, edit.lines)
    is_changed = bool(change.added or change.removed)
    if is_changed and has_deleted_lines:
        turn.add_response("utter_menu_changed")
    if edit.is_undo:
        undo_stack = undo_stack[:-1]
    elif is_changed:
        undo_stack = (*undo_stack, previous_lines)[-UNDO_DEPTH:]
    turn.state.cart.lines_if_refused = None
    turn.state.cart.history = EditHistory(turn.customer.cart.version, undo_stack, edit.last_line)
    if edit.last_line or change.removed:
        turn.references.focus = edit.last_line.dish_id if edit.last_line else None
    return change


def _report_change(turn: TurnContext, edit: EditCart, change: CartChange) -> None:
    """Also replaces the pending drafts, and names any that were discarded or queued."""
    previous = turn.pending_drafts
    turn.state.set_pending_drafts(edit.drafts)
    handled = {*change.shortages, *change.over_limit, *(line.dish_id for line in change.added)}
    handled.update(dish_id for draft in edit.drafts for dish_id in draft.dishes)
    presenter.present_discarded_drafts(turn, [d for d in previous if handled.isdisjoint(d.dishes)])
    if (change.added or change.removed) and not turn.state.amendment:
        presenter.present_change(turn, change, edit)
    presenter.present_rejections(turn, change)
    previous_texts = {draft.text for draft in previous}
    queued = [draft for draft in edit.drafts if draft.text not in previous_texts]
    if queued and edit.drafts[0].text in previous_texts:
        turn.add_response("utter_also_held", dishes=presenter.format_drafts(turn, queued))
    turn.mark_checked(stock.count_portions(change.removed, turn.menu))
    warn_of_conflicts(turn, change.added)
    record_refusable_line(turn, change.added)


def _report_issue(turn: TurnContext, issue: ParseIssue) -> None:
    dishes = [turn.menu.dish_by_id[dish_id] for dish_id in issue.dishes]
    menu = turn.create_button("utter_button_menu", ShowMenu())
    match issue.kind:
        case IssueKind.NOT_ON_MENU:
            report_missing_dish(turn, issue.text, dishes, issue.quantity)
        case IssueKind.WHICH_OPTION:
            options = issue.options[:MAX_BUTTONS]
            question = ChooseOption(issue.text, dishes[0].id, options, issue.amount, ask_count=1)
            turn.state.push_question(question)
            present_option_question(turn, question)
        case IssueKind.WHICH_EDIT:
            present_edit_question(turn, dishes[0], issue.quantity)
        case IssueKind.ONLY_MENTIONED:
            buttons = (create_add_button(turn, d) for d in dishes[:MAX_BUTTONS] if d.available)
            turn.add_response("utter_only_mentioned", *buttons, text=issue.text)
        case kind if kind in REFUSALS:
            present_refusal(turn, issue)
        case IssueKind.NOT_IN_CART if not issue.text:
            turn.add_response("utter_nothing_to_remove", menu)
        case IssueKind.WHICH_DISH:
            response = "utter_for_which_dish" if issue.text else "utter_which_dish_wanted"
            turn.add_response(response, menu, text=issue.text)
        case kind:
            name = dishes[0].local_name if dishes else ""
            turn.add_response(f"utter_{kind}", text=issue.text, dish=name, limit=MAX_QUANTITY)


def _offer_correction(turn: TurnContext, edit: EditCart) -> None:
    """Offers to remove a dish that may have been replaced, or to add the only alternative."""
    restaurant_id, shown = turn.restaurant.id, turn.references.shown
    if dish_id := edit.possibly_replaced:
        name = turn.menu.dish_by_id[dish_id].local_name
        remove = RemoveDish(dish_id, restaurant=restaurant_id)
        button = turn.create_button("utter_button_remove_named", remove, dish=name)
        turn.add_response("utter_maybe_instead", button, dish=name)
        if not turn.has_open_cart_question:
            turn.state.push_question(OfferDish(remove.serialize()))
    elif [issue.kind for issue in edit.issues] == [IssueKind.NOT_ON_MENU]:
        is_busy = turn.has_open_cart_question or turn.pending or turn.state.checkout.is_active
        if len(shown) == 1 and shown[0] in edit.issues[0].dishes and not is_busy:
            add = AddDish(shown[0], quantity=edit.issues[0].quantity, restaurant=restaurant_id)
            turn.add_response("utter_that_instead")
            turn.state.push_question(OfferDish(add.serialize()))
