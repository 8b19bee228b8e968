"""A file of 5e spells, as a new pack or as more spells for one."""

from __future__ import annotations

import re
from importlib.resources import files

from sortilege.diagnostics import Report, Span
from sortilege.importers.destination import MANIFEST, Ground, Plan, Tracker
from sortilege.importers.fifth_edition.spell import TEXTS, Spell
from sortilege.importers.fifth_edition.translation import plan_translation
from sortilege.importers.readers.records import Record
from sortilege.importers.table import stopped
from sortilege.importers.tabular.entries import Wishes
from sortilege.importers.words import detect_language
from sortilege.importers.writing.entry_files import Filer, settle_ids
from sortilege.importers.writing.new_yaml import document

_SYSTEM = ("kinds/spell.yaml", "rules/damage.yaml", "rules/healing.yaml")
_KIND = {"id": "kind/spell"}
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
        is_text = keys <= {
            "index",
            "name",
            "desc",
            "higher_level",
            "material",
            "range",
            "duration",
            "casting_time",
            "url",
        }
        return "index" in keys and (
            (is_text and "desc" in keys)
            or (isinstance(record.values.get("school"), dict) and "level" in keys)
        )

    return 2 * sum(map(fits, records)) > len(records)


def _language(spells: list[Spell], wishes: Wishes) -> str | None:
    """Their files sit in a folder such as `fr-FR`. `--lang` comes last, since it also sets the messages."""
    detected = detect_language(it.values.get("description", "") for it in spells)
    path = spells[0].row.file
    named = re.search(r"(?:^|/)([a-z]{2})-[A-Z]{2}/[^/]*$|\.([a-z]{2})(?:-[A-Z]{2})?\.json$", path)
    return (named and (named[1] or named[2])) or detected or (wishes.lang if wishes.insists else None)


def plan_spells(
    records: list[Record], ground: Ground, wishes: Wishes, track: Tracker, report: Report
) -> Plan:
    spells = [Spell(it, report) for it in records]
    ids = settle_ids([(it.row, it.id) for it in spells], "spell", report)
    kind, plan = ground.own_kind("spell"), Plan()
    if kind and "cantrip_damage" not in kind["fields"]:
        raise stopped("import-kind/other-spells", Span(ground.folder))
    lang = _language(spells, wishes) or (ground.target.languages[0] if ground.target else "en")
    first = ground.target.languages[0] if ground.target else lang
    if kind and lang != first and any(f"{ground.pack_id}/spell/{it}" in ground.entries for it in ids):
        return plan_translation(dict(zip(ids, spells, strict=True)), lang, ground, track, report)
    if not any("level" in it.values for it in spells):
        raise stopped("import-kind/translation", Span(records[0].row.file))
    for name, spell in {name: it for it in reversed(spells) for name in it.unknown}.items():
        report.add("import-skipped/unknown", spell.row.span(), name=name)
    if not kind:
        plan.files |= {it: (files(__package__) / "system" / it).read_text(encoding="utf-8") for it in _SYSTEM}
    if not ground.target:
        plan.files[MANIFEST] = ground.manifest([lang], (), **_CREDIT)
    filer = Filer(ground, plan, _KIND, report)
    for local_id, spell in track(list(zip(ids, spells, strict=True))):
        values = {
            name: {lang: it} if lang != first and name in TEXTS else it
            for name, it in spell.values.items()
            if it is not False
        }
        if ground.target and ground.target.node.get("source") is None:
            values["source"] = _CREDIT["source"].get(first, _CREDIT["source"]["en"])
        filer.add(
            spell.row, local_id, document({"kind": "spell"} | values, "\n".join(spell.remarks)), spell.origin
        )
    filer.sum_up()
    ground.relocated(ground.trial(plan), plan, report)
    return plan
