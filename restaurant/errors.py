"""Errors that are meant for people."""

from collections.abc import Iterator
from contextlib import contextmanager


class UserFacingError(Exception):
    """Something cannot be done. The message names the cause and is safe to show."""


@contextmanager
def prefix_errors(prefix: str) -> Iterator[None]:
    """Prepends `prefix`, such as a row or a field name, to a `UserFacingError` in the block."""
    try:
        yield
    except UserFacingError as error:
        raise UserFacingError(f"{prefix}: {error}") from None
