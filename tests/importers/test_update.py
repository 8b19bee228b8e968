"""`import --update`."""

import shutil
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sortilege.cli.transfer_commands import import_command

SHEET = "Name,Level,Range,Damage\nSpark,1,10 m,1d6\nMist,2,Touch,1d4+POW\nHail,3,30 m,2d6\n"
FROZEN = Path(__file__).parents[1] / "frozen" / "import-1"


def edit(workspace, name, old, new):
    path = workspace.folder / "out" / name
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    return path


def everything(workspace):
    return {path: path.read_bytes() for path in (workspace.folder / "out").rglob("*.*")}


def test_the_authors_changes_stay(workspace):
    workspace.bring(SHEET)
    spark = edit(workspace, "spells/spark.yaml", "level: 1\n", "# Ask Sam.\nlevel: 1  # low\ntags: [hot]\n")
    edit(workspace, "spells/spark.yaml", "10 m", "12 m")
    edit(workspace, "kinds/spell.yaml", "label: Level", "label: Circle")
    sheet = SHEET.replace("Spark,1", "Spark,4").replace("Damage", "Damage,Cost") + "Gust,1,5 m,1d8,7\n"
    values = workspace.values(workspace.bring(sheet, "--update"))
    assert spark.read_text(encoding="utf-8") == (
        "kind: spell\nname: Spark\n# Ask Sam.\nlevel: 4  # low\ntags: [hot]\nrange: 12 m\ndamage: 1d6\n"
    )
    assert (values["gust"]["cost"], workspace.fields()["level"]["label"]) == (7, {"en": "Circle"})
    assert "up to date" in workspace.bring(sheet, "--update").stdout


def test_a_conflict_writes_nothing_until_both_agree(workspace):
    workspace.bring(SHEET)
    edit(workspace, "spells/spark.yaml", "level: 1", "level: 5")
    before = everything(workspace)
    result = workspace.bring(SHEET.replace("Spark,1", "Spark,4").replace("Hail,3", "Hail,9"), "--update")
    assert (result.exit_code, everything(workspace)) == (1, before)
    assert 'is now "4" here, and was changed to "5" in the pack' in result.stderr
    assert workspace.bring(SHEET.replace("Spark,1", "Spark,5"), "--update").exit_code == 0


def test_a_row_that_is_gone_stays_until_it_is_pruned(workspace):
    workspace.bring(SHEET)
    sheet = "Name,Level,Range,Cost\nSpark,1,10 m,1\nHail,3,30 m,2\n"
    result = workspace.bring(sheet, "--update")
    assert '"spell/mist" is gone' in result.stderr
    assert workspace.values(result)["mist"] == {"level": 2, "range": "touch", "damage": "1d4+POW"}
    assert sorted(workspace.entries(workspace.bring(sheet, "--update", "--prune"))) == ["hail", "spark"]
    assert list(workspace.fields()) == ["level", "range", "cost"]
    assert workspace.bring(sheet, "--prune").exit_code == 2


def test_a_renamed_row_leaves_an_alias(workspace):
    workspace.bring(SHEET)
    edit(workspace, "spells/mist.yaml", "level: 2", "level: 2 # mine")
    entries = workspace.entries(workspace.bring(SHEET.replace("Mist", "Fog"), "--update"))
    assert (entries["fog"]["aliases"], "mist" in entries) == (["mist"], False)
    assert "# mine" in (workspace.folder / "out/spells/fog.yaml").read_text(encoding="utf-8")
    entries = workspace.entries(
        workspace.bring(SHEET.replace("Mist", "Fog") + "Mist,7,1 m,1d4\n", "--update")
    )
    assert (entries["fog"].get("aliases", []), entries["mist"]["values"]["level"]) == ([], 7)


def test_a_dry_run(workspace):
    assert "+ spell/spark" in workspace.bring(SHEET, "--dry-run").stdout
    assert not (workspace.folder / "out").exists()
    workspace.bring(SHEET)
    before = everything(workspace)
    result = workspace.bring(SHEET.replace("Spark,1", "Spark,4"), "--update", "--dry-run")
    assert ("~ spell/spark, level: 1 → 4" in result.stdout, everything(workspace)) == (True, before)


def test_options_are_remembered_and_each_source_keeps_its_own_entries(workspace):
    workspace.charms("Name,Circle\nSpark,1\nMist,2\n", "--map", "Circle=level")
    workspace.charms("Name,Level\nHail,3\n", name="more.csv")
    values = workspace.values(workspace.bring("Name,Circle\nSpark,4\n", "--update", "--prune"))
    assert {name: entry["level"] for name, entry in values.items()} == {"hail": 3, "spark": 4}


