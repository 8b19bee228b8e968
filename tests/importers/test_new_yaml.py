"""The files that an import writes read as a person would type them."""

from sortilege.importers.writing.new_yaml import Number, Prose, document

TYPED = """\
# Notes: none
name: Éclair
level: 3
code: "3"
motto: "Touché : 2d6"
tags: [cold, "a, b"]
save: {stat: body, threshold: 12}
rows:
  - {slot: 1, amount: 2d6}
description:
  fr: |-
    Un.

    Deux.
"""


def test_short_things_share_a_line_and_prose_has_a_block():
    values = {
        "name": "Éclair",
        "level": Number("3"),
        "code": "3",
        "motto": "Touché : 2d6",
        "tags": ["cold", "a, b"],
        "save": {"stat": "body", "threshold": 12},
        "rows": [{"slot": 1, "amount": "2d6"}],
        "description": {"fr": Prose("Un.\n\nDeux.")},
    }
    assert document(values, "Notes: none") == TYPED


def test_long_prose_is_wrapped():
    first, *lines = document({"description": Prose("It is very cold. " * 20 + "Brr.")}).splitlines()
    assert (first, len(lines)) == ("description: >-", 4)
    assert max(map(len, lines)) <= 100


def test_an_entry_that_is_only_laid_out_differently_is_already_there(workspace):
    workspace.entries(workspace.charms("Name,Level\nSpark,1\n"))
    file = workspace.folder / "out/charms/spark.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace("Spark", '"Spark"'), encoding="utf-8")
    assert "1 entry was already there" in workspace.charms("Name,Level\nSpark,1\nBlaze,2\n").output
    assert "already has a different" in workspace.charms("Name,Level\nSpark,2\n").output
