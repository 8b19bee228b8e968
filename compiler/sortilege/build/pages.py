"""Stages the files of a build that are not already in the output as they should be."""

from __future__ import annotations

import marshal
from collections.abc import Callable, Mapping
from functools import partial
from itertools import product
from operator import attrgetter

import orjson

from sortilege.book.assets.bundle import single_module
from sortilege.book.assets.offline import edition_files
from sortilege.book.shared import Files
from sortilege.book.text import as_key
from sortilege.build.cache import Cache
from sortilege.build.compilation import TextRegistry
from sortilege.build.entry_texts import EntryTexts, registry_text
from sortilege.build.noted_store import FRAME
from sortilege.build.output import Output, WrittenFiles
from sortilege.build.page_renderer import Page, PageRenderer, page_of
from sortilege.build.pdf import typeset
from sortilege.build.processes import Processes
from sortilege.build.staleness import Answers, digest
from sortilege.compiling.read.manifest import Pack
from sortilege.exporters.json_schema import export_schema
from sortilege.exporters.typescript import export_types, library_types
from sortilege.model.dependencies import Dependency
from sortilege.model.entries import RegistryData
from sortilege.schema.registry import REGISTRY_SCHEMA


class Pages:
    """One build's files. With `trust`, those of the last build are taken as intact, unseen.

    `before` has the last build's pages: an entry's by its id, and the others by a word and a name.
    """

    def __init__(
        self,
        packs: list[Pack],
        registry: TextRegistry,
        output: Output,
        cache: Cache,
        processes: Processes,
        before: dict[str, Page],
        *,
        trust: bool,
    ) -> None:
        self._packs = {pack.id: pack for pack in packs}
        self._head, self._texts, self._outlines = registry
        self._output = output
        self._cache = cache
        self._processes = processes
        self._before = before
        self._trust = trust
        self._now: dict[str, Page] = {}
        self._index_digest = digest(as_key(self._outlines))
        self._has_same_index = cache.get("index") == self._index_digest
        self._staged: list[str] = []
        self._fragments: dict[str, dict[str, bytes]] = {}

    def write(self, paper: str | None) -> dict[str, Page]:
        """With `paper`, each pack also gets a PDF in each language."""
        renderer = PageRenderer(self._head, self._texts, self._outlines, self._output.staging)
        self._processes.prepare(attrgetter("entries"), renderer)
        answers = Answers(partial(self._answer, renderer, paper))
        self._copy_files(renderer.book.images(), answers)
        self._render_entries(renderer)
        self._render_groups(renderer)
        if paper:
            self._render_pdfs(renderer, paper, answers)
        self._list_the_edition(answers)
        pages = self._now
        self._cache.put([("index", self._index_digest)])
        self._cache.remove(f"fragments {key}" for key in self._before.keys() - pages.keys())
        self._output.commit({name for page in pages.values() for name in page.files}, self._staged)
        return self._now

    def _to_render(self, key: str, answers: Answers) -> WrittenFiles | None:
        """None for a page that is as it should be, which is then kept. Else, its files that are intact."""
        last = self._before.get(key)
        if last is None:
            return {}
        intact = last.files if self._trust else self._output.intact(last.files)
        holds = answers.holds(last.basis) and (self._has_same_index or answers.holds(last.questions))
        if len(intact) < len(last.files) or not holds:
            return intact
        self._now[key] = last
        return None

    def _keep(self, key: str, page: Page, intact: WrittenFiles) -> None:
        self._now[key] = page
        self._staged += [name for name, written in page.files.items() if intact.get(name) != written]

    def _render_entries(self, renderer: PageRenderer) -> None:
        orders = [
            (name, intact)
            for name in self._texts
            if (intact := self._to_render(name, renderer.answers)) is not None
        ]
        rendered = self._processes.each(orders, renderer.entries, attrgetter("entries"), renderer)
        for (name, intact), (page, fragments) in rendered:
            self._keep(name, page, intact)
            self._fragments[name] = fragments
            self._cache.put([(f"fragments {name}", marshal.dumps(fragments))])

    def _fragment(self, full_id: str, name: str) -> bytes:
        if full_id not in self._fragments:
            self._fragments[full_id] = marshal.loads(self._cache.need(f"fragments {full_id}"))
        return self._fragments[full_id][name]

    def _render_groups(self, renderer: PageRenderer) -> None:
        groups, pages = renderer.book.shared(), self._now

        def answer(dependency: Dependency) -> bytes:
            if dependency[0] != "group":
                return renderer.answers[dependency]
            fragment, members = groups[dependency[1]][:2]
            digests = [pages[member].fragments[fragment] for member in members] if fragment else []
            return b"".join([orjson.dumps([fragment, members]), *digests])

        answers, orders = Answers(answer), []
        for key, (fragment, members, *_) in groups.items():
            if (intact := self._to_render(f"group {key}", answers)) is not None:
                fragments = (
                    {member: self._fragment(member, fragment) for member in members} if fragment else {}
                )
                orders.append((key, fragments, intact))
        rendered = self._processes.each(orders, renderer.groups, attrgetter("groups"), renderer)
        for (key, _, intact), (read, files) in rendered:
            self._keep(f"group {key}", page_of(answers, [FRAME, ("group", key), *read], files), intact)

    def _list_the_edition(self, answers: Answers) -> None:
        """It comes last, since it tells a reader's browser of every other file."""
        written = {
            name: (found, size)
            for page in self._now.values()
            for name, (found, (size, _)) in page.files.items()
        }
        last = self._before.get("edition")
        intact = self._output.intact(last.files) if last else {}
        files = self._output.staging.write_changed(edition_files(written), intact)
        self._keep("edition", page_of(answers, [], files), intact)

    def _image(self, name: str) -> bytes:
        pack, _, path = name.partition("/")
        return self._packs[pack].images[path]()

    def _render_pdfs(self, renderer: PageRenderer, paper: str, answers: Answers) -> None:
        for lang, pack in product(self._head["languages"], self._packs):
            path = f"pdf/{lang}/{pack}.pdf"
            if (intact := self._to_render(f"file {path}", answers)) is not None:
                read, volume = renderer.volume(lang, pack, paper)
                read |= {FRAME, ("paper",), *(("image", name) for name in volume.images.values())}
                files = self._output.staging.write_changed({path: typeset(path, volume, self._image)}, intact)
                self._keep(f"file {path}", page_of(answers, read, files), intact)

    def _copy_files(self, images: Mapping[str, str], answers: Answers) -> None:
        """The runtime, the images and the registry. `images` gives `pack/path` by path in the output."""
        self._write_if_stale("runtime", answers, [], _runtime_files)
        self._write_if_stale("types", answers, [FRAME, ("entry-ids",)], self._type_files)
        for path, name in images.items():
            self._write_if_stale(
                f"image {path}", answers, [("image", name)], partial(self._image_file, path, name)
            )
        if self._to_render("registry", answers) is not None:
            # The registry is too large to hold twice, so it is written in pieces.
            stamp = self._output.staging.write("registry.json", registry_text(self._head, self._texts))
            files = {"registry.json": (answers["registry",], stamp)}
            self._keep("registry", page_of(answers, [("registry",)], files), {})

    def _write_if_stale(
        self, key: str, answers: Answers, read: list[Dependency], make: Callable[[], Files]
    ) -> None:
        if (intact := self._to_render(key, answers)) is not None:
            self._keep(
                key, page_of(answers, read, self._output.staging.write_changed(make(), intact)), intact
            )

    def _type_files(self) -> Files:
        registry: RegistryData = {**self._head, "entries": EntryTexts(self._texts)}
        return export_schema(registry, REGISTRY_SCHEMA) | export_types(registry)

    def _image_file(self, path: str, name: str) -> Files:
        return {path: self._image(name)}

    def _answer(self, renderer: PageRenderer, paper: str | None, dependency: Dependency) -> bytes:
        """For the files that are no pages, which may also read these."""
        match dependency:
            case ("image", name):
                return self._image(name)
            case ("paper",):
                return repr(paper).encode()
            case ("registry",):
                return orjson.dumps(self._head) + b"".join(map(digest, self._texts.values()))
        return renderer.answers[dependency]


def _runtime_files() -> Files:
    return {
        "runtime/sortilege.mjs": single_module("runtime/sortilege.js").encode(),
        "runtime/sortilege.d.mts": library_types().encode(),
    }
