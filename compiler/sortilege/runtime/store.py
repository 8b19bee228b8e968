"""A registry's entries: found by name, and decoded when first read."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Collection
from functools import cached_property

from sortilege.model.declarations import Declaration, type_of
from sortilege.model.entries import Entry, KindEntry, RegistryData, RuleEntry, TableEntry, is_content
from sortilege.runtime.errors import EXPECTED_ERRORS, RegistryError, RuleError, UnknownEntry, worded
from sortilege.runtime.languages import language_meant
from sortilege.runtime.phrases import nearest
from sortilege.runtime.values import Record, Text, Value, decode

# What every entry offers to formulas, besides the fields of its kind.
COMMON_FIELDS: dict[str, Declaration] = {
    "name": {"type": "text"},
    "tags": {"type": "list", "of": {"type": "choice", "options": [], "open": True}},
}


def is_of_kind(entry_kind: str, wanted: str) -> bool:
    """`spell` is any pack's kind of that name; `essence/spell` and `essence/kind/spell` are one."""
    if entry_kind == wanted:
        return True
    parts = entry_kind.split("/")
    return wanted in (parts[-1], f"{parts[0]}/{parts[-1]}", f"kind/{parts[-1]}")


def _row_finder(rows: tuple[Record, ...], by: str) -> Callable[[Value], Record | None]:
    if by == "key":
        return {row["key"]: row for row in rows}.get
    rising = list(rows) if by == "up_to" else sorted(rows, key=lambda row: row["roll"]["to"])
    tops = [row["up_to"] if by == "up_to" else row["roll"]["to"] for row in rising]
    # Only the last band may be open, and it takes whatever is past the others.
    tops = [top for top in tops if top is not None]

    def find(key: Value) -> Record | None:
        place = bisect_left(tops, key)
        if place == len(rising) or (by == "roll" and key < rising[place]["roll"]["from"]):
            return None
        return rising[place]

    return find


# What a scene holds for a reference that was never saved, or whose entry is gone. A formula cannot read it.
NO_ENTRY = ""


