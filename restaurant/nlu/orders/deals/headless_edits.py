"""Applies the edits of a deal that name no dish: "one of each", "the second", "both large"."""

from dataclasses import replace

from restaurant.dialogue.drafts import Modifier
from restaurant.dialogue.references import select_items
from restaurant.nlu.orders.deals.filler import is_accepted, list_inner_parts
from restaurant.nlu.orders.draft_cart import DraftCart
from restaurant.nlu.orders.edit_parser import Edit, Verb
from restaurant.nlu.roles import Role
from restaurant.ordering.cart import MAX_QUANTITY
from restaurant.ordering.line_editing import list_slots
from restaurant.text.tokenizer import stem_phrase


def apply_headless_edit(cart: DraftCart, edit: Edit) -> bool:
    """Returns False if `edit` is about a whole line."""
    return _select_listed_options(cart, edit) or _distribute_modifiers(cart, edit)


def _select_listed_options(cart: DraftCart, edit: Edit) -> bool:
    """Applies "one of each" or an ordinal to the options that the open question lists."""
    phrase, draft, menu = edit.phrase, cart.last, cart.index.menu
    is_selection = phrase.is_every_kind or (phrase.ordinal is not None and not cart.shown)
    if phrase.head or phrase.requests or edit.verb != Verb.ADD or not is_selection:
        return False
    if not (draft and draft.is_resolved and cart.is_pending(draft)):
        return False
    slot = next(each for each in list_slots(draft.line, menu) if each.missing_count)
    names = [option.local_name for option in slot.group.options if menu.is_available(option)]
    names = names if phrase.ordinal is None else select_items(names, phrase.ordinal)
    quantity = phrase.count or 1
    if not 0 < len(names) * quantity <= slot.free_count:
        return False
    cart.apply_modifiers(draft, [Modifier(stem_phrase(n), n, quantity=quantity) for n in names])
    return True


def _distribute_modifiers(cart: DraftCart, edit: Edit) -> bool:
    """Applies "both large" or "one large" to the dishes inside a single deal."""
    phrase, draft = edit.phrase, cart.last
    quantity = MAX_QUANTITY if phrase.has(Role.EACH) else phrase.count or phrase.has(Role.OTHER)
    if phrase.head or edit.old or not (draft and quantity and phrase.requests):
        return False
    modifier = phrase.requests[0]
    parts = list_inner_parts(draft.line, cart.index) if draft.quantity == 1 else []
    is_accepted_by_part = any(is_accepted(part.dish, modifier, cart.index) for part in parts)
    if not is_accepted_by_part or is_accepted(cart.get_dish(draft), modifier, cart.index):
        return False
    cart.apply_modifiers(draft, [replace(m, quantity=int(quantity)) for m in phrase.modifiers])
    return True
