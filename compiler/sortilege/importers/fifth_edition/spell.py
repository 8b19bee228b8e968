"""One record of 5e-database, as the values of an entry."""

from __future__ import annotations

import json
import re
from typing import Any

from sortilege.compiling.resolve.units import CORE_UNITS
from sortilege.diagnostics import Phrase, Report, Span
from sortilege.importers.numbers import read_number
from sortilege.importers.readers.records import Record
from sortilege.importers.table import shortened
from sortilege.importers.words import fold, short_slug
from sortilege.importers.writing.new_yaml import Number, Prose
from sortilege.importers.writing.prose import markdown_prose, paragraphs
from sortilege.spreadsheet.headers import FieldPath

MEASURES = {"casting_time": "time", "range": "length", "duration": "time"}
TEXTS = (
    "name",
    "description",
    "higher_levels",
    "material",
    "save_note",
    *(f"{measure}_note" for measure in MEASURES),
)
_KEYWORDS = {
    "casting_time": {
        "action": ("1 action", "action"),
        "bonus-action": ("1 bonus action", "bonus action", "1 action bonus", "action bonus"),
        "reaction": ("1 reaction", "reaction"),
    },
    "range": {
        "self": ("self", "personnelle", "personnel", "soi meme"),
        "touch": ("touch", "contact", "toucher"),
        "sight": ("sight", "a vue", "vue", "champ de vision"),
        "unlimited": ("unlimited", "illimitee"),
        "special": ("special", "speciale"),
    },
    "duration": {
        "instant": ("instantaneous", "instantanee", "instantane"),
        "until-dispelled": ("until dispelled", "jusqu a dissipation"),
        "special": ("special", "speciale"),
    },
}
_ATTACKS = {
    "a-distance": "ranged",
    "distance": "ranged",
    "corps-a-corps": "melee",
    "au-corps-a-corps": "melee",
}
UNITS = {spelling: unit for unit in CORE_UNITS.values() for spelling in unit["spellings"]}
_UP_TO = re.compile(r"(?i)(?:concentration, )?(?:up to|jusqu['’]à) (?=[0-9])")
_AMOUNT = re.compile(r"(?i)(?:[0-9]*d[0-9]+|[0-9]+|MOD)(?: *[-+] *(?:[0-9]*d[0-9]+|[0-9]+|MOD))*")
# The record's key for each field that has another name.
_KEY_OF = {"description": "desc", "higher_levels": "higher_level", "healing": "heal_at_slot_level"}
_KEY_OF |= {"cantrip_damage": "damage", "area": "area_of_effect", "attack": "attack_type", "save": "dc"}
# The address in their API, and the time of their last import, say nothing of the spell.
_READ = {*MEASURES, *_KEY_OF.values(), "index", "name", "description", "level", "school", "classes", "url"}
_READ |= {"subclasses", "ritual", "concentration", "components", "material", "updated_at", "damage_types"}


class _WrongShape(Exception):
    pass


def _expect(value: Any, shape: type) -> Any:
    if not isinstance(value, shape):
        raise _WrongShape
    return value


def _index(reference: Any) -> str:
    written = reference.get("index") or reference.get("name") if isinstance(reference, dict) else reference
    return short_slug(_expect(written, str)) or str(written)


def _whole(value: Any) -> Number:
    if not re.fullmatch(r"[0-9]{1,9}", _expect(value, str)):
        raise _WrongShape
    return Number(int(value))


def _prose(value: Any) -> Prose:
    lines = value.split("\n") if isinstance(value, str) else _expect(value, list)
    return Prose(markdown_prose(paragraphs([_expect(line, str) for line in lines])))


def _measure(name: str, text: str) -> dict[str, Any]:
    if keyword := next((keyword for keyword, words in _KEYWORDS[name].items() if fold(text) in words), None):
        return {name: keyword}
    bounded = _UP_TO.match(text) if name == "duration" else None
    rest = text[bounded.end() :] if bounded else text
    amount, _, unit = rest.replace("\xa0", " ").rpartition(" ")
    number = read_number(amount, "." if UNITS.get(unit.lower()) in (UNITS["ft"], UNITS["mile"]) else ",")
    if number and unit.lower() in UNITS and UNITS[unit.lower()]["dimension"] == MEASURES[name]:
        return {name: f"{number} {unit}"} | ({"up_to": True} if bounded else {})
    return {f"{name}_note": text}


