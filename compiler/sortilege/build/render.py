"""Stages the files of a build that are not already in the output as they should be."""

from __future__ import annotations

import marshal
import os
from collections.abc import Callable, Container, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from sortilege import resources
from sortilege.book import Book
from sortilege.book.assets.bundle import single_module
from sortilege.build.cache import Cache
from sortilege.build.output import Output, stamp_of
from sortilege.build.render_jobs import (
    Files,
    Staged,
    entry_renderer,
    group_renderer,
    open_book,
    outliner,
    stage,
)
from sortilege.build.staleness import digest
from sortilege.compiling.compile import Compiled
from sortilege.compiling.crew import Crew
from sortilege.schema.core import CORE_KINDS


class Made(NamedTuple):
    """What was rendered for an entry or for a group of shared files. `source` is the digest of its input."""

    source: bytes
    files: Files
    outline: Any = None
    # The digest of each fragment, by name.
    fragments: dict[str, bytes] = {}  # noqa: RUF012 - never changed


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
        self._root = str(output.folder)
        self.made: dict[str, Made] = {}
        self.staged: list[str] = []
        self._outlines: dict[str, Any] = {}
        self._fragments: dict[str, dict[str, bytes]] = {}
        self._for_jobs = (compiled.head, compiled.entries, self._outlines, output.staging)

    def run(self, crew: Crew, earlier: Book | None) -> Book:
        sources = {full_id: digest(text) for full_id, text in self.compiled.entries.items()}
        changed = [
            name
            for name, source in sources.items()
            if name not in self.before or self.before[name].source != source
        ]
        fresh = dict(zip(changed, crew.map(outliner, self._for_jobs[:2], changed), strict=True))
        self._outlines.update({name: fresh.get(name) or self.before[name].outline for name in sources})
        book = crew.desk["book"] = open_book(self.compiled.head, self.compiled.entries, self._outlines)
        if earlier:
            book.follow(earlier)

        frame = self._frame(sources)
        self._render_entries(crew, sources, self._outdated(book, frame, changed))
        self._render_shared(book, crew, frame)
        self._render_rest(book, sources)
        self.made[":frame"] = Made(frame, {}, list(sources))
        self.cache.remove(f"fragments {name}" for name in self.before.keys() - self.made.keys())
        self.output.commit({name for it in self.made.values() for name in it.files}, self.staged)
        return book

    def _frame(self, sources: dict[str, bytes]) -> bytes:
        """The digest of what any page may show: the packs, the core entries, and the chapters' names."""
        core = [
            orjson.dumps([name, it["names"]]) if it["kind"] == "page" else sources[name]
            for name, it in self._outlines.items()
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
        if last.outline != list(entries) and _in_common(last.outline, entries) != _in_common(
            entries, self.before
        ):
            return set(entries)
        same = {it for it in earlier if self.before[it].outline == book.outlines.get(it)}
        outdated = set(changed).union(*(book.related(it, same_outline=it in same) for it in changed))
        if len(same) < len(changed) + len(removed):
            old_outlines = {name: self.before[name].outline for name in last.outline}
            old_book = open_book(self.compiled.head, entries, old_outlines)
            outdated.update(*(old_book.related(it, same_outline=it in same) for it in earlier))
        return outdated

    def _intact(self, key: str) -> Files:
        """The files last made under this key that are still in the output, untouched."""
        files = self.before[key].files if key in self.before else {}
        if self.trust:
            return files
        root, owned = self._root, self.output.owned
        return {
            name: it for name, it in files.items() if name in owned and stamp_of(f"{root}/{name}") == it[1]
        }

    def _render_entries(self, crew: Crew, sources: dict[str, bytes], outdated: set[str]) -> None:
        waiting = []
        for name in sources:
            intact = self._intact(name)
            if name in outdated or len(intact) < len(self.before[name].files):
                waiting.append((name, intact))
            else:
                self.made[name] = self.before[name]
        for place, ((files, staged), fragments) in crew.each(entry_renderer, self._for_jobs, waiting):
            name = waiting[place][0]
            digests = {key: digest(it) for key, it in fragments.items()}
            self.made[name] = Made(sources[name], files, self._outlines[name], digests)
            self.staged += staged
            self._fragments[name] = fragments
            self.cache.put([(f"fragments {name}", marshal.dumps(fragments))])

    def _fragment(self, full_id: str, name: str) -> bytes:
        if full_id not in self._fragments:
            self._fragments[full_id] = marshal.loads(self.cache.need(f"fragments {full_id}"))
        return self._fragments[full_id][name]

    def _to_mend(self, key: str, source: bytes) -> Files | None:
        """None for a group that is as it should be, which is then kept. Else, its files that are intact."""
        intact, last = self._intact(key), self.before.get(key)
        if last and last.source == source and len(intact) == len(last.files):
            self.made[key] = last
            return None
        return intact

    def _keep(self, key: str, source: bytes, result: Staged) -> None:
        self.made[key] = Made(source, result[0])
        self.staged += result[1]

    def _render_group(self, key: str, source: bytes, render: Callable[[], Mapping[str, bytes]]) -> None:
        if (intact := self._to_mend(key, source)) is not None:
            self._keep(key, source, stage(self.output.staging, render(), intact))

    def _render_shared(self, book: Book, crew: Crew, frame: bytes) -> None:
        waiting, sources, rendered = [], [], set(self._fragments)
        for key, shared in book.shared().items():
            members, fragment = (shared.members, shared.fragment) if shared.fragment else ([], "")
            source, last = digest(frame + orjson.dumps(tuple(shared))), self.before.get(f":shared {key}")
            if last and last.source.startswith(source) and rendered.isdisjoint(members):
                source = last.source
            else:
                source += digest(b"".join([self.made[it].fragments.get(fragment, b"-") for it in members]))
            if (intact := self._to_mend(f":shared {key}", source)) is not None:
                waiting.append((key, {it: self._fragment(it, fragment) for it in members}, intact))
                sources.append(source)
        for place, result in crew.each(group_renderer, self._for_jobs, waiting):
            self._keep(f":shared {waiting[place][0]}", sources[place], result)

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


def _in_common(names: Iterable[str], others: Container[str]) -> list[str]:
    return [it for it in names if it in others]


def _runtime_files() -> dict[str, bytes]:
    return {
        "runtime/sortilege.mjs": single_module("runtime/sortilege.js").encode(),
        "runtime/sortilege.d.mts": (resources.SITE / "runtime" / "sortilege.d.mts").read_bytes(),
    }


def _image_files(name: str, path: str) -> dict[str, bytes]:
    return {name: Path(path).read_bytes()}
