"""Runs the named benchmarks, or all of them, each in a subprocess."""

import argparse
import subprocess
import sys
import time
from pathlib import Path

HELPER_MODULES = {"generated_menu", "measurement", "workload"}


def main() -> None:
    modules = {path.stem for path in Path(__file__).parent.glob("[!_]*.py")}
    all_names = sorted(modules - HELPER_MODULES)
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", choices=all_names)
    failed_names = []
    for name in parser.parse_args().names or all_names:
        print(f"\n== {name}", flush=True)
        start_time = time.monotonic()
        if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"]).returncode:
            failed_names.append(name)
        print(f"({time.monotonic() - start_time:.0f} s)")
    sys.exit(f"Failed: {', '.join(failed_names)}" if failed_names else 0)


if __name__ == "__main__":
    main()
