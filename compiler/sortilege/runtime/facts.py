"""What planning and tracing need to know about a formula, worked out once for each part of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from sortilege.model.operations import OPERATIONS
from sortilege.model.trees import Tree, with_roles

if TYPE_CHECKING:
    from sortilege.runtime.evaluate import Evaluator

# These evaluate their first operand, and the others only sometimes.
_CHOOSING = frozenset({"if", "and", "or", "otherwise"})


class Facts(NamedTuple):
    # How often it reads each name from outside. A use that may be repeated counts as two.
    uses: dict[str, int]
    # The names that it reads on every roll.
    sure: frozenset[str]
    rolls: bool
    cost: int
    depth: int


_OF_LITERAL = Facts({}, frozenset(), rolls=False, cost=1, depth=0)


class FactFinder:
    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        # The tree is kept beside its facts so that its id is never reused.
        self._known: dict[int, tuple[Tree, Facts]] = {}

    def of(self, tree: Tree) -> Facts:
        if not isinstance(tree, list):
            return _OF_LITERAL
        known = self._known.get(id(tree))
        if known is None:
            known = self._known[id(tree)] = (tree, self._find(tree))
        return known[1]

    def _find(self, tree: list[Tree]) -> Facts:
        operation = tree[0]
        if operation == "name":
            return Facts({tree[1]: 1}, frozenset(tree[1:]), rolls=False, cost=2, depth=1)
        row = OPERATIONS[operation]
        rolls = self._evaluator.rule(tree[1]).rolls if operation in ("call", "repeat") else "rolls" in row
        uses: dict[str, int] = {}
        sure, cost, depth, binder = _OF_LITERAL.sure, 1, 0, None
        for position, (role, operand) in enumerate(with_roles(tree)):
            binder = operand if role == "binder" else binder
            is_repeated = role == "repeated"
            for part in operand.values() if role == "parts" else (operand,):
                inner = self.of(part)
                rolls, cost, depth = rolls or inner.rolls, cost + inner.cost, max(depth, inner.depth)
                for name, count in inner.uses.items():
                    if not is_repeated or name != binder:
                        uses[name] = uses.get(name, 0) + (2 if is_repeated else count)
                if inner.sure and not is_repeated and not (position and operation in _CHOOSING):
                    sure |= inner.sure
        return Facts(uses, sure, rolls and "averages" not in row, cost, depth + 1)
