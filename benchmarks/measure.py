"""Timing a command, weighing its processes, and timing a save until a server shows it."""

import os
import socket
import subprocess
import time
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil

Command = Sequence[str | Path]
_PATIENCE = 180
# The servers are on loopback, so no proxy may stand between.
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def seconds(command: Command, folder: Path) -> float:
    # What an earlier run left to be written would be paid for by this one.
    if hasattr(os, "sync"):
        os.sync()
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def in_turns(runs: int, *timers: Callable[[], float]) -> list[float]:
    """The median of each. Taking turns spreads the machine's slow spells over all of them."""
    rounds = [[timer() for timer in timers] for _ in range(runs)]
    return [median(times) for times in zip(*rounds, strict=True)]


def peak_megabytes(command: Command, folder: Path) -> float:
    """The most that a command and its children hold at once. Sampling costs time, so it is not timed."""
    process = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(it.memory_info().rss for it in (process, *process.children(recursive=True))))
        time.sleep(0.02)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peak / 1e6


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_for(url: str, text: str) -> None:
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError), _direct.open(url, timeout=_PATIENCE) as response:
            if text.encode() in response.read():
                return
        time.sleep(0.02)
    raise TimeoutError(f"{url} never showed {text}")


@contextmanager
def running(command: Command, folder: Path) -> Iterator[None]:
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        yield
    finally:
        process.terminate()
        process.wait()


def save_to_page(edit: Callable[[], str], url: str) -> float:
    """`edit` saves a change, and gives the word that it added."""
    time.sleep(1.5)
    start = time.perf_counter()
    wait_for(url, edit())
    return time.perf_counter() - start
