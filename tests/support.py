"""Helpers that every test may use."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from sortilege.project.find import compile_paths

ROOT = Path(__file__).resolve().parent.parent
CONTENT = ROOT / "content"
PACKS = ROOT / "tests" / "packs"


def write_files(folder, files):
    """Text is dedented and saved as UTF-8; bytes are saved as they are."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode()
        path.write_bytes(data)
    return folder


def write_pack(parent, files, *, pack="test", requires=(), languages=("en",), extra=""):
    """A pack in `parent/pack`. `files` is a map of name to content, or the text of a single file."""
    names = ", ".join(f"{lang}: Test" for lang in languages)
    manifest = (
        f"format: 1\nid: {pack}\nname: {{{names}}}\nversion: 1.0.0\n"
        f"languages: [{', '.join(languages)}]\nrequires: [{', '.join(requires)}]\n{textwrap.dedent(extra)}"
    )
    entries = {"entries.yaml": files} if isinstance(files, str | bytes) else files
    return write_files(parent / pack, {"pack.yaml": manifest} | entries)


def diagnostics(*paths):
    return compile_paths(paths).diagnostics


def registry_json(*paths):
    compiled = compile_paths(paths)
    assert compiled.registry, "\n".join(map(str, compiled.diagnostics))
    return compiled.registry


def run_cli(*arguments, cwd=ROOT, env=None, timeout=300):
    """The real command, in English unless it is told otherwise."""
    return subprocess.run(
        [sys.executable, "-m", "sortilege", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {"LC_ALL": "C.UTF-8"} | (env or {}),
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
        check=False,
    )


def skip_without(found, what):
    """Skip when a program is missing, except in CI, where nothing may be skipped."""
    if not found:
        if os.environ.get("SORTILEGE_REQUIRE_TOOLS"):
            pytest.fail(f"{what} is required here, and was not found")
        pytest.skip(f"{what} is not installed")
