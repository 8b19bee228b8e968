"""For each limit on a roll, on odds, on typed dice or on a scene, an input of any size."""

import json
from collections.abc import Callable

from limit_cases import Case, Files, formula, names, nested, numbers, one, repeating, rule

from sortilege.runtime import limits as run_limits
from sortilege.runtime.notation import parser
from sortilege.runtime.scene import play, roster, saved

# It has weights of 970 bits, near the most that the cheapest price covers.
LONG = "(if count(73, 1d9973 > 4000) > 36 then 1 else 0)"
# It has 633 weights of up to 1,000 bits. The first release answered three operations on two of these.
COUNT = "count(632, 1d3 = 1)"
# All its 482 weights are nearly that long.
LONGEST = "count(480, 1d2 = 1) + (if count(39, 1d9973 > 4000) > 19 then 1 else 0)"
# Each spends the budget of the odds on another sort of work. Of many tried, these took the longest.
HEAVY_STEPS = {
    "pairs": ["max(1d1600, 1d1600, 1d1600)"],
    "long-pairs": ["575d3 + 575d3 + 575d3"],
    "lopsided-pairs": ["count(570, 1d10 > 7) + count(570, 1d10 > 7) + 100d6"],
    **{
        f"long-{name}": [" and ".join([f"{formula.replace('_', COUNT)} > 300"] * 4)]
        for name, formula in {
            "sums": "_ + _",
            "loops": "sum(_ for n in [1, 2])",
            "greatest": "max(_, _)",
            "products": "_ * _",
            "remainders": "mod(1000000 + _, 999300 + _)",
        }.items()
    },
    "longest-remainders": [" and ".join([f"mod(1000000 + {LONGEST}, 999300 + {LONGEST}) > 300"] * 8)],
    "long-lists": [f"[1d400 + {LONG}, 1d400 + {LONG}, 1]"],
    "fractions": ["sum(pool(20, 1d100 / 1d12)) > 9"],
    "fraction-steps": ["1d10000", "1d20", "s0 / 7", " + ".join(["s2"] * 55) + " > s0 + s1"],
    "states": ["1d1000", "1d1000", "s0 * s1 + s0 + s1 > 5"],
    "small-dice": ["1d300", "1d300", "count(3, 1d4 + s0 > s1)"],
    "small-pools": ["1d300", "1d300", "count(face > s0 for face in pool(2, 1d4 + s1))"],
    "explosions": ["1d300", "1d300", "explode(1d4, on=[s0, s1, 1])"],
    "kept-dice": ["200d20kh100"],
    "sets": ["size(sets(pool(90, 1d100)))"],
    "whole-pool": ["pool(30, 1d20)"],
    "sorting": ["1d10000", "max([{a: mod(n * s0, 997)} for n in range(1, 900)]).a otherwise 0"],
}
SHEET = """- kind: sheet
  id: creature
  name: Creature
  fields: {hp: {type: integer, default: 0}}
  effects:
    marked: {fields: {size: integer}}
    ticking: {every: 1 minute, moments: {due: {writes: {hp: hp + 1}}}}
    ringing:
      moments:
        start: {when: hp > 0, writes: {hp: hp - 1}, starts: [ringing]}
"""


def doubling_calls(levels: int) -> Files:
    chain = (rule([f'call("r{at}")', f'call("r{at}")', "s0 + s1"], f"r{at + 1}") for at in range(levels))
    return one(rule(["1d2"], "r0") + "".join(chain) + rule([f'call("r{levels}")']))


def with_input(declared: str, step: str) -> Files:
    return one(rule([step], more=f"  inputs: {{it: {declared}}}\n"))


def thrown(step: str) -> Callable[[int], Files]:
    """A size that only a run can find out."""
    return lambda size: with_input(f"{{type: integer, default: {size}}}", step)


def list_of(size: int) -> Files:
    return one(rule([f"[{numbers(100)}]", f"[{numbers(size // 100)}]", "size([1 for a in s0 for b in s1])"]))


def big_input(size: int) -> Files:
    inputs = f"  inputs: {{{names(10, '{type: list, of: integer}')}}}\n"
    given = " ".join(f"n{at}={','.join('1' * (size // 10))}" for at in range(10))
    return one(rule(["size(n0)"], more=inputs)) | {"arguments": given}


