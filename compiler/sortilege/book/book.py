"""The book, in pieces that a build can cache and share out between processes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property

from sortilege.book.assets.data import data_groups
from sortilege.book.index import Atlas
from sortilege.book.outlines import Outline, images_in, outline
from sortilege.book.pages.entries import EntryPages, Rendered
from sortilege.book.pages.front import front_groups
from sortilege.book.pages.lists import list_groups
from sortilege.book.pages.printed import print_groups
from sortilege.book.press import Press
from sortilege.book.ripples import Ripples
from sortilege.book.shared import Group, Shared
from sortilege.book.writer import image_path
from sortilege.runtime.store import Store
from sortilege.runtime.values import Json


class Book:
    """It reads an entry of the store only when a page shows more of it than its outline."""

    def __init__(self, store: Store, outlines: Mapping[str, Outline]) -> None:
        self.outlines = outlines
        self._atlas = Atlas(store, outlines)
        self._ripples = Ripples(self._atlas)
        self._presses = [Press(self._atlas, lang) for lang in self._atlas.languages]
        self._pages = EntryPages(self._presses)

    def follow(self, earlier: Book) -> None:
        """If the outlines are those of an earlier book, take what it worked out from them."""
        if self.outlines == earlier.outlines:
            self._atlas.follow(earlier._atlas)

    def render_entry(self, entry_id: str) -> Rendered:
        """The entry's own pages in every language and format, and its fragments of shared files."""
        return self._pages.render(self._atlas.store.entry(entry_id))

    def related(self, entry_id: str, *, same_outline: bool = False) -> set[str]:
        """The other entries whose rendering may change with this content entry."""
        return self._ripples.related(entry_id, same_outline=same_outline)

    @cached_property
    def _groups(self) -> dict[str, Group]:
        groups = list(data_groups(self._atlas, self._presses))
        for press in self._presses:
            groups += [*front_groups(press), *list_groups(press), *print_groups(press)]
        return {it.key: it for it in groups}

    def shared(self) -> dict[str, Shared]:
        """Every file that is not one entry's, in groups."""
        return {key: it.shared for key, it in self._groups.items()}

    def render_shared(self, key: str, fragments: Mapping[str, str]) -> dict[str, bytes]:
        """`fragments` gives, for each of the group's members, the fragment that the group reads."""
        return self._groups[key].render(fragments)

    def images(self) -> dict[str, str]:
        """For each path of the output, the `pack/name` of the image to copy there."""
        packs = list(self._atlas.packs.values())
        used = images_in(packs) | {it["logo"] for it in packs if it.get("logo")}
        used.update(image for it in self._atlas.outlines.values() for image in it.get("images", ()))
        return {f"{folder}/{image_path(it)}": it for it in sorted(used) for folder in ("html", "markdown")}


def all_files(registry: Json) -> Iterator[tuple[str, bytes]]:
    """The whole book but its images, with no cache."""
    store = Store(registry)
    book = Book(store, {name: outline(it) for name, it in store.entries.items()})
    fragments = {}
    for entry_id in store.entries:
        files, fragments[entry_id] = book.render_entry(entry_id)
        yield from files.items()
    for key, shared in book.shared().items():
        read = {it: fragments[it][shared.fragment] for it in shared.members} if shared.fragment else {}
        yield from book.render_shared(key, read).items()
