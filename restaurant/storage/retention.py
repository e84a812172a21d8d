"""Retention rules, which delete or redact old text.

The scan for expired rows runs in a read transaction. The write then selects by primary key.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Select, Table, delete, exists, select, update

from restaurant.dialogue.state import DialogueState
from restaurant.ordering.order_events import Destination
from restaurant.storage.customers import customers
from restaurant.storage.database import Transaction
from restaurant.storage.exchanges import exchanges
from restaurant.storage.help_requests import help_messages, help_requests
from restaurant.storage.impressions import impressions
from restaurant.storage.order_events import order_events
from restaurant.storage.unmatched_messages import misses


@dataclass(frozen=True, eq=False)
class RetentionRule:
    table: Table
    condition: ColumnElement[bool]
    redacted_values: dict[str, object] | None = None  # None deletes the row.
    candidate_ids: Select[int] | None = None  # A query for the only ids that can be due.

    def find_expired_ids(self, tx: Transaction, limit: int) -> list[object]:
        key = self.table.c.id
        query = select(key).where(self.condition).limit(limit)
        if self.candidate_ids is not None:
            query = query.where(key.in_(self.candidate_ids.limit(limit)))
        return list(tx.scalars(query))

    def expire_rows(self, tx: Transaction, ids: Sequence[object]) -> None:
        """Skips the `ids` that no longer satisfy `condition`, as when a customer has returned."""
        change = (
            update(self.table).values(self.redacted_values)
            if self.redacted_values
            else delete(self.table)
        )
        tx.execute(change.where(self.table.c.id.in_(ids), self.condition))


def build_retention_rules(before: datetime) -> list[RetentionRule]:
    """Returns the rules for text older than `before`, in the order of execution."""
    # Ids increase with time, so no index on `at` is needed.
    oldest_exchanges = select(exchanges.c.id).order_by(exchanges.c.id)
    has_reason = impressions.c.reason.is_not(None)
    has_messages = exists().where(help_messages.c.request_id == help_requests.c.id)
    has_dialogue_state = customers.c.conversation != DialogueState()
    is_disposable = order_events.c.destination != Destination.PAYMENT  # A refund is still owed.
    return [
        RetentionRule(exchanges, exchanges.c.at < before, candidate_ids=oldest_exchanges),
        RetentionRule(misses, misses.c.at < before),
        RetentionRule(
            impressions, has_reason & (impressions.c.shown_at < before), {"reason": None}
        ),
        RetentionRule(order_events, is_disposable & (order_events.c.at < before)),
        RetentionRule(help_messages, help_messages.c.at < before),
        RetentionRule(help_requests, (help_requests.c.opened_at < before) & ~has_messages),
        RetentionRule(
            customers,
            has_dialogue_state & (customers.c.seen_at < before),
            {"conversation": DialogueState()},
        ),
    ]
