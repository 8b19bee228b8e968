"""A translation of 5e spells: its text goes into the pack's files, and its figures are only compared."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any

from sortilege.compiling.read.drafts import read_pack
from sortilege.diagnostics import Phrase, Report, Span, counted
from sortilege.importers.destination import Ground, Plan, Tracker
from sortilege.importers.fifth_edition.spell import MEASURES, TEXTS, UNITS, Spell
from sortilege.importers.table import shortened, stopped
from sortilege.importers.writing.edit_yaml import add_item, add_version, with_version
from sortilege.importers.writing.new_yaml import flow
from sortilege.runtime.values import Json
from sortilege.source.decoding import decode
from sortilege.source.nodes import Mapping

# Translators round: five feet make a metre and a half, and a mile a kilometre and a half.
_ROUNDING = Fraction(8, 100)
_DICE = re.compile(r"\b([0-9]+)[dDwW]([0-9]+)\b")


def _as_written(stored: Json) -> Any:
    if isinstance(stored, dict):
        return stored["text"] if "tree" in stored else {key: _as_written(it) for key, it in stored.items()}
    return list(map(_as_written, stored)) if isinstance(stored, list) else stored


def _comparable(value: Any) -> Any:
    if isinstance(value, dict):
        return sorted((key, _comparable(it)) for key, it in value.items())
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


def _text(entry: Json, name: str, lang: str) -> str | None:
    version = (entry.get(name) or entry["values"].get(name) or {}).get(lang)
    return version["text"] if isinstance(version, dict) else version


def _compare(spell: Spell, local_id: str, entry: Json, first: str, report: Report) -> None:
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
            original = _text(entry, name, first)
            dice = [sorted({"d".join(it) for it in _DICE.findall(text)}) for text in (original or "", theirs)]
            if original and dice[0] != dice[1]:
                disagree(name, ", ".join(dice[0]) or "-", ", ".join(dice[1]) or "-")
        elif name != "up_to":
            ours = _as_written(entry["values"].get(name))
            if ours is None:
                disagree(name, "-", flow(theirs))
            elif not (
                _same_measure(ours, theirs) if name in MEASURES else _comparable(ours) == _comparable(theirs)
            ):
                pairs = (
                    zip(ours, theirs, strict=False)
                    if isinstance(ours, list) and len(ours) == len(theirs)
                    else ()
                )
                differing = next(
                    (
                        it
                        for it in pairs
                        if isinstance(it[0], dict) and _comparable(it[0]) != _comparable(it[1])
                    ),
                    (ours, theirs),
                )
                disagree(name, flow(differing[0]), flow(differing[1]))


def plan_translation(
    spells: dict[str, Spell], lang: str, ground: Ground, track: Tracker, report: Report
) -> Plan:
    pack, plan = ground.target, Plan()
    assert pack
    first, translated = pack.languages[0], set()
    drafts = [it for it in read_pack(pack, Report()).drafts if it.kind.rpartition("/")[2] == "spell"]
    by_id = {name: it for it in drafts for name in (*it.aliases, it.local_id)}
    additions: dict[str, list[tuple[Mapping, str, Spell, str]]] = {}
    for local_id, spell in spells.items():
        if local_id not in by_id:
            report.add("import-skipped/original", spell.row.span(), place=spell.row.place(), id=local_id)
            continue
        draft = by_id[local_id]
        entry = ground.entries[f"{pack.id}/spell/{draft.local_id}"]
        _compare(spell, local_id, entry, first, report)
        for name in (it for it in TEXTS if it in spell.values):
            present = _text(entry, name, lang)
            # A range that we cannot read in their language is a measure in the pack, and needs no words.
            if present is None and not (
                name.removesuffix("_note") in MEASURES and name not in entry["values"]
            ):
                additions.setdefault(draft.node.file.name, []).append((draft.node, name, spell, local_id))
            elif present is not None and present.strip() != spell.values[name]:
                report.add(
                    "import-skipped/kept", spell.row.span(), place=spell.origin((name,))[1], id=local_id
                )
    for file, wanted in track(list(additions.items())):
        lines = (decode(pack.files[file], file, Report()) or "").split("\n")
        # From the foot of the file, so that the places above stay true.
        for node, name, spell, local_id in sorted(wanted, key=lambda it: _start(it[0], it[1]), reverse=True):
            if add_version(lines, node, name, first, lang, spell.values[name]):
                translated.add(local_id)
                plan.edits[file] = "\n".join(lines)
            else:
                report.add(
                    "import-skipped/layout", spell.row.span(), place=spell.origin((name,))[1], id=local_id
                )
    if not translated:
        raise stopped(
            "import-target/nothing", Span(ground.folder), **counted(entries=len(spells.keys() & by_id.keys()))
        )
    _add_language(ground, plan, lang)
    ground.relocated(ground.trial(plan), plan, report)
    plan.summary.append(
        Phrase("import.translated", {"count": len(translated), "lang": lang, "folder": ground.folder})
    )
    return plan


def _start(node: Mapping, name: str) -> tuple[int, int]:
    key = node.keys.get(node.find(name) or "", node)
    return key.line, key.column


def _add_language(ground: Ground, plan: Plan, lang: str) -> None:
    pack = ground.target
    assert pack
    if lang in pack.languages:
        return
    file = pack.node.file
    name = file.path.rpartition("/")[2]
    plan.edits[name] = add_item(file.text, "languages", pack.languages, lang)
    title = pack.node.scalar("name")
    if title:
        plan.edits[name] = with_version(plan.edits[name], "name", pack.languages[0], lang, title.text)
