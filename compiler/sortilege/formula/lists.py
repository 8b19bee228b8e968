"""Checks the functions that make pools, and those that read a list by its order."""

from __future__ import annotations

from dataclasses import replace

from sortilege.formula import access, dice, nodes, types
from sortilege.formula.pools import as_pool, is_pool, order_of, pool_of, unsorted
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import Typed
from sortilege.formula.types import INTEGER, NOTHING
from sortilege.formula.use import OwnCheck, Use
from sortilege.model.declarations import Declaration, with_keys
from sortilege.model.operations import SET_LABELS
from sortilege.model.parts import item_type


def _item_of(items: Typed) -> Declaration:
    return item_type(items.type) or NOTHING


def _pool(use: Use) -> Typed:
    if len(use.node.arguments) == 1:
        return as_pool(_only_list(use, use.hint))
    count = dice.checked_count(use.checker, use.node.arguments[0], use.scope)
    written = use.node.arguments[1]
    attempt = access.sole_output(use.checker.value(written, use.scope, item_type(use.hint)))
    return Typed(
        ["pool", count.tree, attempt.tree, order_of(attempt.type)],
        types.bounded(pool_of(attempt.type), use.node),
        count.dice or attempt.dice,
        fewest=dice.fewest_of(count),
    )


def _draw(use: Use) -> Typed:
    count = dice.checked_count(use.checker, use.node.arguments[0], use.scope)
    items = use.argument(1, "list", use.hint)
    item = _item_of(items)
    tree = ["draw", count.tree, items.tree, order_of(item)]
    return Typed(tree, pool_of(item), dice=True, fewest=dice.fewest_of(count))


def _ends(use: Use) -> Typed:
    pool, count = as_pool(use.argument(0, "list", use.hint)), use.argument(1, "integer")
    ends = use.giving(types.shape(pool.type), pool, count)
    return replace(ends, fewest=min(pool.fewest, dice.fewest_of(count)))


def _sets(use: Use) -> Typed:
    pool = as_pool(use.argument(0, "list"))
    fields = {
        "face": with_keys(_item_of(pool), {"label": SET_LABELS["face"]}),
        "size": with_keys(INTEGER, {"label": SET_LABELS["size"]}),
    }
    found = use.giving(types.bounded(types.list_of({"type": "record", "fields": fields}), use.node), pool)
    return replace(found, fewest=min(pool.fewest, 1))


def _without(use: Use) -> Typed:
    items = use.argument(0, "list", use.hint)
    removed = use.argument(1, "list", items.type)
    use.checker.unified(use.node.arguments[1], items.type, removed.type)
    return use.giving(types.shape(items.type), items, removed)


def _range(use: Use) -> Typed:
    return use.giving(types.list_of(INTEGER), use.argument(0, "integer"), use.argument(1, "integer"))


def _only_list(use: Use, hint: Declaration | None) -> Typed:
    items = use.checker.present_value(use.node.arguments[0], use.scope, hint)
    if items.type["type"] == "broken":
        raise AlreadyReported
    if items.type["type"] != "list":
        raise use.misused()
    return items


def _extreme(use: Use) -> Typed:
    pool = as_pool(_only_list(use, use.hint and types.list_of(use.hint)))
    item = _item_of(pool) if pool.fewest else types.optional(_item_of(pool))
    return Typed(["top" if use.name == "max" else "bottom", pool.tree], item, pool.dice)


def _count(use: Use) -> Typed:
    """`count(test for x in list)` is the size of the list of those that pass."""
    loop = use.node.arguments[0]
    if not isinstance(loop, nodes.Loop):
        raise use.misused()
    test = nodes.Binary(loop.start, loop.end, "and", loop.test, loop.item) if loop.test else loop.item
    passing = replace(loop, item=nodes.Constant(loop.start, loop.end, True), test=test)
    items = use.checker.present_value(passing, use.scope)
    return Typed(["size", unsorted(items.tree)], INTEGER, items.dice)


def joined(left: Typed, right: Typed, declared: Declaration) -> Typed:
    """Two lists end to end, which make a pool if either is one."""
    plain = types.shape(declared)
    if plain["type"] == "list":
        plain.pop("pool", None)
    both = Typed(
        ["concat", left.tree, right.tree],
        plain,
        left.dice or right.dice,
        fewest=left.fewest + right.fewest,
    )
    return as_pool(both) if is_pool(left) or is_pool(right) else both


CHECKS = {
    "pool": OwnCheck(_pool, (1, 2), "pool(5, 1d6)"),
    "draw": OwnCheck(_draw, (2,), "draw(5, range(1, 52))"),
    "highest": OwnCheck(_ends, (2,), "highest(pool(5, 1d6), 2)"),
    "lowest": OwnCheck(_ends, (2,), "lowest(pool(5, 1d6), 2)"),
    "sets": OwnCheck(_sets, (1,), "sets(pool(5, 1d10))"),
    "without": OwnCheck(_without, (2,), "without([6, 6, 2], [6])"),
    "range": OwnCheck(_range, (2,), "range(1, 52)"),
}
# With one argument, these functions read a list.
OVER_ONE_LIST = {
    "max": OwnCheck(_extreme, (1,), "max(a, b), max(list)"),
    "min": OwnCheck(_extreme, (1,), "min(a, b), min(list)"),
    "count": OwnCheck(_count, (1,), "count(5, 1d10 > 7), count(die > 7 for die in dice)"),
}
