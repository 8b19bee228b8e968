"""`import --kind`."""

import pytest

from support import write_files


def test_french_labels_and_names(workspace):
    result = workspace.charms(
        "NOM;Name (en);niveau;Element;Portee;Dégâts;Rituel;Seuil de résistance;Caractéristique;Armure;Suite\n"
        "Lance;Spear;2;Eau / feu;personnel;2D6 + POW;x;12;Esprit;POW / 2;Égide\n"
        "Égide;Aegis;1;Eau;1,5 m;-;;;;;\n"
    )
    values = workspace.values(result)
    assert values["lance"] == {
        "level": 2,
        "elements": ["game/element/water", "game/element/fire"],
        "range": "self",
        "damage": "2D6 + POW",
        "ritual": True,
        "sequel": "out/charm/egide",
        "save": {"stat": "mind", "threshold": 12},
        "effects": {"armour": "POW / 2"},
    }
    assert values["egide"]["range"] == "1.5 m"
    assert workspace.entries()["lance"]["name"] == {"fr": "Lance", "en": "Spear"}
    assert result.stderr == ""


def test_the_file_is_one_that_a_person_would_write(workspace):
    workspace.charms(
        'Name,Level,Elements,Range (m),Save,Effects,Ritual\nSpark,1,"Fire, Water",10,Body 9,armour: 2,no\n'
    )
    assert (workspace.folder / "out/charms/spark.yaml").read_text(encoding="utf-8") == (
        "kind: charm\nname: Spark\nlevel: 1\nelements: [fire, water]\nrange: 10 m\n"
        "save: {stat: body, threshold: 9}\neffects: {armour: 2}\n"
    )


def test_every_bad_cell_is_reported_in_the_users_file(workspace):
    said = workspace.refusal(
        workspace.charms(
            "Name,Level,Elements,Damage,Ritual,Description\n"
            'A,three,,,,"Two\nlines"\nB,1,Watter\nC,1,,2d6 + POWR\nD,0\nE,,,,maybe\n'
        )
    )
    for expected in (
        'row 2, column B (Level): "three" is not a whole number',
        'row 3, column C (Elements): "Watter"',
        "row 4, column D (Damage)",
        'did you mean "POW"',
        "row 5, column B (Level)",
        'row 6, column B (Level): "Level" is needed',
        "row 6, column E (Ritual)",
        "in.csv:4:4",
    ):
        assert expected in said
    assert ".yaml" not in said


def test_messages_in_french(workspace):
    said = workspace.refusal(workspace.charms("Nom;Niveau\nA;trois\n", "--lang", "fr"))
    assert "ligne 2, colonne B (Niveau)" in said


def test_a_column_that_matches_nothing_is_kept_as_comments(workspace):
    result = workspace.charms("Name,Level,Notes,Junk\nSpark,10,ask Sam,x\n", "--map", "Junk=-")
    assert '"Notes" matches no field' in result.stderr
    assert "row 2, column B (Level): Very high." in result.stderr
    assert "Junk" not in result.stderr
    assert (
        (workspace.folder / "out/charms/spark.yaml")
        .read_text(encoding="utf-8")
        .startswith("# Notes: ask Sam\nkind")
    )


def test_map(workspace):
    rows = "Name,Circle\nSpark,2\n"
    assert '=level"' in workspace.refusal(workspace.charms(rows))
    assert 'did you mean "Circle"' in workspace.refusal(workspace.charms(rows, "--map", "Circl=level"))
    assert 'did you mean "level"' in workspace.refusal(workspace.charms(rows, "--map", "Circle=levle"))
    assert workspace.charms(rows, "--map", "Circle").exit_code == 2
    assert "both give" in workspace.refusal(workspace.charms("Name,Level,Niveau\nSpark,2,3\n"))
    assert workspace.values(workspace.charms(rows, "--map", "circle=Niveau"))["spark"]["level"] == 2


