"""Retags the names that may fill a slot as heads, so that each gets its own noun phrase."""

from collections.abc import Sequence
from copy import replace

from restaurant.dialogue.references import select_items
from restaurant.nlu import keywords
from restaurant.nlu.orders.deals.deal_phrases import (
    extract_location,
    mark_separate_dishes,
    move_fronted_parts,
    name_focused_deal,
)
from restaurant.nlu.orders.draft_cart import DraftCart
from restaurant.nlu.orders.noun_heads import GOVERNORS, MAX_DISTANCE, is_offered, list_dishes
from restaurant.nlu.orders.span_filters import convert_to_number
from restaurant.nlu.references import parse_ordinal
from restaurant.nlu.roles import Role, get_cue_role
from restaurant.nlu.tagger import (
    SlotMention,
    Span,
    get_last_span,
    get_span,
    is_function_word,
    merge_spans,
)
from restaurant.ordering.line_editing import list_slots
from restaurant.ordering.menu import Dish, OptionGroup
from restaurant.search.menu_index import GroupOption
from restaurant.search.name_index import MatchQuality, NameMatch
from restaurant.text.locale import get_locale
from restaurant.text.tokenizer import stem_phrase

_COUNTS = (Role.ARTICLE, Role.NUMBER, Role.MORE)
_PORTIONS = (Role.NUMBER, Role.MORE, Role.OTHER)
_NOUN_ROLES = (Role.NAME, Role.FOOD, Role.WORD, Role.SIDE, Role.OTHER_UNIT)
_EDIT_ROLES = (
    *(Role.CHANGE, Role.REMOVE, Role.NOT, Role.INSTEAD, Role.INSTEAD_OF),
    *(Role.CORRECT, Role.BECOME, Role.THE, Role.OFF, Role.SIDE),
)


def tag_slots(spans: Sequence[Span], cart: DraftCart) -> Sequence[Span]:
    """Returns `spans` unchanged unless one of them may fill a slot."""
    if not cart.index.menu.has_option_rules:
        return spans
    marked = mark_separate_dishes(name_focused_deal(spans, cart), cart.index)
    located, rest = extract_location(move_fronted_parts(marked, cart.index), cart)
    tagger = _SlotTagger(rest, cart, located)
    if tagger.has_group_name and not tagger.is_changed:
        tagger = _SlotTagger(rest, cart, located, resolves_groups=True)
    return tagger.output if tagger.is_changed else marked