def test_entries_that_were_moved_and_translated_are_followed(workspace):
    workspace.charms("Name,Level,Words\nSpark,1,Burn\nMist,2,Hide\nHail,3,Fall\n")
    shutil.rmtree(workspace.folder / "out/charms")
    listed = workspace.folder / "out/all.yaml"
    spark = "- {kind: charm, id: spark, name: Spark, level: 1, words: Burn}\n"
    mist = "- {kind: charm, id: fog, aliases: [mist], name: Mist, level: 2, words: {en: Hide, fr: Cache}}\n"
    listed.write_text(spark + mist, encoding="utf-8")
    result = workspace.bring("Name,Level,Words\nMist,2,Veil\nHail,3,Fall\n", "--update", "--prune")
    assert sorted(workspace.entries(result)) == ["fog", "hail"]
    assert listed.read_text(encoding="utf-8") == mist.replace("Hide", "Veil")


def test_the_rows_of_a_table_merge(workspace):
    workspace.bring("d4,Omen\n1-2,Rain\n3-4,Fog\n")
    path = edit(workspace, "tables/in.yaml", "Rain", "Hard rain")
    assert workspace.bring("d4,Omen\n1-2,Rain\n3-4,Snow\n", "--update").exit_code == 0
    assert all(word in path.read_text(encoding="utf-8") for word in ("Hard rain", "Snow"))


def test_a_failure_while_writing_undoes_the_update(workspace, monkeypatch):
    workspace.bring(SHEET)
    before, unlink = everything(workspace), Path.unlink

    def failing(path, **options):
        if path.name == "mist.yaml":
            raise PermissionError(13, "Permission denied")
        unlink(path, **options)

    monkeypatch.setattr(Path, "unlink", failing)
    result = workspace.bring("Name,Level\nSpark,5\nGust,9\n", "--update", "--prune")
    assert (result.exit_code, everything(workspace)) == (1, before)


def test_the_first_format_of_history_is_still_followed(workspace):
    shutil.copytree(FROZEN / "out", workspace.folder / "out")
    result = workspace.run(import_command, str(FROZEN / "beasts.csv"), "--into", "out", "--update", "--prune")
    assert workspace.values(result) == {"egret": {"hp": 9, "ac": 12}, "marsh-rat": {"hp": 3, "ac": 11}}
    assert workspace.entries()["egret"]["aliases"] == ["heron"]


NAMES = st.sampled_from(["Spark", "Mist", "Hail", "Éclair", "Gust"])
HEADERS = st.sampled_from(["Level", "Range", "Damage", "School", "Description", "Tags"])
CELLS = st.sampled_from(
    ["", "1", "2", "1.5", "007", "10 m", "Touch", "1d6", "2d4+FOR", "yes", "Fire", "a|b", "x: #1"]
)
EDITS = st.one_of(
    st.tuples(st.just("set"), NAMES, HEADERS, CELLS),
    st.tuples(st.just("fill"), NAMES, HEADERS, CELLS),
    st.tuples(st.just("rename"), NAMES, NAMES, st.none()),
    st.tuples(st.sampled_from(["drop row", "drop column"]), NAMES, HEADERS, st.none()),
)


def apply(rows, action, name, other, text):
    if action == "set":
        rows.setdefault(name, {})[other] = text
    elif action == "rename" and name in rows:
        rows[other] = rows.pop(name)
    elif action == "drop row" and len(rows) > 1:
        rows.pop(name, None)
    for cells in rows.values():
        if action == "fill":
            cells[other] = text
        elif action == "drop column":
            cells.pop(other, None)


def as_csv(rows):
    headers = list(dict.fromkeys(header for cells in rows.values() for header in cells))
    lines = [[name, *(cells.get(header, "") for header in headers)] for name, cells in rows.items()]
    return "".join(",".join(line) + "\n" for line in [["Name", *headers], *lines])


@settings(max_examples=12, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(EDITS, min_size=2, max_size=6))
def test_any_edits_give_the_entries_of_a_fresh_import(workspace, edits):
    def entries(pack, *options):
        found = workspace.entries(workspace.bring(as_csv(rows), *options, into=pack), pack)
        keys = ("name", "values", "description", "tags")
        return {name: [entry.get(key) for key in keys] for name, entry in found.items()}

    rows = {
        "Spark": {"Level": "1", "Damage": "1d6"},
        "Mist": {"Level": "2", "Range": "10 m"},
        "Hail": {"Level": "3"},
    }
    shutil.rmtree(workspace.folder / "out", ignore_errors=True)
    entries("out")
    for change in edits:
        apply(rows, *change)
        shutil.rmtree(workspace.folder / "fresh", ignore_errors=True)
        assert entries("out", "--update", "--prune") == entries("fresh")
