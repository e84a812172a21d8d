"""Time and memory measurement, shared by the benchmarks."""

import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context


def measure_cpu_seconds(function: Callable[..., object], *arguments: object) -> float:
    start_time = time.process_time()
    function(*arguments)
    return time.process_time() - start_time


def measure_elapsed_ms(function: Callable[..., object], *arguments: object) -> float:
    start_time = time.perf_counter()
    function(*arguments)
    return 1e3 * (time.perf_counter() - start_time)


def print_scaling_row(label: str, usual_ms: float, large_ms: float) -> None:
    print(f"{label:28}{usual_ms:9.1f}{large_ms:9.1f}{large_ms / usual_ms:7.2f}", flush=True)


def print_scaling_header(title: str) -> None:
    print(f"\n{title:28}{'usual':>9}{'10×':>9}{'ratio':>7}")


def get_peak_rss_bytes() -> int:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def run_in_subprocess[T](function: Callable[..., T], *arguments: object) -> T:
    """Calls `function` in a new process, so that its peak memory is measured in isolation."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()
