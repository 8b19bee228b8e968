"""A formula as a reader sees it. Most operations take their words from the table of operations."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from sortilege.model.declarations import Declaration, Step, type_of, with_keys
from sortilege.model.operations import AND, ATOM, COMPARISON, LOOSE, PRODUCT, SUM
from sortilege.model.parts import item_type, options_of, part_type, variables_of
from sortilege.model.trees import Tree
from sortilege.runtime.declared import declaration_of, names_of
from sortilege.runtime.folding import constant_of
from sortilege.runtime.loops import loop_item, loop_parts
from sortilege.runtime.phrases import phrase
from sortilege.runtime.pieces import Mention, Piece, Printed, Term, filled, in_form, joined, merged, text_of
from sortilege.runtime.print_dice import figure, print_dice
from sortilege.runtime.repeat import LAST_TIME

if TYPE_CHECKING:
    from sortilege.runtime.display import Display

__all__ = ["Mention", "Piece", "Printer", "Term"]

# The names that the language gives, and that no author has labelled.
_BUILT_IN_NAMES = ("amount", "unit", "name", "tags", "this")


class Printer:
    """`names` declares what the formulas may read.

    A rule's page spells a formula out, with a label for each name. A stat block is `brief`: it has symbols,
    dice notation, and the values of other entries' fields.
    """

    def __init__(self, display: Display, names: Mapping[str, Declaration], *, brief: bool = False) -> None:
        self.display = display
        self.store = display.store
        self.lang = display.lang
        self.names = names
        self.brief = brief

    def pieces(self, tree: Tree, expected: Declaration | None = None) -> list[Piece]:
        """`expected` declares the result, and so labels its choices."""
        return merged(self.part(tree, LOOSE, expected))

    def step(self, step: Step) -> list[Piece]:
        """The author's own words for a step, or else its formula."""
        if "says" not in step:
            return self.pieces(step["tree"], type_of(step))
        version, done = self.display.version(step["says"]), 0
        pieces: list[Piece] = []
        for mark in version.get("marks", ()):
            pieces.append(version["text"][done : mark["at"][0]])
            pieces += (
                self.part(mark["tree"], LOOSE, mark["type"]) if "tree" in mark else [self.display.mark(mark)]
            )
            done = mark["at"][1]
        return merged([*pieces, version["text"][done:].rstrip()])

    def part(self, tree: Tree, needed: int = LOOSE, expected: Declaration | None = None) -> list[Piece]:
        return self._print(tree, expected).within(needed)

    def say(self, key: str, /, **details: list[Piece]) -> list[Piece]:
        return filled(phrase(key, self.lang, **{name: f"{{{name}}}" for name in details}), **details)

    def _declared(self, tree: Tree) -> Declaration | None:
        return declaration_of(self.store, tree, self.names)

    def _print(self, tree: Tree, expected: Declaration | None) -> Printed:
        if (number := constant_of(tree)) is not None:
            text = self.display.number(number)
            return Printed([text], PRODUCT if "/" in text else ATOM)
        match tree:
            case ["name", name]:
                return Printed([self._name(self.names.get(name), name)])
            case ["dice" | "throw" | "face" | "throws" | "pool", *_]:
                return print_dice(self, tree, expected)
            case ["sorted", items, _]:
                return self._print(items, expected)
            case ["draw", count, items, _]:
                drawn = [self._print(count, None), self._print(items, expected), Printed([])]
                return in_form("draw", drawn, self.lang, brief=self.brief)
            case ["repeat", *_]:
                return Printed(self._repeat(tree), LOOSE)
            case ["lookup-in" | "find-in", table, key]:
                return Printed([*self.part(table, ATOM), " (", *self.part(key), ")"])
            case ["or", *sides]:
                # Few readers know that `and` binds more tightly than `or`.
                printed = [self._print(side, None) for side in sides]
                printed = [side._replace(binding=LOOSE) if side.binding == AND else side for side in printed]
                return in_form("or", printed, self.lang, brief=self.brief)
            case ["not", ["has", value]]:
                return Printed(self.say("absent", value=self.part(value, ATOM)), COMPARISON)
            case ["not", ["in", item, items]]:
                left, right = (
                    self.part(item, SUM, self._declared(items)),
                    self.part(items, SUM, self._declared(item)),
                )
                return Printed(self.say("not among", left=left, right=right), COMPARISON)
            case ["measure", None, keyword]:
                return Printed(self._literal(keyword, expected))
            case ["measure", amount, unit]:
                unit_name = self.display.unit(unit, constant_of(amount))
                return Printed([*self.part(amount, PRODUCT), f" {unit_name}"], PRODUCT)
            case ["get", holder, key]:
                return Printed(self._get(holder, key, self._declared(tree)))
            case ["lookup" | "find", table, key]:
                wanted = self.part(key, LOOSE, self.store.table(table)["columns"].get("key"))
                return Printed([self._mention(table), " (", *wanted, ")"])
            case ["call", rule_id, inputs]:
                given = self._given(inputs, names_of(self.store.rule(rule_id)))
                return Printed([self._mention(rule_id), *([" ", *given] if given else [])])
            case ["apply", formula, variables]:
                given = self._given(variables, variables_of(self._declared(formula)))
                return Printed([*self.part(formula, ATOM), *([" ", *given] if given else [])])
            case ["record", parts]:
                return Printed(
                    self._given(parts, {name: part_type(expected, name) for name in parts}) or ["—"]
                )
            case ["list"]:
                return Printed(self.say("empty-list"))
            case ["list", *items]:
                listed = joined(self.part(item, LOOSE, item_type(expected) or expected) for item in items)
                return Printed(["(", *listed, ")"])
            case ["each", *_]:
                return Printed(self._loop(tree), LOOSE)
            case ["size", ["each", _, _, ["if", _, ["list", True], _]] as loop]:
                return Printed(self._loop(loop, counted=True), LOOSE)
            case [operation, left, right]:
                # A choice on one side takes its label from the other.
                sides = [
                    self._print(left, self._declared(right) or expected),
                    self._print(right, self._declared(left) or expected),
                ]
                return in_form(operation, sides, self.lang, brief=self.brief)
            case [operation, *operands]:
                printed = [self._print(operand, expected) for operand in operands]
                return in_form(operation, printed, self.lang, brief=self.brief)
        return Printed(self._literal(tree, expected))

    def _label(self, declared: Declaration | None, name: str) -> Term:
        if declared and "label" in declared:
            label = declared["label"]
            return Term(self.display.text(label), self.lang if self.lang in label else next(iter(label)))
        if name in _BUILT_IN_NAMES:
            return Term(phrase(f"label-{name}", self.lang), self.lang)
        return Term(self.display.label(None, name), self.lang)

    def _name(self, declared: Declaration | None, name: str) -> Term:
        if not self.brief:
            return self._label(declared, name)
        return Term(
            self.display.text(declared["symbol"]) if declared and "symbol" in declared else name, self.lang
        )

    def _mention(self, entry_id: str) -> Mention:
        return Mention(entry_id, self.display.name_of(entry_id))

    def _literal(self, value: str | bool | None, expected: Declaration | None) -> list[Piece]:
        if not isinstance(value, str):
            return [self.display.value(value)]
        options = options_of(item_type(expected) or expected)
        if not any(option["id"] == value for option in options):
            if value in self.store.entries:
                return [self._mention(value)]
            if value in self.store.units:
                return [self.display.unit(value, None)]
        label: list[Piece] = [self.display.option(value, options)]
        return label if self.brief else self.say("quoted", text=label)

    def _get(self, holder: Tree, key: Tree, declared: Declaration | None) -> list[Piece]:
        if self.brief and isinstance(holder, str):
            return [self.display.value(self.store.field(holder, key), declared)]
        outer = self._declared(holder)
        keys = outer["keys"] if outer and outer["type"] == "map" else None
        part = (
            [self._label(declared, key)] if isinstance(key, str) and not keys else self.part(key, ATOM, keys)
        )
        is_implied = holder in (["name", "this"], ["name", LAST_TIME])
        return list(part) if is_implied else [*self.part(holder, ATOM), " › ", *part]

    def _given(self, given: dict[str, Tree], declared: Mapping[str, Declaration | None]) -> list[Piece]:
        """Values by name, in brackets. One that is passed on under its own name or label goes unsaid."""
        said: list[list[Piece]] = []
        for name, tree in given.items():
            label, value = self._label(declared.get(name), name), self.part(tree, SUM, declared.get(name))
            same_name = isinstance(tree, list) and tree[0] == "name" and tree[1].lower() == name.lower()
            if not same_name and text_of(value) != label.text:
                said.append([label, " = ", *value])
        return ["(", *joined(said), ")"] if said else []

    def _repeat(self, tree: Tree) -> list[Piece]:
        _, rule_id, given, at_most, last, following, until = tree
        names = names_of(self.store.rule(rule_id))
        inside = self._naming(last, {"type": "record", "fields": names})
        once = self.part(["call", rule_id, given])
        text = self.say("times-at-most", what=once, times=figure(self, at_most))
        if until is not False:
            text = self.say("until", what=text, test=inside.part(until))
        changes = inside._given(following[1], names)
        return self.say("and-again", what=text, inputs=changes) if changes else text

    def _naming(self, name: str, declared: Declaration) -> Printer:
        return Printer(self.display, {**self.names, name: declared}, brief=self.brief)

    def _loop(self, loop: Tree, *, counted: bool = False) -> list[Piece]:
        _, name, items, results = loop
        item = loop_item(self.display, name, self._declared(items), self.names)
        inside = self._naming(name, with_keys(item, {"symbol": {self.lang: name}}))
        test, value = loop_parts(results)
        over = {"item": inside.part(["name", name]), "items": self.part(items, ATOM)}
        if counted:
            return self.say("how-many", test=inside.part(test), **over)
        condition = [] if test is None else [" ", *self.say("where", test=inside.part(test))]
        if value == ["name", name]:
            return self.say("each", **over) + condition
        return self.say("for-each", value=inside.part(value), **over) + condition
