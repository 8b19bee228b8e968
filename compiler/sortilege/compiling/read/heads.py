"""A file's entries by name alone. That is all the index needs, so an unchanged file is not parsed again."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias

from sortilege.compiling.read.drafts import Draft, Reading, is_yaml, read_file, read_pack
from sortilege.compiling.read.manifest import Pack
from sortilege.diagnostics import Diagnostic, Report
from sortilege.schema.core import CORE_KINDS

# A pack's id, and a file's name in it.
FileKey: TypeAlias = tuple[str, str]
# The kind as written, the id and the aliases of each entry of a file; then the warnings from reading it.
Heads: TypeAlias = tuple[list[tuple[str, str, tuple[str, ...]]], list[Diagnostic]]


class UnreadDraft(Draft):
    """A draft whose source is parsed when `node` is first read."""

    __slots__ = ("file", "parse", "position")

    def __init__(
        self,
        file: FileKey,
        position: int,
        head: tuple[str, str, tuple[str, ...]],
        parse: Callable[[FileKey], list[Draft]],
    ) -> None:
        self.pack, self.id = file[0], ""
        self.kind, self.local_id, self.aliases = head
        self.file, self.position, self.parse = file, position, parse

    def __getattr__(self, name: str) -> Any:
        if name != "node":
            raise AttributeError(name)
        return self.parse(self.file)[self.position].node


def own_copy(draft: Draft) -> Draft:
    """A draft that an index may fill in and a patch may change, without touching the one that was read."""
    if isinstance(draft, UnreadDraft):
        return UnreadDraft(
            draft.file, draft.position, (draft.kind, draft.local_id, draft.aliases), draft.parse
        )
    return replace(draft)


class Files:
    """The YAML files of some packs, each parsed once at most."""

    def __init__(self, packs: list[Pack]) -> None:
        self.in_order = packs
        self.packs = {pack.id: pack for pack in packs}
        self._parsed: dict[FileKey, tuple[Reading, Report]] = {}
        self.names = [(pack.id, name) for pack in packs for name in pack.files if is_yaml(name)]

    def take_over(self, newer: Files) -> None:
        """Make the drafts that were taken from these files read the newer ones."""
        self.in_order, self.packs, self._parsed = newer.in_order, newer.packs, newer._parsed

    def _read(self, file: FileKey) -> tuple[Reading, Report]:
        if file not in self._parsed:
            self._parsed[file] = (Reading(), Report())
            read_file(self.packs[file[0]], file[1], *self._parsed[file])
        return self._parsed[file]

    def drafts(self, file: FileKey) -> list[Draft]:
        return self._read(file)[0].drafts

    def forget(self, file: FileKey) -> None:
        self._parsed.pop(file, None)

    def heads(self, file: FileKey) -> Heads | None:
        """None for a file that holds an error or a core entry, and is read whenever the system is made."""
        reading, report = self._read(file)
        if report.has_errors() or any(draft.kind in CORE_KINDS for draft in reading.drafts):
            return None
        return [(it.kind, it.local_id, it.aliases) for it in reading.drafts], list(report)

    def readings(self, known: dict[FileKey, Heads], report: Report) -> dict[str, Reading]:
        readings = {pack: Reading() for pack in self.packs}
        for file in self.names:
            whole = readings[file[0]]
            if file in known:
                heads, warnings = known[file]
                whole.drafts += [UnreadDraft(file, *it, self.drafts) for it in enumerate(heads)]
                report.extend(warnings)
            else:
                reading, found = self._read(file)
                whole.drafts += reading.drafts
                whole.lost_ids |= reading.lost_ids
                report.extend(found)
        for pack in self.packs.values():
            others = {name: pack.files[name] for name in pack.files if not is_yaml(name)}
            chapters = read_pack(replace(pack, files=others), report)
            readings[pack.id].drafts += chapters.drafts
            readings[pack.id].lost_ids |= chapters.lost_ids
        return readings
