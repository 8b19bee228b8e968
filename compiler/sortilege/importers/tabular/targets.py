"""From a column's header to the value that it fills, in an entry of a given kind."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from sortilege.importers import limits
from sortilege.importers.table import Route
from sortilege.importers.tabular.names import Names
from sortilege.importers.words import fold, gist
from sortilege.runtime.values import Declaration, Json

# After a header, this says that the column's prose keeps its marks.
MARKED = " (markdown)"
TEXT: Declaration = {"type": "text"}
PROSE: Declaration = {"type": "prose"}
_WORD: Declaration = {"type": "choice", "options": [], "open": True}


def _common(declared: Declaration, *also: str) -> Declaration:
    return declared | {"optional": True, "also": also}


COMMON: dict[str, Declaration] = {
    "id": _common({"type": "id"}, "identifiant", "identifier", "slug"),
    "name": TEXT | {"also": ("nom", "title", "titre", "intitulé", "spell name", "nom du sort")},
    "description": _common(PROSE, "desc", "descriptif", "text", "texte", "effet", "effect"),
    "tags": _common({"type": "list", "of": _WORD}, "étiquettes", "mots-clés", "keywords"),
    "source": _common(TEXT, "credit"),
    "aliases": _common({"type": "list", "of": {"type": "id"}}, "alias"),
    "rulings": _common(
        {"type": "list", "of": {"type": "record", "fields": {"text": PROSE, "reason": PROSE}}}, "arbitrages"
    ),
    "waive": _common({"type": "map", "keys": _WORD, "of": TEXT}),
}
_LANGUAGE_NAMES = {"english": "en", "anglais": "en", "anglaise": "en", "french": "fr", "francais": "fr"}
_LANGUAGE_NAMES |= {"francaise": "fr", "vf": "fr", "vo": "en", "en": "en", "fr": "fr"}
_LANGUAGE_NAMES |= {code: code for code in ("de", "es", "it", "pt", "nl")}
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})?")
_SEGMENT = re.compile(r'("(?:[^"\\]|\\.)*"|[^."]+)(?:\.|$)')


@dataclass(frozen=True)
class Target:
    route: Route
    declared: Declaration
    lang: str | None = None
    marked: bool = False
    # What the header gave in brackets, for cells that hold a bare number.
    unit: str = ""
    header: str = ""

    def __str__(self) -> str:
        return spell_route((*self.route, self.lang) if self.lang else self.route)


def spell_route(route: Route) -> str:
    """Positions count from 1, and a key that holds signs is quoted."""
    return ".".join(
        str(it + 1)
        if isinstance(it, int)
        else it
        if re.fullmatch(r"[\w-]+", it)
        else json.dumps(it, ensure_ascii=False)
        for it in route
    )


def entry_declaration(kind: Json) -> Declaration:
    """A whole entry as one record, in the order in which its file is written."""
    first = {name: COMMON[name] for name in ("id", "name")}
    # A column headed with the kind's own name holds the names.
    first["name"] = COMMON["name"] | {"also": (*COMMON["name"]["also"], *kind["name"].values())}
    return {
        "type": "record",
        "fields": first | kind["fields"] | {it: COMMON[it] for it in COMMON if it not in first},
    }


def split_language(header: str) -> tuple[str, str | None]:
    """`Nom (anglais)`, `name_en` and `English name` all give the name, and `en`."""
    last = re.fullmatch(r"(.*?\w.*?)(?:\s+(?:en|in))?[\s._:/(\[-]+([^\W\d_]+)[)\]]?", header[:200])
    if last and fold(last[2]) in _LANGUAGE_NAMES:
        return last[1], _LANGUAGE_NAMES[fold(last[2])]
    first, _, rest = header.partition(" ")
    if rest and fold(first) in ("english", "french"):
        return rest, _LANGUAGE_NAMES[fold(first)]
    return header, None


def split_marked(header: str) -> tuple[str, bool]:
    marked = header.lower().endswith(MARKED)
    return header[: -len(MARKED)] if marked else header, marked


def spellings(name: str, declared: Declaration) -> list[str]:
    return [name, *declared.get("label", {}).values(), *declared.get("symbol", {}).values()]


def find_part(fields: dict[str, Declaration], written: str) -> str | None:
    if written in fields:
        return written
    wanted = gist(written)
    found = [name for name, it in fields.items() if wanted in map(gist, spellings(name, it))]
    # A kind's own field goes before a key that every entry has: a column of row numbers may be labelled ID.
    return min(found, key=lambda name: "also" in fields[name], default=None)


class Router:
    def __init__(self, kind: Json, names: Names) -> None:
        self.entry = entry_declaration(kind)
        self.names = names
        # By gist, then by rank: a field's own name or label goes before a part's, or a synonym.
        self._known: dict[str, dict[int, dict[Route, Declaration]]] = {}
        for spelling, rank, route, declared in islice(self._walk(self.entry, (), [""]), 100_000):
            self._known.setdefault(gist(spelling), {}).setdefault(rank, {})[route] = declared

    def _walk(
        self, holder: Declaration, route: Route, before: list[str]
    ) -> Iterator[tuple[str, int, Route, Declaration]]:
        parts: list[tuple[str, list[str], Declaration]] = []
        if holder["type"] == "record":
            parts = [(name, spellings(name, it), it) for name, it in holder["fields"].items()]
        elif holder["type"] == "map":
            parts = [(key, words, holder["of"]) for key, words in self.names.choices(holder["keys"]).items()]
        for name, words, declared in parts:
            inner, whole = (
                (*route, name),
                list({f"{start} {word}": 0 for start in before for word in words})[:50],
            )
            yield from ((it, 0, inner, declared) for it in whole)
            yield from ((it, 1, inner, declared) for it in (words if route else ()))
            yield from ((it, 2, inner, declared) for it in declared.get("also", ()))
            yield from self._walk(declared, inner, whole)

    def routes(self) -> list[str]:
        found = {route for ranks in self._known.values() for it in ranks.values() for route in it}
        return sorted(map(spell_route, found))

    def spelled(self) -> dict[str, str]:
        """Each way of naming a value, and its route."""
        return {word: spell_route(next(iter(ranks[min(ranks)]))) for word, ranks in self._known.items()}

    def _loose(self, header: str) -> tuple[Route, Declaration] | None:
        ranks = self._known.get(gist(header))
        found = ranks[min(ranks)] if ranks else {}
        return next(iter(found.items())) if len(found) == 1 else None

    def _abbreviated(self, header: str) -> tuple[Route, Declaration] | None:
        """`Niv.` and `Diff.`, when only one field starts so."""
        start = fold(header)
        if not header.endswith(".") or len(start) < 3:
            return None
        found = [
            ((name,), declared)
            for name, declared in self.entry["fields"].items()
            if any(fold(it).startswith(start) for it in spellings(name, declared))
        ]
        return found[0] if len(found) == 1 else None

    def target(self, header: str) -> Target | None:
        header, marked = split_marked(header.strip())
        if exact := self._exact(header, marked):
            return exact
        if found := self._loose(header) or self._abbreviated(header):
            return Target(*found, marked=marked)
        bare, lang = split_language(header)
        if lang and (found := self._loose(bare)) and found[1]["type"] in ("text", "prose"):
            return Target(*found, lang, marked)
        noted = re.fullmatch(r"(.+?)\s*[(\[（](?:en |in )?([^()\[\]]+)[)\]）]", header[:200])
        if noted and (found := self._loose(noted[1])):
            return Target(*found, marked=marked, unit=noted[2] if found[1]["type"] == "measure" else "")
        return None

    def _exact(self, header: str, marked: bool) -> Target | None:
        """A route as `export` spells it, though labels may stand for names."""
        segments = _SEGMENT.findall(header)
        if ".".join(segments) != header or not segments:
            return None
        route: Route = ()
        declared = self.entry
        for position, written in enumerate(segments, 1):
            if declared["type"] in ("text", "prose"):
                lang = _LANGUAGE_NAMES.get(fold(written), written.lower())
                is_language = position == len(segments) and _LANGUAGE_CODE.fullmatch(lang)
                return Target(route, declared, lang, marked) if is_language else None
            step = self._step(declared, written)
            if step is None:
                return None
            route, declared = (*route, step[0]), step[1]
        return Target(route, declared, marked=marked)

    def _step(self, holder: Declaration, written: str) -> tuple[str | int, Declaration] | None:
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
                return key, holder["of"] | {"in_map": True}
            case "formula" | "measure" if holder.get("in_map") and written in ("label", "formula"):
                return written, TEXT if written == "label" else holder
        return None
