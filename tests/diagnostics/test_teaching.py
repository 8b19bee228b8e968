"""One mistake gives one message, which names its cause and shows the mend.

`messages.txt` holds each source with its message in both languages.
"""

import pytest

from compiling.harness import CHARM, FILES, brief, compiled, edited, read, shown
from diagnostics.pack_cases import charm, swapped
from diagnostics.snapshots import assert_snapshot, in_both_languages
from sortilege.diagnostics import Report
from sortilege.source.faults import find_faults
from sortilege.source.nodes import SourceFile
from support import CONTENT, diagnostics, write_pack

TWO = "- kind: page\n  id: a\n  name: A\n- kind: page\n  id: b\n  name: B\n"
CASES = {
    "colon": (charm("description: Touché : 2d6"), "6:21 unquoted-text"),
    "colon-over-lines": (charm("description: Effets :\n  - un\n  - deux"), "6:21 unquoted-text"),
    "colon-on-its-own-line": (charm("description:\n  Touché : 2d6"), "7:3 unquoted-text"),
    "colon-in-braces": (charm("motto: {fr: Touché : 2d6}"), "6:20 unquoted-text"),
    "missing-comma": (charm("motto: {en: Cold fr: Froid}"), "6:20 unquoted-text"),
    "hash": (charm("description: Voir la règle #3"), "6:28 cut-text"),
    "hash-colour": (edited("pack.yaml", '"#7a3fa0"', "#7a3fa0"), "12:9 cut-text"),
    "link-first": (charm("description: [[spark]] but cold"), "6:14 unquoted-text"),
    "link-alone": (charm("description: [[spark]]"), "6:14 unquoted-text"),
    "embed-alone": (charm("description: ![[wounds]]"), "6:14 unquoted-text"),
    "formula-first": (charm("description: {{ level }} days"), "6:14 unquoted-text"),
    "formula-alone": (charm("description: {{ level }}"), "6:14 unquoted-text"),
    "link-in-braces": (charm("note: {en: See [[spark]], fr: Non}"), "6:16 unquoted-text"),
    "star": (charm("description: *Feu* et glace"), "6:14 unquoted-text"),
    "star-alone": (charm("description: *Feu*"), "6:14 unquoted-text"),
    "percent": (charm("description: % de chance"), "6:14 unquoted-text"),
    "at": (charm("description: @everyone"), "6:14 unquoted-text"),
    "bang": (charm("description: !Danger ici"), "6:14 unquoted-text"),
    "python-tag": (charm("description: !!python/name:builtins.print x"), "6:14 unquoted-text"),
    "ampersand": (charm("description: &co and sons"), "6:14 cut-text"),
    "comma": (charm("effects: {damage: max(1, ESS)}"), "6:24 unquoted-text"),
    "comma-in-words": (charm("motto: {en: Cold, very cold, fr: Froid}"), "6:17 unquoted-text"),
    "comma-in-list": (charm("tags: [cold (ice, snow), wet]"), "6:17 unquoted-text"),
    "tab": (charm("save:\n\tstat: REF\n\tthreshold: 3"), "7:1 yaml-syntax"),
    "apostrophe": (charm("motto: 'l'eau'"), "6:10 unquoted-text"),
    "inner-quote": (charm('motto: "Say "no" twice"'), "6:13 unquoted-text"),
    "after-quote": (charm('motto: "No" she said'), "6:13 unquoted-text"),
    "unclosed-quote": (charm('motto: "No\nshape: ray'), "6:8 yaml-syntax"),
    "unclosed-bracket": (charm("tags: [a, b\nshape: ray"), "6:7 yaml-syntax"),
    "backslash": (charm('motto: "C:\\dossier"'), "6:11 yaml-syntax"),
    "item-too-far": (charm("tags:\n  - cold\n    - wet"), "8:5 yaml-syntax"),
    "key-too-far": (charm("  shape: ray"), "6:3 yaml-syntax"),
    "key-too-near": (charm("save:\n    stat: REF\n  threshold: 3"), "8:3 yaml-syntax"),
    "text-not-indented": (charm("description: |\nIt is cold.\nshape: ray"), "7:1 yaml-syntax"),
    "no-space-after-colon": (swapped("level: 3", "level:3"), "3:6 yaml-syntax"),
    "no-space-in-a-text": (charm("motto:\n  en:Cold\n  fr:Froid"), "7:5 yaml-syntax"),
    "no-space-in-braces": (charm("save: {stat:REF}"), "6:12 yaml-syntax"),
    "no-space-after-dash": (charm("tags:\n  -cold\n  -wet"), "7:3 yaml-syntax"),
    "curly-around-colon": (charm("motto: “Touché : 2d6”"), "6:8 curly-quotes"),
    "curly-around-number": (swapped("level: 3", "level: “3”"), "3:8 curly-quotes"),
    "curly-around-formula": (charm("damage: “2d6”"), "6:9 curly-quotes"),
    "curly-around-name": (swapped("Frost", "“Frost”"), "2:7 kept-quotes"),
    "control-character": (charm("motto: a\x1b[2Jb"), "6:9 not-text"),
    "thousands": (charm("weight: 1,500"), "6:9 ambiguous-comma"),
    "duplicate-key": (charm("level: 4"), "6:1 duplicate-key"),
    "duplicate-key-by-case": (charm("Level: 4"), "6:1 duplicate-key"),
    "duplicate-key-beside-merge": (charm("<<: {shape: ray}\nlevel: 4"), "7:1 duplicate-key"),
    "missing-dash": ({"two.yaml": TWO.replace("\n- ", "\n  ")}, "4:3 duplicate-key"),
    "missing-dash-and-indent": ({"two.yaml": TWO.replace("\n- ", "\n")}, "4:1 yaml-syntax"),
    "missing-separator": (charm(CHARM), "6:1 duplicate-key"),
    "duplicate-id": ({"two.yaml": TWO.replace("id: b", "id: a")}, "5:7 duplicate-id"),
    **{f"id-{name}": (charm(f"id: {name}"), "6:5 bad-id") for name in ("con", "aux", "index", "../up")},
    "key": (swapped("level", "levle"), "3:1 unknown-key"),
    "key-in-french": (swapped("level", "niveau"), "3:1 unknown-key"),
    "kind": (swapped("charm", "chram"), "1:7 unknown-kind"),
    "choice": (charm("shape: cnoe"), "6:8 unknown-choice"),
    "reference": (swapped("[water]", "[fire, watter]"), "4:17 unknown-reference"),
    "unit": (swapped("10 m", "10 metrs"), "5:11 unknown-unit"),
    "name-in-formula": (charm("damage: 2d6 + ESSS"), "6:15 unknown-name"),
    "link-in-block": (charm("description: |\n  One.\n\n  See [[sprak]]."), "9:9 unknown-reference"),
    "name-in-folded": (charm("description: >-  # note\n  One\n  two {{ 1 + levle }}"), "8:14 unknown-name"),
    "after-escapes": (charm('description: "\\u00e9\\t\\"a\\"\\n\\\n  b {{ levle }}"'), "7:8 unknown-name"),
    "after-apostrophes": (charm("description: &a 'l''eau {{ levle }}'"), "6:28 unknown-name"),
    "in-a-chapter": (edited("intro.md", '"spark"', '"sprak"'), "4:24 unknown-reference"),
    "file-link": (
        charm("description: See [it](../Spark%20Two.md), [this](https://a.b/c.md)."),
        "6:23 file-link",
    ),
    "in-a-kind": (edited("kinds.yaml", "type: boolean", "type: bolean"), "14:20 unknown-choice"),
    "in-a-derived-field": (edited("kinds.yaml", "size(schools)", "size(schols)"), "36:54 unknown-name"),
    "in-a-rule": (edited("rules.yaml", "min: 0", "mni: 0"), "5:26 unknown-key"),
    "in-a-test": (edited("rules.yaml", "has(charm.damage)", "has(charm.damge)"), "27:37 unknown-field"),
    "in-a-table": (edited("tables.yaml", "mana: 4", "mana: four"), "9:20 wrong-type"),
    "in-a-picked-table": (edited("tables.yaml", "{key: 2", "{kee: 2"), "9:6 unknown-key"),
    "in-a-sheet": (edited("play.yaml", "fields", "feilds"), "4:3 unknown-key"),
    "in-a-grid": (edited("play.yaml", "show: hit", "show: hti"), "19:9 unknown-name"),
    "in-pack-units": (edited("pack.yaml", "units", "unit"), "14:1 unknown-key"),
    "in-pack-version": (edited("pack.yaml", "1.10", "one"), "5:10 bad-version"),
    "unreadable-system": (edited("kinds.yaml", "name: Charm", "name: Charm: a"), "6:14 unquoted-text"),
    "misspelt-id-key": (edited("charms.yaml", "id: spark", "idd: spark"), "5:3 unknown-key"),
    "rule-cycle": (edited("rules.yaml", "ess * 5", 'call("strike", charm="spark").left'), "2:7 cycle"),
    "newer-format": (edited("house/pack.yaml", "format: 1", "format: 2"), "1:9 newer-format"),
    "pack-version": (edited("house/pack.yaml", ">=1.0", ">=2"), "4:12 pack-version"),
    "pack-cycle": (edited("pack.yaml", "languages", "requires: [house]\nlanguages"), "6:12 cycle"),
    "table-gap": (edited("tables.yaml", "1-4", "1-3"), "24:12 table-gap"),
    "table-overlap": (edited("tables.yaml", "1-4", "1-5"), "24:12 table-overlap"),
    "band-overlap": (edited("tables.yaml", "{wound: deep", "{up_to: 2, wound: deep"), "16:13 table-overlap"),
    "failing-example": (edited("rules.yaml", "harm: 4", "harm: 5"), "37:22 failed-example"),
}


