"""What the browser loads: styles, the script, and data. Data is in scripts, since `file://` cannot fetch."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple
from zlib import crc32

from sortilege import resources
from sortilege.book.addresses import FILES, last_part
from sortilege.book.assets.bundle import classic_script
from sortilege.book.assets.search import page_records
from sortilege.book.index import Index
from sortilege.book.language import Language
from sortilege.book.shared import Files, Fragments, Group, Ids, Shared
from sortilege.book.text import as_json, clean
from sortilege.model.entries import Entry, is_content

# Calculators have no use for these parts of an entry.
_NOT_FOR_PLAY = {"description", "examples", "rulings", "source", "changes", "reason", "waive"}
_MOST_STARTS = 3


class _Chunk(NamedTuple):
    name: str
    ids: Ids
    holds_content: bool


def play_data(entry: Entry) -> str:
    """As much of an entry as the browser's runtime needs, as JSON."""
    lean = {key: part for key, part in entry.items() if key not in _NOT_FOR_PLAY}
    if entry["kind"] == "kind":
        del lean["checks"]
    elif not is_content(entry) and entry["kind"] == "rule":
        # A calculator starts from an example's inputs.
        starts = [{"given": example["given"]} for example in entry["examples"] if "refused" not in example]
        if starts:
            lean["examples"] = starts[:_MOST_STARTS]
    return as_json(lean)


def _script(name: str, data: str) -> Files:
    return {f"html/{FILES}/data/{name}.js": f"sortilegeData({as_json(name)},{data});\n".encode()}


def _list_script(name: str, items: Iterable[str]) -> Files:
    return _script(name, f"[{','.join(items)}]")


def _styles_and_script(_: Fragments) -> Files:
    styles = sorted((resources.SITE / "styles").glob("*.css"), key=lambda path: path.name)
    return {
        f"html/{FILES}/book.css": "\n".join(path.read_text(encoding="utf-8") for path in styles).encode(),
        f"html/{FILES}/book.js": classic_script("book/main.js").encode(),
        f"html/{FILES}/icon.svg": (resources.SITE / "book" / "icon.svg").read_bytes(),
        # A page opened from disk can start a worker only from a script that it holds as text.
        **_script("odds-worker", as_json(classic_script("play/odds-worker.js"))),
    }


def _chunks(index: Index) -> Iterator[_Chunk]:
    """Ids by their middle part, then by hash: site/shared/data.js finds a chunk the same way."""
    chunks: dict[str, list[list[str]]] = {
        middle: [[] for _ in range(count)] for middle, count in index.chunk_counts().items()
    }
    for kind, ids in index.by_kind().items():
        of_kind = chunks[last_part(kind)]
        for entry_id in ids:
            of_kind[crc32(entry_id.encode()) % len(of_kind)].append(entry_id)
    for middle, parts in chunks.items():
        for number, part in enumerate(parts):
            yield _Chunk(f"{middle}.{number}", tuple(part), middle not in index.core_kinds())


def _joined_group(name: str, fragment: str, ids: Ids) -> Group:
    def render(fragments: Fragments) -> Files:
        return _list_script(name, (fragments[entry_id] for entry_id in ids))

    return Group(f"data/{name}", Shared(fragment, ids), render)


def _summaries(language: Language, name: str, ids: Ids, bodies: Fragments) -> Files:
    def summary(entry_id: str) -> str:
        return as_json([entry_id, clean(language.name(entry_id)), bodies[entry_id]])

    return _list_script(name, map(summary, ids))


def _core(index: Index, ids: Ids, fragments: Fragments) -> Files:
    registry = index.store.data
    packs = {
        name: {key: part for key, part in pack.items() if key != "description"}
        for name, pack in index.packs.items()
    }
    head = {
        "format": registry["format"],
        "languages": index.languages,
        "units": registry["units"],
        "packs": packs,
    }
    entries = ",".join(f"{as_json(entry_id)}:{fragments[entry_id]}" for entry_id in ids)
    return _script("core", f'{as_json(head).removesuffix("}")},"entries":{{{entries}}}}}')


def _names(language: Language, _: Fragments) -> Files:
    index = language.index
    kinds = [*index.core_kinds(), *index.ids_of("kind")]
    data = {
        "chunks": index.chunk_counts(),
        "packs": {name: [language.pack_name(name), pack["requires"]] for name, pack in index.packs.items()},
        "kinds": {kind: [language.kind_name(kind), language.plural(kind)] for kind in kinds},
        "pages": page_records(language),
    }
    return _script(f"{language.lang}/index", as_json(data))


def asset_groups(index: Index) -> Iterator[Group]:
    """The files that serve every language."""
    yield Group("assets", Shared(), _styles_and_script)
    core = tuple(entry_id for kind in index.core_kinds() for entry_id in index.ids_of(kind))
    yield Group("data/core", Shared("data", core), partial(_core, index, core))
    for chunk in _chunks(index):
        if chunk.holds_content:
            yield _joined_group(f"entries.{chunk.name}", "data", chunk.ids)


def language_data_groups(language: Language) -> Iterator[Group]:
    lang = language.lang
    yield Group(f"data/{lang}/index", Shared(), partial(_names, language))
    for chunk in _chunks(language.index):
        yield _joined_group(f"{lang}/search.{chunk.name}", f"search/{lang}", chunk.ids)
        name = f"{lang}/summaries.{chunk.name}"
        yield Group(
            f"data/{name}", Shared(f"body/{lang}", chunk.ids), partial(_summaries, language, name, chunk.ids)
        )
        if chunk.holds_content:
            yield _joined_group(f"{lang}/rows.{chunk.name}", f"row/{lang}", chunk.ids)
