"""Tokens to a tree, by precedence climbing."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import lru_cache

from sortilege import limits
from sortilege.formula import mistakes, nodes, notation
from sortilege.formula.lexer import Cursor, tokenize, whole_number
from sortilege.formula.nodes import Node
from sortilege.formula.problem import Problem

_CONSTANTS = {"true": True, "false": False, "none": None}
KEYWORDS = {"if", "not", *_CONSTANTS}
# These only ever follow a value. Where a value should start, they can be the names that a pack declares.
JOINING_WORDS = frozenset({"then", "else", "and", "or", "in", "for", "otherwise"})
# These came after the first release, so a pack's own formula of the same name wins.
LATER_FUNCTIONS = frozenset(
    {"explode", "reroll", "throws", "pool", "draw", "highest", "lowest", "sets", "without", "range"}
    | {"roll", "entries", "mean", "chance"}
)
# Inside these, `a = b` is a comparison; in other calls it gives `a` a value.
_TAKE_TESTS = ("count", "any", "all", "size", "sum", "first", "unique", "pool", "mean", "chance", "sets")
_NOT, _COMPARISON, _NEGATE = 3, 4, 8
_PREFIXES = ("if", "not", "-", "+")
_BINDING = {"or": 1, "and": 2, "otherwise": 5, "+": 6, "-": 6, "*": 7, "/": 7}
_BINDING |= dict.fromkeys(("=", "==", "!=", "<", "<=", ">", ">=", "in", "not"), _COMPARISON)


@contextmanager
def _parsing(text: str, own: frozenset[str]) -> Iterator[_Parser]:
    if len(text) > limits.FORMULA_LENGTH:
        raise Problem("limit/formula-length", 0, 1, limit=limits.FORMULA_LENGTH)
    mistakes.refuse_range(text)
    try:
        yield _Parser(text, own)
    except Problem as problem:
        raise mistakes.explained(text, problem) from None


@lru_cache(maxsize=4096)
def parse(text: str, own: frozenset[str] = frozenset()) -> Node:
    """`own` holds the words of the language, in lower case, that are the pack's own names here."""
    with _parsing(text, own) as parser:
        tree = parser.expression()
        if parser.next.type != "end":
            raise parser.unexpected("formula-syntax/operator")
    return tree


@lru_cache(maxsize=4096)
def parse_measure(text: str, own: frozenset[str] = frozenset()) -> tuple[Node, nodes.Name]:
    """A formula, and the words after it. They are empty when no unit was written."""
    with _parsing(text, own) as parser:
        tree = parser.expression()
        if any(token.type not in ("name", "end") and token.text not in "-." for token in parser.rest()):
            raise parser.unexpected(
                "formula-syntax/unit" if parser.next.type == "name" else "formula-syntax/operator"
            )
    start = parser.next.start
    return tree, nodes.Name(start, len(text.rstrip()), " ".join(text[start:].split()))


