"""Many patches, and patches of long lists: the result is right, and the work is in step with the input."""

import pytest

from sortilege.book.book import all_files
from sortilege.compiling.patch.items import Matcher
from support import diagnostics, registry_json, write_pack


@pytest.fixture
def comparisons(monkeypatch):
    compared, matches = [], Matcher.matches
    monkeypatch.setattr(Matcher, "matches", lambda *given: compared.append(given) or matches(*given))
    return compared


def patched(folder, entry, patches):
    write_pack(folder, entry, pack="base")
    text = "".join(f"- {{kind: patch, target: one, {patch}}}\n" for patch in patches)
    return write_pack(folder, text, requires=["base"])


def test_many_patches_of_one_list_do_not_compare_every_pair_of_items(tmp_path, comparisons):
    patches = [f"add: {{tags: [t{at}, T0]}}" for at in range(100)]
    registry = registry_json(patched(tmp_path, "{kind: page, id: one, name: One}", patches))
    assert registry["entries"]["base/page/one"]["tags"] == [f"t{at}" for at in range(100)]
    assert len(comparisons) <= 200


def test_rows_are_found_by_their_cells_without_reading_every_row(tmp_path, comparisons):
    rows = ", ".join(f"{{key: {at}, shop: mill, cost: {10 * at}}}" for at in range(200))
    unwanted = ", ".join(f"{{shop: Mill, Cost: {10 * at}.0}}" for at in range(0, 200, 2))
    table = f"{{kind: table, id: one, name: One, rows: [{rows}]}}"
    registry = registry_json(patched(tmp_path, table, [f"remove: {{rows: [{unwanted}]}}"]))
    assert [row["key"] for row in registry["entries"]["base/table/one"]["rows"]] == list(range(1, 200, 2))
    assert len(comparisons) <= 400


def test_each_patch_that_sets_one_value_again_is_told_once(tmp_path):
    patches = [f"set: {{name: Name {at}}}" for at in range(30)]
    found = diagnostics(patched(tmp_path, "{kind: page, id: one, name: One}", patches))
    assert [(fault.code, fault.line, fault.others[0][0].line) for fault in found] == [
        ("patch-conflict", line, line - 1) for line in range(2, 31)
    ]


@pytest.mark.parametrize(("kept", "row"), [(2, "| t0, t1, old | t0, t1, new |"), (13, "| … old | … new |")])
def test_the_book_shows_only_what_changed_in_a_long_list(tmp_path, kept, row):
    tags = ", ".join(f"t{at}" for at in range(kept))
    page = f"{{kind: page, id: one, name: One, tags: [{tags}, old]}}"
    registry = registry_json(patched(tmp_path, page, ["id: swap, remove: {tags: old}, add: {tags: new}"]))
    assert len(registry["entries"]["test/patch/swap"]["changes"][0]["after"]) == kept + 1
    assert row in dict(all_files(registry))["markdown/en/test/patch/swap.md"].decode().replace("**", "")
