"""A file of snapshots. After a change of wording, run the tests with SORTILEGE_UPDATE=1 and read the diff."""

import os
import re
from pathlib import Path

from sortilege.diagnostics.text import render


def in_both_languages(found):
    french = found.in_language("fr")
    return f"{render(found.in_language('en'))}\n{french.message}\n{french.hint or '-'}\n\n"


def assert_snapshot(file_name, cases, name, text):
    path = Path(__file__).with_name(file_name)
    parts = re.split(r"(?m)^==== (.+)\n", path.read_text(encoding="utf-8"))
    kept = dict(zip(parts[1::2], parts[2::2], strict=True))
    if os.environ.get("SORTILEGE_UPDATE"):
        kept[name] = text
        path.write_text("".join(f"==== {case}\n{kept[case]}" for case in cases if case in kept), "utf-8")
    assert text == kept.get(name)
