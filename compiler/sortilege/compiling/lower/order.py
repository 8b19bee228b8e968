"""Lowers the kinds, tables and rules that formulas depend on, each after those that it needs."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import TypeAlias

from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.kinds import lower_derived_field, lower_kind
from sortilege.compiling.lower.packs import lower_units
from sortilege.compiling.lower.rules import lower_rule
from sortilege.compiling.lower.steps import formulas_in
from sortilege.compiling.lower.table_links import tables_linked
from sortilege.compiling.lower.tables import lower_table
from sortilege.compiling.resolve.index import Index
from sortilege.compiling.resolve.system import NotYet, Part, System
from sortilege.diagnostics import Report
from sortilege.formula.compile import entries_named
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.schema.core import CORE_SCHEMAS
from sortilege.schema.validate import FirstPass, Validator
from sortilege.source.nodes import Mapping

# `validate_source`, or a function that remembers what it gave.
ValidateSource: TypeAlias = Callable[[str, Mapping, Report], Mapping]

# What an author may write, from French or from another tool, for a key of a kind, a rule or a table.
_SYNONYMS = {"choices": "options", "choix": "options", "enum": "options", "required": "optional"}
_SYNONYMS |= {"champs": "fields", "étapes": "steps", "lignes": "rows", "cible": "target", "ref": "to"}
# If one of these cannot be read, the rest of the entry would only give false errors.
_ESSENTIAL_KEYS = {
    "kind": ("variables", "fields", "derived"),
    "rule": ("include", "inputs", "steps", "outputs"),
    "table": (),
}


@cache
def _validator(kind: str, first_pass: FirstPass | None) -> Validator:
    return Validator(CORE_SCHEMAS[kind], _SYNONYMS, first_pass)


def validate_source(kind: str, node: Mapping, report: Report, first_pass: FirstPass | None = None) -> Mapping:
    validated = _validator(kind, first_pass).validate(node, report)
    assert isinstance(validated, Mapping)
    return validated


def validate_core(index: Index, report: Report, validate: ValidateSource) -> dict[str, Mapping]:
    """The validated source of each core entry, by its id."""
    return {
        draft.id: validate(draft.kind, draft.node, report)
        for draft in index.drafts.values()
        if draft.kind in CORE_SCHEMAS
    }


def lower_system(system: System, nodes: dict[str, Mapping], report: Report) -> None:
    """Fill `system` with the units, kinds, tables and rules."""
    for pack in system.index.packs:
        lower_units(Lowering(system, pack, report))
    system.broken.update(full_id for full_id, node in nodes.items() if node.faulty)
    for full_id in nodes:
        if system.index.drafts[full_id].kind in _ESSENTIAL_KEYS:
            _lower_with_needs(system, nodes, Part(full_id), report)
            if kind := system.kinds.get(Part(full_id)):
                for name in kind.derived_names:
                    _lower_with_needs(system, nodes, Part(full_id, name), report)


def _lower_with_needs(system: System, nodes: dict[str, Mapping], wanted: Part, report: Report) -> None:
    """A part that needs an unlowered one is tried again after it, so a long chain takes no stack."""
    # Each part waits for the one after it, and has the parts that it names still to look at.
    waiting = {wanted: _parts_named(system, nodes[wanted.entry])}
    while waiting:
        part = next(reversed(waiting))
        if part in system.done:
            del waiting[part]
            continue
        needed = next(
            (named for named in waiting[part] if named not in system.done and named not in waiting), None
        )
        needed = needed or _try_to_lower(system, nodes[part.entry], part, report)
        if needed in waiting:
            _report_cycle(system, nodes[needed.entry], list(waiting), needed, report)
        elif needed:
            waiting[needed] = _parts_named(system, nodes[needed.entry])


def _parts_named(system: System, node: Mapping) -> Iterator[Part]:
    """The rules and tables that an entry names. Lowering them first spares a failed try for each."""
    named = [("rule", included, included.text) for included in node.scalars("include")]
    for step in node.mapping("steps").values.values():
        if isinstance(step, Mapping) and (repeated := step.scalar("repeat")):
            named.append(("rule", repeated, repeated.text))
        for formula in formulas_in(step):
            named += [(kind, formula, name) for kind, name in entries_named(formula.text)]
    named += [("table", cell, cell.text) for cell in tables_linked(node)]
    for kind, written, name in named:
        with suppress(Problem, AlreadyReported):
            yield Part(system.views[written.file.pack].resolve(name.strip(), kind))


def _try_to_lower(system: System, node: Mapping, part: Part, report: Report) -> Part | None:
    """If another part has to come first, that part is the result, and nothing is reported yet."""
    draft = system.index.drafts[part.entry]
    lowering = Lowering(system, draft.pack, Report())
    try:
        if part.derived_field:
            system.derived_fields[part] = lower_derived_field(lowering, part.entry, node, part.derived_field)
        elif node.faulty and not _is_readable(node, draft.kind):
            lowering.fail()
        elif draft.kind == "kind":
            system.kinds[part] = lower_kind(lowering, node)
        elif draft.kind == "rule":
            system.rules[part] = lower_rule(lowering, part.entry, node)
        else:
            system.tables[part] = lower_table(lowering, node)
    except NotYet as need:
        return need.part
    except AlreadyReported:
        lowering.fail()
    system.done.add(part)
    report.extend(lowering.report)
    if lowering.failed:
        system.broken.add(part.entry)
    return None


def _report_cycle(system: System, node: Mapping, waiting: list[Part], first: Part, report: Report) -> None:
    cycle = [*waiting[waiting.index(first) :], first]
    names = [".".join(filter(None, part)).rpartition("/")[2] for part in cycle]
    names = names if len(names) <= 12 else [*names[:6], "…", *names[-5:]]
    place = system.index.drafts[first.entry].place()
    if first.derived_field:
        place = node.mapping("derived").keys[first.derived_field].span
    report.add("cycle", place, cycle=" → ".join(names))
    system.done.add(first)
    system.broken.add(first.entry)


def _is_readable(node: Mapping, kind: str) -> bool:
    """Whether an entry that failed validation is still worth lowering, to find its other errors."""
    schema = CORE_SCHEMAS[kind]
    if not node.values.keys() <= schema["properties"].keys():
        return False
    for key in _ESSENTIAL_KEYS[kind]:
        written = node.values.get(key)
        if written is None and key in schema["required"]:
            return False
        # In a map of declarations, a faulty one does not hide the others.
        is_map_of_declarations = isinstance(written, Mapping) and key not in ("include", "outputs")
        if written and written.faulty and not is_map_of_declarations:
            return False
    return True
