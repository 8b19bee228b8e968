"""Records what a piece of work reads while it runs, so that a build knows when to do it again."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeAlias, TypeVar

Key = TypeVar("Key", bound=Hashable)
Result = TypeVar("Result")
# A sort of question, then what it was asked about: ("entry", id), ("members", kind), ("image", name).
Dependency: TypeAlias = tuple[str, ...]


class Recorder:
    """Whatever answers a question about the packs notes the question here."""

    def __init__(self) -> None:
        self._noted: set[Dependency] = set()

    def note(self, *dependency: str) -> None:
        self._noted.add(dependency)

    def note_all(self, dependencies: set[Dependency]) -> None:
        self._noted |= dependencies

    @contextmanager
    def recording(self) -> Iterator[set[Dependency]]:
        """Gives the set of what is read inside. Work that encloses this work depends on it all too."""
        outer, self._noted = self._noted, set()
        try:
            yield self._noted
        finally:
            outer |= self._noted
            self._noted = outer


class Memo(Generic[Key, Result]):
    """Remembers results. Each use notes what the first one read, which a plain cache would hide."""

    def __init__(self, recorder: Recorder, work: Callable[[Key], Result]) -> None:
        self._recorder = recorder
        self._work = work
        self._known: dict[Key, tuple[Result, set[Dependency]]] = {}

    def __call__(self, key: Key) -> Result:
        if key not in self._known:
            with self._recorder.recording() as dependencies:
                result = self._work(key)
            self._known[key] = (result, dependencies)
        result, dependencies = self._known[key]
        self._recorder.note_all(dependencies)
        return result
