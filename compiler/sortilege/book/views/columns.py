"""The columns of a kind's list, and each entry's row: words to show, and figures to sort and filter by."""

from __future__ import annotations

from fractions import Fraction

from sortilege.book.language import Edition
from sortilege.book.text import as_json, clean, shorten
from sortilege.book.views.values import is_blank, is_simple
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.values import Declaration, Json, Tree, Value, decode

_MOST_COLUMNS = 6
_FEW_COLUMNS = 2
_NOMINAL = 3
_BLURB = 160
_FIGURES = 3
WORDLESS = ("integer", "number", "boolean", "formula", "measure")


def columns_of(kind: Json) -> dict[str, Declaration]:
    """The fields marked `filter`; with none, the first few that fit in a cell."""
    fields: dict[str, Declaration] = kind["fields"] | kind["derived"]
    if marked := {name: it for name, it in fields.items() if it.get("filter")}:
        return marked
    simple = [
        name
        for name, it in fields.items()
        if is_simple(it) and it.get("filter") is not False and not it.get("quiet")
    ]
    kept = sorted(simple, key=lambda it: bool(fields[it].get("optional")))[:_MOST_COLUMNS]
    return {name: fields[name] for name in simple if name in kept}


def has_blurb(columns: dict[str, Declaration]) -> bool:
    return len(columns) <= _FEW_COLUMNS


def nominal(declared: Declaration) -> Value:
    """The value at which a variable is taken, so that formulas can be sorted."""
    if declared.get("default") or declared["type"] not in ("integer", "number"):
        return decode(declared.get("default"), declared)
    return min(max(_NOMINAL, Fraction(declared.get("min", _NOMINAL))), Fraction(declared.get("max", 10**9)))


def _mean(tree: Tree) -> Tree:
    match tree:
        case ["dice", count, sides, *keep]:
            return ["/", ["*", _mean(keep[1] if keep else count), ["+", _mean(sides), 1]], 2]
        case list():
            return [_mean(it) for it in tree]
    return tree


class Rows:
    """A row is `[id, name, tags, blurb, *cells]`; a cell is `[words, amount, unit, [[value, label]…]]`."""

    def __init__(self, edition: Edition, kind_id: str) -> None:
        self.edition = edition
        self.kind_id = kind_id
        kind = edition.store.entry(kind_id)
        self.columns = columns_of(kind)
        self._scope = {name: nominal(it) for name, it in kind["variables"].items()}
        self._labels = {name: edition.display.label(it, name) for name, it in self.columns.items()}
        self._cells: dict[tuple[str, str], list[Json]] = {}

    def row(self, entry: Json) -> list[Json]:
        blurb = ""
        if has_blurb(self.columns) and "description" in entry:
            blurb = shorten(self.edition.lead(entry["description"], entry["id"]), _BLURB)
        row = [entry["id"], self.edition.text(entry["name"]), entry.get("tags", []), clean(blurb)]
        for name, declared in self.columns.items():
            stored = entry["values"].get(name)
            key = (name, as_json(stored))
            if key not in self._cells:
                self._cells[key] = self._cell(stored, declared)
            row.append(self._cells[key])
        return row

    def figures(self, row: list[Json]) -> list[str]:
        """A row's first cells, as a result of the search shows them. A yes is known by its label."""
        figures = []
        for (name, declared), cell in zip(self.columns.items(), row[4 : 4 + _FIGURES], strict=False):
            if declared["type"] == "boolean":
                figures += [self._labels[name] for value, _ in cell[3] if value == "yes"]
            elif cell[0]:
                figures.append(f"{self._labels[name]} {cell[0]}" if declared["type"] in WORDLESS else cell[0])
        return figures

    def _cell(self, stored: Json, declared: Declaration) -> list[Json]:
        display = self.edition.display
        if stored is not False and is_blank(stored, declared):
            return ["", None, None, []]
        if declared["type"] == "prose":
            return [shorten(self.edition.lead(stored, self.kind_id), _BLURB), None, None, []]
        words = clean(display.value(decode(stored, declared), declared))
        match declared["type"]:
            case "integer" | "number":
                return [words, float(Fraction(stored)), None, []]
            case "formula":
                return [words, self._amount(stored["tree"]), None, []]
            case "measure":
                return [words, *self._measure(stored, declared)]
            case "boolean":
                return [words, None, None, [["yes" if stored else "no", words]]]
            case "choice" | "ref":
                return [words, None, None, [[stored, words]]]
            case "list" if declared["of"]["type"] in ("choice", "ref", "integer"):
                return [words, None, None, [[str(it), display.value(it, declared["of"])] for it in stored]]
            case "text" if len(words) < _BLURB // 4:
                return [words, None, None, [[words, words]]]
        return [words, None, None, []]

    def _measure(self, stored: Json, declared: Declaration) -> list[Json]:
        amount, unit = stored["tree"][1:3] if "tree" in stored else (stored["amount"], stored["unit"])
        if amount is not None:
            size = self._amount(amount) if "tree" in stored else float(Fraction(amount))
            return [size, unit, [[unit, self.edition.display.unit(unit, None)]]]
        keywords = declared.get("keywords", [])
        equals = next((it.get("equals") for it in keywords if it["id"] == unit), None)
        option = [[unit, self.edition.display.option(unit, keywords)]]
        return [float(Fraction(equals["amount"])), equals["unit"], option] if equals else [None, None, option]

    def _amount(self, tree: Tree) -> float | None:
        try:
            return float(Evaluator(self.edition.store).evaluate(_mean(tree), dict(self._scope)))
        except (Refused, RuleError, TypeError, KeyError):
            # A variable with no natural value, or a formula that fails at this one: it sorts last.
            return None
