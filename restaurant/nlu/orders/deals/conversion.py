"""Applies "make it a meal": the lines that the deal offers become its parts."""

from dataclasses import replace

from restaurant.dialogue.drafts import LineDraft, Modifier, ModifierKind
from restaurant.nlu.orders.draft_cart import DraftCart
from restaurant.nlu.orders.edit_parser import Edit, Verb
from restaurant.nlu.orders.modifier_applier import convert_choices
from restaurant.nlu.orders.noun_heads import list_dishes
from restaurant.nlu.roles import Role
from restaurant.ordering.line_editing import format_part_note, list_slots
from restaurant.text.tokenizer import stem_phrase


def convert_to_deal(cart: DraftCart, edit: Edit) -> bool:
    """Returns False unless `edit` replaces a dish with a deal that offers it."""
    phrase, old, menu = edit.phrase, edit.old, cart.index.menu
    if not (menu.deal_ids and phrase.head and edit.verb in (Verb.CHANGE, Verb.SWAP)):
        return False
    drafts = [draft for draft in cart.list_recent() if draft.is_resolved]
    named = list_dishes(old.head, cart.index) if old and old.head else None
    source = next((d for d in drafts if named is None or cart.get_dish(d) in named), None)
    deal_ids = menu.deal_ids_by_dish.get(source.dishes[0], ()) if source else ()
    deals = [dish for dish in list_dishes(phrase.head, cart.index) if dish.id in deal_ids]
    if not (source and deals) or (phrase.has(Role.THE) and not old):  # "Make the meal large".
        return False
    dishes = {cart.get_dish(draft) for draft in drafts}
    deal = max(deals, key=lambda each: len(dishes.intersection(menu.list_option_dishes(each))))
    quantity = min(phrase.count or source.quantity, source.quantity)
    cart.append_draft(target := LineDraft((deal.id,), quantity, text=phrase.text))
    for draft in (source, *(draft for draft in drafts if draft is not source)):
        _move_portions(cart, draft, target)
    cart.apply_modifiers(target, phrase.modifiers)
    cart.is_replacing |= cart.is_incomplete(target)
    return True


def _move_portions(cart: DraftCart, source: LineDraft, deal: LineDraft) -> None:
    """Moves portions of `source` into the slots of `deal` for as long as one has room."""
    dish, menu = cart.get_dish(source), cart.index.menu
    modifier = Modifier(
        stem_phrase(dish.local_name), dish.local_name, ModifierKind.ASIDE, quantity=1
    )
    modifier = replace(modifier, modifiers=convert_choices(dish, source.choices, menu))
    while source.quantity >= deal.quantity and any(
        option.item == dish.id and menu.is_available(option) and slot.free_count > 0
        for slot in list_slots(deal.line, menu)
        for option in slot.group.options
    ):
        choices = deal.choices
        cart.apply_modifiers(deal, [modifier])
        if deal.choices == choices:
            return
        source.quantity -= deal.quantity
        for note in source.notes:
            deal.add_note(format_part_note(dish, note))
