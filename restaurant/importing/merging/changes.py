"""The changes that an import proposes, and the consent that each one requires."""

from dataclasses import dataclass, field, replace
from enum import StrEnum


class Consent(StrEnum):
    """A kind of change that is applied only if the owner accepts it."""

    CONFLICTS = "conflicts"
    REMOVALS = "removals"
    HALAL = "halal"
    ALLERGENS = "allergens"

    @property
    def heading(self) -> str:
        return _HEADINGS[self]


_HEADINGS = {
    Consent.CONFLICTS: "Conflicts with the current menu",
    Consent.REMOVALS: "Removals",
    Consent.HALAL: "Stronger Halal claims",
    Consent.ALLERGENS: "Removed allergens",
}


@dataclass(frozen=True)
class Change:
    subject: str  # A dish with its current prices, an option group, or "Halal evidence".
    path: str  # Within the subject, such as "Size, Large, price". Empty for the subject itself.
    old: str
    new: str
    consent: Consent | None = None


@dataclass
class ChangeLog:
    accepted: frozenset[Consent]
    previously_withheld: frozenset[str]
    changes: list[Change] = field(default_factory=list)
    overridden: list[Change] = field(default_factory=list)  # File values that lose to an edit.
    withheld: set[str] = field(default_factory=set)  # The keys of changes that lack consent.


@dataclass(frozen=True)
class Scope:
    """The part of the menu that is being merged: a dish, group, option or field."""

    log: ChangeLog
    old_currency: str
    new_currency: str
    subject: str = ""
    path: tuple[str, ...] = ()  # Starts with the subject's name.

    def enter(self, name: str, subject: str = "") -> Scope:
        return replace(self, subject=self.subject or subject or name, path=(*self.path, name))

    @property
    def was_withheld(self) -> bool:
        """The previous import lacked consent here, so the baseline was never applied."""
        return self._key in self.log.previously_withheld

    def propose_change(self, old: str, new: str, consent: Consent | None = None) -> bool:
        """Records the change, and returns whether to apply it."""
        self.log.changes.append(Change(self.subject, ", ".join(self.path[1:]), old, new, consent))
        if consent is None or consent in self.log.accepted:
            return True
        self.log.withheld.add(self._key)
        return False

    def record_override(self, old: str, new: str) -> None:
        self.log.overridden.append(Change(self.subject, ", ".join(self.path[1:]), old, new))

    @property
    def _key(self) -> str:
        return "\n".join(self.path)
