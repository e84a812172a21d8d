"""Reads a phrase that could be a dish as an option: the cola of "a meal with a cola"."""

from restaurant.dialogue.drafts import LineDraft, Modifier
from restaurant.dialogue.references import select_items
from restaurant.nlu.orders.dish_matcher import DishMatch
from restaurant.nlu.orders.draft_cart import DraftCart
from restaurant.nlu.orders.edit_parser import Verb
from restaurant.nlu.orders.noun_phrases import NounPhrase
from restaurant.nlu.orders.option_matcher import match_options
from restaurant.nlu.roles import Role
from restaurant.ordering.cart import Amount
from restaurant.ordering.line_validation import list_unanswered_groups
from restaurant.ordering.menu import OptionGroup
from restaurant.search.menu_index import list_group_options


def select_as_option(cart: DraftCart, phrase: NounPhrase, match: DishMatch, verb: Verb) -> bool:
    """Selects `match` as an option of a draft. Returns False if it needs a line of its own."""
    if not (phrase.head and phrase.head.options) or phrase.has(Role.MORE, Role.SIDE):
        return False
    if verb != Verb.ADD and cart.find_matching(phrase, match, is_loose=False):
        return False
    option = Modifier(match.name, phrase.text)
    for draft in cart.list_recent():
        offers = match_options(cart.get_dish(draft), option, cart.index)
        fits = offers and (phrase.count or 1) <= draft.quantity
        if fits and _expects_option(cart, draft, offers[0].group, phrase, verb):
            is_partial = verb != Verb.ADD or phrase.link != Role.WITH
            part = cart.split_draft(draft, phrase.count) if is_partial and phrase.count else draft
            cart.apply_modifiers(part, [option, *match.modifiers])
            return True
    return False


def select_by_ordinal(cart: DraftCart, phrase: NounPhrase) -> bool:
    """Reads "the second one" as an option, if the options of one dish were listed last."""
    if phrase.ordinal is None or phrase.head or phrase.has_requests:
        return False
    if cart.last and cart.last.is_resolved and cart.is_pending(cart.last):
        draft = cart.last
    elif cart.focus and not cart.last and cart.focus not in cart.shown:
        draft = LineDraft((cart.focus.id,), text=cart.focus.local_name)
    else:
        return False
    for group in list_unanswered_groups(draft.line, cart.index.menu)[:1]:
        for offer in select_items(list_group_options(group), phrase.ordinal):
            draft.select_option(offer)
            if draft is not cart.last:
                cart.append_draft(draft)
            return True
    return False


def _expects_option(
    cart: DraftCart, draft: LineDraft, group: OptionGroup, phrase: NounPhrase, verb: Verb
) -> bool:
    """Whether `phrase` corrects the choice in `group`, makes a required one, or follows "with"."""
    if not draft.line.selected_option_ids.isdisjoint(option.id for option in group.options):
        rejected = [m for m in phrase.modifiers if m.amount in (None, Amount.NONE)]
        offers = (o for m in rejected for o in match_options(cart.get_dish(draft), m, cart.index))
        is_correction = verb != Verb.ADD or any(offer.group is group for offer in offers)
        return is_correction and not group.multi and not phrase.has(Role.IT)
    is_attached = phrase.link == Role.WITH and draft is cart.last and cart.is_new(draft)
    return is_attached or (group.required and cart.is_incomplete(draft))
