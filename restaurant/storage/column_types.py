"""The metadata and column types that every table shares."""

from datetime import UTC, datetime

import msgspec
from sqlalchemy import BigInteger, DateTime, Dialect, Integer, MetaData, Text
from sqlalchemy.types import TypeDecorator

from restaurant.ordering.money import Currency

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
    }
)

# SQLite auto-increments only a column declared as INTEGER, which is 64-bit there.
Serial = BigInteger().with_variant(Integer(), "sqlite")
_ENCODER = msgspec.json.Encoder(enc_hook=Currency.serialize)


class UtcDateTime(TypeDecorator[datetime]):
    """A datetime that is stored in UTC and always loaded as timezone-aware."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class CurrencyText(TypeDecorator[str]):
    """A currency code, stored with its exponent."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and Currency(value).serialize()

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        return value and Currency(value)


class Document[T](TypeDecorator[T]):
    """A value that is stored as JSON, and validated against `kind` when loaded."""

    impl = Text
    cache_ok = True

    def __init__(self, kind: type[T]) -> None:
        super().__init__()
        self.kind = kind
        self._decoder = msgspec.json.Decoder(kind)

    def process_bind_param(self, value: T | None, dialect: Dialect) -> str | None:
        return None if value is None else _ENCODER.encode(value).decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> T | None:
        return None if value is None else self._decoder.decode(value)
