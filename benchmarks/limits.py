"""What it costs to be refused: the real command, on an input past each limit.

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
from pathlib import Path
from typing import NamedTuple

from limit_cases import CASES, CHAINS, MANIFEST, Case

from sortilege import limits
from sortilege.importers import limits as import_limits
from sortilege.runtime import limits as run_limits

SECONDS = 2
MEMORY = 10**9
_PATIENCE = 120


class Run(NamedTuple):
    status: int
    answer: dict[str, object]
    wall: float
    cpu: float
    megabytes: float


def _cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (_PATIENCE, _PATIENCE))


def _arguments(case: Case, size: int, pack: Path) -> list[str]:
    """Writes the case's files, and gives the command that reads them."""
    files = {"pack.yaml": MANIFEST} | case.make(size)
    given = str(files.pop("arguments", "")).split()
    for name, content in files.items():
        path = (pack / name).resolve()
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    if case.command == "import":
        source = path.parent if case.limit == "import.FILES" else path
        return ["import", str(source), "--into", str(pack.with_name("new"))]
    options = ["--no-cache"] if case.command == "check" else ["one", *given, "--pack"]
    return [case.command, "--json", *options, str(pack)]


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
        command = [
            sys.executable,
            "-m",
            "sortilege",
            *_arguments(case, size, Path(folder, "big")),
            "--lang=en",
        ]
        start = time.perf_counter()
        process = subprocess.Popen(
            command,
            env=os.environ | {"SORTILEGE_CACHE": str(Path(folder, "cache"))},
            stdout=printed,
            stderr=said,
            preexec_fn=_cap,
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
    print(f"{'limit':<23}{'code':<18}{'wall s':>7}{'CPU s':>7}{'MB':>6}")
    sound = True
    for case in cases:
        result = run(case, case.past or case.most + 1)
        code, message = refusal(result)
        right = code == case.code and case.words in message and (result.status == 1) == bool(code)
        verdict = f"WRONG: {message}" if not right else "SLOW" if result.wall > SECONDS else "ok"
        figures = f"{result.wall:>7.2f}{result.cpu:>7.2f}{result.megabytes:>6.0f}"
        print(f"{case.limit:<23}{code or '-':<18}{figures}  {verdict}", flush=True)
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
    every = {*vars(limits), *(f"run.{it}" for it in vars(run_limits))}
    every |= {f"import.{it}" for it in vars(import_limits)}
    if missed := {it for it in every if it.rpartition(".")[2].isupper()} - {it.limit for it in CASES}:
        parser.error(f"these limits have no case: {', '.join(sorted(missed))}")
    cases = [it for it in CASES + CHAINS * options.under if it.limit in options.names or not options.names]
    return 0 if (measure_under if options.under else measure_past)(cases) else 1


if __name__ == "__main__":
    sys.exit(main())
