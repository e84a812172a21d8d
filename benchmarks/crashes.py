"""Checks order durability on each database while the server is killed at random."""

import argparse
import tempfile
from pathlib import Path

from bot.cli.bootstrap import load_rasa
from bot.settings import Settings
from tests.crash_harness import run_crash_test
from tests.postgres import find_postgres, run_postgres


def run_benchmark(name: str, agent: object, kill_count: int, url: str = "") -> None:
    with tempfile.TemporaryDirectory() as home:
        order_count = run_crash_test(Settings(Path(home), url), agent, kill_count)
    print(f"{name}: {kill_count:,} kills; {order_count:,} orders, each stored once", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=30, help="The number on each database.")
    kill_count, agent = parser.parse_args().kills, load_rasa()
    run_benchmark("SQLite", agent, kill_count)
    if programs := find_postgres():
        with run_postgres(programs) as postgres:
            run_benchmark("PostgreSQL", agent, kill_count, postgres.create_database())


if __name__ == "__main__":
    main()
