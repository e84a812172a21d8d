"""Runs the periodic jobs."""

from datetime import datetime, timedelta

from restaurant.service import privacy
from restaurant.service.application import Application
from restaurant.service.jobs import order_reminders

EXPIRY_INTERVAL = timedelta(hours=1)


class _LastExpiry:
    at: datetime | None = None  # None until a run has cleared the backlog.


def run_periodic_jobs(application: Application, message_days: int) -> None:
    """Every worker calls this every few seconds. It only reads unless a job is due."""
    order_reminders.process_pending_orders(application)
    privacy.run_deferred_erasures(application)
    last, now = application.get_singleton(_LastExpiry), application.clock()
    if last.at is None or now - last.at >= EXPIRY_INTERVAL:
        has_more = privacy.expire_messages(application, message_days)
        last.at = None if has_more else now
