"""What a page records is enough: if each of its questions has the same answer, it has the same bytes."""

import json
import pickle
from collections import UserDict

import pytest

from book.choir import SONGS, write_choir
from sortilege.book.book import Book, all_files
from sortilege.book.outlines import outlines_of
from sortilege.model.dependencies import Recorder
from sortilege.runtime.store import Store
from support import registry_json, write_pack

_SONGS = SONGS + "- {kind: school, id: fog, name: Fog}\n"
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
    "remove": ("- {kind: school, id: fog, name: Fog}", ""),
    "add a chapter": ("- {kind: school, id: fog", "- {kind: page, id: x, name: X}\n- {kind: school, id: fog"),
    "add a ruling": ("name: Fog}", "name: Fog, rulings: [{text: It is wet., reason: It is fog.}]}"),
}


class NotedEntries(UserDict):
    def __init__(self, entries, recorder):
        super().__init__(entries)
        self.recorder = recorder

    def __getitem__(self, entry_id):
        self.recorder.note("entry", entry_id)
        return self.data[entry_id]


class NotedStore(Store):
    def field(self, full_id, name):
        self.entry(full_id)
        return super().field(full_id, name)


class Built:
    """Each page as `(what it was given, what it read, what it gave)`."""

    def __init__(self, *packs):
        self.registry, recorder = registry_json(*packs), Recorder()
        self.entries = self.registry["entries"]
        outlines = outlines_of(self.entries)
        store = NotedStore(self.registry | {"entries": NotedEntries(self.entries, recorder)})
        self.book = Book(store, pickle.loads(pickle.dumps(outlines)), recorder)
        self.pages, fragments = {}, {}
        for name in self.entries:
            [rendered] = self.book.render_entries([name])
            self.pages[name] = (None, rendered.read, rendered._replace(read=None))
            fragments[name] = rendered.fragments
        for key, shared in self.book.shared().items():
            given = {member: fragments[member][shared.fragment] for member in shared.members}
            with recorder.recording() as read:
                files = self.book.render_shared(key, given)
            self.pages[key] = ((shared, given), read, files)

    def answer(self, dependency):
        if dependency[0] == "entry":
            return json.dumps(self.entries.get(dependency[1]))
        return self.book.answer(dependency)


def kept_pages(before, after):
    """The pages that a build would keep. Each must be what it would be if it were rendered again."""
    kept = set()
    for key, (given, read, result) in before.pages.items():
        changed = [asked for asked in read if before.answer(asked) != after.answer(asked)]
        if not changed and key in after.pages and after.pages[key][0] == given:
            assert after.pages[key][2] == result, key
            kept.add(key)
    return kept


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    return Built(*write_choir(tmp_path_factory.mktemp("before"), _SONGS))


@pytest.mark.parametrize("edit", EDITS)
def test_a_page_whose_answers_hold_is_unchanged(before, edit, tmp_path):
    after = Built(*write_choir(tmp_path, _SONGS.replace(*EDITS[edit])))
    assert after.entries != before.entries
    for kept in kept_pages(before, after), kept_pages(after, before):
        assert "assets" in kept
        assert ("choir/table/echoes" in kept) == (edit != "add a chapter")


def test_a_page_that_only_names_an_entry_outlives_an_edit_of_its_text(before, tmp_path):
    edited = _SONGS.replace("id: wind,", "id: wind, description: It blows.,")
    kept = kept_pages(before, Built(*write_choir(tmp_path, edited)))
    assert {name for name in before.entries if "/song/" in name} <= kept
    assert "choir/school/wind" not in kept


def test_a_patch_is_shown_again_when_what_it_names_is_renamed(tmp_path):
    def built(name):
        items = f"""
        - {{kind: kind, id: item, name: Item, fields: {{base: {{to: item, optional: true}}}}}}
        - {{kind: item, id: a, name: A}}
        - {{kind: item, id: e, name: {name}}}
        """
        patch = "{kind: patch, id: p, target: a, set: {base: e}}"
        folder = tmp_path / name
        return Built(write_pack(folder, items), write_pack(folder, patch, pack="home", requires=["test"]))

    old, new = built("Old"), built("New")
    assert b"[New]" in new.pages["home/patch/p"][2].files["markdown/en/home/patch/p.md"]
    assert "home/patch/p" not in kept_pages(old, new)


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
