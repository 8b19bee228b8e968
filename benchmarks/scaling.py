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
# In two shapes, part of the cost is a product of two sizes: see docs/performance.md.
MOST_GROWTH_OF_A_PRODUCT = 35
RUNS = 3
# It gives the size of its output, in bytes.
Work = Callable[[], int]


class Cost(NamedTuple):
    seconds: float
    output_bytes: int

    def less(self, other: "Cost") -> "Cost":
        return Cost(self.seconds - other.seconds, self.output_bytes - other.output_bytes)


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
    most_growth: int = MOST_GROWTH


SHAPES = {
    "entries": Shape(200, shapes.entries),
    "heirs": Shape(200, shapes.heirs),
    "rules": Shape(100, shapes.rules),
    "kinds": Shape(40, shapes.kinds),
    "packs": Shape(20, shapes.packs),
    "chapters": Shape(120, shapes.chapters),
    "sections": Shape(400, shapes.sections),
    "rows": Shape(900, shapes.rows),
    "patched-rows": Shape(900, shapes.patched_rows),
    "patched-entries": Shape(80, shapes.patched_entries),
    "patches-of-a-list": Shape(100, shapes.patches_of_a_list, most_growth=MOST_GROWTH_OF_A_PRODUCT),
    "queries": Shape(60, shapes.queries),
    "queried-entries": Shape(200, shapes.queried_entries),
    "misspelt-links": Shape(800, shapes.misspelt_links, report_errors, MOST_GROWTH_OF_A_PRODUCT),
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


def fixed_and_whole(name: str, size: int) -> tuple[Cost, Cost]:
    # The command does not look for cycles either.
    gc.disable()
    # The first run also pays for imports and templates.
    cost_of(name, 1)
    return cost_of(name, 1), cost_of(name, size)


def measure(name: str) -> tuple[Cost, Cost]:
    """Both sizes, in turns. Each run has a new process, so that it finds nothing cached."""
    sizes = [SHAPES[name].usual, FACTOR * SHAPES[name].usual] * RUNS
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        fixed_costs, costs = zip(*pool.map(fixed_and_whole, [name] * len(sizes), sizes), strict=True)
    # Noise only ever adds time, so the least of each figure is the truest.
    fixed, usual, large = min(fixed_costs), min(costs[::2]), min(costs[1::2])
    return usual.less(fixed), large.less(fixed)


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
        fits = max(time_growth, output_growth) <= SHAPES[name].most_growth
        print(
            f"{name:<18}{SHAPES[name].usual:>6}{usual.seconds:>7.2f}{large.seconds:>7.2f}{time_growth:>8.1f}"
            f"{usual.output_bytes // 1000:>8}{large.output_bytes // 1000:>8}{output_growth:>8.1f}"
            f"  {'ok' if fits else 'GROWS TOO FAST'}",
            flush=True,
        )
        sound &= fits
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
