"""The last steps for each entry: derived fields, checks and examples. Any process of a crew can take them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import orjson

from sortilege.compiling.assemble import Assembly
from sortilege.compiling.crew import Desk, Job
from sortilege.compiling.evaluate.derive import Deriver
from sortilege.compiling.evaluate.examples import run_example
from sortilege.compiling.evaluate.live_store import FaultElsewhere
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.memory import Core, Finished, names_mentioned
from sortilege.compiling.read.drafts import Reading
from sortilege.compiling.read.heads import FileKey, Files, Heads, UnreadDraft
from sortilege.compiling.read.manifest import Pack
from sortilege.diagnostics import Report
from sortilege.runtime.registry import FORMAT
from sortilege.runtime.values import Json
from sortilege.source.nodes import Mapping


def head_reader(desk: Desk, packs: list[Pack]) -> Job[FileKey, Heads | None]:
    if "files" not in desk:
        desk["files"] = Files(packs)
    files: Files = desk["files"]
    return partial(map, files.heads)


def finisher(desk: Desk, packs: list[Pack], known: dict[FileKey, Heads]) -> Job[str, Finished]:
    files: Files = desk.pop("files", None) or Files(packs)
    assembly: Assembly = desk.pop("assembly", None) or assemble_again(files, known)

    def lower(full_id: str) -> tuple[tuple[Json, Mapping] | None, Report]:
        report = Report()
        lowered = assembly.lower(full_id, report)
        draft = assembly.index.drafts[full_id]
        if isinstance(draft, UnreadDraft) and draft.position == len(known[draft.file][0]) - 1:
            files.forget(draft.file)
        return lowered, report

    def derive(lowered: tuple[Json, Mapping] | None, report: Report) -> Finished:
        if lowered is None:
            return Finished(b"", list(report))
        mentions = names_mentioned(orjson.dumps(lowered[0]))
        if not Deriver(assembly.store, report).finish(*lowered):
            return Finished(b"", list(report))
        # orjson keeps spare room in what it returns; a copy is half the size.
        text = bytes(memoryview(orjson.dumps(lowered[0])))
        return Finished(text, list(report), mentions, tuple(sorted(assembly.store.entries_read)))

    def finish(batch: Sequence[str]) -> list[Finished]:
        return [derive(*it) for it in list(map(lower, batch))]

    return finish


def assemble_again(files: Files, known: dict[FileKey, Heads]) -> Assembly:
    """The system, for a process that lacks it. Its faults are reported by whichever first made it."""
    return Assembly(files.in_order, files.readings(known, Report()), Report())


def finish_core(
    assembly: Assembly, readings: dict[str, Reading], layout: bytes, homes: dict[str, FileKey]
) -> Core:
    packs, report = assembly.index.packs.values(), assembly.report
    assembly.store.forget_entries()
    assembly.derive_core()
    languages = list(dict.fromkeys(lang for pack in packs if pack.named for lang in pack.languages))
    reads = {
        full_id for pack in packs for full_id in _run_examples(pack, assembly, readings, languages, report)
    }
    head = {
        "format": FORMAT,
        "languages": languages,
        "packs": assembly.store.data["packs"],
        "units": assembly.system.units,
    }
    return Core(
        layout=layout,
        reads=reads | assembly.store.entries_lowered,
        files=homes,
        head=orjson.dumps(head),
        entries={
            it: orjson.dumps(assembly.core[it]) if it in assembly.core else b""
            for it in assembly.index.drafts
        },
        hidden=assembly.hidden,
        diagnostics=list(report),
        examples_run=sum(len(it.get("examples", ())) for it in assembly.core.values()),
    )


def _run_examples(
    pack: Pack, whole: Assembly, readings: dict[str, Reading], languages: list[str], report: Report
) -> set[str]:
    """A pack's examples are true of the pack as its author knew it, before the patches of later packs.

    The result is the entries that they read.
    """
    own = [pack.id, *pack.required]
    written_here = [
        (full_id, position, example)
        for full_id in whole.core
        for position, example in enumerate(whole.core_nodes[full_id].mappings("examples"))
        if example.file.pack == pack.id
    ]
    if not written_here:
        return set()
    assembly = whole
    if any(it.patch.pack not in own and it.target.partition("/")[0] in own for it in whole.patches.values()):
        assembly = Assembly([it for it in whole.index.packs.values() if it.id in own], readings, report)
    assembly.store.turn_to({"id": ""})
    for full_id, position, example in written_here:
        ctx = Lowering(assembly.system, pack.id, report)
        try:
            result = run_example(ctx, assembly.store.evaluator, full_id, example, languages)
        except FaultElsewhere:
            continue
        whole.core[full_id]["examples"][position] |= result
    report.extend(assembly.overheard)
    return assembly.store.entries_lowered
