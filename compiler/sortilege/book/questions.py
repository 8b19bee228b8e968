"""Methods whose calls are noted, so that a build can ask them again and see which pages are stale."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, TypeVarTuple

from sortilege.model.dependencies import Dependency, Recorder

# The first word of each dependency that is a question.
QUESTION = "question"

Asked = TypeVar("Asked", bound="Questions")
About = TypeVarTuple("About")
Answer = TypeVar("Answer")


class Questions:
    """The base of a class that has `@question` methods."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self._is_recording = True
        self._answers: dict[tuple[object, ...], Any] = {}

    def answer(self, dependency: Dependency) -> bytes:
        _, name, *about = dependency
        return repr(getattr(self, name)(*about)).encode()

    @contextmanager
    def unrecorded(self) -> Iterator[None]:
        was_recording, self._is_recording = self._is_recording, False
        try:
            yield
        finally:
            self._is_recording = was_recording


def question(method: Callable[[Asked, *About], Answer]) -> Callable[[Asked, *About], Answer]:
    """The method takes strings, and gives plain data whose `repr` shows all of it.

    It must answer for an entry or a pack that is gone. The questions that it asks in turn are not noted:
    a page that asked for its neighbours is stale only if they change, whatever else joins the list.
    """
    name = method.__name__

    def ask(self: Asked, /, *about: *About) -> Answer:
        key: tuple[Any, ...] = (QUESTION, name, *about)
        was_recording = self._is_recording
        if was_recording:
            self.recorder.note_all((key,))
        if key not in self._answers:
            self._is_recording = False
            try:
                self._answers[key] = method(self, *about)
            finally:
                self._is_recording = was_recording
        answer: Answer = self._answers[key]
        return answer

    return ask
