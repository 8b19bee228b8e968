"""For each diagnostic that needs a disk, by its key: the files, then the commands. The last one causes it.

The commands run beside the pack `game` of `importers/workspace.py`.
"""

import datetime
import json
from typing import NamedTuple


class Link(NamedTuple):
    to: str


class Unreadable(NamedTuple):
    """A file that another program holds."""


class Workbook(NamedTuple):
    """Rows by the name of their sheet. One called Hidden is hidden; Marked has hidden and struck cells."""

    sheets: dict


def manifest(name, more=""):
    return {f"{name}/pack.yaml": f"format: 1\nid: {name}\nname: Mine\nversion: 1.0.0\n{more}"}


def check(files):
    return manifest("mine") | files, "check mine --no-cache"


def build(files, output="book"):
    return manifest("mine") | files, f"build mine --no-cache -o {output}"


def imports(text, options="", name="in.csv"):
    return {name: text}, f"import {name} --into out {options}".strip()


def charms(text, options="", name="in.csv"):
    return imports(text, f"--kind game/charm {options}", name)


def cell(header, text):
    return charms(f"Name,Level,{header}\nSpark,1,{text}\n")


def workbook(options="", **sheets):
    return charms(Workbook(sheets), options, "in.xlsx")


def spells(**changes):
    spell = {"index": "spark", "name": "Spark", "level": 1, "school": {"index": "evocation"}}
    return json.dumps([spell | {"desc": ["It deals 1d6."]} | changes], ensure_ascii=False)


def translated(*texts):
    files = {"en.json": spells()} | {f"{number}.fr.json": text for number, text in enumerate(texts, 1)}
    return files, *(f"import {name} --into out" for name in files)


def homebrew(**copy):
    spark = {"name": "Spark", "source": "Fen", "level": 1, "school": "V", "entries": ["Hot."]}
    listed = [spark, {"name": "Ember", "source": "Fen", "_copy": copy}]
    return imports(json.dumps({"spell": listed}), name="in.json")


def updated(text, options="", level=1, sources=("in.csv",)):
    """The pack was given Spark at level 1, and now has it at `level`."""
    past = {"kind": "game/charm", "maps": {}, "columns": [], "sheets": [], "encoding": None}
    past["texts"] = {"charm/spark": WITH_SPARK["mine/spark.yaml"]}
    history = {"format": 1, "imports": [{"source": source} | past for source in sources]}
    files = {"in.csv": text, "mine/spark.yaml": f"kind: charm\nname: Spark\nlevel: {level}\n"}
    files[f"mine/{HISTORY}"] = json.dumps(history)
    return WITH_SPARK | files, f"import in.csv --into mine --update {options}".strip()


def patcher(name, level):
    patch = f"kind: patch\ntarget: spark\nset: {{level: {level}}}\n"
    return manifest(name, "requires: [mine]\n") | {f"{name}/patch.yaml": patch}


SPARK = "Name,Level\nSpark,1\n"
ROWS = [["Name", "Level"], ["Spark", 1]]
MARKED = workbook(Marked=[["Name", "Level", "Weight"], ["Old", 1], ["Draft", 1], ["Spark", 1, 2]])
LISTS = '{"herbs": [{"name": "Sedge"}], "tools": [{"name": "Pot"}]}'
HISTORY = ".sortilege-import.json"
WITH_SPARK = manifest("mine", "requires: [game]\n") | {
    "mine/spark.yaml": "kind: charm\nname: Spark\nlevel: 1\n"
}
SPELL_KIND = "kind: kind\nid: spell\nname: Spell\n"
LOGO = manifest("mine", "logo: logo.svg\n")
INTO_MINE = "import in.csv --into mine --kind game/charm"

