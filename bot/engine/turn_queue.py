"""The bot as channels see it: every message is answered, and only once its turn is on disk."""

import asyncio
import logging
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

from rasa.core.agent import Agent

from bot.engine.turn_runner import run_turn
from restaurant.messages import MAX_MESSAGE_LENGTH, IncomingMessage, Reply, TurnResult
from restaurant.nlu.multilingual.emergencies import Urgency
from restaurant.nlu.multilingual.screening import screen_languages
from restaurant.nlu.safety import describes_reaction
from restaurant.service.application import Application
from restaurant.service.rate_limiter import RateLimiter
from restaurant.storage.database import (
    DatabaseTimeoutError,
    DatabaseUnavailableError,
)
from restaurant.text.locale import DEFAULT_LANGUAGE, activate_locale, find_locale

MESSAGES_PER_MINUTE = 60
EMERGENCY_TIMEOUT_SECONDS = 2
_TURNS_PER_COMMIT = 16

logger = logging.getLogger(__name__)


class Dialogue:
    def __init__(self, application: Application, agent: Agent) -> None:
        self._application, self._agent = application, agent
        self._rate_limiter = RateLimiter(MESSAGES_PER_MINUTE, timedelta(minutes=1))
        self._queue: deque[tuple[IncomingMessage, asyncio.Future[TurnResult]]] = deque()
        self._consumer: asyncio.Task[None] | None = None
        # Turns are CPU-bound under the GIL, so a second thread would only slow the first.
        self._executor = ThreadPoolExecutor(1, "turns")
        # On PostgreSQL, two workers that each held several customers could deadlock.
        self._batch_size = _TURNS_PER_COMMIT if application.database.is_sqlite else 1

    def answer(self, message: IncomingMessage) -> TurnResult:
        """Runs the turn in this thread, and prices the cart, as the terminal needs."""
        message = replace(message, requests_bill=True)
        try:
            return self._check_limits(message) or self._commit_batch([message])[0]
        except DatabaseTimeoutError:
            return self._create_outage_result(message)

    async def handle_message(self, message: IncomingMessage) -> TurnResult:
        if rejection := self._check_limits(message):
            return rejection
        future: asyncio.Future[TurnResult] = asyncio.get_running_loop().create_future()
        self._queue.append((message, future))
        if self._consumer is None or self._consumer.done():
            self._consumer = asyncio.create_task(self._consume_queue())
        await asyncio.wait([future], timeout=EMERGENCY_TIMEOUT_SECONDS)
        if not future.done() and (emergency := self.screen_emergency(message)):
            return replace(emergency, should_retry=True)  # The turn stays queued, to alert staff.
        return await future

    def screen_emergency(self, message: IncomingMessage) -> TurnResult | None:
        if message.is_emergency_answered:
            return None
        screening = screen_languages(text := message.text[:MAX_MESSAGE_LENGTH])
        if not (screening.urgency is Urgency.EMERGENCY or describes_reaction(text)):
            return None
        with activate_locale(locale := find_locale(screening.language or DEFAULT_LANGUAGE)):
            reply = Reply(self._application.responses("utter_emergency"), urgent=True)
        return TurnResult("emergency", [reply], warnings=["emergency"], language=locale.code)

    async def _consume_queue(self) -> None:
        """Messages that wait together share a commit, since an fsync is a third of a turn."""
        loop = asyncio.get_running_loop()
        while count := min(len(self._queue), self._batch_size):
            batch = [self._queue.popleft() for _ in range(count)]
            messages = [message for message, _ in batch]
            try:
                results = await loop.run_in_executor(self._executor, self._commit_batch, messages)
            except DatabaseTimeoutError:  # Each queued message would add a timeout of its own.
                batch += self._queue
                self._queue.clear()
                results = [self._create_outage_result(message) for message, _ in batch]
            for (_, future), result in zip(batch, results, strict=True):
                if not future.cancelled():
                    future.set_result(result)

    def _check_limits(self, message: IncomingMessage) -> TurnResult | None:
        if len(message.text) > MAX_MESSAGE_LENGTH:
            return self._create_unstored_result(
                message, "refused", "utter_too_long", limit=MAX_MESSAGE_LENGTH
            )
        if message.trusted or self._rate_limiter.try_acquire(
            message.customer_id, self._application.clock()
        ):
            return None
        return self._create_unstored_result(message, "refused", "utter_too_fast")

    def _commit_batch(self, messages: list[IncomingMessage]) -> list[TurnResult]:
        """If a turn fails, each runs again alone: that is cheaper than a savepoint for each."""
        try:
            with self._application.begin_transaction() as unit:
                return [run_turn(self._agent, unit, message) for message in messages]
        except DatabaseUnavailableError as error:
            logger.error("%s", error)
            if isinstance(error, DatabaseTimeoutError):
                raise
            return [self._create_outage_result(message) for message in messages]
        except Exception:
            if len(messages) == 1:
                logger.exception("A turn failed and was rolled back.")
                return [self._create_unstored_result(messages[0], "failed", "utter_apology")]
        return [self._commit_batch([message])[0] for message in messages]

    def _create_unstored_result(
        self, message: IncomingMessage, intent: str, response: str, **values: object
    ) -> TurnResult:
        """An emergency gets its reply even if the turn is rejected or fails."""
        reply = Reply(
            self._application.responses.render_for_client(message.language, response, **values)
        )
        return self.screen_emergency(message) or TurnResult(intent, [reply])

    def _create_outage_result(self, message: IncomingMessage) -> TurnResult:
        result = self._create_unstored_result(message, "unavailable", "utter_apology")
        return replace(result, should_retry=True)
