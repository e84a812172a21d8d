"""Parsers for the intents that show or edit the cart, and resolvers for its buttons."""

from dataclasses import replace

from msgspec import structs

from restaurant.dialogue.cart import (
    AddDish,
    EditCart,
    EmptyCart,
    OfferAcceptance,
    OfferOrder,
    ParseOrder,
    PickDish,
    Reorder,
    ShowCart,
    SkipEdit,
    SkipReason,
)
from restaurant.dialogue.commands import Command, Segment
from restaurant.dialogue.drafts import IssueKind, LineDraft, ParseIssue
from restaurant.dialogue.questions import AnswerQuestion
from restaurant.dialogue.small_talk import ExplainStaleButton, Ignore
from restaurant.dialogue.support import ShowOrderStatus
from restaurant.nlu.closing_orders import parse_closing_order
from restaurant.nlu.context import ParseContext
from restaurant.nlu.mentions import find_dish_mentions
from restaurant.nlu.orders import detection, edit_command_builder, follow_ups, placed_order_edits
from restaurant.nlu.orders.parser import resolve_draft
from restaurant.nlu.registry import ParseResult, register_parser, register_resolver
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import tag_spans
from restaurant.ordering.cart import Choice
from restaurant.ordering.line_editing import list_slots
from restaurant.ordering.menu import Menu
from restaurant.ordering.orders import OPEN_STATUSES
from restaurant.text.matcher import Rule

_ANECDOTE = Rule("cart.anecdote")
_CART = Rule("cart.cart")
_CONDITION = Rule("cart.condition")
_DIET_WORDS = (Rule("needs.vegan_word"), Rule("needs.vegetarian_word"))
_ORDER_NUMBER = Rule("placed_orders.repeated_order_number")
_PAST_ORDERS = Rule("cart.past_orders")
_REPETITION = Rule("cart.repetition")
_EMPTY_CART_ISSUES = (IssueKind.NOT_IN_CART, IssueKind.NOTHING_TO_UNDO, IssueKind.WHICH_DISH)
_QUANTIFIERS = (Role.ARTICLE, Role.NUMBER, Role.MORE, Role.OTHER, Role.ORDINAL)


@register_parser(ParseOrder)
def parse_order_message(text: str, context: ParseContext) -> ParseResult:
    menu, request = context.menu, edit_command_builder.create_request(text, context)
    if context.open_question and (rest := follow_ups.find_text_after_yes(text, context)):
        return AnswerQuestion(context.open_question, OfferAcceptance(True)), Segment(rest)
    if items := follow_ups.find_omitted_items(text, context):
        return _parse_omission(edit_command_builder.create_request(items, context), context)
    if _has_unmet_condition(text, context):
        return OfferOrder(request)
    is_repeat = detection.is_repeat_request(text, menu, is_cart_empty=not context.cart_lines)
    if is_repeat and not placed_order_edits.PLACED_ORDER.matches(text):
        return _parse_order_after_anecdote(text, context) or _create_reorder(text)
    order = placed_order_edits.find_amendable_order(text, context)
    if order and (amendment := placed_order_edits.parse_amendment(text, order, context)):
        return amendment
    if line := follow_ups.find_proposed_line(text, context):
        return OfferOrder(request, line, reported_intent="ask_dish")
    if detection.is_only_question(text, menu):
        return Segment(text, "ask_dish")
    if detection.is_category_name(text, menu):
        return Segment(text, "show_menu")
    return _parse_edit(text, order.number if order else None, context)


@register_resolver(ParseOrder)
def resolve_order(request: ParseOrder, context: ParseContext) -> Command:
    text, menu, edit = request.text, context.menu, edit_command_builder.parse_edit(request, context)
    if not edit or (edit_command_builder.is_unchanged(edit, context) and not edit.issues):
        if context.has_pending_details:
            return Ignore()  # `text` only introduced a checkout detail.
        if name := detection.find_requested_name(text, menu):
            issues = (ParseIssue(IssueKind.NOT_ON_MENU, name),)
            return EditCart(context.cart_lines, context.pending_drafts, issues)
        if edit and detection.is_hypothetical(text, menu):
            return SkipEdit(SkipReason.HYPOTHETICAL)
    return edit or _decline_text(text)


@register_parser(Reorder)
def parse_reorder(text: str, context: ParseContext) -> Command:
    if order := _parse_order_after_anecdote(text, context):
        return order
    is_hypothetical = context.selected_restaurant and detection.is_hypothetical(text, context.menu)
    return Segment(text, "order") if is_hypothetical else _create_reorder(text)


@register_parser(ShowCart)
def parse_show_cart(text: str, context: ParseContext) -> Command:
    if _PAST_ORDERS.matches(text):
        return Segment(text, "order_status")
    is_about_order = not _CART.matches(text) and _has_only_placed_order(context)
    return ShowOrderStatus() if is_about_order else ShowCart()


@register_parser(EmptyCart)
def parse_empty_cart(text: str, context: ParseContext) -> Command:
    if detection.is_other_domain(text, context.menu):
        return _decline_text(text)
    if find_dish_mentions(text, context.menu):  # "Start again with a soup", "clear the fries".
        return Segment(text, "order")
    is_about_order = not _CART.matches(text) and _has_only_placed_order(context)
    return Segment(text, "cancel_order") if is_about_order else EmptyCart()


