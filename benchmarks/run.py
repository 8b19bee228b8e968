"""Times Sortilège beside its peers, in one run, and prints medians and ratios as Markdown tables."""

import argparse
import compileall
import os
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from corpus import generate
from generators import OTHER_COPY, Generator, bundled, installed
from generators import sortilege as sortilege_on
from measure import free_port, in_turns, peak_megabytes, running, save_to_page, seconds, wait_for

import library
import sortilege


def _row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def _table(*headings: str) -> None:
    print()
    _row(*headings)
    _row(*["---"] * len(headings))


def _duration(time: float) -> str:
    return f"{time:.2f} s" if time >= 0.2 else f"{time * 1000:.3g} ms"


def cold_build(generator: Generator) -> float:
    generator.clean()
    return seconds(generator.build, generator.folder)


def edited_build(generator: Generator) -> float:
    generator.edit()
    return seconds(generator.build, generator.folder)


def watched_edits(generators: list[Generator], runs: int) -> list[float]:
    with ExitStack() as servers:
        timers = []
        for generator in generators:
            port, word = free_port(), generator.edit()
            url = f"http://127.0.0.1:{port}{generator.page}"
            servers.enter_context(running([*generator.serve, str(port)], generator.folder))
            wait_for(url, word)
            timers.append(partial(save_to_page, generator.edit, url))
        return in_turns(runs, *timers)


def _compare_edits(ours: Generator, hugo: Generator, runs: int) -> list[tuple[str, float, str, float]]:
    edited, built = in_turns(runs, partial(edited_build, ours), partial(cold_build, hugo))
    served, watched = watched_edits([ours, hugo], 2 * runs + 1)
    return [
        ("build after one edit", edited, "Hugo's build", built),
        ("serve, save to new page", served, "hugo server", watched),
    ]


def _compare_bundled(scratch: Path, runs: int, other: str) -> tuple[str, float, str, float]:
    both = bundled(scratch / "bundled"), bundled(scratch / "other-bundled", other)
    ours, theirs = in_turns(runs, *(partial(cold_build, generator) for generator in both))
    return "cold build, each copy's own packs", ours, OTHER_COPY, theirs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1_000, 10_000])
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--beside", metavar="COMMAND", help="another copy of Sortilège, such as a release")
    options = parser.parse_args()
    # Relative, so that each generator's folder holds its own cache, and cleaning it makes a build cold.
    os.environ["SORTILEGE_CACHE"] = "cache"
    # pip does this for an installed copy; an editable one may never get its bytecode otherwise.
    compileall.compile_dir(Path(sortilege.__file__).parent, quiet=1)
    comparisons, ours_cold = [], []
    with tempfile.TemporaryDirectory() as scratch:
        _table("spells", "generator", "cold build", "against Hugo", "peak memory")
        for size in options.sizes:
            generators = installed(Path(scratch, str(size)), spells := generate(size))
            if options.beside:
                generators.append(sortilege_on(Path(scratch, str(size), "other"), spells, options.beside))
            times = in_turns(options.runs, *(partial(cold_build, generator) for generator in generators))
            cold = {generator.name: time for generator, time in zip(generators, times, strict=True)}
            ours_cold.append(cold[generators[0].name])
            for generator in generators:
                generator.clean()
                ratio = f"{cold[generator.name] / cold['Hugo']:.2f}" if "Hugo" in cold else "-"
                _row(
                    f"{size:,}",
                    generator.name,
                    _duration(cold[generator.name]),
                    ratio,
                    f"{peak_megabytes(generator.build, generator.folder):.0f} MB",
                )

        first, last = options.sizes[0], options.sizes[-1]
        comparisons.append((f"cold build, {last:,}", ours_cold[-1], f"ours at {first:,}", ours_cold[0]))
        if options.beside:
            comparisons.append((f"cold build, {last:,}", ours_cold[-1], OTHER_COPY, cold[OTHER_COPY]))
            comparisons.append(_compare_bundled(Path(scratch), options.runs, options.beside))
        if "Hugo" in cold:
            comparisons += _compare_edits(generators[0], generators[1], options.runs)
        else:
            print("Hugo is not installed, so builds have nothing to be compared with.", file=sys.stderr)
        comparisons += library.compare(Path(scratch, "library"))

    _table("measure", "Sortilège", "beside", "its time", "ratio")
    for measure, ours_time, peer, peer_time in comparisons:
        _row(measure, _duration(ours_time), peer, _duration(peer_time), f"{ours_time / peer_time:.2f}")


if __name__ == "__main__":
    main()
