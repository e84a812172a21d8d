"""Serves an app on loopback, from a thread of the test's own process."""

import socket
import threading
import time
from contextlib import contextmanager

import uvicorn

from bot.cli.server.worker import WorkerServer


def wait_until(condition, timeout=20):
    """Polls `condition` and returns its first truthy value. Fails after `timeout` seconds."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"The condition was false for {timeout} seconds."
        time.sleep(0.02)
    return value


@contextmanager
def serve_app(app, settings=None, port=0):
    """Yields the base URL of `app`. With `settings`, it runs under `WorkerServer`."""
    config = uvicorn.Config(app, ws="wsproto", log_config=None, timeout_graceful_shutdown=2)
    server = WorkerServer(app, settings) if settings else uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", port)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            wait_until(lambda: server.started)
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
