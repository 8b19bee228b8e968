"""Compiles the core again, without its two slowest parts where they would give the same result."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from sortilege.compiling.compile import compile_core, core_format, run_examples_of
from sortilege.compiling.core import Core
from sortilege.compiling.evaluate.queries import has_query
from sortilege.compiling.lower.order import validate_source
from sortilege.compiling.read.manifest import Pack
from sortilege.compiling.resolve.index import Index
from sortilege.diagnostics import Diagnostic, Report
from sortilege.model.contents import contents_of
from sortilege.model.dependencies import Dependency
from sortilege.source.nodes import Mapping, as_written


class CompiledCore(NamedTuple):
    core: Core
    report: Report
    dependencies: set[Dependency]
    # Each entry as it stands in its file, before any patch.
    sources: dict[str, Callable[[], Mapping]]
    # Each core entry as a text, since two dicts are equal even if their order is not.
    texts: dict[str, str]
    with_queries: set[str]


class _Examples(NamedTuple):
    """Those of one pack, which no other pack changes but the ones that it requires."""

    basis: object
    # Each example once it has run, by the text of all that it was before.
    results: dict[str, Any]
    diagnostics: list[Diagnostic]
    dependencies: set[Dependency]


class CoreCompiler:
    def __init__(self) -> None:
        self._validated: dict[Mapping, tuple[Mapping, Report]] = {}
        self._examples: dict[str, _Examples] = {}

    def validate(self, kind: str, node: Mapping, report: Report) -> Mapping:
        if node not in self._validated:
            faults = Report()
            self._validated[node] = validate_source(kind, node, faults), faults
        validated, faults = self._validated[node]
        report += faults
        return validated

    def compile(self, index: Index, earlier: CompiledCore | None) -> CompiledCore:
        """An entry that comes out as in the `earlier` core is the same object, which spares the preview."""
        sources = {full_id: draft.parse for full_id, draft in index.drafts.items()}
        report, nodes = Report(), {source() for source in sources.values()}
        self._validated = {node: result for node, result in self._validated.items() if node in nodes}
        with index.recorder.recording() as read:
            core = compile_core(index, report, validate=self.validate)
            for pack in index.packs.values():
                self._run_examples(core, pack, report)
        core.head["format"] = core_format(core)
        texts = {full_id: repr(entry) for full_id, entry in core.entries.items()}
        with_queries = set()
        for full_id, text in texts.items():
            if earlier and earlier.texts.get(full_id) == text:
                core.entries[full_id] = earlier.core.entries[full_id]
                with_queries |= {full_id} & earlier.with_queries
            elif has_query(contents_of(core.entries[full_id], core.entries)):
                with_queries.add(full_id)
        return CompiledCore(core, report, read, sources, texts, with_queries)

    def _run_examples(self, core: Core, pack: Pack, report: Report) -> None:
        seen = [core.index.packs[name] for name in (pack.id, *pack.required)]
        basis = core.head["languages"], [(own.node.file.text, own.files, list(own.images)) for own in seen]
        examples = [
            (repr((full_id, as_written(node), example)), example)
            for full_id, node, example in (
                *core.examples_written_in(pack.id),
                *core.plays_written_in(pack.id),
            )
        ]
        kept = self._examples.get(pack.id)
        if kept and kept.basis == basis and all(text in kept.results for text, _ in examples):
            for text, example in examples:
                example.update(kept.results[text])
            report += kept.diagnostics
            core.index.recorder.note_all(kept.dependencies)
            return
        start = len(report)
        with core.index.recorder.recording() as read:
            run_examples_of(core, pack, report)
        # An error anywhere leaves some examples unfinished.
        if not report.has_errors():
            self._examples[pack.id] = _Examples(basis, dict(examples), report[start:], read)


def shapes_of(compiled: CompiledCore) -> str:
    """What an entry may take from the core without naming it or running it."""
    core = compiled.core
    kinds = [compiled.texts.get(kind.entry) for kind in core.system.kinds]
    tables = [(table.columns, table.followed) for table in core.system.tables.values()]
    return repr((kinds, core.system.kinds, core.system.derived_fields, tables, list(core.hidden)))


def differences(old: CompiledCore, new: CompiledCore, stale: set[Dependency]) -> set[Dependency]:
    """What else is stale, if both cores have the same index and shapes. `stale` gives the edited sources."""
    found: set[Dependency] = {
        ("source", applied.target)
        for patch_id, applied in (*old.core.patches.items(), *new.core.patches.items())
        if ("source", patch_id) in stale
    }
    for full_id in new.core.nodes:
        # An entry with an error has no text, and may have changed in any way.
        if full_id not in new.texts or new.texts[full_id] != old.texts.get(full_id):
            draft = new.core.index.drafts[full_id]
            found |= {("source", full_id), ("evaluated", full_id)}
            if draft.kind != "patch":
                found |= {("name", name) for name in (draft.local_id, *draft.aliases)}
    return found
