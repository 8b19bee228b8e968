"""A finished registry that notes which of its entries are read, and can tell whether they have changed."""

from __future__ import annotations

from collections.abc import Iterator

import orjson

from sortilege.build.entry_texts import EntryTexts
from sortilege.build.staleness import digest
from sortilege.model.dependencies import Dependency, Memo, Recorder
from sortilege.model.entries import Entry, RegistryHead
from sortilege.runtime.store import Store
from sortilege.runtime.values import Value

# All work depends on the packs and on all the entries of these kinds, so reading one is not noted.
_FRAME_KINDS = ("kind", "rule", "table")
FRAME: Dependency = ("frame",)


def _is_in_frame(full_id: str) -> bool:
    return full_id.partition("/")[2].partition("/")[0] in _FRAME_KINDS


def frame_digest(head: RegistryHead, texts: dict[str, bytes]) -> bytes:
    return digest(orjson.dumps(head) + b"".join(text for name, text in texts.items() if _is_in_frame(name)))


class _NotedEntries(EntryTexts):
    def __init__(self, texts: dict[str, bytes], recorder: Recorder) -> None:
        super().__init__(texts)
        self._recorder = recorder

    def __getitem__(self, full_id: str) -> Entry:
        if not _is_in_frame(full_id):
            self._recorder.note("entry", full_id)
        return super().__getitem__(full_id)

    def __contains__(self, full_id: object) -> bool:
        self._recorder.note("entry-exists", str(full_id))
        return super().__contains__(full_id)

    def __iter__(self) -> Iterator[str]:
        self._recorder.note("entry-ids")
        return super().__iter__()


class NotedStore(Store):
    def __init__(self, head: RegistryHead, texts: dict[str, bytes]) -> None:
        self.recorder = Recorder()
        self._head = head
        self._texts = texts
        super().__init__({**head, "entries": _NotedEntries(texts, self.recorder)})
        self._noted_members = Memo(self.recorder, super().members)

    def members(self, kind_id: str) -> tuple[str, ...]:
        return self._noted_members(kind_id)

    def field(self, full_id: str, name: str) -> Value:
        # The store remembers fields, and would otherwise read the entry for the first who asks only.
        self.entry(full_id)
        return super().field(full_id, name)

    def answer(self, dependency: Dependency) -> bytes:
        match dependency:
            case ("frame",):
                return frame_digest(self._head, self._texts)
            case ("entry", full_id):
                return self._texts.get(full_id, b"")
            case ("entry-exists", full_id):
                return bytes([full_id in self._texts])
            case ("entry-ids",):
                return " ".join(self._texts).encode()
        raise ValueError(dependency)
