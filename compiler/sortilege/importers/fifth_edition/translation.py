"""A translation of 5e spells: its text goes into the pack's files, and its figures are only compared."""

from __future__ import annotations

import re
from contextlib import suppress
from fractions import Fraction
from typing import Any

from sortilege.compiling.read.drafts import read_pack
from sortilege.compiling.read.manifest import Pack
from sortilege.diagnostics import Phrase, Report, Span
from sortilege.importers.destination import Destination
from sortilege.importers.errors import stopped
from sortilege.importers.fifth_edition.spell import MEASURES, TEXTS, UNITS, Spell
from sortilege.importers.kinds import kinds_among
from sortilege.importers.plan import Plan, Tracker
from sortilege.importers.table import shortened
from sortilege.importers.writing.new_yaml import one_line
from sortilege.importers.writing.places import path_of
from sortilege.importers.writing.values import Values, spelling, value_at, values_in, values_of
from sortilege.importers.writing.yaml_text import Uneditable, with_values
from sortilege.model.declarations import Declaration, Stored
from sortilege.model.entries import is_content
from sortilege.model.walk import is_formula
from sortilege.source.nodes import Mapping
from sortilege.spreadsheet.headers import entry_declaration

# Translators round: five feet make a metre and a half, and a mile a kilometre and a half.
_ROUNDING = Fraction(8, 100)
_DICE = re.compile(r"\b([0-9]+)[dDwW]([0-9]+)\b")


def _as_written(stored: Stored, declared: Declaration) -> Any:
    """A stored value with each formula as its text, which is how an imported spell holds it."""
    if stored is None:
        return None
    if declared["type"] == "record":
        return {name: _as_written(part, declared["fields"][name]) for name, part in stored.items()}
    if declared["type"] == "list":
        return [_as_written(item, declared["of"]) for item in stored]
    return stored["text"] if is_formula(declared) else stored


def _comparable(value: Any) -> Any:
    if isinstance(value, dict):
        return sorted((key, _comparable(part)) for key, part in value.items())
    if isinstance(value, list):
        return sorted(map(_comparable, value))
    return str(value).lower().replace(" ", "")


def _same_measure(ours: str, theirs: str) -> bool:
    sizes = []
    for text in (ours, theirs):
        found = re.fullmatch(r"([0-9]+(?:\.[0-9]+)?) (\w+)", text)
        unit = found and UNITS.get(found[2].lower())
        if not found or not unit:
            return ours == theirs
        sizes.append((Fraction(found[1]) * Fraction(unit.get("size", 1)), "size" in unit, unit["dimension"]))
    leeway = sizes[0][0] * _ROUNDING if sizes[0][2] == "length" else 0
    return sizes[0][1:] == sizes[1][1:] and abs(sizes[0][0] - sizes[1][0]) <= leeway


def _differing_rows(ours: Any, theirs: Any) -> tuple[Any, Any]:
    """The first two rows that differ, since a message cannot show whole lists. Other values stay whole."""
    if isinstance(ours, list) and len(ours) == len(theirs):
        for our_row, their_row in zip(ours, theirs, strict=True):
            if isinstance(our_row, dict) and _comparable(our_row) != _comparable(their_row):
                return our_row, their_row
    return ours, theirs


def _text(values: dict[str, Stored], fields: dict[str, Declaration], name: str, lang: str) -> str | None:
    version = values.get(name, {}).get(lang)
    return version and str(version["text"] if fields[name]["type"] == "prose" else version)


def _compare(
    spell: Spell,
    local_id: str,
    values: dict[str, Stored],
    fields: dict[str, Declaration],
    first: str,
    report: Report,
) -> None:
    def disagree(name: str, ours: str, theirs: str) -> None:
        span, place = spell.origin((name,))
        report.add(
            "import-disagrees",
            span,
            place=place,
            id=local_id,
            ours=shortened(ours, 80),
            theirs=shortened(theirs, 80),
        )

    for name, theirs in spell.values.items():
        if name in TEXTS:
            original = _text(values, fields, name, first)
            dice = [
                sorted({"d".join(dice) for dice in _DICE.findall(text)}) for text in (original or "", theirs)
            ]
            if original and dice[0] != dice[1]:
                disagree(name, ", ".join(dice[0]) or "-", ", ".join(dice[1]) or "-")
        elif name != "up_to":
            ours = _as_written(values[name], fields[name]) if name in values else None
            if ours is None:
                disagree(name, "-", one_line(theirs))
            elif not (
                _same_measure(ours, theirs) if name in MEASURES else _comparable(ours) == _comparable(theirs)
            ):
                disagree(name, *map(one_line, _differing_rows(ours, theirs)))


