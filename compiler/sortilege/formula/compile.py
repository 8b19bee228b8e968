"""The way in: a formula's text and scope give a checked tree, or problems."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from sortilege.diagnostics import suggest
from sortilege.formula import nodes, types
from sortilege.formula.checker import NAME_TIMES_NUMBER, Checker
from sortilege.formula.functions import checked_unit
from sortilege.formula.notation import joined_dice
from sortilege.formula.notes import notes_on
from sortilege.formula.parser import JOINING_WORDS, LATER_FUNCTIONS, parse, parse_measure
from sortilege.formula.problem import Problem
from sortilege.formula.scope import FAILED, Scope, Typed, spelled_in
from sortilege.formula.types import NUMBER
from sortilege.model.declarations import Declaration, MeasureType

# The words whose reading depends on what is declared.
_DICE_WORDS = frozenset({"d", "df"})
_OPEN_WORDS = re.compile(rf"\b(?:{'|'.join(sorted(JOINING_WORDS | LATER_FUNCTIONS | _DICE_WORDS))})\b")
_LATER_NOTATION = re.compile(r"[%\[]|!(?!=)|d[fhl]|k[hl]\(|\)k[hl]", re.IGNORECASE)


class Checked(NamedTuple):
    """`typed` is FAILED when anything is wrong, even if the problem was reported elsewhere."""

    typed: Typed
    problems: list[Problem]
    call_depth: int = 0
    # What is probably a mistake, in a formula that has no error.
    notes: tuple[Problem, ...] = ()


def _own_words(text: str, scope: Scope) -> frozenset[str]:
    """The words of the language that the pack's own names take over in this formula."""
    own = set()
    for word in {*_OPEN_WORDS.findall(text.lower())}:
        declared = scope.type_of(word)
        if word in LATER_FUNCTIONS:
            is_own = scope.holds_formula(word)
        elif word == "d":
            is_own = bool(declared and declared["type"] in ("map", "list", "broken"))
        else:
            is_own = bool(declared or spelled_in(word, scope.barred))
        if is_own:
            own.add(word)
    return frozenset(own)


def _checked(checker: Checker, typed: Typed, text: str, tree: nodes.Node) -> Checked:
    if checker.failed:
        return Checked(FAILED, checker.problems, checker.call_depth)
    return Checked(typed, checker.problems, checker.call_depth, tuple(notes_on(text, tree)))


def check_formula(text: str, scope: Scope, wanted: Declaration | None = None) -> Checked:
    checker = Checker()
    try:
        tree = parse(text, _own_words(text, scope))
    except Problem as problem:
        return Checked(FAILED, [problem])
    typed = checker.expect(tree, scope, wanted) if wanted else checker.value(tree, scope)
    return _checked(checker, typed, text, tree)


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
        amount, unit = parse_measure(text, _own_words(text, scope))
        if not unit.text:
            raise _without_unit(text, amount, scope, declared)
        typed = checker.expect(amount, scope, NUMBER)
        unit_id, dimension = checked_unit(unit, declared.get("dimension"), scope)
    except Problem as problem:
        return Checked(FAILED, [*checker.problems, problem])
    assert result["type"] == "measure"
    measure = Typed(["measure", typed.tree, unit_id], {**result, "dimension": dimension}, typed.dice)
    return _checked(checker, measure, text, amount)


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


def is_released_notation(text: str) -> bool:
    """Whether a formula of numbers and dice keeps to the notation of the first release."""
    return not _LATER_NOTATION.search(text)


def _possible_nodes(text: str) -> Iterator[nodes.Node]:
    """The nodes of a formula, whatever is declared. There are none if it does not parse."""
    readings = [JOINING_WORDS]
    if not JOINING_WORDS.issuperset(_OPEN_WORDS.findall(text.lower())):
        readings.append(JOINING_WORDS | LATER_FUNCTIONS | _DICE_WORDS)
    for own in readings:
        with suppress(Problem):
            yield from nodes.walk(parse(text, own))


def names_read(text: str) -> set[str]:
    """The names, in lower case, that a formula may read."""
    names = set()
    for node in _possible_nodes(text):
        if isinstance(node, nodes.Name):
            names.add(node.text.lower())
            if found := NAME_TIMES_NUMBER.fullmatch(node.text):
                names.add(found[1].lower())
            with suppress(Problem):
                if (term := joined_dice(node)) and isinstance(term.count, nodes.Name):
                    names.add(term.count.text.lower())
    return names


def entries_named(text: str) -> Iterator[tuple[str, str]]:
    """The kind and the id, as written, of each rule and table that a formula uses."""
    for node in _possible_nodes(text) if "(" in text else ():
        match node:
            case nodes.Call(target=nodes.Name(text=function), arguments=(nodes.Word(text=name), *_)):
                if kind := {"call": "rule", "lookup": "table", "roll": "table"}.get(function.lower()):
                    yield kind, name