class _SlotTagger:
    """Scans left to right, tracking the dish whose slots are being listed."""

    def __init__(
        self,
        spans: Sequence[Span],
        cart: DraftCart,
        located: Sequence[Dish],
        *,
        resolves_groups: bool = False,
    ) -> None:
        """If `resolves_groups`, "the drink" is a deal's selected drink, and else is dropped."""
        self.resolves_groups, self.has_group_name = resolves_groups, False
        self.spans, self.index, self.menu = spans, cart.index, cart.index.menu
        is_edit = any(span.role in _EDIT_ROLES for span in spans)
        self.drafts = recent = cart.list_recent()[:MAX_DISTANCE]
        self.hosts = located or [d for draft in recent for d in cart.get_dishes(draft)]
        # A dish's name alone is a new line, unless a slot may need it.
        self.is_open = bool(located or is_edit or any(map(cart.is_incomplete, recent)))
        self.named_ids = tuple(dish.id for dish in located)
        self.is_attached = bool(located)  # After the "with" of the host.
        self.is_portion = False  # After "one with".
        self.head_dishes: Sequence[Dish] = ()  # Of the last head, unless it is the host.
        self.is_in_list = False  # After the "with" or "no" of `head_dishes`.
        self.listed_groups: set[str] = set()  # The ids of those named since the host.
        self.is_changed = False
        self.host_position: int | None = None  # In `output`, if the message names the host.
        self.output: list[Span] = []
        for position, span in enumerate(spans):
            self._tag_span(position, span)

    def _tag_span(self, position: int, span: Span) -> None:
        before = get_last_span(self.output)
        if span.text in keywords.DOUBLE_VERB and self._is_count(position):
            span = convert_to_number(merge_spans(Role.NUMBER, [span]), 2)
        if offers := self._find_offers(position, span):
            count = offers[0].group.max_count or 0
            if before.text == get_locale().numbers.half and count % 2 == 0 < count:
                number = convert_to_number(before, count / 2)  # Half of a box of six is three.
                self.output[-1] = replace(number, text=str(count // 2))
            self.output.append(self._create_head(span, offers))
            return
        if self._is_group_name(position, span) and self._consume_group_name(span):
            return
        is_portion = before.role in _PORTIONS or (
            before.role == Role.BUT and get_last_span(self.output, 2).role == Role.MORE
        )
        if (dishes := list_dishes(span, self.index)) and self._is_head(span):
            self._start_dish(dishes)
        elif span.role == Role.WITH and is_portion:
            self.is_portion, self.is_attached, self.head_dishes = True, True, ()
            self.listed_groups.clear()
        elif span.role in GOVERNORS:
            self.is_in_list = True
            self.is_attached |= span.role == Role.WITH and not self.head_dishes
        elif span.role in (*_COUNTS, Role.STOP, Role.CHANGE, Role.WANT):
            self.is_in_list &= before.role in GOVERNORS
            self.is_attached &= span.role != Role.STOP
        elif span.options and span.is_full_name and self.is_portion:
            self.is_portion = get_span(self.spans, position + 1).is_food  # It took the count.
        self.output.append(span)

    def _is_count(self, position: int) -> bool:
        """True for "with double fries", if their slot takes two; False for "a double burger"."""
        after = get_span(self.spans, position + 1)
        offers = self._find_offers(position + 1, after) if after.dishes else []
        is_counted = get_span(self.spans, position - 1).role in _COUNTS
        return not is_counted and any((offer.group.max_count or 0) > 1 for offer in offers)

    def _consume_group_name(self, span: Span) -> bool:
        """Replaces `span` with its group's selected dish, or drops it. False if it must stay."""
        output, self.has_group_name = self.output, True
        before = get_last_span(output)
        ordinal = parse_ordinal(before.text) if before.role == Role.ORDINAL else None
        is_definite = (self.resolves_groups and before.role == Role.THE) or ordinal is not None
        if is_definite and (offer := self._find_selected(span, ordinal)):
            head = self._create_head(span, [offer])
            output.append(replace(head, stems=stem_phrase(offer.option.local_name)))
            return True
        if self.resolves_groups:
            return False
        if before.options and self.named_ids and get_last_span(output, 2).role in _COUNTS:
            del output[-2]  # "A deal with two large pizzas" only sets their size.
            self.is_changed = True
        elif before.role in (Role.THE, *_COUNTS):
            output.pop()
        last, previous = get_last_span(output), get_last_span(output, 2)
        if last.role == Role.TO or (last.role == Role.WITH and previous.slot):
            output.pop()  # The "for" of "rice for the side".
        if mention := get_last_span(output).slot:
            output[-1] = replace(output[-1], slot=replace(mention, is_attached=True))
        self.is_attached = True
        return True

    def _find_selected(self, span: Span, ordinal: int | None) -> GroupOption | None:
        """Returns the only or the `ordinal` dish in the latest groups that `span` names."""
        for draft in (each for each in self.drafts if each.dishes[0] in self.menu.deal_ids):
            offers = [
                GroupOption(slot.group, each.option)
                for slot in list_slots(draft.line, self.menu)
                if self._names_group(span, slot.group)
                for each in slot.selection.selected
                for _ in range(each.choice.quantity if each.item else 0)
            ]
            offers = offers if ordinal is None else select_items(offers, ordinal)
            if len({offer.option.item for offer in offers}) == 1:
                return offers[0]
        return None

    def _is_head(self, span: Span) -> bool:
        dishes = (*self.head_dishes, *self.hosts)
        return not is_offered(span, dishes, self.index) and not (self.is_in_list and span.is_vague)

    def _start_dish(self, dishes: Sequence[Dish]) -> None:
        self.is_in_list = self.is_attached = self.is_portion = False
        self.head_dishes = dishes
        if any(map(_has_slots, (g for d in dishes for g in self.menu.get_option_groups(d)))):
            self.hosts, self.head_dishes, self.is_open = dishes, (), True
            self.named_ids = tuple(dish.id for dish in dishes)
            self.host_position = len(self.output)
            self.listed_groups.clear()

    def _find_offers(self, position: int, span: Span) -> list[GroupOption]:
        before = get_last_span(self.output)
        is_name = span.is_food or (span.role == Role.WORD and not is_function_word(span))
        if not is_name or span.half or before.role in (Role.EXTRA, Role.LIGHT):
            return []
        if (span.dishes and not (self.is_open or self.is_attached)) or self._is_deal(span):
            return []
        if self._describes_other_dish(position, span) or span.cue == Role.SEPARATE:
            return []
        inner = (d for host in self.hosts for d in self.menu.list_option_dishes(host))
        for dish in (*self.hosts, *(dish for dish in inner if dish.id in self.menu.deal_ids)):
            found = self.index.find_options(dish, span.stems)
            offers = [o for o in found.items if self._is_slot(o, span)] if found else []
            if offers and found and (found.is_full or not self._names_group(span, offers[0].group)):
                return offers
        return []

    def _is_deal(self, span: Span) -> bool:
        """Whether `span` starts another deal: "a zinger meal and a wrap meal"."""
        dishes = span.dishes.items if span.dishes else ()
        if any(d.id in x.dishes for x in self.drafts if not x.is_resolved for d in dishes):
            return True  # It answers "which deal?".
        inner_ids = {d.id for host in self.hosts for d in self.menu.list_option_dishes(host)}
        return bool(dishes) and all(d.id in self.menu.deal_ids - inner_ids for d in dishes)

    def _is_slot(self, offer: GroupOption, span: Span) -> bool:
        group, before = offer.group, get_last_span(self.output)
        is_repeated = before.role in (Role.NUMBER, Role.TIMES, Role.EACH) and (
            group.free or (group.max_count or 0) > 1
        )
        is_required_dish = group.min_count and span.is_full_dish and before.role == Role.ARTICLE
        return bool(offer.option.item or group.min_count > 1 or is_repeated or is_required_dish)

    def _describes_other_dish(self, position: int, span: Span) -> bool:
        """True for the ham of "a margherita with ham" and "add ham to the margherita"."""
        if self.is_in_list and is_offered(span, self.head_dishes, self.index):
            return get_last_span(self.output).role != Role.ARTICLE or not span.is_full_dish
        after = get_span(self.spans, position + 1)
        if after.text in keywords.LOCATIVE_OR_DATIVE:
            after = get_span(self.spans, position + 3)
        return is_offered(span, list_dishes(after, self.index), self.index)

    def _create_head(self, span: Span, offers: Sequence[GroupOption]) -> Span:
        before = get_last_span(self.output)
        separator = get_last_span(self.output, 2) if before.role in _COUNTS else before
        is_listed = separator.role == Role.COMMA or before.is_food  # "The meal, rice, cola".
        self.is_attached |= is_listed and bool(self.named_ids) and not self.head_dishes
        if self.is_attached and self.host_position is not None:
            self._confirm_host(self.host_position)
        is_repeated = offers[0].group.id in self.listed_groups
        mention = SlotMention(span, self.named_ids, self.is_attached, self.is_portion, is_repeated)
        self.listed_groups.add(offers[0].group.id)
        self.is_changed = True
        self.head_dishes = dishes = tuple(
            self.menu.get_option_dish(each.option) or Dish(id="", name=each.option.name)
            for each in offers
        )
        self.is_in_list = self.is_portion = False
        match = NameMatch(dishes, MatchQuality.EXACT)
        return Span(
            Role.NAME, span.tokens, span.stems, span.text, match, None, "", True, slot=mention
        )

    def _confirm_host(self, position: int) -> None:
        """A part confirms the host's partial name, and makes "another meal" a new one, no copy."""
        determiner, host = get_span(self.output, position - 1), self.output[position]
        if determiner.role == Role.MORE:
            self.output[position - 1] = replace(determiner, role=Role.ARTICLE)
        if len(self.hosts) == 1:
            match = NameMatch(tuple(self.hosts), MatchQuality.EXACT)
            self.output[position] = replace(host, dishes=match, is_full_name=True)

    def _is_group_name(self, position: int, span: Span) -> bool:
        """True for the drink of "change the drink to cola", but not of "and a drink"."""
        before, after = get_last_span(self.output), get_span(self.spans, position + 1)
        if span.is_full_name or span.role not in _NOUN_ROLES:
            return False
        if before.role in (Role.NOT, *_COUNTS) and after.role not in (Role.COMMA, Role.NAME):
            return False
        groups = (group for host in self.hosts for group in self.menu.get_option_groups(host))
        is_named = any(_has_slots(group) and self._names_group(span, group) for group in groups)
        return is_named and not self._is_deal(span) and not is_function_word(span)

    @staticmethod
    def _names_group(span: Span, group: OptionGroup) -> bool:
        """False for a word of "Rice or naan", which names some of its options."""
        stems = stem_phrase(group.local_name)
        return span.stems[-1] in stems and all(get_cue_role((s,)) != Role.OR for s in stems)


def _has_slots(group: OptionGroup) -> bool:
    is_counted = group.min_count or group.free or (group.max_count or 0) > 1
    return bool(is_counted) or any(option.item for option in group.options)
