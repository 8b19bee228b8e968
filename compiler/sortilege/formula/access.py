"""Reaching into values: fields, map keys, and the formulas that entries hold."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from sortilege.diagnostics import suggest
from sortilege.formula import nodes, types
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.scope import Scope, Typed, spelled_in
from sortilege.formula.types import BOOLEAN, NUMBER
from sortilege.model.declarations import Declaration, Stored, with_keys
from sortilege.model.parts import item_type, options_of, variables_of

if TYPE_CHECKING:
    from sortilege.formula.checker import Checker

# Stands in `Typed.stored` for a field that the entry leaves out.
ABSENT: Stored = object()


def sole_output(typed: Typed) -> Typed:
    """Where a plain value is wanted, a call to a rule with one output is that output."""
    if typed.type["type"] == "record" and (name := typed.type.get("sole")):
        return Typed(["get", typed.tree, name], typed.type["fields"][name], typed.dice)
    return typed


def as_value(typed: Typed, node: nodes.Node, scope: Scope) -> Typed:
    """An entry's formula, named where a value is wanted."""
    if not types.awaits_variables(typed.type):
        return typed
    if typed.stored is ABSENT:
        return Typed(None, types.NOTHING)
    result = types.result_of(typed.type)
    if typed.stored is not None and typed.type["type"] == "map":
        trees = {name: formula["tree"] for name, formula in typed.stored.items()}
        return Typed(["record", trees], result, any(formula.get("dice") for formula in typed.stored.values()))
    if typed.stored is not None:
        return Typed(typed.stored["tree"], result, typed.stored.get("dice", False))
    variables = variables_of(typed.type)
    if variables:
        example = ", ".join(f"{name}=…" for name in variables)
        raise Problem("formula-needs-variables", node.start, node.end, example=example)
    return applied(typed, {}, node, scope)


def applied(formula: Typed, variables: dict[str, Typed], node: nodes.Node, scope: Scope) -> Typed:
    if scope.calls == "none":
        raise Problem("call-not-allowed/formula", node.start, node.end)
    may_roll = bool((item_type(formula.type) or formula.type).get("dice", True))
    dice = formula.dice or may_roll or any(variable.dice for variable in variables.values())
    trees = {name: variable.tree for name, variable in variables.items()}
    result = with_keys(types.result_of(formula.type), types.wording_of(formula.type))
    return Typed(["apply", formula.tree, trees], result, dice)


def own_field(typed: Typed, node: nodes.Name, allow_absent: bool) -> Typed:
    if typed.stored is ABSENT and not allow_absent:
        raise Problem("absent-field", node.start, node.end, name=node.text)
    return typed


def _holder(checker: Checker, node: nodes.Node, scope: Scope, allow_absent: bool) -> Typed:
    holder = checker.raw(node, scope, allow_absent=allow_absent)
    if holder.type["type"] == "broken":
        raise AlreadyReported
    if holder.type.get("optional") and not allow_absent:
        raise Problem("maybe-absent", node.start, node.end)
    return holder


def _part(holder: Typed, name: str, declared: Declaration, node: nodes.Name, allow_absent: bool) -> Typed:
    stored: Stored = None
    if holder.stored is ABSENT or isinstance(holder.stored, dict):
        stored = ABSENT if holder.stored is ABSENT else holder.stored.get(name, ABSENT)
        declared = types.optional(declared) if stored is ABSENT else types.present(declared)
    elif holder.type.get("optional"):
        declared = types.optional(declared)
    return own_field(
        Typed(["get", holder.tree, name], declared, holder.dice, stored=stored), node, allow_absent
    )


def _field_named(name: nodes.Name, known: Collection[str]) -> str:
    if (found := spelled_in(name.text, known)) is None:
        nearest = suggest(name.text, known)
        raise Problem("unknown-field", name.start, name.end, nearest, name=name.text, names=", ".join(known))
    return found


