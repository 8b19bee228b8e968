"""Shares work out between processes. Each keeps its own state from one round to the next."""

from __future__ import annotations

import gc
import os
import signal
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor

Item = TypeVar("Item")
Result = TypeVar("Result")
# A job takes what its process kept from earlier rounds, what all processes share, and its own items.
Desk: TypeAlias = dict[str, Any]
Progress: TypeAlias = Callable[[int, int], None]

# Below this, starting a process takes longer than the work that it would take over.
WORTH_SHARING = 600
_MOST_PROCESSES = 4
_desk: Desk = {}


def default_size() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_PROCESSES)


def _start_worker() -> None:
    import multiprocessing
    import threading

    def leave_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    # A worker that outlived a killed build would go on writing under the next one.
    threading.Thread(target=leave_with_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()


def _work(
    desk: Desk | None,
    prepare: Callable[..., Callable[[Item], Result]],
    shared: tuple[Any, ...],
    items: Sequence[Item],
) -> list[Result]:
    return list(map(prepare(_desk if desk is None else desk, *shared), items))


class Crew:
    """This process, and `size - 1` others that start when there is first enough for them to do."""

    def __init__(
        self, size: int = 1, progress: Progress | None = None, worth_sharing: int = WORTH_SHARING
    ) -> None:
        self.size = size
        self.desk: Desk = {}
        self._progress = progress
        self._worth_sharing = worth_sharing
        self._workers: list[Executor] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.shutdown(cancel_futures=True)
        self._workers.clear()
        self.desk.clear()

    def map(
        self, prepare: Callable[..., Callable[[Item], Result]], shared: tuple[Any, ...], items: Sequence[Item]
    ) -> list[Result]:
        """`prepare(desk, *shared)` runs once in each process, and gives the function to run on each item.

        A process takes a run of neighbouring items, so it mostly meets those that it had the round before.
        """
        if not items:
            return []
        workers = self._hire() if len(items) >= self._worth_sharing else []
        share = -(-len(items) // (len(workers) + 1))
        parts = [items[start : start + share] for start in range(0, len(items), share)]
        pending = [
            it.submit(_work, None, prepare, shared, part)
            for it, part in zip(workers, parts[1:], strict=False)
        ]
        run, results = prepare(self.desk, *shared), []
        for done, item in enumerate(parts[0], start=1):
            results.append(run(item))
            if self._progress and done % 50 == 0:
                self._progress(done * len(parts), len(items))
        return results + [result for future in pending for result in future.result()]

    def _hire(self) -> list[Executor]:
        if self.size > 1 and not self._workers:
            from concurrent.futures import ProcessPoolExecutor
            from multiprocessing import get_context

            # Spawn is what Windows and macOS use, and the only way that is safe beside a server's threads.
            context = get_context("spawn")
            self._workers = [ProcessPoolExecutor(1, context, _start_worker) for _ in range(self.size - 1)]
        return self._workers
