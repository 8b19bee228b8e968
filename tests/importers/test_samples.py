"""Files that authors really keep, each of which was once refused or misread."""

import datetime
import io
import json
import zipfile
from pathlib import Path

import pytest
from openpyxl.styles import Font
from openpyxl.xml.constants import SHEET_MAIN_NS

import sortilege
from importers.test_workbook import rewritten, workbook
from sortilege.book.prose.markup import parse
from sortilege.cli.transfer_commands import import_command
from sortilege.importers import limits
from support import registry_json, write_files

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def bring(workspace):
    return lambda name, *options: workspace.run(
        import_command, str(SAMPLES / name), "--into", "out", *options
    )


def labels(workspace, name):
    return [text for option in workspace.fields()[name]["options"] for text in option["label"].values()]


def description(entry):
    (version,) = entry["description"].values()
    return version["text"]


def tables(result):
    assert result.exit_code == 0, result.output
    return {
        name.rpartition("/")[2]: (
            entry["die"]["text"],
            [
                (*row["roll"].values(), *(cell for key, cell in row.items() if key != "roll"))
                for row in entry["rows"]
            ],
        )
        for name, entry in registry_json("out")["entries"].items()
    }


def test_lines_show_as_typed_and_strength_rolls(workspace, bring):
    entries = workspace.entries(bring("cells/lines.csv"))
    for name, lines in (("roue", 3), ("poids", 2)):
        assert [block.tag for block in parse(description(entries[name]))] == ["p"] * lines
    odds = sortilege.compile("out").odds("roll-degats", {"spell": "roue", "FOR": 2})
    assert list(odds["result"]) == [3, 4, 5, 6]


def test_pairs_of_figures_are_not_fractions(workspace, bring):
    assert workspace.values(bring("cells/ranges.csv"))["longbow"]["range"] == "150/600"
    assert labels(workspace, "range") == ["20/60", "80/320", "150/600"]


def test_figures_keep_their_form_and_their_order(workspace, bring):
    assert workspace.values(bring("figure-form/s.csv"))["marsh-rat"] == {
        "cr": "1/8",
        "init": 4,
        "code": "007",
    }
    assert (labels(workspace, "cr"), workspace.fields()["init"]["signed"]) == (["1/8", "1/2", "5"], True)


def test_choices_that_differ_stay_apart(workspace, bring):
    values = workspace.values(bring("cells/merged-choices.csv"))
    assert [values[name]["domaine"] for name in "ab"] == ["Pêche", "Péché"]
    assert [values[name]["comp"] for name in "ab"] == [["v", "s"], ["V/S"]]


def test_a_full_stop_makes_no_other_choice(workspace):
    values = workspace.values(workspace.bring("Name,School\nA,Water\nB,Water.\nC,water\n"))
    assert [row["school"] for row in values.values()] == ["water"] * 3


def test_an_entry_may_be_called_pack(workspace, bring):
    assert sorted(workspace.entries(bring("cells/gear.csv"))) == ["pack", "rope", "torch"]


def test_prices_are_numbers(workspace, bring):
    assert [row["cost"] for row in workspace.values(bring("cells/prices.csv")).values()] == [1200, 50, 300]
    assert workspace.fields()["cost"]["label"] == {"en": "Cost ($)"}


def test_an_odd_measure_is_a_keyword(workspace, bring):
    values = workspace.values(bring("one-odd-cell/s.csv"))
    (keyword,) = workspace.fields()["range"]["keywords"]
    assert (values["thaw"]["range"], values["breath"]["range"]) == ("10 feet", keyword["id"])
    assert keyword["label"] == {"en": "Self (10-foot cone)"}


def test_a_keyword_does_not_swallow_a_measure(workspace):
    values = workspace.values(workspace.bring("Name,Range\nA,10 m\nB,10 m*\nC,20 m\n"))
    assert [row["range"] for row in values.values()] == ["10 m", "other-10-m", "20 m"]


def test_an_odd_cell_leaves_the_other_dice_to_roll(workspace):
    values = workspace.values(workspace.bring("Name,Damage\nA,1d6\nB,2d6 per level\nC,2d4\n"))
    assert list(values.values()) == [
        {"damage": "1d6"},
        {"damage_note": {"en": "2d6 per level"}},
        {"damage": "2d4"},
    ]


