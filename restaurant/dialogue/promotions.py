"""Commands for promotions and their codes."""

from restaurant.dialogue.commands import Command


class ShowOffers(Command, tag="show_offers"):
    lists_deals: bool = True

    @property
    def reported_intent(self) -> str:
        return "ask_shop"


class ApplyCodes(Command, tag="apply_codes"):
    codes: tuple[str, ...]  # As typed.


class RemoveCodes(Command, tag="remove_codes"):
    codes: tuple[str, ...] = ()  # Empty means all.


class ReportCodes(Command, tag="report_codes"):
    """Follows the rest of the message, since a code's effect depends on the final cart."""

    codes: tuple[str, ...]

    @property
    def reported_intent(self) -> str:
        return "apply_codes"
