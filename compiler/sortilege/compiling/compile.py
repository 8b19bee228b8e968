"""The stages in order: read, patch, validate, link, lower, derive, run the examples."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import orjson

from sortilege.compiling.assemble import Assembly
from sortilege.compiling.crew import Crew
from sortilege.compiling.evaluate.hide import withdraw
from sortilege.compiling.finish import assemble_again, finish_core, finisher, head_reader
from sortilege.compiling.memory import (
    Core,
    Finished,
    Memory,
    Origin,
    digest,
    layout_digest,
    still_true,
    system_digest,
)
from sortilege.compiling.read.heads import FileKey, Files, Heads, UnreadDraft
from sortilege.compiling.read.manifest import Pack
from sortilege.diagnostics import Diagnostic, Report, Span
from sortilege.runtime.values import Json

_ENTRIES_A_PIECE = 100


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

    def registry_pieces(self) -> Iterator[bytes]:
        """The text of `registry.json`. An entry to a line keeps it readable by `diff` and `grep`."""
        yield orjson.dumps(self.head)[:-1] + b',"entries":{'
        entries = list(self.entries.items())
        for start in range(0, len(entries), _ENTRIES_A_PIECE):
            lines = [
                b'\n"%s":%s' % (name.encode(), it) for name, it in entries[start : start + _ENTRIES_A_PIECE]
            ]
            yield b"," * bool(start) + b",".join(lines)
        yield b"\n}}\n"


def compile_packs(
    packs: list[Pack], report: Report, memory: Memory | None = None, crew: Crew | None = None
) -> Compiled:
    """`packs` are in build order, and `report` holds what finding them gave.

    `memory` is brought up to date. Neither it nor `crew` makes any difference to the result.
    """
    memory, crew = memory or Memory(), crew or Crew()
    files = crew.desk["files"] = Files(packs)
    known = _read_heads(files, memory, crew)
    layout = layout_digest(packs, known)
    core, finished = _after_edits(files, known, layout, memory, crew) or _in_full(
        files, known, layout, memory, crew
    )
    crew.desk.clear()

    report.extend(core.diagnostics)
    report.extend(found for entry in finished.values() for found in entry.diagnostics)
    head = orjson.loads(core.head)
    entries = {
        full_id: text or (finished[full_id].json if full_id in finished else b"")
        for full_id, text in core.entries.items()
    }
    if not all(entries.values()) and not report.has_errors():
        for full_id in [name for name, text in entries.items() if not text]:
            report.add("left-out", Span(full_id), name=full_id)
    if core.hidden and not report.has_errors():
        parsed = {full_id: orjson.loads(text) for full_id, text in entries.items()}
        withdraw(head | {"entries": parsed}, core.hidden, report)
        entries = {full_id: orjson.dumps(entry) for full_id, entry in parsed.items()}
    return Compiled(report.in_order(), packs, head, entries, core.examples_run)


def _read_heads(files: Files, memory: Memory, crew: Crew) -> dict[FileKey, Heads]:
    before, now, unread = memory.files, {}, {}
    for file in files.names:
        found, last = digest(files.packs[file[0]].files[file[1]]), before.get(file)
        if last and last[0] == found:
            now[file] = last
        else:
            unread[file] = found
    all_heads = crew.map(head_reader, (files.in_order,), list(unread))
    now |= {file: (found, heads) for (file, found), heads in zip(unread.items(), all_heads, strict=True)}
    if len(now) != len(before) or any(it not in before or now[it][1] != before[it][1] for it in unread):
        memory.core = None
    memory.files = now
    return {file: heads for file, (_, heads) in now.items() if heads}


def _after_edits(
    files: Files, known: dict[FileKey, Heads], layout: bytes, memory: Memory, crew: Crew
) -> tuple[Core, dict[str, Finished]] | None:
    """The usual save: the same entries as last time, some of them edited, and none that the core reads."""
    core = memory.core
    if core is None or core.layout != layout:
        return None
    origins = {full_id: (file, memory.files[file][0]) for full_id, file in core.files.items()}
    kept = still_true(memory, memory.names, origins)
    if any(full_id in origins and full_id not in kept for full_id in core.reads):
        return None
    waiting = [full_id for full_id, text in core.entries.items() if not text and full_id not in kept]
    if waiting:
        memory.at_hand = earlier_files, assembly = memory.at_hand or (files, assemble_again(files, known))
        earlier_files.take_over(files)
        assembly.store.forget_entries()
        crew.desk |= {"files": earlier_files, "assembly": assembly}
    return core, _finish_content(files, known, waiting, kept, origins, memory, crew)


def _in_full(
    files: Files, known: dict[FileKey, Heads], layout: bytes, memory: Memory, crew: Crew
) -> tuple[Core, dict[str, Finished]]:
    report = Report()
    readings = files.readings(known, report)
    assembly = crew.desk["assembly"] = Assembly(files.in_order, readings, report)
    drafts, system = assembly.index.drafts, system_digest(assembly)
    names = {full_id: (draft.kind, *draft.aliases) for full_id, draft in drafts.items()}
    homes = {full_id: draft.file for full_id, draft in drafts.items() if isinstance(draft, UnreadDraft)}
    origins = {full_id: (file, memory.files[file][0]) for full_id, file in homes.items()}
    kept = still_true(memory, names, origins) if system == memory.system else {}
    waiting = [full_id for full_id in assembly.content_ids if full_id not in kept]

    # While the system has an error, what was remembered is worth more: it will serve once that is mended.
    into = Memory() if report.has_errors() else memory
    into.system, into.names = system, names
    finished = _finish_content(files, known, waiting, kept, origins, into, crew)
    core = finish_core(assembly, readings, layout, homes)
    whole = not report.has_errors() and all(it.json for it in finished.values())
    memory.core, memory.at_hand = (core, (files, assembly)) if whole else (None, None)
    return core, finished


def _finish_content(
    files: Files,
    known: dict[FileKey, Heads],
    waiting: list[str],
    kept: dict[str, Finished],
    origins: dict[str, Origin],
    memory: Memory,
    crew: Crew,
) -> dict[str, Finished]:
    results = crew.map(finisher, (files.in_order, known), waiting)
    finished = kept | dict(zip(waiting, results, strict=True))
    memory.entries = {
        name: (origins[name], it) for name, it in finished.items() if it.json and name in origins
    }
    return finished
