"""A cell's text, as the value that its field wants."""

from __future__ import annotations

import re
from typing import Any, assert_never
from unicodedata import normalize

from sortilege.diagnostics.catalogue import LANGUAGES
from sortilege.importers.numbers import Ambiguous, read_number
from sortilege.importers.table import Cell, shortened
from sortilege.importers.tabular.names import Names, is_open
from sortilege.importers.tabular.targets import Target, find_part, spellings
from sortilege.importers.words import fold, short_slug
from sortilege.importers.writing.new_yaml import Number, Prose
from sortilege.importers.writing.prose import linked_prose, plain_prose
from sortilege.model.declarations import Declaration, MapType, RecordType
from sortilege.source.ids import ID
from sortilege.spreadsheet.cells import BLANKS, split_list

_YES_OR_NO = dict.fromkeys(("true", "yes", "oui", "vrai", "x", "✓", "✔", "☑", "✅"), True)
_YES_OR_NO |= dict.fromkeys(("false", "no", "non", "faux", "☐"), False)
_SHORT_YES_OR_NO = {"1": True, "y": True, "o": True, "0": False, "n": False}
_NONE = frozenset(["none", "no", "non", "aucun", "aucune", "neant", "sans", "na"])
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|DIV/0!|REF!|VALUE!|VALEUR!|NAME\?|NOM\?|NUM!|NOMBRE!|NULL?!|#{3,})")
_MONTHS = "janv?|feb|f[ée]vr?|mars?|apr|avr|ma[iy]|jun|juin|jul|juil|aug|ao[uû]t|sept?|oct|nov|d[ée]c"
_MADE_DATE = re.compile(rf"(?i)[0-9]{{1,2}}-(?:{_MONTHS})\.?|(?:{_MONTHS})\.?-[0-9]{{2}}")
_AMOUNT = re.compile(r"([-+0-9][0-9 .,\xa0\u202f]{0,40}?)\s*([^\W\d_]+\.?)?")
_QUANTITY = re.compile(
    r"([^\W\d_]+\.?|[€$£])?\s*([-+−]?[0-9][0-9 .,\xa0\u202f]{0,40}?)\s*([^\W\d_]+\.?|[%€$£])?"
)
_ORDINALS = frozenset(["er", "re", "ere", "e", "eme", "st", "nd", "rd", "th"])


class BadCell(Exception):
    """`variant` is that of the diagnostic `import-cell`."""

    def __init__(self, variant: str, text: str, nearest: str | None = None, **details: object) -> None:
        super().__init__(variant)
        self.variant = variant
        self.nearest = nearest
        self.details: dict[str, Any] = {"text": shortened(text)} | details


def fault_of(cell: Cell, *, all_dates: bool = False) -> str:
    """What a spreadsheet did to the cell, if anything. A column of whole dates is meant."""
    if cell.fault:
        return cell.fault if cell.fault != "maybe-date" else "" if all_dates else "date"
    if _SPREADSHEET_ERROR.fullmatch(cell.text):
        return "error"
    return "date" if _MADE_DATE.fullmatch(cell.text) else ""


def yes_or_no(text: str) -> bool | None:
    return _YES_OR_NO.get(normalize("NFKC", text[:20]).lower().strip(".! \ufe0f"))


def split_quantity(text: str) -> tuple[str, str, str]:
    """`Niveau 2` and `10 po` have a word before or after their number. Anything else is all number."""
    found = _QUANTITY.fullmatch(text)
    return (found[1] or "", found[2], found[3] or "") if found else ("", text, "")


