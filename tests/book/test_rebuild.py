"""The book says truly what an edit can change, which is what lets a build keep the rest."""

import marshal

import pytest

from book.choir import SONGS, write_choir
from sortilege.book import Book, all_files, outline
from sortilege.runtime.store import Store
from support import registry_json

EDITS = {
    "rename": ("en: Zephyr, fr: Zéphyr", "en: Aria, fr: Aria"),
    "rename what a kind's text links to": ("Summer Heart", "Warm Heart"),
    "rename what lists show": ("en: Rain, fr: Pluie", "en: Sleet, fr: Grésil"),
    "change a figure": ("rank: 2", "rank: 4"),
    "change an embedded text": ("Thunder follows.", "Silence."),
    "drop a link": ("unless [[zephyr]] is sung", "always"),
    "change a credit": ("The Almanac", "The Hymnal"),
    "add": (
        "- {kind: song, id: dirge",
        "- {kind: song, id: x, name: Echo, rank: 1, schools: [wind], reach: 1 m}\n- {kind: song, id: dirge",
    ),
    "add a column to the grid": (
        "- {kind: school, id: rain",
        "- {kind: school, id: x, name: Sun}\n- {kind: school, id: rain",
    ),
}


class Built:
    def __init__(self, folder, songs):
        self.registry = registry_json(*write_choir(folder, songs))
        store = Store(self.registry)
        self.book = Book(
            store, {it: marshal.loads(marshal.dumps(outline(store.entry(it)))) for it in store.entries}
        )
        self.entries = {it: self.book.render_entry(it) for it in store.entries}
        self.groups = {}
        for key, shared in self.book.shared().items():
            fragments = {it: self.entries[it].fragments[shared.fragment] for it in shared.members}
            self.groups[key] = ((shared, fragments), self.book.render_shared(key, fragments))


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    return Built(tmp_path_factory.mktemp("before"), SONGS)


@pytest.mark.parametrize("edit", EDITS)
def test_only_what_is_announced_changes(before, edit, tmp_path):
    after = Built(tmp_path, SONGS.replace(*EDITS[edit]))
    old, new = before.registry["entries"], after.registry["entries"]
    edited = {it for it in old | new if old.get(it) != new.get(it)}
    assert edited
    announced = set(edited)
    for name in edited:
        same = before.book.outlines.get(name) == after.book.outlines.get(name)
        announced.update(*(it.book.related(name, same_outline=same) for it in (before, after)))
    assert {it for it in old | new if before.entries.get(it) != after.entries.get(it)} <= announced
    assert "choir/table/echoes" not in announced
    for key in before.groups.keys() & after.groups.keys():
        if before.groups[key][0] == after.groups[key][0]:
            assert before.groups[key][1] == after.groups[key][1], key


def test_the_order_of_rendering_changes_nothing(before):
    backwards = before.registry | {"entries": dict(reversed(before.registry["entries"].items()))}
    files = list(all_files(before.registry))
    assert dict(all_files(backwards)) == dict(files)
    assert len(dict(files)) == len(files)


def test_images_are_copied_into_both_formats(before):
    assert before.book.images() == {
        "html/book.files/images/choir/logo.svg": "choir/logo.svg",
        "markdown/book.files/images/choir/logo.svg": "choir/logo.svg",
    }
