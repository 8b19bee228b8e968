"""The passes of a compilation, in order. It works on packs in memory, with no cache, process or file.

An entry with an error is left out, and what depends on it is passed over, so one mistake gives one message.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from sortilege.compiling.core import Core, writers_of
from sortilege.compiling.entries import compile_entries
from sortilege.compiling.evaluate.derive import derive_core
from sortilege.compiling.evaluate.examples import example_result
from sortilege.compiling.evaluate.grids import check_grids
from sortilege.compiling.evaluate.hide import hide_entries
from sortilege.compiling.evaluate.live_store import FaultElsewhere, LiveStore
from sortilege.compiling.evaluate.plays import play_example
from sortilege.compiling.evaluate.queries import Selector, answer_queries
from sortilege.compiling.lower.content import ContentLowerer
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.core import hidden_entries, lower_core
from sortilege.compiling.lower.order import ValidateSource, lower_system, validate_core, validate_source
from sortilege.compiling.lower.packs import lower_pack
from sortilege.compiling.patch.apply import apply_patches
from sortilege.compiling.patch.causes import with_patches_shown
from sortilege.compiling.read.drafts import read_pack
from sortilege.compiling.read.manifest import Pack
from sortilege.compiling.resolve.index import Index
from sortilege.compiling.resolve.system import System
from sortilege.compiling.result import Compiled
from sortilege.diagnostics import Report, Span
from sortilege.model.contents import contents_of
from sortilege.model.entries import Entry, RegistryHead
from sortilege.model.formats import FIRST_FORMAT, format_of, format_of_pack
from sortilege.runtime.store import Store
from sortilege.schema.validate import FirstPass


def compile_packs(packs: list[Pack], report: Report) -> Compiled:
    """`packs` are in build order, and `report` holds what finding them gave."""
    index = Index(packs, {pack.id: read_pack(pack, report) for pack in packs}, report)
    core = compile_core(index, report)
    examples_run = run_examples(core, report)

    own = compile_entries(LiveStore(core), (full_id for full_id in index.drafts if full_id not in core.nodes))
    report += [fault for compiled in own for fault in compiled.report]
    sound: dict[str, Entry] = {**core.entries, **{done.id: done.entry for done in own if done.entry}}
    entries = {full_id: sound[full_id] for full_id in index.drafts if full_id in sound}
    core.head["format"] = max([core_format(core), *(compiled.format for compiled in own)])

    report_missing(index, entries, report)
    if not report.has_errors():
        hide_entries(core.head, entries, core.hidden, report)
    if not report.has_errors():
        selector = Selector(Store({**core.head, "entries": entries}))
        answer_queries(core.head, entries.values(), selector, index, lambda: core, report)
    return Compiled.of(report, packs, core.head, entries, examples_run)


def compile_core(
    index: Index,
    report: Report,
    first_pass: FirstPass | None = None,
    validate: ValidateSource | None = None,
) -> Core:
    """The entries of the core kinds. A pack's own entries need these, and otherwise only the index."""
    # Patches change the source, so what they write is checked like anything else.
    patches = apply_patches(index, report)
    start = len(report)
    nodes = validate_core(index, report, validate or partial(validate_source, first_pass=first_pass))
    system = System(index, first_pass)
    lower_system(system, nodes, report)
    entries = lower_core(system, nodes, patches, report)
    named = [pack for pack in index.packs.values() if pack.named]
    head: RegistryHead = {
        "format": FIRST_FORMAT,
        "languages": list(dict.fromkeys(lang for pack in named for lang in pack.languages)),
        "packs": {pack_id: lower_pack(system, pack_id, report) for pack_id in index.packs},
        "units": system.units,
    }
    content = ContentLowerer(system, entries, patches)
    core = Core(system, patches, nodes, head, entries, hidden_entries(nodes, patches), content)
    derive_core(LiveStore(core), report)
    if patches and report.has_errors(start):
        report[start:] = with_patches_shown(report[start:], index, patches)
    return core


def core_format(core: Core) -> int:
    """The oldest format of registry that can hold the packs' own details and their core entries."""
    of_entries = (format_of(entry, contents_of(entry, core.entries)) for entry in core.entries.values())
    return max([FIRST_FORMAT, *map(format_of_pack, core.head["packs"].values()), *of_entries])


def run_examples(core: Core, report: Report) -> int:
    """Add to each worked example what came of it, and give their number. Grids are tried here too."""
    check_grids(LiveStore(core), report)
    return sum(run_examples_of(core, pack, report) for pack in core.index.packs.values())


def run_examples_of(core: Core, pack: Pack, report: Report) -> int:
    """Those that are written in one pack."""
    examples, plays = core.examples_written_in(pack.id), core.plays_written_in(pack.id)
    if not (examples or plays):
        return 0
    writers = {writer for _, node, _ in (*examples, *plays) for writer in writers_of(node)}
    own = writers.union(*(core.index.packs[writer].required for writer in writers))
    known, languages = _as_its_authors_knew_it(core, own, report), core.head["languages"]
    store = LiveStore(known, report, packs=own)
    for rule_id, node, example in examples:
        with suppress(FaultElsewhere):
            example |= example_result(known.system, store.evaluator, rule_id, node, languages, report)
    for sheet_id, node, play in plays:
        # A sheet that needs an entry with an error would only repeat that error.
        if not report.has_errors():
            with suppress(FaultElsewhere):
                play_example(Lowering(known.system, pack.id, report), store.evaluator, sheet_id, node, play)
    return len(examples) + len(plays)


def _as_its_authors_knew_it(core: Core, own: set[str], report: Report) -> Core:
    """A pack's examples are true of it and of what it requires, without the patches of other packs."""
    for applied in core.patches.values():
        if applied.patch.pack not in own and applied.target.partition("/")[0] in own:
            known = compile_core(core.index.narrowed(own, report), report, core.system.first_pass)
            # The examples are told in the languages of the whole book.
            known.head["languages"] = core.head["languages"]
            return known
    return core


def report_missing(index: Index, entries: Mapping[str, object], report: Report) -> None:
    """An entry left out with no error would be our own fault, and must not pass in silence."""
    if not report.has_errors():
        for full_id in index.drafts:
            if full_id not in entries:
                report.add("left-out", Span(full_id), name=full_id)
