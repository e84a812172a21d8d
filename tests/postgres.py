"""A temporary PostgreSQL server that listens on a Unix socket in its own directory."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psycopg
from sqlalchemy import make_url

START_RETRY_COUNT = 10


def find_postgres():
    """Returns the directory of PostgreSQL's programs, which Debian omits from PATH."""
    candidates = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(initdb).resolve().parent for initdb in candidates if initdb), None)


def send_signal(pids, signal_number):
    for pid in pids:
        with suppress(ProcessLookupError):  # Its client has just disconnected.
            os.kill(pid, signal_number)


class PostgresServer:
    def __init__(self, bin_directory, directory, fsync):
        self._fsync = fsync
        self._bin_directory, self._directory, self._database_ids = bin_directory, directory, count()
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(directory, self._user)
        self._run_program(
            "initdb", "--username=sufra", "--auth=trust", "--encoding=UTF8", "--no-sync"
        )

    def _run_program(self, program, *arguments):
        command = [self._bin_directory / program, "--pgdata", self._directory / "data", *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._directory, check=True, capture_output=True
        )

    def _connect(self):
        return psycopg.connect(
            host=self._directory, user="sufra", dbname="postgres", autocommit=True
        )

    def start(self):
        options = f"-c listen_addresses='' -c fsync={self._fsync} -k {self._directory}"
        arguments = ["--wait", "--log", self._directory / "log", "--options", options, "start"]
        # After an immediate stop, exiting processes may still hold the lock file or shared memory.
        for _ in range(START_RETRY_COUNT):
            with suppress(subprocess.CalledProcessError):
                return self._run_program("pg_ctl", *arguments)
            time.sleep(1)
        return self._run_program("pg_ctl", *arguments)

    def stop(self):
        self._run_program("pg_ctl", "--wait", "--mode=immediate", "stop")

    @contextmanager
    def suspend(self):
        """Stops the server's processes with SIGSTOP. Existing and new connections block."""
        postmaster = int((self._directory / "data/postmaster.pid").read_text().split()[0])
        with self._connect() as admin:
            query = "SELECT pid FROM pg_stat_activity WHERE application_name LIKE 'sufra %'"
            pids = [postmaster, *(pid for (pid,) in admin.execute(query))]
        send_signal(pids, signal.SIGSTOP)
        try:
            yield
        finally:
            send_signal(pids, signal.SIGCONT)

    def create_database(self, encoding="UTF8"):
        name = f"sufra_{next(self._database_ids)}"
        options = f"ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0" * (encoding != "UTF8")
        with self._connect() as admin:
            admin.execute(f"CREATE DATABASE {name} {options}")
        return f"postgresql://sufra@/{name}?host={self._directory}"

    def drop_database(self, url):
        with self._connect() as admin:
            admin.execute(f"DROP DATABASE {make_url(url).database} WITH (FORCE)")


@contextmanager
def run_postgres(bin_directory, *, fsync=True):
    """Without `fsync`, commits still survive a crash of the server, though not of the machine."""
    with tempfile.TemporaryDirectory() as directory:
        server = PostgresServer(bin_directory, Path(directory), fsync)
        server.start()
        try:
            yield server
        finally:
            server.stop()
