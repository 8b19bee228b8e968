"""Each pack, and the whole book, on one page for printing. What is too long for that comes in volumes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from sortilege.book.index import pack_of
from sortilege.book.pages.accent import accent_style
from sortilege.book.pages.entries import BETWEEN
from sortilege.book.pages.front import pack_credit
from sortilege.book.pages.page import Place, logo_address
from sortilege.book.press import Press
from sortilege.book.shared import Files, Fragments, Group, Shared, numbered, quoted_facts, split_run
from sortilege.book.text import ROOT, clean
from sortilege.book.writer import environment
from sortilege.runtime.values import Json

_ONE_VOLUME, _USUAL_VOLUME = 1000, 300
_LINK = re.compile(f'href="{ROOT}([^".]+)\\.html[^"]*"')
# Kinds and sheets describe the data, not the game.
_PRINTED_LAST = ("table", "grid", "rule", "patch")


def _in_reading_order(press: Press, pack: str) -> list[str]:
    kinds = ["page", *press.atlas.kinds_seen_by(pack, press.lang), *_PRINTED_LAST]
    return [it for kind in kinds for it in press.atlas.in_pack(pack, kind, press.lang)]


def _part(press: Press, pack_id: str, ids: list[str], fragments: Fragments) -> Json:
    writer, pack = press.html.writer, press.atlas.packs[pack_id]
    sections = [
        {
            "kind": kind.rpartition("/")[2] if "/" not in kind else "entries",
            "anchor": f"{pack_id}.{kind}",
            "title": clean(press.edition.plural(kind)),
            "entries": [(it, *fragments[it].split(BETWEEN, 1)) for it in members],
        }
        for kind, members in groupby(ids, lambda it: press.atlas.outlines[it]["kind"])
    ]
    return {
        "id": pack_id,
        "name": clean(press.edition.pack_name(pack_id)),
        "accent": accent_style(press.atlas.accent(pack_id)),
        "logo": logo_address(pack),
        "description": writer.nested(writer.prose(pack.get("description"), f"{pack_id}/index")),
        "credit": pack_credit(writer, pack),
        "sections": sections,
    }


def _render(press: Press, path: str, pack: str, shared: Shared, fragments: Fragments) -> Files:
    writer = press.html.writer
    title = press.edition.pack_name(pack) if pack else press.html.book_title()
    others = [
        writer.anchor(
            numbered(f"{name}/print", place),
            writer.text(press.edition.pack_name(name) + (f" ({place + 1}/{count})" if count > 1 else "")),
        )
        for name, count in shared.facts["volumes"].items()
        for place in range(count)
    ]
    held = {name: list(ids) for name, ids in groupby(shared.members, pack_of)}
    body = (
        environment("html")
        .get_template("print.j2")
        .render(
            title=clean(title),
            words=press.edition.words,
            others=others if len(others) > 1 or not held else [],
            whole=writer.anchor("print", writer.words["whole-book"])
            if pack and len(press.atlas.packs) > 1
            else "",
            parts=[_part(press, name, ids, fragments) for name, ids in held.items()],
        )
    )
    inside = set(shared.members)
    body = _LINK.sub(lambda found: f'href="#{found[1]}"' if found[1] in inside else found[0], body)
    return press.html.page(path, title, body, Place(pack, "", "print"))


def print_groups(press: Press) -> Iterator[Group]:
    lang, packs = press.lang, press.atlas.packs
    ordered = {it: _in_reading_order(press, it) for it in packs}
    volumes = {name: split_run(ids, _ONE_VOLUME, _USUAL_VOLUME) for name, ids in ordered.items()}
    quoted = {name: quoted_facts(press, it.get("description"), f"{name}/index") for name, it in packs.items()}
    for name, parts in volumes.items():
        for place, ids in enumerate(parts):
            path = numbered(f"{name}/print", place)
            shared = Shared(f"body/{lang}", ids, {"volumes": {name: len(parts)}, "quoted": quoted[name]})
            yield Group(f"{lang}/{path}", shared, partial(_render, press, path, name, shared))
    everything = [it for ids in ordered.values() for it in ids]
    facts = {"volumes": {name: len(it) for name, it in volumes.items()}, "quoted": quoted}
    shared = Shared(f"body/{lang}", everything if len(everything) <= _ONE_VOLUME else [], facts)
    yield Group(f"{lang}/print", shared, partial(_render, press, "print", "", shared))
