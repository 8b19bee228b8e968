"""The three smaller bundled games: what their own examples and the shared cases do not cover."""

import re
from fractions import Fraction

import pytest

import sortilege
from support import CONTENT, diagnostics, registry_json, write_pack

GAMES = ("high-magic", "heroics", "tactics")
ARS = ("virtus", "locus", "aetas")
# The output of `effects` and the derived field that each Ars gives.
OUTPUTS = {"virtus": "amount", "locus": "extent", "aetas": "duration"}
WORDED = {"virtus": "effect", "locus": "extent", "aetas": "duration"}


@pytest.fixture(scope="module")
def data():
    return registry_json(*(CONTENT / game for game in GAMES))


@pytest.fixture(scope="module")
def games(data):
    return sortilege.Registry(data)


@pytest.fixture(scope="module")
def entries(data):
    return data["entries"]


@pytest.fixture(scope="module")
def spells(entries):
    return {
        name: entry["values"]
        for name, entry in entries.items()
        if entry["kind"] == "high-magic/kind/ars-spell"
    }


@pytest.fixture(scope="module")
def cells(entries):
    return {ars: entries[f"high-magic/ars-table/{ars}"]["values"]["cells"] for ars in ARS}


def cell_of(spell, ars, cells):
    wanted = spell[ars]
    [cell] = [
        cell
        for cell in cells[ars]
        if cell["level"] == wanted["level"] and wanted.get("of") in (None, cell["of"])
    ]
    return cell


def quantity(cell):
    """`1`, `X` or `Xd6`."""
    return cell["amount"]["text"].split()[0] if "amount" in cell else None


def test_the_games_check_without_a_warning():
    assert not list(diagnostics(*(CONTENT / game for game in GAMES)))


def test_every_entry_is_described_and_every_rule_has_an_example(entries):
    assert [
        name for name, entry in entries.items() if entry["kind"] != "page" and "description" not in entry
    ] == []
    assert [
        name for name, entry in entries.items() if entry["kind"] == "rule" and not entry.get("examples")
    ] == []


@pytest.mark.parametrize("ars", ARS)
def test_a_spell_uses_every_cell(ars, spells, cells):
    used = [cell_of(spell, ars, cells) for spell in spells.values()]
    assert [cell for cell in cells[ars] if cell not in used] == []


def test_a_repeating_spell_multiplies_its_degree(spells):
    repeating = [spell for spell in spells.values() if spell["repeats"]]
    assert repeating
    for spell in repeating:
        virtus, locus, aetas = (spell[ars]["level"] for ars in ARS)
        assert spell["degree"] == aetas * (virtus + locus)


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("ars", ARS)
def test_a_cell_reads_as_it_rolls(ars, lang, cells):
    for cell in cells[ars]:
        figures = re.findall(r"\b(?:Xd\d+|X|\d+)\b", cell["reads"][lang])
        assert figures == ([quantity(cell)] if "amount" in cell else [])
        assert cell["takes_x"] == ("X" in (quantity(cell) or ""))


def test_a_spell_tells_what_its_cells_give(spells, cells):
    for spell in spells.values():
        for ars in ARS:
            assert spell[WORDED[ars]] == cell_of(spell, ars, cells)["reads"]


def test_every_spell_can_be_cast(games, spells):
    for name, spell in spells.items():
        inputs = {"spell": name, "dice": spell["degree"] + 1, "affinity": 3, "perfection": 2}
        outputs = games.roll("high-magic/rule/cast-spell", inputs, dice=lambda sides: sides).outputs
        assert (outputs["outcome"], outputs["overpower"], outputs["points"]) == ("cast", 1, 5), name


def test_a_spell_with_no_chance_says_so(games, entries, spells):
    for name, spell in spells.items():
        inputs = {"spell": name, "dice": spell["degree"], "affinity": 3}
        outputs = games.roll("high-magic/rule/cast-spell", inputs, dice=lambda sides: sides).outputs
        assert outputs["success"] == outputs["beatable"], name
        assert outputs["success"] != ("no-chance" in entries[name].get("waive", {})), name


def test_every_spell_rolls_its_effects(games, spells, cells):
    for name, spell in spells.items():
        own = {ars: cell_of(spell, ars, cells) for ars in ARS}
        shares = {ars: x * own[ars]["takes_x"] for ars, x in zip(ARS, (2, 3, 4), strict=True)}
        inputs = {"spell": name} | {f"x_{ars}": x for ars, x in shares.items()}
        outputs = games.roll("high-magic/rule/effects", inputs, dice=lambda _: 5).outputs
        for ars, x in shares.items():
            amount = {"1": 1, "X": x, "Xd6": 5 * x}.get(quantity(own[ars]))
            expected = amount and {"amount": amount, "unit": own[ars]["amount"]["unit"]}
            assert outputs[OUTPUTS[ars]] == expected, (name, ars)


def test_effects_have_exact_odds(games):
    odds = games.odds("high-magic/rule/effects", {"spell": "leaden-limbs", "x_virtus": 2, "x_locus": 3})
    assert odds["amount.amount"] == {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
    assert odds["extent.amount"] == {3: 1}


@pytest.mark.parametrize("shares", [{"x_virtus": 4}, {"x_virtus": 4, "x_locus": 2, "x_aetas": 1}])
def test_effects_refuse_misplaced_points(games, shares):
    with pytest.raises(sortilege.Refused) as refusal:
        games.roll("high-magic/rule/effects", {"spell": "leaden-limbs"} | shares)
    assert refusal.value.id == "misplaced-points"


@pytest.mark.parametrize(
    ("field", "cell"),
    [
        ("virtus", "{level: 10}"),
        ("virtus", "{level: 3}"),
        ("virtus", "{level: 1, of: fatigue}"),
        ("locus", "{level: 6}"),
        ("locus", "{level: 2}"),
        ("locus", "{level: 1, of: radius}"),
        ("aetas", "{level: 10}"),
        ("aetas", "{level: 1, of: targets}"),
    ],
)
def test_a_cell_that_is_not_there_is_an_error_at_its_field(tmp_path, field, cell):
    text = f"kind: ars-spell\nname: Slip\naffinity: black\n{field}: {cell}\n"
    [found] = diagnostics(write_pack(tmp_path, {"slip.yaml": text}, requires=["high-magic"]))
    assert (found.severity, found.line) == ("error", 4)
    assert found.file.endswith("slip.yaml")
    assert field.title() in found.message


def test_a_three_ars_spell_is_warned_of(tmp_path):
    text = "kind: ars-spell\nname: Reach\nvirtus: {level: 1}\nlocus: {level: 1}\naetas: {level: 1}\n"
    [found] = diagnostics(write_pack(tmp_path, {"reach.yaml": text}, requires=["high-magic"]))
    assert found.severity == "warning"
    assert "lowered by 2" in found.message


@pytest.mark.parametrize(("start", "end"), [("front", "back"), ("back", "front")])
def test_changing_line_spends_the_point(games, start, end):
    assert games.roll("tactics/rule/change-line", {"from": start}).outputs == {"line": end, "move_left": 0}


def test_one_point_does_not_change_both_posture_and_line(games):
    left = games.roll("tactics/rule/change-posture", {"to": "focus"}).outputs["move_left"]
    with pytest.raises(sortilege.Refused) as refusal:
        games.roll("tactics/rule/change-line", {"from": "front", "move_points": left})
    assert refusal.value.id == "no-movement"
