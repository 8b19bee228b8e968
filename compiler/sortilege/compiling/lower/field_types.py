"""For each type of field, how it is declared and how one of its values is lowered."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING, assert_never

from sortilege import limits
from sortilege.compiling.lower.choices import declare_choice
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.doubts import note_decimal_commas, note_missing_brackets, note_thousands
from sortilege.compiling.lower.field_formulas import Owner, lower_field_formula
from sortilege.compiling.lower.formulas import declare_formula, declare_measure
from sortilege.compiling.lower.prose import lower_prose
from sortilege.compiling.lower.table_links import check_likeness, with_table_keys
from sortilege.diagnostics import suggest
from sortilege.formula import types
from sortilege.formula.scope import spelled_in
from sortilege.model.declarations import Declaration, ListType, MapType, NumberType, Stored, is_broken
from sortilege.model.prose import Prose
from sortilege.runtime.values import encode
from sortilege.schema.core import CORE_KINDS
from sortilege.schema.field_types import TypeName, value_schema
from sortilege.schema.validate import Validator
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence

if TYPE_CHECKING:
    from sortilege.compiling.lower.declarations import Declarer


def declare_type(
    declarer: Declarer, type_name: TypeName, node: Mapping, earlier: dict[str, Declaration]
) -> Declaration | None:
    """A type with the keys that are its own. None if it depends on something that has an error."""
    lowering = declarer.lowering
    match type_name:
        case "integer" | "number":
            return _with_bounds(lowering, {"type": type_name}, node)
        case "boolean":
            return {"type": "boolean"}
        case "text":
            return {"type": "text"}
        case "prose":
            return {"type": "prose"}
        case "choice":
            return declare_choice(lowering, node)
        case "ref":
            written = node.scalar("to")
            assert written
            kind = spelled_in(written.text, CORE_KINDS) or lowering.reference(written, "kind")
            if not kind:
                return None
            is_column = node is declarer.column
            return with_table_keys(lowering, {"type": "ref", "to": kind}, node, is_column=is_column)
        case "list":
            item = declarer.declare(node.values["of"])
            return None if is_broken(item) else _with_bounds(lowering, {"type": "list", "of": item}, node)
        case "map":
            return _declare_map(declarer, node)
        case "record":
            if amended := node.scalar("amends"):
                return _declare_amendment(lowering, amended, earlier)
            return {"type": "record", "fields": declarer.declare_all(node.mapping("fields"))}
        case "formula":
            return declare_formula(lowering, node, declarer.variables or {})
        case "measure":
            return declare_measure(lowering, node, declarer.variables)
        case _:
            assert_never(type_name)


def lower_value(lowering: Lowering, node: Node, declared: Declaration, owner: Owner | None) -> Stored:
    """A validated value as the registry holds it. The sound parts of a faulty one are still checked."""
    if node.faulty:
        lowering.fail()
    match declared["type"]:
        case "integer" | "number" | "boolean" | "choice":
            if isinstance(node, Scalar) and not node.faulty:
                if isinstance(node.value, Fraction):
                    _check_size(lowering, node.value, node)
                if types.is_number(declared):
                    note_thousands(lowering, node)
                return encode(node.value)
        case "text":
            return lowering.text(node)
        case "prose":
            if owner is None:
                return lower_prose(lowering, node, lowering.scope())
            result: Prose = {}
            owner.waiting_prose.append((result, node))
            return result
        case "ref":
            if isinstance(node, Scalar) and not node.faulty:
                full_id = lowering.reference(node, declared["to"])
                if full_id and (model := declared.get("like")):
                    check_likeness(lowering, full_id, model, node)
                return full_id or None
        case "list":
            if isinstance(node, Sequence):
                item_type = declared["of"]
                if types.is_number(item_type):
                    note_decimal_commas(lowering, node, may_be_decimal=item_type["type"] == "number")
                elif item_type["type"] == "choice" and item_type.get("open"):
                    note_missing_brackets(lowering, node)
                return [lower_value(lowering, item, item_type, owner) for item in node.items]
        case "map":
            if isinstance(node, Mapping):
                return _lower_map(lowering, node, declared, owner)
        case "record":
            if isinstance(node, Mapping):
                return lower_fields(lowering, node, declared["fields"], owner)
        case "formula" | "measure":
            if not node.faulty:
                return lower_field_formula(lowering, node, declared, owner)
        case "nothing" | "broken":
            pass
        case _:
            assert_never(declared)
    lowering.fail()
    return None


def lower_fields(
    lowering: Lowering, node: Mapping, fields: dict[str, Declaration], owner: Owner | None
) -> dict[str, Stored]:
    """In the order declared, with defaults filled in. An absent value has no key."""
    lowered = {}
    for name, declared in fields.items():
        if name in node.values:
            lowered[name] = lower_value(lowering, node.values[name], declared, owner)
        elif "default" in declared:
            lowered[name] = declared["default"]
    return lowered


def read_value(lowering: Lowering, node: Node, declared: Declaration) -> Stored:
    """Validate and lower a value that no schema has covered yet, such as a default."""
    typed = Validator(value_schema(declared, lowering.pack.languages[0])).validate(node, lowering.report)
    return lower_value(lowering, typed, declared, None)


def _check_size(lowering: Lowering, number: int | Fraction, place: Node) -> bool:
    fits = max(abs(number.numerator), number.denominator) <= limits.NUMBER
    if not fits:
        lowering.error("limit/number", place.span)
    return fits


def _with_bounds(lowering: Lowering, declared: NumberType | ListType, node: Mapping) -> Declaration:
    bounds: list[int | Fraction] = []
    for key in ("min", "max"):
        if written := node.scalar(key):
            bound = written.value
            assert isinstance(bound, int | Fraction)
            if bounds and bounds[0] > bound:
                lowering.error("bad-declaration/bounds", written.span)
            is_count = isinstance(bound, int) and bound >= 0
            if _check_size(lowering, bound, written) and declared["type"] == "list" and not is_count:
                lowering.error("bad-declaration/size", written.span)
            bounds.append(bound)
            declared[key] = encode(bound)
    return declared


def _declare_map(declarer: Declarer, node: Mapping) -> Declaration | None:
    value = declarer.declare(node.values["of"])
    keys: Declaration = {"type": "choice", "options": [], "open": True}
    if written := node.values.get("keys"):
        keys = declarer.declare(written)
        if keys["type"] not in ("choice", "ref", "broken"):
            declarer.lowering.error("bad-declaration/keys", written.span)
    return None if is_broken(value) or is_broken(keys) else {"type": "map", "of": value, "keys": keys}


def _lower_map(
    lowering: Lowering, node: Mapping, declared: MapType, owner: Owner | None
) -> dict[str, Stored]:
    lowered, keys = dict[str, Stored](), declared["keys"]
    for written, value in node.values.items():
        key = lowering.reference(node.keys[written], keys["to"]) if keys["type"] == "ref" else written
        if key and key in lowered:
            lowering.error("duplicate-name", node.keys[written].span, name=written)
        lowered[key] = lower_value(lowering, value, declared["of"], owner)
        has_label = isinstance(value, Mapping) and "label" in value.values
        if (
            keys["type"] == "choice"
            and not has_label
            and keys.get("open")
            and key not in types.option_ids(keys)
        ):
            # The book will make a label from this key, so the author is told which languages it lacks.
            lowering.default_label(written, node.keys[written])
    return lowered


def _declare_amendment(
    lowering: Lowering, written: Scalar, earlier: dict[str, Declaration]
) -> Declaration | None:
    """The parts of an earlier record, all optional, for `merge` to lay over it."""
    records = [name for name, declared in earlier.items() if declared["type"] in ("record", "broken")]
    name = spelled_in(written.text, records)
    if name is None:
        nearest = suggest(written.text, records)
        lowering.error("bad-declaration/amends", written.span, nearest=nearest, name=written.text)
        return None
    amended = _all_optional(earlier[name])
    return {"type": "record", "fields": amended["fields"]} if amended["type"] == "record" else None


def _all_optional(declared: Declaration) -> Declaration:
    loosened = declared.copy()
    loosened.pop("default", None)
    if loosened["type"] == "record":
        loosened["fields"] = {name: _all_optional(part) for name, part in loosened["fields"].items()}
    return types.optional(loosened)
