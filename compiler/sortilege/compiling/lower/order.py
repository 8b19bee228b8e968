"""Lowers the parts that formulas lean on, each after those that it needs."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.kinds import lower_derived, lower_kind
from sortilege.compiling.lower.packs import add_units
from sortilege.compiling.lower.rules import lower_rule
from sortilege.compiling.lower.steps import formula_node
from sortilege.compiling.lower.tables import lower_table
from sortilege.compiling.resolve.index import Index
from sortilege.compiling.resolve.world import NotYet, Part, System
from sortilege.diagnostics import Report
from sortilege.formula.compile import entries_named
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.schema.core import CORE_SCHEMAS
from sortilege.schema.validate import Validator
from sortilege.source.nodes import Mapping, Scalar

# What an author may write, from French or from another tool, for a key of a kind, a rule or a table.
_SYNONYMS = {"choices": "options", "choix": "options", "enum": "options", "required": "optional"}
_SYNONYMS |= {"champs": "fields", "étapes": "steps", "lignes": "rows", "cible": "target", "ref": "to"}
_VALIDATORS = {kind: Validator(schema, _SYNONYMS) for kind, schema in CORE_SCHEMAS.items()}
# Without one of these, or with one misspelt, the rest of the entry would only give false errors.
_BACKBONE = {
    "kind": ("variables", "fields", "derived"),
    "rule": ("include", "inputs", "steps", "outputs"),
    "table": (),
}


def validate_core(index: Index, report: Report) -> dict[str, Mapping]:
    """The validated source of each core entry, by its id."""
    nodes = {}
    for draft in index.drafts.values():
        if draft.kind in _VALIDATORS:
            node = _VALIDATORS[draft.kind].validate(draft.node, report)
            assert isinstance(node, Mapping)
            nodes[draft.id] = node
    return nodes


def lower_system(system: System, nodes: dict[str, Mapping], report: Report) -> None:
    """Fill `system` with the units, kinds, tables and rules."""
    for pack in system.index.packs:
        add_units(Lowering(system, pack, report))
    builder = SystemBuilder(system, report)
    builder.nodes = nodes
    builder.lower_all()


class SystemBuilder:
    def __init__(self, system: System, report: Report) -> None:
        self.system = system
        self.report = report
        self.nodes: dict[str, Mapping] = {}
        self.broken = system.broken

    def build(self) -> None:
        self.nodes = validate_core(self.system.index, self.report)
        self.lower_all()

    def lower_all(self) -> None:
        self.broken.update(full_id for full_id, node in self.nodes.items() if node.faulty)
        for full_id in self.nodes:
            if self.system.index.drafts[full_id].kind in _BACKBONE:
                self._lower_with_needs((full_id,))
                for name in getattr(self.system.parts[full_id,], "derived_names", ()):
                    self._lower_with_needs((full_id, name))

    def _lower_with_needs(self, wanted: Part) -> None:
        """An attempt that meets an unlowered part is made again later, so a long chain takes no stack."""
        waiting = {wanted: self._named_in(wanted)}
        while waiting:
            part = next(reversed(waiting))
            if part not in self.system.parts:
                ahead = next(
                    (it for it in waiting[part] if it not in self.system.parts and it not in waiting), None
                )
                if ahead:
                    waiting[ahead] = self._named_in(ahead)
                    continue
                try:
                    self._attempt(part)
                except NotYet as need:
                    if need.part in waiting:
                        self._report_cycle(list(waiting), need.part)
                    waiting[need.part] = self._named_in(need.part)
                    continue
            del waiting[part]

    def _named_in(self, part: Part) -> Iterator[Part]:
        """The rules and tables that a rule's steps name. Taking them first spares an attempt for each."""
        node = self.nodes[part[0]]
        named = [("rule", it, it.text) for it in node.scalars("include")]
        for step in node.mapping("steps").values.values():
            if isinstance(formula := formula_node(step), Scalar):
                named += [(kind, formula, name) for kind, name in entries_named(formula.text)]
        for kind, written, name in named:
            with suppress(Problem, AlreadyReported):
                yield (self.system.worlds[written.file.pack].resolve(name.strip(), kind),)

    def _report_cycle(self, waiting: list[Part], first: Part) -> None:
        cycle = waiting[waiting.index(first) :]
        names = [".".join(part).rpartition("/")[2] for part in (*cycle, first)]
        names = names if len(names) <= 12 else [*names[:6], "…", *names[-5:]]
        place = self.system.index.drafts[first[0]].place()
        if len(first) > 1:
            place = self.nodes[first[0]].mapping("derived").keys[first[1]].span
        self.report.add("cycle", place, cycle=" → ".join(names))
        self.system.parts[first] = None
        self.broken.add(first[0])

    def _attempt(self, part: Part) -> None:
        draft = self.system.index.drafts[part[0]]
        ctx = Lowering(self.system, draft.pack, Report())
        try:
            lowered = self._lower(ctx, part, draft.kind, self.nodes[draft.id])
        except AlreadyReported:
            lowered = None
        self.system.parts[part] = lowered
        self.report.extend(ctx.report)
        if lowered is None or ctx.failed:
            self.broken.add(draft.id)

    def _lower(self, ctx: Lowering, part: Part, kind: str, node: Mapping) -> Any:
        if len(part) > 1:
            return lower_derived(ctx, part[0], node, part[1])
        if node.faulty and not _has_backbone(node, kind):
            return None
        if kind == "kind":
            return lower_kind(ctx, node)
        return lower_rule(ctx, part[0], node) if kind == "rule" else lower_table(ctx, node)


def _has_backbone(node: Mapping, kind: str) -> bool:
    schema = CORE_SCHEMAS[kind]
    if not node.values.keys() <= schema["properties"].keys():
        return False
    for key in _BACKBONE[kind]:
        written = node.values.get(key)
        if written is None and key in schema["required"]:
            return False
        if (
            written
            and written.faulty
            and not (isinstance(written, Mapping) and key not in ("include", "outputs"))
        ):
            return False
    return True
