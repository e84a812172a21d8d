"""Runs the order parser against the conversation, and returns its result as `EditCart`."""

from dataclasses import replace

from restaurant.dialogue.cart import EditCart, ParseOrder
from restaurant.dialogue.context import DialogueContext
from restaurant.nlu.context import ParseContext
from restaurant.nlu.orders.detection import is_fully_parsed, may_be_edit
from restaurant.nlu.orders.draft_cart import OrderContext
from restaurant.nlu.orders.parser import OrderParse, parse_order


def build_order_context(context: DialogueContext) -> OrderContext:
    menu, focused_ids = context.menu, context.state.cart.focused_options
    focused_names = {
        menu.get_options(menu.dish_by_id[line.dish_id])[option_id].name
        for line in (context.cart_lines if focused_ids else ())
        for option_id in line.selected_option_ids.intersection(focused_ids)
    }
    return OrderContext(
        lines=context.cart_lines,
        last=context.edit_history.last_line,
        pending_drafts=context.pending_drafts,
        shown=context.references.shown,
        focus=context.references.focus,
        previous_lines=context.previous_cart_lines,
        focused_options=tuple(sorted(focused_names)),
    )


def create_request(text: str, context: DialogueContext) -> ParseOrder:
    return ParseOrder(text, restaurant=context.restaurant.id)


def create_edit(parse: OrderParse, source: ParseOrder) -> EditCart:
    return EditCart(
        parse.lines,
        parse.drafts,
        parse.issues,
        parse.last,
        is_undo=parse.is_undo,
        is_replacing=parse.is_replacing,
        possibly_replaced=parse.possibly_replaced.id if parse.possibly_replaced else None,
        source=source,
    )


def parse_edit(request: ParseOrder, context: ParseContext) -> EditCart | None:
    """Returns None if `request` is not about food. The result is cached on `context`."""
    if request not in context.cart_edits:
        answers, repeated = request.answers, request.repeated_lines
        order_context = replace(
            build_order_context(context),
            selected_dishes=answers.meant,
            party_size=answers.party,
            last_order=repeated,
            pending_drafts=()
            if repeated
            else context.pending_drafts,  # A reorder answers no question.
        )
        parse = parse_order(request.text, context.menu, order_context)
        if repeated:
            parse = replace(parse, drafts=context.pending_drafts + parse.drafts)
        context.cart_edits[request] = create_edit(parse, request) if parse.is_about_food else None
    return context.cart_edits[request]


def is_unchanged(edit: EditCart, context: DialogueContext) -> bool:
    return (edit.lines, edit.drafts) == (context.cart_lines, context.pending_drafts)


def changes_cart(text: str, context: ParseContext) -> bool:
    """Whether `text` would change the lines or drafts, possibly after a clarification."""
    if not may_be_edit(text, context.menu):
        return False
    edit = parse_edit(create_request(text, context), context)
    return edit is not None and (edit.ambiguity is not None or not is_unchanged(edit, context))


def is_complete_edit(text: str, context: ParseContext) -> bool:
    """Whether `text` changes the cart, is no question, and has no unparsed word."""
    return "?" not in text and is_fully_parsed(text, context.menu) and changes_cart(text, context)
