"""Finds the kind that the user names on the command line."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from sortilege.diagnostics import Span, suggest
from sortilege.importers.errors import stopped
from sortilege.importers.words import match_key, short_slug
from sortilege.model.entries import Entry, KindEntry, is_content
from sortilege.runtime.store import is_of_kind
from sortilege.schema.core import CORE_KINDS


def kinds_among(entries: Mapping[str, Entry]) -> dict[str, KindEntry]:
    return {
        entry["id"]: entry for entry in entries.values() if not is_content(entry) and entry["kind"] == "kind"
    }


def _called(kinds: Mapping[str, KindEntry], wanted: str) -> list[str]:
    return [full_id for full_id in kinds if is_of_kind(full_id, wanted)] or [
        full_id
        for full_id, kind in kinds.items()
        if match_key(wanted) in map(match_key, (*kind["name"].values(), *kind.get("plural", {}).values()))
    ]


def is_new_kind(entries: Mapping[str, Entry], written: str, packs: Sequence[str]) -> bool:
    """Whether a word can name a kind, and names none in these packs."""
    kinds = {full_id: kind for full_id, kind in kinds_among(entries).items() if kind["pack"] in packs}
    is_free = "/" not in written and short_slug(written) not in ("", *CORE_KINDS)
    return is_free and not _called(kinds, written.strip().lower())


def find_kind(entries: Mapping[str, Entry], written: str, preferred: Sequence[str] = ()) -> KindEntry:
    """By its id or by its name. The packs in `preferred` are tried first."""
    kinds = kinds_among(entries)
    wanted, span = written.strip().lower(), Span(written)
    if wanted in CORE_KINDS:
        raise stopped("import-kind/core", span, name=written)
    found = _called(kinds, wanted)
    found = [full_id for full_id in found if full_id.partition("/")[0] in preferred] or found
    if len(found) == 1:
        return kinds[found[0]]
    names = [full_id.replace("/kind/", "/") for full_id in found or kinds]
    if found:
        raise stopped("import-kind/ambiguous", span, name=written, names=", ".join(names))
    spellings = {name if "/" in wanted else name.partition("/")[2]: name for name in names}
    nearest = spellings.get(suggest(wanted, spellings) or "")
    raise stopped("import-kind", span, nearest=nearest, name=written, names=", ".join(names) or "-")
