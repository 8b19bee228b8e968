"""Shares a large build between this process and a few others."""

from __future__ import annotations

import atexit
import gc
import os
import pickle
import signal
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Item = TypeVar("Item")
Result = TypeVar("Result")
# It takes a batch of items, and gives the result of each.
Job: TypeAlias = Callable[[Sequence[Item]], list[Result]]
# It is told how many items are done, and how many there are.
Progress: TypeAlias = Callable[[int, int], None]

# Below this many items, starting a process takes longer than the work that it would take over.
LARGE_BUILD = 600
_MOST_PROCESSES = 4
_BATCHES = 100
# A worker has this many batches in hand, so that it never waits for this process to finish one of its own.
_BATCHES_AHEAD = 3
# What is raised where no worker can be started, or after one has died.
_NO_WORKER = (OSError, RuntimeError)


def default_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_PROCESSES)


class Processes:
    """This process, and `count - 1` workers that start when there is first enough for them to do."""

    def __init__(self, count: int = 1, progress: Progress | None = None, large: int = LARGE_BUILD) -> None:
        self.large = large
        self._count = count
        self._progress = progress
        self._pool: Executor | None = None
        self._cleanup = ExitStack()
        # Each argument that workers were given, by its id, with the file that holds it.
        self._sent: dict[int, tuple[object, str]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        """Returns once no worker is running, and so none can write any more."""
        self._cleanup.close()
        self._pool, self._sent = None, {}

    def prepare(self, make_job: Callable[..., object], *arguments: object) -> None:
        """Have the workers that are running make their next job, while this process does something else."""
        with suppress(*_NO_WORKER):
            for _ in range(self._count - 1) if self._pool else ():
                self._submit(make_job, arguments, [])

    def each(
        self,
        items: Sequence[Item],
        job: Job[Item, Result],
        make_job: Callable[..., Job[Item, Result]],
        *arguments: object,
    ) -> Iterator[tuple[Item, Result]]:
        """Each item with its result, in no set order. A worker's `job` is `make_job(*arguments)`."""
        size = len(items) // _BATCHES + 1
        batches = deque(items[start : start + size] for start in range(0, len(items), size))
        ahead = _BATCHES_AHEAD * (self._count - 1) if len(items) >= (2 if self._pool else self.large) else 0
        given: deque[tuple[Sequence[Item], Future[str]]] = deque()
        done = 0
        # Workers start from the first batch, and this process from the last, until they meet.
        while batches or given:
            try:
                # Near the end, a worker is given less, so that this process does not finish long before it.
                while len(given) < min(ahead, (len(batches) - 1) * (self._count - 1)):
                    given.append((batches[0], self._submit(make_job, arguments, batches[0])))
                    batches.popleft()
            except _NO_WORKER:
                # This process does the rest.
                ahead = 0
            if given and (given[0][1].done() or not batches):
                batch, future = given.popleft()
                results: list[Result] | None = _results_of(future)
            else:
                batch, results = batches.pop(), None
            yield from zip(batch, results or job(batch), strict=True)
            done += len(batch)
            if self._progress:
                self._progress(done, len(items))

    def _submit(
        self, make_job: Callable[..., object], arguments: Sequence[object], batch: Sequence[object]
    ) -> Future[str]:
        pool = self._start()
        return pool.submit(_run_batch, make_job, tuple(map(self._send, arguments)), batch, self._folder)

    def _start(self) -> Executor:
        # Imported here, since most builds are too small to need them.
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        if self._pool is None:
            self._folder = self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="sortilege-"))
            # Spawn is what Windows and macOS use, and the only way that is safe beside a server's threads.
            self._pool = ProcessPoolExecutor(
                self._count - 1, multiprocessing.get_context("spawn"), _start_worker
            )
            self._cleanup.callback(self._pool.shutdown)
        return self._pool

    def _send(self, argument: object) -> str:
        """Each argument is sent once, and not with every batch."""
        if id(argument) not in self._sent:
            self._sent[id(argument)] = (argument, _saved(argument, self._folder))
        return self._sent[id(argument)][1]


def _saved(value: object, folder: str) -> str:
    """Large values go through a file, since a pipe would keep the sender waiting until they are read."""
    with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
        pickle.dump(value, file, pickle.HIGHEST_PROTOCOL)
    return file.name


def _results_of(future: Future[str]) -> list[Any] | None:
    """None if the system has killed the worker, most likely for want of memory."""
    from concurrent.futures import BrokenExecutor

    try:
        path = Path(future.result())
    except BrokenExecutor:
        return None
    results: list[Any] = pickle.loads(path.read_bytes())
    path.unlink()
    return results


# In a worker: the job at hand, and its arguments by file. The next job finds an argument as this one left it.
_jobs: dict[object, Job[Any, Any]] = {}
_arguments: dict[str, object] = {}


def _run_batch(
    make_job: Callable[..., Any], paths: tuple[str, ...], batch: Sequence[object], folder: str
) -> str:
    if (make_job, paths) not in _jobs:
        _jobs.clear()
        for path in _arguments.keys() - set(paths):
            del _arguments[path]
        for path in set(paths) - _arguments.keys():
            _arguments[path] = pickle.loads(Path(path).read_bytes())
        _jobs[make_job, paths] = make_job(*(_arguments[path] for path in paths))
    return _saved(_jobs[make_job, paths](batch), folder)


def _start_worker() -> None:
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    # A worker holds nothing worth the half second that a tidy exit would take.
    atexit.register(os._exit, 0)


def _leave_with_parent() -> None:
    """A worker that outlived a killed build would go on writing under the next one."""
    import multiprocessing

    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
