"""A formula as a reader sees it. Most operations take their words from the table of operations."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from sortilege.model.declarations import Declaration, with_keys
from sortilege.model.operations import ATOM, COMPARISON, LOOSE, PRODUCT, SUM
from sortilege.model.parts import item_type, options_of, part_type, variables_of
from sortilege.model.trees import Tree
from sortilege.runtime.declared import declaration_of, names_of
from sortilege.runtime.folding import constant_of
from sortilege.runtime.phrases import phrase
from sortilege.runtime.pieces import Mention, Piece, Printed, Term, filled, in_form, joined, text_of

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
        """`expected` declares the result, and so labels its choices. Plain words in a row are one piece."""
        pieces: list[Piece] = []
        for piece in filter(None, self._print(tree, expected).pieces):
            if isinstance(piece, str) and pieces and isinstance(pieces[-1], str):
                pieces[-1] += piece
            else:
                pieces.append(piece)
        return pieces

    def _part(self, tree: Tree, needed: int = LOOSE, expected: Declaration | None = None) -> list[Piece]:
        return self._print(tree, expected).within(needed)

    def _say(self, key: str, /, **details: list[Piece]) -> list[Piece]:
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
            case ["dice", count, sides, *keep]:
                return self._dice(count, sides, *keep)
            case ["not", ["has", value]]:
                return Printed(self._say("absent", value=self._part(value, ATOM)), COMPARISON)
            case ["measure", None, keyword]:
                return Printed(self._literal(keyword, expected))
            case ["measure", amount, unit]:
                unit_name = self.display.unit(unit, constant_of(amount))
                return Printed([*self._part(amount, PRODUCT), f" {unit_name}"], PRODUCT)
            case ["get", holder, key]:
                return Printed(self._get(holder, key, self._declared(tree)))
            case ["lookup" | "find", table, key]:
                wanted = self._part(key, LOOSE, self.store.table(table)["columns"].get("key"))
                return Printed([self._mention(table), " (", *wanted, ")"])
            case ["call", rule_id, inputs]:
                given = self._given(inputs, names_of(self.store.rule(rule_id)))
                return Printed([self._mention(rule_id), *([" ", *given] if given else [])])
            case ["apply", formula, variables]:
                given = self._given(variables, variables_of(self._declared(formula)))
                return Printed([*self._part(formula, ATOM), *([" ", *given] if given else [])])
            case ["record", parts]:
                return Printed(
                    self._given(parts, {name: part_type(expected, name) for name in parts}) or ["—"]
                )
            case ["list"]:
                return Printed(self._say("empty-list"))
            case ["list", *items]:
                listed = joined(self._part(item, LOOSE, item_type(expected) or expected) for item in items)
                return Printed(["(", *listed, ")"])
            case ["each", name, items, results]:
                return Printed(self._loop(name, items, results), LOOSE)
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
        return Mention(entry_id, self.display.text(self.store.entries[entry_id]["name"]))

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
        return label if self.brief else self._say("quoted", text=label)

    def _dice(self, count: Tree, sides: Tree, keep: str = "", kept: int = 0) -> Printed:
        size, faces = self._part(count), self._part(sides)
        # One letter can stand before the d, as in `Bd6`.
        if not isinstance(count, int) and not (self.brief and len(text_of(size)) == 1):
            size = ["(", *size, ")"]
        dice = [*size, "d", *(faces if isinstance(sides, int) else ["(", *faces, ")"])]
        if keep and not self.brief:
            return Printed(self._say(keep, dice=dice, kept=[str(kept)]), COMPARISON)
        return Printed([*dice, f"{keep}{kept}"] if keep else dice)

    def _get(self, holder: Tree, key: Tree, declared: Declaration | None) -> list[Piece]:
        if self.brief and isinstance(holder, str):
            return [self.display.value(self.store.field(holder, key), declared)]
        outer = self._declared(holder)
        keys = outer["keys"] if outer and outer["type"] == "map" else None
        part = (
            [self._label(declared, key)] if isinstance(key, str) and not keys else self._part(key, ATOM, keys)
        )
        return list(part) if holder == ["name", "this"] else [*self._part(holder, ATOM), " › ", *part]

    def _given(self, given: dict[str, Tree], declared: Mapping[str, Declaration | None]) -> list[Piece]:
        """Values by name, in brackets. One that is passed on under its own name or label goes unsaid."""
        said: list[list[Piece]] = []
        for name, tree in given.items():
            label, value = self._label(declared.get(name), name), self._part(tree, SUM, declared.get(name))
            same_name = isinstance(tree, list) and tree[0] == "name" and tree[1].lower() == name.lower()
            if not same_name and text_of(value) != label.text:
                said.append([label, " = ", *value])
        return ["(", *joined(said), ")"] if said else []

    def _loop(self, name: str, items: Tree, results: Tree) -> list[Piece]:
        inside = Printer(self.display, {**self.names, name: self._loop_item(name, items)}, brief=self.brief)
        condition: list[Piece] = []
        match results:
            case ["if", test, kept, ["list"]]:
                results, condition = kept, [" ", *self._say("where", test=inside._part(test))]
        match results:
            case ["list", single]:
                results = single
        over = {"item": inside._part(["name", name]), "items": self._part(items, ATOM)}
        if results == ["name", name]:
            return self._say("each", **over) + condition
        return self._say("for-each", value=inside._part(results), **over) + condition

    def _loop_item(self, name: str, items: Tree) -> Declaration:
        """It is labelled by the name of its kind, if it has one and no other name has that label."""
        item = item_type(self._declared(items)) or {"type": "nothing"}
        taken = [declared.get("label") for declared in self.names.values()]
        kind = self.store.entries.get(item["to"]) if item["type"] == "ref" else None
        label = (
            kind["name"]
            if kind and kind["name"] not in taken
            else {self.lang: phrase("label-item", self.lang)}
        )
        while label in taken:
            label = {lang: f"{text}′" for lang, text in label.items()}
        return with_keys(item, {"label": label, "symbol": {self.lang: name}})
