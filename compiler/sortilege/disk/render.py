"""Stages the files of a build that are not already in the output as they should be."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import orjson

from sortilege import resources
from sortilege.disk.cache import Cache
from sortilege.disk.output import Output, Staging, Stamp, stamp_of
from sortilege.rulebook import Book, Shared, outline
from sortilege.rulebook.bundle import single_module
from sortilege.runtime.store import Store
from sortilege.runtime.values import Json
from sortilege.stages.core_schemas import CORE_KINDS
from sortilege.stages.crew import Crew, Desk
from sortilege.stages.memory import digest
from sortilege.stages.pipeline import Compiled

# By path in the output: the digest of the file's bytes, and its stamp.
Files: TypeAlias = dict[str, tuple[bytes, Stamp]]


class Made(NamedTuple):
    """What was rendered for an entry or for a group of shared files. `source` is the digest of its input."""

    source: bytes
    files: Files
    outline: Any = None
    # The digest of each fragment, by name.
    fragments: dict[str, bytes] = {}  # noqa: RUF012 - never changed


class _Parsed(Mapping[str, Json]):
    """Entries parsed on demand. Only the latest are kept, which bounds the memory of a large build."""

    def __init__(self, texts: dict[str, bytes]) -> None:
        self._texts = texts
        self._recent: dict[str, Json] = {}

    def __getitem__(self, full_id: str) -> Json:
        if full_id not in self._recent:
            if len(self._recent) > 500:
                self._recent = {name: it for name, it in self._recent.items() if "values" not in it}
            self._recent[full_id] = orjson.loads(self._texts[full_id])
        return self._recent[full_id]

    def __contains__(self, full_id: object) -> bool:
        return full_id in self._texts

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)


def _store(head: Json, entries: dict[str, bytes]) -> Store:
    return Store(head | {"entries": _Parsed(entries)})


def _outliner(_desk: Desk, head: Json) -> Callable[[tuple[str, bytes]], Any]:
    return lambda item: outline(_store(head, dict([item])), item[0])


def _stage(staging: Staging, files: Mapping[str, bytes], intact: Files) -> tuple[Files, list[str]]:
    """What the files will be, and which of them had to be written."""
    result, staged = {}, []
    for name, data in files.items():
        found = digest(data)
        if name in intact and intact[name][0] == found:
            result[name] = intact[name]
        else:
            result[name] = (found, staging.write(name, [data]))
            staged.append(name)
    return result, staged


def _renderer(
    desk: Desk, head: Json, entries: dict[str, bytes], outlines: dict[str, Any], staging: Staging
) -> Callable[[tuple[str, Files]], tuple[Files, list[str], dict[str, bytes]]]:
    book: Book = desk.pop("book", None) or Book(_store(head, entries), outlines)

    def render(item: tuple[str, Files]) -> tuple[Files, list[str], dict[str, bytes]]:
        rendered = book.render_entry(item[0])
        fragments = {name: text.encode() for name, text in rendered.fragments.items()}
        return *_stage(staging, rendered.files, item[1]), fragments

    return render


class Render:
    """One build's rendering. `before` is what the last one made, by entry id or by group; `made` replaces it.

    With `trust`, files are taken to be as the last build left them, without a look at each.
    """

    def __init__(
        self, compiled: Compiled, output: Output, cache: Cache, before: dict[str, Made], *, trust: bool
    ) -> None:
        self.compiled = compiled
        self.output = output
        self.cache = cache
        self.before = before
        self.trust = trust
        self.made: dict[str, Made] = {}
        self.staged: list[str] = []

    def run(self, crew: Crew) -> None:
        sources = {full_id: digest(text) for full_id, text in self.compiled.entries.items()}
        changed = [
            name
            for name, source in sources.items()
            if name not in self.before or self.before[name].source != source
        ]
        texts = [(name, self.compiled.entries[name]) for name in changed]
        fresh = dict(zip(changed, crew.map(_outliner, (self.compiled.head,), texts), strict=True))
        outlines = {name: fresh[name] if name in fresh else self.before[name].outline for name in sources}
        book = Book(_store(self.compiled.head, self.compiled.entries), outlines)

        frame = self._frame(sources, outlines)
        outdated = self._outdated(book, frame, changed)
        self._render_entries(book, crew, sources, outlines, outdated)
        self._render_shared(book, frame)
        self._render_rest(book, sources)
        self.made[":frame"] = Made(frame, {}, list(sources))
        self.cache.remove(
            f"{key}:{name}"
            for key, old in self.before.items()
            if key not in self.made
            for name in old.fragments
        )
        self.output.commit({name for it in self.made.values() for name in it.files}, self.staged)

    def _frame(self, sources: dict[str, bytes], outlines: dict[str, Any]) -> bytes:
        """The digest of what any page may show: the packs, the core entries, and the chapters' names."""
        core = [
            orjson.dumps([name, it["names"]]) if it["kind"] == "page" else sources[name]
            for name, it in outlines.items()
            if it["kind"] in CORE_KINDS
        ]
        return digest(orjson.dumps(self.compiled.head) + b"".join(core))

    def _outdated(self, book: Book, frame: bytes, changed: list[str]) -> set[str]:
        entries, last = self.compiled.entries, self.before.get(":frame")
        if last is None or last.source != frame:
            return set(entries)
        removed = [name for name in last.outline if name not in entries]
        earlier = [name for name in (*changed, *removed) if name in self.before]
        if len(changed) + len(removed) > len(entries) // 4:
            return set(entries)
        if [it for it in last.outline if it in entries] != [it for it in entries if it in self.before]:
            return set(entries)
        outdated = set(changed).union(*map(book.related, changed))
        if (
            removed
            or len(earlier) < len(changed)
            or any(self.before[it].outline != book.outlines[it] for it in earlier)
        ):
            old_book = Book(
                _store(self.compiled.head, entries),
                {name: self.before[name].outline for name in last.outline},
            )
            outdated.update(*map(old_book.related, earlier))
        return outdated

    def _intact(self, key: str) -> Files:
        """The files last made under this key that are still in the output, untouched."""
        files = self.before[key].files if key in self.before else {}
        if self.trust:
            return files
        root, owned = str(self.output.folder), self.output.owned
        return {
            name: it for name, it in files.items() if name in owned and stamp_of(f"{root}/{name}") == it[1]
        }

    def _render_entries(
        self, book: Book, crew: Crew, sources: dict[str, bytes], outlines: dict[str, Any], outdated: set[str]
    ) -> None:
        waiting = []
        for name in sources:
            intact = self._intact(name)
            if name in outdated or len(intact) < len(self.before[name].files):
                waiting.append((name, intact))
            else:
                self.made[name] = self.before[name]
        crew.desk["book"] = book
        shared = (self.compiled.head, self.compiled.entries, outlines, self.output.staging)
        for (name, _), (files, staged, fragments) in zip(
            waiting, crew.map(_renderer, shared, waiting), strict=True
        ):
            self.made[name] = Made(
                sources[name], files, outlines[name], {key: digest(it) for key, it in fragments.items()}
            )
            self.staged += staged
            self.cache.put((f"{name}:{key}", fragment) for key, fragment in fragments.items())

    def _render_group(self, key: str, source: bytes, render: Callable[[], Mapping[str, bytes]]) -> None:
        intact, last = self._intact(key), self.before.get(key)
        if last and last.source == source and len(intact) == len(last.files):
            self.made[key] = last
        else:
            files, staged = _stage(self.output.staging, render(), intact)
            self.made[key] = Made(source, files)
            self.staged += staged

    def _render_shared(self, book: Book, frame: bytes) -> None:
        for key, shared in book.shared().items():
            members = shared.members if shared.fragment else []
            parts = [self.made[name].fragments.get(shared.fragment or "", b"-") for name in members]
            source = digest(b"".join([frame, repr((shared.members, shared.facts)).encode(), *parts]))
            self._render_group(f":shared {key}", source, partial(self._shared_files, book, key, shared))

    def _shared_files(self, book: Book, key: str, shared: Shared) -> Mapping[str, bytes]:
        members = shared.members if shared.fragment else []
        return book.render_shared(
            key, {it: self.cache.need(f"{it}:{shared.fragment}").decode() for it in members}
        )

    def _render_rest(self, book: Book, sources: dict[str, bytes]) -> None:
        self._render_group(":runtime", b"", _runtime_files)
        packs = {pack.id: pack for pack in self.compiled.packs}
        for name, image in book.images().items():
            pack, _, inside = image.partition("/")
            path = packs[pack].images[inside]
            stamp = ascii((path, stamp_of(os.path.realpath(path)))).encode()
            self._render_group(f":image {name}", stamp, partial(_image_files, name, path))

        # The registry is too large to hold twice, so it is written in pieces and known by its parts.
        source = digest(orjson.dumps(self.compiled.head) + b"".join(sources.values()))
        files = self._intact(":registry")
        if not files or self.before[":registry"].source != source:
            files = {
                "registry.json": (
                    source,
                    self.output.staging.write("registry.json", self.compiled.registry_pieces()),
                )
            }
            self.staged.append("registry.json")
        self.made[":registry"] = Made(source, files)


def _runtime_files() -> dict[str, bytes]:
    return {
        "runtime/sortilege.mjs": single_module("runtime/sortilege.js").encode(),
        "runtime/sortilege.d.mts": (resources.SITE / "runtime" / "sortilege.d.mts").read_bytes(),
    }


def _image_files(name: str, path: str) -> dict[str, bytes]:
    return {name: Path(path).read_bytes()}
