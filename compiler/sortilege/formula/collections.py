"""Checks what builds a list or a record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sortilege.formula import access, nodes, types
from sortilege.formula.pools import as_pool, is_pool
from sortilege.formula.problem import Problem
from sortilege.formula.scope import Scope, Typed, spelled_in
from sortilege.formula.types import BOOLEAN, NOTHING
from sortilege.model.declarations import Declaration
from sortilege.model.parts import item_type

if TYPE_CHECKING:
    from sortilege.formula.checker import Checker


def list_of(checker: Checker, node: nodes.ListOf, scope: Scope, hint: Declaration | None) -> Typed:
    if not node.items:
        return Typed(["list"], {"type": "list", "of": NOTHING})
    items = [access.sole_output(checker.value(written, scope, item_type(hint))) for written in node.items]
    joined = items[0].type
    for written, item in zip(node.items, items, strict=True):
        joined = checker.unified(written, joined, item.type)
    return Typed(
        ["list", *[item.tree for item in items]],
        types.bounded(types.list_of(joined), node),
        any(item.dice for item in items),
        fewest=len(items),
    )


def record(checker: Checker, node: nodes.RecordOf, scope: Scope, hint: Declaration | None) -> Typed:
    hints = hint["fields"] if hint and hint["type"] == "record" else {}
    parts: dict[str, Typed] = {}
    for name, written in node.parts:
        if spelled_in(name.text, parts):
            raise Problem("duplicate-name", name.start, name.end, name=name.text)
        key = spelled_in(name.text, hints) or name.text
        parts[key] = checker.value(written, scope, hints.get(key))
    declared: Declaration = {
        "type": "record",
        "fields": {name: types.shape(part.type) for name, part in parts.items()},
    }
    trees = {name: part.tree for name, part in parts.items()}
    return Typed(["record", trees], types.bounded(declared, node), any(part.dice for part in parts.values()))


def loop(checker: Checker, node: nodes.Loop, scope: Scope, hint: Declaration | None) -> Typed:
    sources = []
    for name, written in node.over:
        if spelled_in(name.text, [*scope.names, *scope.barred]):
            raise Problem("duplicate-name", name.start, name.end, name=name.text)
        items = checker.present_value(written, scope)
        item = Typed(["name", name.text], checker.items_of(written, items), items.dice)
        scope = scope.naming({name.text: item})
        sources.append((name.text, items))
    test = checker.expect(node.test, scope, BOOLEAN) if node.test else Typed(True, BOOLEAN)
    item = access.sole_output(checker.value(node.item, scope.knowing(test.when_true), item_type(hint)))
    tree = ["if", test.tree, ["list", item.tree], ["list"]] if node.test else ["list", item.tree]
    for variable, items in reversed(sources):
        tree = ["each", variable, items.tree, tree]
    dice = item.dice or test.dice or any(items.dice for _, items in sources)
    fewest = 0 if node.test else min(items.fewest for _, items in sources)
    results = Typed(tree, types.bounded(types.list_of(item.type), node), dice, fewest=fewest)
    return as_pool(results) if any(is_pool(items) for _, items in sources) else results
