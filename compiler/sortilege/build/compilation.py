"""The passes of `compile_packs`, each done again only where something that it read has changed."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import orjson

from sortilege.book.outlines import outline, outlines_of
from sortilege.build.entry_texts import EntryTexts, as_text, packed
from sortilege.build.noted_store import NotedStore
from sortilege.build.processes import Job, Processes
from sortilege.build.queries import RememberingSelector, Verdicts
from sortilege.build.sources import Sources, Summaries
from sortilege.build.staleness import Answers, Basis, digest
from sortilege.compiling.compile import compile_core, core_format, report_missing, run_examples
from sortilege.compiling.core import SYSTEM_KINDS, Core
from sortilege.compiling.entries import CompiledEntry, compile_entries
from sortilege.compiling.evaluate.hide import hide_entries
from sortilege.compiling.evaluate.live_store import LiveStore
from sortilege.compiling.evaluate.queries import answer_queries, core_with_queries
from sortilege.compiling.read.manifest import Pack
from sortilege.compiling.resolve.index import Index
from sortilege.compiling.result import Compiled
from sortilege.diagnostics import Diagnostic, Report, Span
from sortilege.model.dependencies import Dependency
from sortilege.model.entries import Entry, RegistryHead, is_content_kind
from sortilege.schema.parts import Schema


class CoreResult(NamedTuple):
    basis: Basis
    # The digest of what any entry may read of the core.
    system: bytes
    head: bytes
    texts: dict[str, bytes]
    outlines: dict[str, bytes]
    hidden: dict[str, Span]
    with_queries: list[str]
    diagnostics: list[Diagnostic]
    examples_run: int


class EntryResult(NamedTuple):
    basis: Basis
    # Both are empty if the entry has an error.
    text: bytes
    outline: bytes
    # The oldest format of registry that can hold the entry.
    format: int
    has_query: bool
    diagnostics: list[Diagnostic]


class TextRegistry(NamedTuple):
    head: RegistryHead
    # Each entry's JSON, and its packed outline.
    texts: dict[str, bytes]
    outlines: dict[str, bytes]


@dataclass
class Memory:
    """What one compilation leaves for the next. It never makes a difference to the result."""

    summaries: Summaries = field(default_factory=dict)
    core: CoreResult | None = None
    entries: dict[str, EntryResult] = field(default_factory=dict)
    verdicts: Verdicts = field(default_factory=dict)


class _Indexed:
    """The index of some sources and, once it is needed, their core. `serve` keeps it from save to save."""

    def __init__(self, sources: Sources, summaries: Summaries, large: bool) -> None:
        self.sources = sources
        self.report = Report()
        self.index = Index(
            list(sources.packs.values()), sources.readings(summaries, self.report), self.report
        )
        self.core: Core | None = None
        self._first_pass = _quick_validator if large else None

    def compile_core(self, report: Report) -> Core:
        self.core = compile_core(self.index, report, self._first_pass)
        return self.core

    def compiled_core(self) -> Core:
        # The faults of the core are reported by whichever process or build first compiled it.
        return self.core or self.compile_core(Report())

    def answer(self, system: bytes, dependency: Dependency) -> bytes:
        match dependency:
            case ("system",):
                return system
            case ("name", name):
                return repr([(draft.id, draft.kind) for draft in self.index.named(name)]).encode()
            case ("source", full_id):
                if (draft := self.index.drafts.get(full_id)) is None:
                    return b""
                files = (name.encode() + self.sources.digests[draft.pack, name] for name in draft.files)
                return draft.kind.encode() + b"".join(files)
            case ("members", kind):
                return repr(self.index.members(kind)).encode()
            case ("image", pack, name):
                return ascii(pack in self.index.packs and self.index.image(pack, name)).encode()
        raise ValueError(dependency)

    def entry_compiler(self, system: bytes) -> Job[str, EntryResult]:
        store = LiveStore(self.compiled_core())
        answers = Answers(partial(self.answer, system))

        def result_of(compiled: CompiledEntry) -> EntryResult:
            self.sources.release(self.index.drafts[compiled.id])
            basis, entry = answers.basis([("system",), *compiled.read]), compiled.entry
            forms = (as_text(entry), packed(outline(entry, compiled.contents))) if entry else (b"", b"")
            return EntryResult(basis, *forms, compiled.format, compiled.has_query, list(compiled.report))

        return lambda ids: [result_of(compiled) for compiled in compile_entries(store, ids)]


class Compiler:
    def __init__(self, memory: Memory | None = None) -> None:
        self.memory = memory or Memory()
        self._sources = Sources()
        self._last: tuple[bytes, _Indexed] | None = None

    def compile(
        self, packs: list[Pack], report: Report, processes: Processes
    ) -> tuple[Compiled, TextRegistry]:
        memory = self.memory
        memory.summaries = self._sources.update(packs, memory.summaries, processes)
        large = sum(len(summary.names) for _, summary in memory.summaries.values()) >= processes.large
        processes.prepare(_entry_compiler, self._sources, memory.summaries, large)
        indexed, core = self._core(large)
        report += [*indexed.report, *core.diagnostics]

        results = self._entries(indexed, core, large, processes)
        self._sources.release_all()
        texts, outlines = {}, dict(core.outlines)
        for full_id in indexed.index.drafts:
            if full_id in core.texts:
                texts[full_id] = core.texts[full_id]
            elif result := results.get(full_id):
                report += result.diagnostics
                if result.text:
                    texts[full_id], outlines[full_id] = result.text, result.outline

        report_missing(indexed.index, texts, report)
        head: RegistryHead = orjson.loads(core.head)
        head["format"] = max([head["format"], *(result.format for result in results.values())])
        if core.hidden and not report.has_errors():
            entries = dict(EntryTexts(texts))
            hide_entries(head, entries, core.hidden, report)
            texts, outlines = _texts_and_outlines(entries)
        registry = TextRegistry(head, texts, outlines)
        if not report.has_errors():
            asking = {*core.with_queries, *(name for name, result in results.items() if result.has_query)}
            self._answer_queries(registry, asking, indexed, report)
        return Compiled.of(report, packs, head, EntryTexts(texts), core.examples_run), registry

    def _answer_queries(
        self, registry: TextRegistry, asking: set[str], indexed: _Indexed, report: Report
    ) -> None:
        head, texts, _ = registry
        entries: list[Entry] = [orjson.loads(text) for name, text in texts.items() if name in asking]
        selector = RememberingSelector(NotedStore(head, texts), self.memory.verdicts)
        answer_queries(head, entries, selector, indexed.index, indexed.compiled_core, report)
        texts |= {entry["id"]: as_text(entry) for entry in entries}
        self.memory.verdicts = selector.verdicts

    def _core(self, large: bool) -> tuple[_Indexed, CoreResult]:
        layout, kept = _layout_digest(self._sources, self.memory.summaries), self.memory.core
        make_index = partial(_Indexed, self._sources, self.memory.summaries, large)
        indexed = self._last[1] if self._last and self._last[0] == layout else make_index()

        def answer(dependency: Dependency) -> bytes:
            return layout if dependency == ("layout",) else indexed.answer(b"", dependency)

        if kept is None or not Answers(answer).holds(kept.basis):
            # Patches change an index, so each serves for one core only.
            indexed = make_index() if indexed.core else indexed
            report = Report()
            with indexed.index.recorder.recording() as read:
                core = indexed.compile_core(report)
                system = _system_digest(core)
                examples_run = run_examples(core, report)
            forms = _texts_and_outlines(core.entries)
            basis = Answers(answer).basis([("layout",), *read])
            head = orjson.dumps({**core.head, "format": core_format(core)})
            asking = core_with_queries(core)
            kept = CoreResult(basis, system, head, *forms, core.hidden, asking, list(report), examples_run)
        self.memory.core, self._last = kept, (layout, indexed)
        return indexed, kept

    def _entries(
        self, indexed: _Indexed, core: CoreResult, large: bool, processes: Processes
    ) -> dict[str, EntryResult]:
        answers, before = Answers(partial(indexed.answer, core.system)), self.memory.entries
        results, stale = {}, []
        for full_id, draft in indexed.index.drafts.items():
            if full_id in before and answers.holds(before[full_id].basis):
                results[full_id] = before[full_id]
            elif is_content_kind(draft.kind):
                stale.append(full_id)
        if stale:
            job = indexed.entry_compiler(core.system)
            arguments = (self._sources, self.memory.summaries, large)
            results.update(processes.each(stale, job, _entry_compiler, *arguments))
        # While the core has an error, the older results are worth more: they will serve once it is mended.
        if not Report(core.diagnostics).has_errors():
            # A failure is not kept, since its suggestion may come from any entry.
            self.memory.entries = {full_id: result for full_id, result in results.items() if result.text}
        return results


def _texts_and_outlines(entries: Mapping[str, Entry]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    texts = {full_id: as_text(entry) for full_id, entry in entries.items()}
    return texts, {full_id: packed(made) for full_id, made in outlines_of(entries).items()}


def _entry_compiler(sources: Sources, summaries: Summaries, large: bool) -> Job[str, EntryResult]:
    indexed = _Indexed(sources, summaries, large)
    return indexed.entry_compiler(_system_digest(indexed.compiled_core()))


def _quick_validator(schema: Schema) -> Callable[[object], bool]:
    """It clears a sound entry a hundred times faster than jsonschema, which still explains the others."""
    import jsonschema_rs

    return jsonschema_rs.Draft202012Validator(schema).is_valid


def _layout_digest(sources: Sources, summaries: Summaries) -> bytes:
    """Of all that an index is made from: the packs, their chapters, and the ids in each file."""
    parts: list[object] = [item for item in sources.digests.items() if item[0] not in summaries]
    for pack in sources.packs.values():
        parts += [
            pack.id,
            pack.folder,
            pack.named,
            pack.node.file.text,
            list(pack.images),
            pack.refused_images,
        ]
    parts += [(file, *summary) for file, (_, summary) in summaries.items()]
    return digest(ascii(parts).encode())


def _system_digest(core: Core) -> bytes:
    packs = [(pack.id, pack.folder, pack.languages, pack.required) for pack in core.index.packs.values()]
    added = [pack.get("added") for pack in core.head["packs"].values()]
    system = [entry for entry in core.entries.values() if entry["kind"] in SYSTEM_KINDS]
    # A patch's own text gives the places of its warnings.
    files = [applied.patch.node.file for applied in core.patches.values()]
    patches = {file.path: file.text for file in files}
    return digest(orjson.dumps([core.head["units"], added, system]) + ascii([packs, patches]).encode())
