"""A kind made from a table's columns, for a game that has none yet."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sortilege.diagnostics import Phrase, Report, message
from sortilege.diagnostics.catalogue import LANGUAGES
from sortilege.formula.lexer import DICE
from sortilege.formula.parser import KEYWORDS
from sortilege.importers.destination import in_languages
from sortilege.importers.errors import stopped
from sortilege.importers.numbers import is_number
from sortilege.importers.table import Table, shortened
from sortilege.importers.tabular.column_types import infer_type
from sortilege.importers.tabular.columns import LEFT_OUT, mapped_columns
from sortilege.importers.tabular.targets import SYNONYMS, split_language, split_markdown
from sortilege.importers.words import match_key, short_slug
from sortilege.importers.writing.new_yaml import document
from sortilege.runtime.display import humanize
from sortilege.spreadsheet.headers import COMMON_FIELDS

KIND = "spell"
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
_TAKEN = frozenset([*COMMON_FIELDS, *KEYWORDS, "kind", "this"])


def is_usual_header(text: str) -> bool:
    return match_key(split_language(split_markdown(text)[0])[0]) in _HEADER_WORDS


@dataclass
class Inference:
    """`field_paths` says what each column fills, as `--map` would."""

    files: dict[str, str] = field(default_factory=dict)
    field_paths: dict[int, str] = field(default_factory=dict)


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


def _give_roles(table: Table, groups: list[_Group], report: Report) -> None:
    def texts(group: _Group) -> list[str]:
        return [cell.text for at in group.columns for cell in table.column(at)]

    for role, words in _ROLES.items():
        if any(group.name == role for group in groups):
            continue
        free = [
            group
            for word in words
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


def _field_name(group: _Group, taken: set[str]) -> str:
    written = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", group.name or re.sub(r"\([sx]\)", "s", group.label))
    stem = short_slug(written, 60).replace("-", "_") or "field"
    stem = (
        "number"
        if stem == "id"
        else stem
        if stem[0].isalpha() and not DICE.fullmatch(stem)
        else f"field_{stem}"
    )
    name, copy = stem, 1
    while name in taken or name in _TAKEN:
        copy += 1
        name = f"{stem}_{copy}"
    taken.add(name)
    return name


def _worded(key: str, languages: Sequence[str], **details: object) -> Any:
    words = {lang: message(key, lang if lang in LANGUAGES else "en", **details) for lang in languages}
    return words if len(languages) > 1 else words[languages[0]]


def infer_kind(table: Table, maps: Mapping[str, str], languages: Sequence[str], report: Report) -> Inference:
    groups, inference = _groups(table, maps), Inference()
    _give_roles(table, groups, report)
    typed = []
    for group in groups:
        cells = [cell for at in group.columns for cell in table.column(at)]
        if group.name in _ROLES or group.name == "aliases":
            continue
        column_type = infer_type(
            cells, len(table.rows), lambda text: in_languages(text, languages), table.decimal
        )
        if any(group.columns.values()):
            is_long = column_type.declaration["type"] == "prose"
            column_type.declaration, column_type.variables = (
                {"type": "prose" if is_long else "text", "optional": True},
                [],
            )
        elif odd := column_type.odd:
            row = next(row for row in table.rows if any(cell is odd for cell in row.cells.values()))
            report.add(
                "import-guess/text",
                row.span(odd),
                place=row.place(odd, group.label),
                text=shortened(odd.text),
            )
        typed.append((group, column_type))
    spelled = {name.lower(): name for _, column_type in typed for name in column_type.variables}
    variables = list(spelled.values())
    taken, fields, rules = {name.lower() for name in variables}, {}, {}
    for group, column_type in typed:
        if table.sheet_column in group.columns:
            group.label = message("import.sheet", languages[0])
        group.name = _field_name(group, taken)
        declared = column_type.declaration
        label = (
            humanize(group.label.replace(".", " "))
            if re.fullmatch(r"[a-z0-9_.]+", group.label)
            else group.label
        )
        if column_type.unit and column_type.unit.lower() not in re.split(r"[\s()\[\]]+", label.lower()):
            label = f"{label} ({column_type.unit})"
        fields[group.name] = {"type": declared["type"], "label": in_languages(label, languages)} | declared
        if declared["type"] == "formula":
            fields[group.name]["variables"] = [spelled[name.lower()] for name in column_type.variables]
            rules[f"roll-{short_slug(group.name).replace('_', '-')}"] = _rule(
                group.name, label, fields[group.name], languages
            )
    for group in groups:
        inference.field_paths |= {
            at: f"{group.name}.{lang}" if lang else group.name for at, lang in group.columns.items()
        }
    kind = {
        "kind": "kind",
        "id": KIND,
        "name": _worded("import.spell", languages),
        "plural": _worded("import.spells", languages),
    }
    kind |= {"variables": _inputs(variables, languages)} if variables else {}
    for declared in fields.values():
        if declared.get("variables") == variables:
            del declared["variables"]
    inference.files["kinds/spell.yaml"] = document(
        kind | {"fields": fields}, message("import.kind-comment", languages[0])
    )
    inference.files |= {f"rules/{name}.yaml": document(rule) for name, rule in rules.items()}
    return inference


def _inputs(variables: Sequence[str], languages: Sequence[str]) -> dict[str, Any]:
    return {name: {"type": "integer", "label": in_languages(name, languages)} for name in variables}


def _rule(name: str, label: str, declared: dict[str, Any], languages: Sequence[str]) -> dict[str, Any]:
    """Rolls a column of dice."""
    spell = {"to": KIND, "label": _worded("import.spell", languages)}
    rule: dict[str, Any] = {"kind": "rule", "name": _worded("import.roll", languages, label=label)}
    rule["inputs"] = {KIND: spell} | _inputs(declared["variables"], languages)
    formula = f"spell.{name}({', '.join(declared['variables'])})"
    if declared.get("optional"):
        because = _worded("import.nothing-to-roll", languages)
        rule["refuse"] = [{"id": "nothing-to-roll", "when": f"not has(spell.{name})", "because": because}]
    return rule | {
        "steps": {"result": {"label": declared["label"], "formula": formula}},
        "outputs": ["result"],
    }
