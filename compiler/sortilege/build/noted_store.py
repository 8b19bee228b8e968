"""A finished registry that notes which of its entries are read, and can tell whether they have changed."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

import orjson

from sortilege.build.entry_texts import EntryTexts
from sortilege.model.dependencies import Dependency, Memo, Recorder
from sortilege.model.entries import Entry, KindEntry, RegistryHead
from sortilege.runtime.store import Store
from sortilege.runtime.values import Value

# All work depends on the packs and on all the entries of these kinds, so reading one is not noted.
_FRAME_KINDS = ("kind", "rule", "table")
FRAME: Dependency = ("frame",)


class _NotedEntries(EntryTexts):
    def __init__(self, texts: dict[str, bytes], recorder: Recorder) -> None:
        super().__init__(texts)
        self._recorder = recorder
        self.frame = {name: text for name, text in texts.items() if name.split("/")[1] in _FRAME_KINDS}

    def __getitem__(self, full_id: str) -> Entry:
        self.note(full_id)
        return super().__getitem__(full_id)

    def note(self, full_id: str) -> None:
        if full_id not in self.frame:
            self._recorder.note("entry", full_id)

    def __contains__(self, full_id: object) -> bool:
        if full_id not in self.frame:
            self._recorder.note("entry-exists", str(full_id))
        return full_id in self.texts

    def __iter__(self) -> Iterator[str]:
        self._recorder.note("entry-ids")
        return super().__iter__()


class NotedStore(Store):
    def __init__(self, head: RegistryHead, texts: dict[str, bytes]) -> None:
        self.recorder = Recorder()
        self._head = head
        self._texts = texts
        self._noted_entries = _NotedEntries(texts, self.recorder)
        super().__init__({**head, "entries": self._noted_entries})
        self._noted_members = Memo(self.recorder, super().members)
        self._known_kinds = cache(super().kind)

    def kind(self, full_id: str) -> KindEntry:
        return self._known_kinds(full_id)

    def members(self, kind_id: str) -> tuple[str, ...]:
        return self._noted_members(kind_id)

    def field(self, full_id: str, name: str) -> Value:
        # The store remembers fields, and would otherwise read the entry for the first who asks only.
        self._noted_entries.note(full_id)
        return super().field(full_id, name)

    def answer(self, dependency: Dependency) -> bytes:
        match dependency:
            case ("frame",):
                return orjson.dumps(self._head) + b"".join(self._noted_entries.frame.values())
            case ("entry", full_id):
                return self._texts.get(full_id, b"")
            case ("entry-exists", full_id):
                return bytes([full_id in self._texts])
            case ("entry-ids",):
                return " ".join(self._texts).encode()
        raise ValueError(dependency)