def test_ids_are_distinct_and_fit_for_files(workspace):
    result = workspace.charms("Name,Level\nLight,1\nlight,2\nLight 2,3\nAux,4\nIndex,5\n火球,6\n氷,7\n")
    assert {name: it["level"] for name, it in workspace.values(result).items()} == {
        "light": 1,
        "light-3": 2,
        "light-2": 3,
        "aux-charm": 4,
        "index-charm": 5,
        "charm": 6,
        "charm-2": 7,
    }
    assert 'row 3: "light" is also at row 2' in result.stderr


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "in.json",
            '[{"name": "Spark", "level": 1, "elements": ["Fire"], "save": {"stat": "Mind", "threshold": 9}}]',
        ),
        (
            "in.json",
            '{"charms": [{"Nom": "Spark", "level": "1", "elements": "Feu", "save": "mind 9",'
            ' "range": null}]}',
        ),
        (
            "in.yml",
            "- name: {en: Spark}\n  level: 1\n  elements: [fire]\n  save: {stat: mind, threshold: 9}\n",
        ),
        ("in.yaml", "Spark: {level: 1, elements: fire, threshold: 9, stat: mind}\n"),
    ],
)
def test_lists_of_records(workspace, name, content):
    assert workspace.values(workspace.charms(content, name=name)) == {
        "spark": {
            "level": 1,
            "elements": ["game/element/fire"],
            "ritual": False,
            "save": {"stat": "mind", "threshold": 9},
        }
    }


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('[{"name": "A", "level": 1},\n{"name": "B", "level": "x"}]', "record 2 (level)"),
        ('[{"name": "A", "level": 1, "level": 2}]', '"level" twice'),
        ('[{"name": "A"}\n', "not valid JSON"),
        ('["A", "B"]', "not a record"),
        ("[" * 100_000, "levels of nesting"),
        ("[]", "no row"),
    ],
    ids=range(6),
)
def test_bad_records(workspace, content, said):
    assert said in workspace.refusal(workspace.charms(content, name="in.json"))


def test_kinds_are_found_or_suggested(workspace):
    rows = "Name,Level\nSpark,2\n"
    assert 'did you mean "game/charm"' in workspace.refusal(workspace.bring(rows, "--kind", "game/charn"))
    assert "core kind" in workspace.refusal(workspace.bring(rows, "--kind", "rule", "--pack", "game"))
    result = workspace.bring(rows, "--kind", "Charme", "--pack", "game", into="far/away")
    assert result.stdout.endswith("sortilege build far/away game\n")


def test_adding_to_a_pack_replaces_nothing(workspace):
    workspace.charms("Name,Level\nSpark,1\n")
    before = workspace.files()
    assert "already holds all" in workspace.charms("Name,Level\nSpark,1\n").stderr
    clash = workspace.charms("Name,Level\nMist,1\nSpark,2\n")
    assert (clash.exit_code, workspace.files()) == (1, before)
    assert 'row 3: the pack already has a different "spark"' in clash.stderr
    assert set(workspace.entries(workspace.bring("Name,Level\nSpark,1\nMist,1\n", "--kind", "charm"))) == {
        "spark",
        "mist",
    }
    assert before.items() <= workspace.files().items()


def test_someone_elses_folder_is_refused(workspace):
    write_files(workspace.folder, {"out/notes.txt": "mine", "other/pack.yaml": "format: 1\nname: Other\n"})
    assert "neither a pack nor an empty folder" in workspace.charms("Name,Level\nSpark,1\n").stderr
    assert 'add "game" to "requires"' in workspace.charms("Name,Level\nSpark,1\n", into="other").stderr
    assert len(workspace.files()) == len(workspace.files("other")) == 1


@pytest.mark.parametrize("exists", [False, True])
def test_a_full_disk_leaves_nothing_behind(workspace, monkeypatch, exists):
    if exists:
        workspace.charms("Name,Level\nSpark,1\n")
    write_files(workspace.folder, {"in.csv": "Name,Level\nA,1\nB,2\n"})
    before, method = set(workspace.folder.rglob("*")), "replace" if exists else "write_bytes"
    real = getattr(type(workspace.folder), method)

    def failing(path, argument):
        if path.name == "b.yaml":
            raise OSError(28, "No space left on device")
        return real(path, argument)

    monkeypatch.setattr(type(workspace.folder), method, failing)
    assert "No space left" in workspace.charms("Name,Level\nA,1\nB,2\n").stderr
    assert set(workspace.folder.rglob("*")) == before
