"""The table of operations. `operations.json` holds it, and the JavaScript runtime reads the same file.

Most operations are plain: their result depends only on the values of their operands. A row and one function
in each runtime's `operators` are all that those need. A special one has its own case in each pass.
"""

from __future__ import annotations

import json
from typing import Literal, NotRequired, TypeAlias, TypedDict

from sortilege.model.texts import Translations

# What stands at an operand's place in a tree:
#   value     a tree that is evaluated once at most
#   repeated  a tree that may be evaluated many times, with fresh dice each time
#   binder    a new name, which only the repeated operands can read
#   parts     an object of trees by name
#   word      a fixed text, such as a rule's id or a unit
Role: TypeAlias = Literal["value", "repeated", "binder", "parts", "word"]

# "numbers" and "booleans" are lists of those, and "list" is a list of anything.
ArgumentType: TypeAlias = Literal["integer", "number", "boolean", "numbers", "booleans", "list"]
# "widest" is an integer unless an argument may hold a fraction. "list" is the type of the first argument,
# and "item" is one of its items, which may be absent.
ResultType: TypeAlias = Literal["integer", "number", "boolean", "widest", "list", "item"]

# How tightly a printed part holds together. `or` is 1.
LOOSE, AND, COMPARISON, SUM, PRODUCT, ATOM = 0, 2, 4, 5, 6, 9

# How many more times a die is thrown at most, unless the author says.
DEFAULT_TIMES = {"explode": 9, "reroll": 1}
FUDGE_FACES = (-1, 0, 1)
SET_LABELS = {"face": {"en": "Face", "fr": "Face"}, "size": {"en": "Size", "fr": "Taille"}}


class Function(TypedDict):
    """Lets authors write the operation as `name(…)`. `usage` is the example that an error shows."""

    takes: list[ArgumentType]
    gives: ResultType
    usage: str


class Form(TypedDict):
    """How an operation is printed. An operand that binds less tightly than it `needs` gets brackets."""

    binding: int
    needs: list[int]
    # It names the operands in braces. A text that is the same in all languages is given once.
    text: NotRequired[str | Translations]


class Operation(TypedDict):
    operands: dict[str, Role]
    # The fewest and the most operands, if that varies. With no most, the last operand repeats.
    arity: NotRequired[list[int | None]]
    # The format of registry that brought it in, if not the first.
    format: NotRequired[int]
    # It reads names, throws dice, or chooses which operands to evaluate.
    special: NotRequired[bool]
    # It may throw dice even if its operands throw none.
    rolls: NotRequired[bool]
    # It works out exact odds of its operand, whose dice are therefore never thrown.
    averages: NotRequired[bool]
    # A printed formula shows its result when all its operands are constants.
    folds: NotRequired[bool]
    # Its work grows with the size of its operands, and a roll pays for so many passes through them.
    bulk: NotRequired[int]
    # It gives a list that may be far larger than its operands, and a roll pays for each item.
    grows: NotRequired[bool]
    # How many additions it is worth in the budget of the odds, if more than one.
    odds_cost: NotRequired[int]
    # It gives the same result when applied to its operands two at a time.
    pairwise: NotRequired[bool]
    # Whether a trace shows the calculation. Without this key, it shows only the result.
    trace: NotRequired[Literal["always", "if-changed"]]
    function: NotRequired[Function]
    # The wording on a rule's page. An operation that has none has its own case in the printer.
    phrase: NotRequired[Form]
    # What differs in a stat block and in a trace.
    brief: NotRequired[Form]


# Importing pathlib would add a tenth to the start of a program that loads and rolls.
with open(__file__.removesuffix(".py") + ".json", encoding="utf-8") as _file:  # noqa: PTH123
    OPERATIONS: dict[str, Operation] = json.load(_file)


def takes(operation: Operation, count: int) -> bool:
    """Whether the operation can have that many operands."""
    fewest, most = operation.get("arity") or [len(operation["operands"])] * 2
    return (fewest or 0) <= count and (most is None or count <= most)


def form_of(name: str, *, brief: bool) -> Form:
    operation = OPERATIONS[name]
    return operation["phrase"] | operation["brief"] if brief and "brief" in operation else operation["phrase"]
