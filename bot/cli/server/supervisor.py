"""Runs several worker processes on one port, and restarts any that exits."""

import logging
import socket
import time
from collections.abc import Callable
from multiprocessing import get_context
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli.bootstrap import train_model
from bot.cli.server.log_config import configure_logging
from bot.cli.server.worker import install_signal_handlers, run_worker
from bot.settings import Settings
from restaurant.errors import UserFacingError

RESTART_DELAY_SECONDS = 1

logger = logging.getLogger(__name__)


def supervise_workers(settings: Settings, listener: socket.socket, worker_count: int) -> None:
    """Serves until SIGTERM or Ctrl-C."""
    if not hasattr(socket, "AF_UNIX"):
        raise UserFacingError("Several workers need Linux or macOS.")
    configure_logging(settings)
    install_signal_handlers()
    _train_in_subprocess()
    with TemporaryDirectory(prefix="sufra-") as relay_directory:
        workers: list[BaseProcess] = []
        try:
            while True:
                while len(workers) < worker_count:
                    workers.append(
                        _start_process(run_worker, settings, listener, Path(relay_directory))
                    )
                wait([worker.sentinel for worker in workers])
                time.sleep(RESTART_DELAY_SECONDS)
                logger.error("A worker has exited. Starting a replacement.")
                workers = [worker for worker in workers if worker.is_alive()]
        finally:
            listener.close()
            _stop_processes(workers)


def _train_in_subprocess() -> None:
    """Trains in a subprocess, so that the supervisor does not keep Rasa in memory."""
    trainer = _start_process(train_model)
    try:
        trainer.join()
    finally:
        _stop_processes([trainer])
    if trainer.exitcode:
        raise UserFacingError("The Rasa model could not be trained. The cause is shown above.")


def _start_process(target: Callable[..., object], *arguments: object) -> BaseProcess:
    process = get_context("spawn").Process(target=target, args=arguments)
    process.start()
    return process


def _stop_processes(processes: list[BaseProcess]) -> None:
    for process in processes:
        process.terminate()
    for process in processes:
        process.join()