def test_one_long_cell_stays_in_the_stat_block(workspace, bring):
    workspace.entries(bring("short-field-as-prose/s.csv"))
    assert workspace.fields()["casting_time"]["type"] == "text"


def test_a_folder(workspace, bring):
    assert workspace.values(bring("folder/spells")) == {"rime": {"level": 2}, "thaw": {"level": 1}}


def test_a_markdown_file(workspace, bring):
    entry = workspace.entries(bring("markdown-file-as-csv/ember.md"))["ember-veil"]
    assert description(entry).startswith("**Parts**: word, gesture, soot (a pinch)\n\nSparks circle you, and")
    assert "druid (marsh)" in entry["tags"]


def test_an_empty_note_is_passed_over_with_a_warning(workspace):
    write_files(workspace.folder, {"vault/Thaw.md": "Melts ice.", "vault/Untitled.md": " \n"})
    result = workspace.run(import_command, "vault", "--into", "out")
    assert list(workspace.entries(result)) == ["thaw"]
    assert "import-skipped" in result.stderr and "Untitled.md" in result.stderr


def test_links_between_notes(workspace):
    notes = {
        "vault/a/Thaw.md": "---\nlevel: 1\nlayout: post\n---\n# Thaw\n"
        "Undoes [[frost|the cold]], [it](../frost.md)"
        " and [[Hail]].\n\n- <b>One</b>\n  - `<i>{{ x }}</i>`\n\n{{ site.url }}",
        "vault/frost.md": "---\ntitle: Deep Rime\nlevel: 2\n---\nSee [[Thaw#Uses]].",
        "vault/README.md": "My spells.",
        "vault/.obsidian/app.json": "{}",
    }
    write_files(workspace.folder, notes)
    result = workspace.run(import_command, "vault", "--into", "out")
    entries = workspace.entries(result)
    assert {name: entry["values"] for name, entry in entries.items()} == {
        "thaw": {"level": 1},
        "deep-rime": {"level": 2},
    }
    assert description(entries["thaw"]) == (
        "Undoes [[spell/deep-rime|the cold]], [[spell/deep-rime|it]] and Hail.\n\n"
        "- **One**\n  - `<i>{{ x }}</i>`\n\n\\{\\{ site.url }}"
    )
    assert description(entries["deep-rime"]) == "See [[spell/thaw|Thaw]]."
    assert '"Hail" is not among' in result.stderr


def test_several_files_and_their_limit(workspace, monkeypatch):
    write_files(workspace.folder, {"fire.csv": "Name,Level\nSpark,1\n", "ice.csv": "Level;Name\n2;Rime\n"})
    arguments = ("fire.csv", "ice.csv", "--into", "out")
    monkeypatch.setattr(limits, "FILES", 1)
    assert "too large" in workspace.refusal(workspace.run(import_command, *arguments))
    monkeypatch.setattr(limits, "FILES", 2)
    assert workspace.values(workspace.run(import_command, *arguments))["rime"] == {"level": 2, "sheet": "ice"}


@pytest.mark.parametrize(
    ("options", "ids"),
    [
        ((), ["reed-whisper"]),
        (("--sheet", "item"), ["eel-knife", "peat-lamp"]),
        (("--kind", "item"), ["eel-knife", "peat-lamp"]),
    ],
)
def test_the_list_asked_for(workspace, bring, options, ids):
    assert list(workspace.entries(bring("biggest-list-wins/brew.json", *options))) == ids


def test_no_part_of_a_wrapper_is_lost_in_silence(workspace):
    content = {
        "version": 1,
        "cantrips": {"Light": {"level": 0}},
        "wizard": {"spells": [{"name": "Thaw"}]},
        "druid": {"spells": [{"name": "Rime"}], "motto": "Grow."},
    }
    result = workspace.bring(json.dumps(content), name="in.json")
    assert sorted(workspace.entries(result)) == ["rime", "thaw"]
    assert all(f'"{key}" was passed over' in result.stderr for key in ("cantrips", "motto"))


def test_a_map_of_records_in_a_wrapper(workspace, bring):
    assert workspace.values(bring("records-not-found/rites.yaml"))["rite3"] == {"cost": 3, "hours": 1}


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("bare-tag/list.yaml", ("--columns", "a,b")),
        ("bare-tag/list.yaml", ("--sheet", "a")),
        ("random-table/loot.csv", ("--kind", "table", "--map", "a=b")),
    ],
)
def test_an_option_that_does_not_apply(workspace, bring, name, options):
    assert "does not apply" in workspace.refusal(bring(name, *options))


