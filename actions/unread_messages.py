"""Offers buttons for a message that could not be read, and passes its text to the kitchen."""

from msgspec import structs

from actions.base import register_action
from actions.staff_handoff import create_staff_button
from actions.turn import TurnContext
from restaurant.dialogue.menu import ShowMenu
from restaurant.dialogue.needs import AllergyNameQuestion, StateNeeds
from restaurant.dialogue.small_talk import ChooseLanguage
from restaurant.dialogue.support import ContactStaff
from restaurant.dialogue.unread_messages import AskAllergy, ReportUnsupportedLanguage
from restaurant.diet.allergens import ALLERGEN_BY_LABEL
from restaurant.messages import Button
from restaurant.text.formatting import translate_name
from restaurant.text.locale import activate_locale, find_locale, get_locale

_MAX_UNREAD_MESSAGES = 10


@register_action("action_report_unsupported_language", resumes_checkout=False)
def report_unsupported_language(turn: TurnContext, command: ReportUnsupportedLanguage) -> None:
    _store_unread_message(turn, command.text)
    if command.is_unreadable:
        turn.result.unclear.append(command.text)
        turn.add_response("utter_unreadable", urgent=True)
    turn.add_response(
        "utter_unsupported_language",
        turn.create_button("utter_button_menu", ShowMenu()),
        turn.create_button("utter_button_allergies", AskAllergy(language=get_locale().code)),
        create_staff_button(turn, command.text),
        turn.create_button("utter_button_language", ChooseLanguage()),
    )


@register_action("action_ask_allergy", resumes_checkout=False)
def ask_allergy(turn: TurnContext, command: AskAllergy) -> None:
    turn.result.language = command.language or turn.result.language
    with activate_locale(find_locale(turn.result.language)):
        buttons = [
            Button(translate_name(name), StateNeeds((name,)).serialize())
            for name in ALLERGEN_BY_LABEL
        ]
        staff = create_staff_button(turn, command.text)
        turn.add_response("utter_which_allergy", *buttons, staff, urgent=True)
    turn.state.push_question(AllergyNameQuestion())
    if command.text:
        _store_unread_message(turn, command.text)
        if turn.find_open_order():  # Its ticket has been printed already.
            turn.enqueue_commands(ContactStaff(command.text))


def _store_unread_message(turn: TurnContext, text: str) -> None:
    checkout = turn.state.checkout
    messages = tuple(dict.fromkeys((*checkout.preferences.unread_messages, text)))
    checkout.preferences = structs.replace(
        checkout.preferences, unread_messages=messages[-_MAX_UNREAD_MESSAGES:]
    )
