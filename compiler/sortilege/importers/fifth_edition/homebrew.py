"""The spells of a 5etools file, put in the shape of those of 5e-database."""

from __future__ import annotations

import json
from typing import Any

from sortilege.diagnostics import Report
from sortilege.importers.fifth_edition.amounts import amounts_in
from sortilege.importers.fifth_edition.copies import resolve_copies
from sortilege.importers.fifth_edition.spell import Spell
from sortilege.importers.readers.markup import Blocks
from sortilege.importers.readers.records import Record
from sortilege.importers.readers.tags import without_tags
from sortilege.importers.table import shortened
from sortilege.importers.words import fold, short_slug
from sortilege.importers.writing.new_yaml import Prose
from sortilege.importers.writing.prose import linked_prose

_SCHOOLS = {"A": "abjuration", "C": "conjuration", "D": "divination", "E": "enchantment"}
_SCHOOLS |= {"V": "evocation", "I": "illusion", "N": "necromancy", "T": "transmutation"}
_SHAPES = {"cone": "cone", "line": "line", "cube": "cube", "cylinder": "cylinder", "sphere": "sphere"}
_SHAPES |= {"radius": "sphere"}
_READ = {"name", "source", "page", "level", "school", "time", "range", "components", "duration", "meta"}
_READ |= {"classes", "entries", "entriesHigherLevel", "damageInflict", "savingThrow", "spellAttack"}
# The tags are codes for the site's own filters, and repeat the text.
_READ |= {
    "scalingLevelDice",
    "miscTags",
    "areaTags",
    "conditionInflict",
    "abilityCheck",
    "affectsCreatureType",
}


def is_homebrew(records: list[Record]) -> bool:
    def fits(values: dict[str, Any]) -> bool:
        is_spell = isinstance(values.get("school"), str) and isinstance(values.get("entries"), list)
        return "source" in values and (is_spell or "_copy" in values)

    return any("school" in record.values for record in records) and all(
        fits(record.values) for record in records
    )


def _counted(number: str, unit: str) -> str:
    return f"{number} {unit}{'s' * (number != '1' and unit.isalpha() and not unit.endswith('s'))}"


def _time(time: dict[str, Any]) -> str:
    unit = "bonus action" if time["unit"] == "bonus" else time["unit"]
    return ", ".join(filter(None, (_counted(time.get("number", "1"), unit), time.get("condition"))))


def _duration(duration: dict[str, Any]) -> str:
    if duration["type"] == "timed":
        span = duration["duration"]
        is_bound = "true" in (duration.get("concentration"), span.get("upTo"))
        words = "Up to " * is_bound + _counted(span["amount"], span["type"])
    elif duration["type"] == "permanent":
        ends = [
            {"dispel": "dispelled", "trigger": "triggered"}.get(end, end) for end in duration.get("ends", [])
        ]
        words = f"Until {' or '.join(ends)}" if ends else "Permanent"
    else:
        words = "Instantaneous" if duration["type"] == "instant" else duration["type"].capitalize()
    return words + (f" ({duration['condition']})" if duration.get("condition") else "")


def _range(written: dict[str, Any]) -> dict[str, Any]:
    distance = written.get("distance") or written
    words = f"{distance['amount']} {distance['type']}" if "amount" in distance else distance["type"]
    if written["type"] in ("point", "special"):
        return {"range": words}
    if written["type"] in _SHAPES and distance["type"] == "feet":
        return {
            "range": "self",
            "area_of_effect": {"type": _SHAPES[written["type"]], "size": distance["amount"]},
        }
    return {"range": f"Self ({written['type']}, {words})"}


def _converted(key: str, spell: dict[str, Any], meta: dict[str, Any]) -> dict[str, Any]:
    """What one key of a spell gives."""
    value = spell[key]
    match key:
        case "name" | "level":
            return {key: value}
        case "school":
            return {
                key: meta.get("spellSchools", {}).get(value, {}).get("full") or _SCHOOLS.get(value, value)
            }
        case "time":
            return {"casting_time": without_tags(" or ".join(map(_time, value)))}
        case "range":
            return _range(value)
        case "components":
            material = value["m"].get("text") if isinstance(value.get("m"), dict) else value.get("m")
            letters = [letter.upper() for letter, used in value.items() if used not in (None, "false")]
            words = None if material in (None, "true", "false") else without_tags(material)
            return {key: letters, "material": words}
        case "duration":
            concentrates = any(part.get("concentration") == "true" for part in value)
            return {key: " or ".join(map(_duration, value)), "concentration": str(concentrates).lower()}
        case "meta":
            return {"ritual": value.get("ritual")}
        case "classes":
            listed = [*value.get("fromClassList", ()), *value.get("fromClassListVariant", ())]
            subclasses = [part["subclass"]["name"] for part in value.get("fromSubclass", ())]
            names = [part["name"] for part in listed]
            return {key: list(dict.fromkeys(names)), "subclasses": list(dict.fromkeys(subclasses))}
        case "savingThrow" if len(value) == 1:
            return {"dc": {"dc_type": value[0][:3]}}
        case "spellAttack" if len(value) == 1:
            return {"attack_type": {"M": "melee", "R": "ranged"}.get(value[0])}
        case "damageInflict":
            return {"damage_types": value}
        case "entries":
            return amounts_in(spell)
    return {} if key in _READ else {key: value}


def _credit(spell: dict[str, Any], meta: dict[str, Any]) -> str:
    source: dict[str, Any] = next(
        (found for found in meta.get("sources", ()) if found.get("json") == spell["source"]), {}
    )
    title = source.get("full") or spell["source"]
    page = spell.get("page") and f"p. {spell['page']}"
    return ", ".join(filter(None, (title, page, *source.get("authors", ()), source.get("url"))))


def _spell(record: Record, blocks: Blocks, report: Report) -> Spell:
    given, values, credit = record.values, dict[str, Any](), ""
    for key, value in given.items():
        try:
            values |= _converted(key, given, record.meta) if value else {}
            credit = _credit(given, record.meta) if key == "source" else credit
        except (AttributeError, KeyError, TypeError, ValueError):
            # Any part of a file that was typed by hand may have the wrong shape.
            shown, row = shortened(json.dumps(value, ensure_ascii=False)), record.row
            report.add("import-cell/shape", row.span(), place=row.place(header=key), text=shown)
    spell = Spell(Record(record.row, values), report)
    match higher := given.get("entriesHigherLevel"):
        case [{"entries": inner}]:
            # The field's label stands for the block's own title.
            higher = inner
    for name, written in (("description", given.get("entries")), ("higher_levels", higher)):
        if text := blocks.text(written):
            spell.values[name] = Prose(linked_prose(text, lambda name: f"spell/{short_slug(name)}"))
    spell.values["source"] = credit
    return spell


def homebrew_spells(records: list[Record], report: Report) -> list[Spell]:
    whole = resolve_copies(records, report)
    blocks = Blocks({fold(str(record.values.get("name"))) for record in whole})
    return [_spell(record, blocks, report) for record in whole]
