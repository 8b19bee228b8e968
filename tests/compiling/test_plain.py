"""The plain compilation needs only pure Python, and gives what a build gives."""

import json
import subprocess
import sys
from pathlib import Path

from build.folders import build
from sortilege.project.find import compile_paths
from sortilege.project.folders import MemoryFolder
from support import CONTENT, PACKS, ROOT, registry_json

WITHOUT_NATIVE_CODE = """
import sys
for name in ("orjson", "xxhash", "jsonschema_rs", "rapidfuzz", "sqlite3", "_ruamel_yaml", "multiprocessing"):
    sys.modules[name] = None
import sortilege
from sortilege.book.book import all_files
from sortilege.project.find import compile_paths

registry = sortilege.compile(sys.argv[1])
print(registry.odds("hedge/rule/work", {"charm": "nettle-stitch", "boost": 1})["strain"])
print("html/en/hedge/charm/sour-milk.html" in dict(all_files(compile_paths([sys.argv[1]]).registry)))
try:
    sortilege.compile(sys.argv[2])
except sortilege.CompileError as error:
    print(error.diagnostics[0].hint)
"""
WATCHING_FILES = """
import sys
from sortilege.book.book import all_files
from sortilege.project.find import compile_paths
from sortilege.project.folders import MemoryFolder

sys.addaudithook(lambda event, details: event == "open" and print(details[0]))
files = {"pack.yaml": b"format: 1\\nname: X", "a.yaml": b"kind: page\\nname: A\\ndescription: '*B*'"}
list(all_files(compile_paths([MemoryFolder("x", files)]).registry))
"""


def test_it_runs_without_native_libraries(tmp_path):
    (tmp_path / "pack.yaml").write_text("format: 1\nid: x\nname: X\nrequires: [esence]\n")
    command = [sys.executable, "-c", WITHOUT_NATIVE_CODE, PACKS / "hedge", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.stdout.splitlines() == ["{3: Fraction(1, 1)}", "True", 'did you mean "essence"?'], done.stderr


def test_a_build_writes_the_registry_of_the_plain_compilation(tmp_path):
    paths = [CONTENT, PACKS / "house-rules", PACKS / "hedge", PACKS / "duel"]
    assert build(paths, tmp_path).ok
    built = json.loads((tmp_path / "registry.json").read_bytes())
    assert json.dumps(built) == json.dumps(registry_json(*paths))


def test_a_pack_in_memory_gives_what_its_folder_gives():
    folder = PACKS / "frostbound"
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.yaml")}
    assert compile_paths([MemoryFolder("frostbound", files)]).registry == registry_json(folder)


def test_compiling_and_writing_the_book_open_only_our_own_files():
    done = subprocess.run(
        [sys.executable, "-B", "-c", WATCHING_FILES], capture_output=True, text=True, check=True
    )
    opened = [Path(line) for line in done.stdout.splitlines()]
    ours = [ROOT / "compiler", ROOT / "templates", ROOT / "site", *map(Path, (sys.prefix, sys.base_prefix))]
    assert any(path.is_relative_to(ROOT / "templates") for path in opened)
    assert [path for path in opened if not any(map(path.is_relative_to, ours))] == []
