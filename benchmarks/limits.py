"""What it costs to be refused: the real command, on an input past each limit.

    python benchmarks/limits.py [NAME…]           each must be refused with its code, within 2 s and 1 GB
    python benchmarks/limits.py --under [NAME…]   the largest input allowed, against one a quarter its size

A name may be the start of several, such as `run.ODDS_WORK`.
It needs Node, and Linux to cap a process's address space.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import limit_cases
import run_limit_cases
from limit_cases import CHAINS, MANIFEST, Case

from sortilege import limits
from sortilege.book.assets.bundle import single_module
from sortilege.importers import limits as import_limits
from sortilege.project.find import compile_paths
from sortilege.runtime import limits as run_limits

SECONDS = 2
MEMORY = 10**9
_PATIENCE = 120
CASES = limit_cases.CASES + run_limit_cases.CASES
# These two stand for a program that uses the library. They print an error as the command does.
_IN_NODE = """
import { readFileSync } from "node:fs";
import { load } from "./sortilege.mjs";
try {
  const registry = load(readFileSync("registry.json", "utf8"));
  console.log(JSON.stringify(registry[process.argv[1]]("one")));
} catch ({ code, message }) {
  console.log(JSON.stringify({ error: { code, message } }));
  process.exitCode = 1;
}
"""
_SCENE = """
import json, pathlib, sortilege
files = {path.stem: path.read_text() for path in pathlib.Path().glob("*.json")}
try:
    scene = sortilege.load("registry.json").scene(files.get("saved"))
    for method, *arguments in json.loads(files.get("calls", "[]")):
        getattr(scene, method)(*arguments)
    print("{}")
except sortilege.Error as error:
    print(json.dumps({"error": {"code": error.code, "message": error.message}}))
    raise SystemExit(1)
"""


class Run(NamedTuple):
    status: int
    answer: dict[str, object]
    wall: float
    cpu: float
    megabytes: float


def _cap(case: Case) -> None:
    # Node reserves more addresses than this as it starts, so only the memory that it uses is checked.
    if case.command != "node":
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (_PATIENCE, _PATIENCE))


def _command(case: Case, size: int, folder: Path) -> list[str]:
    """Writes the case's files, with its pack in `big`, and gives the command that reads them."""
    files = {"pack.yaml": MANIFEST} | case.make(size)
    given = str(files.pop("arguments", "")).split()
    for name, content in files.items():
        path = (folder / "big" / name).resolve()
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    if case.command in ("node", "scene"):
        registry = compile_paths([folder / "big"]).registry
        (folder / "registry.json").write_text(json.dumps(registry), encoding="utf-8")
    match case.command:
        case "node":
            (folder / "sortilege.mjs").write_text(single_module("runtime/sortilege.js"), encoding="utf-8")
            return ["node", "--input-type=module", "--eval", _IN_NODE, *(given or ["odds"])]
        case "scene":
            return [sys.executable, "-c", _SCENE]
        case "import":
            arguments = [
                "import",
                str(path.parent if case.limit == "import.FILES" else path),
                "--into",
                "new",
            ]
        case "check" | "zip":
            arguments = ["check", "--json", "--no-cache", "big.zip" if case.command == "zip" else "big"]
        case "dice":
            arguments = ["roll", "--json", *given, "--pack", "big"]
        case _:
            arguments = [case.command, "--json", "one", *given, "--pack", "big"]
    return [sys.executable, "-m", "sortilege", *arguments, "--lang=en"]


def _answer(case: Case, printed: str, said: str) -> dict[str, object]:
    if "Traceback" in said:
        return {"error": {"code": "crash"}}
    if case.command == "import":
        return {"error": {"code": "import", "message": said}} if "error" in said else {}
    return dict(json.loads(printed or '{"error": {"code": "crash"}}'))


def run(case: Case, size: int) -> Run:
    with (
        tempfile.TemporaryDirectory() as folder,
        tempfile.TemporaryFile("w+") as printed,
        tempfile.TemporaryFile("w+") as said,
    ):
        command = _command(case, size, Path(folder))
        start = time.perf_counter()
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=os.environ | {"SORTILEGE_CACHE": str(Path(folder, "cache"))},
            stdout=printed,
            stderr=said,
            preexec_fn=partial(_cap, case),
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
        printed.seek(0)
        said.seek(0)
        answer = _answer(case, printed.read(), said.read())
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
    print(f"{'limit':<34}{'by':<8}{'code':<24}{'wall s':>7}{'CPU s':>7}{'MB':>6}")
    sound = True
    for case in cases:
        result = run(case, case.past or case.most + 1)
        code, message = refusal(result)
        right = code == case.code and case.words in message and (result.status == 1) == bool(code)
        fits = result.wall <= SECONDS and result.megabytes <= MEMORY / 1e6
        verdict = f"WRONG: {message}" if not right else "ok" if fits else "TOO COSTLY"
        figures = f"{result.wall:>7.2f}{result.cpu:>7.2f}{result.megabytes:>6.0f}"
        print(f"{case.limit:<34}{case.command:<8}{code or '-':<24}{figures}  {verdict}", flush=True)
        sound &= verdict == "ok"
    return sound


def measure_under(cases: list[Case]) -> bool:
    print(f"{'limit':<23}{'size':>17}{'CPU s at 1/4':>14}{'CPU s':>7}{'MB':>6}  first error")
    sound = True
    for case in cases:
        quarter, whole = run(case, case.most // 4), run(case, case.most)
        code = refusal(whole)[0]
        figures = f"{quarter.cpu:>14.2f}{whole.cpu:>7.2f}{whole.megabytes:>6.0f}"
        print(f"{case.limit:<23}{case.most:>17}{figures}  {code or '-'}", flush=True)
        sound &= code not in ("limit", "crash") and whole.cpu < 4 * quarter.cpu
    return sound


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--under", action="store_true")
    options = parser.parse_args()
    modules = {"": limits, "run.": run_limits, "import.": import_limits}
    every = {prefix + name for prefix, module in modules.items() for name in vars(module) if name.isupper()}
    if missed := every - {case.limit for case in CASES}:
        parser.error(f"these limits have no case: {', '.join(sorted(missed))}")
    # A case with no largest size has only one size.
    cases = [case for case in CASES + CHAINS if case.most] if options.under else CASES
    cases = [case for case in cases if case.limit.startswith(tuple(options.names or [""]))]
    return 0 if (measure_under if options.under else measure_past)(cases) else 1


if __name__ == "__main__":
    sys.exit(main())
