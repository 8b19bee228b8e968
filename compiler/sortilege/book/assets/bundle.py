"""Joins the ES modules under `site/` into one file, since a page opened from disk cannot import.

A module may use `import { a, b as c } from "./x.js"`, `import "./x.js"`, `import name from "./x.json"`,
and `export` before `function`, `async function`, `class` or `const`, each at the start of a line.
"""

from __future__ import annotations

import json
import re
from pathlib import Path

from sortilege import resources
from sortilege.runtime.phrases import catalogue

_IMPORT = re.compile(
    r'^import\s+(?:(\{[^}]*\}|\w+)\s+from\s+)?"([^"]+)"(?:\s+with\s*\{[^}]*\})?;$', re.MULTILINE
)
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|class|const) ([\w$]+))", re.MULTILINE)


class _Bundle:
    def __init__(self) -> None:
        self.names: dict[Path, str] = {}
        self.exports: dict[Path, list[str]] = {}
        self.pieces: list[str] = []

    def add(self, path: Path) -> str:
        """Add a module after those that it imports, and give the name of the constant that holds it."""
        if path in self.names:
            if path not in self.exports:
                raise ValueError(f"{path} imports itself through another module")
            return self.names[path]
        name = self.names[path] = f"module{len(self.names)}"
        if path.suffix == ".json":
            # The runtime's phrases live beside the Python runtime, wherever that is installed.
            data = catalogue() if path.name == "phrases.json" else json.loads(path.read_bytes())
            self.exports[path] = []
            self.pieces.append(f"const {name} = {json.dumps(data, separators=(',', ':'))};")
            return name

        def bind(found: re.Match[str]) -> str:
            imported = self.add((path.parent / found[2]).resolve())
            return f"const {found[1].replace(' as ', ': ')} = {imported};" if found[1] else ""

        source = _IMPORT.sub(bind, path.read_text(encoding="utf-8"))
        self.exports[path] = [found[2] for found in _EXPORT.finditer(source)]
        body = _EXPORT.sub(r"\1", source).strip()
        self.pieces.append(
            f"const {name} = (() => {{\n{body}\nreturn {{ {', '.join(self.exports[path])} }};\n}})();"
        )
        return name


def classic_script(entry: str) -> str:
    """A script for a page, from a module named by its path under `site/`."""
    bundle = _Bundle()
    bundle.add((resources.SITE / entry).resolve())
    return '(() => {\n"use strict";\n' + "\n".join(bundle.pieces) + "\n})();\n"


def single_module(entry: str) -> str:
    """One ES module that exports what `entry` does."""
    bundle, path = _Bundle(), (resources.SITE / entry).resolve()
    name = bundle.add(path)
    return "\n".join(bundle.pieces) + f"\nexport const {{ {', '.join(bundle.exports[path])} }} = {name};\n"
