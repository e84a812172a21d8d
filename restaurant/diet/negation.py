"""Marks negated terms, using the narrowest scope that the grammar allows."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from restaurant.diet.matching import DELIMITERS, NEGATORS, TermSpan

_ANIMAL_PRODUCTS = frozenset({"animal_fat", "gelatine", "unnamed_meat", "pork"})

type Item = list[TermSpan]  # One term, or all parts of one compound.


def mark_negations(spans: list[TermSpan]) -> None:
    """A negation applies to one item ("no beef", "gluten-free"), or a list of single items."""
    items = [list(parts) for _, parts in groupby(spans, _get_item_key)]
    for index, item in enumerate(items):
        role = item[0].term.role
        previous = items[index - 1] if index else []
        if role == "free":
            for span in previous:
                span.negated = not span.negated  # "Not pork-free".
        elif role == "style" and previous and previous[-1].term.kind is None:
            previous[-1].negated = True  # "Halal-style" is not "halal".
        elif role == "not_contained":
            preceding = (items[each] for each in range(index - 1, -1, -1))
            _mark_negated(_take_list(preceding, {"or", "and"}, set()))
        elif role in NEGATORS and not (previous and previous[-1].term.role == "not"):
            following = (items[each] for each in range(index + 1, len(items)))
            closers = {"or", "and"} if role == "free_from" else {"or"}
            _mark_negated(_take_list(following, closers, {"comma", "of"}))


def _get_item_key(span: TermSpan) -> tuple[int, bool]:
    return span.start, span.term.role == "free"  # The "frei" of "schweinefrei" is its own item.


def _mark_negated(spans: Iterable[TermSpan]) -> None:
    for span in spans:
        span.negated = True


def _take_list(items: Iterable[Item], closers: set[str], links: set[str]) -> Iterator[TermSpan]:
    """After "no pork", a comma only continues the list if one of `closers` ends it.

    The link "of" only extends an animal product: "sans graisse de porc" has no pork, but
    "sin gluten de jamón" has ham.
    """
    pending: list[TermSpan] = []
    joiner, is_animal_product = "or", False
    for item in items:
        role = item[0].term.role
        if role == "any" or (role == "of" and joiner):
            continue
        if role == "of" and not is_animal_product:
            return
        if role in closers or (role in links and not joiner):
            joiner = role
        elif joiner and role not in DELIMITERS:
            is_closed = joiner in closers or (joiner == "of" and not pending)
            pending += item
            if is_closed:
                yield from pending
                pending.clear()
            kind = item[-1].term.kind
            joiner, is_animal_product = "", bool(kind and kind.name in _ANIMAL_PRODUCTS)
        else:
            return
