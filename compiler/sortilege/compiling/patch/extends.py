"""`extends`: an entry's source is laid over that of another, as a patch's `set` would be."""

from __future__ import annotations

from dataclasses import replace

from sortilege import limits
from sortilege.compiling.patch.editor import Editor
from sortilege.compiling.patch.history import Applied, History
from sortilege.compiling.patch.items import Matcher
from sortilege.compiling.patch.shape import may_extend
from sortilege.compiling.read.drafts import Draft
from sortilege.compiling.resolve.index import Index
from sortilege.diagnostics import Report
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.source.nodes import Mapping

# These are an entry's own: it neither inherits nor merges them.
_OWN_KEYS = ("kind", "id", "aliases", "extends")


def extension_chain(index: Index, draft: Draft, report: Report) -> list[Draft]:
    """An entry, the one that it extends, and so on. Reading each one notes it as a dependency."""
    chain = [draft]
    while (written := chain[-1].node.scalar("extends")) and may_extend(index, draft.kind):
        try:
            base = index.drafts[index.resolve(written.text.strip(), draft.kind, written.file.pack)]
        except Problem as problem:
            report.append(problem.at(written.span))
            raise AlreadyReported from None
        ids = [link.id for link in chain]
        if base.id in ids:
            _report_cycle(index, ids[ids.index(base.id) :], report)
            raise AlreadyReported
        chain.append(base)
        if len(chain) > limits.CHAIN_LENGTH:
            report.add("limit/chain", draft.place("extends"), limit=limits.CHAIN_LENGTH)
            raise AlreadyReported
    return chain


def _report_cycle(index: Index, cycle: list[str], report: Report) -> None:
    """Every entry that leads into a cycle words it alike, so that it is reported once."""
    start = cycle.index(min(cycle))
    names = [full_id.rpartition("/")[2] for full_id in (*cycle[start:], *cycle[: start + 1])]
    report.add("cycle/extends", index.drafts[cycle[start]].place("extends"), cycle=" → ".join(names))


def whole_source(index: Index, chain: list[Draft], report: Report) -> Mapping:
    """The source of the first entry of a chain, with all that it inherits."""
    draft, *bases = chain
    if not bases or draft.has_inherited:
        return draft.node
    own, inherited = draft.node, _without_own_keys(whole_source(index, bases, report))
    editor = Editor(Applied(draft, bases[0].id), History(), index, Matcher(index), report)
    merged = editor.edit(inherited, _without_own_keys(own), "set")
    kept = {key: value for key, value in own.values.items() if key.lower() in _OWN_KEYS}
    # The entry's own keys come first, since the first key stands for the whole entry in messages.
    keys = {key: own.keys[key] for key in kept}
    keys |= {key: own.keys.get(key, place) for key, place in merged.keys.items()}
    return replace(own, values=kept | merged.values, keys=keys)


def _without_own_keys(node: Mapping) -> Mapping:
    values = {key: value for key, value in node.values.items() if key.lower() not in _OWN_KEYS}
    return replace(node, values=values, keys={key: node.keys[key] for key in values})
