"""Console accounts and sessions. Tokens are stored as digests, so a leak exposes none."""

from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import Column, ForeignKey, Integer, Table, Text, delete, insert, select, update

from restaurant.storage.column_types import Serial, UtcDateTime, metadata
from restaurant.storage.database import Transaction, insert_row
from restaurant.storage.restaurants import restaurants

accounts = Table(
    "accounts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("restaurant_id", Integer, ForeignKey(restaurants.c.id)),
    Column("password_hash", Text),
    sqlite_autoincrement=True,  # An old page's Remove button must not name a new account.
)
sessions = Table(
    "sessions",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("account_id", Integer, ForeignKey(accounts.c.id, ondelete="CASCADE"), nullable=False),
    Column("expires_at", UtcDateTime, nullable=False),
)
console_links = Table(
    "console_links",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("purpose", Text, nullable=False),
    Column("expires_at", UtcDateTime, nullable=False),
)
login_attempts = Table(
    "login_attempts",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("name", Text, nullable=False, index=True),
    Column("client", Text, nullable=False, index=True),
    Column("at", UtcDateTime, nullable=False, index=True),
)


@dataclass(frozen=True)
class Account:
    id: int
    name: str
    restaurant_id: int | None  # None for an owner, who sees every restaurant.
    password_hash: str | None = field(repr=False)  # None disables password login.

    @property
    def is_owner(self) -> bool:
        return self.restaurant_id is None


def add_account(
    tx: Transaction, name: str, restaurant_id: int | None, password_hash: str | None
) -> Account:
    row = {"name": name, "restaurant_id": restaurant_id, "password_hash": password_hash}
    account_id = insert_row(tx, insert(accounts), row)
    return Account(account_id, name, restaurant_id, password_hash)


def list_accounts(tx: Transaction, *, lock: bool = False) -> list[Account]:
    query = select(accounts).order_by(accounts.c.id)
    return [Account(*row) for row in tx.execute(query.with_for_update() if lock else query)]


def find_account(tx: Transaction, name: str) -> Account | None:
    row = tx.execute(select(accounts).where(accounts.c.name == name)).first()
    return Account(*row) if row else None


def set_password_hash(tx: Transaction, account_id: int, password_hash: str) -> None:
    tx.execute(
        update(accounts).where(accounts.c.id == account_id), {"password_hash": password_hash}
    )


def delete_account(tx: Transaction, account_id: int) -> None:
    tx.execute(delete(accounts).where(accounts.c.id == account_id))


def add_session(tx: Transaction, digest: str, account_id: int, expires_at: datetime) -> None:
    row = {"digest": digest, "account_id": account_id, "expires_at": expires_at}
    tx.execute(insert(sessions), row)


def find_session(tx: Transaction, digest: str, now: datetime) -> tuple[Account, datetime] | None:
    """Returns the session's account and expiry time."""
    row = tx.execute(
        select(accounts, sessions.c.expires_at)
        .select_from(sessions.join(accounts))
        .where(sessions.c.digest == digest, sessions.c.expires_at > now)
    ).first()
    return (Account(*row[:-1]), row.expires_at) if row else None


def extend_session(tx: Transaction, digest: str, expires_at: datetime) -> None:
    tx.execute(update(sessions).where(sessions.c.digest == digest), {"expires_at": expires_at})


def delete_session(tx: Transaction, digest: str) -> None:
    tx.execute(delete(sessions).where(sessions.c.digest == digest))


def delete_account_sessions(tx: Transaction, account_id: int) -> None:
    tx.execute(delete(sessions).where(sessions.c.account_id == account_id))


def add_link(tx: Transaction, digest: str, purpose: str, expires_at: datetime) -> None:
    row = {"digest": digest, "purpose": purpose, "expires_at": expires_at}
    tx.execute(insert(console_links), row)


def list_valid_links(
    tx: Transaction, purpose: str, now: datetime, *, lock: bool = False
) -> set[str]:
    c = console_links.c
    query = select(c.digest).where(c.purpose == purpose, c.expires_at > now).order_by(c.digest)
    return set(tx.scalars(query.with_for_update() if lock else query))


def delete_links(tx: Transaction, purpose: str) -> None:
    tx.execute(delete(console_links).where(console_links.c.purpose == purpose))


def add_attempt(tx: Transaction, name: str, client: str, at: datetime) -> None:
    tx.execute(insert(login_attempts), {"name": name, "client": client, "at": at})


def list_attempts(tx: Transaction, name: str, client: str) -> list[tuple[str, str]]:
    """Returns the name and client of each attempt that matches `name` or `client`."""
    c = login_attempts.c
    query = select(c.name, c.client).where((c.name == name) | (c.client == client))
    return [tuple(row) for row in tx.execute(query)]


def delete_attempts(tx: Transaction, name: str, client: str | None = None) -> None:
    query = delete(login_attempts).where(login_attempts.c.name == name)
    tx.execute(query if client is None else query.where(login_attempts.c.client == client))


def delete_expired_rows(tx: Transaction, now: datetime, attempts_before: datetime) -> None:
    tx.execute(delete(sessions).where(sessions.c.expires_at <= now))
    tx.execute(delete(login_attempts).where(login_attempts.c.at <= attempts_before))
