"""Startup code shared by `sufra serve` and `sufra demo`."""

import errno
import socket

import click

from bot.settings import Settings
from restaurant.errors import UserFacingError

LOOPBACK_HOST = "127.0.0.1"

port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=5005,
    show_default=True,
    help="0 picks a free one.",
)


def create_listener(host: str, port: int) -> socket.socket:
    """Binds before Rasa loads, so that a port in use fails early and connections are queued."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UserFacingError(
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            ) from None
        raise UserFacingError(f"Cannot listen on {host}, port {port}: {error.strerror}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def get_server_url(listener: socket.socket) -> str:
    """Returns the URL of `listener` for a browser on this machine."""
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": LOOPBACK_HOST, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def print_urls(base_url: str, console_path: str) -> None:
    click.echo(f"Chat:     {base_url}/")
    click.echo(f"Console:  {base_url}{console_path}")


def run_server(settings: Settings, listener: socket.socket, worker_count: int = 1) -> None:
    from bot.cli.server.supervisor import supervise_workers
    from bot.cli.server.worker import run_worker

    click.echo("Loading Rasa. The links open as soon as it is ready. Ctrl-C stops.", err=True)
    if worker_count == 1:
        run_worker(settings, listener)
    else:
        supervise_workers(settings, listener, worker_count)
