"""The one way to declare a value, for a kind's fields, a rule's inputs and a table's columns.

This file has what all types share. `field_types.py` has what is particular to each.
"""

from __future__ import annotations

from collections.abc import Collection

from sortilege import limits
from sortilege.compiling.lower.context import Lowering, count_values, empty_mapping, flag
from sortilege.compiling.lower.field_types import declare_type, read_value
from sortilege.compiling.lower.naming import check_count, check_name, words_of
from sortilege.compiling.lower.picks import lower_picks
from sortilege.diagnostics import suggest
from sortilege.formula import types
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.types import BROKEN
from sortilege.model.declarations import Declaration, with_words
from sortilege.schema.field_types import FIELD_TYPES, TypeName
from sortilege.source.nodes import Mapping, Node, Scalar

_TYPE_TOLD_BY = {key: name for name, keys in FIELD_TYPES.items() for key in keys.telling}
_KEYS_OF_SOME_TYPES = {key for keys in FIELD_TYPES.values() for key in keys.allowed}


def has_type(node: Node) -> bool:
    return isinstance(node, Mapping) and any(key in node.values for key in ("type", *_TYPE_TOLD_BY))


class Declarer:
    """`variables` are those open to formulas. With None, values are given at run time and hold no formula.

    `column` is the source of a table's column, when that is what is declared.
    """

    def __init__(
        self, lowering: Lowering, variables: dict[str, Declaration] | None = None, column: Node | None = None
    ) -> None:
        self.column = column
        self.lowering = lowering
        self.variables = variables

    def declare_all(self, node: Mapping, taken: Collection[str] = ()) -> dict[str, Declaration]:
        if not check_count(self.lowering, len(node.values), node):
            raise AlreadyReported
        declared: dict[str, Declaration] = {}
        for name, value in node.values.items():
            sound = check_name(self.lowering, node.keys[name], [*taken, *declared])
            declared[name] = self.declare(value, node.keys[name], declared) if sound else BROKEN
        return declared

    def declare(
        self, node: Node, key: Scalar | None = None, earlier: dict[str, Declaration] | None = None
    ) -> Declaration:
        """`key` is the value's name, where it has one. `earlier` are the values declared beside it."""
        lowering, reported = self.lowering, len(self.lowering.report)
        type_name = None if node.faulty else self._type_name(node)
        keys = node if isinstance(node, Mapping) else empty_mapping(node)
        declared = None
        if type_name and self._check_keys(keys, type_name):
            declared = declare_type(self, type_name, keys, earlier or {})
        if declared is None or lowering.report.has_errors(reported):
            lowering.fail()
            return BROKEN
        if passed := types.limit_passed(declared):
            lowering.error(passed[0], (key or node).span, limit=passed[1])
            return BROKEN
        return self.complete(with_words(declared, words_of(lowering, node, key)), keys)

    def complete(self, declared: Declaration, node: Mapping) -> Declaration:
        """Add `optional`, `picks` and `default`, which are read alike for every type."""
        lowering = self.lowering
        if flag(node, "optional"):
            declared["optional"] = True
        if "picks" in node.values:
            declared["picks"] = lower_picks(lowering, node.mapping("picks"))
        if written := node.values.get("default"):
            failures, most = lowering.failures, limits.DEFAULT_VALUES
            declared["default"] = read_value(lowering, written, declared)
            if not types.awaits_variables(declared) and count_values(declared["default"], most) > most:
                lowering.error("limit/default", written.span, limit=most)
            if lowering.failures > failures:
                return BROKEN
            declared.pop("optional", None)
        return declared

    def _type_name(self, node: Node) -> TypeName | None:
        written = node.scalar("type") if isinstance(node, Mapping) else node
        if isinstance(written, Scalar):
            found = next((name for name in FIELD_TYPES if name == written.text.strip().lower()), None)
            if found is None:
                self.lowering.error(
                    "unknown-choice",
                    written.span,
                    nearest=suggest(written.text, FIELD_TYPES),
                    name=written.text,
                    options=", ".join(FIELD_TYPES),
                )
            return found
        assert isinstance(node, Mapping)
        told = next((name for key, name in _TYPE_TOLD_BY.items() if key in node.values), None)
        if told is None:
            self.lowering.error("missing-key", node.span, name="type")
        return told

    def _check_keys(self, node: Mapping, type_name: TypeName) -> bool:
        allowed, needed, _ = FIELD_TYPES[type_name]
        misplaced = [key for key in node.values if key in _KEYS_OF_SOME_TYPES and key not in allowed]
        for key in misplaced:
            self.lowering.error("bad-declaration/key", node.keys[key].span, name=key, type=type_name)
        if needed and not misplaced and node.values.keys().isdisjoint(needed):
            self.lowering.error("missing-key", node.span, name=needed[0])
            return False
        if type_name == "formula" and self.variables is None:
            self.lowering.error("bad-declaration/formula", node.span)
            return False
        return not misplaced