class _Parser(Cursor):
    def __init__(self, text: str, own: frozenset[str]) -> None:
        super().__init__(text)
        self.own = own
        self.depth = 0

    def deeper(self) -> None:
        self.depth += 1
        if self.depth > limits.FORMULA_DEPTH:
            raise Problem("limit/formula-depth", self.next.start, self.next.end, limit=limits.FORMULA_DEPTH)

    def expression(self, tighter_than: int = 0) -> Node:
        depth = self.depth
        self.deeper()
        left = self.prefixed()
        compared = False
        while (sign := self.operator()) and _BINDING[sign] > tighter_than:
            if _BINDING[sign] == _COMPARISON and compared:
                raise self.unexpected("formula-syntax/chain")
            compared = _BINDING[sign] == _COMPARISON
            self.at += 2 if sign == "not" else 1
            self.deeper()
            right = self.expression(_BINDING[sign])
            left = nodes.Binary(left.start, right.end, {"=": "==", "not": "in"}.get(sign, sign), left, right)
            if sign == "not":
                left = nodes.Unary(left.start, left.end, "not", left)
        self.depth = depth
        return left

    def operator(self) -> str | None:
        token = self.next
        spelled = token.text.lower()
        if token.type == "name" and re.fullmatch(r"x[0-9]*|x[0-9]+[^\W\d]\w*", spelled):
            # After an operand, `x` is a times sign, even when it touches what follows.
            parts = tokenize("*" + token.text[1:])[:-1]
            moved = [
                part._replace(start=part.start + token.start, end=part.end + token.start) for part in parts
            ]
            self.tokens[self.at : self.at + 1] = moved
            return "*"
        if token.type not in ("sign", "name") or (spelled == "not" and not self.sees("in", 1)):
            return None
        return spelled if spelled in _BINDING else None

    def prefixed(self) -> Node:
        start = self.next.start
        if self.next.text.lower() not in _PREFIXES:
            return self.suffixed(self.atom(), start)
        if self.accept("if"):
            test = self.expression()
            self.expect("then")
            yes = self.expression()
            self.expect("else")
            no = self.expression()
            return nodes.If(start, no.end, test, yes, no)
        for sign, binding in (("not", _NOT), ("-", _NEGATE), ("+", _NEGATE)):
            if self.accept(sign):
                operand = self.expression(binding)
                return nodes.Unary(start, operand.end, sign, operand)
        return self.suffixed(self.atom(), start)

    def suffixed(self, node: Node, start: int) -> Node:
        while True:
            if notation.starts_die(self, after_count=True):
                node = self.dice(node, start)
            elif self.accept("."):
                name = self.name()
                node = nodes.Field(start, name.end, node, name)
            elif self.accept("["):
                key = self.expression()
                node = nodes.Index(start, self.expect("]").end, node, key)
            elif isinstance(node, nodes.Name | nodes.Field | nodes.Index) and self.accept("("):
                node = self.call(node)
            else:
                return node
            self.deeper()

    def atom(self) -> Node:
        token = self.next
        spelled = token.text.lower()
        if token.type == "number":
            whole, _, part = self.take().text.partition(".")
            digits = whole_number(whole + part, token.start, token.end)
            number = Fraction(digits, whole_number("1" + "0" * len(part), token.start, token.end))
            return nodes.Constant(token.start, token.end, int(number) if number.denominator == 1 else number)
        if token.type == "dice" or notation.starts_die(self, self.own):
            return self.dice(None, token.start)
        if token.type == "word":
            return nodes.Word(token.start, token.end, self.take().text)
        if token.type == "name" and spelled in _CONSTANTS:
            return nodes.Constant(token.start, self.take().end, _CONSTANTS[spelled])
        if token.type == "name" and spelled not in KEYWORDS | (JOINING_WORDS - self.own):
            return self.name()
        if self.sees("(") or self.sees("["):
            return self.bracketed()
        if self.accept("{"):
            return self.record(token.start)
        raise self.unexpected("formula-syntax/value")

    def bracketed(self) -> Node:
        """A formula in round brackets, or a list in square ones."""
        opener = self.take()
        if opener.text == "[":
            return self.list_of(opener.start)
        inner = self.expression()
        self.expect(")")
        return inner

    def dice(self, count: Node | None, start: int) -> Node:
        return notation.read_dice(self, count, start, self.bracketed)

    def name(self) -> nodes.Name:
        if self.next.type != "name":
            raise self.unexpected("formula-syntax/name")
        token = self.take()
        return nodes.Name(token.start, token.end, token.text)

    def item(self) -> Node:
        """An expression, or a loop that it starts."""
        item = self.expression()
        over = []
        while self.accept("for"):
            name = self.name()
            self.expect("in")
            self.deeper()
            over.append((name, self.expression()))
        if not over:
            return item
        test = self.expression() if self.accept("if") else None
        return nodes.Loop(item.start, (test or over[-1][1]).end, item, tuple(over), test)

    def more(self, closer: str, taken: int) -> bool:
        """Whether another item comes before `closer`, past the comma that parts them."""
        if taken and not self.sees(closer) and not self.accept(","):
            self.expect(closer)
        return not self.sees(closer)

    def list_of(self, start: int) -> Node:
        items: tuple[Node, ...] = ()
        while self.more("]", len(items)):
            items += (self.item(),)
        end = self.take().end
        if len(items) == 1 and isinstance(items[0], nodes.Loop):
            return items[0]
        return nodes.ListOf(start, end, items)

    def record(self, start: int) -> Node:
        parts: tuple[tuple[nodes.Name, Node], ...] = ()
        while self.more("}", len(parts)):
            name = self.name()
            self.expect(":")
            parts += ((name, self.expression()),)
        return nodes.RecordOf(start, self.take().end, parts)

    def call(self, target: Node) -> Node:
        arguments: tuple[Node, ...] = ()
        named: tuple[tuple[nodes.Name, Node], ...] = ()
        function = target.text.lower() if isinstance(target, nodes.Name) else ""
        takes_names = function not in _TAKE_TESTS or function in self.own
        while self.more(")", len(arguments) + len(named)):
            if takes_names and self.next.type == "name" and self.sees("=", 1):
                name = self.name()
                self.take()
                named += ((name, self.expression()),)
            else:
                arguments += (self.item(),)
        return nodes.Call(target.start, self.take().end, target, arguments, named)
