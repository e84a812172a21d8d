"""Runs one message, from locking its customer to storing the replies."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from rasa.core.agent import Agent

from actions import lifecycle
from actions.turn import TurnContext, current_turn
from bot.engine.components.base import current_segment
from restaurant.dialogue.commands import Command, Segment
from restaurant.dialogue.needs import GiveCaution, ReportEmergency
from restaurant.dialogue.restaurants import ChooseRestaurant
from restaurant.dialogue.serialization import deserialize_command
from restaurant.dialogue.small_talk import ExplainStaleButton, Greet, ShowHelp
from restaurant.messages import IncomingMessage, TurnResult
from restaurant.nlu.answers import classify_answer
from restaurant.nlu.context import Answer, ParseContext
from restaurant.nlu.interpreter import interpret_command
from restaurant.nlu.language_selection import parse_language_request, select_language
from restaurant.nlu.multilingual.commands import create_screening_commands
from restaurant.nlu.multilingual.emergencies import Urgency
from restaurant.nlu.multilingual.screening import Screening, screen_turn
from restaurant.nlu.orders.follow_ups import find_focused_options
from restaurant.nlu.safety import SafetyScores
from restaurant.nlu.safety_screening import screen_message
from restaurant.nlu.segmenter import segment_text
from restaurant.nlu.yes_no import is_plain_yes
from restaurant.service import transcript, turn_lifecycle
from restaurant.service.application import UnitOfWork
from restaurant.service.promotions import make_cart_bill
from restaurant.text.caching import clear_message_caches
from restaurant.text.locale import activate_locale, find_locale

CONSENT_TTL = timedelta(minutes=2)

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def run_turn(agent: Agent, unit: UnitOfWork, message: IncomingMessage) -> TurnResult:
    clear_message_caches()
    message = replace(message, text=_UNPRINTABLE.sub(" ", message.text).strip())
    turn = TurnContext.create(unit, message, turn_lifecycle.begin_turn(unit, message.customer_id))
    turn.result.language = turn.state.language  # Kept for a duplicate message.
    if not (exchange := transcript.find_duplicate_exchange(unit, message)):
        transcript_text, command = _read_button(turn)
        screening, command = _read_language(turn, command)
        turn.result.language = screening.language or turn.state.language
        with current_turn.set(turn), activate_locale(locale := find_locale(turn.state.language)):
            text = locale.replace_characters(screening.rest)
            _TurnRunner(agent, turn, screening).run(text, command)
        exchange = turn_lifecycle.end_turn(
            unit, turn.customer, message, transcript_text, turn.result.replies
        )
    answer = turn.result
    answer.replies, answer.exchange_id = list(exchange.replies), exchange.id
    if message.requests_bill and (restaurant := turn.selected_restaurant):
        delivered = bool(turn.state.checkout.preferences.is_delivered(restaurant.shop))
        answer.restaurant = restaurant.name
        with activate_locale(find_locale(turn.state.language)):
            answer.bill = make_cart_bill(unit, turn.customer, restaurant, delivered=delivered)
    return answer


def _read_language(turn: TurnContext, command: Command | None) -> tuple[Screening, Command | None]:
    """Sets the conversation's language. Returns the screened text, or else the command to run."""
    text, state = turn.message.text, turn.state
    previous = state.language, state.is_language_confirmed
    with activate_locale(find_locale(state.language)):
        command = command or parse_language_request(text, turn)
    text = "" if command else text
    state.language, state.is_language_confirmed = select_language(
        text, command, turn.message.language, turn
    )
    with activate_locale(find_locale(state.language)):
        screening = screen_turn(text, turn) if text else Screening("")
    if screening.is_unsupported:  # Urdu may have been detected as Arabic.
        state.language, state.is_language_confirmed = previous
    elif screening.language:
        state.language, state.is_language_confirmed = screening.language, True
    return screening, command


def _read_button(turn: TurnContext) -> tuple[str, Command | None]:
    """Returns the message as the transcript shows it, and the command of any pressed button."""
    text, press = turn.message.text, turn.message.press
    if not press and transcript.is_payload(text):
        button = transcript.find_button(turn.unit, turn.customer.id, text)
        if not (button and button.press):
            return "", ExplainStaleButton()
        text, press = button.title, button.press
    return text, deserialize_command(press) if press else None


def _is_late_yes(message: IncomingMessage, answer: Answer, now: datetime) -> bool:
    """A yes that was queued during an outage may answer a question that the customer never saw."""
    is_late = message.sent_at is not None and now - message.sent_at > CONSENT_TTL
    return is_late and (answer is Answer.YES or is_plain_yes(message.text))


