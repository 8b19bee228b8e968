"""Values and formulas as a reader sees them, in one language."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Self

from sortilege.model.texts import translate
from sortilege.model.trees import operands
from sortilege.runtime.folding import constant_of, fold
from sortilege.runtime.phrases import phrase
from sortilege.runtime.store import Store
from sortilege.runtime.values import Declaration, Formula, Json, Number, Record, Text, Tree, Value, decode

# How tightly each operation binds. A part that binds less tightly than its parent gets brackets.
LOOSE, ATOM = 0, 9
BINDING = {"otherwise": 1, "or": 1, "and": 2, "+": 5, "-": 5, "*": 6, "/": 6}
BINDING |= dict.fromkeys(("==", "!=", "<", "<=", ">", ">=", "in"), 4)
SIGNS = {"*": "×", "==": "=", "!=": "≠", "<=": "≤", ">=": "≥"}


def humanize(name: str) -> str:
    """A label for a name that was given none."""
    words = name.replace("_", " ").replace("-", " ").strip() or name
    return words[:1].upper() + words[1:]


def bracket(text: str, binding: int, needed: int) -> str:
    return text if binding >= needed else f"({text})"


class Display:
    def __init__(self, store: Store, lang: str) -> None:
        self.store = store
        self.lang = lang
        self._part_labels: dict[str, Mapping[str, str]] = {}

    def knowing(self, values: Iterable[object]) -> Self:
        """Take in the labels that these entries give to the formulas in their maps. Ignore other values."""
        for full_id in values:
            if isinstance(full_id, str) and full_id in self.store.entries:
                for field in self.store.entries[full_id].get("values", {}).values():
                    for key, part in field.items() if isinstance(field, dict) else ():
                        if isinstance(part, dict) and "tree" in part and "label" in part:
                            self._part_labels[key] = part["label"]
        return self

    def text(self, text: Mapping[str, str]) -> str:
        return translate(text, self.lang)

    def label(self, declared: Declaration, name: str) -> str:
        return self.text(declared["label"]) if "label" in declared else humanize(name)

    def symbol(self, declared: Declaration, name: str) -> str:
        """The short form of a label, for use inside a formula."""
        return self.text(declared["symbol"]) if "symbol" in declared else self.label(declared, name)

    def part_label(self, declared: Declaration, name: str, part: Value = None) -> str:
        """The label of one part of a record or a map, which `declared` declares."""
        if "keys" not in declared:
            return self.label(declared.get("fields", {}).get(name, {}), name)
        label = (isinstance(part, Formula) and part.label) or self._part_labels.get(name)
        return self.text(label) if label else self.value(name, declared["keys"])

    def number(self, number: Number) -> str:
        """A decimal when six places hold it exactly, else a fraction."""
        if number.denominator == 1 or 10**6 % number.denominator:
            return str(number)
        whole, part = divmod(int(abs(Fraction(number)) * 10**6), 10**6)
        point = "," if self.lang == "fr" else "."
        return f"{'-' if number < 0 else ''}{whole}{point}{part:06}".rstrip("0")

    def unit(self, unit_id: str, amount: Number | None) -> str:
        """The unit's name for an amount, which is None when it is not known yet."""
        single = amount is not None and (-2 < amount < 2 if self.lang == "fr" else amount in (1, -1))
        return self.text(self.store.units[unit_id]["one" if single else "many"])

    def option(self, option_id: str, options: list[Json]) -> str:
        found = next((option for option in options if option["id"] == option_id), None)
        return self.text(found["label"]) if found and "label" in found else humanize(option_id)

    def value(self, value: Value, declared: Declaration) -> str:
        if value is None or value in ((), {}):
            return phrase("none", self.lang)
        if isinstance(value, bool):
            return phrase("yes" if value else "no", self.lang)
        if isinstance(value, int | Fraction):
            return self.number(value)
        if isinstance(value, str):
            if declared.get("type", "ref") == "ref" and value in self.store.entries:
                return self.text(self.store.entries[value]["name"])
            return self.option(value, declared.get("options", []))
        if isinstance(value, tuple):
            return ", ".join(self.value(item, declared.get("of", {})) for item in value)
        if isinstance(value, Text):
            return self.text(value)
        if isinstance(value, Formula):
            return self.formula(value.tree, declared.get("variables", {}), declared)
        return self._record(value, declared)

    def _record(self, value: Record, declared: Declaration) -> str:
        if declared.get("type", "measure") == "measure" and value.keys() == {"amount", "unit"}:
            amount, unit = value["amount"], value["unit"]
            if amount is None and isinstance(unit, str):
                return self.option(unit, declared.get("keywords", []))
            if type(amount) in (int, Fraction) and unit in self.store.units:
                return f"{self.number(amount)} {self.unit(unit, amount)}"
        parts = []
        for name, part in value.items():
            if part is not None and part not in ((), {}):
                inner = declared.get("fields", {}).get(name) or declared.get("of", {})
                label = self.part_label(declared, name, part)
                parts.append(phrase("part", self.lang, label=label, value=self.value(part, inner)))
        return "; ".join(parts) or phrase("none", self.lang)

    def formula(self, tree: Tree, variables: Mapping[str, Declaration], declared: Declaration) -> str:
        """A formula as a book prints it: `ESS × 10 m`. `declared` gives the labels of its keywords."""
        return self._printed(fold(self.store, tree), variables, declared)[0]

    def _printed(
        self, tree: Tree, variables: Mapping[str, Declaration], declared: Declaration
    ) -> tuple[str, int]:
        def part(operand: Tree, needed: int = LOOSE) -> str:
            return bracket(*self._printed(operand, variables, {}), needed)

        if (constant := constant_of(tree)) is not None:
            return self.number(constant), BINDING["/"] if "/" in self.number(constant) else ATOM
        match tree:
            case ["name", name]:
                variable = variables.get(name, {})
                return self.text(variable["symbol"]) if "symbol" in variable else name, ATOM
            case ["dice", count, sides, *keep]:
                size = part(count)
                size = size if isinstance(count, int) or len(size) == 1 else f"({size})"
                faces = str(sides) if isinstance(sides, int) else f"({part(sides)})"
                return f"{size}d{faces}{''.join(map(str, keep))}", ATOM
            case [operation, left, right] if operation in BINDING:
                binding = BINDING[operation]
                sign = phrase(operation, self.lang) if operation.isalpha() else operation
                return f"{part(left, binding)} {SIGNS.get(sign, sign)} {part(right, binding + 1)}", binding
            case ["negate", operand]:
                return f"-{part(operand, ATOM)}", BINDING["*"]
            case ["not", operand]:
                return phrase("not", self.lang, value=part(operand, BINDING["=="])), BINDING["and"]
            case ["floor" | "ceil" | "round" as operation, operand]:
                return phrase(operation, self.lang, value=part(operand)), LOOSE
            case ["if", test, yes, no]:
                return phrase("if", self.lang, test=part(test), yes=part(yes, 1), no=part(no)), LOOSE
            case ["count", tries, test]:
                return phrase("count", self.lang, tries=part(tries, ATOM), test=part(test)), LOOSE
            case ["list", *items]:
                return f"[{', '.join(part(it, 1) for it in items)}]", ATOM
            case ["measure", None, keyword]:
                return self.option(keyword, declared.get("keywords", [])), ATOM
            case ["measure", amount, unit]:
                return f"{part(amount, BINDING['*'])} {self.unit(unit, constant_of(amount))}", LOOSE
            case ["get", str(entry), str(name)]:
                return self.value(self.store.field(entry, name), {}), ATOM
            case ["get", holder, key]:
                return part(holder, ATOM) + (f".{key}" if isinstance(key, str) else f"[{part(key)}]"), ATOM
            case [operation, *_]:
                return f"{operation}({', '.join(part(it, 1) for it in operands(tree))})", ATOM
        return self.value(tree, declared), ATOM

    def plain(self, version: Json, evaluate: Callable[[Tree], Value] | None = None) -> str:
        """One language's prose with its links and formulas as words. `evaluate` settles open formulas."""
        pieces, done = [], 0
        for mark in version.get("marks", ()):
            start, end = mark["at"]
            pieces += [version["text"][done:start], self.mark(mark, evaluate)]
            done = end
        return "".join([*pieces, version["text"][done:]]).strip()

    def mark(self, mark: Json, evaluate: Callable[[Tree], Value] | None = None) -> str:
        if "value" in mark:
            return self.value(decode(mark["value"], mark["type"]), mark["type"])
        if "tree" in mark:
            if evaluate:
                return self.value(evaluate(mark["tree"]), mark["type"])
            variables = self.store.entry(mark["kind"])["variables"] if "kind" in mark else {}
            return self.formula(mark["tree"], variables, mark["type"])
        if "label" in mark:
            return str(mark["label"])
        return self.text(self.store.entry(mark.get("link") or mark["embed"])["name"])
