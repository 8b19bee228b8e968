"""What the browser searches: `[id, anchor, title, figures, text]` for an entry and each of its sections."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from sortilege.book.language import Edition
from sortilege.book.text import as_json
from sortilege.book.views.columns import WORDLESS
from sortilege.runtime.values import Declaration, Json


def _words_in(edition: Edition, stored: Json, declared: Declaration, owner: str) -> Iterator[str]:
    if not stored or declared["type"] in WORDLESS:
        return
    match declared["type"]:
        case "text":
            yield edition.text(stored)
        case "prose":
            yield edition.plain(stored, owner)
        case "ref":
            yield edition.name(stored)
        case "choice":
            yield edition.display.option(stored, declared.get("options", []))
        case "list" | "map":
            for item in stored.values() if declared["type"] == "map" else stored:
                yield from _words_in(edition, item, declared["of"], owner)
        case "record":
            for name, inner in declared["fields"].items():
                yield from _words_in(edition, stored.get(name), inner, owner)


def _other_words(edition: Edition, entry: Json) -> Iterator[str]:
    owner = entry["id"]
    if "values" in entry:
        for name, declared in edition.store.entry(entry["kind"])["fields"].items():
            if name in entry["values"] and declared["type"] not in WORDLESS:
                yield from _words_in(edition, entry["values"][name], declared, owner)
    elif entry["kind"] == "table":
        rows = {"type": "list", "of": {"type": "record", "fields": entry["columns"]}}
        yield from _words_in(edition, entry["rows"], rows, owner)
    else:
        for key in ("inputs", "steps", "fields", "columns"):
            if isinstance(entry.get(key), dict):
                yield from (edition.text(it["label"]) for it in entry[key].values() if "label" in it)
    yield from (edition.plain(it["text"], owner) for it in entry.get("rulings", ()))
    if "reason" in entry:
        yield edition.plain(entry["reason"], owner)
    yield from entry.get("tags", ())
    yield from entry.get("aliases", ())


def search_documents(edition: Edition, entry: Json, figures: list[str]) -> str:
    """The documents as JSON, with commas between."""
    entry_id, text, sections = entry["id"], "", []
    name = edition.name(entry_id)
    if entry.get("description"):
        document = edition.document(entry["description"], entry_id)
        cuts = [0, *(it.block for it in document.headings), len(document.blocks)]
        text, *rest = (
            document.fill_plain(" ".join([it.plain for it in document.blocks[start + bool(place) : end]]))
            for place, (start, end) in enumerate(pairwise(cuts))
        )
        sections = [
            [entry_id, it.anchor, it.plain, name, words]
            for it, words in zip(document.headings, rest, strict=True)
        ]
    # A player may know a spell by its name in the book's other language.
    names = [it for it in entry.get("name", {}).values() if it != name]
    others = " · ".join(dict.fromkeys([text, *_other_words(edition, entry), *names])).strip(" ·")
    return as_json([[entry_id, "", name, " · ".join(figures), others], *sections])[1:-1]
