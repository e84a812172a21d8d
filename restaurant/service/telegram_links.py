"""Links that open the bot in Telegram. Each is None until the bot has connected once."""

from restaurant.service.application import UnitOfWork
from restaurant.storage import bot_names

STAFF_PREFIX = "staff-"
TABLE_SEPARATOR = "-table-"


def save_username(unit: UnitOfWork, username: str) -> None:
    bot_names.save_name(unit.tx, "telegram", username)


def build_customer_link(unit: UnitOfWork, restaurant_id: int, table_code: str = "") -> str | None:
    """Starts a private chat at one restaurant, and at the table of any `table_code`."""
    suffix = f"{TABLE_SEPARATOR}{table_code}" if table_code else ""
    return _build_link(unit, f"start={restaurant_id}{suffix}")


def build_staff_link(unit: UnitOfWork, code: str) -> str | None:
    """Asks which group to add the bot to, and links that group with the code."""
    return _build_link(unit, f"startgroup={STAFF_PREFIX}{code}")


def _build_link(unit: UnitOfWork, query: str) -> str | None:
    username = bot_names.find_name(unit.tx, "telegram")
    return username and f"https://t.me/{username}?{query}"
