"""An entry as the registry holds it: what all entries have, and the fields of a pack's own kinds."""

from __future__ import annotations

from contextlib import suppress

from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.kinds import Kind
from sortilege.compiling.lower.prose import lower_prose
from sortilege.compiling.lower.repeats import EntryNames
from sortilege.compiling.lower.values import Surroundings, lower_fields
from sortilege.compiling.read.drafts import Draft
from sortilege.compiling.resolve.world import System
from sortilege.diagnostics import suggest
from sortilege.formula import types
from sortilege.formula.access import with_stored
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import FAILED, Scope, Typed
from sortilege.runtime.store import COMMON_FIELDS
from sortilege.runtime.values import Json
from sortilege.schema.kinds import kind_schema
from sortilege.schema.validate import Validator
from sortilege.source.nodes import Mapping


def entry_head(ctx: Lowering, draft: Draft, node: Mapping, scope: Scope, kind: str | None = None) -> Json:
    entry: Json = {"id": draft.id, "kind": draft.kind, "pack": draft.pack} | ctx.texts(node, "name")
    if "description" in node.values:
        entry["description"] = lower_prose(ctx, node.values["description"], scope, kind)
    if tags := node.scalars("tags"):
        entry["tags"] = list(dict.fromkeys(tag.text.strip() for tag in tags))
    if "source" in node.values:
        entry["source"] = ctx.text(node.values["source"], translated=False)
    if draft.aliases:
        entry["aliases"] = list(draft.aliases)
    if rulings := [it for it in node.mappings("rulings") if not it.faulty]:
        entry["rulings"] = [
            {key: lower_prose(ctx, it.values[key], scope, kind) for key in ("text", "reason")}
            for it in rulings
        ]
    return entry


class ContentLowerer:
    """Lowers the entries of one kind."""

    def __init__(self, system: System, kind_id: str, check_ids: list[str] | None) -> None:
        self.kind_id = kind_id
        self.kind: Kind = system.parts[kind_id,]
        self.check_ids = check_ids
        lang = system.index.packs[kind_id.partition("/")[0]].languages[0]
        labels = {
            word: name for name, it in self.kind.fields.items() for word in it.get("label", {}).values()
        }
        self.validator = Validator(
            kind_schema({"name": {lang: kind_id}, "fields": self.kind.fields}, lang),
            labels,
            system.first_pass,
        )
        self.plain_fields = {name: it for name, it in self.kind.fields.items() if not types.holds_formula(it)}
        self.other_fields = dict(COMMON_FIELDS)
        for name in self.kind.derived_names:
            self.other_fields[name] = types.BROKEN
            with suppress(AlreadyReported):
                self.other_fields[name] = types.shape(system.need(kind_id, name))
        self._prose_names = self.kind.variables | self.kind.fields | self.other_fields

    def lower(self, ctx: Lowering, draft: Draft) -> tuple[Json, Mapping]:
        node = self.validator.validate(draft.node, ctx.report)
        assert isinstance(node, Mapping)
        ctx.failed |= node.faulty

        def plain_field(name: str) -> Typed:
            declared = self.plain_fields[name]
            return Typed(
                ["get", draft.id, name], types.present(declared) if name in node.values else declared
            )

        around = Surroundings(EntryNames(self.plain_fields, plain_field), prose_for_later=[])
        values = ctx.own_values = lower_fields(ctx, node, self.kind.fields, around)
        scope = self._prose_scope(ctx, draft, node, values)
        for place, prose in around.prose_for_later or ():
            place |= lower_prose(ctx, prose, scope, self.kind_id)
        entry = entry_head(ctx, draft, node, scope, self.kind_id) | {"values": values}
        if "waive" in node.values:
            entry["waive"] = self._waivers(ctx, node.mapping("waive"))
        return entry, node

    def _prose_scope(self, ctx: Lowering, draft: Draft, node: Mapping, values: Json) -> Scope:
        # A misspelt key may be any of the fields that seem absent.
        misspelt = node.faulty and not node.values.keys() <= self.validator.schema["properties"].keys()
        failed = ctx.failed

        def find(name: str) -> Typed:
            if name in self.other_fields:
                return Typed(["get", draft.id, name], self.other_fields[name])
            if name not in self.kind.fields:
                return Typed(["name", name], self.kind.variables[name])
            declared, value = self.kind.fields[name], values.get(name)
            if failed and _is_damaged(value, name in node.values or misspelt or not declared.get("optional")):
                return FAILED
            return with_stored(Typed(["get", draft.id, name], declared), value)

        return ctx.scope(EntryNames(self._prose_names, find), calls="dice-free")

    def _waivers(self, ctx: Lowering, node: Mapping) -> Json:
        for name, key in node.keys.items():
            if self.check_ids is not None and name.lower() not in self.check_ids:
                nearest, names = suggest(name, self.check_ids), ", ".join(self.check_ids) or "-"
                ctx.error("unknown-check", key.span, nearest=nearest, name=name, names=names)
        return {name.lower(): ctx.text(reason) for name, reason in node.values.items()}


def _is_damaged(value: Json, expected: bool) -> bool:
    """Whether lowering left a hole in a value."""
    if isinstance(value, dict) and "tree" not in value:
        return any(_is_damaged(part, True) for part in value.values())
    if isinstance(value, list):
        return any(_is_damaged(item, True) for item in value)
    return value is None and expected
