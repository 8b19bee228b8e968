"""A kind made from a table's columns, for a game that has none yet."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sortilege.diagnostics import Phrase, Report, message
from sortilege.formula.lexer import DICE
from sortilege.importers.destination import in_languages
from sortilege.importers.errors import stopped
from sortilege.importers.numbers import is_number
from sortilege.importers.plan import ImportOptions
from sortilege.importers.table import Cell, Table, shortened
from sortilege.importers.tabular.column_types import ColumnType, infer_type
from sortilege.importers.tabular.columns import LEFT_OUT, mapped_columns
from sortilege.importers.tabular.definitions import define_kind, field_name, label_from
from sortilege.importers.tabular.targets import SYNONYMS, split_language, split_markdown
from sortilege.importers.words import match_key

_ROLES = {
    "name": ("name", *SYNONYMS["name"], "spell", "sort", "sortilège", "pouvoir", "power"),
    "description": ("description", *SYNONYMS["description"]),
    "id": ("id", "slug", "identifiant"),
    "tags": ("tags", *SYNONYMS["tags"]),
    "source": ("source",),
}
_USUAL_HEADERS = (
    "level niveau niv range portée duration durée school école damage dégâts cost coût mana type"
    " components composantes classes target cible area zone ritual rituel concentration"
)
_HEADER_WORDS = {
    match_key(header)
    for header in (*_USUAL_HEADERS.split(), *(word for words in _ROLES.values() for word in words))
}
# These types have no keywords, so a word among their figures needs a field of its own.
_FIGURES = ("integer", "number", "formula")
_OPAQUE = re.compile(
    r"(?=.*[0-9])[0-9a-fA-F-]{16,40}|(?=.*[a-z][A-Z0-9])(?=.*[0-9][a-zA-Z]|.*[A-Z]{2})[\w-]{12,40}"
)


def is_usual_header(text: str) -> bool:
    return match_key(split_language(split_markdown(text)[0])[0]) in _HEADER_WORDS


@dataclass
class Inference:
    """`field_paths` says what each column fills, as `--map` would. With None, it is kept as comments."""

    definitions: dict[tuple[str, str], str]
    field_paths: dict[int, str | None]


@dataclass
class _Group:
    """The columns of one field: one, or one for each language."""

    label: str
    columns: dict[int, str | None]
    name: str = ""


def _groups(table: Table, maps: Mapping[str, str]) -> list[_Group]:
    chosen = mapped_columns(table, maps)
    groups: list[_Group] = []
    for at, header in enumerate(table.headers):
        if chosen.get(at) == LEFT_OUT:
            continue
        written = split_markdown(chosen.get(at, header))[0]
        bare, lang = split_language(written)
        if lang and all(is_number(cell.text) for cell in table.column(at)):
            bare, lang = written, None
        twin = next(
            (
                group
                for group in groups
                if match_key(group.name or group.label) == match_key(bare)
                and lang not in group.columns.values()
            ),
            None,
        )
        if twin:
            twin.columns[at] = lang
        else:
            groups.append(_Group(header, {at: lang}, bare) if at in chosen else _Group(bare, {at: lang}))
    return groups


def column_languages(table: Table, maps: Mapping[str, str]) -> list[str | None]:
    return [lang for group in _groups(table, maps) for at, lang in group.columns.items() if table.column(at)]


def _give_roles(table: Table, groups: list[_Group], kind: str, report: Report) -> None:
    def texts(group: _Group) -> list[str]:
        return [cell.text for at in group.columns for cell in table.column(at)]

    for role, words in _ROLES.items():
        if any(group.name == role for group in groups):
            continue
        free = [
            group
            for word in ((*words, kind) if role == "name" else words)
            for group in groups
            if not group.name
            and match_key(group.label) == match_key(word)
            and (texts(group) or word == role != "name")
        ]
        # A row's number makes a poor address, and an "effect" of 2d6 is no description.
        free = [
            group
            for group in free
            if role == "name"
            or not texts(group)
            or not all(is_number(text) or DICE.match(text) for text in texts(group))
        ]
        free.sort(key=lambda group: not texts(group))
        if free and (role != "id" or len(set(texts(free[0]))) == len(table.rows)):
            free[0].name = role
    if not any(group.name == "name" for group in groups):
        wordy = [
            group
            for group in groups
            if not group.name
            and texts(group)
            and not any(is_number(text) or len(text) > 120 for text in texts(group))
        ]
        if not wordy:
            raise stopped(
                "import-column", table.spans[0], name="name", label="name", header=Phrase("import.header")
            )
        best = max(
            wordy,
            key=lambda group: (
                bool({"name", "nom"} & set(match_key(group.label).split())),
                len(set(texts(group))) > 0.8 * len(table.rows),
            ),
        )
        best.name = "name"
        report.add("import-guess/name", table.spans[next(iter(best.columns))], header=best.label)


def _holds_keys(table: Table, group: _Group) -> bool:
    """A database's keys would make poor addresses, and tell a reader nothing."""
    cells = [cell for at in group.columns for cell in table.column(at)]
    is_key = match_key(group.label) in ("id", "uuid", "key") and not group.name
    return is_key and 2 * sum(bool(_OPAQUE.fullmatch(cell.text)) for cell in cells) > len(cells)