class Store:
    def __init__(self, data: RegistryData) -> None:
        self.data = data
        self.entries = data["entries"]
        self.units = data["units"]
        self._decoded: dict[tuple[str, str], Value] = {}
        self._rows: dict[str, tuple[Record, ...]] = {}
        self._members: dict[str, tuple[str, ...]] = {}
        self._finders: dict[str, Callable[[Value], Record | None]] = {}

    def entry(self, full_id: str) -> Entry:
        try:
            return self.entries[full_id]
        except KeyError:
            if full_id == NO_ENTRY:
                raise RuleError("no-entry") from None
            raise UnknownEntry("unknown-entry", name=full_id) from None

    def check_formulas(self) -> None:
        """Raise if a formula that was read is mistyped. None is, straight from the compiler."""

    def error_for(self, error: Exception, lang: str | None) -> Exception:
        """What a caller gets for one of the `CAUGHT_ERRORS`."""
        if isinstance(error, EXPECTED_ERRORS):
            return worded(error, lang)
        try:
            self.check_formulas()
        except EXPECTED_ERRORS as damage:
            return worded(damage, lang)
        return error

    def kind(self, full_id: str) -> KindEntry:
        entry = self.entry(full_id)
        if is_content(entry) or entry["kind"] != "kind":
            raise RegistryError("damaged-registry")
        return entry

    def rule(self, full_id: str) -> RuleEntry:
        entry = self.entry(full_id)
        if is_content(entry) or entry["kind"] != "rule":
            raise RegistryError("damaged-registry")
        return entry

    def table(self, full_id: str) -> TableEntry:
        entry = self.entry(full_id)
        if is_content(entry) or entry["kind"] != "table":
            raise RegistryError("damaged-registry")
        return entry

    def language_of(self, full_id: str) -> str:
        """The first language of the entry's pack."""
        return self.data["packs"][full_id.partition("/")[0]]["languages"][0]

    def language(self, asked: str | None, full_id: str | None = None) -> str:
        """The language of an answer. By default it is the first of the entry's pack, or of the registry."""
        if asked:
            return language_meant(asked, self.data["languages"])
        return self.language_of(full_id) if full_id else next(iter(self.data["languages"]), "en")

    def members(self, kind_id: str) -> tuple[str, ...]:
        """The full ids of a kind's entries, sorted."""
        if kind_id not in self._members:
            found = (full_id for full_id, entry in self.entries.items() if entry["kind"] == kind_id)
            self._members[kind_id] = tuple(sorted(found))
        return self._members[kind_id]

    def declaration(self, kind_id: str, name: str) -> Declaration | None:
        """How a kind declares one of its fields, written or derived."""
        kind = self.entry(kind_id) if kind_id in self.entries else None
        if kind and not is_content(kind) and kind["kind"] == "kind":
            if name in kind["fields"]:
                return kind["fields"][name]
            if name in kind["derived"]:
                return type_of(kind["derived"][name])
        return COMMON_FIELDS.get(name)

    def field(self, full_id: str, name: str) -> Value:
        key = (full_id, name)
        if key not in self._decoded:
            self._decoded[key] = self._read_field(self.entry(full_id), name)
        return self._decoded[key]

    def _read_field(self, entry: Entry, name: str) -> Value:
        if name == "name":
            return Text(entry["name"])
        if name == "tags":
            return tuple(entry.get("tags", ()))
        declared = self.declaration(entry["kind"], name)
        return decode(entry["values"].get(name), declared) if declared and is_content(entry) else None

    def rows(self, table_id: str) -> tuple[Record, ...]:
        if table_id not in self._rows:
            table = self.table(table_id)
            row: Declaration = {"type": "record", "fields": table["columns"]}
            self._rows[table_id] = tuple(decode(cells, row) for cells in table["rows"])
        return self._rows[table_id]

    def row(self, table_id: str, key: Value) -> Record | None:
        if table_id not in self._finders:
            self._finders[table_id] = _row_finder(self.rows(table_id), self.table(table_id)["by"])
        return self._finders[table_id](key)

    @cached_property
    def _by_last_part(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for full_id, entry in self.entries.items():
            for name in (full_id.rpartition("/")[2], *entry.get("aliases", ())):
                found.setdefault(name, []).append(full_id)
        return found

    def select(self, kind: str | None, pack: str | None) -> list[str]:
        """The full ids of the entries of a kind and of a pack. None stands for any."""
        return [
            full_id
            for full_id, entry in self.entries.items()
            if (kind is None or is_of_kind(entry["kind"], kind)) and pack in (None, entry["pack"])
        ]

    def find(
        self, name: str, kind: str | None = None, *, pack: str | None = None, within: Collection[str] = ()
    ) -> str:
        """The full id that `name` stands for. `pack` is tried first; `within` narrows the other packs."""
        if full_id := self.seek(name, kind, pack=pack, within=within):
            return full_id
        raise self.unknown(name, kind, within)

    def seek(
        self, name: str, kind: str | None = None, *, pack: str | None = None, within: Collection[str] = ()
    ) -> str | None:
        """As `find`, but None if no entry has that name."""
        if name in self.entries and (kind is None or is_of_kind(self.entries[name]["kind"], kind)):
            return name
        *before, last = name.strip().lower().split("/")
        known = self._namesakes(last, kind, within)
        if len(before) == 1:
            matches = [full_id for full_id in known if full_id.split("/")[1] == before[0]]
            matches = matches or [full_id for full_id in known if full_id.split("/")[0] == before[0]]
        else:
            matches = [full_id for full_id in known if not before or full_id.split("/")[:2] == before]
        matches = [full_id for full_id in matches if full_id.partition("/")[0] == pack] or matches
        matches = [full_id for full_id in matches if not self._is_added(full_id)] or matches
        # An entry's own id wins over another entry's alias.
        matches = [full_id for full_id in matches if full_id.endswith(f"/{last}")] or matches
        if len(matches) > 1:
            raise UnknownEntry("ambiguous-entry", name=name, matches=", ".join(matches))
        return matches[0] if matches else None

    def _is_added(self, full_id: str) -> bool:
        """An entry that came in a later version of its pack leaves a short name to those that had it."""
        return full_id in self.data["packs"][full_id.partition("/")[0]].get("added", ())

    def is_only_one_named(self, full_id: str) -> bool:
        """Whether the last part of an entry's id is enough to tell it from the others of its kind."""
        return len(self._namesakes(full_id.rpartition("/")[2], self.entries[full_id]["kind"], ())) == 1

    def _namesakes(self, last_part: str, kind: str | None, within: Collection[str]) -> list[str]:
        return [
            full_id
            for full_id in self._by_last_part.get(last_part, ())
            if (kind is None or is_of_kind(self.entries[full_id]["kind"], kind))
            and (not within or full_id.partition("/")[0] in within)
        ]

    def unknown(self, name: str, kind: str | None, within: Collection[str] = ()) -> UnknownEntry:
        """The error for a name that no entry has, with the nearest one."""
        namesakes = self._namesakes(name.strip().lower().rpartition("/")[2], kind, within)
        spellings = (
            full_id if "/" in name else full_id.rpartition("/")[2] for full_id in self.select(kind, None)
        )
        close = namesakes[0] if namesakes else nearest(name, spellings)
        if kind is None:
            return UnknownEntry("unknown-entry", name=name, nearest=close)
        return UnknownEntry("unknown-of-kind", name=name, kind=kind.rpartition("/")[2], nearest=close)
