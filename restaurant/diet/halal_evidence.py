"""A restaurant's recorded Halal status and its evidence."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum


class HalalStatus(StrEnum):
    CERTIFIED = "certified"
    SELF_CERTIFIED = "self_certified"
    MUSLIM_FRIENDLY = "muslim_friendly"
    PORK_FREE = "pork_free"
    VEGETARIAN = "vegetarian"
    NOT_HALAL = "not_halal"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class HalalEvidence:
    """`None` and the empty string mean "not recorded", never "no"."""

    standing: HalalStatus = HalalStatus.UNKNOWN
    certifier: str = ""
    certificate: str = ""
    expires: date | None = None
    slaughter: str = ""
    stunned: bool | None = None
    pork_on_premises: bool | None = None
    alcohol_on_premises: bool | None = None
    shared_fryers: bool | None = None
    source: str = ""
    checked: date | None = None

    def has_expired(self, today: date) -> bool:
        """A certificate is still valid on the date `expires`."""
        return self.standing is HalalStatus.CERTIFIED and (self.expires or today) < today

    def get_status_on(self, today: date) -> HalalStatus:
        """Returns UNKNOWN if the certificate has expired by `today`."""
        return HalalStatus.UNKNOWN if self.has_expired(today) else self.standing
