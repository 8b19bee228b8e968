"""`show`: one entry, or what there is."""

from __future__ import annotations

from pathlib import Path
from typing import assert_never

import click

from sortilege.cli import common
from sortilege.diagnostics import message
from sortilege.diff.report import value_text
from sortilege.model.declarations import Declaration, type_of
from sortilege.model.entries import CoreEntry, Entry, PatchEntry, is_content
from sortilege.model.prose import Prose
from sortilege.runtime.describe import describe_declaration, describe_entry
from sortilege.runtime.display import Display
from sortilege.runtime.errors import UnknownEntry
from sortilege.runtime.phrases import phrase
from sortilege.runtime.shapes import CheckedStore
from sortilege.runtime.values import encode, spell_key

_MOST_CHOICES = 12


@click.command("show")
@click.argument("entry_id", metavar="[ID]", required=False)
@common.source_options
@common.json_option
@common.lang_option
def show_command(
    entry_id: str | None, packs: tuple[Path, ...], registry: Path | None, as_json: bool, lang: str
) -> None:
    data = common.open_registry(packs, registry, lang, as_json=as_json)
    with common.reading_registry(lang, as_json=as_json, suspects=[data]):
        display = Display(CheckedStore(data), lang)
        try:
            full_id = None if entry_id is None else display.store.find(entry_id)
        except UnknownEntry as error:
            if entry_id not in data["packs"]:
                common.stop_on(error, lang, common.WRONG_USAGE, as_json=as_json)
            full_id = None
        if full_id is None:
            _show_all(display, entry_id, as_json)
        elif as_json:
            common.print_json(_entry_json(display, full_id))
        else:
            _show_entry(display.knowing([full_id]), display.store.entry(full_id))


def _heading(display: Display, full_id: str) -> dict[str, str]:
    pack, kind, _ = full_id.split("/")
    return {
        "id": full_id,
        "kind": kind,
        "pack": pack,
        "name": display.text(display.store.entry(full_id)["name"]),
    }


def _entry_json(display: Display, full_id: str) -> dict[str, object]:
    heading, described = (
        _heading(display, full_id),
        encode(describe_entry(display.store, full_id, display.lang)),
    )
    # A field called `pack` has had that key since the first release. No field's name holds a hyphen.
    displaced = {"pack-id": heading["pack"]} if "pack" in described else {}
    return {**heading, **described, **displaced}


def _show_all(display: Display, only: str | None, as_json: bool) -> None:
    packs = [
        {"id": pack["id"], "name": display.text(pack["name"]), "version": pack["version"]}
        for pack in display.store.data["packs"].values()
        if only in (None, pack["id"])
    ]
    listed = (
        full_id for full_id in sorted(display.store.entries) if only in (None, full_id.partition("/")[0])
    )
    entries = [_heading(display, full_id) for full_id in listed]
    if as_json:
        common.print_json({"packs": packs, "entries": entries})
        return
    for pack in packs:
        common.say(f"{pack['name']} ({pack['id']} {pack['version']})")
        _print_columns([[entry["id"], entry["name"]] for entry in entries if entry["pack"] == pack["id"]])
        common.say()


def _print_columns(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        common.say(
            ("  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))).rstrip()
        )


def _type_in_brief(display: Display, declared: Declaration) -> str:
    """What to type: the choices when they are few, else the sort of value."""
    name = message(f"cli.type.{declared['type']}", display.lang)
    match declared["type"]:
        case "list" | "map":
            name += f" [{_type_in_brief(display, declared['of'])}]"
        case "choice" | "ref":
            choices = describe_declaration(display.store, declared, display.lang)["choices"]
            if 0 < len(choices) <= _MOST_CHOICES:
                return "|".join(choice["id"].rpartition("/")[2] for choice in choices)
            return declared["to"] if declared["type"] == "ref" else name
        case "integer" | "number":
            if "min" in declared and "max" in declared:
                return f"{name} {declared['min']}..{declared['max']}"
            name += f" >= {declared['min']}" if "min" in declared else ""
            name += f" <= {declared['max']}" if "max" in declared else ""
    return name


def _print_declarations(display: Display, declarations: dict[str, Declaration], *, given: bool) -> None:
    rows = []
    for name, declared in declarations.items():
        note = message("cli.required", display.lang) if given and not declared.get("optional") else ""
        if "default" in declared:
            note = f"= {spell_key(describe_declaration(display.store, declared, display.lang)['default'])}"
        rows.append([name, display.label(declared, name), note, _type_in_brief(display, declared)])
    _print_columns(rows)


def _plain(display: Display, prose: Prose) -> str:
    return display.plain(prose.get(display.lang) or next(iter(prose.values())))


def _show_patch(display: Display, patch: PatchEntry) -> None:
    lang = display.lang
    key = "cli.hidden" if patch.get("hide") else "cli.patched"
    common.say("\n" + message(key, lang, pack=patch["pack"], target=patch["target"]))
    for change in patch["changes"]:
        before, after = value_text(change["before"], lang), value_text(change["after"], lang)
        common.say(
            "  " + message("diff.row", lang, name=".".join(change["path"]), before=before, after=after)
        )
    if "reason" in patch:
        common.say("  " + _plain(display, patch["reason"]))


def _show_entry(display: Display, entry: Entry) -> None:
    store, lang = display.store, display.lang
    common.say(f"{display.text(entry['name'])} ({entry['id']})")
    if is_content(entry):
        kind = store.kind(entry["kind"])
        for name in entry["values"]:
            declared = kind["fields"].get(name) or type_of(kind["derived"][name])
            shown = display.value(store.field(entry["id"], name), declared)
            common.say("  " + phrase("part", lang, label=display.label(declared, name), value=shown))
    if prose := entry.get("description"):
        common.say("\n" + _plain(display, prose))
    for ruling in entry.get("rulings", ()):
        text, reason = _plain(display, ruling["text"]), _plain(display, ruling["reason"])
        common.say("\n" + message("cli.ruling", lang, text=text, reason=reason))
    for patch in map(store.entry, entry.get("patches", ())):
        assert not is_content(patch) and patch["kind"] == "patch"
        _show_patch(display, patch)
    if not is_content(entry):
        _show_core_entry(display, entry)


def _show_core_entry(display: Display, entry: CoreEntry) -> None:
    lang = display.lang
    match entry["kind"]:
        case "rule":
            common.say("\n" + message("cli.inputs", lang))
            _print_declarations(display, entry["inputs"], given=True)
            common.say("\n" + message("cli.outputs", lang))
            known = entry["inputs"] | {name: type_of(step) for name, step in entry["steps"].items()}
            _print_declarations(display, {name: known[name] for name in entry["outputs"]}, given=False)
        case "table":
            columns, rows = entry["columns"].items(), display.store.rows(entry["id"])
            cells = [[display.value(row[name], declared) for name, declared in columns] for row in rows]
            common.say()
            _print_columns([[display.label(declared, name) for name, declared in columns], *cells])
        case "grid":
            axes = {"rows": entry["rows"], "columns": entry["columns"]}
            common.say("  " + message("cli.grid", lang, rule=entry["rule"], show=entry["show"], **axes))
        case "kind" | "sheet":
            common.say()
            _print_declarations(display, entry["fields"], given=True)
        case "patch":
            _show_patch(display, entry)
        case "page":
            pass
        case _:
            assert_never(entry)
