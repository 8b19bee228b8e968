"""Writes the static workshop: `python -m sortilege.workshop.publish FOLDER`, in a copy of the repository.

It needs Node and the npm package `pyodide`, and pip fetches the compiler's libraries the first time.
"""

from __future__ import annotations

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

from sortilege import resources
from sortilege.workshop.assets import FOLDER, editor_files
from sortilege.workshop.games import new_manifest
from sortilege.workshop.session import Session

_REPOSITORY = resources.SITE.parent
NODE_MODULES = _REPOSITORY / "node_modules"
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# These are native, or serve only the command line.
_NOT_IN_A_BROWSER = {
    *("jsonschema-rs", "nh3", "orjson", "ruamel.yaml.clib", "typst", "watchfiles", "xxhash"),
    *("click", "filelock", "platformdirs", "rich"),
}
# Later versions need a native library.
_PINNED = {"jsonschema": "jsonschema==4.17.3"}
# A library that has a native part falls back on Python without it.
_LEFT_OUT = shutil.ignore_patterns(
    "__pycache__", "*.so", "*.pyd", "*.c", "*.pyi", "bin", "tests", "benchmarks"
)
_NOTICE = """\
This folder holds other people's work, each under its own licence.

pyodide/ is Pyodide (Mozilla Public License 2.0, https://github.com/pyodide/pyodide), with Python and its
standard library (Python Software Foundation License), which is compiled to bytecode here.
In libraries.zip, each Python library has its licence in its .dist-info folder.
"""


def _libraries() -> Path:
    """The folder of the libraries that the compiler needs in a browser."""
    project = tomllib.loads((_REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = {Requirement(line).name: line for line in project["dependencies"]} | _PINNED
    wanted = [line for name, line in needed.items() if name not in _NOT_IN_A_BROWSER]
    folder = NODE_MODULES / ".cache" / f"python-{hashlib.sha256(repr(wanted).encode()).hexdigest()[:12]}"
    if not folder.exists():
        partial = folder.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--no-warn-conflicts"]
        subprocess.run([*pip, "--target", str(partial), *wanted], check=True)
        partial.rename(folder)
    return folder


def _write_compiler(output: Path) -> None:
    """The package as a wheel lays it out, with its libraries. Pyodide itself turns them into bytecode."""
    with tempfile.TemporaryDirectory() as scratch:
        package = Path(scratch, "compiler", "sortilege")
        shutil.copytree(_libraries(), Path(scratch, "libraries"), ignore=_LEFT_OUT)
        shutil.copytree(Path(resources.__file__).parent, package, ignore=_LEFT_OUT)
        for folder in (resources.CONTENT, resources.SITE, resources.TEMPLATES):
            shutil.copytree(folder, package / "_data" / folder.name)
        script = Path(__file__).with_name("precompile.mjs")
        pyodide = (NODE_MODULES / "pyodide" / "pyodide.mjs").as_uri()
        subprocess.run(["node", str(script), pyodide, scratch, str(output)], check=True)


def _book_assets() -> dict[str, bytes]:
    """The styles and scripts of every book, which would take Pyodide a second to join."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "pack.yaml").write_text(new_manifest("Empty", "en"), encoding="utf-8")
        preview = Session(Path(scratch)).preview
    assert preview
    return {path.replace("html/", "book/", 1): data for path, data in preview.assets().items()}


def publish(output: Path) -> None:
    """`output` must not exist."""
    files = editor_files("in-browser.js") | _book_assets() | {"NOTICE.txt": _NOTICE.encode()}
    files |= {
        f"workers/{name}": (FOLDER / "workers" / name).read_bytes()
        for name in ("compiler.js", "stored-files.js")
    }
    files |= {f"pyodide/{name}": (NODE_MODULES / "pyodide" / name).read_bytes() for name in _PYODIDE_FILES}
    output.mkdir(parents=True)
    for name, data in files.items():
        (output / name).parent.mkdir(parents=True, exist_ok=True)
        (output / name).write_bytes(data)
    _write_compiler(output.resolve())

    paths = sorted(path for path in output.rglob("*") if path.is_file())
    release = hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]
    names = [path.relative_to(output).as_posix() for path in paths]
    worker = (FOLDER / "workers" / "offline.js").read_text(encoding="utf-8")
    worker = worker.replace('RELEASE = ""', f'RELEASE = "{release}"').replace(
        '["index.html"]', json.dumps(names)
    )
    (output / "offline.js").write_text(worker, encoding="utf-8")


if __name__ == "__main__":
    publish(Path(sys.argv[1]))
