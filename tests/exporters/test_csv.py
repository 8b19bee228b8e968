import csv
import io
import json
import shutil
from unicodedata import normalize

import markdown
import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from diff.awkward import AWKWARD_NAMES, awkward_game
from sortilege.cli.transfer_commands import import_command
from sortilege.diagnostics import Report
from sortilege.importers.writing.new_yaml import Prose, document
from sortilege.importers.writing.prose import plain_prose
from sortilege.source.nodes import SourceFile, as_written
from sortilege.source.reader import read_yaml
from sortilege.spreadsheet.cells import guard, unguard
from support import CONTENT, PACKS, registry_json, write_pack

RICH = """
- kind: charm
  id: spear
  name: {en: "=Spear", fr: "+1 lance"}
  aliases: [pike, old-spear]
  tags: [loud, "a, b"]
  source: "@home"
  level: 10
  waive: {too-high: {en: On purpose., fr: Exprès.}}
  elements: []
  range: POW * 1,5 m
  weight: 1/3
  damage: -1 + 1d4
  words: {en: "'-1-3", fr: "1-3"}
  sequel: total
  save: {stat: mind, threshold: -2}
  effects: {armour: POW, "odd.key": {label: {en: Odd, fr: Bizarre}, formula: 2}}
  description: {en: "- **Deals** {{ damage }}.\\n- See [[total]].\\n", fr: Voir `x`.}
  rulings:
    - {text: {en: Yes., fr: Oui.}, reason: {en: "See [[water]].", fr: Pour rire.}}
- {kind: charm, id: total, name: {en: Total, fr: Total}, level: 1, weight: 2.5, elements: [fire, water]}
"""
TRICKY = [
    "=",
    "+",
    "-",
    "@",
    "'",
    '"',
    ",",
    ";",
    "\n",
    "\n\n",
    " ",
    "\t",
    "#",
    ": ",
    "[[",
    "{{",
    "*",
    "\\",
    "`",
    "_",
    "1",
    "é",
    "\xa0",
    "word " * 25,
]
letters = st.characters(exclude_categories=("C", "Zl", "Zp"))
texts = st.lists(st.sampled_from(TRICKY) | letters, min_size=1, max_size=12).map(
    lambda it: normalize("NFC", "".join(it))
)


def own(registry, pack, kind):
    """A pack's entries of one kind, with nothing that tells which pack they are in."""
    entries = {
        it["id"].rpartition("/")[2]: it
        for it in registry["entries"].values()
        if (it["pack"], it["kind"]) == (pack, kind)
    }
    name = kind.rpartition("/")[2]
    text = json.dumps({key: it | {"pack": "", "patches": []} for key, it in entries.items()})
    return json.loads(text.replace(f'"{pack}/{name}/', '"'))


def rows_of(path):
    return list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_everything_that_an_entry_holds_comes_back(workspace, lang):
    write_pack(workspace.folder, RICH, pack="mine", requires=["game"], languages=("en", "fr"))
    assert workspace.export("charm", "--pack", "mine", "-o", "x.csv", "--lang", lang).exit_code == 0
    data = (workspace.folder / "x.csv").read_bytes()
    assert data.startswith(b'\xef\xbb\xbf"id"' + (b";" if lang == "fr" else b","))
    result = workspace.charms(data)
    assert result.exit_code == 0, result.output
    assert own(registry_json("out"), "out", "game/kind/charm") == own(
        registry_json("mine"), "mine", "game/kind/charm"
    )


@pytest.mark.parametrize(
    "folder", [*sorted(CONTENT.glob("*/")), *sorted(PACKS.glob("*/"))], ids=lambda it: it.name
)
def test_every_kind_of_the_bundled_and_example_packs_comes_back(workspace, folder):
    before = registry_json(folder)
    (workspace.folder / "registry.json").write_text(json.dumps(before), encoding="utf-8")
    for kind in sorted(
        {it["kind"] for it in before["entries"].values() if it["pack"] == folder.name and "values" in it}
    ):
        name = kind.rpartition("/")[2]
        assert workspace.export(kind, "--pack", folder, "-o", f"{name}.csv").exit_code == 0
        result = workspace.run(
            import_command, f"{name}.csv", "--into", f"new-{name}", "--kind", kind, "--pack", str(folder)
        )
        assert result.exit_code == 0, result.output
        assert own(registry_json(f"new-{name}", folder), f"new-{name}", kind) == own(
            before, folder.name, kind
        )
    kinds = [it for it, entry in before["entries"].items() if entry["kind"] == "kind"]
    assert (
        not kinds or workspace.export(kinds[0], "--registry", "registry.json", "-o", "all.csv").exit_code == 0
    )


