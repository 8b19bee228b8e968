"""What the browser loads: styles, the script, and data. Data is in scripts: `file://` cannot fetch."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from zlib import crc32

from sortilege import resources
from sortilege.book.assets.bundle import classic_script
from sortilege.book.index import Atlas
from sortilege.book.outlines import is_content
from sortilege.book.pages.entries import BETWEEN
from sortilege.book.press import Press
from sortilege.book.shared import Files, Fragments, Group, Shared
from sortilege.book.text import FILES, as_json
from sortilege.runtime.values import Json

_CHUNK = 250


def _script(name: str, data: str) -> Files:
    return {f"html/{FILES}/data/{name}.js": f"sortilegeData({as_json(name)},{data});\n".encode()}


def _assets(_: Fragments) -> Files:
    styles = sorted((resources.SITE / "styles").glob("*.css"), key=lambda it: it.name)
    return {
        f"html/{FILES}/book.css": "\n".join(it.read_text(encoding="utf-8") for it in styles).encode(),
        f"html/{FILES}/book.js": classic_script("book/main.js").encode(),
        f"html/{FILES}/icon.svg": (resources.SITE / "book" / "icon.svg").read_bytes(),
    }


def _chunks(atlas: Atlas) -> dict[str, list[list[str]]]:
    """Ids by the middle part of the id, then by hash: site/book/data.js finds a chunk the same way."""
    shelves: dict[str, list[str]] = defaultdict(list)
    for kind, ids in atlas.by_kind.items():
        shelves[kind.rpartition("/")[2]] += ids
    found = {}
    for shelf, ids in shelves.items():
        count = 1 << ((len(ids) - 1) // _CHUNK).bit_length()
        chunks: list[list[str]] = [[] for _ in range(count)]
        for entry_id in ids:
            chunks[crc32(entry_id.encode()) % count].append(entry_id)
        found[shelf] = chunks
    return found


def _summary(entry_id: str, fragment: str) -> str:
    return as_json([entry_id, *fragment.split(BETWEEN, 1)])


def _chunk(name: str, fragment: str, ids: list[str], spell: Callable[[str, str], str] | None = None) -> Group:
    def render(fragments: Fragments) -> Files:
        items = [spell(it, fragments[it]) if spell else fragments[it] for it in ids]
        return _script(name, f"[{','.join(items)}]")

    return Group(f"data/{name}", Shared(fragment, ids, None), render)


def _core(atlas: Atlas, ids: list[str], fragments: Fragments) -> Files:
    head = {key: atlas.store.data[key] for key in ("format", "languages", "units")}
    head["packs"] = {
        name: {key: part for key, part in pack.items() if key != "description"}
        for name, pack in atlas.packs.items()
    }
    entries = ",".join(f"{as_json(it)}:{fragments[it]}" for it in ids)
    return _script("core", f'{as_json(head)[:-1]},"entries":{{{entries}}}}}')


def _index(press: Press, counts: Json, _: Fragments) -> Files:
    edition, atlas = press.edition, press.atlas
    kinds = [it for it in atlas.by_kind if not is_content(it)] + atlas.by_kind.get("kind", [])
    index = {
        "chunks": counts,
        "packs": {name: [edition.pack_name(name), it["requires"]] for name, it in atlas.packs.items()},
        "kinds": {it: [edition.kind_name(it), edition.plural(it)] for it in kinds},
    }
    return _script(f"{press.lang}/index", as_json(index))


def data_groups(atlas: Atlas, presses: list[Press]) -> Iterator[Group]:
    yield Group("assets", Shared(None, [], None), _assets)
    core = [it for kind, ids in atlas.by_kind.items() if not is_content(kind) for it in ids]
    yield Group("data/core", Shared("data", core, None), partial(_core, atlas, core))
    shelves = _chunks(atlas)
    counts = {shelf: len(chunks) for shelf, chunks in shelves.items()}
    for press in presses:
        yield Group(f"data/{press.lang}/index", Shared(None, [], counts), partial(_index, press, counts))
    for shelf, chunks in shelves.items():
        for number, ids in enumerate(chunks):
            name, holds_content = f"{shelf}.{number}", shelf not in atlas.by_kind
            if holds_content:
                yield _chunk(f"entries.{name}", "data", ids)
            for lang in atlas.languages:
                yield _chunk(f"{lang}/search.{name}", f"search/{lang}", ids)
                yield _chunk(f"{lang}/summaries.{name}", f"body/{lang}", ids, _summary)
                if holds_content:
                    yield _chunk(f"{lang}/rows.{name}", f"row/{lang}", ids)
