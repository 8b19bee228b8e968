"""One use of a built-in function, as the function's own check sees it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from sortilege.formula import nodes, types
from sortilege.formula.problem import Problem
from sortilege.formula.scope import Scope, Typed
from sortilege.formula.types import BOOLEAN, INTEGER, NUMBER
from sortilege.model.declarations import Declaration
from sortilege.model.operations import ArgumentType

if TYPE_CHECKING:
    from sortilege.formula.checker import Checker

ARGUMENT_TYPES: dict[ArgumentType, Declaration] = {
    "integer": INTEGER,
    "number": NUMBER,
    "boolean": BOOLEAN,
    "numbers": types.list_of(NUMBER),
    "booleans": types.list_of(BOOLEAN),
}


@dataclass(frozen=True)
class Use:
    """`hint` and `allow_absent` are those that `Checker.raw` was given for the whole call."""

    checker: Checker
    node: nodes.Call
    name: str
    # The example that an error shows.
    usage: str
    scope: Scope
    hint: Declaration | None
    allow_absent: bool

    def argument(self, position: int, wanted: ArgumentType, hint: Declaration | None = None) -> Typed:
        written = self.node.arguments[position]
        if wanted != "list":
            return self.checker.expect(written, self.scope, ARGUMENT_TYPES[wanted])
        items = self.checker.present_value(written, self.scope, hint)
        self.checker.items_of(written, items)
        return items

    def word(self, position: int) -> nodes.Word:
        word = self.node.arguments[position]
        if not isinstance(word, nodes.Word):
            raise Problem("needs-quotes", word.start, word.end, usage=self.usage)
        return word

    def giving(self, result: Declaration, *operands: Typed) -> Typed:
        trees = [operand.tree for operand in operands]
        return Typed([self.name, *trees], result, any(operand.dice for operand in operands))

    def misused(self) -> Problem:
        return Problem("wrong-arguments", self.node.start, self.node.end, name=self.name, usage=self.usage)


class OwnCheck(NamedTuple):
    """A function whose types the table of operations cannot say."""

    check: Callable[[Use], Typed]
    # The numbers of arguments that it may have. With `takes_names`, the check itself reads any further ones.
    arguments: tuple[int, ...]
    usage: str
    takes_names: bool = False
