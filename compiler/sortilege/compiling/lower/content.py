"""The entries of a pack's own kinds, each lowered when it is asked for."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.entries import lower_head
from sortilege.compiling.lower.field_types import OwningEntry, lower_value
from sortilege.compiling.lower.formulas import variable_names
from sortilege.compiling.lower.prose import lower_prose
from sortilege.compiling.patch.apply import patches_by_target
from sortilege.compiling.patch.extends import lineage, whole_source
from sortilege.compiling.patch.history import Applied
from sortilege.compiling.read.drafts import Draft
from sortilege.compiling.resolve.system import System
from sortilege.diagnostics import Report
from sortilege.formula import types
from sortilege.formula.access import with_stored
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import FAILED, Scope, Typed
from sortilege.model.declarations import Stored, type_of
from sortilege.model.entries import ContentDetails, ContentEntry, CoreEntry
from sortilege.model.texts import Translations
from sortilege.runtime.store import COMMON_FIELDS
from sortilege.schema.kinds import entry_schema
from sortilege.schema.validate import Validator
from sortilege.source.nodes import Mapping


class ContentLowerer:
    def __init__(self, system: System, core: dict[str, CoreEntry], patches: dict[str, Applied]) -> None:
        self._system = system
        self._patched = patches_by_target(patches)
        self._kinds = {
            kind.entry: _KindLowerer(system, kind.entry, core.get(kind.entry)) for kind in system.kinds
        }

    def lower(self, full_id: str, report: Report) -> tuple[ContentEntry, Mapping] | None:
        """The entry before its derived fields, and its validated source. None if it has an error."""
        draft = self._system.index.drafts[full_id]
        if draft.kind not in self._kinds:
            return None
        lowering = Lowering(self._system, draft.pack, report)
        reported = len(report)
        try:
            chain = lineage(self._system.index, draft, report)
        except AlreadyReported:
            return None
        source = whole_source(self._system.index, chain, report)
        entry, node = self._kinds[draft.kind].lower(lowering, draft, source)
        if len(chain) > 1:
            entry["extends"] = chain[1].id
            # A check that this entry fails must not point into the entry that it extends.
            node = replace(
                node, values={key: value for key, value in node.values.items() if draft.node.find(key)}
            )
        if full_id in self._patched:
            entry["patches"] = self._patched[full_id]
        return None if lowering.failed or report.has_errors(reported) else (entry, node)


class _KindLowerer:
    """Holds what is the same for all the entries of one kind. `entry` is None if the kind has an error."""

    def __init__(self, system: System, kind_id: str, entry: CoreEntry | None) -> None:
        self.kind = system.kind(kind_id)
        fields = self.kind.fields
        lang = system.index.packs[kind_id.partition("/")[0]].languages[0]
        # An author may write a field's label where its name is wanted.
        labels = {word: name for name, field in fields.items() for word in field.get("label", {}).values()}
        self.validator = Validator(entry_schema(fields, lang), labels, system.first_pass)
        # A field's formula cannot read another formula, so it can never reach itself.
        self.plain_fields = {name: field for name, field in fields.items() if not types.holds_formula(field)}
        self.computed_fields = dict(COMMON_FIELDS)
        for name in self.kind.derived_names:
            self.computed_fields[name] = types.BROKEN
            with suppress(AlreadyReported):
                self.computed_fields[name] = types.shape(type_of(system.derived_field(kind_id, name)))
        self.warnings = None
        if entry and entry["kind"] == "kind":
            self.warnings = [check["id"] for check in entry["checks"] if check["severity"] == "warning"]

    def lower(self, lowering: Lowering, draft: Draft, source: Mapping) -> tuple[ContentEntry, Mapping]:
        node = self.validator.validate(source, lowering.report)
        assert isinstance(node, Mapping)
        if node.faulty:
            lowering.fail()
        owner = OwningEntry(
            {
                name: Typed(["get", draft.id, name], types.present(field) if name in node.values else field)
                for name, field in self.plain_fields.items()
            }
        )
        values, at_fault = self._lower_values(lowering, node, owner)
        scope = self._prose_scope(lowering, draft.id, values, at_fault)
        for result, prose in owner.waiting_prose:
            result |= lower_prose(lowering, prose, scope, draft.kind)
        head = lower_head(lowering, draft, node, scope)
        details: ContentDetails = {}
        if "waive" in node.values:
            details["waive"] = self._lower_waivers(lowering, node.mapping("waive"))
        return {"id": draft.id, "kind": draft.kind, **head, "values": values, **details}, node

    def _lower_values(
        self, lowering: Lowering, node: Mapping, owner: OwningEntry
    ) -> tuple[dict[str, Stored], set[str]]:
        """The values, and the names of the fields that have an error or may have been misspelt."""
        has_unknown_key = node.faulty and not node.values.keys() <= self.validator.schema["properties"].keys()
        values, at_fault = {}, set()
        for name, field in self.kind.fields.items():
            failures = lowering.failures
            if name in node.values:
                values[name] = lower_value(lowering, node.values[name], field, owner)
            elif "default" in field:
                values[name] = field["default"]
            is_missing = name not in values and (has_unknown_key or not field.get("optional"))
            if is_missing or lowering.failures > failures:
                at_fault.add(name)
        return values, at_fault

    def _prose_scope(
        self, lowering: Lowering, full_id: str, values: dict[str, Stored], at_fault: set[str]
    ) -> Scope:
        names = variable_names(self.kind.variables)
        for name, field in self.kind.fields.items():
            typed = Typed(["get", full_id, name], field)
            names[name] = FAILED if name in at_fault else with_stored(typed, values.get(name))
        for name, field in self.computed_fields.items():
            names[name] = Typed(["get", full_id, name], field)
        return lowering.scope(names, calls="dice-free")

    def _lower_waivers(self, lowering: Lowering, node: Mapping) -> dict[str, Translations]:
        if self.warnings is not None:
            for name, key in node.keys.items():
                lowering.known_name(name, key, self.warnings, "unknown-check")
        return {name.lower(): lowering.text(reason) for name, reason in node.values.items()}
