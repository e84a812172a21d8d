"""Constructs the application and the dialogue."""

import gc
import warnings
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

from bot.channels.order_webhook import post_event
from bot.channels.printer.delivery import print_event
from bot.model_status import ModelStatus
from bot.settings import RASA_PROJECT, Settings
from restaurant.errors import UserFacingError
from restaurant.ordering.order_events import Destination
from restaurant.service.application import Application, Clock, get_system_time
from restaurant.service.jobs.event_dispatcher import EventDispatcher, EventHandler
from restaurant.service.payments.reconciliation import PaymentReconciler
from restaurant.service.response_templates import ResponseCatalog
from restaurant.storage.database import Database
from restaurant.storage.migrate import migrate_database

if TYPE_CHECKING:
    from bot.engine.turn_queue import Dialogue


def open_application(
    settings: Settings | None = None, clock: Clock = get_system_time
) -> Application:
    """Creates the home directory if needed, migrates the database and returns the application."""
    settings = settings or Settings.from_environment()
    try:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        message = f"The directory {settings.home} cannot be created: {error.strerror}."
        raise UserFacingError(f"{message} Set SUFRA_HOME to another path.") from None
    database = Database(settings.database_url or settings.home / "sufra.db")
    migrate_database(database)
    return Application(database, ResponseCatalog(RASA_PROJECT / "domain.yml"), clock)


def create_event_dispatcher(application: Application, settings: Settings) -> EventDispatcher:
    handlers: dict[Destination, EventHandler] = {
        Destination.PRINTER: print_event,
        Destination.WEBHOOK: post_event,
        Destination.PAYMENT: PaymentReconciler(settings.stripe_api, settings.public_url),
    }
    return EventDispatcher(application, handlers)


def train_model() -> None:
    """Trains the model unless it is cached, in which case Rasa is not imported."""
    from bot.engine.training import get_or_train_model

    with _suppress_warnings():
        get_or_train_model(RASA_PROJECT)


def load_rasa() -> Any:
    """Imports Rasa, which takes seconds, and trains its model if none is cached."""
    # The collector would traverse the imported modules repeatedly, and free nothing.
    gc.disable()
    try:
        with _suppress_warnings():
            from bot.engine.loading import load_agent

            return load_agent(RASA_PROJECT)
    finally:
        gc.collect()
        gc.freeze()
        gc.enable()


def create_dialogue(application: Application) -> Dialogue:
    agent = load_rasa()
    from bot.engine.encoder import find_encoder_directory
    from bot.engine.turn_queue import Dialogue

    application.get_singleton(ModelStatus).is_encoder_missing = find_encoder_directory() is None
    return Dialogue(application, agent)


def _suppress_warnings() -> AbstractContextManager[object]:
    """Captures the warnings of Rasa's dependencies, which reset ordinary warning filters."""
    return warnings.catch_warnings(record=True)
