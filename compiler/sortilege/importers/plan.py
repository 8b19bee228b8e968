"""What the user asks of an import, and what the import would write."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from sortilege.diagnostics import Phrase, Span
from sortilege.importers.words import short_slug
from sortilege.spreadsheet.headers import FieldPath

# The kind that entries have unless the user names another.
KIND = "spell"
_Item = TypeVar("_Item")
# Where in the user's file the value at a path came from.
Locator = Callable[[FieldPath], tuple[Span, Phrase]]


class Tracker(Protocol):
    """Gives the items back, while it shows how far the work has gone."""

    def __call__(self, items: Iterable[_Item], /) -> Iterable[_Item]: ...


@dataclass(frozen=True)
class NewEntry:
    """An entry as its source gives it. `key` is `kind/id`, and `file` is where it goes if it is new."""

    key: str
    file: str
    text: str
    origin: Locator


@dataclass
class Plan:
    """`files` are new, and `edits` replace files of the pack. `changes` and `summary` are for the user."""

    files: dict[str, str] = field(default_factory=dict)
    edits: dict[str, str] = field(default_factory=dict)
    removals: list[str] = field(default_factory=list)
    origins: dict[str, Locator] = field(default_factory=dict)
    changes: list[Phrase] = field(default_factory=list)
    summary: list[Phrase] = field(default_factory=list)
    requires: list[str] = field(default_factory=list)
    # The text that the source gives for each key, and the file in which the pack remembers them.
    texts: dict[str, str] = field(default_factory=dict)
    history: str | None = None


@dataclass(frozen=True)
class PastImport:
    """An import's options, and the text that it gave for each entry. It is stored: see `history`."""

    source: str
    kind: str | None
    maps: dict[str, str]
    columns: list[str]
    sheets: list[str]
    encoding: str | None
    texts: dict[str, str]


@dataclass(frozen=True)
class ImportOptions:
    """The options of the command. `lang_given` says that `lang` was typed, and is not just the system's."""

    # The names of the files and folders given.
    source: str
    lang: str
    lang_given: bool = False
    kind: str | None = None
    maps: dict[str, str] = field(default_factory=dict)
    columns: Sequence[str] = ()
    sheets: Sequence[str] = ()
    encoding: str | None = None
    update: bool = False
    prune: bool = False
    last: PastImport | None = None

    @property
    def kind_id(self) -> str:
        """The id that a kind made from the columns would have."""
        return short_slug(self.kind or KIND)

    def previous(self, key: str) -> str | None:
        """What the import that is being updated gave for an entry."""
        return self.last.texts.get(key) if self.update and self.last else None
