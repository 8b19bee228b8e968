"""A checked formula: a JSON literal, or a list that starts with the name of an operation."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, TypeAlias

Tree: TypeAlias = Any


def operands(tree: Tree) -> Iterator[Tree]:
    if isinstance(tree, list):
        for operand in tree[1:]:
            if isinstance(operand, dict):
                yield from operand.values()
            else:
                yield operand


def words_in(tree: Tree) -> Iterator[str]:
    """Every string in a tree but the names of its operations. The ids of the entries it uses are there."""
    waiting = [tree]
    while waiting:
        if isinstance(branch := waiting.pop(), str):
            yield branch
        else:
            waiting.extend(operands(branch))
