"""Groups a clause's spans by the head that they modify."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from restaurant.nlu import keywords
from restaurant.nlu.orders.noun_heads import (
    GOVERNORS,
    MAX_DISTANCE,
    MODIFIER_ROLES,
    find_heads,
    is_offered,
    is_option_count,
    list_dishes,
)
from restaurant.nlu.roles import LIST_SEPARATORS, Role
from restaurant.nlu.tagger import Span, get_last_span, get_span
from restaurant.ordering.menu import Dish
from restaurant.search.menu_index import MenuIndex

OPENING_ROLES = (Role.ARTICLE, Role.NUMBER, Role.THE, Role.MORE, Role.OTHER, Role.SOME, Role.SIDE)

_QUANTIFIERS = (Role.OF_THEM, Role.TIMES, Role.ONLY, Role.EACH, Role.TWICE)
_DETERMINER_PHRASE_ROLES = (*OPENING_ROLES, *_QUANTIFIERS, Role.OF, Role.CONTAINER, Role.IT)
_BEFORE_HEAD = (*MODIFIER_ROLES, *LIST_SEPARATORS, Role.NOT, Role.OF, Role.TIMES)


@dataclass
class Group:
    spans: list[Span] = field(default_factory=list)
    head: Span | None = None
    link: Role | None = None  # Its separator from the previous group: AND, TO, INSTEAD_OF ...

    def has(self, *roles: Role) -> bool:
        return any(span.role in roles for span in self.spans[:MAX_DISTANCE])


def group_spans(
    spans: Sequence[Span], host_dishes: Sequence[Dish], index: MenuIndex, *, is_swap: bool = False
) -> list[Group]:
    """If `is_swap`, "to" and "for" separate the old item from the new."""
    return _Grouper(spans, host_dishes, index, is_swap).groups


class _Grouper:
    def __init__(
        self, spans: Sequence[Span], host_dishes: Sequence[Dish], index: MenuIndex, is_swap: bool
    ) -> None:
        self.spans, self.host_dishes, self.index = spans, host_dishes, index
        self.heads = find_heads(spans, host_dishes, index)
        self.groups = [Group()]
        for position, span in enumerate(spans):
            group = self.groups[-1]
            if span.role == Role.TO and is_swap and span.text not in keywords.SOURCE_PREPOSITION:
                self.groups.append(Group(link=Role.TO))
                continue
            if span.role == Role.INSTEAD_OF and self._find_next_head(position) is not None:
                self.groups.append(Group(link=Role.INSTEAD_OF))
                continue
            if (span.role == Role.EACH and self._describes_each(position)) or (
                span.role in OPENING_ROLES and self._opens_group(position)
            ):
                self._split_group(self._find_fronted_start(span))
            elif span.role == Role.POSSESSIVE and group.has(Role.POSSESSIVE):
                self._split_group(len(group.spans))  # "Mine large, hers small".
            elif position in self.heads and (group.head or self._describes_host(span)):
                self._split_group(self._find_description_start(span))
            self.groups[-1].spans.append(span)
            if position in self.heads:
                self.groups[-1].head, self.host_dishes = span, list_dishes(span, index)

    def _split_group(self, cut: int) -> None:
        """Moves the last group's spans from `cut` on, with their negation, to a new group."""
        old = self.groups[-1].spans
        previous = get_span(old, cut - 1)
        if previous.role == Role.ONLY or previous.text in keywords.LOCATIVE:
            cut -= 1
        if get_span(old, cut - 1).role == Role.NOT:
            cut -= 1
        self.groups.append(Group(old[cut:], link=get_span(old, cut - 1).role))
        del old[cut:]

    def _find_fronted_start(self, determiner: Span) -> int:
        """Returns where `determiner`'s group starts: at "mild" in "... and mild for the stew"."""
        spans = self.groups[-1].spans
        is_marked = get_last_span(spans).text in keywords.TARGET_MARKER
        if (determiner.role == Role.THE and is_marked) or keywords.TARGET_MARKER.match(
            determiner.text
        ):
            for start in reversed(range(max(1, len(spans) - MAX_DISTANCE), len(spans) - is_marked)):
                if spans[start] is self.groups[-1].head:
                    break
                if spans[start - 1].role in LIST_SEPARATORS:
                    return start
        return len(spans)

    def _describes_host(self, head: Span) -> bool:
        """Whether the spans before `head` are options of `host_dishes` and not of `head`."""
        spans, dishes = self.groups[-1].spans[:MAX_DISTANCE], list_dishes(head, self.index)
        return self.groups[-1].has(*LIST_SEPARATORS) and any(
            self._is_host_option(span, dishes) for span in spans
        )

    def _is_host_option(self, span: Span, dishes: Sequence[Dish]) -> bool:
        """Whether `host_dishes` offer `span` and `dishes` do not."""
        is_hosts = is_offered(span, self.host_dishes, self.index)
        return is_hosts and not is_offered(span, dishes, self.index)

    def _describes_each(self, position: int) -> bool:
        """Whether "each" introduces shared options: "a tea and a coffee, both large"."""
        after = get_span(self.spans, position + 1)
        if not any(group.head for group in self.groups[-MAX_DISTANCE:]):
            return False
        if keywords.TARGET_MARKER.match(self.spans[position].text) and not after.is_food:
            return self._find_fronted_start(self.spans[position]) < len(self.groups[-1].spans)
        is_option = after.options and not after.is_full_dish
        return after.role in (Role.WITH, Role.NOT) or bool(
            is_option and (after.is_full_name or not after.dishes)
        )

    def _opens_group(self, position: int) -> bool:
        group, determiner = self.groups[-1], self.spans[position]
        before = get_span(self.spans, position - 1)
        if not group.head and all(
            span.role in (*_DETERMINER_PHRASE_ROLES, Role.NOT, Role.WORD)
            for span in group.spans[-MAX_DISTANCE:]
        ):
            return before.role == Role.NOT and group.has(Role.NUMBER)  # "3 not 2".
        if before.role in OPENING_ROLES and before.role != Role.NUMBER:
            return False
        if determiner.role == Role.NUMBER and self._is_trailing_count(position):
            return False
        if self._find_next_head(position - 1) is not None:
            # In "no onions on the wrap", the onions are the wrap's.
            leads_up = before.role in (Role.WITH, Role.TO, Role.OFF, Role.OF)
            is_new_item = before.text in keywords.COMITATIVE and determiner.role != Role.THE
            return bool(group.head) or is_new_item or not leads_up
        if before.role == Role.WITH and get_span(self.spans, position + 1).role == Role.OF_THEM:
            return bool(group.head)  # "Two teas, with one of them iced".
        return before.role not in (*GOVERNORS, Role.TO, Role.WORD) and self._is_elliptical(position)

    def _find_next_head(self, position: int) -> int | None:
        """Returns the position of the next head, if all spans before it modify it."""
        start = position + 1
        while (
            start - position < MAX_DISTANCE
            and get_span(self.spans, start).role in _DETERMINER_PHRASE_ROLES
        ):
            start += 1
        for end in range(start, start + MAX_DISTANCE):
            if end in self.heads:
                between = self.spans[start:end]
                if not any(span.role in (*LIST_SEPARATORS, Role.NOT) for span in between):
                    return end
                dishes = list_dishes(self.spans[end], self.index)
                options = [span for span in between if span.is_full_name]
                offered_count = sum(is_offered(span, dishes, self.index) for span in options)
                ends_well = between[-1].role not in (Role.AND, Role.NOT)
                return end if ends_well and options and offered_count == len(options) else None
            if get_span(self.spans, end).role not in _BEFORE_HEAD:
                break
        return None

    def _is_trailing_count(self, position: int) -> bool:
        """Whether the number counts the preceding dish: "cola x2", "naan 2 rice 1"."""
        group, before = self.groups[-1], get_span(self.spans, position - 1)
        if before.role == Role.TIMES and get_span(self.spans, position - 2).role != Role.NUMBER:
            return True
        if group.has(Role.NUMBER) or not group.head:
            return False
        after = get_span(self.spans, position + 1)
        if after.role in (Role.TIMES, Role.OF_THEM, Role.CONTAINER):
            after = get_span(self.spans, position + 2)
        if after.role in (Role.STOP, Role.COMMA, Role.AND):
            return True
        return before is group.head and self.spans[-1].role == Role.NUMBER

    def _is_elliptical(self, position: int) -> bool:
        """Whether a phrase without a head starts at `position`: "and a small with olives"."""
        determiner, after = self.spans[position], get_span(self.spans, position + 1)
        if determiner.role in (Role.OTHER, Role.MORE):
            return (
                determiner.role == Role.OTHER
                or not after.is_food
                or determiner.text in keywords.ANOTHER
            )
        following = self.spans[position + 1 : position + MAX_DISTANCE]
        run = list(takewhile(lambda span: span.role in (*MODIFIER_ROLES, Role.ONES), following))
        if any(span.role in (Role.ONES, Role.ORDINAL) for span in run):
            return True
        if determiner.role == Role.NUMBER:
            plural = after.is_food and after.is_plural and determiner.number > 1
            if plural and not self.groups[-1].has(Role.NUMBER):
                return False  # "A burger with cheese and two pickles".
            return not is_option_count(self.spans, position)
        return determiner.role == Role.ARTICLE and any(map(self._is_second_choice, run))

    def _is_second_choice(self, span: Span) -> bool:
        """Whether the last group has another option of the single-choice group of `span`."""
        dishes = self.host_dishes or (
            self.index.find_dishes_with_option(span.stems) if span.options else ()
        )
        group = self._find_exclusive_group(span, dishes)
        chosen = self.groups[-1].spans[:MAX_DISTANCE]
        return bool(group) and any(self._find_exclusive_group(s, dishes) == group for s in chosen)

    def _find_exclusive_group(self, span: Span, dishes: Sequence[Dish]) -> str | None:
        found = self.index.find_options(dishes[0], span.stems) if dishes and span.options else None
        return found.items[0].group.id if found and not found.items[0].group.multi else None

    def _find_description_start(self, head: Span) -> int:
        """Returns where the modifiers of `head` start, if it has no determiner."""
        group, dishes = self.groups[-1], list_dishes(head, self.index)
        spans, cut = group.spans, len(group.spans)
        lower_bound = max(0, cut - MAX_DISTANCE)
        while (
            cut > lower_bound
            and spans[cut - 1] is not group.head
            and spans[cut - 1].role in MODIFIER_ROLES
        ):
            span = spans[cut - 1]
            if self._is_host_option(span, dishes):
                break
            cut -= 1
        if get_span(spans, cut - 1).role in (*LIST_SEPARATORS, Role.BUT):
            return cut
        # Without a separator, `head` gets only the modifiers that the previous dish rejects.
        while cut < len(spans) and self._belongs_to_previous(spans[cut], spans[lower_bound:cut]):
            cut += 1
        return cut

    def _belongs_to_previous(self, span: Span, earlier: Sequence[Span]) -> bool:
        before = get_last_span(earlier)
        if span.role in (Role.MANNER, Role.EXTRA, Role.LIGHT):
            return span.role == Role.MANNER or before.role != Role.WITH
        if not is_offered(span, self.host_dishes, self.index):
            return before.role == Role.NOT and span.is_food
        group = self._find_exclusive_group(span, self.host_dishes)
        if group and (span.cue == Role.SIZE or before.role == Role.WITH):
            taken = any(self._find_exclusive_group(s, self.host_dishes) == group for s in earlier)
            return not taken and before is self.groups[-1].head
        return True
