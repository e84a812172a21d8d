"""Rewrites the ids that a file's options and promotions refer to, as the merged menu has them."""

from collections.abc import Mapping
from dataclasses import replace

from restaurant.importing.merging.matching import align_versions
from restaurant.ordering.menu import Menu, Option


def remap_references(incoming: Menu, current: Menu, dish_ids: Mapping[str, str]) -> Menu:
    """`dish_ids` maps the ids of the dishes in `incoming` to their ids after the merge."""
    options = [option for group in incoming.option_groups for option in group.options]
    if not (incoming.promotions or any(option.item or option.prices for option in options)):
        return incoming
    option_ids = _match_option_ids(incoming, current)

    def remap_option(option: Option) -> Option:
        # Several groups can share an option id, so a key can have several successors.
        prices = {new: p for old, p in option.prices.items() for new in option_ids.get(old, [old])}
        return replace(option, item=dish_ids.get(option.item, option.item), prices=prices)

    groups = (
        replace(g, options=tuple(map(remap_option, g.options))) for g in incoming.option_groups
    )
    promotions = (
        replace(promotion, items=tuple(dish_ids.get(item, item) for item in promotion.items))
        for promotion in incoming.promotions
    )
    return replace(incoming, option_groups=tuple(groups), promotions=tuple(promotions))


def _match_option_ids(incoming: Menu, current: Menu) -> dict[str, list[str]]:
    option_ids: dict[str, list[str]] = {}
    for _, ours, theirs in align_versions(
        (), current.option_groups, incoming.option_groups, incoming.group_by_id
    ):
        options = theirs.options if theirs else ()
        explicit_ids = {option.id for option in options}
        for _, old, new in align_versions((), ours.options if ours else (), options, explicit_ids):
            if new:
                option_ids.setdefault(new.id, []).append((old or new).id)
    return option_ids
