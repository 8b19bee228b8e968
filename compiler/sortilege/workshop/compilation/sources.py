"""The files of the packs, each parsed again only when it has changed."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sortilege.compiling.read.drafts import Draft, Reading, is_yaml, read_chapters, read_file
from sortilege.compiling.read.manifest import Pack
from sortilege.compiling.resolve.index import Index
from sortilege.diagnostics import Report
from sortilege.source.nodes import Mapping

# A pack's id and the name of one of its YAML files. All its chapters go by the empty name.
_Key = tuple[str, str]


class _Source(NamedTuple):
    content: object
    reading: Reading
    report: Report


class Sources:
    def __init__(self) -> None:
        self._packs: list[Pack] = []
        self._sources: dict[_Key, _Source] = {}
        self._edited: set[_Key] = set()

    def update(self, packs: list[Pack]) -> None:
        before, self._packs, self._sources = self._sources, packs, {}
        for pack in packs:
            chapters = {name: data for name, data in pack.files.items() if not is_yaml(name)}
            contents: dict[str, object] = {name: pack.files[name] for name in filter(is_yaml, pack.files)}
            for name, content in (contents | {"": (pack.node.file.text, chapters)}).items():
                source = before.get((pack.id, name))
                if source is None or source.content != content:
                    source = _Source(content, Reading(), Report())
                    if name:
                        read_file(pack, name, source.reading, source.report)
                    else:
                        read_chapters(pack, source.reading, source.report)
                self._sources[pack.id, name] = source
        self._edited = {key for key, source in self._sources.items() if source is not before.get(key)}

    def is_edited(self, draft: Draft) -> bool:
        """Whether the last update found its file changed."""
        return (draft.pack, draft.files[0] if is_yaml(draft.files[0]) else "") in self._edited

    def faults(self) -> Report:
        return Report(fault for source in self._sources.values() for fault in source.report)

    def lost_ids(self) -> set[str]:
        return {name for source in self._sources.values() for name in source.reading.lost_ids}

    def layout(self) -> object:
        """All that an index is made from."""
        return (
            [(pack.id, pack.node.file.text, list(pack.images), pack.refused_images) for pack in self._packs],
            [(key, source.reading.lost_ids) for key, source in self._sources.items()],
            [
                (draft.pack, draft.kind, draft.local_id, draft.aliases, draft.files)
                for source in self._sources.values()
                for draft in source.reading.drafts
            ],
        )

    def index(self, report: Report) -> Index:
        """It holds through later updates, as long as the layout does."""
        readings = {pack.id: Reading() for pack in self._packs}
        for key, (_, reading, _) in self._sources.items():
            # The index outlives a file's text, so its drafts look their node up each time.
            readings[key[0]].drafts += [
                replace(draft, parse=partial(self._node, key, position))
                for position, draft in enumerate(reading.drafts)
            ]
            readings[key[0]].lost_ids |= reading.lost_ids
        return Index(self._packs, readings, report)

    def _node(self, key: _Key, position: int) -> Mapping:
        return self._sources[key].reading.drafts[position].parse()
