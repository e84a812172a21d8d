"""Handles a dish that is named again while it is in the cart, or just after its removal."""

from collections.abc import Sequence

from restaurant.dialogue.drafts import IssueKind, LineDraft, ParseIssue
from restaurant.nlu.orders.dish_matcher import match_dishes, matches_name
from restaurant.nlu.orders.draft_cart import DraftCart
from restaurant.nlu.orders.noun_phrases import NounPhrase
from restaurant.nlu.roles import Role


def restore_removed(cart: DraftCart, phrase: NounPhrase) -> bool:
    """Restores the line just removed, with its options, for "put the soup back"."""
    if not (phrase.head and phrase.has(Role.THE)) or phrase.is_counted or phrase.has_requests:
        return False
    dishes = cart.index.menu.dish_by_id
    lines = [x for x in cart.last_removed if matches_name(dishes[x.dish_id], phrase.head.stems)]
    for line in lines:
        cart.append_draft(LineDraft.from_line(line))
    return bool(lines)


def repeats_cart(cart: DraftCart, phrases: Sequence[NounPhrase], *, is_question: bool) -> bool:
    """Whether `phrases` read back every line of the cart or, if `is_question`, any of them."""
    matched: list[LineDraft] = []
    for phrase in phrases:
        if not phrase.head or phrase.negation or phrase.has(Role.MORE) or cart.new_drafts:
            return False
        match = match_dishes(phrase.head, phrase.modifiers, cart.index)
        drafts = cart.find_matching(phrase, match, is_loose=False)
        drafts = cart.filter_described(drafts, [m for m in phrase.requests if m in match.modifiers])
        if len(drafts) != 1 or phrase.target_count not in (None, drafts[0].quantity):
            return False
        matched += drafts
    is_definite = all(phrase.has(Role.THE) for phrase in phrases)
    is_whole_cart = len(matched) == len(cart.list_recent()) > 1
    return bool(matched) and (is_whole_cart or (is_question and is_definite))


def apply_restatement(cart: DraftCart, phrase: NounPhrase) -> bool:
    """Sets a total ("so that's 2 teas") or asks what to do. Returns False for an addition."""
    is_recap = phrase.has(Role.RECAP)
    if not (phrase.head and (is_recap or phrase.is_unexplained)) or phrase.has(
        Role.MORE, Role.ONLY
    ):
        return False
    match = match_dishes(phrase.head, phrase.modifiers, cart.index)
    matches = cart.find_matching(phrase, match, is_loose=is_recap and phrase.has(Role.THE))
    drafts = [draft for draft in matches if not cart.is_new(draft)]
    if not drafts or (phrase.has_requests and not is_recap):
        return False
    draft, count = drafts[0], phrase.count
    if is_recap or (count and count < draft.quantity):
        if len(drafts) == 1:
            draft.quantity = count or draft.quantity
            cart.apply_modifiers(draft, match.modifiers)
    elif count or phrase.has(Role.THE):
        issue = ParseIssue(IssueKind.WHICH_EDIT, phrase.text, draft.dishes, quantity=count or 0)
        cart.issues.append(issue)
    else:
        return False
    return True
