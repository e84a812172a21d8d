"""Money is a whole number of a currency's minor units: pence, yen or fils."""

from decimal import Decimal
from functools import lru_cache
from typing import Self

from babel import Locale, numbers

from restaurant.errors import UserFacingError
from restaurant.text.locale import get_locale


class Currency(str):
    """A currency code that carries its exponent: the number of decimals in its amounts.

    Babel's releases disagree on some exponents, so Babel is consulted only for a bare code.
    Menus and bills keep that result, and store it as `serialize` writes it: "GBP/2".
    """

    exponent: int

    def __new__(cls, text: str) -> Self:
        if isinstance(text, cls):
            return text
        code, _, exponent = text.partition("/")
        currency = super().__new__(cls, code)
        currency.exponent = int(exponent or numbers.get_currency_precision(code))
        return currency

    def serialize(self) -> str:
        return f"{self}/{self.exponent}"

    def __eq__(self, other: object) -> bool:
        """Minor units at different exponents must not be compared or summed."""
        if isinstance(other, Currency) and other.exponent != self.exponent:
            return False
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def parse_currency_code(text: str, stored: str | None = None) -> str:
    """Returns `stored` if `text` is its code, so that a re-import keeps the stored exponent."""
    code = text.strip().upper()
    if not numbers.is_currency(code):
        raise UserFacingError(f"{text!r} is not a currency code. Use one such as GBP, USD or EUR.")
    return stored if stored == code else code


def get_decimal_places(currency: str) -> int:
    return Currency(currency).exponent


def to_minor_units(amount: Decimal, currency: str) -> int:
    """Raises `UserFacingError` instead of rounding `amount`."""
    if not amount.is_finite() or amount.adjusted() > 11:
        raise UserFacingError(f"{amount} is not an amount of money.")
    minor = int(amount.scaleb(get_decimal_places(currency)))
    if to_decimal(minor, currency) != amount:  # Comparing is exact, where scaling may round.
        raise UserFacingError(
            f"{amount} has more than the {get_decimal_places(currency)} decimals of {currency}."
        )
    return minor


def to_decimal(minor: int, currency: str) -> Decimal:
    return Decimal(minor).scaleb(-get_decimal_places(currency))


def format_money(minor: int, currency: str) -> str:
    """In the active locale's CLDR format, with the exponent of `currency`."""
    return _format_amount(minor, currency, get_locale().code)


@lru_cache(maxsize=4096, typed=True)
def _format_amount(minor: int, currency: str, language: str) -> str:
    standard = Locale.parse(language).currency_formats["standard"].pattern  # Such as ¤#,##0.00
    pattern = standard.replace("0.00", f"{0:.{get_decimal_places(currency)}f}")
    amount = to_decimal(minor, currency)
    return numbers.format_currency(amount, currency, pattern, language, currency_digits=False)
