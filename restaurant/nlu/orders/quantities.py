"""Computes relative quantities: "half of them", "a cola each"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from restaurant.dialogue.drafts import IssueKind
from restaurant.nlu import keywords
from restaurant.nlu.orders.draft_cart import DraftCart
from restaurant.nlu.orders.noun_heads import list_dishes
from restaurant.nlu.orders.noun_phrases import NounPhrase
from restaurant.nlu.orders.piece_counts import convert_pieces
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import Span
from restaurant.ordering.cart import MAX_QUANTITY
from restaurant.text.tokenizer import tokenize_text


def find_party_size(spans: Sequence[Span]) -> int:
    """Returns the number of people that `spans` state, or 0."""
    counts = (
        span.number
        for span, after in pairwise(spans)
        if span.number and after.text in keywords.PEOPLE
    )
    if count := max(counts, default=0):
        return int(min(count, 1e6))
    party = keywords.SPEAKER_AND_OTHERS.search(" ".join(span.text for span in spans))
    others = tokenize_text(party["others"]) if party else ()
    return 1 + int(min(others[0].number or 1, 1e6)) if others else 0


def resolve_quantity(cart: DraftCart, phrase: NounPhrase) -> NounPhrase:
    if phrase.has(Role.OF_THEM) and phrase.quantity and phrase.quantity < 1 and cart.last:
        return replace(phrase, quantity=phrase.quantity * cart.last.quantity)
    dishes = list_dishes(phrase.head, cart.index) if phrase.head else cart.host_dishes
    return convert_pieces(phrase, dishes, cart.index.menu)


def multiply_by_party(cart: DraftCart, phrase: NounPhrase) -> NounPhrase:
    """Multiplies the quantity by the party size, by default the number of main dishes."""
    if not cart.party_size:
        drafts = cart.list_new() or cart.list_recent()
        max_price = max((cart.get_dish(draft).price for draft in drafts), default=0)
        cart.party_size = sum(d.quantity for d in drafts if 2 * cart.get_dish(d).price >= max_price)
        if cart.party_size < 2:
            cart.report_issue(IssueKind.HOW_MANY, phrase.text)
    elif (
        phrase.link == Role.AND
        and [d.quantity for d in cart.new_drafts[:2]] == [1]
        and not cart.is_pending(cart.new_drafts[0])
    ):
        # "A wrap and a cola each".
        cart.new_drafts[0].quantity = min(cart.party_size, MAX_QUANTITY)
    quantity = (phrase.quantity or 1) * max(cart.party_size, 1)
    return replace(phrase, quantity=quantity, roles=phrase.roles - {Role.EACH}, is_fronted=False)
