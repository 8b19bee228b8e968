"""Times Sortilège beside its peers, in one run, and prints medians and ratios as Markdown tables."""

import argparse
import compileall
import os
import sys
import tempfile
from pathlib import Path
from statistics import median

import library
from corpus import generate
from generators import Generator, installed
from measure import free_port, peak_megabytes, running, save_to_page, seconds, wait_for

import sortilege


def _row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def _table(*headings: str) -> None:
    print()
    _row(*headings)
    _row(*["---"] * len(headings))


def _duration(time: float) -> str:
    return f"{time:.2f} s" if time >= 0.2 else f"{time * 1000:.3g} ms"


def cold_builds(generators: list[Generator], runs: int) -> dict[str, float]:
    times: dict[str, list[float]] = {it.name: [] for it in generators}
    for _ in range(runs):
        for generator in generators:
            generator.clean()
            times[generator.name].append(seconds(generator.build, generator.folder))
    return {name: median(own) for name, own in times.items()}


def edited_build(generator: Generator, runs: int) -> float:
    times = []
    for _ in range(runs):
        generator.edit()
        times.append(seconds(generator.build, generator.folder))
    return median(times)


def watched_edit(generator: Generator, runs: int) -> float:
    port = free_port()
    url = f"http://127.0.0.1:{port}{generator.page}"
    word = generator.edit()
    with running([*generator.serve, str(port)], generator.folder):
        wait_for(url, word)
        return median(save_to_page(generator.edit, url) for _ in range(runs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1_000, 10_000])
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    # Relative, so that each generator's folder holds its own cache, and cleaning it makes a build cold.
    os.environ["SORTILEGE_CACHE"] = "cache"
    # pip does this for an installed copy; an editable one may never get its bytecode otherwise.
    compileall.compile_dir(Path(sortilege.__file__).parent, quiet=1)
    comparisons, ours_cold = [], []
    with tempfile.TemporaryDirectory() as scratch:
        _table("spells", "generator", "cold build", "against Hugo", "peak memory")
        for size in options.sizes:
            generators = installed(Path(scratch, str(size)), generate(size))
            cold = cold_builds(generators, options.runs)
            ours_cold.append(cold[generators[0].name])
            for it in generators:
                it.clean()
                ratio = f"{cold[it.name] / cold['Hugo']:.2f}" if "Hugo" in cold else "-"
                _row(
                    f"{size:,}",
                    it.name,
                    _duration(cold[it.name]),
                    ratio,
                    f"{peak_megabytes(it.build, it.folder):.0f} MB",
                )

        first, last = options.sizes[0], options.sizes[-1]
        comparisons.append((f"cold build, {last:,}", ours_cold[-1], f"ours at {first:,}", ours_cold[0]))
        if "Hugo" in cold:
            ours, hugo = generators[:2]
            comparisons.append(
                (
                    f"build after one edit, {last:,}",
                    edited_build(ours, options.runs),
                    "Hugo's build",
                    cold["Hugo"],
                )
            )
            comparisons.append(
                (
                    f"serve, save to new page, {last:,}",
                    watched_edit(ours, options.runs),
                    "hugo server",
                    watched_edit(hugo, options.runs),
                )
            )
        else:
            print("Hugo is not installed, so builds have nothing to be compared with.", file=sys.stderr)
        comparisons += library.compare(Path(scratch, "library"))

    _table("measure", "Sortilège", "beside", "its time", "ratio")
    for measure, ours_time, peer, peer_time in comparisons:
        _row(measure, _duration(ours_time), peer, _duration(peer_time), f"{ours_time / peer_time:.2f}")


if __name__ == "__main__":
    main()
