"""The exact odds of every case of the cookbook, beside icepool: `python benchmarks/odds.py [RULE…]`.

The two take turns, and each figure is the median CPU time of one question, up to its fractions. Neither
side keeps a distribution from one run to the next. We are timed twice: on a registry that has planned the
rule before, as Python has compiled icepool's functions before, and on one that has never read the rule.
"""

import gc
import json
import runpy
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from typing import Any, NamedTuple

import icepool
from icepool.evaluator.multiset_evaluator_base import MultisetEvaluatorBase
from icepool.generator.pool import PoolSource
from measure import in_turns

import sortilege
from sortilege.book.assets.bundle import single_module
from sortilege.project.find import compile_paths

HERE = Path(__file__).parent
# A case is run until it has had about this many seconds, within these bounds.
SECONDS_FOR_CASE, FEWEST_RUNS, MOST_RUNS = 0.5, 1, 7
# Each case has a new process, so that Node has compiled nothing ahead.
IN_NODE = """
import { readFileSync } from "node:fs";
import { load } from "./sortilege.mjs";
const registry = load(JSON.parse(readFileSync("registry.json", "utf8")));
const start = process.cpuUsage();
registry.odds(process.argv[2], JSON.parse(process.argv[3]));
const { user, system } = process.cpuUsage(start);
console.log((user + system) / 1e6);
"""

Odds = dict[str, dict[Any, Fraction]]
Inputs = dict[str, Any]


class Timing(NamedTuple):
    """Seconds."""

    case: str
    planned: float
    first: float
    icepool: float
    node: float


def _cpu_time(question: Callable[[], object]) -> float:
    gc.collect()
    start = time.process_time()
    question()
    return time.process_time() - start


def _mechanics() -> dict[str, Any]:
    """The functions for icepool. It remembers its dice, their sums and its pools, so all that is dropped."""
    for remembering in (icepool.d, icepool.z, PoolSource._new_raw):
        remembering.cache_clear()
    for evaluator in gc.get_objects():
        if MultisetEvaluatorBase in type(evaluator).__mro__:
            vars(evaluator).pop("_cache", None)
    return runpy.run_path(str(HERE / "mechanics.py"))


def _their_odds(mechanic: Callable[..., dict[str, Any]], inputs: Inputs) -> Odds:
    return {
        name: {value: Fraction(weight, die.denominator()) for value, weight in die.items() if weight}
        for name, die in mechanic(**inputs).items()
    }


def _time_in_node(folder: Path, rule: str, inputs: Inputs) -> float:
    arguments = ["node", "main.mjs", rule, json.dumps(inputs)]
    return float(subprocess.run(arguments, cwd=folder, check=True, capture_output=True).stdout)


def _time_case(folder: Path, rule: str, inputs: Inputs) -> Timing:
    def fresh() -> Callable[[], Odds]:
        return partial(sortilege.load(folder / "registry.json").odds, rule, inputs)

    def theirs() -> Callable[[], Odds]:
        return partial(_their_odds, _mechanics()["MECHANICS"][rule], inputs)

    planned, start = fresh(), time.process_time()
    if planned() != theirs()():
        raise AssertionError(f"the odds of {rule} differ on {inputs}")
    runs = max(FEWEST_RUNS, min(MOST_RUNS, int(SECONDS_FOR_CASE / (time.process_time() - start))))
    seconds = in_turns(
        runs, lambda: _cpu_time(planned), lambda: _cpu_time(fresh()), lambda: _cpu_time(theirs())
    )
    case = " ".join([rule, *(f"{name}={value}" for name, value in inputs.items())])
    return Timing(case, seconds[0], seconds[1], seconds[2], _time_in_node(folder, rule, inputs))


def main(rules: list[str]) -> None:
    timings = []
    with tempfile.TemporaryDirectory() as temporary:
        folder, registry = Path(temporary), compile_paths([HERE.parent / "docs/cookbook"]).registry
        (folder / "registry.json").write_text(json.dumps(registry), encoding="utf-8")
        (folder / "sortilege.mjs").write_text(single_module("runtime/sortilege.js"), encoding="utf-8")
        (folder / "main.mjs").write_text(IN_NODE, encoding="utf-8")
        print(f"{'milliseconds':46} {'planned':>8} {'first':>8} {'icepool':>8} {'ratios':>11} {'Node':>6}")
        for rule, cases in _mechanics()["INPUTS"].items():
            for inputs in cases if rule in rules or not rules else ():
                timings.append(timing := _time_case(folder, rule, inputs))
                planned, first, theirs, node = (1000 * seconds for seconds in timing[1:])
                ratios = f"{planned / theirs:5.2f} {first / theirs:5.2f}"
                print(f"{timing.case:46} {planned:8.2f} {first:8.2f} {theirs:8.2f} {ratios} {node:6.0f}")
    for column in ("planned", "first"):
        by_case = {timing.case: getattr(timing, column) / timing.icepool for timing in timings}
        worst = max(by_case, key=by_case.__getitem__)
        mean = geometric_mean(by_case.values())
        print(f"{column}: {mean:.2f} of icepool's time; at worst {by_case[worst]:.2f} ({worst})")
    for timing in sorted(timings, key=lambda timing: -timing.node)[:2]:
        print(f"Node: {timing.node:.2f} s ({timing.case})")


if __name__ == "__main__":
    main(sys.argv[1:])
