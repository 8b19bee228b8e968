"""`import --kind`."""

import pytest

from support import write_files


def test_french_labels_and_names(desk):
    result = desk.charms(
        "NOM;Name (en);niveau;Element;Portee;Dégâts;Rituel;Seuil de résistance;Caractéristique;Armure;Suite\n"
        "Lance;Spear;2;Eau / feu;personnel;2D6 + POW;x;12;Esprit;POW / 2;Égide\n"
        "Égide;Aegis;1;Eau;1,5 m;-;;;;;\n"
    )
    values = desk.values(result)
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
    assert desk.entries()["lance"]["name"] == {"fr": "Lance", "en": "Spear"}
    assert result.stderr == ""


def test_the_file_is_one_that_a_person_would_write(desk):
    desk.charms(
        'Name,Level,Elements,Range (m),Save,Effects,Ritual\nSpark,1,"Fire, Water",10,Body 9,armour: 2,no\n'
    )
    assert (desk.folder / "out/charms/spark.yaml").read_text(encoding="utf-8") == (
        "kind: charm\nname: Spark\nlevel: 1\nelements: [fire, water]\nrange: 10 m\n"
        "save: {stat: body, threshold: 9}\neffects: {armour: 2}\n"
    )


def test_every_bad_cell_is_reported_in_the_users_file(desk):
    said = desk.refusal(
        desk.charms(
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


def test_messages_in_french(desk):
    said = desk.refusal(desk.charms("Nom;Niveau\nA;trois\n", "--lang", "fr"))
    assert "ligne 2, colonne B (Niveau)" in said


def test_a_column_that_matches_nothing_is_kept_as_comments(desk):
    result = desk.charms("Name,Level,Notes,Junk\nSpark,10,ask Sam,x\n", "--map", "Junk=-")
    assert '"Notes" matches no field' in result.stderr
    assert "row 2, column B (Level): Very high." in result.stderr
    assert "Junk" not in result.stderr
    assert (
        (desk.folder / "out/charms/spark.yaml")
        .read_text(encoding="utf-8")
        .startswith("# Notes: ask Sam\nkind")
    )


def test_map(desk):
    rows = "Name,Circle\nSpark,2\n"
    assert '=level"' in desk.refusal(desk.charms(rows))
    assert 'did you mean "Circle"' in desk.refusal(desk.charms(rows, "--map", "Circl=level"))
    assert 'did you mean "level"' in desk.refusal(desk.charms(rows, "--map", "Circle=levle"))
    assert desk.charms(rows, "--map", "Circle").exit_code == 2
    assert "both give" in desk.refusal(desk.charms("Name,Level,Niveau\nSpark,2,3\n"))
    assert desk.values(desk.charms(rows, "--map", "circle=Niveau"))["spark"]["level"] == 2


def test_ids_are_distinct_and_fit_for_files(desk):
    result = desk.charms("Name,Level\nLight,1\nlight,2\nLight 2,3\nAux,4\nIndex,5\n火球,6\n氷,7\n")
    assert {name: it["level"] for name, it in desk.values(result).items()} == {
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
def test_lists_of_records(desk, name, content):
    assert desk.values(desk.charms(content, name=name)) == {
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
def test_bad_records(desk, content, said):
    assert said in desk.refusal(desk.charms(content, name="in.json"))


def test_kinds_are_found_or_suggested(desk):
    rows = "Name,Level\nSpark,2\n"
    assert 'did you mean "game/charm"' in desk.refusal(desk.bring(rows, "--kind", "game/charn"))
    assert "core kind" in desk.refusal(desk.bring(rows, "--kind", "rule", "--pack", "game"))
    result = desk.bring(rows, "--kind", "Charme", "--pack", "game", into="far/away")
    assert result.stdout.endswith("sortilege build far/away game\n")


def test_adding_to_a_pack_replaces_nothing(desk):
    desk.charms("Name,Level\nSpark,1\n")
    before = desk.files()
    assert "already holds all" in desk.charms("Name,Level\nSpark,1\n").stderr
    clash = desk.charms("Name,Level\nMist,1\nSpark,2\n")
    assert (clash.exit_code, desk.files()) == (1, before)
    assert 'row 3: the pack already has a different "spark"' in clash.stderr
    assert set(desk.entries(desk.bring("Name,Level\nSpark,1\nMist,1\n", "--kind", "charm"))) == {
        "spark",
        "mist",
    }
    assert before.items() <= desk.files().items()


def test_someone_elses_folder_is_refused(desk):
    write_files(desk.folder, {"out/notes.txt": "mine", "other/pack.yaml": "format: 1\nname: Other\n"})
    assert "neither a pack nor an empty folder" in desk.charms("Name,Level\nSpark,1\n").stderr
    assert 'add "game" to "requires"' in desk.charms("Name,Level\nSpark,1\n", into="other").stderr
    assert len(desk.files()) == len(desk.files("other")) == 1


@pytest.mark.parametrize("exists", [False, True])
def test_a_full_disk_leaves_nothing_behind(desk, monkeypatch, exists):
    if exists:
        desk.charms("Name,Level\nSpark,1\n")
    write_files(desk.folder, {"in.csv": "Name,Level\nA,1\nB,2\n"})
    before, method = set(desk.folder.rglob("*")), "replace" if exists else "write_bytes"
    real = getattr(type(desk.folder), method)

    def failing(path, argument):
        if path.name == "b.yaml":
            raise OSError(28, "No space left on device")
        return real(path, argument)

    monkeypatch.setattr(type(desk.folder), method, failing)
    assert "No space left" in desk.charms("Name,Level\nA,1\nB,2\n").stderr
    assert set(desk.folder.rglob("*")) == before
