"""Where each entry stands in the book: its kind, its neighbours, and what uses it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache

from sortilege.book.outlines import Outline, is_content
from sortilege.model.texts import translate
from sortilege.runtime.store import Store
from sortilege.runtime.values import Json

LONGEST_EMBEDDED_LIST = 200


def pack_of(entry_id: str) -> str:
    return entry_id.partition("/")[0]


def list_path(kind_id: str) -> str:
    """The list of `essence/kind/spell` is at `essence/spell/index`."""
    pack, _, name = kind_id.split("/")
    return f"{pack}/{name}/index"


class Atlas:
    def __init__(self, store: Store, outlines: Mapping[str, Outline]) -> None:
        self.store = store
        self.outlines = outlines
        self.packs: dict[str, Json] = store.data["packs"]
        self.languages: list[str] = store.data["languages"]
        self._sorted: dict[tuple[str, str], list[str]] = {}
        self._places: dict[tuple[str, str], dict[str, int]] = {}
        self.filter_field = cache(self._filter_field)
        # Each format asks in turn.
        self.users_by_kind = lru_cache(1)(self._users_by_kind)
        self.neighbours = lru_cache(1)(self._neighbours)

    def follow(self, earlier: Atlas) -> None:
        self.by_kind, self.users = earlier.by_kind, earlier.users
        self._sorted, self._places = earlier._sorted, earlier._places

    @cached_property
    def by_kind(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for entry_id, outline in self.outlines.items():
            found[outline["kind"]].append(entry_id)
        return {kind: sorted(found[kind]) for kind in sorted(found)}

    @cached_property
    def users(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for entry_id, outline in self.outlines.items():
            for used in outline["uses"]:
                found[used].append(entry_id)
        return dict(found)

    def _users_by_kind(self, entry_id: str, lang: str) -> list[tuple[str, list[str]]]:
        """Chapters come first, then content. A patch and its target already tell of each other."""
        if self.outlines[entry_id]["kind"] == "patch":
            return []
        groups: dict[str, list[str]] = {}
        for user in self.in_order(self.users.get(entry_id, ()), lang):
            groups.setdefault(self.outlines[user]["kind"], []).append(user)
        groups.pop("patch", None)
        return sorted(groups.items(), key=lambda it: (it[0] != "page", not is_content(it[0]), it[0]))

    def _filter_field(self, kind: str, target: str) -> str | None:
        """The field by which a kind's list is filtered on entries of the kind `target`."""
        fields = self.store.entry(kind)["fields"] if is_content(kind) else {}
        found = (
            name for name, it in fields.items() if it.get("filter") and it.get("of", it).get("to") == target
        )
        return next(found, None)

    def name(self, entry_id: str, lang: str) -> str:
        return translate(self.outlines[entry_id]["names"], lang)

    def in_order(self, ids: Iterable[str], lang: str) -> list[str]:
        outlines = self.outlines
        return sorted(sorted(ids), key=lambda it: translate(outlines[it]["order"], lang))

    def of_kind(self, kind: str, lang: str) -> list[str]:
        """A kind's entries from every pack, by name."""
        if (kind, lang) not in self._sorted:
            self._sorted[kind, lang] = self.in_order(self.by_kind.get(kind, ()), lang)
        return self._sorted[kind, lang]

    def in_pack(self, pack: str, kind: str, lang: str) -> list[str]:
        """Chapters come as the pack orders them, and anything else by name."""
        prefix = f"{pack}/"
        found = [it for it in self.of_kind(kind, lang) if it.startswith(prefix)]
        if kind == "page":
            return list(dict.fromkeys([it for it in self.packs[pack]["contents"] if it in found] + found))
        return found

    def place(self, entry_id: str, lang: str) -> int:
        """Where an entry stands in its kind's list."""
        key = (self.outlines[entry_id]["kind"], lang)
        if key not in self._places:
            self._places[key] = {it: place for place, it in enumerate(self.of_kind(*key))}
        return self._places[key][entry_id]

    def _neighbours(self, entry_id: str, lang: str) -> tuple[str | None, str | None]:
        kind = self.outlines[entry_id]["kind"]
        if is_content(kind):
            ids, place = self.of_kind(kind, lang), self.place(entry_id, lang)
        else:
            ids = self.in_pack(pack_of(entry_id), kind, lang)
            place = ids.index(entry_id)
        return ids[place - 1] if place else None, ids[place + 1] if place + 1 < len(ids) else None

    def kinds_seen_by(self, pack: str, lang: str) -> list[str]:
        """Those with the most fields come first: they are what a reader looks up most."""
        packs = [pack, *self.packs[pack]["requires"]]
        kinds = [it for owner in packs for it in self.in_pack(owner, "kind", lang)]
        return sorted(kinds, key=lambda it: -len(self.store.entry(it)["fields"]))

    def accent(self, pack: str) -> str | None:
        """A supplement with no colour of its own takes its game's."""
        packs = [pack, *reversed(self.packs[pack]["requires"])]
        return next((self.packs[it]["accent"] for it in packs if "accent" in self.packs[it]), None)

    @cached_property
    def screens(self) -> dict[str, list[str]]:
        """What is on the GM screen of each pack that has one."""
        found = {}
        for pack_id, pack in self.packs.items():
            lang = pack["languages"][0]
            usual = [it for kind in ("table", "grid", "rule") for it in self.in_pack(pack_id, kind, lang)]
            if shown := list(dict.fromkeys(pack.get("screen") or usual)):
                found[pack_id] = shown
        return found

    @cached_property
    def on_a_screen(self) -> set[str]:
        return {it for shown in self.screens.values() for it in shown}
