"""Validated field types for the messages of web clients."""

from typing import Annotated

from msgspec import Meta

# Ids exclude control characters: PostgreSQL rejects some, and they would corrupt log lines.
Identifier = Annotated[str, Meta(min_length=1, max_length=200, pattern=r"\A[^\x00-\x1f\x7f]*\Z")]
Coordinates = tuple[Annotated[float, Meta(ge=-90, le=90)], Annotated[float, Meta(ge=-180, le=180)]]
