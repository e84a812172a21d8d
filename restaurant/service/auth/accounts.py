"""Console accounts, and the setup and demo links."""

import hashlib
import secrets
import unicodedata
from dataclasses import dataclass, field
from datetime import timedelta

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from restaurant.errors import UserFacingError
from restaurant.service.application import Application, UnitOfWork
from restaurant.storage import accounts as stored
from restaurant.storage.accounts import Account as Account

MAX_NAME_LENGTH = 80
MIN_PASSWORD_LENGTH = 10
MAX_PASSWORD_LENGTH = 200
LINK_TTL = timedelta(hours=24)
DEMO_OWNER = "demo"

_HASHER = PasswordHasher()  # Argon2id.


@dataclass(frozen=True)
class HashedPassword:
    """Hashing is slow by design, so it is done before a transaction begins."""

    hashed: str = field(repr=False)

    @classmethod
    def from_plaintext(cls, text: str) -> HashedPassword:
        if not MIN_PASSWORD_LENGTH <= len(text) <= MAX_PASSWORD_LENGTH:
            raise UserFacingError(
                f"A password needs {MIN_PASSWORD_LENGTH} to {MAX_PASSWORD_LENGTH} characters."
            )
        return cls(_HASHER.hash(_normalize_password(text)))


def verify_password(account: Account | None, text: str) -> bool:
    text = _normalize_password(text[: MAX_PASSWORD_LENGTH + 1])
    if account is None or account.password_hash is None:
        _HASHER.hash(text)  # Takes as long as a check, so timing does not reveal which names exist.
        return False
    try:
        return _HASHER.verify(account.password_hash, text)
    except VerifyMismatchError:
        return False


def normalize_name(name: str) -> str:
    """Ignores case and extra whitespace, which phone keyboards add."""
    return " ".join(_normalize_password(name).split()).casefold()


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def list_accounts(unit: UnitOfWork) -> list[Account]:
    return stored.list_accounts(unit.tx)


def has_owner(unit: UnitOfWork) -> bool:
    return any(account.is_owner for account in list_accounts(unit))


def require_account(unit: UnitOfWork, name: str) -> Account:
    if account := stored.find_account(unit.tx, normalize_name(name)):
        return account
    raise UserFacingError(
        f"There is no account called {name!r}. `sufra account list` shows them all."
    )


def create_account(
    unit: UnitOfWork, name: str, password: HashedPassword, restaurant_id: int | None
) -> Account:
    """If `restaurant_id` is None, creates an owner and revokes the setup links."""
    name = normalize_name(name)
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
        raise UserFacingError(f"A name needs 1 to {MAX_NAME_LENGTH} printable characters.")
    if stored.find_account(unit.tx, name):
        raise UserFacingError(f"There is already an account called {name!r}.")
    if restaurant_id is None:
        stored.delete_links(unit.tx, "setup")
    return stored.add_account(unit.tx, name, restaurant_id, password.hashed)


def set_password(unit: UnitOfWork, account: Account, password: HashedPassword) -> None:
    """Also revokes `account`'s sessions, and resets its login throttle."""
    stored.set_password_hash(unit.tx, account.id, password.hashed)
    stored.delete_account_sessions(unit.tx, account.id)
    stored.delete_attempts(unit.tx, hash_token(account.name))


def delete_account(unit: UnitOfWork, account: Account) -> None:
    owners = [other.id for other in stored.list_accounts(unit.tx, lock=True) if other.is_owner]
    if owners == [account.id]:
        raise UserFacingError("The only owner cannot be removed. Add another owner first.")
    stored.delete_account(unit.tx, account.id)


def create_setup_path(application: Application) -> str | None:
    """Returns a single-use link that creates the owner, or None if one exists."""
    with application.begin_transaction() as unit:
        return (
            None if has_owner(unit) else f"/console/setup?token={_create_link_token(unit, 'setup')}"
        )


def check_setup_link(unit: UnitOfWork, token: str, *, lock: bool = False) -> None:
    if hash_token(token) not in stored.list_valid_links(unit.tx, "setup", unit.now, lock=lock):
        raise UserFacingError(
            "This setup link has been used or has expired. "
            "While there is no owner, `sufra serve` prints a new one each time it starts."
        )


def create_first_owner(
    unit: UnitOfWork, token: str, name: str, password: HashedPassword
) -> Account:
    check_setup_link(unit, token, lock=True)
    return create_account(unit, name, password, None)


def create_demo_login_path(application: Application) -> str:
    """Returns a login link for the passwordless demo owner, and revokes the previous one."""
    with application.begin_transaction() as unit:
        if not stored.find_account(unit.tx, DEMO_OWNER):
            stored.add_account(unit.tx, DEMO_OWNER, None, None)
        stored.delete_links(unit.tx, "demo")
        return f"/console/demo?token={_create_link_token(unit, 'demo')}"


def authenticate_demo_owner(unit: UnitOfWork, token: str) -> Account:
    if hash_token(token) not in stored.list_valid_links(unit.tx, "demo", unit.now):
        raise UserFacingError(
            "This link has expired. `sufra demo` prints a new one each time it starts."
        )
    return require_account(unit, DEMO_OWNER)


def _create_link_token(unit: UnitOfWork, purpose: str) -> str:
    token = secrets.token_urlsafe(24)
    stored.add_link(unit.tx, hash_token(token), purpose, unit.now + LINK_TTL)
    return token


def _normalize_password(text: str) -> str:
    return unicodedata.normalize("NFKC", text)