PACKS = {
    "no-pack": ({"notes/todo.txt": "Write a pack.\n"}, "check notes"),
    "nested-pack": check({"mine/old/pack.yaml": "format: 1\nname: Old\n"}),
    "pdf-failed": (
        manifest("mine", "logo: logo.png\n") | {"mine/logo.png": "not a picture"},
        "build mine --no-cache -o book --pdf",
    ),
    "missing-pack": check(manifest("mine", "requires: [gaem]\n")),
    "duplicate-id/pack": (
        manifest("mine") | {"copy/pack.yaml": manifest("mine")["mine/pack.yaml"]},
        "check mine copy",
    ),
    "duplicate-id/file": check(
        {f"mine/{name}.yaml": "kind: page\nname: A\n" for name in ("\xe9", "e\u0301")}
    ),
    "ignored-file": check({"mine/frost.yaml.txt": "kind: page\nname: Frost\n"}),
    "outside-pack": check({"mine/more.yaml": Link("../game/entries.yaml")}),
    "unreadable-file/link": check({"mine/more.yaml": Link("gone.yaml")}),
    "limit/file": check({"mine/more.yaml": "#" * 4_000_001}),
    "unsafe-image": check(
        LOGO | {"mine/logo.svg": '<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>'}
    ),
    "unsafe-image/unreadable": check(LOGO | {"mine/logo.svg": "<svg"}),
    "patch-conflict": (WITH_SPARK | patcher("one", 2) | patcher("two", 3), "check one two"),
    "output-not-ours": build({"book/notes.txt": "Mine.\n"}),
    "output-not-ours/file": build({"book": "Mine.\n"}),
    "output-not-ours/manifest": build({"book/.sortilege-output.json": "{"}),
    "output-failed": build({"notes": "Mine.\n"}, "notes/book"),
    "export-target": ({"out.csv": SPARK}, "export charm --pack game -o out.csv"),
    "export-target/write": ({"notes": "Mine.\n"}, "export charm --pack game -o notes/out.csv"),
}
IMPORTS = {
    "import-file": ({"in.csv": Unreadable()}, "import in.csv --into out"),
    "import-file/format": imports("%PDF-1.7", name="in.pdf"),
    "import-file/workbook": imports(b"PK\x03\x04abc", name="in.xlsx"),
    "import-file/empty": imports("\n"),
    "import-file/quote": imports('Name,Level\n"Spark,1\n'),
    "import-file/json": imports('[{"name": }]', name="in.json"),
    "import-file/key-twice": imports('[{"name": "A", "name": "B"}]', name="in.json"),
    "import-file/records": imports('["Spark"]', name="in.json"),
    "import-file/sheet": workbook("--sheet Charm", Charms=ROWS),
    "import-too-large": imports("Name,Level\n" + "A,1\n" * 50_001),
    "import-header": imports("Spark,1\nBlaze,2\n"),
    "import-header/sideways": charms("Name,Spark,Blaze\nLevel,1,2\nRange,1 m,2 m\n"),
    "import-header/count": charms("Spark,1\nBlaze,2\n", "--columns name"),
    "import-row/long": charms("Name,Level\nSpark,1\nBlaze,2,3\n"),
    "import-column": charms("Name,Weight\nSpark,1\n"),
    "import-column/header": charms(SPARK, "--map Levle=level"),
    "import-column/field": charms(SPARK, "--map Level=levle"),
    "import-column/twice": cell("Niveau", 2),
    "import-cell/empty": charms("Name,Level,Weight\nSpark,,1\n"),
    "import-cell/integer": charms("Name,Level\nSpark,1.5\n"),
    "import-cell/number": cell("Weight", "heavy"),
    "import-cell/thousands": cell("Weight", '"1,200"'),
    "import-cell/boolean": cell("Ritual", "maybe"),
    "import-cell/choice": cell("Elements", "Watter"),
    "import-cell/parts": cell("Save", "Body 12 half"),
    "import-cell/twice": charms("Name,Level,Save,save.stat\nSpark,1,Body 12,Mind\n"),
    "import-cell/date": workbook(Charms=[["Name", "Level"], ["Spark", datetime.date(2020, 1, 3)]]),
    "import-cell/error": cell("Weight", "#DIV/0!"),
    "import-cell/formula": workbook(Charms=[["Name", "Level"], ["Spark", "=1+1"]]),
    "import-cell/shape": imports(spells(level="high"), name="in.json"),
    "import-cell/checked": cell("Damage", "2d6 + POWW"),
    "import-warning": charms("Name,Level\nSpark,10\n"),
    "import-kind": imports(SPARK, "--kind game/charn"),
    "import-kind/ambiguous": (
        {"in.csv": SPARK, "mine/charm.yaml": "kind: kind\nname: Charm\n"} | manifest("mine"),
        "import in.csv --into out --kind charm --pack game --pack mine",
    ),
    "import-kind/core": imports(SPARK, "--kind rule --pack game"),
    "import-kind/not-required": ({"in.csv": SPARK} | manifest("mine"), INTO_MINE),
    "import-kind/other-spells": (
        {"in.json": spells(), "mine/spell.yaml": SPELL_KIND} | manifest("mine"),
        "import in.json --into mine",
    ),
    "import-kind/translation": imports('[{"index": "spark", "desc": ["Aïe."]}]', name="in.json"),
    "import-target": ({"in.csv": SPARK, "out/notes.txt": "Mine.\n"}, "import in.csv --into out"),
    "import-target/entry": (WITH_SPARK | {"in.csv": "Name,Level\nSpark,2\n"}, INTO_MINE),
    "import-target/nothing": (*charms(SPARK), charms(SPARK)[1]),
    "import-target/file": (
        {"in.csv": SPARK, "mine/kinds/spell.yaml": "kind: page\nname: Spell\n"} | manifest("mine"),
        "import in.csv --into mine",
    ),
    "import-target/write": ({"in.csv": SPARK}, "import in.csv --into in.csv/out"),
    "import-skipped": charms(f"My charms,\n{SPARK}"),
    "import-skipped/heading": charms(f"{SPARK}Greater charms,\nBlaze,2\n"),
    "import-skipped/column": cell("Colour", "red"),
    "import-skipped/sheet": workbook(Charms=ROWS, Prices=[["Item", "Price"], ["Rope", 2]]),
    "import-skipped/hidden": workbook(Charms=ROWS, Hidden=ROWS),
    "import-skipped/key": charms('{"version": 2, "charms": [{"name": "Spark", "level": 1}]}', name="in.json"),
    "import-skipped/unknown": imports(spells(colour="red"), name="in.json"),
    "import-skipped/original": translated(spells()[:-1] + ", " + spells(index="blaze")[1:]),
    "import-skipped/kept": translated(spells(name="Étincelle"), spells(name="Éclat")),
    "import-skipped/layout": translated(spells(material="Du silex.")),
    "import-guess/header": imports("Foo,Bar\nSpark,Hot\nBlaze,Warm\n"),
    "import-guess/heading": imports("Name,Level,Range\nSpark,1,2 m\nGreater spells,,\nBlaze,2,3 m\n"),
    "import-guess/name": imports("Trick,Level\nSpark,1\nBlaze,2\n"),
    "import-guess/text": imports("Name,Level\nSpark,1\nBlaze,2\nFrost,2 or 3\nHail,any\n"),
    "import-guess/odd": imports("Name,Level\nSpark,1\nBlaze,2\nFrost,2 or 3\n"),
    "import-guess/encoding": imports("Nom,Niveau\nÉclair,1\n".encode("mac-roman")),
    "import-guess/die": imports("Roll,Omen\n2-7,Rain\n8-12,Fog\n"),
    "import-guess/table-header": imports("Rain\nFog\nHail\n", "--kind table"),
    "import-file/encoding": imports("Nom,Niveau\nFlèche,1\n".encode("mac-roman")),
    "import-file/option": imports(SPARK, "--sheet Charms"),
    "import-file/mixed": ({"in/a.csv": SPARK, "in/b.md": "Hot.\n"}, "import in --into out"),
    "import-file/front-matter": imports("---\nlevel: 1\n", name="in.md"),
    "import-file/list": imports(LISTS, "--sheet herbes", name="in.json"),
    "import-file/lists": imports(LISTS, name="in.json"),
    "import-cell/roll": imports("d4,Omen\n1-3,Rain\nfour,Fog\n", "--kind table"),
    "import-skipped/file": ({"in/a.md": "Hot.\n", "in/b.pdf": "%PDF"}, "import in --into out"),
    "import-skipped/link": imports("Like [[Blaze]].\n", name="in.md"),
    "import-skipped/struck": MARKED,
    "import-skipped/hidden-row": MARKED,
    "import-skipped/hidden-column": MARKED,
    "import-skipped/copy": homebrew(name="Blaze", source="PHB"),
    "import-skipped/mod": homebrew(name="Spark", source="Fen", _mod={"entries": {"mode": "shuffle"}}),
    "import-update/conflict": updated("Name,Level\nSpark,3\n", level=2),
    "import-update/edited": updated("Name,Level\nBlaze,3\n", "--prune", level=2),
    "import-update/layout": updated("Name,Level\nSpark,3\n", level="&one 1\nweight: *one"),
    "import-update/which": updated(SPARK, sources=("a.csv", "b.csv")),
    "import-update/other-source": updated("Name,Level\nBlaze,3\n", sources=("a.csv",)),
    "import-update/history": (WITH_SPARK | {"in.csv": SPARK, f"mine/{HISTORY}": "{"}, INTO_MINE),
    "import-gone": updated("Name,Level\nBlaze,3\n"),
    "import-guess/dice": imports(spells(heal_at_slot_level={"1": "a lot"}), name="in.json"),
    "import-renamed": charms(f"{SPARK}Spark,2\n"),
    "import-renamed/unfit": charms("Name,Level\nAux,1\n"),
    "import-disagrees": translated(spells(level=2)),
}
CASES = PACKS | IMPORTS
