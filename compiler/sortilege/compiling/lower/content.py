"""The entries of a pack's own kinds, each lowered when it is asked for."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.entries import lower_head
from sortilege.compiling.lower.field_formulas import FormulaChecker, Owner
from sortilege.compiling.lower.field_types import lower_value
from sortilege.compiling.lower.formulas import variable_names
from sortilege.compiling.lower.prose import lower_prose
from sortilege.compiling.patch.apply import patches_by_target
from sortilege.compiling.patch.extends import extension_chain, whole_source
from sortilege.compiling.patch.history import Applied
from sortilege.compiling.read.drafts import Draft
from sortilege.compiling.resolve.system import System
from sortilege.diagnostics import Report
from sortilege.formula import types
from sortilege.formula.access import ABSENT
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
        self._kinds = {kind.entry: _Kind(system, kind.entry, core.get(kind.entry)) for kind in system.kinds}

    def start(self, full_id: str, report: Report) -> EntryLowering | None:
        """An entry with its source validated. None if there is no telling what that source is."""
        draft = self._system.index.drafts[full_id]
        if draft.kind not in self._kinds:
            return None
        try:
            chain = extension_chain(self._system.index, draft, report)
        except AlreadyReported:
            return None
        lowering = Lowering(self._system, draft.pack, report)
        return EntryLowering(lowering, self._kinds[draft.kind], chain, self._patched.get(full_id))

    def lower(self, full_id: str, report: Report) -> ContentEntry | None:
        """The entry before its derived fields. None if it has an error."""
        if (started := self.start(full_id, report)) is None:
            return None
        started.lower_values()
        return started.lower_the_rest()


class _Kind:
    """Holds what is the same for all the entries of one kind. `entry` is None if the kind has an error."""

    def __init__(self, system: System, kind_id: str, entry: CoreEntry | None) -> None:
        self.kind = system.kind(kind_id)
        fields = self.kind.fields
        lang = system.index.packs[kind_id.partition("/")[0]].languages[0]
        # An author may write a field's label where its name is wanted.
        labels = {word: name for name, field in fields.items() for word in field.get("label", {}).values()}
        self.validator = Validator(entry_schema(fields, lang), labels, system.first_pass)
        # Each field's type in an entry that has it, and in one that does not.
        self.field_types = {
            name: (types.present(field), types.optional(field)) for name, field in fields.items()
        }
        self.formulas = FormulaChecker(system, fields)
        self.computed_fields = dict(COMMON_FIELDS)
        for name in self.kind.derived_names:
            self.computed_fields[name] = types.BROKEN
            with suppress(AlreadyReported):
                self.computed_fields[name] = types.shape(type_of(system.derived_field(kind_id, name)))
        self.variables = variable_names(self.kind.variables)
        self.warnings = None
        if entry and entry["kind"] == "kind":
            self.warnings = [check["id"] for check in entry["checks"] if check["severity"] == "warning"]


class EntryLowering:
    """One entry's steps, which a build takes for many entries in turn. `chain` starts with its draft."""

    def __init__(
        self, lowering: Lowering, kind: _Kind, chain: list[Draft], patches: list[str] | None
    ) -> None:
        self._lowering = lowering
        self._kind = kind
        self._chain = chain
        self._draft = chain[0]
        self._patches = patches
        self._reported = len(lowering.report)
        source = whole_source(lowering.system.index, chain, lowering.report)
        node = kind.validator.validate(source, lowering.report)
        assert isinstance(node, Mapping)
        if node.faulty:
            lowering.fail()
        self._node = node
        self._owner = Owner(self._draft.id, node.values, kind.formulas, [])
        self._values: dict[str, Stored] = {}
        # The fields that have an error, or may have been misspelt.
        self._at_fault: set[str] = set()

    def lower_values(self) -> None:
        lowering, node, values = self._lowering, self._node, self._values
        known_keys = self._kind.validator.schema["properties"].keys()
        has_unknown_key = node.faulty and not node.values.keys() <= known_keys
        for name, field in self._kind.kind.fields.items():
            if name in node.values:
                failures = lowering.failures
                values[name] = lower_value(lowering, node.values[name], field, self._owner)
                if lowering.failures > failures:
                    self._at_fault.add(name)
            elif "default" in field:
                values[name] = field["default"]
            elif has_unknown_key or not field.get("optional"):
                self._at_fault.add(name)

    def lower_the_rest(self) -> ContentEntry | None:
        """Prose comes after the values, which it may quote. None if the entry has an error."""
        lowering, draft, scope = self._lowering, self._draft, self._prose_scope()
        for result, prose in self._owner.waiting_prose:
            result |= lower_prose(lowering, prose, scope, draft.kind)
        head = lower_head(lowering, draft, self._node, scope)
        details: ContentDetails = {}
        if "waive" in self._node.values:
            details["waive"] = self._lower_waivers(self._node.mapping("waive"))
        if len(self._chain) > 1:
            details["extends"] = self._chain[1].id
        entry: ContentEntry = {"id": draft.id, "kind": draft.kind, **head, "values": self._values, **details}
        if self._patches:
            entry["patches"] = self._patches
        return None if lowering.failed or lowering.report.has_errors(self._reported) else entry

    def own_source(self) -> Mapping:
        """A check that this entry fails must not point into the entry that it extends."""
        if len(self._chain) == 1:
            return self._node
        written = self._draft.node
        return replace(
            self._node, values={key: value for key, value in self._node.values.items() if written.find(key)}
        )

    def _prose_scope(self) -> Scope:
        full_id, names = self._draft.id, dict(self._kind.variables)
        for name, (if_present, if_absent) in self._kind.field_types.items():
            tree, stored = ["get", full_id, name], self._values.get(name)
            if name in self._at_fault:
                names[name] = FAILED
            elif stored is None:
                names[name] = Typed(tree, if_absent, stored=ABSENT)
            else:
                names[name] = Typed(tree, if_present, stored=stored)
        for name, field in self._kind.computed_fields.items():
            names[name] = Typed(["get", full_id, name], field)
        return self._lowering.scope(names, calls="dice-free")

    def _lower_waivers(self, node: Mapping) -> dict[str, Translations]:
        lowering = self._lowering
        if self._kind.warnings is not None:
            for name, key in node.keys.items():
                lowering.known_name(name, key, self._kind.warnings, "unknown-check")
        return {name.lower(): lowering.text(reason) for name, reason in node.values.items()}
