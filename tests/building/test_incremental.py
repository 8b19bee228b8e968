"""A cached or parallel build is, byte for byte, the cold and serial one."""

import os
import random
import shutil
from contextlib import closing

import pytest

from building.folders import assert_same, build
from sortilege.disk.build import Builder
from sortilege.rulebook import entry_view, ripples
from support import CONTENT, PACKS, ROOT, run_cli, write_files, write_pack

SYSTEM = """
    - kind: kind
      id: school
      name: School
      fields:
        rank: {type: integer, filter: true}
        rival: {to: school}
    - kind: kind
      id: charm
      name: Charm
      variables: {B: {type: integer, default: 0}}
      fields:
        tier: {type: integer, filter: true}
        school: {to: school, filter: true}
        harm: {type: formula, filter: true}
      derived:
        strain: {formula: tier * FACTOR + school.rank, filter: true}
      checks:
        - {id: heavy, when: strain > 12, message: "{{ school }} makes it heavy."}
    - kind: rule
      id: work
      name: Work
      inputs: {charm: {to: charm}, school: {to: school, default: s0}}
      steps: {cost: charm.strain + school.rank}
      outputs: [cost]
      examples: [{given: {charm: sample}, odds: {cost: {999: 0}}, dice: []}]
    - {kind: grid, id: costs, name: Costs, rule: work, rows: charm, columns: school, show: cost}
"""
CHAPTER = "# {title}\n\n![[kind/charm]]\n\n![[s1]] ranks {{{{ entry('s1').rank }}}}. See [[{link}]].\n"
WORDS = ["Ash", "Éclair", "Birch", "Cinder", "Dew", "Zephyr", "Moss", "Ember", "Frost", "Gale"]


