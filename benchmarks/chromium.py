"""The browser in which the benchmarks open pages."""

import shutil
import sys


def find_chromium(left_out: str) -> str | None:
    """The installed program. Without one, tells the reader what is left out."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        print(f"Chromium is not installed, so {left_out}.", file=sys.stderr)
    return program
