"""A progress bar on standard error, shown only in a terminal and once the work proves long."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from sortilege.diagnostics.text import printable

if TYPE_CHECKING:
    from rich.progress import Progress

PATIENCE_SECONDS = 0.5

# Takes how much is done, and out of how much, or None if that is not known.
Advance: TypeAlias = Callable[[int, int | None], None]
_Item = TypeVar("_Item")


def _start_bar(description: str, done: int, total: int | None) -> Progress:
    # rich takes longer to import than a small pack takes to build.
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    bar = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    bar.add_task(printable(description), completed=done, total=total)
    bar.start()
    return bar


@contextmanager
def progress(description: str) -> Iterator[Advance]:
    """Yields `advance(done, total)`. The bar leaves no trace; print only after the block."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    bar: Progress | None = None
    due = time.monotonic() + PATIENCE_SECONDS

    def advance(done: int, total: int | None) -> None:
        nonlocal bar
        if bar is not None:
            bar.update(bar.task_ids[0], completed=done, total=total)
        elif time.monotonic() >= due and done != total:
            bar = _start_bar(description, done, total)

    try:
        yield advance
    finally:
        if bar is not None:
            bar.stop()


def track(items: Iterable[_Item], description: str) -> Iterator[_Item]:
    total = len(items) if isinstance(items, Sized) else None
    with progress(description) as advance:
        for done, item in enumerate(items):
            advance(done, total)
            yield item
