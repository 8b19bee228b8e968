"""The one way to declare a value, for a kind's fields, a rule's inputs and a table's columns."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from sortilege import limits
from sortilege.compiling.lower import values
from sortilege.compiling.lower.context import Lowering, values_in
from sortilege.compiling.lower.naming import check_name, within, wording
from sortilege.compiling.lower.picks import lower_picks
from sortilege.diagnostics import suggest
from sortilege.formula import types
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import spelled_in
from sortilege.formula.types import BROKEN, Type
from sortilege.runtime.values import Json, encode
from sortilege.schema.core import CORE_KINDS, VALUE_TYPES
from sortilege.source.nodes import Mapping, Node, Scalar

_ALWAYS_ALLOWED = (
    "type",
    "label",
    "symbol",
    "help",
    "default",
    "optional",
    "filter",
    "picks",
    "formula",
    "quiet",
)
_KEYS_OF_TYPE = {
    "integer": ("min", "max"),
    "number": ("min", "max"),
    "choice": ("options", "open"),
    "ref": ("to",),
    "list": ("of", "min", "max"),
    "map": ("of", "keys"),
    "record": ("fields", "amends"),
    "formula": ("gives", "variables", "dice"),
    "measure": ("dimension", "keywords", "variables", "dice"),
}
_NEEDED_KEY = {"choice": "options", "ref": "to", "list": "of", "map": "of", "record": "fields"}
# Keys that tell the type when it is left out.
_TELLING_KEYS = {"options": "choice", "to": "ref", "fields": "record", "amends": "record"}


def has_type(node: Node) -> bool:
    return isinstance(node, Mapping) and any(key in node.values for key in ("type", *_TELLING_KEYS))


class Declarer:
    """`variables` are those open to formulas. With None, values are given at run time and hold no formula."""

    def __init__(self, ctx: Lowering, variables: dict[str, Type] | None = None) -> None:
        self.ctx = ctx
        self.variables = variables

    def declare_all(self, node: Mapping, taken: Any = ()) -> dict[str, Type]:
        if not within(self.ctx, len(node.values), limits.DECLARATIONS, node):
            raise AlreadyReported
        declared: dict[str, Type] = {}
        for name, value in node.values.items():
            sound = check_name(self.ctx, node.keys[name], [*taken, *declared])
            declared[name] = self.declare(value, node.keys[name], declared) if sound else BROKEN
        return declared

    def declare(self, node: Node, key: Scalar | None = None, earlier: dict[str, Type] | None = None) -> Type:
        ctx, errors_before = self.ctx, len(self.ctx.report)
        type_name = None if node.faulty else self._type_name(node)
        if type_name is None:
            ctx.failed = True
            return BROKEN
        keys = node if isinstance(node, Mapping) else Mapping(node.file, node.line, node.column, {}, {})
        if not self._keys_suit(keys, type_name):
            return BROKEN
        parts = self._parts(keys, type_name, earlier or {})
        if parts is None or ctx.report.has_errors(errors_before):
            ctx.failed = True
            return BROKEN
        if passed := types.limit_passed(parts):
            ctx.error(passed[0], (key or node).span, limit=passed[1])
            return BROKEN
        return self.complete({"type": type_name} | wording(ctx, node, key) | parts, keys)

    def complete(self, declared: Type, node: Mapping) -> Type:
        """Add what does not depend on the type."""
        if (flag := node.scalar("optional")) and flag.value is True:
            declared["optional"] = True
        if "picks" in node.values:
            declared["picks"] = lower_picks(self.ctx, node.mapping("picks"))
        if "default" in node.values:
            written = node.values["default"]
            # An error elsewhere in the entry must not hide whether this default is whole.
            failed, self.ctx.failed = self.ctx.failed, False
            declared["default"] = values.read_value(self.ctx, written, declared)
            size = (
                0
                if types.awaits_variables(declared)
                else values_in(declared["default"], limits.DEFAULT_VALUES)
            )
            if size > limits.DEFAULT_VALUES:
                self.ctx.error("limit/default", written.span, limit=limits.DEFAULT_VALUES)
            if self.ctx.failed:
                return BROKEN
            self.ctx.failed = failed
            declared.pop("optional", None)
        return declared

    def _type_name(self, node: Node) -> str | None:
        if isinstance(node, Scalar):
            found = spelled_in(node.text, VALUE_TYPES)
            if found is None:
                nearest = suggest(node.text, VALUE_TYPES)
                self.ctx.error(
                    "unknown-choice",
                    node.span,
                    nearest=nearest,
                    name=node.text,
                    options=", ".join(VALUE_TYPES),
                )
            return found
        assert isinstance(node, Mapping)
        if written := node.scalar("type"):
            return str(written.value)
        told = next((name for key, name in _TELLING_KEYS.items() if key in node.values), None)
        if told is None:
            self.ctx.error("missing-key", node.span, name="type")
        return told

    def _keys_suit(self, node: Mapping, type_name: str) -> bool:
        allowed = _KEYS_OF_TYPE.get(type_name, ())
        misplaced = [key for key in node.values if key not in allowed and key not in _ALWAYS_ALLOWED]
        for key in misplaced:
            self.ctx.error("bad-declaration/key", node.keys[key].span, name=key, type=type_name)
        needed = _NEEDED_KEY.get(type_name)
        if needed and not misplaced and not {needed, "amends", "open"} & node.values.keys():
            self.ctx.error("missing-key", node.span, name=needed)
            return False
        if type_name == "formula" and self.variables is None:
            self.ctx.error("bad-declaration/formula", node.span)
            return False
        return not misplaced

    def _parts(self, node: Mapping, type_name: str, earlier: dict[str, Type]) -> Type | None:
        match type_name:
            case "integer" | "number":
                return self._bounds(node, whole=False)
            case "choice":
                is_open = (flag := node.scalar("open")) and flag.value is True
                options = self._options(node, "options")
                if not options and not is_open:
                    self.ctx.error("out-of-range/minItems", node.span, bound=1, found="")
                return {"options": options} | ({"open": True} if is_open else {})
            case "ref":
                written = node.scalar("to")
                assert written
                core = spelled_in(written.text, CORE_KINDS)
                kind = core or self.ctx.reference(written, "kind")
                return {"to": kind} if kind else None
            case "list" | "map":
                return self._collection(node, type_name)
            case "record" if "amends" in node.values:
                return self._amending(node, earlier)
            case "record":
                return {"fields": self.declare_all(node.mapping("fields"))}
            case "formula":
                gives = node.scalar("gives")
                return {"gives": gives.value if gives else "number"} | self._open_variables(node)
            case "measure":
                return self._measure(node)
        return {}

    def _bounds(self, node: Mapping, *, whole: bool) -> Type:
        written = {key: it for key in ("min", "max") if (it := node.scalar(key))}
        bounds: dict[str, Any] = {key: it.value for key, it in written.items()}
        if len(bounds) == 2 and bounds["min"] > bounds["max"]:
            self.ctx.error("bad-declaration/bounds", written["max"].span)
        for key, bound in bounds.items():
            if max(abs(bound.numerator), bound.denominator) > limits.NUMBER:
                self.ctx.error("limit/number", written[key].span)
            elif whole and (isinstance(bound, Fraction) or bound < 0):
                self.ctx.error("bad-declaration/size", written[key].span)
        return dict(encode(bounds))

    def _options(self, node: Mapping, key: str) -> list[Json]:
        labels = node.mapping(key)
        options: dict[str, Json] = {}
        names, taken = [*node.scalars(key), *labels.keys.values()], set()
        if not within(self.ctx, len(names), limits.OPTIONS, node.keys.get(key, node)):
            raise AlreadyReported
        for written in names:
            name = written.text.strip()
            if not name:
                self.ctx.error("out-of-range/minProperties", written.span)
            elif name.lower() in taken:
                self.ctx.error("duplicate-name", written.span, name=name)
            taken.add(name.lower())
            options[name] = {"id": name} | self._option(labels.values.get(written.text), written, key)
        return list(options.values())

    def _option(self, details: Node | None, written: Scalar, key: str) -> Json:
        option: Json = {}
        label = details
        if key == "keywords" and isinstance(details, Mapping):
            label = details.values.get("label")
            if equals := details.scalar("equals"):
                option["equals"] = values.constant_measure(self.ctx, equals, {"type": "measure"})
        return {
            "label": self.ctx.text(label) if label else self.ctx.default_label(written.text, written)
        } | option

    def _collection(self, node: Mapping, type_name: str) -> Type | None:
        parts = {"of": self.declare(node.values["of"])}
        if type_name == "map":
            written = node.values.get("keys")
            parts["keys"] = (
                self.declare(written) if written else {"type": "choice", "options": [], "open": True}
            )
            if written and parts["keys"]["type"] not in ("choice", "ref", "broken"):
                self.ctx.error("bad-declaration/keys", written.span)
        return None if BROKEN in parts.values() else parts | self._bounds(node, whole=True)

    def _amending(self, node: Mapping, earlier: dict[str, Type]) -> Type | None:
        """The parts of an earlier record, all optional, for `merge` to lay over it."""
        written = node.scalar("amends")
        assert written
        records = {name: it for name, it in earlier.items() if it["type"] in ("record", "broken")}
        name = spelled_in(written.text, records)
        if name is None:
            self.ctx.error(
                "bad-declaration/amends",
                written.span,
                nearest=suggest(written.text, records),
                name=written.text,
            )
        return (
            {"fields": _all_optional(records[name])["fields"]}
            if name and records[name] is not BROKEN
            else None
        )

    def _open_variables(self, node: Mapping) -> Type:
        if self.variables is None:
            return {}
        chosen = dict(self.variables) if "variables" not in node.values else {}
        for written in node.scalars("variables"):
            if name := spelled_in(written.text, self.variables):
                chosen[name] = self.variables[name]
            else:
                nearest, names = suggest(written.text, self.variables), ", ".join(self.variables) or "-"
                self.ctx.error("unknown-name", written.span, nearest=nearest, name=written.text, names=names)
        dice_free = (flag := node.scalar("dice")) and flag.value is False
        return {"variables": chosen} | ({"dice": False} if dice_free else {})

    def _measure(self, node: Mapping) -> Type:
        parts: Type = {}
        if written := node.scalar("dimension"):
            known = self.ctx.system.worlds[written.file.pack].dimensions()
            parts["dimension"] = next(
                (it for it in known if it.rpartition("/")[2] == written.text.lower()), None
            )
            if parts["dimension"] is None:
                nearest = suggest(written.text, known)
                self.ctx.error(
                    "unknown-choice",
                    written.span,
                    nearest=nearest,
                    name=written.text,
                    options=", ".join(known),
                )
        if "keywords" in node.values:
            parts["keywords"] = self._options(node, "keywords")
        return parts | self._open_variables(node)


def _all_optional(declared: Type) -> Type:
    loosened = {key: value for key, value in declared.items() if key != "default"}
    if "fields" in declared:
        loosened["fields"] = {name: _all_optional(part) for name, part in declared["fields"].items()}
    return types.optional(loosened)