class CellReader:
    """Reads the cells of one column. `shown` is the column's decimal mark, and `usual` the file's."""

    def __init__(
        self, target: Target, names: Names, shown: str | None, usual: str, *, verbatim: bool = False
    ) -> None:
        # In our own export, a formula is already as a pack spells it.
        self.verbatim = verbatim
        self.target = target
        self.names = names
        self.shown = shown
        self.usual = usual

    def read(self, cell: Cell) -> Any:
        """None when the cell says that there is no value."""
        declared = self.target.declared
        if declared["type"] == "prose" and self.target.is_markdown:
            return Prose(cell.raw)
        if declared["type"] == "prose" and cell.is_markup:
            return Prose(linked_prose(cell.text, self.names.link_to))
        if cell.items is not None and declared["type"] == "list":
            return [self._value(item, declared["of"]) for item in cell.items]
        if cell.items is not None and declared["type"] == "text":
            return ", ".join(cell.items)
        if cell.numeric and declared["type"] != "text":
            return CellReader(self.target, self.names, ".", ".", verbatim=self.verbatim)._value(
                cell.text, declared
            )
        if declared["type"] in ("text", "prose") or self._is_named(cell.text, declared):
            return self._value(cell.text, declared)
        item_type = declared["of"] if declared["type"] == "list" or declared["type"] == "map" else declared
        may_lack = declared.get("optional") or declared["type"] == "list"
        # In a box to tick, or where any word is allowed, "no" and "none" are values.
        takes_any_word = is_open(item_type) or declared["type"] == "boolean"
        if cell.text.lower() in BLANKS or (may_lack and not takes_any_word and fold(cell.text) in _NONE):
            return None
        return self._value(cell.text, declared)

    def _is_named(self, text: str, declared: Declaration) -> bool:
        inner = declared["of"] if declared["type"] == "list" else declared
        return inner["type"] in ("choice", "ref", "measure") and self.names.known(text, inner) is not None

    def _value(self, text: str, declared: Declaration) -> Any:
        match declared["type"]:
            case "prose":
                return Prose(text if self.target.is_markdown else plain_prose(text))
            case "choice" if self.target.holds_ids:
                return text.lower() if ID.fullmatch(text.lower()) else short_slug(text) or text
            case "integer" | "number":
                return self._number(text, whole=declared["type"] == "integer")
            case "boolean":
                if (answer := _SHORT_YES_OR_NO.get(text.lower(), yes_or_no(text))) is None:
                    raise BadCell("boolean", text)
                return answer
            case "choice" | "ref":
                return self._named(text, declared)
            case "measure":
                return self.names.known(text, declared) or self._amount(text)
            case "formula":
                return self._amount(text)
            case "list":
                return (
                    []
                    if text == "[]"
                    else [self._value(item, declared["of"]) for item in self._items(text, declared["of"])]
                )
            case "record" | "map":
                return {} if text == "{}" else self._parts(text, declared)
            case "text" | "nothing" | "broken":
                return text
            case _:
                assert_never(declared)

    def _digits(self, text: str) -> str | None:
        try:
            return read_number(text, self.shown, self.usual)
        except Ambiguous:
            decimal = re.sub("[.,]", self.usual or ".", text).rstrip("0").rstrip(".,")
            raise BadCell(
                "thousands",
                text,
                whole=re.sub("[.,]", "", text),
                decimal=decimal + "0" * (len(decimal) == len(text)),
            ) from None

    def _repeats_heading(self, word: str) -> bool:
        """The PM of `4 PM` adds nothing under `Coût (PM)`."""
        heading = " ".join(spellings(self.target.header, self.target.declared))
        return fold(word) in fold(heading).split() if fold(word) else word in heading

    def _number(self, text: str, *, whole: bool) -> Number:
        before, digits, after = split_quantity(text)
        is_plain = self._repeats_heading(before) and (
            self._repeats_heading(after) or fold(after) in _ORDINALS
        )
        number = self._digits(digits if is_plain else text)
        if number is None or (whole and not number.lstrip("-").isdigit()):
            raise BadCell("integer" if whole else "number", text)
        return Number(number)

    def _amount(self, text: str) -> str:
        """A formula stays as typed; only a lone number is respelled, since 1 200 is no formula."""
        found = _AMOUNT.fullmatch(text)
        if not found or self.verbatim or (number := self._digits(found[1])) is None:
            return text
        unit = found[2] or self.target.unit
        if not unit:
            return Number(number)
        return text if found[2] and number == found[1] else f"{number} {unit}"

    def _named(self, text: str, declared: Declaration) -> str:
        found = self.names.find(text, declared)
        if found is None:
            options = {lang: self.names.listed(declared, lang) for lang in LANGUAGES}
            raise BadCell("choice", text, self.names.nearest(text, declared), options=options)
        return found

    def _items(self, text: str, declared: Declaration) -> list[str]:
        if declared["type"] == "prose":
            return [line for line in text.split("\n") if line.strip()]
        if declared["type"] in ("record", "map"):
            return [item.strip() for item in re.split("[;\n]", text) if item.strip()]
        listed = split_list(text)
        if self._is_named(text, declared) and not all(self._is_named(item, declared) for item in listed):
            return [text]
        items: list[str] = []
        for item in listed:
            # "Eau / Combat" and "V S M" are lists too, when each word is known.
            readings = ([item], re.split(r"\s*[/+&]\s*|\s+(?:et|and|-)\s+", item), item.split())
            items += next(
                (reading for reading in readings if all(self._is_named(word, declared) for word in reading)),
                [item],
            )
        return items

    def _parts(self, text: str, declared: RecordType | MapType) -> dict[str, Any]:
        """`stat: REF, threshold: 12`, or for a record its values in order: `REF 12`."""
        pairs = [re.split(r"\s*[:=]\s*", item, maxsplit=1) for item in split_list(text)]
        if all(len(pair) == 2 for pair in pairs):
            named = {part[0]: (value, part[1]) for key, value in pairs if (part := self._part(key, declared))}
            if len(named) == len(pairs):
                return {name: self._value(*written) for name, written in named.items()}
        words = split_list(text) if len(pairs) > 1 else re.findall(r"[^\s:=/()]+", text)
        if declared["type"] == "record" and 0 < len(words) <= len(declared["fields"]):
            in_order = zip(declared["fields"].items(), words, strict=False)
            return {name: self._value(word, field) for (name, field), word in in_order}
        keys = list(
            declared["fields"] if declared["type"] == "record" else self.names.choices(declared["keys"])
        )
        raise BadCell("parts", text, example=", ".join(f"{key}: …" for key in keys[:3] or "ab"))

    def _part(self, written: str, holder: RecordType | MapType) -> tuple[str, Declaration] | None:
        if holder["type"] == "record":
            name = find_part(holder["fields"], written)
            return (name, holder["fields"][name]) if name else None
        key = self.names.find(written, holder["keys"])
        return (key, holder["of"]) if key else None
