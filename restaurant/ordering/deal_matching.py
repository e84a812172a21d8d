"""Finds a deal that sells dishes of a cart for less than they cost apart."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from restaurant.ordering.cart import Choice, Line, build_lines, count_quantities
from restaurant.ordering.line_editing import format_part_note, has_dish_options, list_slots
from restaurant.ordering.menu import Menu
from restaurant.ordering.price_ranges import compute_minimum_price
from restaurant.ordering.pricing import price_line

MAX_CANDIDATE_DEALS = 20


@dataclass(frozen=True)
class DealMatch:
    deal: Line  # It may lack choices that the cart does not determine.
    replaced: tuple[Line, ...]
    remaining: tuple[Line, ...]
    saving: int


def find_cheaper_deals(lines: Sequence[Line], menu: Menu) -> list[DealMatch]:
    """Returns the largest saving first. Only the deals that hold most of `lines` are tried."""
    dish_ids = dict.fromkeys(line.dish_id for line in lines)
    overlaps = Counter(deal for id in dish_ids for deal in menu.deal_ids_by_dish.get(id, ()))
    matches = (match_deal(id, lines, menu) for id, _ in overlaps.most_common(MAX_CANDIDATE_DEALS))
    return sorted(filter(None, matches), key=lambda match: -match.saving)


def match_deal(deal_id: str, lines: Sequence[Line], menu: Menu) -> DealMatch | None:
    """Returns None unless `lines` fill every required slot for dishes, at a lower price."""
    portions = count_quantities(lines)
    deal, used = Line(deal_id), Counter[Line]()
    groups = menu.get_option_groups(menu.dish_by_id[deal_id])
    # A narrow group chooses first, so that a wide one cannot take its only candidate.
    for index in sorted(range(len(groups)), key=lambda n: len(groups[n].options)):
        while best := max(
            _list_additions(deal, index, portions - used, menu), key=lambda x: x[0], default=None
        ):
            _, portion, deal = best
            used[portion] += 1
        if has_dish_options(groups[index]) and list_slots(deal, menu)[index].missing_count:
            return None
    separate_price = sum(price_line(line, menu).unit_price * n for line, n in used.items())
    if (saving := separate_price - compute_minimum_price(deal, menu)) <= 0:
        return None
    count = min(portions[line] // n for line, n in used.items())
    replaced = Counter({line: n * count for line, n in used.items()})
    notes = (format_part_note(menu.dish_by_id[x.dish_id], x.note) for x in used if x.note)
    deal = replace(deal, quantity=count, note="; ".join(notes))
    return DealMatch(deal, build_lines(replaced), build_lines(portions - replaced), saving * count)


def _list_additions(
    deal: Line, group_index: int, portions: Counter[Line], menu: Menu
) -> Iterator[tuple[int, Line, Line]]:
    """Yields the saving, the portion and the new deal, for each portion that fits the group."""
    slot, price = list_slots(deal, menu)[group_index], price_line(deal, menu).unit_price
    options = {option.item: option for option in slot.group.options if menu.is_available(option)}
    for portion in portions if slot.free_count > 0 else ():
        if option := options.get(portion.dish_id):
            extended = slot.add_choice(Choice(option.id, choices=portion.choices))
            surcharge = price_line(extended, menu).unit_price - price
            saving = price_line(portion, menu).unit_price - surcharge
            if saving > 0 or slot.missing_count:
                yield saving, portion, extended
