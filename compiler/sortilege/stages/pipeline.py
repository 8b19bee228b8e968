"""The stages in order: read, patch, validate, link, lower, derive, run the examples."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import orjson

from sortilege.diagnostics import Diagnostic, Report
from sortilege.runtime.registry import FORMAT
from sortilege.runtime.values import Json
from sortilege.stages.assemble import Assembly
from sortilege.stages.crew import Crew, Desk
from sortilege.stages.derive import Deriver
from sortilege.stages.drafts import Reading
from sortilege.stages.examples import run_example
from sortilege.stages.heads import FileKey, Files, Heads, UnreadDraft
from sortilege.stages.hide import withdraw
from sortilege.stages.live_store import FaultElsewhere
from sortilege.stages.lowering import Lowering
from sortilege.stages.manifest import Pack
from sortilege.stages.memory import Finished, Memory, digest, ids_in, still_true, system_digest


@dataclass
class Compiled:
    """`head` is the registry without its entries. Those stay as JSON text, which takes far less room."""

    diagnostics: list[Diagnostic]
    packs: list[Pack]
    head: Json
    entries: dict[str, bytes]
    examples_run: int

    @cached_property
    def ok(self) -> bool:
        return all(found.severity != "error" for found in self.diagnostics)

    @cached_property
    def registry(self) -> Json | None:
        """None when there are errors."""
        return orjson.loads(b"".join(self.registry_pieces())) if self.ok else None

    def registry_pieces(self) -> list[bytes]:
        """The text of `registry.json`. An entry to a line keeps it readable by `diff` and `grep`."""
        pieces = [orjson.dumps(self.head)[:-1], b',"entries":{']
        for position, (full_id, entry) in enumerate(self.entries.items()):
            pieces += (b'%s\n"%s":' % (b"," if position else b"", full_id.encode()), entry)
        return [*pieces, b"\n}}\n"]


def compile_packs(
    packs: list[Pack], report: Report, memory: Memory | None = None, crew: Crew | None = None
) -> Compiled:
    """`packs` are in build order, and `report` holds what finding them gave.

    `memory` is brought up to date. Neither it nor `crew` makes any difference to the result.
    """
    memory, crew = memory or Memory(), crew or Crew()
    files = crew.desk["files"] = Files(packs)
    known = _read_heads(files, memory, crew)
    readings = files.readings(known, report)
    assembly = crew.desk["assembly"] = Assembly(packs, readings, report)
    finished = _finish_content(assembly, known, memory, crew)
    for entry in finished.values():
        report.extend(entry.diagnostics)
    assembly.derive_core()
    languages = list(dict.fromkeys(lang for pack in packs if pack.named for lang in pack.languages))
    for pack in packs:
        _run_examples(pack, assembly, readings, languages, report)

    head = {
        "format": FORMAT,
        "languages": languages,
        "packs": assembly.store.data["packs"],
        "units": assembly.system.units,
    }
    texts = {name: orjson.dumps(it) for name, it in assembly.core.items()} | {
        name: it.json for name, it in finished.items()
    }
    entries = {full_id: texts.get(full_id, b"") for full_id in assembly.index.drafts}
    if not report.has_errors():
        for full_id in [name for name, text in entries.items() if not text]:
            report.add("left-out", assembly.index.drafts[full_id].place(), name=full_id)
    if assembly.hidden and not report.has_errors():
        parsed = {full_id: orjson.loads(text) for full_id, text in entries.items()}
        withdraw(head | {"entries": parsed}, assembly.hidden, report)
        entries = {full_id: orjson.dumps(entry) for full_id, entry in parsed.items()}
    crew.desk.clear()
    examples = sum(len(it.get("examples", ())) for it in assembly.core.values())
    return Compiled(report.in_order(), packs, head, entries, examples)


def _head_reader(desk: Desk, packs: list[Pack]) -> Callable[[FileKey], Heads | None]:
    files: Files = desk.setdefault("files", Files(packs))
    return files.heads


def _read_heads(files: Files, memory: Memory, crew: Crew) -> dict[FileKey, Heads]:
    digests = {file: digest(files.packs[file[0]].files[file[1]]) for file in files.keys()}  # noqa: SIM118
    kept = {file: it for file, it in memory.files.items() if digests.get(file) == it[0]}
    unread = [file for file in digests if file not in kept]
    for file, heads in zip(
        unread, crew.map(_head_reader, (list(files.packs.values()),), unread), strict=True
    ):
        if heads:
            kept[file] = (digests[file], heads)
    memory.files = kept
    return {file: heads for file, (_, heads) in kept.items()}


def _finisher(desk: Desk, packs: list[Pack], known: dict[FileKey, Heads]) -> Callable[[str], Finished]:
    files: Files = desk.pop("files", None) or Files(packs)
    # A worker puts the system together again, and leaves the reporting of its faults to the main process.
    assembly: Assembly = desk.pop("assembly", None) or Assembly(
        packs, files.readings(known, Report()), Report()
    )

    def finish(full_id: str) -> Finished:
        report = Report()
        lowered = assembly.lower(full_id, report)
        draft = assembly.index.drafts[full_id]
        if isinstance(draft, UnreadDraft) and draft.position == len(known[draft.file][0]) - 1:
            files.forget(draft.file)
        if lowered is None:
            return Finished(b"", list(report))
        mentions = ids_in(orjson.dumps(lowered[0]))
        if not Deriver(assembly.store, report).finish(*lowered):
            return Finished(b"", list(report))
        # orjson keeps spare room in what it returns; a copy is half the size.
        text = bytes(memoryview(orjson.dumps(lowered[0])))
        return Finished(text, list(report), mentions, tuple(sorted(assembly.store.entries_read)))

    return finish


def _finish_content(
    assembly: Assembly, known: dict[FileKey, Heads], memory: Memory, crew: Crew
) -> dict[str, Finished]:
    drafts = assembly.index.drafts
    system, sound = system_digest(assembly), not assembly.report.has_errors()
    names = {full_id: (draft.kind, *draft.aliases) for full_id, draft in drafts.items()}
    origins = {
        full_id: (draft.file, memory.files[draft.file][0])
        for full_id, draft in drafts.items()
        if isinstance(draft, UnreadDraft)
    }
    finished = still_true(memory, names, origins) if system == memory.system else {}
    waiting = [full_id for full_id in assembly.content_ids if full_id not in finished]
    packs = list(assembly.index.packs.values())
    finished |= zip(waiting, crew.map(_finisher, (packs, known), waiting), strict=True)
    # While the system has an error, what was remembered is worth more: it will serve once that is mended.
    if sound:
        memory.system, memory.names = system, names
        memory.entries = {
            name: (origins[name], it) for name, it in finished.items() if it.json and name in origins
        }
    return finished


def _run_examples(
    pack: Pack, whole: Assembly, readings: dict[str, Reading], languages: list[str], report: Report
) -> None:
    """A pack's examples are true of the pack as its author knew it, before the patches of later packs."""
    own = [pack.id, *pack.required]
    written_here = [
        (full_id, position, example)
        for full_id in whole.core
        for position, example in enumerate(whole.core_nodes[full_id].mappings("examples"))
        if example.file.pack == pack.id
    ]
    if not written_here:
        return
    assembly = whole
    if any(it.patch.pack not in own and it.target.partition("/")[0] in own for it in whole.patches.values()):
        assembly = Assembly([it for it in whole.index.packs.values() if it.id in own], readings, report)
    assembly.store.turn_to({"id": ""})
    for full_id, position, example in written_here:
        ctx = Lowering(assembly.system, pack.id, report)
        try:
            result = run_example(ctx, assembly.store.machine, full_id, example, languages)
        except FaultElsewhere:
            continue
        whole.core[full_id]["examples"][position] |= result
    report.extend(assembly.overheard)
