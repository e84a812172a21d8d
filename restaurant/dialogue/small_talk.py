"""Commands for greetings, help and messages that were not understood."""

from restaurant.dialogue.commands import Command


class Greet(Command, tag="greet"):
    requires_restaurant = False

    is_salam: bool = False


class SayGoodbye(Command, tag="goodbye"):
    requires_restaurant = False


class Thank(Command, tag="thanks"):
    requires_restaurant = False


class Affirm(Command, tag="affirm"):
    requires_restaurant = False

    is_confirmation: bool = False  # A "yes", as opposed to an "ok".


class Deny(Command, tag="deny"):
    requires_restaurant = False

    is_pause: bool = False  # Asks for time to decide, so the checkout stays open.
    is_typed: bool = False


class DeclineRequest(Command, tag="out_of_scope"):
    requires_restaurant = False

    words: str = ""
    is_question: bool = False


class ReportNotUnderstood(DeclineRequest, tag="nlu_fallback"):
    pass


class ShowHelp(Command, tag="help"):
    requires_restaurant = False


class ChooseLanguage(Command, tag="choose_language"):
    requires_restaurant = False

    language: str = ""  # Empty to offer a button for each.


class ExplainStaleButton(Command, tag="stale_button"):
    requires_restaurant = False


class Ignore(Command, tag="ignore"):
    """For words that only lead up to another segment."""

    requires_restaurant = False
