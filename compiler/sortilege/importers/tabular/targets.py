"""From a column's header to the value that it fills, in an entry of a given kind."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from sortilege.importers import limits
from sortilege.importers.tabular.names import Names
from sortilege.importers.words import fold, match_key
from sortilege.model.declarations import Declaration
from sortilege.model.entries import KindEntry
from sortilege.spreadsheet.headers import (
    COMMON_FIELDS,
    MARKDOWN_SUFFIX,
    TEXT,
    FieldPath,
    as_header,
    entry_declaration,
)

# Other headers that authors give to the keys that every entry has.
SYNONYMS = {
    "id": ("identifiant", "identifier", "slug"),
    "name": ("nom", "title", "titre", "intitulé", "spell name", "nom du sort"),
    "description": ("desc", "descriptif", "text", "texte", "effet", "effect", "entries"),
    "tags": ("étiquettes", "mots-clés", "keywords"),
    "source": ("credit",),
    "aliases": ("alias",),
    "rulings": ("arbitrages",),
}
_LANGUAGE_NAMES = {"english": "en", "anglais": "en", "anglaise": "en", "french": "fr", "francais": "fr"}
_LANGUAGE_NAMES |= {"francaise": "fr", "vf": "fr", "vo": "en", "en": "en", "fr": "fr"}
_LANGUAGE_NAMES |= {code: code for code in ("de", "es", "it", "pt", "nl")}
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})?")
_SEGMENT = re.compile(r'("(?:[^"\\]|\\.)*"|[^."]+)(?:\.|$)')


@dataclass(frozen=True)
class Target:
    """The value that a column fills."""

    field_path: FieldPath
    declared: Declaration
    lang: str | None = None
    # The cells hold a pack's Markdown, as in our own export.
    is_markdown: bool = False
    # What the header gave in brackets, for cells that hold a bare number.
    unit: str = ""
    header: str = ""

    @property
    def holds_ids(self) -> bool:
        return self.field_path[0] in ("id", "aliases")

    def __str__(self) -> str:
        return as_header((*self.field_path, self.lang) if self.lang else self.field_path)


def split_language(header: str) -> tuple[str, str | None]:
    """`Nom (anglais)`, `name_en` and `English name` all give the name, and `en`."""
    last = re.fullmatch(r"(.*?\w.*?)(?:\s+(?:en|in))?[\s._:/(\[-]+([^\W\d_]+)[)\]]?", header[:200])
    # A code has no accent: `Type de dé` is not in German.
    if last and fold(last[2]) in _LANGUAGE_NAMES and (last[2].isascii() or len(last[2]) > 2):
        return last[1], _LANGUAGE_NAMES[fold(last[2])]
    first, _, rest = header.partition(" ")
    if rest and fold(first) in ("english", "french"):
        return rest, _LANGUAGE_NAMES[fold(first)]
    return header, None


def split_markdown(header: str) -> tuple[str, bool]:
    is_markdown = header.lower().endswith(MARKDOWN_SUFFIX)
    return header[: -len(MARKDOWN_SUFFIX)] if is_markdown else header, is_markdown


def spellings(name: str, declared: Declaration) -> list[str]:
    return [name, *declared.get("label", {}).values(), *declared.get("symbol", {}).values()]


def find_part(fields: dict[str, Declaration], written: str) -> str | None:
    if written in fields:
        return written
    wanted = match_key(written)
    found = [name for name, field in fields.items() if wanted in map(match_key, spellings(name, field))]
    # A kind's own field goes before a key that every entry has: a column of row numbers may be labelled ID.
    return min(found, key=lambda name: fields[name] is COMMON_FIELDS.get(name), default=None)


class TargetFinder:
    def __init__(self, kind: KindEntry, names: Names) -> None:
        self.entry = entry_declaration(kind)
        self.names = names
        # For each header, the values that it may mean, by rank. A whole path ranks first, then the last
        # step of a path alone, then a synonym.
        self._known: dict[str, dict[int, dict[FieldPath, Declaration]]] = {}
        # A column headed with the kind's own name holds the names.
        self._synonyms = SYNONYMS | {"name": (*SYNONYMS["name"], *kind["name"].values())}
        for spelling, rank, field_path, declared in islice(self._walk(self.entry, (), [""]), 100_000):
            self._known.setdefault(match_key(spelling), {}).setdefault(rank, {})[field_path] = declared

    def _walk(
        self, holder: Declaration, field_path: FieldPath, before: list[str]
    ) -> Iterator[tuple[str, int, FieldPath, Declaration]]:
        parts: list[tuple[str, list[str], Declaration]] = []
        if holder["type"] == "record":
            parts = [(name, spellings(name, field), field) for name, field in holder["fields"].items()]
        elif holder["type"] == "map":
            parts = [(key, words, holder["of"]) for key, words in self.names.choices(holder["keys"]).items()]
        for name, words, declared in parts:
            inner = (*field_path, name)
            whole = list(dict.fromkeys(f"{start} {word}" for start in before for word in words))[:50]
            yield from ((header, 0, inner, declared) for header in whole)
            yield from ((header, 1, inner, declared) for header in (words if field_path else ()))
            yield from (
                (header, 2, inner, declared)
                for header in (() if field_path else self._synonyms.get(name, ()))
            )
            yield from self._walk(declared, inner, whole)

    def all_paths(self) -> list[str]:
        found = {
            field_path
            for ranks in self._known.values()
            for meanings in ranks.values()
            for field_path in meanings
        }
        return sorted(map(as_header, found))

    def known_headers(self) -> dict[str, str]:
        """Each header that is understood, and the path that it stands for."""
        return {word: as_header(next(iter(ranks[min(ranks)]))) for word, ranks in self._known.items()}

    def _loose(self, header: str) -> tuple[FieldPath, Declaration] | None:
        ranks = self._known.get(match_key(header))
        found = ranks[min(ranks)] if ranks else {}
        return next(iter(found.items())) if len(found) == 1 else None

    def _abbreviated(self, header: str) -> tuple[FieldPath, Declaration] | None:
        """`Niv.` and `Diff.`, when only one field starts so."""
        start = fold(header)
        if not header.endswith(".") or len(start) < 3:
            return None
        found = [
            ((name,), declared)
            for name, declared in self.entry["fields"].items()
            if any(fold(spelling).startswith(start) for spelling in spellings(name, declared))
        ]
        return found[0] if len(found) == 1 else None

    def target(self, header: str) -> Target | None:
        header, is_markdown = split_markdown(header.strip())
        if exact := self._exact(header, is_markdown):
            return exact
        if found := self._loose(header) or self._abbreviated(header):
            return Target(*found, is_markdown=is_markdown)
        bare, lang = split_language(header)
        if lang and (found := self._loose(bare)) and found[1]["type"] in ("text", "prose"):
            return Target(*found, lang, is_markdown)
        noted = re.fullmatch(r"(.+?)\s*[(\[（](?:en |in )?([^()\[\]]+)[)\]）]", header[:200])
        if noted and (found := self._loose(noted[1])):
            return Target(
                *found, is_markdown=is_markdown, unit=noted[2] if found[1]["type"] == "measure" else ""
            )
        return None

    def _exact(self, header: str, is_markdown: bool) -> Target | None:
        """A path as `export` writes it, though labels may stand for names."""
        segments = _SEGMENT.findall(header)
        if ".".join(segments) != header or not segments:
            return None
        field_path: FieldPath = ()
        declared: Declaration = self.entry
        in_map = False
        for position, written in enumerate(segments, 1):
            if declared["type"] in ("text", "prose"):
                lang = _LANGUAGE_NAMES.get(fold(written), written.lower())
                is_language = position == len(segments) and _LANGUAGE_CODE.fullmatch(lang)
                return Target(field_path, declared, lang, is_markdown) if is_language else None
            step = self._step(declared, written, in_map=in_map)
            if step is None:
                return None
            field_path, declared, in_map = (*field_path, step[0]), step[1], declared["type"] == "map"
        return Target(field_path, declared, is_markdown=is_markdown)

    def _step(
        self, holder: Declaration, written: str, *, in_map: bool
    ) -> tuple[str | int, Declaration] | None:
        if written.startswith('"'):
            try:
                written = json.loads(written)
            except ValueError:
                return None
        match holder["type"]:
            case "record" if name := find_part(holder["fields"], written):
                return name, holder["fields"][name]
            case "list" if re.fullmatch(r"[1-9][0-9]{0,3}", written) and int(written) <= limits.COLUMNS:
                return int(written) - 1, holder["of"]
            case "map" if key := self.names.find(written, holder["keys"]):
                return key, holder["of"]
            case "formula" | "measure" if in_map and written in ("label", "formula"):
                return written, TEXT if written == "label" else holder
        return None
