"""What it costs to be refused: the real command, on an input past each limit of docs/limits.md.

    python benchmarks/limits.py [NAME…]           each must be refused with its code, within 2 s and 1 GB
    python benchmarks/limits.py --under [NAME…]   the largest input allowed, against one a quarter its size

It needs Linux, to cap a process's address space.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from sortilege import limits
from sortilege.runtime import limits as run_limits

SECONDS = 2
MEMORY = 10**9
_PATIENCE = 120
MANIFEST = "format: 1\nid: big\nname: Big\nlanguages: [en]\n"
PAGE = "kind: page\nname: Page\n"
Files = dict[str, str]


class Case(NamedTuple):
    """`make` gives the files for a size. `most` is the largest size allowed, or a large one if any is."""

    limit: str
    make: Callable[[int], Files]
    most: int
    # The code of the refusal, and words of its message. With no code, the input is never refused.
    code: str = ""
    words: str = ""
    command: str = "check"
    # The size to refuse, where it is not one more than `most`.
    past: int = 0


class Run(NamedTuple):
    status: int
    answer: dict[str, object]
    wall: float
    cpu: float
    megabytes: float


def one(text: str) -> Files:
    return {"one.yaml": text}


def rule(steps: list[str], name: str = "one", more: str = "") -> str:
    written = "".join(f"    s{at}: '{it}'\n" for at, it in enumerate(steps))
    return f"- kind: rule\n  id: {name}\n  name: R\n{more}  steps:\n{written}  outputs: [s{len(steps) - 1}]\n"


def formula(text: str) -> Files:
    return one(rule([text]))


def kind(body: str) -> Files:
    return {"thing.yaml": f"kind: kind\nname: Thing\n{body}\n"}


def names(count: int, value: object, start: int = 0) -> str:
    return ", ".join(f"n{start + at}: {value}" for at in range(count))


def numbers(count: int) -> str:
    return ", ".join(map(str, range(count)))


def nested(levels: int, wrap: str, core: str) -> str:
    before, _, after = wrap.partition("_")
    return before * levels + core + after * levels


def aliases(levels: int) -> Files:
    lines = (f"a{at}: &a{at} [{f'*a{at - 1}, ' * 9}]\n" for at in range(1, levels))
    return one("a0: &a0 [x]\n" + "".join(lines))


def values(count: int) -> Files:
    return kind("fields: {many: {type: list, of: integer}}") | one(
        "".join(
            f"- {{kind: thing, id: e{at}, name: E, many: [{'1, ' * 991}]}}\n" for at in range(count // 1000)
        )
    )


def calls(count: int) -> Files:
    chain = (rule([f'call("r{at + 1}") + 1'], f"r{at}") for at in range(count))
    return one("".join(chain) + rule(["1"], f"r{count}"))


def doubling_calls(levels: int) -> Files:
    chain = (rule([f'call("r{at}") + call("r{at}")'], f"r{at + 1}") for at in range(levels))
    return one(rule(["1d2"], "r0") + "".join(chain) + rule([f'call("r{levels}")']))


def record(parts: int) -> Files:
    halves = (f"{{{names(parts // 2 - 1, 1)}}}", f"{{{names(parts - parts // 2 - 1, 1)}}}")
    return one(rule([*halves, "{a: s0, b: s1}"]))


def quoted(terms: int) -> Files:
    fields = "variables: {X: integer}\nfields: {harm: formula}"
    wide = f"max({', '.join(['X'] * 499)})"
    return kind(fields) | one(
        f"kind: thing\nname: A\nharm: {wide}\ndescription: a{' {{ harm }}' * (terms // 500)}"
    )


def with_input(declared: str, step: str) -> Files:
    return one(rule([step], more=f"  inputs: {{it: {declared}}}\n"))


def thrown(step: str) -> Callable[[int], Files]:
    """A size that only a run can find out."""
    return lambda size: with_input(f"{{type: integer, default: {size}}}", step)


def list_of(size: int) -> Files:
    return one(rule([f"[{numbers(100)}]", f"[{numbers(size // 100)}]", "size([1 for a in s0 for b in s1])"]))


def big_input(size: int) -> Files:
    declared = "{type: list, of: {type: list, of: integer}}"
    rows = json.dumps([[1] * 999] * (size // 1000), separators=(",", ":"))
    return with_input(declared, "size(it)") | {"arguments": f"it={rows}"}


def wordy(size: int) -> Files:
    items = ("[" + ", ".join(["9007199254740992"] * 200) + "]", "{n: 1, all: s0}")
    return one(rule([*items, *[" + ".join(["s1.n"] * 50)] * (size // 200_000)]))


def includes(count: int) -> Files:
    chain = (rule(["n"], f"r{at}", f"  include: [r{at + 1}]\n") for at in range(count))
    return one("".join(chain) + rule(["n"], f"r{count}", "  inputs: {n: integer}\n"))


def references(count: int) -> Files:
    ring = (
        f"- {{kind: thing, id: e{at}, name: E, size: 1, next: e{(at + 1) % count}}}\n" for at in range(count)
    )
    return kind("fields: {size: integer, next: {to: thing}}\nderived: {ahead: next.next.size}") | one(
        "".join(ring)
    )


def embeds(count: int) -> Files:
    pages = (
        f"- {{kind: page, id: e{at}, name: E, description: '![[e{(at + 1) % count}]]'}}\n"
        for at in range(count)
    )
    return one("".join(pages))


def patches(count: int) -> Files:
    changes = (f"- {{kind: patch, id: p{at}, target: one, add: {{tags: [t{at}]}}}}\n" for at in range(count))
    return {
        "pack.yaml": MANIFEST + "requires: [base]\n",
        "../base/pack.yaml": MANIFEST.replace("big", "base"),
        "../base/one.yaml": PAGE,
    } | one("".join(changes))


def packs(count: int) -> Files:
    def manifest(name: str, at: int) -> str:
        return MANIFEST.replace("big", name) + (f"requires: [p{at - 1}]\n" if at else "")

    return {f"../p{at}/pack.yaml": manifest(f"p{at}", at) for at in range(count)} | {
        "pack.yaml": manifest("big", count)
    }


def misspelt(count: int) -> Files:
    pages = (
        f"- {{kind: page, id: page-{at}, name: E, description: 'See [[pgae-{at}]]'}}\n" for at in range(count)
    )
    return one("".join(pages))


def described(text: str) -> Files:
    return one(f"{PAGE}description: {text}\n")


def chapter(size: int) -> Files:
    return {
        "pack.yaml": MANIFEST + "contents: [one]\n",
        "one.md": ("# A\n" + "Some *words*, [[one]].\n" * size)[:size],
    }


def image(size: int) -> Files:
    return described("See ![it](a.png)") | {"a.png": "a" * size}


def table(rows: int) -> Files:
    return one(
        "kind: table\nname: T\nrows:\n" + "".join(f"- {{key: {at}, a: w{at}}}\n" for at in range(rows))
    )


def in_pack(limit: str, make: Callable[[int], Files], words: str, *, most: int = 0, past: int = 0) -> Case:
    return Case(limit, make, most or getattr(limits, limit), "limit", words, past=past)


def in_run(
    limit: str, make: Callable[[int], Files], code: str, command: str, most: int, past: int = 0
) -> Case:
    return Case(f"run.{limit}", make, most, code, command=command, past=past)


CASES = [
    in_pack("FILE_BYTES", lambda n: one((PAGE + "# a note\n" * n)[:n]), "4 MB"),
    in_pack("IMAGE_BYTES", image, "10 MB"),
    in_pack("NESTING", lambda n: one(nested(n, "[_]", "a")), "40", past=1_000_000),
    in_pack(
        "VALUES_PER_FILE",
        values,
        "300",
        most=limits.VALUES_PER_FILE - 1000,
        past=limits.VALUES_PER_FILE + 1000,
    ),
    in_pack("ALIAS_VALUES", aliases, "alias", most=4, past=10),
    Case(
        "FAULTS_PER_FILE",
        lambda n: one("a: b: c\n" * n),
        limits.FAULTS_PER_FILE,
        "unquoted-text",
        past=490_000,
    ),
    in_pack("TEXT_LENGTH", lambda n: described(("Some *words*, [[one]]. " * n)[: n - 1] + "."), "100"),
    in_pack("CHAPTER_LENGTH", chapter, "500"),
    Case("ID_LENGTH", lambda n: one(f"{PAGE}id: {'a' * n}"), limits.ID_LENGTH, "bad-id", "100"),
    in_pack("FORMULA_LENGTH", lambda n: formula(f"max({'1, ' * (n // 3 - 2)}1)".ljust(n)), "characters"),
    in_pack("FORMULA_DEPTH", lambda n: formula(nested(n - 1, "(_)", "1")), "64"),
    in_pack("CALL_DEPTH", calls, "150", most=28, past=1200),
    in_pack("STEPS", lambda n: one(rule(["1", *(f"s{at} + 1d6" for at in range(n - 1))])), "200"),
    in_pack("DECLARATIONS", lambda n: kind(f"fields: {{{names(n, 'integer')}}}"), "300"),
    in_pack("OPTIONS", lambda n: kind(f"fields: {{a: {{options: {{{names(n, 'A')}}}}}}}"), "2"),
    in_pack("TABLE_ROWS", table, "rows"),
    in_pack("RECORD_PARTS", record, "500", most=limits.RECORD_PARTS - 1, past=limits.RECORD_PARTS + 1),
    in_pack("TYPE_DEPTH", lambda n: formula(nested(n - 1, "[_]", "1")), "16", past=limits.TYPE_DEPTH + 2),
    in_pack(
        "DEFAULT_VALUES",
        lambda n: kind(f"fields: {{a: {{type: list, of: integer, default: [{numbers(n - 1)}]}}}}"),
        "500",
    ),
    in_pack("QUOTED_TERMS", quoted, "terms", most=limits.QUOTED_TERMS // 3, past=limits.QUOTED_TERMS + 500),
    in_pack("NUMBER", lambda n: formula(str(n)), "2^53"),
    in_pack("DICE", lambda n: formula(f"{n}d6"), "dice"),
    in_pack("SIDES", lambda n: formula(f"1d{n}"), "sides"),
    in_run("NUMBER", thrown("it * 2"), "number-too-big", "roll", run_limits.NUMBER // 2),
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
    in_run("ROLL_WORK", doubling_calls, "roll-too-long", "roll", 12, 24),
    in_run("ODDS_WORK", thrown("1d(it) * 1d1000"), "odds-too-large", "odds", 400, 10_000),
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
]
# These have no limit but that on a file's size, so only their growth is measured.
CHAINS = [
    Case("includes", includes, 4000),
    Case("references", references, 8000),
    Case("embeds", embeds, 8000),
    Case("patches", patches, 2000),
    Case("packs", packs, 1000),
    Case("misspelt-links", misspelt, 8000),
]


def _cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (_PATIENCE, _PATIENCE))


def run(case: Case, size: int) -> Run:
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as printed:
        pack, files = Path(folder, "big"), {"pack.yaml": MANIFEST} | case.make(size)
        given = files.pop("arguments", "").split()
        for name, text in files.items():
            path = (pack / name).resolve()
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
        arguments = ["--no-cache"] if case.command == "check" else ["one", *given, "--pack"]
        command = [
            sys.executable,
            "-m",
            "sortilege",
            case.command,
            "--json",
            "--lang",
            "en",
            *arguments,
            str(pack),
        ]
        start = time.perf_counter()
        process = subprocess.Popen(
            command,
            env=os.environ | {"SORTILEGE_CACHE": str(Path(folder, "cache"))},
            stdout=printed,
            stderr=subprocess.DEVNULL,
            preexec_fn=_cap,
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
        printed.seek(0)
        answer = json.loads(printed.read() or '{"error": {"code": "crash"}}')
    return Run(process.returncode, answer, wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000)


def refusal(result: Run) -> tuple[str, str]:
    """The code and the message of the first error, or two empty texts."""
    answer = result.answer
    diagnostics = answer.get("diagnostics", [])
    assert isinstance(diagnostics, list)
    for found in (answer.get("error"), answer.get("refused"), *diagnostics):
        if isinstance(found, dict) and found.get("severity") != "warning":
            return found.get("code") or found["id"], found.get("message", "")
    return "", ""


def measure_past(cases: list[Case]) -> bool:
    print(f"{'limit':<20}{'code':<18}{'wall s':>7}{'CPU s':>7}{'MB':>6}")
    sound = True
    for case in cases:
        result = run(case, case.past or case.most + 1)
        code, message = refusal(result)
        right = code == case.code and case.words in message and (result.status == 1) == bool(code)
        verdict = f"WRONG: {message}" if not right else "SLOW" if result.wall > SECONDS else "ok"
        figures = f"{result.wall:>7.2f}{result.cpu:>7.2f}{result.megabytes:>6.0f}"
        print(f"{case.limit:<20}{code or '-':<18}{figures}  {verdict}", flush=True)
        sound &= verdict == "ok"
    return sound


def measure_under(cases: list[Case]) -> bool:
    print(f"{'limit':<20}{'size':>17}{'CPU s at 1/4':>14}{'CPU s':>7}{'MB':>6}  first error")
    sound = True
    for case in cases:
        quarter, whole = run(case, case.most // 4), run(case, case.most)
        code = refusal(whole)[0]
        figures = f"{quarter.cpu:>14.2f}{whole.cpu:>7.2f}{whole.megabytes:>6.0f}"
        print(f"{case.limit:<20}{case.most:>17}{figures}  {code or '-'}", flush=True)
        sound &= code not in ("limit", "crash") and whole.cpu < 4 * quarter.cpu
    return sound


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--under", action="store_true")
    options = parser.parse_args()
    every = {*vars(limits), *(f"run.{it}" for it in vars(run_limits))}
    if missed := {it for it in every if it.removeprefix("run.").isupper()} - {it.limit for it in CASES}:
        parser.error(f"these limits have no case: {', '.join(sorted(missed))}")
    cases = [it for it in CASES + CHAINS * options.under if it.limit in options.names or not options.names]
    return 0 if (measure_under if options.under else measure_past)(cases) else 1


if __name__ == "__main__":
    sys.exit(main())
