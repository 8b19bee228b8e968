"""A kind's list, as pages that read without scripts. The browser adds filters and sorting."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

import orjson

from sortilege.book.index import list_path, pack_of
from sortilege.book.pages.page import Place
from sortilege.book.press import Press
from sortilege.book.shared import Files, Fragments, Group, Shared, numbered, quoted_facts, split_run
from sortilege.book.text import as_json
from sortilege.book.views.columns import has_blurb, nominal
from sortilege.book.views.values import NOTHING, is_numeric
from sortilege.runtime.values import Declaration, Json

_ONE_PAGE, _USUAL_PAGE = 300, 200


def _settings(press: Press, kind: Json) -> Json:
    """What site/book/lists.js needs, besides the rows."""
    display, columns = press.edition.display, []
    variables: dict[str, Declaration] = {}
    for name, declared in press.rows(kind["id"]).columns.items():
        inner = declared.get("of", declared)
        order = [it["id"] for it in inner.get("options") or inner.get("keywords") or ()]
        columns.append(
            {"name": name, "label": display.label(declared, name), "type": declared["type"], "order": order}
        )
        variables |= declared.get("variables", {})
    units = {
        name: [
            display.unit(name, None),
            it["dimension"],
            float(Fraction(it["size"])) if "size" in it else None,
        ]
        for name, it in press.atlas.store.units.items()
    }
    taken = [
        f"{display.symbol(it, name)} = {display.value(nominal(it), it)}" for name, it in variables.items()
    ]
    return {"kind": kind["id"], "columns": columns, "units": units, "nominal": ", ".join(taken)}


def _render(press: Press, kind_id: str, place: int, shared: Shared, fragments: Fragments) -> Files:
    kind, columns = press.atlas.store.entry(kind_id), press.rows(kind_id).columns
    files: Files = {}
    rows = [orjson.loads(fragments[it]) for it in shared.members]
    blurbs = has_blurb(columns) and any(row[3] for row in rows)
    path, title = list_path(kind_id), press.edition.plural(kind_id)
    for frames in press.formats:
        writer = frames.writer
        blocks, words, text = writer.blocks, writer.words, writer.text
        head = [
            (words["name"], False),
            *((writer.label(it, name), is_numeric(it)) for name, it in columns.items()),
        ]
        cells = [
            [
                writer.anchor(row[0], text(row[1])),
                *[text(cell[0]) or NOTHING for cell in row[4:]],
                *[text(row[3])] * blurbs,
            ]
            for row in rows
        ]
        table = blocks.table(head + [(words["description"], False)] * blurbs, cells)
        pages = [
            writer.styled("strong", text(start))
            if number == place
            else writer.anchor(numbered(path, number), text(start))
            for number, start in enumerate(shared.facts["starts"])
        ]
        listed = [table if rows else blocks.paragraph(words["empty-list"], "aside")]
        listed.append(blocks.items(pages, "chips") if len(pages) > 1 else "")
        parts = [
            blocks.title(text(title)),
            writer.prose(kind.get("description"), kind_id),
            blocks.listing(as_json(_settings(press, kind)), writer.join(listed)),
            blocks.paragraph(writer.anchor(kind_id, words["about-fields"]), "aside"),
        ]
        files |= frames.page(
            numbered(path, place), title, writer.join(parts), Place(pack_of(kind_id), "", "wide")
        )
    return files


def list_groups(press: Press) -> Iterator[Group]:
    atlas, lang = press.atlas, press.lang
    for kind_id in atlas.by_kind.get("kind", ()):
        parts = split_run(atlas.of_kind(kind_id, lang), _ONE_PAGE, _USUAL_PAGE)
        facts = {
            "starts": [atlas.name(it[0], lang)[:10].strip() + "…" for it in parts] if len(parts) > 1 else [],
            "quoted": quoted_facts(press, atlas.store.entry(kind_id).get("description"), kind_id),
        }
        for place, ids in enumerate(parts):
            shared = Shared(f"row/{lang}", ids, facts)
            key = f"{lang}/{numbered(list_path(kind_id), place)}"
            yield Group(key, shared, partial(_render, press, kind_id, place, shared))