def wordy(size: int) -> Files:
    items = ("[" + ", ".join(["9007199254740992"] * 200) + "]", "{n: 1, all: s0}")
    return one(rule([*items, *[" + ".join(["s1.n"] * 50)] * (size // 200_000)]))


def quoting(size: int) -> Files:
    says = f"{{{{ sum(floor(mean(1d30 * 1d30 + n)) for n in range(s0, {size})) }}}}"
    steps = f"{{s0: 1d2, s1: {{formula: 1d6, says: '{says}'}}}}"
    return one(f"- {{kind: rule, id: one, name: R, outputs: [s1], steps: {steps}}}\n")


def random_walk() -> Files:
    far = "{repeat: walk, given: {n: 0}, next: {n: s0 + 1d6}, at_most: 1000}"
    walk = rule(["n + 1d2"], "walk", "  inputs: {n: integer}\n")
    return one(f"{walk}- {{kind: rule, id: one, name: R, outputs: [far], steps: {{far: {far}}}}}\n")


def in_run(
    limit: str, make: Callable[[int], Files], code: str, command: str, most: int, past: int = 0
) -> Case:
    return Case(f"run.{limit}", make, most, code, command=command, past=past)


def past_the_budget(name: str, files: Files) -> list[Case]:
    """One size, asked of both runtimes."""
    return [
        Case(f"run.ODDS_WORK/{name}", lambda _: files, 0, "odds-too-large", command=command)
        for command in ("odds", "node")
    ]


def in_dice(limit: str, write: Callable[[int], str]) -> Case:
    most = getattr(parser, limit)
    return Case(f"dice.{limit}", lambda n: {"arguments": write(n)}, most, "notation-too-long", command="dice")


def in_scene(limit: str, make: Callable[[int], Files], most: int, code: str, past: int = 0) -> Case:
    return Case(f"scene.{limit}", lambda n: one(SHEET) | make(n), most, code, command="scene", past=past)


def playing(*calls: list[object], hp: int = 0) -> Files:
    """Each call is the name of a scene's method, then its arguments."""
    return {"../calls.json": json.dumps([["add", "creature", "A", {"hp": hp}], *calls])}


def characters_file(count: int, length: int = 0) -> Files:
    characters = [{"name": f"C{at}", "sheet": "big/sheet/creature"} for at in range(count)]
    written = json.dumps({"sortilege": "characters", "format": 1, "characters": characters})
    return {"../saved.json": written.ljust(length)}


CASES = [
    in_run("NUMBER", thrown("it * 2"), "number-too-large", "roll", run_limits.NUMBER // 2),
    in_run("DICE", thrown("(it)d6"), "too-many-dice", "roll", run_limits.DICE),
    in_run("SIDES", thrown("1d(it)"), "bad-sides", "roll", run_limits.SIDES),
    in_run("LIST_SIZE", list_of, "list-too-long", "roll", run_limits.LIST_SIZE, run_limits.LIST_SIZE + 100),
    in_run(
        "INPUT_SIZE",
        big_input,
        "out-of-range",
        "roll",
        run_limits.INPUT_SIZE - 1000,
        run_limits.INPUT_SIZE + 1000,
    ),
    in_run("ROLL_WORK", doubling_calls, "roll-too-long", "roll", 12, 18),
    in_run("ODDS_WORK", thrown("1d(it) * 1d1000"), "odds-too-large", "odds", 100, 10_000),
    in_run(
        "WEIGHT_BITS",
        thrown(" and ".join(["count(it, 1d10 > 1) > 0"] * 5)),
        "odds-too-large",
        "odds",
        800,
        1000,
    ),
    # Past these two, a trace is shortened.
    in_run("TRACE_STEPS", doubling_calls, "", "roll", 8, 12),
    in_run("TRACE_LETTERS", wordy, "", "roll", run_limits.TRACE_LETTERS, 30 * run_limits.TRACE_LETTERS),
    in_run(
        "EXTRA_THROWS", thrown("explode(1d6, times=it)"), "too-many-throws", "roll", run_limits.EXTRA_THROWS
    ),
    in_run(
        "REPEATS",
        lambda n: repeating("it", f"it: {{type: integer, default: {n}}}"),
        "bad-repeat",
        "roll",
        run_limits.REPEATS,
    ),
    in_run(
        "MEAN_WORK",
        thrown("sum(floor(mean(1d30 * 1d30 + n)) for n in range(1, it))"),
        "odds-too-large",
        "roll",
        80,
        1000,
    ),
    # Past this one, a trace leaves out the author's wording.
    in_run("SMALL_MEAN_WORK", quoting, "", "roll", 8, 10_000),
    # The longest that means can hold a page: they just fit.
    Case(
        "run.MEAN_WORK/allowed",
        lambda _: formula("mean(size(unique([1d100, 1d100])))") | {"arguments": "roll"},
        0,
        command="node",
    ),
    *past_the_budget("deep-calls", doubling_calls(14)),
    *past_the_budget("rounds", random_walk()),
    *(case for name, steps in HEAVY_STEPS.items() for case in past_the_budget(name, one(rule(steps)))),
    in_dice("LENGTH", lambda n: f"max({'1d6,' * (n // 4 - 2)}1d6)".replace("(", "(" + "0" * (n % 4))),
    in_dice("DEPTH", lambda n: nested(n - 1, "(_)", "1d6")),
    in_scene("CHARACTERS", characters_file, saved.CHARACTERS, "scene-oversized"),
    in_scene("TEXT_LENGTH", lambda n: characters_file(1, n), saved.TEXT_LENGTH, "scene-oversized"),
    in_scene(
        "NAME_LENGTH", lambda n: playing(["add", "creature", "a" * n]), roster.NAME_LENGTH, "scene-bad-name"
    ),
    in_scene(
        "EFFECTS",
        lambda n: playing(*[["start_effect", "A", "marked", {"size": 1}]] * n),
        saved.EFFECTS,
        "scene-too-many-effects",
    ),
    in_scene(
        "MOMENTS",
        lambda n: playing(["start_effect", "A", "ticking"], ["pass_time", f"{n} minutes"]),
        play.MOMENTS // 2,
        "scene-too-many-moments",
        10**9,
    ),
    in_scene(
        "MOMENT_DEPTH",
        lambda n: playing(["start_effect", "A", "ringing"], hp=n),
        play.MOMENT_DEPTH - 1,
        "scene-endless-moments",
        10**9,
    ),
    # Past this one, the oldest steps leave the log.
    in_scene("LOG_STEPS", lambda n: playing(*[["next_turn"]] * n), saved.LOG_STEPS, ""),
]