@pytest.mark.parametrize("name", CASES)
def test_one_mistake_one_message(name):
    changes, expected = CASES[name]
    found = compiled(changes).diagnostics
    assert brief(found) == [expected], shown(found)
    assert_snapshot("messages.txt", CASES, name, in_both_languages(found[0]))


@pytest.mark.parametrize(
    "meant",
    [
        "Touché : 2d6",
        "Voir la règle #3",
        "[[a]] b",
        "{{ a }}",
        "*Feu*",
        "% a",
        "@a",
        "!a b",
        "&a b",
        '"No" she said',
    ],
)
def test_the_mend_that_is_shown_works(meant):
    (found,) = read(f"a: {meant}\n")[1]
    assert read(f"a: {found.details['mend']}\n") == ([{"a": meant}], [])


def test_the_faults_of_one_file_come_in_one_run():
    text = "a: Touché : 2d6\nb: [[x]] y\nc:3\nd: 'l'eau'\ne: {f: max(1, 2)}\ng: *Feu*\nh: règle #3\n"
    codes = ["unquoted-text", "unquoted-text", "yaml-syntax", *["unquoted-text"] * 3, "cut-text"]
    assert [(found.line, found.code) for found in read(text)[1]] == list(enumerate(codes, 1))


def test_the_faults_of_one_entry_come_in_one_run():
    text = (
        "kind: charm\nname: A\nlevel: 0\nschools: [fyre]\nrange: 3 metrs\nshape: rai\nnote: See [[nope]].\n"
    )
    assert [found.line for found in compiled({"frost.yaml": text}).diagnostics] == [3, 4, 5, 6, 7]