def field(checker: Checker, node: nodes.Field, scope: Scope, allow_absent: bool) -> Typed:
    holder, name = _holder(checker, node.holder, scope, allow_absent), node.name
    if holder.type["type"] == "measure":
        return _measure_part(holder, node, scope)
    if holder.type["type"] == "map":
        if isinstance(holder.stored, dict) and (key := spelled_in(name.text, holder.stored)):
            return _part(holder, key, holder.type["of"], name, allow_absent)
        word = checker.expect(nodes.Word(name.start, name.end, name.text), scope, holder.type["keys"])
        if word.type["type"] == "broken":
            raise AlreadyReported
        return _part(holder, word.tree, types.optional(holder.type["of"]), name, allow_absent)
    if holder.type["type"] == "record":
        found = _field_named(name, holder.type["fields"])
        return _part(holder, found, holder.type["fields"][found], name, allow_absent)
    if holder.type["type"] != "ref":
        raise Problem("no-fields", name.start, name.end, name=name.text, found=types.in_words(holder.type))
    kind = holder.type["to"]
    found = _field_named(name, scope.world.field_names(kind))
    with checker.at(name):
        declared = scope.world.field(kind, found)
    # A derived field is a step, and only a step has a tree.
    if scope.calls == "none" and "tree" in declared:
        raise Problem("call-not-allowed/derived", name.start, name.end, name=name.text)
    return _part(holder, found, declared, name, allow_absent)


def _measure_part(holder: Typed, node: nodes.Field, scope: Scope) -> Typed:
    name = _field_named(node.name, ("amount", "unit"))
    declared: Declaration = {"type": "choice", "options": options_of(holder.type), "open": True}
    if name == "amount":
        holder = as_value(holder, node.holder, scope)
        declared = types.optional(NUMBER) if options_of(holder.type) else NUMBER
    declared = types.optional(declared) if holder.type.get("optional") else declared
    return Typed(["get", holder.tree, name], declared, holder.dice)


def index(checker: Checker, node: nodes.Index, scope: Scope, allow_absent: bool) -> Typed:
    holder = _holder(checker, node.holder, scope, allow_absent)
    if holder.type["type"] == "list":
        return _item_at(checker, holder, holder.type["of"], node.key, scope)
    if holder.type["type"] != "map":
        raise checker.mismatch(
            node.holder, holder.type, {"type": "map", "of": types.NOTHING, "keys": types.NOTHING}
        )
    key = checker.expect(node.key, scope, holder.type["keys"])
    if key.type["type"] == "broken":
        raise AlreadyReported
    if isinstance(key.tree, str):
        name = nodes.Name(node.key.start, node.key.end, key.tree)
        return _part(holder, key.tree, types.optional(holder.type["of"]), name, allow_absent)
    return Typed(["get", holder.tree, key.tree], types.optional(holder.type["of"]), holder.dice or key.dice)


def _item_at(checker: Checker, items: Typed, item: Declaration, node: nodes.Node, scope: Scope) -> Typed:
    place = checker.expect(node, scope, types.INTEGER)
    if isinstance(place.tree, int) and place.tree < 1:
        raise Problem("bad-index", node.start, node.end)
    is_there = isinstance(place.tree, int) and place.tree <= items.fewest
    declared = item if is_there else types.optional(item)
    if items.type.get("optional"):
        return Typed(
            ["at", ["otherwise", items.tree, ["list"]], place.tree], declared, items.dice or place.dice
        )
    return Typed(["at", items.tree, place.tree], declared, items.dice or place.dice)


def measure_is(checker: Checker, node: nodes.Binary, scope: Scope) -> Typed | None:
    """`spell.duration = "instant"`, which needs none of the measure's variables."""
    word, other = (node.left, node.right) if isinstance(node.left, nodes.Word) else (node.right, node.left)
    if not isinstance(word, nodes.Word) or not isinstance(other, nodes.Name | nodes.Field):
        return None
    measure = checker.probe(other, scope)
    if measure.type["type"] != "measure":
        return None
    keyword = checker.expect(word, scope, {"type": "choice", "options": options_of(measure.type)})
    return Typed([node.sign, ["get", measure.tree, "unit"], keyword.tree], BOOLEAN, measure.dice)