def test_a_file_that_cannot_be_told(workspace):
    text = "Dear Sam,\nthe spells are, I think, done.\nCall me.\n"
    assert "import reads CSV" in workspace.refusal(workspace.bring(text, name="letter.txt"))


def test_errors_are_never_located_in_unwritten_files(workspace):
    wide = "Name," + ",".join(f"c{at}" for at in range(400)) + "\nA" + ",1" * 400
    said = workspace.refusal(workspace.bring(wide))
    assert "in.csv" in said
    assert ".yaml" not in said


def test_nested_records_read_well(workspace):
    moves = [
        {"name": "Peck", "desc": "It hits for {@damage 1d4}.", "reach": 5},
        {"name": "Wade", "desc": "Slow."},
    ]
    system = {"hp": {"value": 9}, "foes": [{"name": "Eel"}], "actions": moves}
    content = json.dumps({"kT9xQ2mWbZ4rLp0a": {"name": "Heron", "system": system}})
    actions = "- **Peck.** Reach: 5. It hits for 1d4.\n- **Wade.** Slow."
    assert workspace.values(workspace.bring(content, name="in.json")) == {
        "heron": {"hp": 9, "foes": ["eel"], "actions": {"en": {"text": actions}}}
    }


def test_markdown_stays_and_html_becomes_markdown(workspace, bring):
    entries = workspace.entries(bring("markup-as-text/list.yaml"))
    assert "**Stronger.** So does [wax](https://example.org/wax).\n\n| Rank | Depth |\n|---|" in description(
        entries["thaw"]
    )
    assert description(entries["rime"]) == "- **Rank 1** A door freezes."


def test_html_that_nests_without_end(workspace):
    content = json.dumps([{"name": "A", "text": "<div>" * 5000 + "a</div>"}])
    assert "levels of nesting" in workspace.refusal(workspace.bring(content, name="in.json"))


def test_a_bare_tag(workspace, bring):
    assert workspace.values(bring("bare-tag/list.yaml")) == {"rime": {"level": 2}, "thaw": {"level": 1}}


def test_a_sheet_of_rolls_is_a_table(bring):
    bring("random-table/omens.csv")
    found = tables(bring("random-table/loot.csv", "--kind", "table"))
    assert found["loot"] == ("1d4", [(1, 3, {"en": "Candle"}), (4, 4, {"en": "Rope"})])
    assert (found["omens"][0], found["omens"][1][2]) == ("d100", (91, 100, {"en": "The road forks."}))


def test_tables_in_a_workbook(workspace):
    sheets = {
        "Stacked": [["Sky"], ["d4", "Omen"], ["1-4", "Rain"], ["Ground"], ["2d4", "Omen"], ["2-8", "Mud"]],
        "Beside": [
            ["d4", "Fish", None, "d6", "Bird"],
            ["1-4", "Eel", None, "1-5", "Crow"],
            [None] * 3 + [6, "Owl"],
        ],
        "Names": [["Name", "Weight"], ["Ann", 2], ["Bob", 1]],
    }
    found = tables(workspace.bring(workbook(sheets), "--kind", "table", name="in.xlsx"))
    assert {name: (die, [row[:2] for row in rows]) for name, (die, rows) in found.items()} == {
        "sky": ("d4", [(1, 4)]),
        "ground": ("2d4", [(2, 8)]),
        "fish": ("d4", [(1, 4)]),
        "bird": ("d6", [(1, 5), (6, 6)]),
        "names": ("1d3", [(1, 2), (3, 3)]),
    }


def test_tables_in_json(workspace, bring):
    bring("records-not-found/table.json")
    found = tables(workspace.bring('{"Fish": ["Eel", "Pike"]}', "--kind", "table", name="in.json"))
    assert (found["omens"][0], found["omens"][1][99]) == ("1d100", (100, 100, {"en": "Omen 100"}))
    assert found["fish"] == ("1d2", [(1, 1, {"en": "Eel"}), (2, 2, {"en": "Pike"})])


def test_a_gap_in_a_table_is_told_at_its_row(workspace):
    assert "in.csv:3" in workspace.refusal(workspace.bring("d6,Omen\n1-2,Rain\n4-6,Fog\n", "--kind", "table"))


