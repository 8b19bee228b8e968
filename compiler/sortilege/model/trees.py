"""A checked formula: a JSON literal, or a list that holds the name of an operation and then its operands.

The table of operations says what each operand is, so nothing here names an operation but "name".
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from itertools import chain, repeat
from typing import Any, TypeAlias

from sortilege.model.operations import OPERATIONS, Role

# Its shape depends on its first item, which a type cannot express. Passes take it apart with `match`.
Tree: TypeAlias = Any

_ROLES = {name: list(operation["operands"].values()) for name, operation in OPERATIONS.items()}


def literal_tree(value: Fraction | int | str | None) -> Tree:
    """JSON has no fractions, so one is written as an operation."""
    return ["decimal", value.numerator, value.denominator] if isinstance(value, Fraction) else value


def with_roles(branch: list[Tree]) -> Iterator[tuple[Role, Tree]]:
    roles = _ROLES[branch[0]]
    return zip(chain(roles, repeat(roles[-1])), branch[1:], strict=False)


def binders_of(branch: list[Tree]) -> list[str]:
    return [operand for role, operand in with_roles(branch) if role == "binder"]


def operands(tree: Tree) -> Iterator[Tree]:
    """What stands directly inside a tree."""
    for role, operand in with_roles(tree) if isinstance(tree, list) else ():
        yield from operand.values() if role == "parts" else (operand,)


def map_operands(branch: list[Tree], change: Callable[[Tree, Role], Tree]) -> list[Tree]:
    """A copy of an operation, with each of its operands changed."""
    changed = [
        {name: change(part, "value") for name, part in operand.items()}
        if role == "parts"
        else change(operand, role)
        for role, operand in with_roles(branch)
    ]
    return [branch[0], *changed]


def _parts_of(tree: Tree) -> list[Tree]:
    """A tree and everything in it, down to its literals and words."""
    found = [tree]
    # The loop also meets the parts that it adds, so a deep tree takes no stack.
    for part in found:
        if isinstance(part, list):
            for operand in part[1:]:
                if isinstance(operand, dict):
                    found += operand.values()
                else:
                    found.append(operand)
    return found


def branches(tree: Tree) -> Iterator[list[Tree]]:
    """Every operation in a tree."""
    return (part for part in _parts_of(tree) if isinstance(part, list))


def words_in(tree: Tree) -> Iterator[str]:
    """Every string in a tree but the names of its operations. The ids of the entries it uses are there."""
    return (part for part in _parts_of(tree) if isinstance(part, str))


def cost_of(tree: Tree) -> int:
    """The work of going once through a tree."""
    return len(_parts_of(tree))


def depth_of(tree: Tree) -> int:
    return 1 + max(map(depth_of, operands(tree)), default=0) if isinstance(tree, list) else 0


def name_uses(tree: Tree) -> Iterator[tuple[str, bool]]:
    """Each use of a name from outside the tree, and whether that use may be evaluated more than once."""
    # Each part waits with the names that the operations around it give, and with whether they repeat it.
    waiting: list[tuple[Tree, tuple[str, ...], bool]] = [(tree, (), False)]
    while waiting:
        branch, bound, repeated = waiting.pop()
        if not isinstance(branch, list):
            continue
        if branch[0] == "name":
            if branch[1] not in bound:
                yield branch[1], repeated
            continue
        for role, operand in with_roles(branch):
            if role == "repeated":
                waiting.append((operand, (*bound, *binders_of(branch)), True))
            elif role == "parts":
                waiting += [(part, bound, repeated) for part in operand.values()]
            else:
                waiting.append((operand, bound, repeated))


def names_in(tree: Tree) -> set[str]:
    """The names that a tree reads from outside itself."""
    return {name for name, _ in name_uses(tree)}


def substitute(tree: Tree, replacements: Mapping[str, Tree]) -> Tree:
    """A copy with trees in place of the names that it reads from outside itself."""
    if not isinstance(tree, list):
        return tree
    if tree[0] == "name":
        return replacements.get(tree[1], tree)
    renamed = {binder: _unused_name(binder, tree, replacements) for binder in binders_of(tree)}
    inside = (
        {**replacements, **{old: ["name", new] for old, new in renamed.items()}} if renamed else replacements
    )

    def change(operand: Tree, role: Role) -> Tree:
        if role == "binder":
            return renamed[operand]
        return substitute(operand, inside if role == "repeated" else replacements)

    return map_operands(tree, change)


def _unused_name(binder: str, tree: Tree, replacements: Mapping[str, Tree]) -> str:
    """A binder must not hide a name that a replacement brings in, so it gets a prime if it would."""
    taken = {name for read in names_in(tree) for name in names_in(replacements.get(read, ["name", read]))}
    while binder in taken:
        binder += "′"
    return binder
