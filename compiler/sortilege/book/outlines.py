"""What other pages need to know of an entry, without reading it."""

from __future__ import annotations

import re
from typing import NotRequired, TypedDict

from sortilege.book.text import as_json, sort_key
from sortilege.runtime.values import Json

_ID = r"([a-z0-9_-]++/[a-z0-9_-]++/[a-z0-9_-]++)"
# Searching an entry's JSON finds ids wherever they are, and much faster than walking it.
_ANY_ID = re.compile(f'"{_ID}"')
_SHOWN_ID = re.compile(f'"(?:embed":|get",)"{_ID}"')
# A field of something worked out. If that is itself a field of an entry, this gives the entry.
_READ_THROUGH = re.compile(rf'"get",\[(?!"name")(?:"get","{_ID}")?')
# No formula reads these. `rules` are the calculators that a kind offers.
_NOT_READ = ("description", "rulings", "examples", "rules")


class Outline(TypedDict):
    kind: str
    names: dict[str, str]
    order: dict[str, str]
    uses: list[str]
    # The entries of which it shows more than the name.
    embeds: NotRequired[list[str]]
    # For a core entry: what its formulas and declarations lean on.
    reads: NotRequired[list[str]]
    # For other entries: a formula may reach entries that it does not name.
    reads_far: NotRequired[bool]
    rulings: NotRequired[int]
    source: NotRequired[dict[str, str]]
    images: NotRequired[list[str]]


def is_content(kind: str) -> bool:
    """A pack's own kinds go by a full id, and core kinds by a word."""
    return "/" in kind


def images_in(value: Json) -> set[str]:
    if isinstance(value, list):
        return {image for item in value for image in images_in(item)}
    if not isinstance(value, dict):
        return set()
    if isinstance(value.get("at"), list) and isinstance(value.get("image"), str):
        return {value["image"]}
    return images_in(list(value.values()))


def outline(entry: Json) -> Outline:
    entry_id, spelled = entry["id"], as_json(entry)
    names = entry.get("name") or {"en": entry_id.rpartition("/")[2]}
    found: Outline = {
        "kind": entry["kind"],
        "names": names,
        "order": {lang: sort_key(name) for lang, name in names.items()},
        "uses": sorted(set(_ANY_ID.findall(spelled)) - {entry_id, entry["kind"]}),
    }
    shown = _SHOWN_ID.findall(spelled) if '"embed":' in spelled or '"get",' in spelled else ()
    if embeds := {*shown, *entry.get("patches", ())}:
        found["embeds"] = sorted(embeds)
    if not is_content(entry["kind"]):
        working = {key: part for key, part in entry.items() if key not in _NOT_READ}
        found["reads"] = sorted(set(_ANY_ID.findall(as_json(working))))
    elif any(it != entry_id for it in _READ_THROUGH.findall(spelled)):
        found["reads_far"] = True
    if "rulings" in entry:
        found["rulings"] = len(entry["rulings"])
    if "source" in entry:
        found["source"] = entry["source"]
    if '"image":"' in spelled:
        found["images"] = sorted(images_in(entry))
    return found
