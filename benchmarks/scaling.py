"""How cost grows: each shape of pack at its usual size, and at ten times that.

    python benchmarks/scaling.py [SHAPE…]

Each figure is the processor time of a cold build in one process, less that of the same shape with one item.
It fails if time or output grows much faster than the input. A cost that is squared grows a hundredfold.
"""

import argparse
import gc
import json
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import shapes

import sortilege
from sortilege.build.driver import Builder
from sortilege.diagnostics.text import render

FACTOR = 10
# The margin over FACTOR is for noise, and for the processor's caches, which hold less of a large build.
MOST_GROWTH = 15
RUNS = 3
# It gives the size of its output, in bytes.
Work = Callable[[], int]


class Cost(NamedTuple):
    seconds: float
    output_bytes: int


def build(folder: Path, size: int) -> Work:
    def work() -> int:
        with closing(Builder([folder / "packs"], folder / "out", cached=False, processes=1)) as builder:
            result = builder.build()
        assert result.ok, result.diagnostics[0]
        return sum(path.stat().st_size for path in (folder / "out").rglob("*") if path.is_file())

    return work


def report_errors(folder: Path, size: int) -> Work:
    def work() -> int:
        with closing(Builder([folder / "packs"], None, cached=False, processes=1)) as builder:
            diagnostics = builder.build().diagnostics
        assert len(diagnostics) == size, diagnostics[:1]
        return sum(len(render(found)) for found in diagnostics)

    return work


def play(folder: Path, size: int) -> Work:
    """A scene is played, saved, opened again and read."""
    registry = sortilege.compile(folder / "packs")

    def work() -> int:
        scene = registry.scene()
        names = [scene.add("fighter", name, seed=1) for name in ("Anna", "Bo", "Cyr", "Dee")]
        for step in range(size):
            scene.act(names[step % 4], "strike", targets=[names[(step + 1) % 4]], seed=step)
        saved = json.dumps(scene.to_json())
        assert len(registry.scene(saved).log) == size + len(names)
        return len(saved)

    return work


class Shape(NamedTuple):
    """`prepare` takes the folder that holds the files, and the size. It gives the work to time."""

    usual: int
    files: Callable[[int], dict[str, str]]
    prepare: Callable[[Path, int], Work] = build
    # Whether the output is known to grow faster than the input, as docs/performance.md explains.
    repeats_lists: bool = False


SHAPES = {
    "entries": Shape(200, shapes.entries),
    "heirs": Shape(100, shapes.heirs),
    "rules": Shape(50, shapes.rules),
    "kinds": Shape(20, shapes.kinds),
    "packs": Shape(10, shapes.packs),
    "chapters": Shape(120, shapes.chapters),
    "sections": Shape(150, shapes.sections),
    "rows": Shape(900, shapes.rows),
    "patched-rows": Shape(900, shapes.patched_rows),
    "patched-entries": Shape(40, shapes.patched_entries),
    "patches-of-a-list": Shape(40, shapes.patches_of_a_list, repeats_lists=True),
    "queries": Shape(30, shapes.queries),
    "queried-entries": Shape(100, shapes.queried_entries),
    "misspelt-links": Shape(800, shapes.misspelt_links, report_errors),
    "misspelt-keys": Shape(400, shapes.misspelt_keys, report_errors),
    "scene-log": Shape(400, shapes.fight, play),
}


def cost_of(name: str, size: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        for file, text in SHAPES[name].files(size).items():
            path = Path(folder, "packs", file)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        work = SHAPES[name].prepare(Path(folder), size)
        start = time.process_time()
        output_bytes = work()
        return Cost(time.process_time() - start, output_bytes)


def cost_past_start_up(name: str, size: int) -> Cost:
    # The command does not look for cycles either.
    gc.disable()
    # The first run also pays for imports and templates.
    _, fixed, whole = (cost_of(name, items) for items in (1, 1, size))
    return Cost(whole.seconds - fixed.seconds, whole.output_bytes - fixed.output_bytes)


def measure(name: str) -> tuple[Cost, Cost]:
    """The least of a few runs, taken in turns. Each has a new process, so that it finds nothing cached."""
    sizes = [SHAPES[name].usual, FACTOR * SHAPES[name].usual] * RUNS
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        costs = list(pool.map(cost_past_start_up, [name] * len(sizes), sizes))
    return min(costs[::2]), min(costs[1::2])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="SHAPE", help=", ".join(SHAPES))
    names = parser.parse_args().names or list(SHAPES)
    if unknown := [name for name in names if name not in SHAPES]:
        parser.error(f"there is no shape called {unknown[0]}")
    print(f"{'shape':<18}{'usual':>6}{'CPU s':>7}{'x10':>7}{'growth':>8}{'kB':>8}{'x10':>8}{'growth':>8}")
    sound = True
    for name in names:
        usual, large = measure(name)
        time_growth, output_growth = (more / less for less, more in zip(usual, large, strict=True))
        fits = time_growth <= MOST_GROWTH and (output_growth <= MOST_GROWTH or SHAPES[name].repeats_lists)
        print(
            f"{name:<18}{SHAPES[name].usual:>6}{usual.seconds:>7.2f}{large.seconds:>7.2f}{time_growth:>8.1f}"
            f"{usual.output_bytes // 1000:>8}{large.output_bytes // 1000:>8}{output_growth:>8.1f}"
            f"  {'ok' if fits else 'TOO FAST'}",
            flush=True,
        )
        sound &= fits
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
