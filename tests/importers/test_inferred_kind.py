"""`import` with no `--kind`."""

from fractions import Fraction

import pytest

import sortilege

SPELLS = """\
ID;Nom;Niveau;École;Classes;Portée;Dégâts;Rituel;Poids;Formule magique;Effet
001;Éclair;3;Évocation;Mage, Druide;30 m;2d6 + INT;non;1,5;Par le ciel et par la foudre qui tombe;Un trait.
002;Brume;1;évocation;Druide;Toucher;;oui;2;Que la brume se lève sur la lande;Un voile.
003;Soin;1;Abjuration;Clerc, Druide;1,5 km;1d8;;0,25;Que la plaie se ferme sans douleur;Un baume.
"""


def test_types_labels_and_filters(workspace):
    values = workspace.values(workspace.bring(SPELLS))
    assert {name: (it["type"], it.get("filter", False)) for name, it in workspace.fields().items()} == {
        "number": ("choice", True),
        "niveau": ("integer", True),
        "ecole": ("choice", True),
        "classes": ("list", True),
        "portee": ("measure", True),
        "degats": ("formula", False),
        "rituel": ("boolean", True),
        "poids": ("number", True),
        "formule_magique": ("text", False),
    }
    assert workspace.fields()["ecole"]["label"] == {"fr": "École"}
    assert values["brume"]["ecole"] == values["eclair"]["ecole"] == "evocation"
    assert (values["soin"]["classes"], values["soin"]["portee"]) == (["clerc", "druide"], "1.5 km")
    assert workspace.entries()["soin"]["description"] == {"fr": {"text": "Un baume."}}
    assert workspace.warnings() == []


def test_a_column_of_dice_can_be_rolled(workspace):
    workspace.bring(SPELLS)
    odds = sortilege.compile("out").odds("out/rule/roll-degats", {"spell": "eclair", "INT": 3})
    assert odds["result"][10] == Fraction(1, 6)


def test_a_second_file_joins_the_first(workspace):
    workspace.bring(SPELLS)
    more = SPELLS.partition("\n")[0] + "\n004;Ombre;2;Illusion;Barde;5 m;;;1;Chut;Une ombre.\n"
    assert workspace.values(workspace.bring(more))["ombre"]["number"] == "004"


@pytest.mark.parametrize(
    ("rows", "options", "languages"),
    [
        ("Name,Level\nSpark,1\n", (), ["en"]),
        ("Nom,Niveau\nSpark,1\n", (), ["fr"]),
        ("Name,Mana\nSpark,1\n", ("--lang", "fr"), ["fr"]),
        ("name_en,name_fr,Level,School\nSpark,Étincelle,1,Fire\n", (), ["en", "fr"]),
        ("Nom,Nom anglais,Niveau\nÉtincelle,Spark,1\n", (), ["fr", "en"]),
    ],
)
def test_languages(workspace, rows, options, languages):
    (entry,) = workspace.entries(workspace.bring(rows, *options)).values()
    assert list(entry["name"]) == languages
    assert workspace.warnings() == []


def test_one_word_among_numbers_is_pointed_out(workspace):
    result = workspace.bring("Name,Level\nA,1\nB,2?\nC,3\nD,-\n")
    assert 'row 3, column B (Level): "2?" is not a figure' in result.stderr
    assert list(workspace.values(result).values()) == [
        {"level": 1},
        {"level_note": {"en": "2?"}},
        {"level": 3},
        {},
    ]


def test_headers_that_cannot_be_names(workspace):
    result = workspace.bring("Name,Kind,If,2d6,%,Cost,cost,,魔法,Empty\nA,1,2,3,4,5,6,7,8,\n")
    assert list(workspace.values(result)["a"].values()) == [1, 2, 3, 4, 5, 6, 7, 8]
    assert len(workspace.fields()) == 9


def test_choices_that_differ_only_by_signs_stay_apart(workspace):
    result = workspace.bring("Name,Grade\nA,B\nC,B+\nD,B-\nE,b\n")
    grades = [it["grade"] for it in workspace.values(result).values()]
    assert len(set(grades)) == 3


def test_map_names_a_field_or_a_role(workspace):
    result = workspace.bring(
        "Code,Truc,Rang\nx1,Lueur,2\n", "--map", "Truc=name", "--map", "Rang=level", "--map", "Code=id"
    )
    assert workspace.values(result) == {"x1": {"level": 2}}


def test_nested_records(workspace):
    content = '[{"name": "A", "cost": {"mana": 2}, "classes": ["Bard", "Monk"], "text": ["One.", "Two."]}]'
    assert workspace.values(workspace.bring(content, name="in.json")) == {
        "a": {"cost_mana": 2, "classes": ["bard", "monk"]}
    }
    assert workspace.entries()["a"]["description"]["en"]["text"] == "One.\n\nTwo."


def test_a_die_is_no_language(workspace):
    values = workspace.values(workspace.bring("Nom,Type de dé\nÉclair,d6\nGivre,d8\n"))
    assert values == {"eclair": {"type_de_de": "d6"}, "givre": {"type_de_de": "d8"}}
