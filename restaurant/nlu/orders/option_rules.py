"""Reports a choice that the rules of its option group refuse."""

from restaurant.dialogue.drafts import IssueKind, ParseIssue
from restaurant.ordering.cart import Line
from restaurant.ordering.line_validation import ViolationKind, validate_line
from restaurant.ordering.menu import Dish, Menu
from restaurant.search.menu_index import GroupOption

_ISSUE_KINDS = {
    ViolationKind.SOLD_OUT: IssueKind.OPTION_SOLD_OUT,
    ViolationKind.ABOVE_MAX: IssueKind.ABOVE_MAX,
}


def create_refusal(kind: IssueKind, dish: Dish, offer: GroupOption, text: str = "") -> ParseIssue:
    return ParseIssue(kind, text or offer.option.local_name, (dish.id,), (offer.option.id,))


def find_refusal(old: Line, new: Line, offer: GroupOption, menu: Menu) -> ParseIssue | None:
    """Returns the issue if selecting `offer`, which turned `old` into `new`, broke a rule."""
    if (offer.group.max_count or 1) == 1 and menu.is_available(offer.option):
        return None
    before, after = (
        {v.kind: v.count for v in validate_line(line, menu) if v.group is offer.group}
        for line in (old, new)
    )
    for violation_kind, issue_kind in _ISSUE_KINDS.items():
        if after.get(violation_kind, 0) > before.get(violation_kind, 0):
            return create_refusal(issue_kind, menu.dish_by_id[new.dish_id], offer)
    return None
