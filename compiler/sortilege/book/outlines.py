"""What the index knows of an entry. A build keeps outlines, so it need not parse every entry each time."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from sortilege.book.addresses import last_part
from sortilege.book.text import sort_key
from sortilege.model.contents import Contents, contents_of
from sortilege.model.entries import Entry
from sortilege.model.texts import Translations


class Outline(NamedTuple):
    kind: str
    names: Translations
    sort_keys: Translations
    # The entries that it names anywhere, besides itself and its kind.
    uses: tuple[str, ...]
    images: tuple[str, ...]
    has_rulings: bool
    source: Translations | None


def outline(entry: Entry, contents: Contents) -> Outline:
    names = entry.get("name") or {"en": last_part(entry["id"])}
    return Outline(
        kind=entry["kind"],
        names=names,
        sort_keys={lang: sort_key(name) for lang, name in names.items()},
        uses=tuple(sorted(contents.names() - {entry["id"], entry["kind"]})),
        images=tuple(sorted(contents.images())),
        has_rulings="rulings" in entry,
        source=entry.get("source"),
    )


def outlines_of(entries: Mapping[str, Entry]) -> dict[str, Outline]:
    return {entry_id: outline(entry, contents_of(entry, entries)) for entry_id, entry in entries.items()}