def test_only_an_untouched_export_is_replaced(workspace):
    path = workspace.folder / "x.csv"
    assert workspace.export("charm", "--pack", "game", "-o", path).exit_code == 0
    assert rows_of(path)[0][:3] == ["id", "name.en", "level"]
    assert workspace.export("element", "--pack", "game", "-o", path).exit_code == 0
    edited = path.read_bytes() + b"air,Air\r\n"
    path.write_bytes(edited)
    refused = workspace.export("element", "--pack", "game", "-o", path)
    assert (refused.exit_code, path.read_bytes()) == (1, edited)
    assert "--force" in refused.stderr
    assert workspace.export("element", "--pack", "game", "-o", path, "--force").exit_code == 0
    assert len(rows_of(path)) == 3
    assert workspace.export("element", "--pack", "game", "-o", "x.xlsx").exit_code == 2


# Each try compiles four times, so shrinking a failure would take minutes.
@settings(max_examples=15, phases=(Phase.explicit, Phase.generate))
@example(["="] * 5 + ["=\n;"] * 3)
@given(st.lists(texts.filter(str.strip), min_size=8, max_size=8))
def test_any_text_is_inert_in_a_cell_and_comes_back(workspace, samples):
    entries = [
        {
            "kind": "charm",
            "id": f"c{at}",
            "name": it,
            "level": 1,
            "words": it,
            "tags": [it],
            "description": plain_prose(it),
        }
        for at, it in enumerate(samples)
    ]
    shutil.rmtree(workspace.folder / "out", ignore_errors=True)
    write_pack(
        workspace.folder, json.dumps(entries, ensure_ascii=False).encode(), pack="mine", requires=["game"]
    )
    before = own(registry_json("mine"), "mine", "game/kind/charm")
    assert not any("marks" in it["description"]["en"] for it in before.values())
    workspace.export("charm", "--pack", "mine", "-o", "x.csv")
    assert not any(
        cell.lstrip().startswith(tuple("=+-@")) for row in rows_of(workspace.folder / "x.csv") for cell in row
    )
    result = workspace.charms((workspace.folder / "x.csv").read_bytes())
    assert result.exit_code == 0, result.output
    assert own(registry_json("out"), "out", "game/kind/charm") == before


@given(texts | st.text())
def test_the_guard_is_reversible(text):
    assert unguard(guard(text)) == text


@settings(max_examples=300)
@example("\xa0")
@example("a\u202fb")
@given(texts)
def test_any_text_is_written_as_yaml_that_reads_back(text):
    values = {
        "a": text,
        "b": Prose(text),
        "c": [text, {"d": Prose(text)}],
        "e": {text[:50]: text},
        "f": [text],
    }
    written, report = document(values, text), Report()
    assert as_written(read_yaml(SourceFile("x", written), report)[0]) == values
    assert report == []
    assert YAML(typ="base", pure=True).load(written) == values


def test_imported_text_stays_text(workspace):
    text = r"# 2*3*4 [[x]] {{ y }} _z_ `q` ![a](b.png) C:\*"
    entry = workspace.entries(workspace.charms(f"Name,Level,Description\nA,1,{text}\n"))["a"]
    assert "marks" not in entry["description"]["en"]
    assert markdown.markdown(entry["description"]["en"]["text"]) == f"<p>{text}</p>"


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_field_of_any_name_goes_out_and_comes_back(workspace, name):
    pack = write_pack(workspace.folder, awkward_game(name))
    assert workspace.export("thing", "--pack", pack, "-o", "things.csv").exit_code == 0
    written = (workspace.folder / "things.csv").read_bytes()
    row = dict(zip(*csv.reader(written.decode("utf-8-sig").splitlines()), strict=True))
    assert row[f"{name}.en"] == row[f"boxes.first.{name}.en"] == row[f"words.{name}"] == "Oak"
    imported = workspace.entries(workspace.bring(written, "--kind", "test/thing"))["one"]
    assert imported["values"] == registry_json(pack)["entries"]["test/thing/one"]["values"]
