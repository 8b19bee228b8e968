"""A comparison as text for a terminal, or as Markdown for release notes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from fractions import Fraction

from sortilege.diagnostics import message
from sortilege.diff.changes import Comparison, FieldChange, MovedExample, PackChange, ResultChange
from sortilege.model.declarations import Stored

_LONG_TEXT = 80
_WORDS_AROUND = 4
# Matching words takes quadratic time.
_MOST_WORDS = 2000
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~#$!@]")


@dataclass
class _Item:
    id: str
    name: str = ""
    note: str = ""
    rows: list[tuple[str, str, str]] = field(default_factory=list)


def value_text(value: Stored, lang: str) -> str:
    if value is None:
        return message("diff.nothing", lang)
    if isinstance(value, list):
        return ", ".join(value_text(item, lang) for item in value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {value_text(part, lang)}" for key, part in value.items()) + "}"
    return str(value).lower() if isinstance(value, bool) else " ".join(str(value).split())


def _passages(before: str, after: str) -> list[tuple[str, str]]:
    """Of two long texts, only the parts that differ."""
    versions = before.split(), after.split()
    if min(len(before), len(after)) <= _LONG_TEXT or max(map(len, versions)) > _MOST_WORDS:
        return [(before, after)]

    def cut(words: list[str], start: int, end: int) -> str:
        return " ".join(["…"] * (start > 0) + words[start:end] + ["…"] * (end < len(words)))

    groups = SequenceMatcher(None, *versions).get_grouped_opcodes(_WORDS_AROUND)
    found = [
        (cut(versions[0], group[0][1], group[-1][2]), cut(versions[1], group[0][3], group[-1][4]))
        for group in groups
    ]
    return found or [(before, after)]


def _field_rows(fields: list[FieldChange], lang: str) -> list[tuple[str, str, str]]:
    rows = []
    for change in fields:
        name, before, after = (
            ".".join(change["path"]),
            value_text(change["before"], lang),
            value_text(change["after"], lang),
        )
        if before == after and isinstance(change["before"], str):
            rows.append((name, message("diff.spacing", lang), message("diff.new-spacing", lang)))
        else:
            rows += [(name, *pair) for pair in _passages(before, after)]
    return rows


def _result_row(result: ResultChange, lang: str) -> tuple[str, str, str]:
    what = result["what"]

    def shown(value: Stored) -> str:
        if what not in ("chance", "mean"):
            return value_text(value, lang)
        number = f"{float(Fraction(value) * (100 if what == 'chance' else 1)):.2f}".removesuffix(".00")
        number = number.replace(".", ",") if lang == "fr" else number
        return f"{value} ({number} %)" if what == "chance" else number

    name = message(f"diff.result.{what}", lang, output=result["output"], value=result["value"])
    return name, shown(result["before"]), shown(result["after"])


def _example(moved: MovedExample, lang: str) -> _Item:
    given = [f"{name}={value_text(value, lang).replace(', ', ',')}" for name, value in moved["given"].items()]
    if moved["dice"]:
        given.append("--dice " + ",".join(map(str, moved["dice"])))
    rows = [_result_row(result, lang) for result in moved["results"]]
    return _Item(f"{moved['rule']}#{moved['example']}", moved["name"] or "", " ".join(given), rows)


def _sections(found: Comparison, lang: str) -> Iterator[tuple[str, list[_Item]]]:
    def pack(change: PackChange) -> _Item:
        versions = dict.fromkeys(value_text(version, lang) for version in (change["before"], change["after"]))
        note = " → ".join(versions)
        if change["before"] is None or change["after"] is None:
            note = message(
                "diff.pack-added" if change["after"] else "diff.pack-removed",
                lang,
                version=change["after"] or change["before"],
            )
        return _Item(change["id"], note=note, rows=_field_rows(change["fields"], lang))

    def note(key: str, other: str | None) -> str:
        return message(key, lang, id=other) if other else ""

    sections = {
        "packs": [pack(change) for change in found["packs"]],
        "added": [_Item(entry["id"], entry["name"]) for entry in found["added"]],
        "removed": [
            _Item(entry["id"], entry["name"], note("diff.hidden-by", entry["hidden_by"]))
            for entry in found["removed"]
        ],
        "renamed": [
            _Item(entry["id"], entry["name"], note("diff.formerly", entry["from"]))
            for entry in found["renamed"]
        ],
        "changed": [
            _Item(entry["id"], entry["name"], rows=_field_rows(entry["fields"], lang))
            for entry in found["changed"]
        ],
        "examples": [_example(moved, lang) for moved in found["examples"]],
    }
    for key, items in sections.items():
        if items:
            yield f"{message(f'diff.{key}', lang)} ({len(items)})", items


def as_text(found: Comparison, lang: str) -> str:
    lines = []
    for title, items in _sections(found, lang):
        lines.append(title)
        for item in items:
            parts = (item.id, value_text(item.name, lang), item.note and f"({item.note})")
            lines.append("  " + "  ".join(filter(None, parts)))
            for name, before, after in item.rows:
                if len(before) + len(after) > _LONG_TEXT:
                    lines += [f"    {name}", f"      - {before}", f"      + {after}"]
                else:
                    lines.append("    " + message("diff.row", lang, name=name, before=before, after=after))
        lines.append("")
    return "\n".join(lines).rstrip() or message("diff.same", lang)


def _escaped(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))


def as_markdown(found: Comparison, lang: str) -> str:
    lines = []
    for title, items in _sections(found, lang):
        lines += [f"## {title}", ""]
        tabled = any(item.rows for item in items)
        for item in items:
            code = "`" + re.sub(r"[`\s]", "", item.id) + "`"
            heading = f"{_escaped(item.name)} ({code})" if item.name else code
            if not tabled:
                lines.append(f"- {heading}" + (f", {_escaped(item.note)}" if item.note else ""))
                continue
            lines += [f"### {heading}", "", *([_escaped(item.note), ""] if item.note else [])]
            if item.rows:
                lines += [message("diff.table-head", lang), "|---|---|---|"]
                lines += [*("| " + " | ".join(map(_escaped, row)) + " |" for row in item.rows), ""]
        lines += [] if tabled else [""]
    return "\n".join(lines).rstrip() or message("diff.same", lang)
