"""The book, in pieces that a build can cache and share out between processes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, partial

from sortilege.book.addresses import image_path
from sortilege.book.assets.data import asset_groups, language_data_groups
from sortilege.book.assets.offline import installation_files
from sortilege.book.index import Index
from sortilege.book.language import Language
from sortilege.book.outlines import Outline, outlines_of
from sortilege.book.pages.entries import EntryPages, Rendered
from sortilege.book.pages.front import front_groups
from sortilege.book.pages.lists import list_groups
from sortilege.book.pages.page import FORMATS, Renderer
from sortilege.book.pages.printed import print_groups
from sortilege.book.pdf import Volume, volume
from sortilege.book.shared import Files, Fragments, Group, Shared
from sortilege.model.contents import contents_of_pack
from sortilege.model.dependencies import Dependency, Recorder
from sortilege.model.entries import RegistryData
from sortilege.runtime.store import Store

# Each gives some of the pages that belong to no one entry, in one language.
_SHARED_PAGES = (front_groups, list_groups, print_groups)


class Book:
    """Whatever a page asks of the index is noted in `recorder`. The store notes the entries that it reads."""

    def __init__(self, store: Store, outlines: Mapping[str, Outline], recorder: Recorder) -> None:
        self._outlines = outlines
        self._index = Index(store, outlines, recorder)
        self._renderers = [Renderer(Language(self._index, lang)) for lang in self._index.languages]
        self._entry_pages = EntryPages(self._index, self._renderers)

    def answer(self, dependency: Dependency) -> bytes:
        """What the index now says to a question that it once noted."""
        return self._index.answer(dependency)

    def render_entries(self, ids: Iterable[str]) -> list[Rendered]:
        """Each entry's own pages in every language and format, and its fragments of shared files."""
        return self._entry_pages.render(ids)

    @cached_property
    def _groups(self) -> dict[str, Group]:
        # A build compares each group's members itself, so no page depends on how they were found.
        with self._index.unrecorded():
            groups = list(asset_groups(self._index))
            groups.append(
                Group("installation", Shared(), partial(installation_files, self._renderers[0].language))
            )
            for renderer in self._renderers:
                groups += language_data_groups(renderer.language)
                groups += [group for groups_of in _SHARED_PAGES for group in groups_of(renderer)]
        return {group.key: group for group in groups}

    def shared(self) -> dict[str, Shared]:
        """Every file that is not one entry's, in groups."""
        return {key: group.shared for key, group in self._groups.items()}

    def render_shared(self, key: str, fragments: Fragments) -> Files:
        """`fragments` gives, for each of the group's members, the fragment that the group reads."""
        return self._groups[key].render(fragments)

    def volume(self, lang: str, pack: str, paper: str) -> Volume:
        """What a pack's PDF holds."""
        return volume(Language(self._index, lang), pack, paper)

    def images(self) -> dict[str, str]:
        """For each path of the output, the `pack/name` of the image to copy there."""
        used = {image for outlined in self._outlines.values() for image in outlined.images}
        for pack in self._index.packs.values():
            used |= contents_of_pack(pack).images()
            if logo := pack.get("logo"):
                used.add(logo)
        return {f"{form.folder}/{image_path(image)}": image for image in sorted(used) for form in FORMATS}


def all_files(registry: RegistryData) -> Iterator[tuple[str, bytes]]:
    """The whole book but its images, with no cache."""
    entries = registry["entries"]
    book = Book(Store(registry), outlines_of(entries), Recorder())
    fragments = {}
    for entry_id in entries:
        [(files, fragments[entry_id], _)] = book.render_entries([entry_id])
        yield from files.items()
    for key, (fragment, members) in book.shared().items():
        read = {member: fragments[member][fragment] for member in members} if fragment else {}
        yield from book.render_shared(key, read).items()
