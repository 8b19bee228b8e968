"""The library beside a bare interpreter and d20. `odds.py` sets it beside icepool."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import d20
from generators import SORTILEGE
from measure import in_turns

import sortilege

RULES = """
- {kind: rule, id: check, name: Check, steps: {total: 1d20 + 5}, outputs: [total]}
"""
LOAD_AND_ROLL = """
import sortilege
sortilege.load("build/registry.json").roll("heroics/rule/attack", {"bonus": 5, "defence": 15})
"""


def _python(code: str, folder: Path) -> str:
    return subprocess.run(
        [sys.executable, "-c", code], cwd=folder, check=True, capture_output=True, text=True
    ).stdout


def _time(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def _in_turns(tries: int, *calls: Callable[[], object]) -> list[float]:
    return in_turns(tries, *(partial(_time, call) for call in calls))


def compare(folder: Path) -> Iterator[tuple[str, float, str, float]]:
    """What is measured, our seconds, the peer, and its seconds."""
    (folder / "dice").mkdir(parents=True)
    (folder / "dice/pack.yaml").write_text("format: 1\nid: dice\nname: Dice\n", encoding="utf-8")
    (folder / "dice/rules.yaml").write_text(RULES, encoding="utf-8")
    for arguments in (["build"], ["build", "dice", "-o", "dice-build"]):
        subprocess.run([SORTILEGE, *arguments], cwd=folder, check=True, capture_output=True)

    ours, bare = _in_turns(21, lambda: _python(LOAD_AND_ROLL, folder), lambda: _python("pass", folder))
    yield "load and one roll, bundled packs", ours, "python -c pass", bare

    registry = sortilege.load(folder / "dice-build/registry.json")
    ours, theirs = _in_turns(
        7,
        lambda: sum(registry.roll("check").outputs["total"] for _ in range(20_000)),
        lambda: sum(d20.roll("1d20 + 5").total for _ in range(20_000)),
    )
    yield "20,000 rolls of 1d20 + 5", ours, "d20", theirs
