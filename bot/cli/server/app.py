"""Every channel, the console and the background jobs, as one ASGI app."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.types import ASGIApp

from bot.channels.web.notifications import POLL_INTERVAL_SECONDS
from bot.channels.web.page_routes import create_page_routes
from bot.channels.web.payment_routes import create_payment_routes
from bot.channels.web.rate_limits import MAX_REQUEST_BYTES
from bot.channels.web.rest import create_rest_route
from bot.channels.web.socket_channel import SocketChannel
from bot.channels.web.sticky_sessions import SessionRelay
from bot.cli.bootstrap import create_event_dispatcher
from bot.cli.server.background_jobs import BackgroundJob, run_jobs
from bot.cli.server.health import HealthCheck
from bot.console.app import create_console
from bot.settings import Settings
from restaurant.messages import Bot
from restaurant.service.application import Application
from restaurant.service.jobs.scheduler import run_periodic_jobs
from restaurant.service.recommendations.predictions import refit_stale_models
from restaurant.storage.database import DatabaseUnavailableError

MAX_CONSOLE_BYTES = 20 * 2**20
MAINTENANCE_INTERVAL_SECONDS = 5
REFIT_INTERVAL_SECONDS = 30
TELEGRAM_RESTART_DELAY_SECONDS = 10


def create_app(
    application: Application, settings: Settings, bot: Bot, relay_directory: Path | None = None
) -> Starlette:
    """Builds the app. Workers that share a port need a `relay_directory`.

    Await `state.close_connections()` before stopping.
    """
    sockets = SocketChannel(application, bot, settings)
    socket_app: ASGIApp = sockets.server.handle_request
    relay = relay_directory and SessionRelay(socket_app, relay_directory)
    if relay:
        sockets.server.eio.generate_id = relay.generate_session_id

    jobs = [
        BackgroundJob("notices", sockets.deliver_notifications, POLL_INTERVAL_SECONDS),
        BackgroundJob(
            "chores",
            partial(asyncio.to_thread, run_periodic_jobs, application, settings.message_days),
            MAINTENANCE_INTERVAL_SECONDS,
        ),
        BackgroundJob(
            "refitting",
            partial(asyncio.to_thread, refit_stale_models, application),
            REFIT_INTERVAL_SECONDS,
        ),
    ]
    routes: list[BaseRoute] = [
        create_rest_route(application, bot, settings.api_token),
        Mount("/socket.io", relay or socket_app),
        Route("/health", HealthCheck(application, jobs).get_status),
        Mount("/console", create_console(application, settings), max_body_size=MAX_CONSOLE_BYTES),
        # Starlette's own redirect names the scheme and host, which a proxy may have changed.
        Route("/console", RedirectResponse("/console/")),
        *create_payment_routes(application),
        *create_page_routes(application, settings),
    ]
    if settings.telegram_token:
        from bot.channels.telegram.channel import TelegramChannel

        telegram = TelegramChannel(application, bot, settings)
        jobs.append(
            BackgroundJob(
                "telegram", telegram.run, TELEGRAM_RESTART_DELAY_SECONDS, lambda: telegram.problem
            )
        )
        routes += telegram.routes

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        with create_event_dispatcher(application, settings).run_in_background():
            async with run_jobs(jobs), relay.listen() if relay else nullcontext():
                yield

    app = Starlette(
        routes=routes,
        lifespan=lifespan,
        max_body_size=MAX_REQUEST_BYTES,
        exception_handlers={DatabaseUnavailableError: _handle_database_error},
    )
    app.state.close_connections = sockets.close
    return app


async def _handle_database_error(request: Request, error: Exception) -> Response:
    return PlainTextResponse("Service Unavailable", 503)
