"""Shares work out between processes. Each keeps its own state from one round to the next."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypeVar

if TYPE_CHECKING:
    from sortilege.compiling.worker import Worker

Item = TypeVar("Item")
Result = TypeVar("Result")
# What a process keeps from earlier rounds.
Desk: TypeAlias = dict[str, Any]
# Taking a whole batch through one step, then the next, is a tenth faster than taking each item through all.
Job: TypeAlias = Callable[[Sequence[Item]], Iterable[Result]]
# Runs once in each process, on its desk and on what all share, and gives the function to run on each batch.
Prepare: TypeAlias = Callable[..., Job[Item, Result]]
Progress: TypeAlias = Callable[[int, int], None]

# Below this, starting a process takes longer than the work that it would take over.
WORTH_SHARING = 600
_MOST_PROCESSES = 4
_BATCHES_EACH = 50
# A worker has this many batches in hand, so that it never waits for this process to finish one of its own.
_BATCHES_AHEAD = 3


def default_size() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_PROCESSES)


class _Batches:
    """Each process has a run of neighbouring items, so it mostly meets those that it had the round before."""

    def __init__(self, count: int, processes: int) -> None:
        size = count // (processes * _BATCHES_EACH) + 1
        batches = [range(start, min(start + size, count)) for start in range(0, count, size)]
        share = -(-len(batches) // processes)
        self.runs = [deque(batches[it * share : (it + 1) * share]) for it in range(processes)]

    def take(self, process: int) -> range | None:
        """One that has finished its run helps with the end of the longest."""
        if self.runs[process]:
            return self.runs[process].popleft()
        longest = max(self.runs, key=len)
        return longest.pop() if longest else None


class Crew:
    """This process, and `size - 1` others that start when there is first enough for them to do."""

    def __init__(
        self, size: int = 1, progress: Progress | None = None, worth_sharing: int = WORTH_SHARING
    ) -> None:
        self.size = size
        self.desk: Desk = {}
        self._progress = progress
        self._worth_sharing = worth_sharing
        self._workers: list[Worker] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._dismiss()
        self.desk.clear()

    def map(
        self, prepare: Prepare[Item, Result], shared: Sequence[Any], items: Sequence[Item]
    ) -> list[Result]:
        results = dict(self.each(prepare, shared, items))
        return [results[place] for place in range(len(items))]

    def each(
        self, prepare: Prepare[Item, Result], shared: Sequence[Any], items: Sequence[Item]
    ) -> Iterator[tuple[int, Result]]:
        """Each item's place and result, in the order that they are ready."""
        if len(items) >= self._worth_sharing:
            self._hire()
        done = 0
        try:
            for places, results in self._round(prepare, shared, items) if items else ():
                yield from zip(places, results, strict=True)
                done += len(places)
                if self._progress:
                    self._progress(done, len(items))
        finally:
            if done < len(items):
                self._dismiss()

    def _round(
        self, prepare: Prepare[Item, Result], shared: Sequence[Any], items: Sequence[Item]
    ) -> Iterator[tuple[range, list[Result]]]:
        batches = _Batches(len(items), len(self._workers) + 1)

        def top_up() -> None:
            for number, worker in enumerate(self._workers, start=1):
                while len(worker.owed) < _BATCHES_AHEAD and (places := batches.take(number)):
                    worker.give(places, items[places.start : places.stop])

        for worker in self._workers:
            worker.begin(prepare, shared)
        top_up()
        run = prepare(self.desk, *shared)
        while (own := batches.take(0)) or any(it.owed for it in self._workers):
            if own:
                yield own, list(run(items[own.start : own.stop]))
            for worker in list(self._workers):
                while worker.owed and (not own or worker.answers.poll()):
                    if answer := worker.collect():
                        yield answer
                        continue
                    # The system has killed it, most likely for want of memory.
                    batches.runs[0] += worker.owed
                    self._workers.remove(worker)
                    worker.dismiss()
                    break
            top_up()

    def _hire(self) -> None:
        from sortilege.compiling.worker import Worker

        # Where no process can be started, this one does it all.
        with suppress(OSError):
            while len(self._workers) < self.size - 1:
                self._workers.append(Worker())

    def _dismiss(self) -> None:
        while self._workers:
            self._workers.pop().dismiss()
