"""A file of 5e spells, as a new pack or as more spells for one."""

from __future__ import annotations

import re
from importlib.resources import files

from sortilege.diagnostics import Report, Span
from sortilege.importers.destination import MANIFEST, Destination
from sortilege.importers.errors import stopped
from sortilege.importers.fifth_edition.homebrew import homebrew_spells, is_homebrew
from sortilege.importers.fifth_edition.spell import MEASURES, TEXTS, Spell
from sortilege.importers.fifth_edition.translation import plan_translation
from sortilege.importers.plan import ImportOptions, Plan, Tracker
from sortilege.importers.readers.records import Record
from sortilege.importers.words import detect_language
from sortilege.importers.writing.entry_files import EntryFiles, assign_ids
from sortilege.importers.writing.new_yaml import document

_SYSTEM = ("kinds/spell.yaml", "rules/damage.yaml", "rules/healing.yaml")
_TRANSLATED_KEYS = {"index", "url", "name", "desc", "higher_level", "material", *MEASURES}
_CREDIT = {
    "source": {
        "en": "5e-bits/5e-database, by Adrian Padua, Christopher Ward and contributors, from the System"
        " Reference Document of Wizards of the Coast",
        "fr": "5e-bits/5e-database, d’Adrian Padua, Christopher Ward et leurs contributeurs, d’après le"
        " System Reference Document de Wizards of the Coast",
    },
    "license": {"en": "MIT (data); OGL 1.0a (game text)", "fr": "MIT (données) ; OGL 1.0a (texte du jeu)"},
}


def recognises(records: list[Record]) -> bool:
    """A translation may hold nothing but each spell's index, name and text."""

    def fits(record: Record) -> bool:
        keys = record.values.keys()
        return "index" in keys and (
            (keys <= _TRANSLATED_KEYS and "desc" in keys)
            or (isinstance(record.values.get("school"), dict) and "level" in keys)
        )

    return is_homebrew(records) or 2 * sum(map(fits, records)) > len(records)


def _language(spells: list[Spell], options: ImportOptions) -> str | None:
    """Their files sit in a folder such as `fr-FR`. `--lang` comes last, since it also sets the messages."""
    detected = detect_language(spell.values.get("description", "") for spell in spells)
    path = spells[0].row.file
    named = re.search(r"(?:^|/)([a-z]{2})-[A-Z]{2}/[^/]*$|\.([a-z]{2})(?:-[A-Z]{2})?\.json$", path)
    return (named and (named[1] or named[2])) or detected or (options.lang if options.lang_given else None)


def plan_spells(
    records: list[Record], destination: Destination, options: ImportOptions, track: Tracker, report: Report
) -> Plan:
    is_database = not is_homebrew(records)
    spells = (
        [Spell(record, report) for record in records] if is_database else homebrew_spells(records, report)
    )
    ids = assign_ids([(spell.row, spell.id) for spell in spells], "spell", report)
    kind, plan = destination.own_kind("spell"), Plan()
    if kind and "cantrip_damage" not in kind["fields"]:
        raise stopped("import-kind/other-spells", Span(destination.folder))
    lang = _language(spells, options) or (destination.existing.languages[0] if destination.existing else "en")
    first = destination.existing.languages[0] if destination.existing else lang
    if (
        kind
        and is_database
        and lang != first
        and any(f"{destination.pack_id}/spell/{local_id}" in destination.entries for local_id in ids)
    ):
        return plan_translation(dict(zip(ids, spells, strict=True)), lang, destination, track, report)
    if not any("level" in spell.values for spell in spells):
        raise stopped("import-kind/translation", Span(records[0].row.file))
    first_rows = {name: spell.row for spell in reversed(spells) for name in spell.unknown}
    for name, row in first_rows.items():
        report.add("import-skipped/unknown", row.span(), name=name)
    if not kind:
        plan.files |= {
            name: (files(__package__) / "system" / name).read_text(encoding="utf-8") for name in _SYSTEM
        }
        if not is_database and any(int(spell.values.get("level", 0)) > 9 for spell in spells):
            # Homebrew spells may go past the ninth level.
            plan.files |= {name: plan.files[name].replace("max: 9", "max: 20") for name in _SYSTEM}
    if not destination.existing:
        plan.files[MANIFEST] = destination.manifest([lang], (), **(_CREDIT if is_database else {}))
    entry_files = EntryFiles(destination, plan, options, report)
    for local_id, spell in track(list(zip(ids, spells, strict=True))):
        values = {
            name: {lang: value} if lang != first and name in TEXTS else value
            for name, value in spell.values.items()
            if value is not False
        }
        if is_database and destination.existing and destination.existing.node.get("source") is None:
            values["source"] = _CREDIT["source"].get(first, _CREDIT["source"]["en"])
        entry_files.add(
            "spell", local_id, document({"kind": "spell"} | values, "\n".join(spell.comments)), spell.origin
        )
    entry_files.finish()
    destination.report_at_source(destination.compile_with(plan), plan, report)
    return plan