@pytest.mark.parametrize(("name", "first"), [("beasts", "heron"), ("omens", "crows")])
def test_headers_that_look_like_values(workspace, bring, name, first):
    assert next(iter(workspace.entries(bring(f"header-refused/{name}.csv")))) == first


def test_a_new_name_names_the_kind(workspace, bring):
    assert (
        workspace.entries(bring("always-spell/beasts.csv", "--kind", "beast"))["heron"]["kind"]
        == "out/kind/beast"
    )
    assert registry_json("out")["entries"]["out/kind/beast"]["plural"] == {"en": "Beasts"}


def test_the_text_decides_the_language(workspace, bring):
    assert workspace.entries(bring("lang-overrides-text/sorts.csv", "--lang", "en"))["degel"]["name"] == {
        "fr": "Dégel"
    }


def test_a_french_ranged_attack(workspace, bring):
    assert workspace.values(bring("fr-ranged/fr-FR/s.json"))["dard"]["attack"] == "ranged"


def with_shared_text(data, runs):
    """Excel keeps formatted text in a part of its own, which openpyxl does not write."""
    sort = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    data = rewritten(data, b't="inlineStr"><is><t>RICH</t></is>', b't="s"><v>0</v>')
    part = f'<Override PartName="/xl/texts.xml" ContentType="{sort}"/><Default Extension="rels"'
    saved = io.BytesIO(rewritten(data, b'<Default Extension="rels"', part.encode()))
    with zipfile.ZipFile(saved, "a") as archive:
        archive.writestr("xl/texts.xml", f'<sst xmlns="{SHEET_MAIN_NS}"><si>{runs}</si></sst>')
    return saved.getvalue()


def test_a_workbook_is_read_as_excel_shows_it(workspace):
    def dress(book):
        sheet = book["S"]
        sheet.row_dimensions[3].hidden = sheet.column_dimensions["B"].hidden = True
        sheet["A4"].font = Font(strike=True)
        sheet["C2"].number_format = "[h]:mm"
        sheet["E2"] = "RICH"

    rows = [["Name", "Secret", "Lasts", "Share", "Text"], ["Spark", 1, datetime.timedelta(hours=36), 1 / 3]]
    data = workbook({"S": [*rows, ["Draft", 2], ["Old", 3]]}, dress)
    runs = "<r><t>It is h</t></r><r><rPr><strike/></rPr><t>eavily h</t></r><r><t>ot.</t></r>"
    result = workspace.bring(with_shared_text(data, runs), name="in.xlsx")
    assert workspace.values(result) == {"spark": {"lasts": "36:00", "share": "1/3"}}
    assert description(workspace.entries()["spark"]) == "It is hot."
    assert result.stderr.count("warning[import-skipped]") == 4


@pytest.mark.parametrize(
    ("is_struck", "runs", "shown"),
    [
        # Excel gives the first run no font of its own: it has the cell's.
        (True, "<r><t>2d6</t></r><r><rPr><b/></rPr><t> 3d6</t></r>", "3d6"),
        (False, '<r><t>2d6</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>1</t></r>', "2d6¹"),
    ],
)
def test_the_runs_of_a_cell(workspace, is_struck, runs, shown):
    def dress(book):
        book["S"]["C2"].font = Font(strike=is_struck)

    data = with_shared_text(workbook({"S": [["Name", "Level", "Words"], ["Spark", 1, "RICH"]]}, dress), runs)
    assert workspace.values(workspace.charms(data, name="in.xlsx"))["spark"]["words"] == {"en": shown}


def test_a_superscript_does_not_join_its_number(workspace):
    result = workspace.bring(json.dumps([{"name": "A", "text": "<p>10<sup>2</sup> m</p>"}]), name="in.json")
    assert description(workspace.entries(result)["a"]) == "10² m"


def test_a_note_keeps_every_field(workspace):
    note = "---\ntitle: Queen\nname: Mab\nsummary: Short\ndescription: Longer\n---\nShe rules."
    result = workspace.bring(note, name="in.md")
    assert workspace.values(result) == {"mab": {"title": "queen", "summary": "short", "summary_2": "longer"}}


def test_another_encoding(workspace):
    content = "Nom,Niveau\nÉclair,1\n".encode("mac-roman")
    assert "--encoding" in workspace.bring(content, into="wrong").stderr
    assert list(workspace.entries(workspace.bring(content, "--encoding", "mac-roman"))) == ["eclair"]
    assert workspace.bring(content, "--encoding", "klingon").exit_code == 2
