"""Runs one worker process: Rasa and the app, under uvicorn."""

import gc
import logging
import signal
import socket
import sys
from multiprocessing import parent_process
from pathlib import Path

import uvicorn
from starlette.applications import Starlette

from bot.channels.web.rate_limits import MAX_REQUEST_BYTES
from bot.cli.bootstrap import create_dialogue, open_application
from bot.cli.server.app import create_app
from bot.cli.server.log_config import configure_logging
from bot.settings import Settings

SHUTDOWN_TIMEOUT_SECONDS = 15
GC_ALLOCATION_THRESHOLD = 50_000  # Turns leave few cycles, so frequent collections free little.

logger = logging.getLogger(__name__)


class WorkerServer(uvicorn.Server):
    def __init__(self, app: Starlette, settings: Settings) -> None:
        config = uvicorn.Config(
            app,
            ws="wsproto",
            ws_max_size=MAX_REQUEST_BYTES,
            ws_per_message_deflate=False,  # A small frame could decompress past the limit.
            forwarded_allow_ips=list(settings.trusted_proxies),
            timeout_graceful_shutdown=SHUTDOWN_TIMEOUT_SECONDS,
            log_config=None,
            access_log=False,  # The console's links carry tokens.
            server_header=False,
            lifespan="on",
        )
        super().__init__(config)
        self._close_connections = app.state.close_connections

    async def on_tick(self, counter: int) -> bool:
        """Returns whether to exit. An orphaned worker exits, to release the port."""
        supervisor = parent_process()
        return await super().on_tick(counter) or bool(supervisor and not supervisor.is_alive())

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Drains turns first: uvicorn waits for HTTP requests, but closes WebSockets at once."""
        logger.info("Finishing in-flight turns.")
        for listener in self.servers:
            listener.close()
        await self._close_connections()
        await super().shutdown(sockets)


def run_worker(
    settings: Settings, listener: socket.socket, relay_directory: Path | None = None
) -> None:
    """Serves until SIGTERM or Ctrl-C."""
    configure_logging(settings)
    install_signal_handlers()
    application = open_application(settings)
    app = create_app(application, settings, create_dialogue(application), relay_directory)
    gc.freeze()  # Otherwise each full collection would stall a turn to traverse every module.
    gc.set_threshold(GC_ALLOCATION_THRESHOLD)
    # A turn releases the GIL at every query, and would wait 5 ms each time behind a console page.
    sys.setswitchinterval(0.001)
    logger.info("Ready.")
    WorkerServer(app, settings).run([listener])


def install_signal_handlers() -> None:
    """Exits with status 0 on SIGINT or SIGTERM. uvicorn calls the handlers after shutdown."""
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, lambda *_: sys.exit(0))
