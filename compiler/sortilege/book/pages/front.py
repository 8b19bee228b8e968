"""The home page, each pack's contents and GM screen, rulings, credits, and the pages that scripts fill."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from sortilege.book.index import pack_of
from sortilege.book.outlines import is_content
from sortilege.book.pages.accent import accent_style
from sortilege.book.pages.page import Frames, Place, logo_address
from sortilege.book.press import Press
from sortilege.book.shared import Files, Fragments, Group, Shared, quoted_facts
from sortilege.book.writer import Writer
from sortilege.runtime.values import Json

CORE_ORDER = ("rule", "table", "grid", "patch", "sheet", "kind")
_MOST_NAMES = 24
_MOST_SOURCES = 300


def _pack_links(writer: Writer, pack_id: str, counts: dict[str, int]) -> list[str]:
    kinds = [it for it in writer.atlas.kinds_seen_by(pack_id, writer.lang) if it in counts]
    links = [
        writer.list_link(
            it,
            f"{writer.text(writer.edition.plural(it))} ({counts[it]})",
            "" if pack_of(it) == pack_id else f"?pack={pack_id}",
        )
        for it in kinds
    ]
    if writer.atlas.in_pack(pack_id, "rule", writer.lang):
        links.append(writer.anchor(f"{pack_id}/index", writer.words["calculators"], "#all.rule"))
    if pack_id in writer.atlas.screens:
        links.append(writer.anchor(f"{pack_id}/screen", writer.words["screen"]))
    return links


def _requirement(writer: Writer, pack: Json) -> str:
    packs = ", ".join(writer.pack_link(it) for it in pack["requires"])
    return writer.say("builds-on", packs=packs) if packs else ""


def _home(press: Press, facts: Json, _: Fragments) -> Files:
    files: Files = {}
    for frames in press.formats:
        writer, title = frames.writer, frames.book_title()
        parts = [writer.blocks.title(writer.text(title))]
        games = [it for it in press.atlas.packs.values() if not it["requires"]]
        parts.append(
            writer.blocks.welcome(
                writer.say("unrelated", count=len(games)) if games[1:] else "", writer.words
            )
        )
        for packs in (games, [it for it in press.atlas.packs.values() if it["requires"]]):
            cards = [
                {
                    "title": writer.pack_link(it["id"]),
                    "accent": accent_style(press.atlas.accent(it["id"])),
                    "logo": logo_address(it),
                    "lead": writer.lead(it.get("description"), f"{it['id']}/index"),
                    "note": _requirement(writer, it),
                    "links": _pack_links(writer, it["id"], facts["counts"][it["id"]]),
                }
                for it in packs
            ]
            if cards and packs is not games:
                parts.append(writer.blocks.heading(writer.words["supplements"]))
            parts.append(writer.blocks.cards(cards, 2 if packs is games else 3) if cards else "")
        parts.append(
            writer.blocks.items(
                [writer.anchor(it, writer.words[it]) for it in ("rulings", "credits")], "chips"
            )
        )
        page = partial(frames.page, "index", title, writer.join(parts), Place(layout="home"))
        files |= page()
        if press.lang == press.atlas.languages[0]:
            files |= page(front=True)
    return files


def _contents(press: Press, pack_id: str, facts: Json, _: Fragments) -> Files:
    atlas, pack = press.atlas, press.atlas.packs[pack_id]
    files: Files = {}
    for frames in press.formats:
        writer = frames.writer
        blocks, words = writer.blocks, writer.words
        writer.fell_back = False
        title, description = (
            writer.own(pack["name"]),
            writer.prose(pack.get("description"), f"{pack_id}/index"),
        )
        parts = [
            blocks.title(
                title, writer.say("version", version=writer.text(pack["version"])), [], logo_address(pack)
            ),
            blocks.paragraph(words["untranslated"], "notice") if writer.fell_back else "",
            description,
            blocks.paragraph(_requirement(writer, pack), "aside") if pack["requires"] else "",
        ]
        if links := _pack_links(writer, pack_id, {kind: it[0] for kind, it in facts["kinds"].items()}):
            parts.append(blocks.items(links, "chips"))
        if chapters := atlas.in_pack(pack_id, "page", press.lang):
            parts.append(blocks.heading(words["many-page"], 2, "all.page"))
            parts.append(blocks.items([writer.link(it) for it in chapters], "chapters"))
        for kind, (count, named) in facts["kinds"].items():
            links = [writer.link(it) for it, _ in named]
            if count > len(named):
                links.append(writer.list_link(kind, writer.say("see-all", count=count), f"?pack={pack_id}"))
            parts += [blocks.heading(writer.list_link(kind)), blocks.items(links, "columns")]
        for kind in CORE_ORDER:
            if ids := atlas.in_pack(pack_id, kind, press.lang):
                parts.append(blocks.heading(words[f"many-{kind}"], 2, f"all.{kind}"))
                parts.append(blocks.items([writer.link(it) for it in ids], "columns"))
        name = press.edition.pack_name(pack_id)
        files |= frames.page(f"{pack_id}/index", name, writer.join(parts), Place(pack_id, "", "contents"))
    return files


def _screen(frames: Frames, pack_id: str, ids: list[str], fragments: Fragments) -> Files:
    writer = frames.writer
    title = writer.blocks.title(writer.words["screen"], writer.local(writer.atlas.packs[pack_id]["name"]))
    button = writer.blocks.print_button(writer.words["print-now"])
    body = writer.join([button, title, writer.blocks.screen([fragments[it] for it in ids])])
    return frames.page(
        f"{pack_id}/screen", writer.edition.words["screen"], body, Place(pack_id, "", "screen")
    )


def _rulings(frames: Frames, ids: list[str], fragments: Fragments) -> Files:
    writer, last = frames.writer, ""
    parts = [writer.blocks.title(writer.words["rulings"])]
    parts.append(writer.blocks.paragraph(writer.words["rulings-intro" if ids else "no-rulings"]))
    for entry_id in ids:
        if pack_of(entry_id) != last:
            last = pack_of(entry_id)
            parts.append(writer.blocks.heading(writer.pack_link(last)))
        parts.append(fragments[entry_id])
    return frames.page(
        "rulings", writer.edition.words["rulings"], writer.join(parts), Place(layout="rulings")
    )


def pack_credit(writer: Writer, pack: Json) -> str:
    lines = [(writer.words["authors"], ", ".join(map(writer.text, pack.get("authors", ()))))]
    lines += [(writer.words[key], writer.local(pack[key])) for key in ("source", "license") if key in pack]
    lines.append((writer.words["version-label"], writer.text(pack["version"])))
    return writer.join(writer.blocks.labelled(*it) for it in lines if it[1])


def _credits(press: Press, facts: Json, _: Fragments) -> Files:
    files: Files = {}
    for frames in press.formats:
        writer = frames.writer
        parts = [writer.blocks.title(writer.words["credits"])]
        for pack_id, pack in press.atlas.packs.items():
            parts += [writer.blocks.heading(writer.pack_link(pack_id)), pack_credit(writer, pack)]
            rows = []
            for source, count, named in facts[pack_id][:_MOST_SOURCES]:
                more = [writer.say("more", count=count - len(named))] if count > len(named) else []
                rows.append([writer.text(source), ", ".join([writer.link(it) for it, _ in named] + more)])
            if rows:
                parts.append(
                    writer.blocks.table([(writer.words[it], False) for it in ("source", "entries")], rows)
                )
            if len(facts[pack_id]) > _MOST_SOURCES:
                parts.append(writer.blocks.paragraph(writer.words["more-sources"], "aside"))
        files |= frames.page("credits", press.edition.words["credits"], writer.join(parts), Place())
    return files


def _tools(press: Press, _: Fragments) -> Files:
    writer = press.html.writer
    files: Files = {}
    for name in ("characters", "cards"):
        body = writer.blocks.title(writer.words[name]) + writer.blocks.tool(
            name, writer.words["needs-scripts"]
        )
        files |= press.html.page(name, press.edition.words[name], str(body), Place(layout="wide"))
    return files


def _named(press: Press, ids: list[str]) -> list[Json]:
    return [[it, press.atlas.outlines[it]["names"]] for it in ids[:_MOST_NAMES]]


def front_groups(press: Press) -> Iterator[Group]:
    atlas, lang = press.atlas, press.lang
    counts, quoted = {}, {}
    for pack_id, pack in atlas.packs.items():
        held = {it: atlas.in_pack(pack_id, it, lang) for it in atlas.kinds_seen_by(pack_id, lang)}
        kinds = {kind: [len(ids), _named(press, ids)] for kind, ids in held.items() if ids}
        counts[pack_id] = {kind: it[0] for kind, it in kinds.items()}
        quoted[pack_id] = quoted_facts(press, pack.get("description"), f"{pack_id}/index")
        facts = {"kinds": kinds, "quoted": quoted[pack_id]}
        yield Group(
            f"{lang}/{pack_id}/index", Shared(None, [], facts), partial(_contents, press, pack_id, facts)
        )
    facts = {"counts": counts, "quoted": quoted}
    yield Group(f"{lang}/index", Shared(None, [], facts), partial(_home, press, facts))
    yield Group(f"{lang}/tools", Shared(None, [], None), partial(_tools, press))

    sources: dict[str, dict[str, list[str]]] = {it: {} for it in atlas.packs}
    for entry_id in atlas.in_order([name for name, it in atlas.outlines.items() if "source" in it], lang):
        source = press.edition.text(atlas.outlines[entry_id]["source"])
        sources[pack_of(entry_id)].setdefault(source, []).append(entry_id)
    credited = {
        pack: [[it, len(ids), _named(press, ids)] for it, ids in sorted(found.items())[: _MOST_SOURCES + 1]]
        for pack, found in sources.items()
    }
    yield Group(f"{lang}/credits", Shared(None, [], credited), partial(_credits, press, credited))

    ruled = atlas.in_order([name for name, it in atlas.outlines.items() if "rulings" in it], lang)
    ruled.sort(key=lambda it: (list(atlas.packs).index(pack_of(it)), is_content(atlas.outlines[it]["kind"])))
    for frames in press.formats:
        where = f"{lang}/{frames.writer.folder}"
        yield Group(
            f"{where}/rulings", Shared(f"rulings/{where}", ruled, None), partial(_rulings, frames, ruled)
        )
        for pack_id, ids in atlas.screens.items():
            shared = Shared(f"screen/{where}", ids, None)
            yield Group(f"{where}/{pack_id}/screen", shared, partial(_screen, frames, pack_id, ids))
