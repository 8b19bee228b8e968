"""The way in: a formula's text and scope give a checked tree, or problems."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from sortilege.diagnostics import suggest
from sortilege.formula import nodes, types
from sortilege.formula.checker import NAME_THEN_DICE, NAME_TIMES_NUMBER, Checker
from sortilege.formula.functions import checked_unit
from sortilege.formula.parser import parse, parse_measure
from sortilege.formula.problem import Problem
from sortilege.formula.scope import FAILED, Scope, Typed
from sortilege.formula.types import NUMBER
from sortilege.model.declarations import Declaration, MeasureType


class Checked(NamedTuple):
    """`typed` is FAILED when anything is wrong, even if the problem was reported elsewhere."""

    typed: Typed
    problems: list[Problem]
    call_depth: int = 0


def check_formula(text: str, scope: Scope, wanted: Declaration | None = None) -> Checked:
    checker = Checker()
    try:
        tree = parse(text)
    except Problem as problem:
        return Checked(FAILED, [problem])
    typed = checker.expect(tree, scope, wanted) if wanted else checker.value(tree, scope)
    return Checked(FAILED if checker.failed else typed, checker.problems, checker.call_depth)


def check_measure(text: str, scope: Scope, declared: MeasureType) -> Checked:
    """A keyword, or a formula and then a unit."""
    keywords = {
        spelling.casefold(): keyword["id"]
        for keyword in declared.get("keywords", ())
        for spelling in (*keyword.get("label", {}).values(), keyword["id"])
    }
    result = types.present(types.shape(declared))
    if keyword := keywords.get(text.strip().casefold()):
        return Checked(Typed(["measure", None, keyword], result), [])
    checker = Checker()
    try:
        amount, unit = parse_measure(text)
        if not unit.text:
            raise _without_unit(text, amount, scope, declared)
        typed = checker.expect(amount, scope, NUMBER)
        unit_id, dimension = checked_unit(unit, declared.get("dimension"), scope)
    except Problem as problem:
        return Checked(FAILED, [*checker.problems, problem])
    assert result["type"] == "measure"
    measure = Typed(["measure", typed.tree, unit_id], {**result, "dimension": dimension}, typed.dice)
    return Checked(FAILED if checker.failed else measure, checker.problems, checker.call_depth)


def _without_unit(text: str, amount: nodes.Node, scope: Scope, declared: MeasureType) -> Problem:
    keywords = [keyword["id"] for keyword in declared.get("keywords", ())]
    example = next(iter(scope.world.unit_names(declared.get("dimension"))), "m")
    if keywords and isinstance(amount, nodes.Name) and amount.text.lower() not in map(str.lower, scope.names):
        nearest = suggest(amount.text, keywords)
        return Problem(
            "unknown-keyword",
            amount.start,
            amount.end,
            nearest,
            name=amount.text,
            names=", ".join(keywords),
            unit=example,
        )
    return Problem("missing-unit", 0, len(text), text=text.strip(), unit=example)


def names_read(text: str) -> set[str]:
    """The names, in lower case, that a formula may read. There are none if it does not parse."""
    try:
        written = {node.text.lower() for node in nodes.walk(parse(text)) if isinstance(node, nodes.Name)}
    except Problem:
        return set()
    joined = (pattern.fullmatch(name) for name in written for pattern in (NAME_THEN_DICE, NAME_TIMES_NUMBER))
    return written | {found[1] for found in joined if found}


def entries_named(text: str) -> Iterator[tuple[str, str]]:
    """The kind and the id, as written, of each rule and table that a formula uses."""
    with suppress(Problem):
        for node in nodes.walk(parse(text)) if "(" in text else ():
            match node:
                case nodes.Call(target=nodes.Name(text=function), arguments=(nodes.Word(text=name), *_)):
                    if kind := {"call": "rule", "lookup": "table"}.get(function.lower()):
                        yield kind, name
