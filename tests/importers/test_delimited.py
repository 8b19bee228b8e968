"""CSV as people save it."""

import pytest

from sortilege.importers import limits

CLEAN = "Nom,Niveau,Poids\nÉclair,3,1.5\nCœur d’été,1,1200\n"
SAME = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "windows-1252": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "utf-16 tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "semicolons": "Nom;Niveau;Poids\nÉclair;3;1,5\nCœur d’été;1;1\xa0200\n",
    "thousands points": "Nom;Niveau;Poids\nÉclair;3,0;1,5\nCœur d’été;01;1.200\n",
    "thousands commas": 'Nom,Niveau,Poids\nÉclair,3,1.5\nCœur d’été,1,"1,200"\n',
    "sep": "sep=|\n" + CLEAN.replace(",", "|"),
    "title": "Mes sorts, version 2;;\n;;\n" + CLEAN.replace(",", ";"),
    "gaps": ",Nom,Niveau,Poids,\n,,,,\n, Éclair ,3,1.5,\n\n,Cœur d’été,1,1200,\n,,,,\n",
    "repeated header": CLEAN.replace("1.5\n", "1.5\nNom,Niveau,Poids\n"),
    "total": CLEAN + "Total,4,1201.5\n",
    "units": CLEAN.replace("Poids\n", "Poids\n,-,kg\n"),
    "groups": "Sort,Valeurs,\n" + CLEAN,
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_same_entries_with_a_kind(workspace, content):
    assert workspace.values(workspace.charms(content)) == {
        "eclair": {"level": 3, "weight": "3/2", "ritual": False},
        "coeur-d-ete": {"level": 1, "weight": 1200, "ritual": False},
    }


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_same_entries_with_no_kind(workspace, content):
    assert workspace.values(workspace.bring(content)) == {
        "eclair": {"niveau": 3, "poids": "3/2"},
        "coeur-d-ete": {"niveau": 1, "poids": 1200},
    }
    assert workspace.warnings() == []


@pytest.mark.parametrize(("name", "row"), [("title", 1), ("total", 4), ("units", 2), ("repeated header", 3)])
def test_a_row_passed_over_is_named(workspace, name, row):
    assert f"row {row} is not an entry" in workspace.charms(SAME[name]).stderr


def test_no_header_asks_for_columns(workspace):
    rows = "Éclair,3,x\nBrume,1,y\n"
    assert "no header row" in workspace.refusal(workspace.bring(rows))
    assert "--columns" in workspace.refusal(workspace.charms(rows))
    assert "names 2 columns" in workspace.refusal(workspace.charms(rows, "--columns", "name,level"))
    assert workspace.values(workspace.charms(rows, "--columns", "nom,level,-"))["eclair"]["level"] == 3


def test_words_alone_may_not_be_a_header(workspace):
    assert "no header row" in workspace.refusal(workspace.bring("Éclair,Air\nBrume,Eau\nVent,Air\n"))
    assert "taken for the header" in workspace.bring("Truc,Famille\nBrume,Eau\nVent,Air\n").stderr


def test_a_list_of_names(workspace):
    result = workspace.bring("Name\nLight\nSleep\nBurn, baby\nWard\n")
    assert workspace.entries(result)["burn-baby"]["name"] == {"en": "Burn, baby"}


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "no row to import"),
        ("Name,Level\n", "no row to import"),
        ('Name,Level\nA,1\n"B,2\nC,3\n', "row 3 has a cell that opens a quote"),
        ("Name,Level\nA,1\nB, the big,2\n", "row 3 has 3 cells"),
        ('Name,Level,Weight\nA,1,"1,200"\n', 'row 2, column C (Weight): "1,200" may be 1200 or 1.2'),
        ("Name;Level;Words\nA;1;01-mars\n", "row 2, column C (Words): the spreadsheet made a date"),
        ("Name;Level;Words\nA;1;#NOM?\n", "shows the error #NOM?"),
        ("Name,Level\nA,1\n,2\nB,3\n", "row 3, column A (Name)"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "save it as .xlsx or .csv"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not-text"),
    ],
)
def test_refusals_name_their_cause(workspace, content, said):
    assert said in workspace.refusal(workspace.charms(content))
    assert said in workspace.refusal(workspace.bring(content))


def test_limits(workspace, monkeypatch):
    assert "50000 rows" in workspace.refusal(workspace.bring("Name,Level\n" + "A,1\n" * limits.ROWS))
    assert "2000 columns" in workspace.refusal(workspace.bring("Name" + ",c" * 2000 + "\nA" + ",1" * 2000))
    monkeypatch.setattr(limits, "FILE_BYTES", 1_000_000)
    assert "1 MB" in workspace.refusal(workspace.bring("x" * 1_000_001))