class Library:
    """Three packs, and the things that an author does to them. Some edits leave errors behind."""

    def __init__(self, folder, seed):
        self.folder = folder
        self.chance = random.Random(seed)
        self.charms = {f"c{number}": {} for number in range(24)}
        self.factor = 2
        self.lost = []
        self.base = write_pack(folder, {}, pack="base", extra="contents: [guide]")
        self.extra = write_pack(folder, {}, pack="extra", requires=["base"])
        self.house = write_pack(folder, {}, pack="house", requires=["base"])
        for name in self.charms:
            self.charms[name] = self.invent()
            self.save(name)
        write_files(self.base, {"sample.yaml": "kind: charm\nname: Sample\ntier: 1\nschool: s2\nharm: 1\n"})
        self.change_kind()
        self.change_chapter()
        for number in range(3):
            self.change_school(number)

    def sources(self):
        return {(str(it.resolve()), it.read_bytes()) for it in self.folder.rglob("*") if it.is_file()}

    def some(self):
        return self.chance.choice(sorted(self.charms))

    def words(self):
        return " ".join(self.chance.sample(WORDS, 2))

    def invent(self):
        return {"name": self.words(), "tier": self.chance.randint(1, 5), "school": "s0", "text": self.prose()}

    def prose(self):
        marks = [
            f"[[{self.some()}]]",
            f"![[{self.some()}]]",
            f"{{{{ entry('{self.some()}').strain }}}}",
            "[[s2]]",
        ]
        return f"{self.words()} {{{{ harm }}}}\\n\\n{self.chance.choice(marks)}"

    def save(self, name):
        charm = self.charms[name]
        harm = ["1", "tier", "school.rank", "school.rival.rank"][charm["tier"] % 4]
        text = (
            f"kind: charm\nname: {charm['name']}\ntier: {charm['tier']}\nschool: {charm['school']}\n"
            f'harm: Bd6 + {harm}\ndescription: "{charm["text"]}"\n{charm.get("more", "")}'
        )
        write_files(self.base, {f"charms/{name}.yaml": text})

    def edit(self):
        name = self.some()
        edits = {
            "name": self.words(),
            "tier": self.chance.randint(1, 6),
            "school": f"s{self.chance.randrange(3)}",
            "text": self.prose(),
        }
        key = self.chance.choice(sorted(edits))
        self.charms[name][key] = edits[key]
        self.save(name)

    def annotate(self):
        name = self.some()
        notes = [
            f"rulings: [{{text: {self.words()}, reason: So.}}]",
            f"source: {self.words()}",
            "tags: [rare]",
        ]
        if "aliases" not in self.charms[name].get("more", ""):
            self.charms[name]["more"] = self.chance.choice(notes)
            self.save(name)

    def add(self):
        name = f"n{self.chance.randrange(10**6)}"
        self.charms[name] = self.invent()
        self.save(name)

    def remove(self):
        name = self.some()
        self.lost.append((name, self.charms.pop(name)))
        (self.base / f"charms/{name}.yaml").unlink()

    def rename(self):
        self.remove()
        old, charm = self.lost.pop()
        self.charms[f"{old}r"] = charm | {
            "more": f"aliases: [{', '.join(old[:end] for end in range(len(old.rstrip('r')), len(old) + 1))}]"
        }
        self.save(f"{old}r")

    def restore(self):
        while self.lost:
            name, self.charms[name] = self.lost.pop()
            self.save(name)

    def shadow(self):
        """A link in `extra` moves between its own entry and one of `base`, and its file does not change."""
        charm = "kind: charm\nname: {}\ntier: 1\nschool: s1\nharm: 1\ndescription: See [[s2]].\n"
        write_files(self.extra, {"user.yaml": charm.format("User")})
        if (self.extra / "s2.yaml").exists():
            (self.extra / "s2.yaml").unlink()
        else:
            write_files(self.extra, {"s2.yaml": "kind: school\nname: Shadow\nrank: 1\n"})

    def change_school(self, number=None):
        number = self.chance.randrange(3) if number is None else number
        text = f"kind: school\nname: {self.words()}\nrank: {self.chance.randint(0, 5)}\n"
        text += f"rival: s{(number + 1) % 3}\n"
        write_files(self.base, {f"s{number}.yaml": text})

    def change_kind(self):
        self.factor += 1
        write_files(self.base, {"system.yaml": SYSTEM.replace("FACTOR", str(self.factor % 3))})

    def change_chapter(self):
        write_files(
            self.base, {"guide.md": CHAPTER.format(title=self.chance.choice(WORDS[:2]), link=self.some())}
        )

    def patch(self):
        change = self.chance.choice([f"set: {{tier: {self.chance.randint(1, 6)}}}", "hide: true", None])
        text = f"kind: patch\ntarget: {self.some()}\nreason: Because.\n{change}\n" if change else ""
        write_files(self.house, {"change.yaml": text})

    def act(self):
        common = [self.edit] * 6 + [self.annotate, self.add, self.shadow, self.change_school] * 2
        rare = [self.remove, self.rename, self.change_kind, self.change_chapter, self.patch]
        action = (
            self.restore if self.lost and self.chance.random() < 0.7 else self.chance.choice(common + rare)
        )
        action()
        return action.__name__


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_edits_gives_the_cold_build(tmp_path, monkeypatch, seed):
    for module in (entry_view, ripples):
        monkeypatch.setattr(module, "LONGEST_EMBEDDED_LIST", [200, 8][seed % 2])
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
    shared = build(paths, tmp_path / "shared", cached=False, processes=3, worth_sharing=1)
    assert serial.ok
    assert shared.diagnostics == serial.diagnostics
    assert_same(tmp_path / "shared", tmp_path / "serial")


def test_workers_report_the_same_errors(tmp_path):
    library = Library(tmp_path / "packs", 0)
    write_files(library.base, {"charms/c9.yaml": "kind: charm\nname: X\ntier: high\nschool: s7\nharm: 1 +\n"})
    serial = build([library.folder], None, cached=False, processes=1)
    shared = build([library.folder], None, cached=False, processes=2, worth_sharing=1)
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
    [file] = (tmp_path / "cache").iterdir()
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
