"""The shape of a checked formula.

A tree is a JSON literal, or a list that starts with an operation. Most are in `operators`; these are not,
because they name things or choose what to evaluate:

    ["name", name]                       an input, a step, a variable or a loop's item
    ["if", test, yes, no]                also ["and", a, b], ["or", a, b], ["otherwise", a, b]
    ["dice", count, sides]               and ["dice", count, sides, "kh" | "kl", kept]
    ["count", tries, test]
    ["each", name, items, body]          the lists that `body` gives for each item, end to end
    ["record", {name: tree}]
    ["call", rule id, {input: tree}]     gives a record of the rule's outputs
    ["apply", formula, {variable: tree}] an entry's formula, or a map of them
"""

from __future__ import annotations

from collections.abc import Iterator

from sortilege.runtime.values import Tree


def operands(tree: Tree) -> Iterator[Tree]:
    if isinstance(tree, list):
        for operand in tree[1:]:
            if isinstance(operand, dict):
                yield from operand.values()
            else:
                yield operand


def branches(tree: Tree) -> Iterator[list[Tree]]:
    """Every operation in a tree."""
    waiting = [tree]
    while waiting:
        branch = waiting.pop()
        if isinstance(branch, list):
            yield branch
            waiting.extend(operands(branch))


def cost_of(tree: Tree) -> int:
    """The work of going once through a tree."""
    return 1 + sum(1 for branch in branches(tree) for _ in operands(branch))


def names_in(tree: Tree) -> set[str]:
    """The names that a tree reads from outside itself."""
    found = list(branches(tree))
    return {it[1] for it in found if it[0] == "name"} - {it[1] for it in found if it[0] == "each"}


def substitute(tree: Tree, replacements: dict[str, Tree]) -> Tree:
    if isinstance(tree, dict):
        return {name: substitute(part, replacements) for name, part in tree.items()}
    if not isinstance(tree, list):
        return tree
    if tree[0] == "name":
        return replacements.get(tree[1], tree)
    return [substitute(part, replacements) for part in tree]
