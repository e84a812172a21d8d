"""Finds and removes the drafts that a phrase names."""

from collections.abc import Sequence
from dataclasses import replace

from restaurant.dialogue.drafts import IssueKind, LineDraft, Modifier
from restaurant.nlu.orders.anaphora import apply_anaphoric_edit
from restaurant.nlu.orders.dish_matcher import match_dishes, matches_name
from restaurant.nlu.orders.draft_cart import DraftCart
from restaurant.nlu.orders.edit_parser import Verb
from restaurant.nlu.orders.negation import negate_modifier, negate_text
from restaurant.nlu.orders.noun_phrases import NounPhrase
from restaurant.nlu.roles import Role
from restaurant.ordering.cart import Amount
from restaurant.search.lexicon import load_lexicon


def remove_drafts(cart: DraftCart, phrase: NounPhrase) -> None:
    drafts, last = find_target_drafts(cart, phrase), cart.last
    trailing = phrase.negation and phrase.link not in (None, Role.AND)
    if trailing and last and cart.is_new(last) and not any(map(cart.is_new, drafts)):
        last.add_note(negate_text(phrase.text))  # "A thali without rice".
        cart.apply_modifiers(last, [m for m in phrase.modifiers if not m.leading])
        return
    if not drafts and cart.focus and phrase.head and matches_name(cart.focus, phrase.head.stems):
        cart.focus = None  # It was only discussed.
        return
    if not drafts and last and phrase.negation and (omission := _convert_to_omission(phrase)):
        apply_anaphoric_edit(cart, NounPhrase(modifiers=[omission, *phrase.modifiers]), Verb.CHANGE)
        return
    if not drafts:
        cart.report_issue(IssueKind.NOT_IN_CART, phrase.text)
        return
    options = [modifier for modifier in phrase.requests if cart.accepts_any(drafts[0], [modifier])]
    if phrase.negation and options and not cart.filter_described(drafts, options):
        # "I don't want a spicy curry", of a curry that is not spicy, keeps it that way.
        cart.apply_modifiers(drafts[0], map(negate_modifier, options))
        return
    if phrase.negation and (others := _exclude_candidates(cart, drafts[0], phrase)):
        drafts[0].dishes = others  # "Not the lamb", when asked which.
        cart.apply_modifiers(drafts[0], ())
        return
    if phrase.has(Role.EACH) and phrase.count and not phrase.head:
        for draft in drafts:
            draft.quantity = max(0, draft.quantity - phrase.count)
        return
    everything = phrase.has(Role.EACH, Role.OTHER) or bool(phrase.head and phrase.head.is_plural)
    remaining_count = phrase.target_count
    for draft in (
        drafts if everything and not remaining_count else narrow_to_one_dish(cart, drafts, phrase)
    ):
        removed_count = (
            draft.quantity if remaining_count is None else min(remaining_count, draft.quantity)
        )
        if removed_count:
            cart.removed = replace(draft, quantity=removed_count)
        draft.quantity -= removed_count
        remaining_count = remaining_count and remaining_count - removed_count


def remove_others(cart: DraftCart, phrases: Sequence[NounPhrase]) -> bool:
    """Keeps only the dishes of `phrases`. Returns False unless all are in the cart."""
    kept = [find_target_drafts(cart, phrase) if phrase.head else [] for phrase in phrases]
    if not kept or not all(kept):
        return False
    for draft in cart.drafts:
        if not any(draft is other for drafts in kept for other in drafts):
            draft.quantity = 0
    return True


def find_target_drafts(cart: DraftCart, phrase: NounPhrase) -> list[LineDraft]:
    """Returns the drafts that `phrase` removes or replaces."""
    if phrase.head:
        match = match_dishes(phrase.head, phrase.modifiers, cart.index)
        drafts = cart.find_matching(phrase, match, is_loose=True)
        plain = [draft for draft in _find_plain_drafts(cart, phrase) if draft in drafts]
        drafts = cart.filter_described(drafts, match.modifiers) or plain or drafts
        return drafts[1:] if phrase.has(Role.OTHER) and len(drafts) > 1 else drafts
    if phrase.ordinal is not None:
        return cart.find_by_ordinal(phrase.ordinal)
    if phrase.requests:
        return cart.filter_described(cart.list_recent(), phrase.requests) or _find_plain_drafts(
            cart, phrase
        )
    if phrase.has(Role.OTHER):
        return cart.list_recent()[1:]
    return cart.list_recent() if phrase.has(Role.EACH, Role.POSSESSIVE) else cart.list_recent()[:1]


def _find_plain_drafts(cart: DraftCart, phrase: NounPhrase) -> list[LineDraft]:
    """Returns, for "the plain one", drafts with fewer choices than another of their dish."""
    drafts = cart.list_recent() if phrase.has(Role.PLAIN) else []
    return [
        d for d in drafts if any(d.dishes == o.dishes and d.choices < o.choices for o in drafts)
    ]


def narrow_to_one_dish(
    cart: DraftCart, drafts: list[LineDraft], phrase: NounPhrase
) -> list[LineDraft]:
    if phrase.is_contrasted and drafts[0] is cart.last:  # "Not the lamb" is the one just added.
        return [draft for draft in drafts if draft.dishes == drafts[0].dishes]
    return cart.require_one_dish(drafts, phrase.text)


def _convert_to_omission(phrase: NounPhrase) -> Modifier | None:
    """Returns "no salad" as a modifier, if its head is a garnish and names no dish."""
    head = phrase.head
    if not head or head.is_full_dish or load_lexicon().for_food.isdisjoint(head.stems):
        return None
    return Modifier(head.stems, negate_text(phrase.text), amount=Amount.NONE)


def _exclude_candidates(cart: DraftCart, draft: LineDraft, phrase: NounPhrase) -> tuple[str, ...]:
    name = phrase.head.stems if phrase.head and len(draft.dishes) > 1 else None
    return tuple(d.id for d in cart.get_dishes(draft) if not matches_name(d, name)) if name else ()
