"""What the user asks of an import, and what the import would write."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from sortilege.diagnostics import Phrase, Span
from sortilege.spreadsheet.headers import FieldPath

_Item = TypeVar("_Item")
# Where in the user's file the value at a path came from.
Locator = Callable[[FieldPath], tuple[Span, Phrase]]


class Tracker(Protocol):
    """Gives the items back, while it shows how far the work has gone."""

    def __call__(self, items: Iterable[_Item], /) -> Iterable[_Item]: ...


@dataclass
class Plan:
    """`files` are new, and `edits` replace files of the pack. `summary` is what to tell the user."""

    files: dict[str, str] = field(default_factory=dict)
    edits: dict[str, str] = field(default_factory=dict)
    origins: dict[str, Locator] = field(default_factory=dict)
    summary: list[Phrase] = field(default_factory=list)
    requires: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class ImportOptions:
    """The options of the command. `lang_given` says that `lang` was typed, and is not just the system's."""

    lang: str
    lang_given: bool = False
    kind: str | None = None
    maps: dict[str, str] = field(default_factory=dict)
    columns: Sequence[str] = ()
    sheets: Sequence[str] = ()
