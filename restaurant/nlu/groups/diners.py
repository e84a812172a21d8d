"""Builds the list of diners from their mentions, so that nobody is counted twice."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from restaurant.dialogue.groups import MAX_DINERS, Diner
from restaurant.diet.profile import merge_profiles
from restaurant.nlu.groups.mentions import DinerMention, Kind
from restaurant.text.matcher import Rule

_RELATION = Rule("groups.relation")


def find_total(mentions: Sequence[DinerMention]) -> int:
    """Returns the stated head count, or 0."""
    counts = (
        mention.count
        for mention in mentions
        if mention.kind is Kind.TOTAL or (mention.kind is Kind.SOME_OF_US and not mention.has_needs)
    )
    return max(counts, default=0)


def build_diners(
    mentions: Sequence[DinerMention], *, includes_speaker: bool, previous: Sequence[Diner] = ()
) -> list[Diner]:
    """`previous` are the diners that `mentions` add to. `includes_speaker` counts one more."""
    total, roster = min(find_total(mentions), MAX_DINERS + 1), _Roster(previous)
    if includes_speaker and not previous:
        roster.diners.append(Diner(is_customer=True))
    introductions = [m for m in mentions if m.kind is Kind.MEMBERS and not m.has_needs]
    indices = {mention: roster.introduce_diners(mention) for mention in introductions}
    if total:
        roster.resize(total)
    antecedent: list[int] = []
    for mention in mentions:
        if mention in indices:
            antecedent = indices[mention]
        elif mention.kind is Kind.ANTECEDENT:
            roster.add_needs(antecedent or roster.select_diners(mention), mention)
        elif mention.kind is Kind.SPEAKER and mention.has_needs:
            roster.add_needs([roster.select_customer()], mention)
        elif mention.kind not in (Kind.TOTAL, Kind.EVERYBODY):
            is_described = mention.has_needs or mention.is_child
            antecedent = roster.select_diners(mention) if is_described else []
            roster.add_needs(antecedent, mention)
    roster.mark_customer()
    return roster.diners


def _get_relation(mention: DinerMention) -> str:
    return mention.noun if mention.count == 1 and _RELATION.matches(mention.noun) else ""


class _Roster:
    def __init__(self, diners: Sequence[Diner]) -> None:
        self.diners = list(diners)
        self._known_count = len(diners)  # From an earlier message.
        self._has_total = bool(diners)

    def introduce_diners(self, mention: DinerMention) -> list[int]:
        """Returns the indices of the diners, who are new unless they have been mentioned."""
        diner = Diner(is_child=mention.is_child, relation=_get_relation(mention))
        if self._known_count or (diner.relation and diner in self.diners):
            return self.select_diners(mention)
        return self._append_diners(diner, mention.count)

    def resize(self, total: int) -> None:
        """Never removes a diner who has needs."""
        self._has_total = True
        self._append_diners(Diner(), total - len(self.diners))
        for index in reversed(self._find_diners(lambda diner: diner == Diner())):
            if len(self.diners) > total:
                del self.diners[index]

    def select_diners(self, mention: DinerMention) -> list[int]:
        """Returns the indices of the diners that `mention` describes, and adds any missing."""
        relation, is_child = _get_relation(mention), mention.is_child
        if relation and (known := self._find_diners(lambda diner: diner.relation == relation)):
            return known[:1]
        free = self._find_diners(lambda d: not (d.has_needs or d.is_customer))
        if mention.noun:  # "My son" is one of "my two kids", but is not "my wife".
            free = [
                i for i in free if not (self.diners[i].relation and mention.kind is Kind.MEMBERS)
            ]
            if not (is_child and self._has_total):
                free = [i for i in free if self.diners[i].is_child == is_child]
        free.sort(
            key=lambda i: (self.diners[i].is_child != is_child, bool(self.diners[i].relation))
        )
        selected = free[: mention.count]
        selected += self._append_diners(Diner(), mention.count - len(selected))
        for index in selected:
            diner = self.diners[index]
            self.diners[index] = replace(
                diner, is_child=diner.is_child or is_child, relation=diner.relation or relation
            )
        return selected

    def select_customer(self) -> int:
        self.mark_customer()
        known = self._find_diners(lambda diner: diner.is_customer)
        return (known or self._append_diners(Diner(is_customer=True), 1))[0]

    def mark_customer(self) -> None:
        """Takes the last adult of whom nothing is known to be the customer."""
        is_marked = any(diner.is_customer for diner in self.diners)
        if not is_marked and (plain := self._find_diners(lambda diner: diner == Diner())):
            self.diners[plain[-1]] = Diner(is_customer=True)

    def add_needs(self, indices: Sequence[int], mention: DinerMention) -> None:
        for index in indices:
            diner = self.diners[index]
            self.diners[index] = replace(diner, needs=merge_profiles(diner.needs, mention.needs))

    def _find_diners(self, predicate: Callable[[Diner], bool]) -> list[int]:
        return [index for index, diner in enumerate(self.diners) if predicate(diner)]

    def _append_diners(self, diner: Diner, count: int) -> list[int]:
        start = len(self.diners)
        self.diners += [diner] * min(count, MAX_DINERS + 1)
        return list(range(start, len(self.diners)))
