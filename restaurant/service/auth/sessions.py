"""Console logins and sessions."""

import secrets
from datetime import timedelta

from restaurant.errors import UserFacingError
from restaurant.service.application import Application, UnitOfWork
from restaurant.service.auth.accounts import Account, hash_token, normalize_name, verify_password
from restaurant.storage import accounts as stored

# Counted from the last use, so that a kitchen's tablet is never logged out in mid-service.
SESSION_TTL = timedelta(days=14)
_RENEWAL_INTERVAL = timedelta(days=1)

THROTTLE_MINUTES = 15  # Attempts are stored in the database, so that workers share the count.
# The limit on a name is the loosest, so that one stranger cannot lock an owner out.
MAX_ATTEMPTS_PER_NAME_AND_CLIENT = 5
MAX_ATTEMPTS_PER_CLIENT = 20
MAX_ATTEMPTS_PER_NAME = 50


class LoginThrottledError(UserFacingError):
    """Too many logins failed within THROTTLE_MINUTES."""


def generate_token() -> str:
    return secrets.token_urlsafe(32)


def log_in(application: Application, name: str, password: str, client: str) -> str:
    """Returns a new session's token. `client` is the requester's network address."""
    # Digests, because people type their password in the name's box by mistake.
    attempt = hash_token(normalize_name(name)), hash_token(client)
    with application.begin_transaction() as unit:
        _record_attempt(unit, *attempt)  # Before the check, so that parallel guesses count too.
        account = stored.find_account(unit.tx, normalize_name(name))
    if verify_password(account, password) and account:
        with application.begin_transaction() as unit:
            if stored.find_account(unit.tx, account.name) == account:  # Not reset in the meantime.
                stored.delete_attempts(unit.tx, *attempt)
                return start_session(unit, account)
    raise UserFacingError("That name and password do not match.")


def start_session(unit: UnitOfWork, account: Account) -> str:
    token = generate_token()
    stored.add_session(unit.tx, hash_token(token), account.id, unit.now + SESSION_TTL)
    return token


def resume_session(application: Application, token: str) -> Account | None:
    with application.begin_read() as unit:
        session = stored.find_session(unit.tx, hash_token(token), unit.now)
    if session is None:
        return None
    account, expires_at = session
    if unit.now + SESSION_TTL - expires_at >= _RENEWAL_INTERVAL:
        with application.begin_transaction() as unit:
            stored.extend_session(unit.tx, hash_token(token), unit.now + SESSION_TTL)
    return account


def log_out(unit: UnitOfWork, token: str) -> None:
    stored.delete_session(unit.tx, hash_token(token))


def revoke_sessions(unit: UnitOfWork, account: Account) -> None:
    stored.delete_account_sessions(unit.tx, account.id)


def _record_attempt(unit: UnitOfWork, name: str, client: str) -> None:
    stored.delete_expired_rows(unit.tx, unit.now, unit.now - timedelta(minutes=THROTTLE_MINUTES))
    recent = stored.list_attempts(unit.tx, name, client)
    if (
        recent.count((name, client)) >= MAX_ATTEMPTS_PER_NAME_AND_CLIENT
        or sum(attempt_client == client for _, attempt_client in recent) >= MAX_ATTEMPTS_PER_CLIENT
        or sum(attempt_name == name for attempt_name, _ in recent) >= MAX_ATTEMPTS_PER_NAME
    ):
        raise LoginThrottledError(
            f"Too many wrong passwords. Try again in {THROTTLE_MINUTES} minutes."
        )
    stored.add_attempt(unit.tx, name, client, unit.now)