def test_what_is_meant_gets_no_warning():
    text = "a: 3 # a note\nb: 4 #todo\nc: [[1, 2]]\nd: x\n  - y\ne:\n  - http://a.b\n"
    text += "f: &n 1\ng: *n\nh: {i: , j: 1}\n"
    assert read(text)[1] == []


def test_no_fault_is_seen_in_sound_files():
    texts = [path.read_text(encoding="utf-8") for path in sorted(CONTENT.rglob("*.yaml"))[:40]]
    report = Report()
    for text in (*texts, *(source for name, source in FILES.items() if name.endswith(".yaml"))):
        find_faults(SourceFile("a.yaml", text), report)
    assert report == []


def test_a_missing_pack_is_named(tmp_path):
    (found,) = diagnostics(write_pack(tmp_path, "kind: spell\nname: A\n", requires=["esence"]))
    assert (found.line, found.column, found.code) == (6, 12, "missing-pack")
    assert (found.message, found.hint) == ('the pack "esence" is not found', 'did you mean "essence"?')


def test_a_file_that_notepad_renamed_is_pointed_out(tmp_path):
    (found,) = diagnostics(write_pack(tmp_path, {"frost.yaml.txt": CHARM}))
    assert (found.code, found.hint) == ("ignored-file", 'save it as plain text, with the name "frost.yaml"')


@pytest.mark.parametrize("data", [b"PK\x03\x04abc", b"{\\rtf1 a}", bytes(range(256))])
def test_what_is_not_text(data):
    assert brief(compiled({"frost.yaml": data}).diagnostics) == ["1:1 not-text"]
