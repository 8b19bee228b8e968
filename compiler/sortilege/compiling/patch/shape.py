"""What a patch needs to know of a key before the kinds are compiled: is it a list, and may it be absent?"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

from sortilege.compiling.resolve.index import Index
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.runtime.inputs import BOOLEANS
from sortilege.schema.core import CORE_SCHEMAS
from sortilege.schema.parts import CONTENT_KEYS, Schema, record
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence

Path = tuple[str, ...]
_ANY_ENTRY = record(CONTENT_KEYS, "name")


@dataclass(frozen=True)
class Shape:
    # None where either will do, or where it cannot be told yet.
    is_list: bool | None = None
    required: bool = False
    # Whether the kind names this key, rather than accepting any.
    declared: bool = False
    # The key that a lone value stands for: `roll: 2d6` is `roll: {formula: 2d6}`.
    short_for: str | None = None
    # The value of an entry that leaves the key out.
    default: Node | None = None


def shape_at(index: Index, kind: str, path: Path) -> Shape:
    if kind in CORE_SCHEMAS or path[0] in _ANY_ENTRY["properties"]:
        return _in_schema(CORE_SCHEMAS.get(kind, _ANY_ENTRY), path)
    return _in_declaration(index.drafts[kind].node, path)


def may_extend(index: Index, kind: str) -> bool:
    """Only the entries of a pack's kind may, and not if it has a field of its own called `extends`."""
    if kind in CORE_SCHEMAS:
        return False
    fields = index.drafts[kind].node.get("fields")
    return not (isinstance(fields, Mapping) and fields.find("extends"))


def _in_schema(root: Schema, path: Path) -> Shape:
    schema, required, declared = root, False, False
    for key in path:
        required, declared = key in schema.get("required", ()), key in schema.get("properties", ())
        if schema.get("type") == "array":
            schema = schema["items"]
        else:
            schema = schema.get("properties", {}).get(key) or schema.get("additionalProperties") or {}
        if "$ref" in schema:
            schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
    wanted = schema.get("type", ())
    is_list = True if wanted == "array" else None if not schema or "array" in wanted else False
    short_for = None
    if "string" in wanted and "properties" in schema:
        short_for = next(iter(schema.get("required") or schema["properties"]))
    return Shape(is_list, required, declared, short_for)


def _type_of(declaration: Node | None) -> str:
    written = declaration.get("type") if isinstance(declaration, Mapping) else declaration
    return written.text.strip().lower() if isinstance(written, Scalar) else ""


def _in_declaration(kind: Mapping, path: Path) -> Shape:
    declaration: Node | None = kind
    declared = False
    for key in path:
        if not isinstance(declaration, Mapping):
            return Shape()
        fields = declaration.get("fields")
        declared = isinstance(fields, Mapping)
        declaration = fields.get(key) if isinstance(fields, Mapping) else declaration.get("of")
    if declaration is None:
        return Shape()
    default, is_optional = None, False
    if isinstance(declaration, Mapping):
        default, optional = declaration.get("default"), declaration.scalar("optional")
        is_optional = bool(optional and BOOLEANS.get(optional.text.lower()))
    type_name = _type_of(declaration)
    if not declared:
        # In a map or a list, a formula may be written with a label.
        return Shape(
            type_name == "list", short_for="formula" if type_name in ("formula", "measure") else None
        )
    return Shape(type_name == "list", not (default or is_optional), declared=True, default=default)


def included_input(index: Index, rule: str, path: Path) -> Node | None:
    """The declaration that a rule takes from another through `include`, when `path` is such an input."""
    if index.drafts[rule].kind != "rule" or len(path) != 2 or path[0] != "inputs":
        return None
    waiting, seen = [rule], set()
    while waiting:
        # Of two included rules, the later wins.
        current = waiting.pop()
        if current in seen:
            continue
        seen.add(current)
        node = index.drafts[current].node
        inputs, included = node.get("inputs"), node.get("include")
        if isinstance(inputs, Mapping) and (found := inputs.get(path[1])):
            return found
        for name in included.items if isinstance(included, Sequence) else [included]:
            if isinstance(name, Scalar):
                with suppress(Problem, AlreadyReported):
                    waiting.append(index.resolve(name.text, "rule", name.file.pack))
    return None
