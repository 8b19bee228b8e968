"""The book of what compiles at this moment. A file is rendered only when the browser asks for it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, cached_property
from typing import NamedTuple

from sortilege.book.addresses import FILES
from sortilege.book.assets.data import play_data
from sortilege.book.book import Book
from sortilege.book.outlines import Outline, outline
from sortilege.book.pages.entries import Rendered
from sortilege.book.shared import Files
from sortilege.model.contents import contents_of, contents_of_pack
from sortilege.model.dependencies import Recorder
from sortilege.model.entries import Entry, PackInfo, RegistryData
from sortilege.runtime.store import Store
from sortilege.workshop.compilation.driver import Outcome

# The group of the styles and scripts, which no pack changes.
_ASSETS = "assets"


class Outlined(NamedTuple):
    entry: Entry
    outline: Outline


def _without_missing(pack: PackInfo, entries: Mapping[str, Entry]) -> PackInfo:
    pack = pack.copy()
    pack["contents"] = [chapter for chapter in pack["contents"] if chapter in entries]
    if "screen" in pack:
        pack["screen"] = [entry_id for entry_id in pack["screen"] if entry_id in entries]
    if not contents_of_pack(pack).names() <= entries.keys():
        pack.pop("description", None)
    return pack


class Preview:
    def __init__(self, outcome: Outcome, earlier: Preview | None = None) -> None:
        """What has not changed since the `earlier` preview is taken from it."""
        known = earlier._outlined if earlier else {}
        self._assets: Files = earlier._assets if earlier else {}
        self._packs, self._drafted = outcome.index.packs, outcome.index.drafts.keys()
        self._outlined: dict[str, Outlined] = {
            full_id: known[full_id]
            if full_id in known and known[full_id].entry is entry
            else Outlined(entry, outline(entry, contents_of(entry, outcome.entries)))
            for full_id, entry in outcome.entries.items()
        }
        entries = dict(outcome.entries)
        # An entry with an error takes with it those that name it, so that no page meets a hole.
        missing = outcome.index.drafts.keys() - entries.keys() if outcome.errors else set()
        while missing:
            missing = {name for name in entries if not missing.isdisjoint(self._outlined[name].outline.uses)}
            entries = {name: entry for name, entry in entries.items() if name not in missing}
        packs = {name: _without_missing(pack, entries) for name, pack in outcome.head["packs"].items()}
        self.registry: RegistryData = {**outcome.head, "packs": packs, "entries": entries}
        self._rendered = cache(self._render)
        self._files: Files = {}
        self._done: set[str] = set()

    @cached_property
    def _book(self) -> Book:
        outlines = {full_id: self._outlined[full_id].outline for full_id in self.registry["entries"]}
        return Book(Store(self.registry), outlines, Recorder())

    def _render(self, full_id: str) -> Rendered:
        return self._book.render_entries([full_id])[0]

    def _fragment(self, full_id: str, name: str) -> str:
        # Every calculator reads the data of many entries, which needs none of their pages.
        if name == "data":
            return play_data(self.registry["entries"][full_id])
        return self._rendered(full_id).fragments[name]

    def _group(self, key: str) -> Files:
        fragment, members = self._book.shared()[key]
        fragments = {member: self._fragment(member, fragment) for member in members} if fragment else {}
        return self._book.render_shared(key, fragments)

    def images(self) -> Files:
        return {path: self._image(image) for path, image in self._book.images().items()}

    def _image(self, image: str) -> bytes:
        pack, _, name = image.partition("/")
        return self._packs[pack].images[name]()

    def image_at(self, address: str) -> bytes | None:
        image = self._book.images().get(f"html/{address}")
        return self._image(image) if image else None

    def assets(self) -> Files:
        self._assets = self._assets or self._group(_ASSETS)
        return self._assets

    def is_constant(self, address: str) -> bool:
        return f"html/{address}" in self._assets

    def file(self, address: str) -> bytes | None:
        """The file at this address of the HTML book, if there is one and it is no image of a pack."""
        path, stem = f"html/{address}", address.removeprefix(f"{FILES}/").rpartition(".")[0]
        if (full_id := stem.partition("/")[2]) in self._drafted:
            return self._rendered(full_id).files.get(path) if full_id in self.registry["entries"] else None
        # A group is mostly named after its file. Failing that, the cheapest are tried first.
        groups = self._book.shared()
        if stem not in groups and path in self.assets():
            return self._assets[path]
        for key in sorted(
            groups.keys() - self._done, key=lambda key: (key != stem, len(groups[key].members))
        ):
            if path in self._files:
                break
            self._files |= self._group(key)
            self._done.add(key)
        return self._files.get(path)