def name_columns(table: Table, options: ImportOptions) -> dict[int, str | None]:
    """The columns that hold the names, with their languages."""
    groups = [group for group in _groups(table, options.maps) if not _holds_keys(table, group)]
    _give_roles(table, groups, options.kind_id, Report())
    return next(group.columns for group in groups if group.name == "name")


def _column_type(table: Table, group: _Group, languages: Sequence[str], report: Report) -> ColumnType:
    cells = [cell for at in group.columns for cell in table.column(at)]
    found = infer_type(cells, len(table.rows), lambda text: in_languages(text, languages), table.decimal)
    if any(group.columns.values()):
        return ColumnType(
            {"type": "prose" if found.declaration["type"] == "prose" else "text", "optional": True}
        )
    if found.odd:
        odd = next((cell for cell in found.odd if re.search("[0-9]", cell.text)), found.odd[0])
        row = next(row for row in table.rows if any(cell is odd for cell in row.cells.values()))
        key = (
            "import-guess/odd" if found.declaration["type"] in (*_FIGURES, "measure") else "import-guess/text"
        )
        report.add(key, row.span(odd), place=row.place(odd, group.label), text=shortened(odd.text))
    return found


def _set_apart(table: Table, at: int, odd: Sequence[Cell]) -> int:
    """Moves the odd cells of a column to a new one, and gives its position."""
    moved = set(map(id, odd))
    for row in table.rows:
        if id(row.cells.get(at)) in moved:
            row.cells[len(table.headers)] = row.cells.pop(at)
    table.headers.append(table.headers[at])
    table.spans.append(table.spans[at])
    return len(table.headers) - 1


def infer_kind(table: Table, options: ImportOptions, languages: Sequence[str], report: Report) -> Inference:
    """The table gains a column for the words that stand in a column of figures."""
    every = _groups(table, options.maps)
    groups = [group for group in every if not _holds_keys(table, group)]
    paths: dict[int, str | None] = {at: None for group in every for at in group.columns}
    _give_roles(table, groups, options.kind_id, report)
    typed = [
        (group, _column_type(table, group, languages, report))
        for group in groups
        if group.name not in (*_ROLES, "aliases")
    ]
    spelled = {name.lower(): name for _, column_type in typed for name in column_type.variables}
    taken, fields = set(spelled), dict[str, Any]()
    for group, column_type in typed:
        if table.sheet_column in group.columns:
            group.label = message("import.sheet", languages[0])
        group.name = field_name(group.name or group.label, taken)
        declared, unit = column_type.declaration, column_type.unit
        label = label_from(group.label)
        has_unit = not unit or unit.lower() in re.split(r"[\s()\[\]]+", label.lower())
        worded = in_languages(label if has_unit else f"{label} ({unit})", languages)
        fields[group.name] = {"type": declared["type"], "label": worded} | declared
        if declared["type"] == "formula":
            fields[group.name]["variables"] = [spelled[name.lower()] for name in column_type.variables]
        if column_type.odd and declared["type"] in _FIGURES:
            note = field_name(f"{group.name}_note", taken)
            fields[group.name]["optional"] = True
            fields[note] = {"type": "text", "label": in_languages(label, languages), "optional": True}
            paths[_set_apart(table, next(iter(group.columns)), column_type.odd)] = note
    for group in groups:
        paths |= {at: f"{group.name}.{lang}" if lang else group.name for at, lang in group.columns.items()}
    return Inference(define_kind(fields, list(spelled.values()), languages, options), paths)
