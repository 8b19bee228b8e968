"""What a form edits: an entry or the manifest. A variant or a house rule shows what it inherits too."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from sortilege.compiling.patch.apply import apply_patches
from sortilege.compiling.resolve.index import Index
from sortilege.diagnostics import Report
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.importers.writing.places import path_of
from sortilege.importers.writing.values import (
    Values,
    Written,
    difference,
    merged,
    merged_values,
    spelling,
    value_at,
    values_of,
)
from sortilege.importers.writing.yaml_text import with_values
from sortilege.model.entries import Entry, KindEntry, is_content, is_content_kind
from sortilege.source import nodes
from sortilege.workshop.compilation.driver import Outcome
from sortilege.workshop.forms import Field, Forms

# In a house rule's form, the fields of its target have keys that start with this.
SET = "set."


@dataclass
class Subject:
    node: nodes.Mapping
    fields: list[Field]
    # The kind whose fields the form has, if it is one of a pack's.
    kind: KindEntry | None = None
    # The entry that it extends or changes, and that entry's values by the keys of the form.
    origin: str | None = None
    inherited: Values = field(default_factory=dict)
    is_patch: bool = False

    def _holder(self, values: Values, key: str) -> tuple[Values, str]:
        """The map in which a field is written, and its key there."""
        if not (self.is_patch and key.startswith(SET)):
            return values, spelling(values, key)
        name = spelling(values, "set")
        changes = values.get(name)
        values[name] = changes = dict(changes) if isinstance(changes, dict) else {}
        return changes, spelling(changes, key.removeprefix(SET))

    def values(self) -> Values:
        own, shown = values_of(self.node), {}
        for key in (form_field["key"] for form_field in self.fields):
            holder, name = self._holder(own, key)
            if key not in self.inherited:
                shown[key] = holder.get(name)
            else:
                shown[key] = (
                    merged(self.inherited[key], holder[name]) if name in holder else self.inherited[key]
                )
        return shown

    def with_field(self, text: str, key: str, value: Written) -> str:
        """The text of its file, once the field has this value."""
        own = values_of(self.node)
        holder, name = self._holder(own, key)
        if value == self.inherited.get(key):
            holder.pop(name, None)
        else:
            keys = [form_field["key"] for form_field in self.fields]
            later = [spelling(holder, other.removeprefix(SET)) for other in keys[keys.index(key) + 1 :]]
            if self.is_patch and holder is own:
                later.append(spelling(own, "set"))
            is_new = name not in holder
            holder[name] = difference(self.inherited.get(key), value)
            # A new key goes before the first of the later fields, wherever the author has put that one.
            names = list(holder)
            first = next((position for position, other in enumerate(names) if other in later), len(names))
            for other in names[first:-1] if is_new else ():
                holder[other] = holder.pop(other)
        return with_values(text, path_of(self.node), own)


def resolved(index: Index, node: nodes.Mapping, key: str, kind: str | None = None) -> str | None:
    """The entry that a key names, if there is one."""
    if written := node.scalar(key):
        with suppress(Problem, AlreadyReported):
            return index.resolve(written.text, kind, node.file.pack)
    return None


class Subjects:
    """`known` holds the core entries as they last compiled, so that a form outlives an error."""

    def __init__(self, outcome: Outcome, known: Mapping[str, Entry], lang: str) -> None:
        self._outcome = outcome
        self._known = known
        self.forms = Forms(outcome.head, {**known, **outcome.entries}, lang)

    def kind(self, kind_id: str) -> KindEntry | None:
        kind = self._known.get(kind_id)
        return kind if kind and not is_content(kind) and kind["kind"] == "kind" else None

    def _parent(self, index: Index, full_id: str, node: nodes.Mapping) -> str | None:
        kind = self.kind(index.drafts[full_id].kind)
        return (
            resolved(index, node, "extends", kind["id"]) if kind and "extends" not in kind["fields"] else None
        )

    def whole_values(self, index: Index, full_id: str | None) -> Values:
        """An entry's values after patches, with those that it inherits."""
        values: Values = {}
        line: dict[str, nodes.Mapping] = {}
        while full_id and full_id not in line:
            line[full_id] = index.drafts[full_id].node
            full_id = self._parent(index, full_id, line[full_id])
        for node in reversed(line.values()):
            values = merged_values(values, values_of(node))
        return values

    def _fields(self, full_id: str) -> list[Field]:
        kind = self._outcome.index.drafts[full_id].kind
        if is_content_kind(kind):
            return self.forms.of_content(self.kind(kind))
        return self.forms.of_core(self._known.get(full_id))

    def of_entry(self, full_id: str) -> Subject:
        index, node = self._outcome.index, self._outcome.sources[full_id]()
        if index.drafts[full_id].kind == "patch":
            return self._of_patch(node)
        subject = Subject(node, self._fields(full_id), self.kind(index.drafts[full_id].kind))
        if parent := self._parent(index, full_id, node):
            subject.origin = parent
            subject.inherited = _by_key(subject.fields, self.whole_values(index, parent))
        return subject

    def _of_patch(self, node: nodes.Mapping) -> Subject:
        index, reason = self._outcome.index, self.forms.own("reason", "prose")
        # It belongs to the house rule, and so cannot quote the fields of its target.
        reason["names"] = []
        required = index.packs[node.file.pack].required
        target = resolved(index, node, "target")
        if target is None or index.drafts[target].pack not in required:
            return Subject(node, [reason])
        before = index.narrowed(required, Report())
        apply_patches(before, Report())
        fields = self._fields(target)
        inherited = _by_key(fields, self.whole_values(before, target), SET)
        for form_field in fields:
            form_field["key"] = SET + form_field["key"]
        hide = self.forms.own("hide", "boolean", is_rare=True)
        hide["default"] = "false"
        kind = self.kind(index.drafts[target].kind)
        return Subject(node, [reason, *fields, hide], kind, target, inherited, is_patch=True)


def _by_key(fields: list[Field], values: Values, prefix: str = "") -> Values:
    return {prefix + form_field["key"]: value_at(values, form_field["key"]) for form_field in fields}
