"""Applies an order message to a cart.

Stages: tagger, span_filters, clauses, span_grouping, modifier_parser, edit_parser, edit_executor.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from restaurant.dialogue.drafts import IssueKind, LineDraft, ModifierKind, ParseIssue
from restaurant.nlu import keywords
from restaurant.nlu.orders import edit_executor
from restaurant.nlu.orders.anaphora import resolve_option_pronoun
from restaurant.nlu.orders.clauses import Clause, split_clauses
from restaurant.nlu.orders.deals.half_tagger import tag_halves
from restaurant.nlu.orders.deals.slot_edits import route_edit
from restaurant.nlu.orders.deals.slot_tagger import tag_slots
from restaurant.nlu.orders.detection import is_about_food
from restaurant.nlu.orders.dish_matcher import DishMatch
from restaurant.nlu.orders.draft_cart import DraftCart, OrderContext
from restaurant.nlu.orders.edit_parser import parse_edits
from restaurant.nlu.orders.hypotheticals import (
    drop_hypotheticals,
    find_dismissal,
)
from restaurant.nlu.orders.line_removal import remove_others
from restaurant.nlu.orders.noun_phrases import NounPhrase
from restaurant.nlu.orders.quantities import find_party_size
from restaurant.nlu.orders.remarks import drop_remarks
from restaurant.nlu.orders.restatements import repeats_cart
from restaurant.nlu.references import is_plural_reference, select_referents
from restaurant.nlu.roles import EDIT_VERBS, Role
from restaurant.nlu.tagger import Span, tag_spans
from restaurant.ordering.cart import Line
from restaurant.ordering.menu import Dish, Menu
from restaurant.search.lexicon import load_lexicon
from restaurant.search.menu_index import get_menu_index
from restaurant.text.tokenizer import quote_tokens

MAX_NOTE_LENGTH = 300

_EMPTY_CONTEXT = OrderContext()


@dataclass(frozen=True)
class OrderParse:
    lines: tuple[Line, ...]  # The whole cart afterwards.
    drafts: tuple[LineDraft, ...] = ()  # Their dish or a required option is unresolved.
    issues: tuple[ParseIssue, ...] = ()
    last: Line | None = None  # The antecedent of "it".
    is_undo: bool = False
    is_replacing: bool = False  # One of `drafts` replaces a removed line.
    possibly_replaced: Dish | None = None  # Kept, though a new dish may replace it.
    is_about_food: bool = True


def parse_order(text: str, menu: Menu, context: OrderContext = _EMPTY_CONTEXT) -> OrderParse:
    spans = tag_spans(text, menu)
    if dismissal := _find_effective_dismissal(spans, context):
        spans = spans[len(dismissal) :]
        names_dish = any(span.dishes for span in dismissal)
        pending = context.pending_drafts if names_dish else context.pending_drafts[1:]
        context = replace(context, pending_drafts=pending, focus=None)
    if context.lines and any(span.role == Role.CORRECT for span in spans):
        spans = tuple(part for span in spans for part in _expand_refusal(span, menu))
    actual_spans = drop_hypotheticals(spans)
    requested_spans = drop_remarks(actual_spans)
    if not (context.last_order or _is_follow_up(requested_spans, context) or is_about_food(spans)):
        return OrderParse(context.lines, context.pending_drafts, is_about_food=False)
    cart = DraftCart(
        _set_antecedent_from_remarks(context, spans, requested_spans), get_menu_index(menu)
    )
    for line in context.last_order:
        cart.append_draft(
            replace(LineDraft.from_line(line), text=menu.dish_by_id[line.dish_id].local_name)
        )
    cart.party_size = cart.party_size or find_party_size(spans)
    clauses = split_clauses(tag_slots(tag_halves(requested_spans, cart), cart))
    if context.last_order:  # Of "what I had on Friday, but no rice", only the rice is an edit.
        clauses = [clause.strip_preamble() for clause in clauses]
    for clause in clauses:
        _apply_clause(clause, text, cart, context)
    unattached = [
        d.text for d in cart.unattached if d.kind != ModifierKind.MANNER or not cart.new_drafts
    ]
    if unattached and not any(issue.kind == IssueKind.NOT_ON_MENU for issue in cart.issues):
        cart.report_issue(IssueKind.WHICH_DISH, ", ".join(unattached))
    _report_mentioned_dishes(cart, actual_spans, requested_spans)
    return _build_parse(cart)


def resolve_draft(
    draft: LineDraft, menu: Menu, context: OrderContext, *, answering: LineDraft | None
) -> OrderParse:
    """Adds `draft`, which replaces the pending draft `answering`."""
    others = [other for other in context.pending_drafts if other is not answering]
    cart = DraftCart(replace(context, pending_drafts=()), get_menu_index(menu))
    cart.append_draft(draft)
    parse = _build_parse(cart)
    return replace(parse, drafts=(*parse.drafts, *others))


def _expand_refusal(span: Span, menu: Menu) -> Sequence[Span]:
    """Splits the filler "no drink", which in a correction removes the drink."""
    if span.role != Role.FILLER or span.text not in keywords.DECLINED_COURSE:
        return [span]
    return [structs.replace(tag_spans(t.text, menu)[0], tokens=(t,)) for t in span.tokens]


def _set_antecedent_from_remarks(
    context: OrderContext, spans: Sequence[Span], kept: Sequence[Span]
) -> OrderContext:
    """Makes the dish or the extras that the dropped `spans` name the antecedent of "it"."""
    kept_ids = set(map(id, kept))
    names = [span for span in spans if span.role == Role.NAME and id(span) not in kept_ids]
    options = tuple(span.text for span in names if span.is_full_name and not span.is_full_dish)
    match [span.dishes.items for span in names if span.dishes and span.text not in options]:
        case [] if options:
            return replace(context, focused_options=options)
        case [[dish]]:
            return replace(context, focus=dish.id, focused_options=())
    return context


def _is_follow_up(spans: Sequence[Span], context: OrderContext) -> bool:
    """Whether `spans`, without their remarks, name a dish or refer to the cart or the focus."""
    spans = [span for span in spans if span.stems[0] not in load_lexicon().small_talk]
    roles = {span.role for span in spans}
    named_ids = {dish.id for span in spans if span.dishes for dish in span.dishes.items}
    if Role.OFF in roles and any(line.dish_id in named_ids for line in context.lines):
        return True
    is_edit = not roles.isdisjoint((*EDIT_VERBS, Role.TWICE, Role.CLEAR, Role.NUMBER))
    has_dish = any(span.dishes and not span.is_vague for span in spans)
    return (has_dish or (is_edit and bool(context.lines or context.focus))) and is_about_food(spans)


def _find_effective_dismissal(spans: Sequence[Span], context: OrderContext) -> Sequence[Span]:
    """Returns the opening dismissal, unless it removes a cart line: "cancel it"."""
    dismissal = find_dismissal(spans)
    is_in_cart = any(context.focus in (None, line.dish_id) for line in context.lines)
    is_leave = any(span.text in keywords.LEAVE_VERB for span in dismissal)
    is_removal = not is_leave or dismissal[-1].role == Role.OFF  # "Leave it off".
    removes = is_in_cart and not context.pending_drafts and is_removal
    return () if removes else dismissal


def _report_mentioned_dishes(cart: DraftCart, spans: Sequence[Span], kept: Sequence[Span]) -> None:
    """Reports each dish that only a remark names, in case the remark was meant as an order."""
    ordered, kept_ids = {d for draft in cart.drafts for d in draft.dishes}, set(map(id, kept))
    for span in spans:
        if span.dishes and not span.is_vague and id(span) not in kept_ids:
            ids = tuple(dish.id for dish in span.dishes.items)
            if ordered.isdisjoint(ids):
                cart.issues.append(ParseIssue(IssueKind.ONLY_MENTIONED, span.text, ids))


def _build_parse(cart: DraftCart) -> OrderParse:
    lines: list[Line] = []
    drafts: list[LineDraft] = []
    last = None
    for draft in cart.drafts:
        if len(draft.note) > MAX_NOTE_LENGTH:
            cart.report_issue(IssueKind.LONG_NOTE, draft.note[MAX_NOTE_LENGTH:])
            draft.note = draft.note[:MAX_NOTE_LENGTH]
        if draft.quantity and cart.is_incomplete(draft):
            drafts.append(draft)
        elif draft.quantity:
            lines.append(draft.line)
            last = lines[-1] if draft is cart.last else last
    issues = tuple(cart.issues)
    return OrderParse(
        tuple(lines),
        tuple(drafts),
        issues,
        last,
        cart.is_undo,
        cart.is_replacing,
        cart.possibly_replaced,
    )


def _apply_clause(clause: Clause, text: str, cart: DraftCart, context: OrderContext) -> None:
    if clause.verb == Role.CLEAR:
        cart.drafts, cart.issues, cart.last = [], [], None
    elif clause.verb == Role.UNDO:
        _undo_last_change(cart, context)
    elif clause.verb == Role.NOTE:
        _add_note(
            cart, quote_tokens(text, (w for span in clause.spans for w in span.tokens)).strip(":, ")
        )
    elif dishes := _select_listed_dishes(clause, cart):
        for dish in dishes:
            cart.add_match(NounPhrase(), DishMatch((dish,)))
    elif clause.verb not in (Role.FILLER, Role.AGAIN):
        edits = parse_edits(clause, text, cart.host_dishes, cart.index)
        phrases = [edit.phrase for edit in edits]
        is_answer = context.pending_drafts and any(
            span.text in keywords.WEAK_RESTRICTION for span in clause.spans
        )
        if clause.is_restriction and not is_answer and remove_others(cart, phrases):
            return
        is_question = text.endswith("?")
        is_bare = clause.verb == Role.WANT and not clause.verb_text and not clause.is_replacement
        may_repeat = is_bare and context.lines and (is_question or not clause.is_addition)
        if may_repeat and repeats_cart(cart, phrases, is_question=is_question):
            return
        for edit in edits:
            resolved = resolve_option_pronoun(cart, edit)
            if resolved and (line_edit := route_edit(cart, resolved)):
                edit_executor.apply_edit(cart, line_edit)


def _select_listed_dishes(clause: Clause, cart: DraftCart) -> list[Dish] | None:
    """Returns the dishes that "both" or "the first two" select from the list just shown."""
    is_about_list = clause.verb == Role.WANT and not (cart.focus or cart.new_drafts)
    if is_about_list and is_plural_reference(clause.spans):
        return select_referents(clause.spans, cart.shown)
    return None


def _undo_last_change(cart: DraftCart, context: OrderContext) -> None:
    if cart.new_drafts:
        cart.new_drafts.pop().quantity = 0
    elif context.previous_lines is not None:
        cart.drafts, cart.last = list(map(LineDraft.from_line, context.previous_lines)), None
        cart.is_undo = True
    else:
        cart.report_issue(IssueKind.NOTHING_TO_UNDO)


def _add_note(cart: DraftCart, note: str) -> None:
    if note and (drafts := cart.list_recent()):
        drafts[0].add_note(note)
        cart.last = drafts[0]
    elif note:
        cart.report_issue(IssueKind.WHICH_DISH, note)
