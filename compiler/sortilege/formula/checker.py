"""Checks a parsed formula's types, and lowers it to the tree that the runtime runs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from fractions import Fraction

from sortilege.diagnostics import suggest
from sortilege.diagnostics.record import listed
from sortilege.formula import access, collections, dice, functions, mistakes, nodes, signs, tables, types
from sortilege.formula.nodes import Node
from sortilege.formula.notation import joined_dice
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.scope import ANY_FACT, FAILED, Scope, Typed, spelled_in
from sortilege.formula.types import BOOLEAN, INTEGER, NOTHING, NUMBER
from sortilege.model.declarations import Declaration
from sortilege.model.trees import literal_tree

NAME_TIMES_NUMBER = re.compile(r"(.+)x([0-9]{1,15})", re.IGNORECASE)


def _unknown_name(node: nodes.Name, scope: Scope, hint: Declaration | None) -> Problem:
    if hint and hint["type"] == "choice" and (option := spelled_in(node.text, types.option_ids(hint))):
        return Problem("needs-quotes", node.start, node.end, usage=f'"{option}"')
    if hint and hint["type"] == "ref":
        with suppress(Problem, AlreadyReported):
            scope.world.entry(node.text, hint["to"])
            return Problem("needs-quotes", node.start, node.end, usage=f'"{node.text}"')
    # An author may well write the label that the book shows: `niveau` for `level`.
    labels = {
        label: name for name, typed in scope.names.items() for label in typed.type.get("label", {}).values()
    }
    nearest = suggest(node.text, scope.names) or labels.get(suggest(node.text, labels, 80) or "")
    if not nearest and (misused := mistakes.misused_id(node, scope)):
        return misused
    key = "unknown-name" if scope.names else "unknown-name/none"
    return Problem(key, node.start, node.end, nearest, name=node.text, names=listed(scope.names))


class Checker:
    """Gathers every problem of one formula. A part with a problem is `FAILED`, which fits anywhere."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.failed = False
        # The depth of the deepest rule that the formula calls.
        self.call_depth = 0
        # What `probe` has found, by the id of the node.
        self._probed: dict[int, Typed] = {}

    @contextmanager
    def at(self, node: Node) -> Iterator[None]:
        """Give a place to the problems that `scope.world` raises, which have none."""
        try:
            yield
        except Problem as problem:
            problem.start, problem.end = node.start, node.end
            raise

    def raw(
        self, node: Node, scope: Scope, hint: Declaration | None = None, *, allow_absent: bool = False
    ) -> Typed:
        """What a node stands for, which may be an entry's formula rather than a value.

        `hint` tells a quoted word what it means. With `allow_absent`, a path may cross absent values.
        """
        try:
            typed = self._check(node, scope, hint, allow_absent)
        except AlreadyReported:
            typed = FAILED
        except Problem as problem:
            typed = self._failing(problem)
        self.failed |= typed.type["type"] == "broken"
        if ANY_FACT in scope.facts and typed.type.get("optional"):
            self.failed = True
            return FAILED
        if scope.facts and typed.type.get("optional") and repr(typed.tree) in scope.facts:
            return replace(typed, type=types.present(typed.type))
        return typed

    def probe(self, node: Node, scope: Scope) -> Typed:
        """`raw`, reporting nothing. Each node is probed once, or nested tests would take exponential time."""
        if id(node) not in self._probed:
            silent = Checker()
            silent._probed = self._probed
            self._probed[id(node)] = silent.raw(node, scope)
        return self._probed[id(node)]

    def value(
        self, node: Node, scope: Scope, hint: Declaration | None = None, *, allow_absent: bool = False
    ) -> Typed:
        """A value, which may be absent. A formula with no variables to set is evaluated."""
        typed = self.raw(node, scope, hint, allow_absent=allow_absent)
        try:
            return access.as_value(typed, node, scope)
        except Problem as problem:
            return self._failing(problem)

    def present_value(self, node: Node, scope: Scope, hint: Declaration | None = None) -> Typed:
        """A value that is there."""
        typed = access.sole_output(self.value(node, scope, hint))
        if typed.type.get("optional"):
            raise Problem("maybe-absent", node.start, node.end)
        return typed

    def expect(self, node: Node, scope: Scope, wanted: Declaration) -> Typed:
        typed = self.value(node, scope, wanted)
        if wanted["type"] != "record":
            typed = access.sole_output(typed)
        if types.fits(typed.type, wanted):
            if tables.is_like(typed, wanted, scope):
                return typed
            problem = Problem("wrong-type/unlike", node.start, node.end, like=wanted.get("like"))
        elif types.fits(types.present(typed.type), wanted):
            problem = Problem("maybe-absent", node.start, node.end)
        elif (typed.type["type"], wanted["type"]) == ("number", "integer"):
            problem = Problem("wrong-type/fraction", node.start, node.end)
        else:
            problem = self.mismatch(node, typed.type, wanted)
        return self._failing(problem)

    def _failing(self, problem: Problem) -> Typed:
        self.problems.append(problem)
        self.failed = True
        return FAILED

    def mismatch(self, node: Node, found: Declaration, wanted: Declaration) -> Problem:
        return Problem(
            "wrong-type/formula",
            node.start,
            node.end,
            found=types.in_words(found),
            wanted=types.in_words(wanted),
        )

    def pair(
        self, first: Node, second: Node, scopes: tuple[Scope, Scope], hint: Declaration | None
    ) -> tuple[Typed, Typed]:
        """Two values of like type. A quoted word takes its meaning from the other."""
        if nodes.takes_its_type_from_context(first) and not nodes.takes_its_type_from_context(second):
            return self.pair(second, first, scopes[::-1], hint)[::-1]
        one = self.value(first, scopes[0], hint)
        guided = hint or (None if nodes.takes_its_type_from_context(first) else one.type)
        other = self.value(second, scopes[1], guided)
        if one.type["type"] == other.type["type"] == "record":
            return one, other
        return access.sole_output(one), access.sole_output(other)

    def _check(self, node: Node, scope: Scope, hint: Declaration | None, allow_absent: bool) -> Typed:
        match node:
            case nodes.Constant(value=value):
                kinds: dict[type, Declaration] = {bool: BOOLEAN, int: INTEGER, Fraction: NUMBER}
                return Typed(literal_tree(value), kinds.get(type(value), NOTHING))
            case nodes.Word():
                return self._word(node, scope, hint)
            case nodes.Name():
                return self._name(node, scope, hint, allow_absent)
            case nodes.Dice():
                return dice.notation(self, node, scope, hint)
            case nodes.Unary():
                return signs.unary(self, node, scope)
            case nodes.Binary():
                return signs.binary(self, node, scope, hint)
            case nodes.If():
                return self._if(node, scope, hint)
            case nodes.Field():
                return access.field(self, node, scope, allow_absent)
            case nodes.Index():
                return access.index(self, node, scope, allow_absent)
            case nodes.Call():
                return functions.call(self, node, scope, hint, allow_absent)
            case nodes.ListOf():
                return collections.list_of(self, node, scope, hint)
            case nodes.RecordOf():
                return collections.record(self, node, scope, hint)
        assert isinstance(node, nodes.Loop)
        return collections.loop(self, node, scope, hint)

    def _word(self, node: nodes.Word, scope: Scope, hint: Declaration | None) -> Typed:
        if hint and hint["type"] == "broken":
            return FAILED
        if hint and hint["type"] == "ref":
            with self.at(node):
                return scope.world.entry(node.text, hint["to"])
        if hint and hint["type"] == "choice":
            options = types.option_ids(hint)
            if (found := spelled_in(node.text, options)) is not None:
                return Typed(found, types.present(types.shape(hint)))
            if not hint.get("open"):
                nearest = suggest(node.text, options)
                raise Problem(
                    "unknown-choice",
                    node.start,
                    node.end,
                    nearest,
                    name=node.text,
                    options=", ".join(options),
                )
        return Typed(node.text, {"type": "choice", "options": [{"id": node.text}]})

    def _name(self, node: nodes.Name, scope: Scope, hint: Declaration | None, allow_absent: bool) -> Typed:
        if name := spelled_in(node.text, scope.names):
            return access.own_field(scope.names[name], node, allow_absent)
        if name := spelled_in(node.text, scope.barred):
            raise Problem(scope.barred[name], node.start, node.end, name=node.text)
        if term := joined_dice(node):
            return dice.notation(self, term, scope, hint)
        if (found := NAME_TIMES_NUMBER.fullmatch(node.text)) and spelled_in(found[1], scope.names):
            first = nodes.Name(node.start, node.start + len(found[1]), found[1])
            factor = nodes.Constant(first.end + 1, node.end, int(found[2]))
            return signs.binary(self, nodes.Binary(node.start, node.end, "*", first, factor), scope, None)
        raise _unknown_name(node, scope, hint)

    def unified(self, node: Node, first: Declaration, second: Declaration) -> Declaration:
        joined = types.unify(first, second)
        if joined is None:
            raise self.mismatch(node, second, first)
        return joined

    def items_of(self, node: Node, items: Typed) -> Declaration:
        if items.type["type"] == "broken":
            raise AlreadyReported
        if items.type["type"] != "list":
            raise self.mismatch(node, items.type, types.list_of(NOTHING))
        return items.type["of"]

    def _if(self, node: nodes.If, scope: Scope, hint: Declaration | None) -> Typed:
        test = self.expect(node.test, scope, BOOLEAN)
        yes, no = self.pair(
            node.yes, node.no, (scope.knowing(test.when_true), scope.knowing(test.when_false)), hint
        )
        joined = types.shape(self.unified(node.no, yes.type, no.type))
        return Typed(["if", test.tree, yes.tree, no.tree], joined, test.dice or yes.dice or no.dice)
