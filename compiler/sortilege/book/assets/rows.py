"""Each entry's row in its kind's list: words to show, and figures for the browser to sort and filter by."""

from __future__ import annotations

import json
import marshal
from fractions import Fraction
from typing import NamedTuple, Self, assert_never

from sortilege.book.language import Language
from sortilege.book.text import as_json, as_key, clean, shorten
from sortilege.book.views.columns import columns_of
from sortilege.book.views.entries import new_view
from sortilege.book.views.stat_block import is_long, shown_fields
from sortilege.book.views.values import is_blank
from sortilege.book.views.view import View
from sortilege.book.writers import plain
from sortilege.model.declarations import Declaration, MeasureType, Stored, StoredFormula
from sortilege.model.dependencies import Memo
from sortilege.model.entries import ContentEntry
from sortilege.model.parts import item_type, options_of, variables_of
from sortilege.model.trees import Tree
from sortilege.model.walk import is_formula
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.values import Value, decode

# A list with no more columns than this also shows each entry's first words.
_FEW_COLUMNS = 2
_LONGEST_BLURB = 160
_LONGEST_FILTERED_TEXT = 39
_USUAL_VALUE = 3
_FIGURES_IN_SEARCH = 3


class Cell(NamedTuple):
    words: str = ""
    amount: float | None = None
    unit: str | None = None
    # The value and the label of each thing that a filter can find it by.
    choices: tuple[tuple[str, str], ...] = ()


class Row(NamedTuple):
    id: str
    name: str
    tags: list[str]
    blurb: str
    cells: list[Cell]

    def to_json(self) -> str:
        """As site/book/lists/columns.js reads it."""
        return as_json([self.id, self.name, self.tags, self.blurb, *self.cells])

    @classmethod
    def from_json(cls, text: str) -> Self:
        entry_id, name, tags, blurb, *cells = json.loads(text)
        return cls(entry_id, name, tags, blurb, [Cell(*cell) for cell in cells])


def _usual_value(declared: Declaration) -> Value:
    """The value at which a variable is taken, so that formulas can be sorted."""
    if not declared.get("default") and (declared["type"] == "integer" or declared["type"] == "number"):
        at_least = max(_USUAL_VALUE, Fraction(declared.get("min", _USUAL_VALUE)))
        return min(at_least, Fraction(declared.get("max", 10**9)))
    return decode(declared.get("default"), declared)


