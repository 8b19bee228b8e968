"""A cell's text, as the value that its field wants."""

from __future__ import annotations

import re
from typing import Any
from unicodedata import normalize

from sortilege.diagnostics.catalogue import LANGUAGES
from sortilege.importers.numbers import Ambiguous, read_number
from sortilege.importers.table import Cell, shortened
from sortilege.importers.tabular.names import Names
from sortilege.importers.tabular.targets import Target, find_part, spellings
from sortilege.importers.words import fold, short_slug
from sortilege.importers.writing.new_yaml import Bare, Prose
from sortilege.importers.writing.prose import plain_prose
from sortilege.runtime.values import Declaration
from sortilege.source.ids import ID

_YES_OR_NO = dict.fromkeys(("true", "yes", "oui", "vrai", "x", "✓", "✔", "☑", "✅"), True)
_YES_OR_NO |= dict.fromkeys(("false", "no", "non", "faux", "☐"), False)
_SHORT_YES_OR_NO = {"1": True, "y": True, "o": True, "0": False, "n": False}
BLANKS = frozenset(["-", "--", "–", "—", "/", "n/a", "∅"])
_NONE = frozenset(["none", "no", "non", "aucun", "aucune", "neant", "sans", "na"])
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|DIV/0!|REF!|VALUE!|VALEUR!|NAME\?|NOM\?|NUM!|NOMBRE!|NULL?!|#{3,})")
_MONTHS = "janv?|feb|f[ée]vr?|mars?|apr|avr|ma[iy]|jun|juin|jul|juil|aug|ao[uû]t|sept?|oct|nov|d[ée]c"
_MADE_DATE = re.compile(rf"(?i)[0-9]{{1,2}}-(?:{_MONTHS})\.?|(?:{_MONTHS})\.?-[0-9]{{2}}")
_AMOUNT = re.compile(r"([-+0-9][0-9 .,\xa0\u202f]{0,40}?)\s*([^\W\d_]+\.?)?")
_QUANTITY = re.compile(r"([^\W\d_]+\.?)?\s*([-+−]?[0-9][0-9 .,\xa0\u202f]{0,40}?)\s*([^\W\d_]+\.?|[%€$£])?")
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


def split_list(text: str) -> list[str]:
    """Commas inside brackets stay, and so do decimal ones when semicolons part the items."""
    separators = ";\n" if re.search("[0-9],[0-9]", text) and ";" in text else ",;|\n"
    items, depth, start = [], 0, 0
    for sign in re.finditer(r"[(),;|\n]", text):
        depth = max(0, depth + (sign[0] == "(") - (sign[0] == ")"))
        if sign[0] in separators and not depth:
            items.append(text[start : sign.start()])
            start = sign.end()
    return [it.strip() for it in (*items, text[start:]) if it.strip()]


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
        if declared["type"] == "prose" and self.target.marked:
            return Prose(cell.raw)
        if cell.items is not None and declared["type"] == "list":
            return [self._value(it, declared["of"]) for it in cell.items]
        if cell.items is not None and declared["type"] == "text":
            return ", ".join(cell.items)
        if cell.numeric and declared["type"] != "text":
            return CellReader(self.target, self.names, ".", ".", verbatim=self.verbatim)._value(
                cell.text, declared
            )
        if declared["type"] in ("text", "prose") or self._is_named(cell.text, declared):
            return self._value(cell.text, declared)
        may_lack = declared.get("optional") or declared["type"] == "list"
        is_open = declared.get("of", declared).get("open") or declared["type"] in ("id", "boolean")
        if cell.text.lower() in BLANKS or (may_lack and not is_open and fold(cell.text) in _NONE):
            return None
        return self._value(cell.text, declared)

    def _is_named(self, text: str, declared: Declaration) -> bool:
        inner = declared["of"] if declared["type"] == "list" else declared
        return inner["type"] in ("choice", "ref", "measure") and self.names.known(text, inner) is not None

    def _value(self, text: str, declared: Declaration) -> Any:
        match declared["type"]:
            case "prose":
                return Prose(text if self.target.marked else plain_prose(text))
            case "id":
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
                    else [self._value(it, declared["of"]) for it in self._items(text, declared["of"])]
                )
            case "record" | "map":
                return {} if text == "{}" else self._parts(text, declared)
        return text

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

    def _number(self, text: str, *, whole: bool) -> Bare:
        before, digits, after = split_quantity(text)
        is_plain = self._repeats_heading(before) and (
            self._repeats_heading(after) or fold(after) in _ORDINALS
        )
        number = self._digits(digits if is_plain else text)
        if number is None or (whole and not number.lstrip("-").isdigit()):
            raise BadCell("integer" if whole else "number", text)
        return Bare(number)

    def _amount(self, text: str) -> str:
        """A formula stays as typed; only a lone number is respelled, since 1 200 is no formula."""
        found = _AMOUNT.fullmatch(text)
        if not found or self.verbatim or (number := self._digits(found[1])) is None:
            return text
        unit = found[2] or self.target.unit
        if not unit:
            return Bare(number)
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
            return [it.strip() for it in re.split("[;\n]", text) if it.strip()]
        if self._is_named(text, declared):
            return [text]
        items: list[str] = []
        for item in split_list(text):
            # "Eau / Combat" and "V S M" are lists too, when each word is known.
            readings = ([item], re.split(r"\s*[/+&]\s*|\s+(?:et|and|-)\s+", item), item.split())
            items += next(
                (it for it in readings if all(self._is_named(word, declared) for word in it)), [item]
            )
        return items

    def _parts(self, text: str, declared: Declaration) -> dict[str, Any]:
        """`stat: REF, threshold: 12`, or for a record its values in order: `REF 12`."""
        fields = declared.get("fields", {})
        pairs = [re.split(r"\s*[:=]\s*", it, maxsplit=1) for it in split_list(text)]
        if all(len(pair) == 2 for pair in pairs):
            keys = [
                find_part(fields, key) if fields else self.names.find(key, declared["keys"])
                for key, _ in pairs
            ]
            if None not in keys and len(set(keys)) == len(keys):
                return {
                    str(key): self._value(value, fields[key] if fields else declared["of"])
                    for key, (_, value) in zip(keys, pairs, strict=True)
                }
        words = split_list(text) if len(pairs) > 1 else re.findall(r"[^\s:=/()]+", text)
        if not 0 < len(words) <= len(fields):
            raise BadCell(
                "parts",
                text,
                example=", ".join(
                    f"{it}: …" for it in list(fields or self.names.choices(declared["keys"]) or "ab")[:3]
                ),
            )
        return {name: self._value(word, fields[name]) for name, word in zip(fields, words, strict=False)}
