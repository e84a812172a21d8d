"""Commands for text that the bot could not read, and that may therefore hide an allergy."""

from restaurant.dialogue.commands import Command


class ReportUnsupportedLanguage(Command, tag="unsupported_language"):
    requires_restaurant = False

    text: str = ""  # The whole message, for the kitchen.
    is_unreadable: bool = True  # False if all of it was understood as a statement of needs.


class AskAllergy(Command, tag="ask_allergy"):
    """Asks what the allergy is to, with a button for each regulated allergen."""

    requires_restaurant = False

    text: str = ""  # A statement whose food was not recognised, for the kitchen.
    language: str = ""  # Of the reply. By default, the conversation's.
