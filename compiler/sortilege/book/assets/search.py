"""What the browser searches: a record for each entry, each of its sections, and each front page."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple, assert_never

from sortilege.book.language import Language
from sortilege.book.prose.tree import Heading, Table, TextBlock
from sortilege.book.text import as_json
from sortilege.book.views.tables import table_blocks
from sortilege.book.views.view import View
from sortilege.book.writers import plain
from sortilege.model.declarations import Common, Declaration, Stored
from sortilege.model.entries import CoreEntry, Entry, is_content


class SearchRecord(NamedTuple):
    id: str
    anchor: str
    title: str
    # An entry's first figures, or the name of the entry that a section is in.
    subtitle: str = ""
    text: str = ""
    # Words that find it but stay out of excerpts, since they may be in another language.
    unshown: str = ""
    # A table of bands answers for figures that it does not print: 150 is in the row "≤ 200".
    takes_figures: bool = False


def _value_words(view: View, stored: Stored, declared: Declaration, owner: str) -> Iterator[str]:
    """The words in a value. A map's keys are left out, since every entry of a kind has much the same."""
    if not stored:
        return
    match declared["type"]:
        case "integer" | "number" | "boolean" | "formula" | "measure" | "nothing" | "broken":
            pass
        case "text":
            yield view.language.text(stored)
        case "prose":
            yield view.plain_text(stored, owner)
        case "ref" | "choice":
            yield view.language.value_words(stored, declared)
        case "list" | "map":
            for item in stored.values() if declared["type"] == "map" else stored:
                yield from _value_words(view, item, declared["of"], owner)
        case "record":
            for name, field in declared["fields"].items():
                yield from _value_words(view, stored.get(name), field, owner)
        case _:
            assert_never(declared)


def _core_words(view: View, entry: CoreEntry) -> Iterator[str]:
    labelled: Iterable[Common] = ()
    match entry["kind"]:
        case "table":
            for table in table_blocks(view, entry):
                if isinstance(table, Table):
                    for row in ([column.label for column in table.columns], *table.rows):
                        yield " | ".join(map(plain.one_line, row))
        case "rule":
            labelled = (*entry["inputs"].values(), *entry["steps"].values())
        case "kind" | "sheet":
            labelled = entry["fields"].values()
        case "patch":
            yield from _value_words(view, entry.get("reason"), {"type": "prose"}, entry["id"])
        case "page" | "grid":
            pass
        case _:
            assert_never(entry)
    yield from (view.language.text(declared["label"]) for declared in labelled if "label" in declared)


def _other_words(view: View, entry: Entry) -> Iterator[str]:
    """All that an entry can be found by, besides its name and its description."""
    if is_content(entry):
        fields = view.store.kind(entry["kind"])["fields"]
        yield from _value_words(view, entry["values"], {"type": "record", "fields": fields}, entry["id"])
    else:
        yield from _core_words(view, entry)
    yield from (view.plain_text(ruling["text"], entry["id"]) for ruling in entry.get("rulings", ()))


def search_records(view: View, entry: Entry, figures: list[str]) -> str:
    """The entry's records as JSON, with commas between them."""
    entry_id, name = entry["id"], view.language.name(entry["id"])
    opening: list[TextBlock] = []
    sections: list[tuple[Heading, list[TextBlock]]] = []
    if description := entry.get("description"):
        for block in view.document(description, entry_id).blocks():
            if isinstance(block, Heading):
                sections.append((block, []))
            else:
                (sections[-1][1] if sections else opening).append(block)
    # A player may know a spell by its name in the book's other language.
    other_names = [other for other in entry.get("name", {}).values() if other != name]
    words = dict.fromkeys([plain.one_line(*plain.lines(opening)), *_other_words(view, entry)])
    text = " · ".join(words).strip(" ·")
    unshown = " ".join([*other_names, *entry.get("tags", ()), *entry.get("aliases", ())])
    has_bands = not is_content(entry) and entry["kind"] == "table" and entry["by"] == "up_to"
    records = [SearchRecord(entry_id, "", name, " · ".join(figures), text, unshown, has_bands)]
    records += [
        SearchRecord(
            entry_id,
            heading.anchor,
            plain.one_line(heading.inner),
            name,
            plain.one_line(*plain.lines(blocks)),
        )
        for heading, blocks in sections
    ]
    return ",".join(map(as_json, records))


def page_records(language: Language) -> list[SearchRecord]:
    """The pages that are not entries. The browser adds each pack's contents and each kind's list."""
    index, words = language.index, language.words
    authors = dict.fromkeys(author for pack in index.packs.values() for author in pack.get("authors", ()))
    credited = " · ".join([words["source"], words["license"], words["authors"], *authors])
    return [
        SearchRecord("credits", "", words["credits"], text=credited),
        *(
            SearchRecord(path, "", words[path])
            for path in ("rulings", "table", "characters", "cards", "print")
        ),
        *(SearchRecord(f"{pack}/screen", "", words["screen"]) for pack in index.packs if index.screen(pack)),
    ]