class _TurnRunner:
    def __init__(self, agent: Agent, turn: TurnContext, screening: Screening) -> None:
        self._agent, self._turn, self._screening = agent, turn, screening
        self._safety, self._answer = SafetyScores(), Answer.NEITHER
        self._question_index = -1  # Of the reply that asked the open question.

    def run(self, text: str, command: Command | None) -> None:
        """`text` is what the multilingual screen has left of the message."""
        turn, replies, screening = self._turn, self._turn.result.replies, self._screening
        if screening.urgency is Urgency.EMERGENCY:
            allergies = tuple(sorted(screening.statements.allergies))
            lifecycle.start_turn(turn)
            self._run_screened_commands(ReportEmergency(turn.message.text, allergies))
            return
        if not screening.has_finding:  # "Yes, but I'm allergic" is no consent.
            self._answer = classify_answer(text, self._create_parse_context())
        if _is_late_yes(turn.message, self._answer, turn.now):  # The open question stays open.
            turn.record_intent("affirm")
            turn.add_response("utter_telegram_late_yes", text=text)
            return
        lifecycle.start_turn(turn)
        if text:
            self._safety = screen_message(text, self._create_parse_context())
        if self._safety.is_emergency:
            self._run_commands(Segment(text, "emergency"))
            return
        if self._safety.may_be_emergency or screening.urgency is Urgency.CAUTION:
            self._run_screened_commands(GiveCaution(turn.message.text))
        notices = lifecycle.refresh_order(turn)
        screened = create_screening_commands(screening, turn.message.text, turn.customer.needs)
        self._run_screened_commands(*screened)
        if text or not screened:
            commands = self._split_message(text, command)
            turn.state.cart.lines_if_refused = None
            self._run_commands(*commands)
        replies += notices  # Not earlier: a greeting is silent after any other reply.
        turn.state.cart.focused_options = find_focused_options(text, turn)
        for closing_command in lifecycle.get_closing_commands(turn):
            self._run_commands(closing_command)
        if not replies:
            self._run_commands(ShowHelp())
        elif turn.is_awaiting_yes:  # A bare yes must follow the question that it would answer.
            replies.append(replies.pop(self._question_index))

    def _split_message(self, text: str, command: Command | None) -> list[Command]:
        message, commands = self._turn.message, [command] if command else []
        linked = lifecycle.follow_link(self._turn)
        # A link that opens a conversation may ask to drop the cart. One merely left open may not.
        if linked and not text and (command is None or command.intent == "greet"):
            return [ChooseRestaurant(restaurant=linked.id)]
        if text:
            return segment_text(text, self._create_parse_context())
        if message.location or message.phone:
            return [*commands, Segment("", "share")]
        return commands or [Greet()]

    def _run_screened_commands(self, *commands: Command) -> None:
        """Replies in the language of the message, even if the conversation cannot be in it."""
        if commands:
            with activate_locale(find_locale(self._turn.result.language)):
                self._run_commands(*commands)

    def _run_commands(self, *commands: Command) -> None:
        """Runs `commands`, and those that their actions enqueue."""
        turn = self._turn
        turn.enqueue_commands(*commands)
        while turn.pending:
            previous_question = turn.state.open_question
            self._dispatch_command(turn.pending.pop(0))
            if turn.state.open_question != previous_question:
                self._question_index = len(turn.result.replies) - 1
            if turn.command.intent == "answer":
                turn.open_question = None

    def _dispatch_command(self, command: Command) -> None:
        """Rasa's pipeline interprets a segment. Any other command goes straight to the policy."""
        turn, context, processor = self._turn, self._create_parse_context(), self._agent.processor
        awaiting = turn.open_question.awaiting if turn.open_question else None
        if not isinstance(command, Segment):
            command, *later = interpret_command(command, context)
            turn.enqueue_commands(*later)
        turn.command = command
        if isinstance(command, Segment):
            # Rasa would obey "/intent" as an intent of the customer's choosing.
            is_slash_command = command.text.lstrip().startswith("/")
            with current_segment.set((command, context)):
                intent = processor.run_pipeline("" if is_slash_command else command.text)
        else:
            intent = command.intent
        processor.select_action(intent, awaiting)()

    def _create_parse_context(self) -> ParseContext:
        turn = self._turn
        return ParseContext(
            customer=turn.customer,
            restaurants=turn.restaurants,
            now=turn.now,
            lookups=turn.lookups,
            open_question=turn.open_question,
            pending=turn.pending,
            message=turn.message,
            result=turn.result,
            safety=self._safety,
            classifier=self._agent.processor.classifier,
            answer=self._answer,
        )
