"""An order, which is a copy of a confirmed cart, with its statuses and revisions."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from restaurant.ordering.geography import Location
from restaurant.ordering.pricing import Bill
from restaurant.ordering.shop import Payment

CUSTOMER_ACTOR = "customer"
MAX_REVISIONS = 30


class Status(StrEnum):
    PLACED = "placed"
    ACCEPTED = "accepted"
    READY = "ready"
    OUT_FOR_DELIVERY = "out_for_delivery"
    COMPLETED = "completed"
    REJECTED = "rejected"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    AWAITING_PAYMENT = "awaiting_payment"  # Precedes `PLACED` if the order is paid online.
    ABANDONED = "abandoned"  # Its online payment was not completed.


TRANSITIONS: dict[Status, tuple[Status, ...]] = {
    Status.PLACED: (Status.ACCEPTED, Status.REJECTED, Status.CANCELLED, Status.EXPIRED),
    Status.ACCEPTED: (Status.READY, Status.CANCELLED),
    Status.READY: (Status.OUT_FOR_DELIVERY, Status.COMPLETED, Status.CANCELLED),
    Status.OUT_FOR_DELIVERY: (Status.COMPLETED, Status.CANCELLED),
}
OPEN_STATUSES = frozenset(TRANSITIONS)
UNFINISHED_STATUSES = OPEN_STATUSES | {Status.AWAITING_PAYMENT}
_REVISABLE_STATUSES = (Status.PLACED, Status.ACCEPTED, Status.READY)
ABORTED_STATUSES = frozenset({Status.REJECTED, Status.CANCELLED, Status.EXPIRED, Status.ABANDONED})
UNPAID_STATUSES = frozenset({Status.AWAITING_PAYMENT, Status.ABANDONED})  # Hidden from the kitchen.


@dataclass(frozen=True)
class Fulfillment:
    """The recipient, address, time and payment method of an order."""

    delivered: bool = False
    name: str = ""
    phone: str = ""
    address: str = ""
    location: Location | None = None
    wanted_at: datetime | None = None  # None: as soon as possible.
    payment: Payment | None = None  # None: chosen at pickup or delivery.
    note: str = ""
    table: int | None = None  # For an order that is eaten in.
    zone: str = ""  # The name of the delivery zone.
    travel_minutes: int = 0
    tip: int = 0  # Paid online, on top of the bill's total.


class RevisionState(StrEnum):
    APPLIED = "applied"
    REQUESTED = "requested"  # By the customer. It awaits staff.
    PROPOSED = "proposed"  # By staff. It awaits the customer.
    DECLINED = "declined"
    SUPERSEDED = "superseded"  # By the next revision, before it was answered.


@dataclass(frozen=True)
class Revision:
    """The whole contents of an order, as they were or as somebody asked for them."""

    bill: Bill
    handover: Fulfillment
    at: datetime
    by: str = CUSTOMER_ACTOR
    state: RevisionState = RevisionState.APPLIED
    reason: str = ""
    answered_by: str = ""

    @property
    def is_unanswered(self) -> bool:
        return self.state in (RevisionState.REQUESTED, RevisionState.PROPOSED)


@dataclass(frozen=True)
class Order:
    number: int
    restaurant_id: int
    customer_id: str
    cart_version: int
    bill: Bill
    handover: Fulfillment
    placed_at: datetime
    status: Status = Status.PLACED
    allergies: tuple[str, ...] = ()
    allergies_acknowledged: bool = False
    promised_at: datetime | None = None
    sample: bool = False
    paid_by: Payment | None = None  # How the amount due on handover was paid, if that is known.
    revisions: tuple[Revision, ...] = ()  # Empty, or the order as placed and then each change.

    @property
    def revision_number(self) -> int:
        """The index in `revisions` of the current contents."""
        applied = (i for i, r in enumerate(self.revisions) if r.state is RevisionState.APPLIED)
        return max(applied, default=0)

    @property
    def version(self) -> int:
        """Increases whenever a revision is added or answered."""
        return sum(1 if revision.is_unanswered else 2 for revision in self.revisions)

    @property
    def is_revisable(self) -> bool:
        return self.status in _REVISABLE_STATUSES and len(self.revisions) <= MAX_REVISIONS

    @property
    def pending_revision(self) -> Revision | None:
        revisions = self.revisions[-1:] if self.status in _REVISABLE_STATUSES else ()
        return next((revision for revision in revisions if revision.is_unanswered), None)

    @property
    def requested_contents(self) -> Order | Revision:
        """What the customer's next change starts from: their pending request, or else the order."""
        pending = self.pending_revision
        return pending if pending and pending.state is RevisionState.REQUESTED else self

    @property
    def next_statuses(self) -> tuple[Status, ...]:
        changes = TRANSITIONS.get(self.status, ())
        if self.handover.delivered:
            return changes
        return tuple(change for change in changes if change != Status.OUT_FOR_DELIVERY)


@dataclass(frozen=True)
class StatusChange:
    """One entry in an order's history."""

    status: Status
    at: datetime
    by: str  # "customer", "system", or a member of staff.
    reason: str = ""

    @property
    def is_by_staff(self) -> bool:
        return self.by != CUSTOMER_ACTOR and self.status not in (Status.EXPIRED, Status.ABANDONED)


def list_effective_changes(history: Iterable[StatusChange]) -> list[StatusChange]:
    """Returns the changes in `history` that have not been undone.

    An undo is stored as a change back to the previous status. `TRANSITIONS` has no cycle, so no
    other change repeats a status.
    """
    changes: list[StatusChange] = []
    for change in history:
        if len(changes) > 1 and change.status == changes[-2].status:
            changes.pop()
        else:
            changes.append(change)
    return changes
