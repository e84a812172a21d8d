"""Makes each option id unique among the groups of any one dish, as carts require."""

from dataclasses import replace

from restaurant.errors import UserFacingError
from restaurant.importing.normalization import IdGenerator, quote_text
from restaurant.ordering.menu import Menu, Option, OptionGroup

MAX_GROUPS_PER_DISH = 30
PRICE_GROUP_PREFIX = "priced_"  # Of the id of a group that was made from a row's several prices.


def is_price_group(group: OptionGroup) -> bool:
    return group.id.startswith(PRICE_GROUP_PREFIX)


def deduplicate_option_ids(menu: Menu, notes: list[str]) -> Menu:
    """A dish whose groups have colliding option ids gets a copy of the later group."""
    for dish in menu.dishes:
        if len(dish.option_groups) > MAX_GROUPS_PER_DISH:
            raise UserFacingError(
                f"{quote_text(dish.name)} has over {MAX_GROUPS_PER_DISH} option groups."
            )
    resolved = {
        group_ids: _resolve_id_collisions([menu.group_by_id[group_id] for group_id in group_ids])
        for group_ids in dict.fromkeys(dish.option_groups for dish in menu.dishes)
    }
    in_use = [group for groups in resolved.values() for group in groups]
    copies = dict.fromkeys(group for group in in_use if group is not menu.group_by_id[group.id])
    if not copies:
        return menu
    stored = dict(menu.group_by_id)
    claimed_ids = {group.id for group in in_use if group is menu.group_by_id[group.id]}
    ids, id_of_copy = IdGenerator(stored), {}
    for copy in copies:
        group_id = id_of_copy[copy] = (
            ids.generate_id(copy.id) if copy.id in claimed_ids else copy.id
        )
        claimed_ids.add(group_id)
        stored[group_id] = replace(copy, id=group_id)
        notes.append(
            f"The group {quote_text(copy.name)} shares an option's id with another group of "
            "the same dish. On such dishes, the first group keeps the id."
        )
    renamed = {
        group_ids: tuple(id_of_copy.get(group, group.id) for group in groups)
        for group_ids, groups in resolved.items()
    }
    dishes = tuple(replace(dish, option_groups=renamed[dish.option_groups]) for dish in menu.dishes)
    return replace(menu, dishes=dishes, option_groups=tuple(stored.values()))


def _resolve_id_collisions(groups: list[OptionGroup]) -> list[OptionGroup]:
    """Drops a duplicate of an optional extra, and prefixes any other colliding id."""
    if len(groups) < 2:
        return groups
    ids = IdGenerator(option.id for group in groups for option in group.options)
    seen: dict[str, tuple[Option, OptionGroup]] = {}
    resolved = []
    for group in groups:
        options = []
        for option in group.options:
            first, first_group = seen.setdefault(option.id, (option, group))
            if first_group is group:
                options.append(option)
            elif not (first == option and first_group.multi and group.multi and not group.required):
                options.append(replace(option, id=ids.generate_id(f"{group.id} {option.id}")))
        if tuple(options) == group.options:
            resolved.append(group)
        elif options:
            resolved.append(replace(group, options=tuple(options)))
    return resolved
