"""The entries of a kind as CSV, with a column for each value that they hold."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal, localcontext
from fractions import Fraction

from sortilege.importers.table import Route
from sortilege.importers.tabular.cells import BLANKS, split_list
from sortilege.importers.tabular.targets import COMMON, MARKED, TEXT, entry_declaration, spell_route
from sortilege.importers.writing.prose import guard
from sortilege.runtime.values import Declaration, Json

# A column: how it sorts, and its header.
_Column = tuple[tuple[int, ...], str]


class _Flattener:
    def __init__(self, registry: Json, kind: Json, decimal: str) -> None:
        self.decimal = decimal
        self.entry = entry_declaration(kind)
        self.namesakes: dict[str, int] = {}
        for full_id in registry["entries"]:
            name = full_id.partition("/")[2]
            self.namesakes[name] = self.namesakes.get(name, 0) + 1
        self.ranks: dict[Route, int] = {}

    def cells(self, entry: Json) -> dict[_Column, str]:
        common = {name: entry[name] for name in COMMON if name in entry}
        values = entry["values"] | common | {"id": entry["id"].rpartition("/")[2]}
        return dict(self._flat(values, self.entry, (), ()))

    def _rank(self, route: Route) -> int:
        return self.ranks.setdefault(route, len(self.ranks))

    def _flat(
        self, value: Json, declared: Declaration, route: Route, order: tuple[int, ...]
    ) -> Iterator[tuple[_Column, str]]:
        column = (order, spell_route(route))
        match declared["type"]:
            case "text" | "prose":
                for lang, it in value.items():
                    header = spell_route((*route, lang)) + MARKED * (declared["type"] == "prose")
                    yield (
                        ((*order, self._rank((lang,))), header),
                        guard(it if isinstance(it, str) else it["text"]),
                    )
            case "record" | "map" | "list" if not value:
                if declared.get("default") != value:
                    yield column, "[]" if declared["type"] == "list" else "{}"
            case "record":
                for position, (name, part) in enumerate(declared["fields"].items()):
                    if value.get(name) is not None:
                        yield from self._flat(value[name], part, (*route, name), (*order, position))
            case "map":
                for key, part in value.items():
                    inner = (*route, self._word(key, declared["keys"]))
                    place = (*order, self._rank(inner))
                    if isinstance(part, dict) and "tree" in part and "label" in part:
                        yield from self._flat(part["label"], TEXT, (*inner, "label"), (*place, 0))
                        yield from self._flat(part, declared["of"], (*inner, "formula"), (*place, 1))
                    else:
                        yield from self._flat(part, declared["of"], inner, place)
            case "list":
                if joined := self._joined(value, declared["of"]):
                    yield column, guard(joined)
                else:
                    for position, item in enumerate(value):
                        yield from self._flat(item, declared["of"], (*route, position), (*order, position))
            case "integer" | "number":
                text = self._number(value)
                yield column, guard(text) if "/" in text else text
            case _:
                yield column, guard(self._word(value, declared))

    def _joined(self, items: list[Json], declared: Declaration) -> str | None:
        """Short items share a cell, when they can be told apart again."""
        if declared["type"] not in ("choice", "ref", "id", "integer"):
            return None
        words = [self._word(it, declared) for it in items]
        joined = ", ".join(words)
        return joined if split_list(joined) == words and joined not in ("[]", *BLANKS) else None

    def _number(self, stored: int | str) -> str:
        number = Fraction(stored)
        with localcontext(prec=60):
            digits = format(Decimal(number.numerator) / number.denominator, "f")
        # A spreadsheet keeps 15 digits.
        return digits.replace(".", self.decimal) if len(digits) <= 15 else str(number)

    def _word(self, value: Json, declared: Declaration) -> str:
        match declared["type"]:
            case "ref":
                name = value.partition("/")[2]
                is_clear = self.namesakes.get(name) == 1
                return str(name.partition("/")[2] if is_clear else value)
            case "measure" if "tree" not in value:
                return str(value["unit"] if value["amount"] is None else f"{value['amount']} {value['unit']}")
            case "measure" | "formula":
                return str(value["text"])
        return str(value).lower() if isinstance(value, bool) else str(value)


def entries_to_export(registry: Json, kind: Json, packs: Iterable[str]) -> list[Json]:
    """Those of the packs named or, if they have none, those of the packs that they require."""
    entries, named = [it for it in registry["entries"].values() if it["kind"] == kind["id"]], set(packs)
    return [it for it in entries if it["pack"] in named] or entries


def to_csv(registry: Json, kind: Json, entries: Sequence[Json], lang: str) -> bytes:
    """Excel needs the byte order mark to read UTF-8, and in French it expects semicolons."""
    separator, decimal = (";", ",") if lang == "fr" else (",", ".")
    flattener = _Flattener(registry, kind, decimal)
    rows = [flattener.cells(it) for it in entries]
    columns = {column for row in rows for column in row}
    # The columns that no entry fills yet are there to be filled.
    first = next(iter(entries[0]["name"])) if entries else lang
    started = {order[0] for order, _ in columns}
    for position, (name, declared) in enumerate(flattener.entry["fields"].items()):
        if position not in started and name not in ("aliases", "rulings", "waive"):
            is_text = declared["type"] in ("text", "prose")
            columns.add(
                (
                    (position,),
                    (f"{name}.{first}" if is_text else name) + MARKED * (declared["type"] == "prose"),
                )
            )
    ordered = sorted(columns)
    text = io.StringIO()
    # Quoting everything keeps a cell whole in an Excel that expects the other separator.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerow(header for _, header in ordered)
    writer.writerows([row.get(column, "") for column in ordered] for row in rows)
    return text.getvalue().encode("utf-8-sig")
