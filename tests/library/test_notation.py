"""The runtimes read typed dice as the compiler reads a formula, or not at all."""

import json
import random

import pytest

import sortilege
from conformance.drivers import run_node
from library.calls import agreed, road
from sortilege import limits
from sortilege.book.assets.bundle import single_module
from sortilege.formula.compile import check_formula
from sortilege.formula.scope import Scope
from sortilege.runtime.notation import parser

READER = """
import { readFileSync } from "node:fs";
import { parseNotation } from "./parser.mjs";
const read = (text) => {
  try {
    return parseNotation(text);
  } catch (error) {
    return error.message;
  }
};
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(read)));
"""
PIECES = [*"0123566d!!kx()[],.+-*/<>=% fr", "kh", "kl", "dl", "dh", "d6", "ro", "on=", "max(", "−", "≥"]


def some_dice(pick, depth):
    count = pick(["", "1", "2", "10", f"({whole(pick, depth)})"])
    sides = pick(["6", "20", "100", "%", "F", "[0, 0, 1, 2]", "[-1, +1]", f"({whole(pick, depth)} + 9)"])
    ending = pick(
        ["", "", "!", "!!", "kh", "kl2", "dl1", "dh2", "!!kh3", "kh3!!", f"kh({whole(pick, depth)})"]
    )
    dice = f"{count}{pick('dD') if sides[0].isdigit() else 'd'}{sides}{ending}"
    return pick(
        [
            *[dice] * 4,
            f"explode({dice})",
            f"explode({dice}, times=2, on=range(5, 6))",
            f"reroll({dice}, on=[1, 2])",
            f"explode(reroll({dice}, on=1, times=3))",
        ]
    )


def whole(pick, depth):
    return pick(["2", "3", "1 + 2", "1d4", "floor(7 / 2)"]) if depth else "2"


def calculation(pick, depth):
    if not depth:
        return pick([some_dice(pick, 0), some_dice(pick, 1), "3", "0", "1.5", "2.0"])
    left, right = calculation(pick, depth - 1), calculation(pick, pick(range(depth)))
    sign = pick(["+", " + ", " - ", "−", "*", " × ", " x ", "/", " ÷ "])
    function = pick(["floor", "ceil", "round", "abs", "-", "+", ""])
    return pick([*[left + sign + right] * 3, f"-{left}", f"{function}({left})", f"max({left}, {right})"])


def written_well(count):
    pick = random.Random(1).choice
    endings = ["", "", "", " >= 10", " < 2d6", " = 7", " != 3", " ≤ 4"]
    return [calculation(pick, pick(range(4))) + pick(endings) for _ in range(count)]


def mistyped(count):
    """Short dice with a piece or two put in, which is how other rollers' notation differs from ours."""
    chance = random.Random(2)
    for _ in range(count):
        text = chance.choice(
            ["2d6", "4d6kh3", "1d20+5", "6d6!", "d[1, 3]", "3-1", some_dice(chance.choice, 0)]
        )
        for _ in range(chance.choice([1, 2, 3])):
            at = chance.choice([len(text), chance.randrange(len(text))])
            text = text[:at] + chance.choice(PIECES) + text[at:]
        yield text


def read(text):
    try:
        notation = parser.parse_notation(text)
    except sortilege.Error as error:
        return error.message
    return notation and notation._asdict()


def compiled(text):
    checked = check_formula(text, Scope(None, {}))
    found = {"tree": checked.typed.tree, "type": checked.typed.type["type"]}
    return found, [problem.key for problem in checked.problems]


def test_dice_give_the_trees_that_the_compiler_gives():
    for text in written_well(1500):
        assert (read(text), []) == compiled(text), text


def test_what_is_read_is_never_read_otherwise_by_the_compiler_nor_doubted():
    accepted = [text for text in mistyped(8000) if isinstance(read(text), dict)]
    assert len(accepted) > 500
    for text in accepted:
        found, problems = compiled(text)
        assert not any(key.startswith("dice-notation") for key in problems), text
        assert problems or read(text) == found, text


def test_javascript_reads_and_refuses_alike():
    texts = [*written_well(1500), *mistyped(8000)]
    files = {"parser.mjs": single_module("runtime/notation/parser.js")}
    for text, theirs in zip(texts, json.loads(run_node(READER, texts, files, modules=())), strict=True):
        assert read(text) == theirs, text


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("2d6ro<3", "reroll(2d6, on=[1, 2], times=1)"),
        ("4d6r1", "reroll(4d6, on=[1], times=9)"),
        ("3d6!>4", "explode(3d6, on=[5, 6])"),
        ("3d6!5", "explode(3d6, on=[5])"),
        ("3d6x", "explode(3d6, on=[6])"),
        ("1d100e>=50", "explode(1d100, on=range(50, 100))"),
        ("4d6d1", "4d6dl1"),
        ("4d6k3", "4d6kh3"),
        ("5d10!kh3", "5d10!!kh3"),
        ("6d6>=5", "6d6 >= 5"),
        ("1d4+6d6>4", "6d6 > 4"),
        ("d66", "d(66)"),
        ("2-12", "2 - 12"),
        ("1d6*1,5", "1.5"),
    ],
)
def test_other_notations_are_refused_with_a_spelling_that_works(theirs, ours):
    with pytest.raises(sortilege.UnknownEntry) as raised:
        sortilege.roll(theirs)
    assert ours in raised.value.message.partition(";")[2]
    assert "result" in sortilege.roll(ours).outputs


@pytest.mark.parametrize(
    "text", ["3d6!p", "6d10cs>7", "4d6s", "d[1-3]", "2d6min2", "6d6f<2", "1d6 1d6", "2d6>3>1"]
)
def test_what_has_no_spelling_here_is_refused(text):
    with pytest.raises(sortilege.UnknownEntry):
        sortilege.roll(text)


def test_the_limits_are_those_of_a_formula():
    assert (parser.LENGTH, parser.DEPTH) == (limits.FORMULA_LENGTH, limits.FORMULA_DEPTH)
    past = [
        "1" + " " * 4000 + "+ 1",
        "(" * 1000 + "1",
        "-" * 100 + "1",
        "+".join("1" * 100),
        "explode(" * 99 + "d6",
    ]
    answers = agreed(road(), [{"call": ["roll", text], "alone": True} for text in past])
    assert {answer["error"]["code"] for answer in answers} == {"notation-too-long"}
