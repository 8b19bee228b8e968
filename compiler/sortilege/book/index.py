"""Where each entry stands in the book. A page learns of other entries here, or by reading them whole.

Each question gives no more than a page shows, so that few pages go stale when an entry changes.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from typing import NamedTuple

from sortilege.book.addresses import last_part, pack_of
from sortilege.book.grid_odds import solve_cells
from sortilege.book.outlines import Outline
from sortilege.book.questions import Questions, question
from sortilege.book.shared import Ids, split_into_parts
from sortilege.model.dependencies import Memo, Recorder
from sortilege.model.entries import PackInfo, is_content_kind
from sortilege.model.texts import Translations, translate
from sortilege.runtime.store import Store

LONGEST_EMBEDDED_LIST = 200
MOST_SOURCES = 300
ONE_VOLUME, _USUAL_VOLUME = 1000, 300
_ONE_LIST, _USUAL_LIST = 300, 200
_LONGEST_MENU = 40
_MOST_USERS = 30
_MOST_NAMES = 24
_USUAL_CHUNK = 250
# Kinds and sheets are not printed: they describe the data, and not the game.
_PRINTED_LAST = ("table", "grid", "rule", "patch")


class Named(NamedTuple):
    id: str
    kind: str
    names: Translations


class Sample(NamedTuple):
    """The first few of `total` entries."""

    ids: Ids
    total: int


class Menu(NamedTuple):
    chapters: tuple[Named, ...]
    kinds: Ids
    packs: Ids
    # The nearest pack that has rules, and the nearest that has a GM screen.
    rules_pack: str | None
    screen_pack: str | None
    has_sheets: bool


def _sample(ids: Ids, size: int) -> Sample:
    return Sample(ids[:size], len(ids))


def _grouped(ids: Iterable[str], key: Callable[[str], str]) -> dict[str, Ids]:
    groups = defaultdict(list)
    for entry_id in ids:
        groups[key(entry_id)].append(entry_id)
    return {name: tuple(members) for name, members in groups.items()}


class Index(Questions):
    def __init__(self, store: Store, outlines: Mapping[str, Outline], recorder: Recorder) -> None:
        super().__init__(recorder)
        self.store = store
        self.packs: dict[str, PackInfo] = store.data["packs"]
        self.languages: list[str] = store.data["languages"]
        self.grid_odds = Memo(recorder, partial(solve_cells, store))
        self._outlines = outlines

    def _kind_of(self, entry_id: str) -> str:
        return self._outlines[entry_id].kind

    def _by_name(self, ids: Iterable[str], lang: str) -> Ids:
        outlines = self._outlines
        return tuple(sorted(sorted(ids), key=lambda entry_id: translate(outlines[entry_id].sort_keys, lang)))

    @cached_property
    def _users(self) -> dict[str, list[str]]:
        users = defaultdict(list)
        for entry_id, outline in self._outlines.items():
            for used in outline.uses:
                users[used].append(entry_id)
        return dict(users)

    @question
    def named(self, entry_id: str) -> Named | None:
        """None if the book has no such entry."""
        outline = self._outlines.get(entry_id)
        return Named(entry_id, outline.kind, outline.names) if outline else None

    @question
    def by_kind(self) -> dict[str, Ids]:
        """The kinds that have entries, and those entries, all in the order of their ids."""
        return dict(sorted(_grouped(sorted(self._outlines), self._kind_of).items()))

    @question
    def ids_of(self, kind: str) -> Ids:
        return self.by_kind().get(kind, ())

    @question
    def core_kinds(self) -> Ids:
        """Those that have entries."""
        return tuple(kind for kind in self.by_kind() if not is_content_kind(kind))

    @question
    def _by_last_part(self, kind: str) -> dict[str, Ids]:
        return _grouped(self.ids_of(kind), last_part)

    @question
    def ending_with(self, kind: str, name: str) -> Ids:
        """A kind's entries, from any pack, whose id ends with this name."""
        return self._by_last_part(kind).get(name, ())

    @question
    def members(self, kind: str, lang: str) -> Ids:
        """A kind's entries from every pack, by name."""
        return self._by_name(self.ids_of(kind), lang)

    @question
    def first_members(self, kind: str, lang: str) -> Sample:
        return _sample(self.members(kind, lang), LONGEST_EMBEDDED_LIST)

    @question
    def _sort_key(self, entry_id: str, lang: str) -> str:
        return translate(self._outlines[entry_id].sort_keys, lang) if entry_id in self._outlines else ""

    def first_of(self, ids: Iterable[str], lang: str) -> Sample:
        """The first of these entries, by name."""
        present = sorted(filter(self.named, ids), key=lambda entry_id: self._sort_key(entry_id, lang))
        return _sample(tuple(present), LONGEST_EMBEDDED_LIST)

    @question
    def _by_pack(self, kind: str, lang: str) -> dict[str, Ids]:
        return _grouped(self.members(kind, lang), pack_of)

    @question
    def in_pack(self, pack: str, kind: str, lang: str) -> Ids:
        """Chapters come as the pack orders them, and anything else by name."""
        ids = self._by_pack(kind, lang).get(pack, ())
        if kind != "page" or not ids:
            return ids
        present = set(ids)
        listed = [chapter for chapter in self.packs[pack]["contents"] if chapter in present]
        return tuple(dict.fromkeys([*listed, *ids]))

    def with_required(self, pack: str) -> list[str]:
        return [pack, *self.packs[pack]["requires"]] if pack in self.packs else []

    @question
    def kinds_seen_by(self, pack: str, lang: str) -> Ids:
        """Those with the most fields come first: they are what a reader looks up most."""
        kinds = [kind for owner in self.with_required(pack) for kind in self.in_pack(owner, "kind", lang)]
        return tuple(sorted(kinds, key=lambda kind: -len(self.store.kind(kind)["fields"])))

    @question
    def content_of(self, pack: str, lang: str) -> dict[str, Sample]:
        """What a pack holds of each kind that is not a core one."""
        held = {kind: self.in_pack(pack, kind, lang) for kind in self.kinds_seen_by(pack, lang)}
        return {kind: _sample(ids, _MOST_NAMES) for kind, ids in held.items() if ids}

    @question
    def _neighbours_in(self, kind: str, pack: str, lang: str) -> dict[str, tuple[str | None, str | None]]:
        ids = self.in_pack(pack, kind, lang) if pack else self.members(kind, lang)
        return dict(zip(ids, zip((None, *ids), (*ids[1:], None), strict=False), strict=True))

    @question
    def neighbours(self, entry_id: str, lang: str) -> tuple[str | None, str | None]:
        """The entries before and after: in its kind's list, or for a core entry, in its pack."""
        if entry_id not in self._outlines:
            return None, None
        kind = self._kind_of(entry_id)
        return self._neighbours_in(kind, "" if is_content_kind(kind) else pack_of(entry_id), lang)[entry_id]

    @question
    def users(self, entry_id: str, lang: str) -> dict[str, Sample]:
        """By kind: chapters first, then content. A patch and its target already tell of each other."""
        if (
            entry_id not in self._users
            or entry_id not in self._outlines
            or self._kind_of(entry_id) == "patch"
        ):
            return {}
        groups = _grouped(self._by_name(self._users[entry_id], lang), self._kind_of)
        kinds = sorted(
            groups.keys() - {"patch"}, key=lambda kind: (kind != "page", not is_content_kind(kind), kind)
        )
        return {kind: _sample(groups[kind], _MOST_USERS) for kind in kinds}

    @question
    def screen(self, pack: str) -> Ids:
        """What is on a pack's GM screen."""
        if pack not in self.packs:
            return ()
        lang = self.packs[pack]["languages"][0]
        usual = [member for kind in ("table", "grid", "rule") for member in self.in_pack(pack, kind, lang)]
        return tuple(dict.fromkeys(self.packs[pack].get("screen") or usual))

    @cached_property
    def _on_screens(self) -> set[str]:
        return {entry_id for pack in self.packs for entry_id in self.screen(pack)}

    @question
    def is_on_a_screen(self, entry_id: str) -> bool:
        return entry_id in self._on_screens

    @question
    def menu(self, pack: str, lang: str) -> Menu:
        """A supplement borrows what it lacks from the packs that it requires. With no pack, it lists them."""
        packs = self.with_required(pack)
        chapters = next(filter(None, (self.in_pack(owner, "page", lang) for owner in packs)), ())
        return Menu(
            chapters=tuple(filter(None, map(self.named, chapters[:_LONGEST_MENU]))),
            kinds=self.kinds_seen_by(pack, lang)[:_LONGEST_MENU],
            packs=() if pack else tuple(self.packs)[:_LONGEST_MENU],
            rules_pack=next((owner for owner in packs if self.in_pack(owner, "rule", lang)), None),
            screen_pack=next(filter(self.screen, packs), None),
            has_sheets=bool(self.ids_of("sheet")),
        )

    @question
    def with_rulings(self, lang: str) -> Ids:
        """Pack by pack, with core entries before content."""
        rank = {pack: position for position, pack in enumerate(self.packs)}
        ids = self._by_name((name for name, outline in self._outlines.items() if outline.has_rulings), lang)
        return tuple(
            sorted(ids, key=lambda name: (rank[pack_of(name)], is_content_kind(self._kind_of(name))))
        )

    @question
    def sources(self, lang: str) -> dict[str, list[tuple[str, Sample]]]:
        """For each pack, the sources that its entries credit. It gives one too many if some are cut."""
        credited = {
            name: translate(outline.source, lang)
            for name, outline in self._outlines.items()
            if outline.source
        }
        sources = {}
        for pack, ids in _grouped(self._by_name(credited, lang), pack_of).items():
            groups = sorted(_grouped(ids, credited.__getitem__).items())[: MOST_SOURCES + 1]
            sources[pack] = [(source, _sample(members, _MOST_NAMES)) for source, members in groups]
        return sources

    @question
    def list_parts(self, kind: str, lang: str) -> tuple[Ids, ...]:
        return split_into_parts(self.members(kind, lang), _ONE_LIST, _USUAL_LIST)

    @question
    def list_starts(self, kind: str, lang: str) -> Ids:
        """The entry that starts each page of a kind's list."""
        return tuple(part[0] for part in self.list_parts(kind, lang) if part)

    @question
    def volumes(self, pack: str, lang: str) -> tuple[Ids, ...]:
        """A pack's entries in the order of the printed book."""
        kinds = ["page", *self.kinds_seen_by(pack, lang), *_PRINTED_LAST]
        ids = tuple(member for kind in kinds for member in self.in_pack(pack, kind, lang))
        return split_into_parts(ids, ONE_VOLUME, _USUAL_VOLUME)

    @question
    def volume_count(self, pack: str, lang: str) -> int:
        return len(self.volumes(pack, lang))

    @question
    def chunk_counts(self) -> dict[str, int]:
        """How many data files there are for each middle part of an id, such as `spell`: a power of two."""
        sizes: dict[str, int] = defaultdict(int)
        for kind, ids in self.by_kind().items():
            sizes[last_part(kind)] += len(ids)
        return {name: 1 << ((size - 1) // _USUAL_CHUNK).bit_length() for name, size in sizes.items()}
