"""Random tables, from sheets and from other tools' files."""

import json

from importers.test_samples import description, tables
from support import registry_json


def from_json(workspace, content):
    return tables(workspace.bring(json.dumps(content), "--kind", "table", name="in.json"))


def test_a_first_line_that_may_be_a_result_is_told(workspace):
    assert 'taken for the header: "Ann"' in workspace.bring("Ann\nBob\nCid\n", "--kind", "table").stderr
    assert "header" not in workspace.bring("Name\nBob\nCid\n", "--kind", "table", into="two").stderr


def test_a_header_names_its_whole_die(workspace):
    workspace.bring("d4 + d6,Foe\n2-5,Rat\n6-10,Owl\n", name="foes.csv")
    found = tables(workspace.bring("Roll (1d6 + 2),Omen\n4-,Rain\n5+,Fog\n", "--kind", "table"))
    assert found["foes"][0] == "d4 + d6"
    assert found["in"] == ("1d6 + 2", [(3, 4, {"en": "Rain"}), (5, 8, {"en": "Fog"})])


def test_no_column_is_lost_beside_a_table(workspace):
    found = tables(
        workspace.bring(",d2,,Fish,d2,Bird\nrare,1,,Eel,1,Owl\n,2,,Cod,2,Jay\n", "--kind", "table")
    )
    assert found["fish"][1] == [(1, 1, {"en": "rare"}, {"en": "Eel"}), (2, 2, {"en": "Cod"})]
    assert found["bird"][1] == [(1, 1, {"en": "Owl"}), (2, 2, {"en": "Jay"})]


def test_only_foundry_has_settings_in_its_rows(workspace):
    found = from_json(workspace, [{"name": "Axe", "type": "weapon"}, {"name": "Cap", "type": "armour"}])
    assert found["in"][1][0] == (1, 1, {"en": "Axe"}, {"en": "weapon"})


def test_the_rolls_and_links_of_foundry_become_words(workspace):
    texts = ["[[/r 2d4]] @UUID[Compendium.a.b.Actor.x1]{Wolves}", "[[/gmr 1d6[fire] # hot]]{A flame}"]
    results = [
        {"_id": "a", "type": "text", "text": text, "range": [at, at], "weight": 1, "drawn": False}
        for at, text in enumerate(texts, 1)
    ]
    found = from_json(workspace, {"name": "Foes", "formula": "1d2", "results": results})
    assert found["foes"][1] == [(1, 1, {"en": "2d4 Wolves"}), (2, 2, {"en": "A flame"})]


def test_rows_by_their_rolls(workspace):
    sky = {"1-3": "Rain", "4": "Fog"}
    found = from_json(workspace, {"Sky": sky, "Sea": {"die": "d4", "results": sky}, "Fish": ["Eel", "Cod"]})
    assert found["sky"][1] == found["sea"][1] == [(1, 3, {"en": "Rain"}), (4, 4, {"en": "Fog"})]


def test_a_table_of_5etools(workspace):
    rows = [["1", "Eel"], {"type": "row", "style": "bold", "row": ["2", "Cod*"]}]
    table = {"name": "Fish", "colLabels": ["d2", "Fish"], "rows": rows, "footnotes": ["Salted."]}
    assert from_json(workspace, {"table": [table]})["fish"][1][1] == (2, 2, {"en": "Cod*"})
    assert description(registry_json("out")["entries"]["out/table/fish"]) == "Salted."