class Rows:
    """The rows of one kind, in one language."""

    def __init__(self, language: Language, kind_id: str) -> None:
        kind = language.store.kind(kind_id)
        self.columns = columns_of(kind)
        self.has_blurbs = len(self.columns) <= _FEW_COLUMNS
        self._fields = shown_fields(kind) | self.columns
        self._language = language
        self._kind_id = kind_id
        self._usual_values = {name: _usual_value(declared) for name, declared in kind["variables"].items()}
        # Most entries share their cells with others.
        self._known_cell = Memo(language.index.recorder, self._cell_from_key)

    def row(self, view: View, entry: ContentEntry) -> Row:
        blurb = ""
        if self.has_blurbs and entry.get("description"):
            blurb = shorten(view.plain_lead(entry["description"], entry["id"]), _LONGEST_BLURB)
        cells = [self._known_cell((name, as_key(entry["values"].get(name)))) for name in self.columns]
        return Row(
            entry["id"], self._language.text(entry["name"]), entry.get("tags", []), clean(blurb), cells
        )

    def properties(self, entry: ContentEntry) -> dict[str, object]:
        """An entry's short fields, for the front matter. Numbers and lists stay what they are."""
        properties: dict[str, object] = {}
        for name, declared in self._fields.items():
            if (stored := entry["values"].get(name)) is None or is_long(declared):
                continue
            if declared["type"] in ("integer", "boolean"):
                properties[name] = stored
                continue
            if is_formula(declared):
                properties[name] = self._words(stored, declared)
                continue
            cell = self._known_cell((name, as_key(stored)))
            if declared["type"] == "number":
                properties[name] = cell.amount
            elif declared["type"] == "list" and cell.choices:
                properties[name] = [clean(words) for _, words in cell.choices]
            elif cell.words:
                properties[name] = cell.words
        return properties

    def figures(self, row: Row) -> list[str]:
        """A row's first cells, as a result of the search shows them. A yes is known by its label."""
        figures = []
        for (name, declared), cell in zip(self.columns.items(), row.cells[:_FIGURES_IN_SEARCH], strict=False):
            label = self._language.display.label(declared, name)
            if declared["type"] == "boolean":
                figures += [label for value, _ in cell.choices if value == "yes"]
            elif cell.words:
                is_figure = declared["type"] in ("integer", "number", "formula", "measure")
                figures.append(f"{label} {cell.words}" if is_figure else cell.words)
        return figures

    def settings(self) -> str:
        """What site/book/lists/columns.js needs besides the rows, as JSON."""
        display, columns = self._language.display, []
        variables: dict[str, Declaration] = {}
        for name, declared in self.columns.items():
            order = [option["id"] for option in options_of(item_type(declared) or declared)]
            label = display.label(declared, name)
            columns.append({"name": name, "label": label, "type": declared["type"], "order": order})
            variables |= variables_of(declared)
        units = {
            name: [
                display.unit(name, None),
                unit["dimension"],
                float(Fraction(unit["size"])) if "size" in unit else None,
            ]
            for name, unit in self._language.store.units.items()
        }
        usual = ", ".join(
            f"{display.symbol(declared, name)} = {display.value(_usual_value(declared), declared)}"
            for name, declared in variables.items()
        )
        return as_json({"kind": self._kind_id, "columns": columns, "units": units, "nominal": usual})

    def _cell_from_key(self, key: tuple[str, bytes]) -> Cell:
        return self._cell(marshal.loads(key[1]), self._fields[key[0]])

    def _cell(self, stored: Stored, declared: Declaration) -> Cell:
        language = self._language
        if stored is not False and is_blank(stored, declared):
            return Cell()
        if declared["type"] == "prose":
            return Cell(shorten(new_view(language).plain_lead(stored, self._kind_id), _LONGEST_BLURB))
        words = self._words(stored, declared)
        match declared["type"]:
            case "integer" | "number":
                return Cell(words, float(Fraction(stored)))
            case "formula":
                return Cell(words, self._amount(stored["tree"], stored))
            case "measure":
                return self._measure_cell(words, stored, declared)
            case "boolean":
                return Cell(words, choices=(("yes" if stored else "no", words),))
            case "choice" | "ref":
                return Cell(words, choices=((stored, words),))
            case "list" if declared["of"]["type"] in ("choice", "ref", "integer"):
                return Cell(
                    words,
                    choices=tuple((str(item), language.value_words(item, declared["of"])) for item in stored),
                )
            case "text" if len(words) <= _LONGEST_FILTERED_TEXT:
                return Cell(words, choices=((words, words),))
            case "list" | "text" | "map" | "record" | "nothing" | "broken":
                return Cell(words)
            case _:
                assert_never(declared)

    def _words(self, stored: Stored, declared: Declaration) -> str:
        if is_formula(declared):
            return clean(plain.words(self._language.field_formula(stored, declared, self._kind_id)))
        return clean(self._language.value_words(stored, declared))

    def _measure_cell(self, words: str, stored: Stored, declared: MeasureType) -> Cell:
        display = self._language.display
        amount, unit = stored["tree"][1:3] if is_formula(declared) else (stored["amount"], stored["unit"])
        if amount is not None:
            size = self._amount(amount, stored) if is_formula(declared) else float(Fraction(amount))
            return Cell(words, size, unit, ((unit, display.unit(unit, None)),))
        # With no amount, a keyword stands in place of the unit.
        keywords = options_of(declared)
        choices = ((unit, display.option(unit, keywords)),)
        equals = next((keyword.get("equals") for keyword in keywords if keyword["id"] == unit), None)
        if equals and equals["amount"] is not None:
            return Cell(words, float(Fraction(equals["amount"])), equals["unit"], choices)
        return Cell(words, choices=choices)

    def _amount(self, tree: Tree, formula: StoredFormula) -> float | None:
        usual = ["mean", tree] if formula.get("dice") else tree
        try:
            return float(Evaluator(self._language.store).evaluate(usual, dict(self._usual_values)))
        except (Refused, RuleError, TypeError, KeyError):
            # A variable with no usual value, or a formula that fails at this one: it sorts last.
            return None
