"""The stages in order: read, patch, validate, link, lower, derive, run the examples."""

from __future__ import annotations

from dataclasses import dataclass

from sortilege.diagnostics import Diagnostic, Report
from sortilege.runtime.evaluate import Machine
from sortilege.runtime.registry import FORMAT
from sortilege.runtime.values import Json
from sortilege.stages.assemble import Assembly
from sortilege.stages.drafts import Reading, read_pack
from sortilege.stages.examples import run_example
from sortilege.stages.hide import withdraw
from sortilege.stages.lowering import Lowering
from sortilege.stages.manifest import Pack


@dataclass(frozen=True)
class Compiled:
    """`registry` is None when there are errors."""

    registry: Json | None
    diagnostics: list[Diagnostic]
    packs: list[Pack]


def compile_packs(packs: list[Pack], report: Report) -> Compiled:
    """`packs` are in build order. `report` holds what finding them has already given."""
    readings = {pack.id: read_pack(pack, report) for pack in packs}
    assembly = Assembly(packs, readings, report)
    languages = list(dict.fromkeys(lang for pack in packs if pack.named for lang in pack.languages))
    for pack in packs:
        _run_examples(pack, assembly, readings, languages, report)
    registry = {"format": FORMAT, "languages": languages, **assembly.data}
    if assembly.hidden and not report.has_errors():
        withdraw(registry, assembly.hidden, report)
    return Compiled(None if report.has_errors() else registry, report.in_order(), packs)


def _run_examples(
    pack: Pack, whole: Assembly, readings: dict[str, Reading], languages: list[str], report: Report
) -> None:
    """A pack's examples are true of the pack as its author knew it, before the patches of later packs."""
    own = [pack.id, *pack.required]
    written_here = [
        (full_id, position)
        for full_id, node in whole.core_nodes.items()
        if full_id in whole.entries
        for position, example in enumerate(node.mappings("examples"))
        if example.file.pack == pack.id
    ]
    if not written_here:
        return
    assembly = whole
    if any(it.patch.pack not in own and it.target.partition("/")[0] in own for it in whole.patches.values()):
        assembly = Assembly(
            [it for it in whole.system.index.packs.values() if it.id in own], readings, report
        )
    machine: Machine = assembly.store.machine
    for full_id, position in written_here:
        ctx = Lowering(assembly.system, pack.id, report)
        example = whole.core_nodes[full_id].mappings("examples")[position]
        whole.entries[full_id]["examples"][position] |= run_example(ctx, machine, full_id, example, languages)