class Spell:
    """`values` are in the order of the kind's fields. `comments` keep what has no field."""

    def __init__(self, record: Record, report: Report) -> None:
        self.row = record.row
        self.report = report
        self.values: dict[str, Any] = {}
        given = {key: value for key, value in record.values.items() if value not in (None, "", [], {})}
        self.unknown = [key for key in given if key not in _READ]
        self.comments = [f"{key}: {json.dumps(given[key], ensure_ascii=False)}" for key in self.unknown]
        self.id = str(given.get("index") or given.get("name") or f"spell-{self.row.number}")
        for key in (
            *("name", "level", "school", "classes", "subclasses", "casting_time", "ritual", "range"),
            *("area_of_effect", "components", "material", "duration", "concentration", "attack_type", "dc"),
            *("damage", "damage_types", "heal_at_slot_level", "desc", "description", "higher_level"),
        ):
            try:
                self.values |= self._read(key, given[key]) if key in given else {}
            except _WrongShape:
                shown = shortened(json.dumps(given[key], ensure_ascii=False).strip('"'))
                report.add("import-cell/shape", self.row.span(), place=self.row.place(header=key), text=shown)

    def origin(self, field_path: FieldPath) -> tuple[Span, Phrase]:
        name = str(field_path[0]) if field_path and field_path[0] != "kind" else ""
        return self.row.span(), self.row.place(header=_KEY_OF.get(name, name))

    def _read(self, key: str, value: Any) -> dict[str, Any]:
        match key:
            case "name" | "material":
                return {key: _expect(value, str).strip()}
            case "level":
                return {key: _whole(value)}
            case "school":
                return {key: _index(value)}
            case "classes" | "subclasses" | "damage_types":
                return {key: [_index(item) for item in _expect(value, list)]}
            case "components":
                return {key: [_expect(item, str) for item in _expect(value, list)]}
            case "ritual" | "concentration":
                if value not in ("true", "false"):
                    raise _WrongShape
                return {key: value == "true"}
            case "area_of_effect":
                area = _expect(value, dict)
                return {
                    "area": {"shape": _index(area.get("type")), "size": f"{_whole(area.get('size'))} feet"}
                }
            case "attack_type":
                return {"attack": _ATTACKS.get(_index(value), _index(value))}
            case "dc":
                readers = (
                    ("save", "dc_type", _index),
                    ("on_save", "dc_success", _index),
                    ("save_note", "desc", _prose),
                )
                return {
                    name: read(value[part]) for name, part, read in readers if _expect(value, dict).get(part)
                }
            case "damage":
                return self._damage(
                    [_expect(part, dict) for part in (value if isinstance(value, list) else [value])]
                )
            case "heal_at_slot_level":
                rows = self._rows(key, "slot", [(None, value)])
                return {"healing": rows} if rows else {}
            case "desc" | "description":
                return {"description": _prose(value)}
            case "higher_level":
                return {"higher_levels": _prose(value)}
        return _measure(key, _expect(value, str).strip())

    def _damage(self, parts: list[dict[str, Any]]) -> dict[str, Any]:
        types = [_index(part["damage_type"]) if part.get("damage_type") else None for part in parts]
        values: dict[str, Any] = {"damage_types": list(dict.fromkeys(filter(None, types)))}
        scales = (
            ("damage", "slot", "damage_at_slot_level"),
            ("cantrip_damage", "level", "damage_at_character_level"),
        )
        for name, by, key in scales:
            # A lone type is already in `damage_types`.
            listed = [
                (damage_type if len(parts) > 1 else None, part[key])
                for damage_type, part in zip(types, parts, strict=True)
                if part.get(key)
            ]
            values[name] = self._rows("damage", by, listed)
        read = {"damage_type", *(key for _, _, key in scales)}
        for key in sorted({key for part in parts for key in part} - read):
            self.unknown.append(f"damage.{key}")
            written = json.dumps([part[key] for part in parts if key in part], ensure_ascii=False)
            self.comments.append(f"damage.{key}: {written}")
        return {name: value for name, value in values.items() if value}

    def _rows(self, key: str, by: str, parts: list[tuple[str | None, Any]]) -> list[dict[str, Any]]:
        """At each level that any part lists, a row for every part that has begun."""
        scales = [
            (
                damage_type,
                {int(_whole(at)): _expect(dice, str).strip() for at, dice in _expect(scale, dict).items()},
            )
            for damage_type, scale in parts
        ]
        if odd := next(
            (dice for _, scale in scales for dice in scale.values() if not _AMOUNT.fullmatch(dice)), None
        ):
            self.report.add(
                "import-guess/dice", self.row.span(), place=self.row.place(header=key), text=shortened(odd)
            )
            self.comments.append(f"{key}: {json.dumps([scale for _, scale in scales], ensure_ascii=False)}")
            return []
        rows = []
        for level in sorted({at for _, scale in scales for at in scale}):
            for damage_type, scale in scales:
                if begun := [at for at in scale if at <= level]:
                    amount = scale[max(begun)]
                    rows.append(
                        {by: level, "amount": Number(amount) if amount.isdigit() else amount}
                        | ({"type": damage_type} if damage_type else {})
                    )
        return rows