@register_resolver(AddDish)
def resolve_added_dish(command: AddDish, context: ParseContext) -> Command:
    """If the dish is a candidate of a pending draft, or a part that it needs, it goes there."""
    choices = command.choices.union(map(Choice, command.options))
    draft = LineDraft((command.dish,), command.quantity, choices, command.note)
    if not context.is_draft_on_menu(draft):
        return ExplainStaleButton()
    draft.text = context.menu.dish_by_id[command.dish].local_name
    if pending := next((d for d in context.pending_drafts if command.dish in d.dishes), None):
        choices = choices or pending.choices
        draft = replace(pending, dishes=draft.dishes, choices=choices, unsure=False)
    elif (deals := context.pending_drafts) and (
        filled := _fill_slot(deals[0], draft, context.menu)
    ):
        draft, pending = filled, deals[0]
    return _add_draft(draft, pending, command, context)


@register_resolver(PickDish)
def resolve_picked_dish(command: PickDish, context: ParseContext) -> Command:
    """A second press finds no pending draft, and so cannot add the dish twice."""
    pending = next((d for d in context.pending_drafts if d.text == command.draft.text), None)
    if not (pending and context.is_draft_on_menu(command.draft)):
        return ExplainStaleButton()
    return _add_draft(command.draft, pending, command, context)


def _parse_order_after_anecdote(text: str, context: ParseContext) -> Command | None:
    """The "last time" of "it was cold last time, two soups please" requests no repeat order."""
    if not _ANECDOTE.matches(text):
        return None
    order = parse_closing_order(text, context)
    is_addition = isinstance(order, Segment) and _REPETITION.matches(text)
    return None if is_addition else order


def _create_reorder(text: str) -> Reorder:
    """An order number is removed from `text`, where it would be read as a quantity."""
    if match := _ORDER_NUMBER.search(text):
        return Reorder(_ORDER_NUMBER.replace_all(text), int(match["number"]))
    return Reorder(text)


def _fill_slot(deal: LineDraft, part: LineDraft, menu: Menu) -> LineDraft | None:
    """Returns `deal` with `part` in a slot that needs it, or None if there is no such slot."""
    for slot in list_slots(deal.line, menu) if deal.is_resolved and not part.note else ():
        for option in filter(menu.is_available, slot.group.options):
            if option.item == part.dishes[0] and slot.missing_count >= part.quantity:
                choice = Choice(option.id, quantity=part.quantity, choices=part.choices)
                return replace(deal, choices=slot.append_choice(choice).choices)
    return None


def _add_draft(
    draft: LineDraft, replaced: LineDraft | None, command: Command, context: ParseContext
) -> EditCart:
    order_context = edit_command_builder.build_order_context(context)
    parse = resolve_draft(draft, context.menu, order_context, answering=replaced)
    edit = edit_command_builder.create_edit(parse, ParseOrder())
    return structs.replace(edit, reported_intent=command.intent)


def _parse_edit(text: str, open_order: int | None, context: ParseContext) -> ParseResult:
    request = edit_command_builder.create_request(
        follow_ups.insert_discussed_option(text, context), context
    )
    if not isinstance(edit := resolve_order(request, context), EditCart):
        return parse_closing_order(text, context) or request
    needs_cart = any(issue.kind in _EMPTY_CART_ISSUES for issue in edit.issues)
    if needs_cart and not (edit.lines or edit.drafts) and _has_only_placed_order(context):
        return edit, ShowOrderStatus()
    return structs.replace(edit, open_order=open_order)


def _parse_omission(request: ParseOrder, context: ParseContext) -> Command:
    """Unlike "you forgot a soup", "you forgot the soup" never adds a second one."""
    if not (edit := edit_command_builder.parse_edit(request, context)):
        return request
    present = {line.dish_id for line in context.cart_lines}
    added = [*map(LineDraft.from_line, edit.lines[len(context.cart_lines) :]), *edit.drafts]
    has_quantifier = any(s.role in _QUANTIFIERS for s in tag_spans(request.text, context.menu))
    is_present = added and not has_quantifier and all(present & {*d.dishes} for d in added)
    return SkipEdit(SkipReason.ALREADY_IN_CART) if is_present else edit


def _has_unmet_condition(text: str, context: ParseContext) -> bool:
    """For "is it halal? If so, I'll have two": whether the answer left any doubt."""
    message = context.message.text
    if not ((condition := _CONDITION.search(message)) and text in message[condition.end :]):
        return False
    question = message[: condition.start]
    is_about_diet = any(rule.matches(question) for rule in _DIET_WORDS)
    has_warning = bool(context.result.warnings) or context.result.verdict not in (None, "halal")
    return bool(question) and (is_about_diet or has_warning)


def _has_only_placed_order(context: ParseContext) -> bool:
    """With an empty cart, "my order" refers to an order that is still open."""
    if not context.is_cart_empty:
        return False
    orders = context.lookups.list_recent_orders(context.customer.id)
    return any(order.status in OPEN_STATUSES for order in orders)


def _decline_text(text: str) -> SkipEdit:
    return SkipEdit(SkipReason.NOT_FOOD, text, reported_intent="out_of_scope")
