"""The two chat bots of `docs/library.md`, run as they are printed."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from sortilege.book.assets.bundle import single_module
from support import ROOT, skip_without, write_files

BOTS = (ROOT / "docs" / "library.md").read_text(encoding="utf-8").partition("## A chat bot")[2]
MESSAGES = "/name graine de f\n/card fire sede\n/cast graine de feu\n/roll 2d6 + 3\n/roll 4d6d1\n/card zzzz\n"


@pytest.mark.parametrize(
    ("language", "program", "name"), [("python", sys.executable, "bot.py"), ("js", "node", "bot.mjs")]
)
def test_the_bot_answers(bundled_json, tmp_path, language, program, name):
    skip_without(shutil.which(program), program)
    script = re.search(rf"```{language}\n(.*?)```", BOTS, re.DOTALL)[1]
    assert "sortilege.runtime" not in script and "._" not in script
    runtime = single_module("runtime/sortilege.js").encode()
    files = {"build/registry.json": json.dumps(bundled_json).encode(), "build/runtime/sortilege.mjs": runtime}
    said = subprocess.check_output(
        [program, name],
        cwd=write_files(tmp_path, files | {name: script}),
        input=MESSAGES,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"},
    )
    lines = said.splitlines()
    assert lines[0].split(", ")[0] == "Fire Seed"
    assert lines[1] == "**Fire Seed** (Spell)"
    assert "- **Range**: 40 m" in lines
    assert re.search(r"^Anna.*Fire Seed", said, re.MULTILINE)
    assert re.search(r"^Mana.*20.*11", said, re.MULTILINE)
    first, second, total = map(int, re.fullmatch(r"2d6 \((\d), (\d)\) \+ 3 = (\d+)", lines[-3]).groups())
    assert first + second + 3 == total
    assert lines[-2].endswith("write 4d6dl1")
    assert lines[-1] == "No such spell."