def plan_translation(
    spells: dict[str, Spell], lang: str, destination: Destination, track: Tracker, report: Report
) -> Plan:
    pack, plan = destination.existing, Plan()
    assert pack
    first, translated = pack.languages[0], set()
    drafts = [draft for draft in read_pack(pack, Report()).drafts if draft.kind.rpartition("/")[2] == "spell"]
    by_id = {name: draft for draft in drafts for name in (*draft.aliases, draft.local_id)}
    kinds = kinds_among(destination.entries)
    for local_id, spell in track(list(spells.items())):
        if local_id not in by_id:
            report.add("import-skipped/original", spell.row.span(), place=spell.row.place(), id=local_id)
            continue
        draft = by_id[local_id]
        entry = destination.entries[f"{pack.id}/spell/{draft.local_id}"]
        assert is_content(entry)
        fields = entry_declaration(kinds[entry["kind"]])["fields"]
        values: dict[str, Stored] = {
            **entry["values"],
            "name": entry["name"],
            "description": entry.get("description", {}),
        }
        _compare(spell, local_id, values, fields, first, report)
        wanted = {}
        for name in (field for field in TEXTS if field in spell.values):
            present = _text(values, fields, name, lang)
            # A range that we cannot read in their language is a measure in the pack, and needs no words.
            if present is None and not (name.removesuffix("_note") in MEASURES and name not in values):
                wanted[name] = spell.values[name]
            elif present is not None and present.strip() != spell.values[name]:
                report.add(
                    "import-skipped/kept", spell.row.span(), place=spell.origin((name,))[1], id=local_id
                )
        added = _add_texts(plan, draft.node, wanted, first, lang)
        if added:
            translated.add(local_id)
        for name in (name for name in wanted if name not in added):
            report.add("import-skipped/layout", spell.row.span(), place=spell.origin((name,))[1], id=local_id)
    if not translated:
        raise stopped(
            "import-target/nothing",
            Span(destination.folder),
            entries=Phrase("count.entries", {"count": len(spells.keys() & by_id.keys())}),
        )
    if lang not in pack.languages:
        _add_language(pack, plan, lang)
    destination.report_at_source(destination.compile_with(plan), plan, report)
    plan.summary.append(
        Phrase("import.translated", {"count": len(translated), "lang": lang, "folder": destination.folder})
    )
    return plan


def _with_version(values: Values, name: str, first: str, lang: str, text: str) -> Values:
    """`first` is the language of a plain string."""
    old = value_at(values, name)
    versions: Values = dict(old) if isinstance(old, dict) else {first: old}
    versions[lang] = text.strip()
    return {**values, spelling(values, name): versions}


def _add_texts(plan: Plan, node: Mapping, texts: dict[str, str], first: str, lang: str) -> list[str]:
    """Gives the names of the fields that took their translation."""
    values, file = values_of(node), node.file
    names = [name for name in texts if value_at(values, name)]
    for name in names:
        values = _with_version(values, name, first, lang, texts[name])
    if names:
        with suppress(Uneditable):
            plan.edits[file.name] = with_values(plan.edits.get(file.name, file.text), path_of(node), values)
            return names
    return []


def _add_language(pack: Pack, plan: Plan, lang: str) -> None:
    file, values = pack.node.file, values_in(pack.node.file.text)
    values[spelling(values, "languages")] = [*pack.languages, lang]
    if isinstance(title := value_at(values, "name"), str):
        values = _with_version(values, "name", pack.languages[0], lang, title)
    try:
        plan.edits[file.path.rpartition("/")[2]] = with_values(file.text, (0,), values)
    except Uneditable:
        raise stopped("import-update/layout", pack.node.span, id=pack.id) from None
