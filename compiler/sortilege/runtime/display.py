"""Values as a reader sees them, in one language."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Self

from sortilege.model.declarations import Common, Declaration, Option
from sortilege.model.entries import is_content
from sortilege.model.parts import item_type, options_of, part_type, variables_of
from sortilege.model.prose import Mark, Prose, ProseVersion, target_of
from sortilege.model.texts import Translations, is_singular, translate
from sortilege.model.trees import Tree
from sortilege.model.walk import is_formula, walk
from sortilege.runtime.folding import fold
from sortilege.runtime.phrases import phrase
from sortilege.runtime.pieces import text_of
from sortilege.runtime.printer import Printer
from sortilege.runtime.store import NO_ENTRY, Store
from sortilege.runtime.values import Formula, MarkedText, Measure, Number, Record, Text, Value, decode

_EMPTY: tuple[Value, ...] = (None, (), {}, NO_ENTRY)
_ID_LIKE = re.compile(r"\w+(?:-\w+)*")


def humanize(name: str) -> str:
    """A label for a name that was given none. Only in an id does a hyphen part words: `A-` keeps its own."""
    words = name.replace("_", " ")
    if name == name.lower() and _ID_LIKE.fullmatch(name):
        words = re.sub(r"(?<!\d)-|-(?!\d)", " ", words)
    words = words.strip() or name
    return words[:1].upper() + words[1:]


class Display:
    """Where a declaration is None, names and choices get labels made from their ids."""

    def __init__(self, store: Store, lang: str) -> None:
        self.store = store
        self.lang = lang
        self._part_labels: dict[str | int, Translations] = {}
        # A table may have thousands of keys. A list is kept here so that its id is never reused.
        self._option_labels: dict[int, tuple[list[Option], dict[str, Translations]]] = {}

    def knowing(self, values: Iterable[object]) -> Self:
        """Take in the labels that these entries give to the formulas in their maps. Ignore other values."""
        ids = (value for value in values if isinstance(value, str) and value in self.store.entries)
        for entry in filter(is_content, map(self.store.entry, ids)):
            for name, field in self.store.kind(entry["kind"])["fields"].items():
                for path, stored, declared in walk(entry["values"].get(name), field):
                    if path and is_formula(declared) and "label" in stored:
                        self._part_labels[path[-1]] = stored["label"]
        return self

    def text(self, text: Mapping[str, str]) -> str:
        return translate(text, self.lang)

    def version(self, prose: Prose) -> ProseVersion:
        return prose.get(self.lang) or next(iter(prose.values()))

    def name_of(self, full_id: str) -> str:
        return self.text(self.store.entry(full_id)["name"])

    def label(self, declared: Common | None, name: str) -> str:
        return self.text(declared["label"]) if declared and "label" in declared else humanize(name)

    def symbol(self, declared: Common | None, name: str) -> str:
        """The short form of a label, for use inside a formula."""
        return (
            self.text(declared["symbol"]) if declared and "symbol" in declared else self.label(declared, name)
        )

    def part_label(self, declared: Declaration | None, name: str, part: Value = None) -> str:
        """The label of one part of a record or a map, which `declared` declares."""
        if not declared or declared["type"] != "map":
            return self.label(part_type(declared, name), name)
        return self.key_label(declared["keys"], name, part)

    def key_label(self, keys: Declaration | None, key: str, part: Value) -> str:
        """A formula in a map may have a label of its own, which wins over that of its key."""
        label = (isinstance(part, Formula) and part.label) or self._part_labels.get(key)
        return self.text(label) if label else self.value(key, keys)

    def number(self, number: Number) -> str:
        """A decimal when six places hold it exactly, else a fraction."""
        if number.denominator == 1 or 10**6 % number.denominator:
            return str(number)
        whole, part = divmod(int(abs(Fraction(number)) * 10**6), 10**6)
        point = "," if self.lang == "fr" else "."
        return f"{'-' if number < 0 else ''}{whole}{point}{part:06}".rstrip("0")

    def unit(self, unit_id: str, amount: Number | None) -> str:
        """The unit's name for an amount, which is None when it is not known yet."""
        unit = self.store.units[unit_id]
        return self.text(
            unit["one"] if amount is not None and is_singular(float(amount), self.lang) else unit["many"]
        )

    def option(self, option_id: str, options: list[Option]) -> str:
        if not options:
            return humanize(option_id)
        if id(options) not in self._option_labels:
            labels = {option["id"]: option["label"] for option in options if "label" in option}
            self._option_labels[id(options)] = (options, labels)
        label = self._option_labels[id(options)][1].get(option_id)
        return self.text(label) if label else humanize(option_id)

    def value(self, value: Value, declared: Declaration | None = None) -> str:
        if value in _EMPTY:
            return phrase("none", self.lang)
        if isinstance(value, bool):
            return phrase("yes" if value else "no", self.lang)
        if isinstance(value, int | Fraction):
            return ("+" if value > 0 and declared and declared.get("signed") else "") + self.number(value)
        if isinstance(value, str):
            if (not declared or declared["type"] == "ref") and value in self.store.entries:
                return self.name_of(value)
            return self.option(value, options_of(declared))
        if isinstance(value, tuple):
            return ", ".join(self.item(item, item_type(declared)) for item in value)
        if isinstance(value, MarkedText):
            return self.plain(self.version(value.prose))
        if isinstance(value, Text):
            return self.text(value)
        if isinstance(value, Formula):
            return self.formula(value.tree, variables_of(declared), declared)
        if isinstance(value, Measure) or (declared and declared["type"] == "measure"):
            return self._measure(value["amount"], value["unit"], declared)
        return self._record(value, declared)

    def item(self, value: Value, declared: Declaration | None = None) -> str:
        """A value among others. One that has parts of its own goes in brackets."""
        has_parts = (isinstance(value, tuple) or type(value) is Record) and len(value) > 1
        is_measure = declared and declared["type"] == "measure"
        return (
            f"({self.value(value, declared)})"
            if has_parts and not is_measure
            else self.value(value, declared)
        )

    def _measure(self, amount: Number | None, unit: str, declared: Declaration | None) -> str:
        if amount is None:
            return self.option(unit, options_of(declared))
        return f"{self.number(amount)} {self.unit(unit, amount)}"

    def _record(self, record: Record, declared: Declaration | None) -> str:
        parts = []
        for name, part in record.items():
            if part not in _EMPTY:
                label, shown = (
                    self.part_label(declared, name, part),
                    self.value(part, part_type(declared, name)),
                )
                parts.append(phrase("part", self.lang, label=label, value=shown))
        return phrase("semicolon", self.lang).join(parts) or phrase("none", self.lang)

    def formula(
        self, tree: Tree, variables: Mapping[str, Declaration], declared: Declaration | None = None
    ) -> str:
        """A formula as a stat block prints it: `ESS × 10 m`. `declared` gives the labels of its keywords."""
        return text_of(Printer(self, variables, brief=True).pieces(fold(self.store, tree), declared))

    def plain(self, version: ProseVersion, evaluate: Callable[[Tree], Value] | None = None) -> str:
        """One language's prose with its links and formulas as words. `evaluate` settles open formulas."""
        pieces, done = [], 0
        for mark in version.get("marks", ()):
            start, end = mark["at"]
            pieces += [version["text"][done:start], self.mark(mark, evaluate)]
            done = end
        return "".join([*pieces, version["text"][done:]]).strip()

    def mark(self, mark: Mark, evaluate: Callable[[Tree], Value] | None = None) -> str:
        if "value" in mark:
            return self.value(decode(mark["value"], mark["type"]), mark["type"])
        if "tree" in mark:
            if evaluate:
                return self.value(evaluate(mark["tree"]), mark["type"])
            variables = self.store.kind(mark["kind"])["variables"] if "kind" in mark else {}
            return self.formula(mark["tree"], variables, mark["type"])
        if "label" not in mark and (target := target_of(mark)):
            return self.name_of(target)
        return mark.get("label", "")
