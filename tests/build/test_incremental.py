"""A cached or parallel build is, byte for byte, the cold and serial one."""

import os
import random
import shutil
from contextlib import closing

import pytest

from build.folders import assert_same, build, contents
from build.library import Library
from sortilege.book import index
from sortilege.build.compilation import Compiler
from sortilege.build.driver import Builder
from sortilege.build.processes import Processes
from sortilege.diagnostics import Report
from sortilege.project.find import FoundPacks
from support import CONTENT, PACKS, ROOT, run_cli, write_files, write_pack


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_edits_gives_the_cold_build(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(index, "LONGEST_EMBEDDED_LIST", [200, 8][seed % 2])
    library = Library(tmp_path / "packs", seed)
    paths, good = [library.folder], 0
    with closing(Builder(paths, tmp_path / "watched")) as watcher:
        for _ in range(30):
            sources = library.sources()
            print(library.act())
            edited = {path for path, _ in sources ^ library.sources()}
            shutil.rmtree(tmp_path / "cold", ignore_errors=True)
            cold = build(paths, tmp_path / "cold", cached=False, processes=1)
            results = {
                "cached": build(paths, tmp_path / "cached"),
                "watched": watcher.build(trust_output=True, edited=edited),
            }
            for folder, result in results.items():
                assert result.diagnostics == cold.diagnostics
                if cold.ok:
                    assert_same(tmp_path / folder, tmp_path / "cold")
            good += cold.ok
    assert good >= 5


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
def test_an_edit_reaches_the_links_to_its_file(tmp_path):
    pack = write_pack(tmp_path, {"one.yaml": "kind: page\nname: Before\n"})
    (pack / "two.yaml").symlink_to("one.yaml")
    with closing(Builder([pack], None)) as builder:
        builder.build()
        write_files(pack, {"one.yaml": "kind: page\nname: After\n"})
        registry = builder.build(edited=[str((pack / "one.yaml").resolve())]).compiled.registry
    assert [it["name"]["en"] for it in registry["entries"].values()] == ["After", "After"]


def test_workers_under_spawn_give_the_serial_build(tmp_path):
    paths = [CONTENT, PACKS / "house-rules", PACKS / "hedge"]
    serial = build(paths, tmp_path / "serial", cached=False, processes=1)
    shared = build(paths, tmp_path / "shared", cached=False, processes=3, large=1)
    assert serial.ok
    assert shared.diagnostics == serial.diagnostics
    assert_same(tmp_path / "shared", tmp_path / "serial")


def test_workers_report_the_same_errors(tmp_path):
    library = Library(tmp_path / "packs", 0)
    write_files(library.base, {"charms/c9.yaml": "kind: charm\nname: X\ntier: high\nschool: s7\nharm: 1 +\n"})
    serial = build([library.folder], None, cached=False, processes=1)
    shared = build([library.folder], None, cached=False, processes=2, large=1)
    assert sum(it.severity == "error" for it in serial.diagnostics) == 3
    assert shared.diagnostics == serial.diagnostics


def test_the_order_of_paths_makes_no_difference(tmp_path):
    paths = [PACKS / "duel", PACKS / "hedge"]
    build(paths, tmp_path / "one")
    build(paths[::-1], tmp_path / "other")
    assert_same(tmp_path / "one", tmp_path / "other")


def test_one_edit_leaves_most_files_alone(tmp_path):
    library = Library(tmp_path / "packs", 1)
    build([library.folder], tmp_path / "out")
    pages = list((tmp_path / "out/html/en/base/charm").glob("c*.html"))
    before = {page: page.stat().st_mtime_ns for page in pages}
    library.charms["c3"]["text"] += " More."
    library.save("c3")
    build([library.folder], tmp_path / "out")
    rewritten = {page.stem for page in pages if page.stat().st_mtime_ns != before[page]}
    assert "c3" in rewritten
    assert len(rewritten) < len(pages) / 2


def test_a_changed_template_is_noticed(tmp_path):
    """Run from a copy of the project, since the templates are found beside the package."""
    for name in ("compiler", "templates", "site"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    copy = {"cwd": tmp_path, "env": {"PYTHONPATH": str(tmp_path / "compiler")}}
    assert run_cli("build", PACKS / "hedge", "-o", "cached", **copy).returncode == 0
    for template in (tmp_path / "templates" / "html").rglob("*.j2"):
        text = template.read_text(encoding="utf-8")
        template.write_text(text.replace("</html>", "<!-- changed --></html>"), encoding="utf-8")
    run_cli("build", PACKS / "hedge", "-o", "cached", **copy)
    run_cli("build", PACKS / "hedge", "-o", "cold", "--no-cache", **copy)
    assert b"<!-- changed -->" in (tmp_path / "cached/html/en/hedge/charm/sour-milk.html").read_bytes()
    assert_same(tmp_path / "cached", tmp_path / "cold")


def flip_bytes(data):
    chance, damaged = random.Random(1), bytearray(data)
    for _ in range(len(data) // 200):
        damaged[chance.randrange(200, len(data))] ^= 0x55
    return bytes(damaged)


@pytest.mark.parametrize(
    "damage", [flip_bytes, lambda it: it[: len(it) // 2], lambda it: b"not a database" * 99]
)
def test_a_damaged_cache_gets_a_rebuild(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("SORTILEGE_CACHE", str(tmp_path / "cache"))
    library = Library(tmp_path / "packs", 2)
    build([library.folder], tmp_path / "out")
    [file] = (tmp_path / "cache").glob("*.sqlite")
    file.write_bytes(damage(file.read_bytes()))
    library.add()
    assert build([library.folder], tmp_path / "out").ok
    build([library.folder], tmp_path / "cold", cached=False)
    assert_same(tmp_path / "out", tmp_path / "cold")


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, monkeypatch):
    (tmp_path / "file").write_bytes(b"")
    monkeypatch.setenv("SORTILEGE_CACHE", str(tmp_path / "file" / "cache"))
    assert build([PACKS / "hedge"], tmp_path / "out").ok
    assert (tmp_path / "out/registry.json").exists()


def test_old_caches_are_cleared_away(tmp_path, monkeypatch):
    monkeypatch.setenv("SORTILEGE_CACHE", str(tmp_path))
    write_files(tmp_path, {"old.sqlite": b"", "recent.sqlite": b"", "notes.txt": b""})
    for name in ("old.sqlite", "notes.txt"):
        os.utime(tmp_path / name, (0, 0))
    build([PACKS / "hedge"], None)
    assert [
        it.exists() for it in (tmp_path / "old.sqlite", tmp_path / "recent.sqlite", tmp_path / "notes.txt")
    ] == [False, True, True]


def test_an_heir_and_a_query_follow_what_they_read(tmp_path):
    """The heir is patched, so it takes what it inherits while the core is compiled."""
    kind = "kind: kind\nname: Item\nfields: {cost: integer}\n"
    heir = "kind: item\nextends: rope\ndescription: |\n  ![[item where cost > 1]]\n"
    base = write_pack(tmp_path, {"item.yaml": kind, "cord.yaml": heir}, pack="base")
    home = write_pack(
        tmp_path, "kind: patch\ntarget: cord\nadd: {tags: thin}\n", pack="home", requires=["base"]
    )
    for name, cost, dear in [
        ("rope", 1, []),
        ("rope", 2, ["cord", "rope"]),
        ("axe", 5, ["axe", "cord", "rope"]),
    ]:
        write_files(base, {f"{name}.yaml": f"kind: item\nname: Thing\ncost: {cost}\n"})
        registry = build([home], None).compiled.registry
        [mark] = registry["entries"]["base/item/cord"]["description"]["en"]["marks"]
        assert (registry["format"], mark["members"]) == (2, [f"base/item/{item}" for item in dear])


def test_a_patchs_page_follows_the_name_of_its_target(tmp_path):
    kind = "kind: kind\nname: Item\nfields: {cost: integer}\n"
    items = {f"{name}.yaml": f"kind: item\nname: Old {name}\ncost: 1\n" for name in "abcdef"}
    base = write_pack(tmp_path, {"item.yaml": kind} | items, pack="base")
    home = write_pack(tmp_path, "kind: patch\ntarget: e\nset: {cost: 2}\n", pack="home", requires=["base"])
    build([home], tmp_path / "out")
    write_files(base, {"e.yaml": "kind: item\nname: New\ncost: 1\n"})
    build([home], tmp_path / "out")
    assert not [name for name, data in contents(tmp_path / "out").items() if b"Old e" in data]


def test_an_edit_under_a_chapters_query_compiles_and_tests_only_that_entry(tmp_path):
    files = {
        "item.yaml": "kind: kind\nname: Item\nfields: {cost: integer}\n",
        "dear.yaml": "kind: page\nname: Dear\ndescription: '![[item where cost > 1]]'\n",
        "axe.yaml": "kind: item\nname: Axe\ncost: 5\n",
    }
    base, compiler, memories = write_pack(tmp_path, files, pack="base"), Compiler(), []
    for cost, dear in [(1, ["axe"]), (2, ["axe", "rope"])]:
        write_files(base, {"rope.yaml": f"kind: item\nname: Rope\ncost: {cost}\n"})
        compiled, _ = compiler.compile(FoundPacks.at([base]).packs, Report(), Processes(1, None, 600))
        [mark] = compiled.registry["entries"]["base/page/dear"]["description"]["en"]["marks"]
        assert mark["members"] == [f"base/item/{item}" for item in dear]
        memories.append([compiler.memory.core, *compiler.memory.verdicts.values()])
    assert [before is after for before, after in zip(*memories, strict=True)] == [True, True, False]


def test_a_link_follows_a_change_to_what_a_pack_has_added(tmp_path):
    files = {
        "item.yaml": "kind: kind\nname: Item\nfields: {}\n",
        "rope.yaml": "kind: item\nname: Rope\n",
        "cord.yaml": "kind: page\nname: Cord\naliases: [rope]\ndescription: Thin.\n",
        "axe.yaml": "kind: item\nname: Axe\ndescription: See [[rope]].\n",
    }
    base = write_pack(tmp_path, files, pack="base")
    manifest = (base / "pack.yaml").read_text(encoding="utf-8")
    for added, target in [("", "base/item/rope"), ("added: [item/rope]\n", "base/page/cord")]:
        write_files(base, {"pack.yaml": manifest + added})
        axe = build([base], None).compiled.registry["entries"]["base/item/axe"]
        assert axe["description"]["en"]["marks"][0]["link"] == target
