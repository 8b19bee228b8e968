"""`show`: one entry, or what there is."""

from __future__ import annotations

from pathlib import Path

import click

from sortilege.cli import common
from sortilege.diagnostics import message
from sortilege.diff.report import spelt
from sortilege.runtime.describe import describe_declaration, describe_entry
from sortilege.runtime.display import Display
from sortilege.runtime.errors import UnknownEntry
from sortilege.runtime.phrases import phrase
from sortilege.runtime.store import Store
from sortilege.runtime.values import Declaration, Json, encode, spell_key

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
    with common.reading_registry(lang, as_json=as_json, from_file=registry is not None):
        display = Display(Store(data), lang)
        try:
            full_id = None if entry_id is None else display.store.find(entry_id)
        except UnknownEntry as error:
            if entry_id not in data["packs"]:
                common.stop_on(error, lang, common.WRONG_USAGE, as_json=as_json)
            full_id = None
        if full_id is None:
            _show_all(display, entry_id, as_json)
        elif as_json:
            common.print_json(
                _heading(display, full_id) | encode(describe_entry(display.store, full_id, lang))
            )
        else:
            _show_entry(display.knowing([full_id]), display.store.entry(full_id))


def _heading(display: Display, full_id: str) -> Json:
    pack, kind, _ = full_id.split("/")
    return {
        "id": full_id,
        "kind": kind,
        "pack": pack,
        "name": display.text(display.store.entry(full_id)["name"]),
    }


def _show_all(display: Display, only: str | None, as_json: bool) -> None:
    packs = [
        {"id": it["id"], "name": display.text(it["name"]), "version": it["version"]}
        for it in display.store.data["packs"].values()
        if only in (None, it["id"])
    ]
    listed = (it for it in sorted(display.store.entries) if only in (None, it.partition("/")[0]))
    entries = [_heading(display, full_id) for full_id in listed]
    if as_json:
        common.print_json({"packs": packs, "entries": entries})
        return
    for pack in packs:
        common.say(f"{pack['name']} ({pack['id']} {pack['version']})")
        _print_columns([[it["id"], it["name"]] for it in entries if it["pack"] == pack["id"]])
        common.say()


def _print_columns(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        common.say(
            ("  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))).rstrip()
        )


def _type_in_brief(described: Json, lang: str) -> str:
    """What to type: the choices when they are few, else the sort of value."""
    name = message(f"cli.type.{described['type']}", lang)
    if "of" in described:
        return f"{name} [{_type_in_brief(described['of'], lang)}]"
    if "choices" in described and described["type"] != "measure":
        ids = [it["id"].rpartition("/")[2] for it in described["choices"]]
        if 0 < len(ids) <= _MOST_CHOICES:
            return "|".join(ids)
    if "min" in described and "max" in described:
        return f"{name} {described['min']}..{described['max']}"
    bounds = [f"{sign} {described[key]}" for key, sign in (("min", ">="), ("max", "<=")) if key in described]
    return " ".join([described.get("to", name), *bounds])


def _print_declarations(display: Display, declarations: dict[str, Declaration], *, given: bool) -> None:
    rows = []
    for name, declared in declarations.items():
        described = describe_declaration(display.store, declared, display.lang)
        note = message("cli.required", display.lang) if given and not described["optional"] else ""
        if "default" in described:
            note = f"= {spell_key(described['default'])}"
        rows.append([name, described["label"], note, _type_in_brief(described, display.lang)])
    _print_columns(rows)


def _plain(display: Display, prose: Json) -> str:
    return display.plain(prose.get(display.lang) or next(iter(prose.values())))


def _show_patch(display: Display, patch: Json) -> None:
    lang = display.lang
    key = "cli.hidden" if patch.get("hide") else "cli.patched"
    common.say("\n" + message(key, lang, pack=patch["pack"], target=patch["target"]))
    for change in patch["changes"]:
        values = {side: spelt(change[side], lang) for side in ("before", "after")}
        common.say("  " + message("diff.row", lang, name=".".join(change["path"]), **values))
    if "reason" in patch:
        common.say("  " + _plain(display, patch["reason"]))


def _show_entry(display: Display, entry: Json) -> None:
    store, lang = display.store, display.lang
    common.say(f"{display.text(entry['name'])} ({entry['id']})")
    if "values" in entry:
        for name in entry["values"]:
            declared = store.declaration(entry["kind"], name) or {}
            shown = display.value(store.field(entry["id"], name), declared)
            common.say("  " + phrase("part", lang, label=display.label(declared, name), value=shown))
    if prose := entry.get("description"):
        common.say("\n" + _plain(display, prose))
    for ruling in entry.get("rulings", ()):
        words = {key: _plain(display, it) for key, it in ruling.items()}
        common.say("\n" + message("cli.ruling", lang, **words))
    for patch in [entry] if entry["kind"] == "patch" else map(store.entry, entry.get("patches", ())):
        _show_patch(display, patch)
    if entry["kind"] == "rule":
        common.say("\n" + message("cli.inputs", lang))
        _print_declarations(display, entry["inputs"], given=True)
        common.say("\n" + message("cli.outputs", lang))
        _print_declarations(
            display, {it: (entry["inputs"] | entry["steps"])[it] for it in entry["outputs"]}, given=False
        )
    elif entry["kind"] == "table":
        columns = entry["columns"]
        cells = [
            [display.value(row[name], it) for name, it in columns.items()] for row in store.rows(entry["id"])
        ]
        common.say()
        _print_columns([[display.label(it, name) for name, it in columns.items()], *cells])
    elif entry["kind"] == "grid":
        common.say(
            "  " + message("cli.grid", lang, **{it: entry[it] for it in ("rule", "rows", "columns", "show")})
        )
    elif "fields" in entry:
        common.say()
        _print_declarations(display, entry["fields"], given=True)
