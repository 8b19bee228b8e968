"""Values as an author wrote them, and how a variant or a house rule lays its own over another entry's."""

from __future__ import annotations

from typing import TypeAlias

from sortilege.diagnostics import Report
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence, SourceFile
from sortilege.source.reader import read_yaml

Written: TypeAlias = "str | list[Written] | dict[str, Written] | None"
Values: TypeAlias = dict[str, Written]
# The keys by which a patch reaches one row of a list.
_ROW_KEYS = ("id", "key", "up_to", "roll")


def written(node: Node) -> Written:
    """A text loses the blanks around it, which only depend on how it was laid out."""
    if isinstance(node, Scalar):
        return None if node.is_null else node.text.strip()
    return [written(item) for item in node.items] if isinstance(node, Sequence) else values_of(node)


def values_of(node: Mapping) -> Values:
    return {key: written(value) for key, value in node.values.items()}


def values_in(text: str) -> Values:
    """The values of a file that holds one entry."""
    documents = read_yaml(SourceFile("", text), Report())
    return values_of(documents[0]) if documents and isinstance(documents[0], Mapping) else {}


def spelling(values: Values, name: str) -> str:
    """The key that spells `name`, in whatever case, or else `name` itself."""
    return name if name in values else next((key for key in values if key.lower() == name.lower()), name)


def value_at(values: Values, name: str) -> Written:
    return values.get(spelling(values, name))


def _row_name(row: Written) -> str | None:
    names = (row.get(key) for key in _ROW_KEYS) if isinstance(row, dict) else ()
    return next((name for name in names if isinstance(name, str)), None)


def merged(base: Written, change: Written) -> Written:
    """`base` after a patch's `set`: maps merge, a row goes by its name, and null removes."""
    if not isinstance(change, dict):
        return change
    if isinstance(base, list) and any(map(_row_name, base)):
        return [merged(row, change.get(_row_name(row) or "", {})) for row in base]
    return merged_values(base if isinstance(base, dict) else {}, change)


def merged_values(base: Values, change: Values) -> Values:
    result = dict(base)
    for name, part in change.items():
        key = spelling(result, name)
        result[key] = merged(result.get(key), part)
    return {key: part for key, part in result.items() if part is not None}


def difference(base: Written, wanted: Written) -> Written:
    """The least that `merged` needs to make `wanted` of `base`, which differs from it."""
    if isinstance(base, dict) and isinstance(wanted, dict):
        return {
            key: difference(base.get(key), wanted.get(key))
            for key in base | wanted
            if base.get(key) != wanted.get(key)
        }
    if isinstance(base, list) and isinstance(wanted, list) and len(base) == len(wanted):
        changed = [(old, new) for old, new in zip(base, wanted, strict=True) if old != new]
        if all(_row_name(old) and _row_name(old) == _row_name(new) for old, new in changed):
            return {_row_name(old) or "": difference(old, new) for old, new in changed}
    return wanted
