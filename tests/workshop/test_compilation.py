"""What is kept between keystrokes saves work, and never changes the result."""

import json

import pytest

from sortilege.project.find import compile_paths
from sortilege.workshop.compilation import cores, driver
from support import write_pack
from workshop.author import SPELL, Author

GAME = """
- {kind: table, id: costs, name: Costs, rows: [{key: low, coins: 2}, {key: high, coins: 9}]}
- {kind: table, id: spare, name: Spare, rows: [{key: low, coins: 1}]}
- kind: rule
  id: tax
  name: Tax
  inputs: {size: {options: [low, high]}, rate: {options: [plain, steep]}}
  steps:
    due: 18 / lookup("costs", size).coins
  outputs: [due]
  examples: [{given: {size: low, rate: plain}, expect: {due: 9}}]
- {kind: grid, id: dues, name: Dues, rule: tax, rows: size, columns: rate, show: due}
- kind: kind
  id: ware
  name: Ware
  fields: {size: {options: [low, high]}, worth: {type: formula, optional: true}}
  derived: {price: 'lookup("costs", size).coins'}
  checks: [{id: dear, at: size, when: price > 10, message: Too dear.}]
- {kind: ware, id: cup, name: Cup, size: low}
- {kind: ware, id: jug, name: Jug, size: high}
- {kind: ware, id: urn, name: Urn, extends: jug, description: "{{ entry('cup').price }}"}
- {kind: ware, id: pot, name: Pot, size: low, worth: 'lookup("spare", "low").coins'}
"""


def patch(target, rest):
    return f"kind: patch\ntarget: {target}\n{rest}\n"


def assert_as_if_fresh(author):
    kept, fresh = author.workshop.session.outcome, compile_paths([author.folder.resolve()])
    assert list(map(str, kept.diagnostics)) == list(map(str, fresh.diagnostics))
    if fresh.registry:
        assert json.dumps({**kept.head, "entries": kept.entries}) == json.dumps(fresh.registry)
    return [found.code for found in fresh.diagnostics]


@pytest.fixture
def author(tmp_path):
    write_pack(tmp_path, GAME, pack="market")
    files = {"rule.yaml": patch("cup", "set: {size: high}")}
    author = Author(write_pack(tmp_path, files, pack="mine", requires=["market"])).open("rule.yaml")
    assert author.view["messages"] == []
    return author


HOUSE_RULES = [
    patch("cup", "set: {size: high}"),
    patch("jug", "set: {size: low}"),
    patch("jug", "set: {size: huge}"),
    patch("jug", "hide: true"),
    patch("pot", "hide: true"),
    patch("costs", "set: {rows: {high: {coins: 11}}}"),
    patch("costs", "set: {rows: {low: {coins: 0}}}"),
    patch("costs", "set: {rows: {low: {coins: [}}}"),
    patch("spare", "set: {rows: {low: {key: least}}}"),
    patch("tax", "set: {steps: {due: '1 / (0 * 1)'}}"),
    patch("tax", "set: {steps: {due: '1 +'}}"),
    patch("tax", "add: {examples: [{given: {size: high, rate: plain}, expect: {due: 3}}]}"),
    patch("kind/ware", "set: {derived: {price: '20'}}"),
]


@pytest.mark.parametrize("first", HOUSE_RULES)
def test_any_house_rule_may_follow_any_other(author, first):
    for second in HOUSE_RULES:
        for text in (first, second):
            author.write(text)
            assert_as_if_fresh(author)


@pytest.mark.parametrize(
    ("old", "new", "codes"),
    [
        ("coins: 2", "coins: 3", ["failed-example"]),
        ("coins: 9", "coins: 0", ["grid-cell-fails"]),
        ("coins: 9", "coins: 11", ["balance"] * 3),
        ("{due: 9}", "{due: 8}", ["failed-example"]),
        (
            "size: {options: [low, high]}, rate: {options: [plain, steep]}",
            "rate: {options: [plain, steep]}, size: {options: [low, high]}",
            [],
        ),
    ],
)
def test_a_change_to_a_required_pack_is_followed(author, tmp_path, old, new, codes):
    (file,) = (path for path in (tmp_path / "market").rglob("*.yaml") if path.name != "pack.yaml")
    for text, expected in (
        (GAME.replace(old, new), codes),
        ("\n" + GAME.replace(old, new), codes),
        (GAME, []),
    ):
        file.write_text(text)
        author.ask("view")
        assert assert_as_if_fresh(author) == expected


@pytest.mark.parametrize(
    ("target", "change", "redone"),
    [
        ("jug", "{description: '%s'}", ["market/ware/jug", "market/ware/urn"]),
        ("spare", "{rows: {low: {coins: %s}}}", ["market/ware/pot"]),
    ],
)
def test_a_house_rule_compiles_again_only_what_it_reaches(author, monkeypatch, target, change, redone):
    author.write(patch(target, "set: " + change % 4))
    compiled, compile_entries = [], driver.compile_entries
    monkeypatch.setattr(
        driver, "compile_entries", lambda *given: compiled.extend(given[1]) or compile_entries(*given)
    )
    monkeypatch.setattr(driver, "check_grids", None)
    monkeypatch.setattr(cores, "run_examples_of", lambda _core, pack, _report: pack.id == "mine" or 1 / 0)
    author.write(patch(target, "set: " + change % 5))
    assert (author.messages, compiled) == ([], redone)


def test_a_long_session_on_a_real_game(tmp_path):
    other = SPELL.replace("Hail Sling", "Echo") + "description: Like [[hail]], at {{ mana }}.\n"
    files = {"hail.yaml": SPELL, "echo.yaml": other, "rule.yaml": ""}
    author = Author(write_pack(tmp_path, files, requires=["essence"]))
    for file, text in [
        ("hail.yaml", SPELL.replace("mana: 6", "mana: 60")),
        ("hail.yaml", SPELL.replace("level: 3", "level: x")),
        ("hail.yaml", SPELL.replace("level: 3", "level: 1")),
        ("echo.yaml", "kind: spell\nname: Echo\nextends: hail\n"),
        ("hail.yaml", "\n\n" + SPELL.replace("mana: 6", "mana: 7")),
        ("rule.yaml", "kind: patch\ntarget: level-guide\nset: {rows: {3: {mana: 30}}}\n"),
        ("rule.yaml", "kind: patch\ntarget: level-guide\nset: {rows: {3: {mana: 6}}}\n"),
        ("hail.yaml", SPELL + "id: sleet\n"),
        ("hail.yaml", SPELL),
        ("rule.yaml", "kind: patch\ntarget: firefly\nhide: true\n"),
        ("rule.yaml", ""),
    ]:
        author.open(file).write(text)
        assert_as_if_fresh(author)
