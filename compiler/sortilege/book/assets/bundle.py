"""Joins the ES modules under `site/` into one file, since a page opened from disk cannot import.

A module may use these forms, each at the start of a line. Any other raises a `BundleError`.

    import { a, b as c } from "./x.js";
    import "./x.js";
    import name from "./x.json" with { type: "json" };
    export function f …    and likewise `async function`, `function*`, `class` and `const`

JSDoc comments are left out, since only the type checker reads them.
"""

from __future__ import annotations

import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sortilege import resources
from sortilege.book.assets.javascript import Script, ScriptError, read_script

_NAME = r"[A-Za-z_$][\w$]*"
# Either word, unless it is the name of a property. Looking behind is slow, so it comes last.
_KEYWORD = re.compile(r"(?:import|export)(?![\w$:])(?<![\w$].{6})(?<![^.]\..{6})")
_IMPORT_CODE = re.compile(r'import (?:\{(?P<names>[^{}]*)\} from )?"(?P<path>[^"]+\.js)";')
_IMPORT_JSON = re.compile(
    rf'import (?P<name>{_NAME}) from "(?P<path>[^"]+\.json)" with \{{\s*type: "json",?\s*\}};'
)
_IMPORTED_NAME = re.compile(rf"(?P<theirs>{_NAME})(?: as (?P<ours>{_NAME}))?")
_EXPORT = re.compile(rf"export (?P<sort>(?:async )?function\*?|class|const) (?P<name>{_NAME})")
# A formatted statement at the top of a module goes on until a line starts with a letter.
_STATEMENT = re.compile(r"^\w.*(?:\n(?!\w).*)*", re.MULTILINE)
_WAITING = re.compile(r"\b(?:async|await)\b")
_PREFIX = "$module"


class BundleError(ValueError):
    """A module under `site/` cannot be bundled. The message gives its path and line."""


class _Module(NamedTuple):
    # The constant that holds the module in the bundle.
    name: str
    exports: list[str]


class _Bundle:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self._modules: dict[Path, _Module] = {}
        self._started: set[Path] = set()

    def add(self, path: Path) -> _Module:
        """Add a module after those that it imports."""
        if path not in self._modules:
            self._started.add(path)
            text = path.read_text(encoding="utf-8")
            try:
                value, exports = (_json_value(text), []) if path.suffix == ".json" else self._code(path, text)
            except ScriptError as error:
                line = text.count("\n", 0, error.position) + 1
                raise BundleError(f"{path}:{line}: {error}") from None
            self._modules[path] = _Module(f"{_PREFIX}{len(self._modules)}", exports)
            self.pieces.append(f"const {self._modules[path].name} = {value};")
        return self._modules[path]

    def _code(self, path: Path, text: str) -> tuple[str, list[str]]:
        """An expression that runs the module and gives its exports, and the names of those."""
        script = read_script(text)
        _check_fits_in_a_function(script)
        bindings, exports = [], []
        removed = [_with_its_line(text, *span) for span in script.doc_comments]
        for keyword in _KEYWORD.finditer(script.code):
            start = keyword.start()
            starts_line = start == 0 or text[start - 1] == "\n"
            if starts_line and (found := _EXPORT.match(script.code, start)):
                exports.append(_exported_name(found))
                removed.append((start, found.start("sort")))
            elif starts_line and (
                found := _IMPORT_CODE.match(text, start) or _IMPORT_JSON.match(text, start)
            ):
                bindings.append(self._binding(path, found))
                removed.append(_with_its_line(text, *found.span()))
            else:
                raise ScriptError(f"the bundler does not handle this form of {keyword[0]}", start)
        # The bindings come first, since a module can use an import above the line that makes it.
        body = "".join(bindings) + _without(text, removed).strip()
        return f"(() => {{\n{body}\n;return {{ {', '.join(exports)} }};\n}})()", exports

    def _binding(self, importer: Path, found: re.Match[str]) -> str:
        """The line that stands for an import."""
        written, start = found["path"], found.start()
        path = _locate(importer.parent / written)
        if not written.startswith(("./", "../")) or not path.is_file():
            raise ScriptError(f"{written} is not the relative path of a file", start)
        if path in self._started and path not in self._modules:
            raise ScriptError(f"{written} imports this module in turn", start)
        module = self.add(path)
        if found.re is _IMPORT_JSON:
            return f"const {found['name']} = {module.name};\n"
        names = []
        for clause in filter(None, map(str.strip, (found["names"] or "").split(","))):
            name = _IMPORTED_NAME.fullmatch(clause)
            if name is None or name["theirs"] not in module.exports:
                raise ScriptError(f"{written} does not export `{clause}`", start)
            names.append(f"{name['theirs']}: {name['ours']}" if name["ours"] else clause)
        return f"const {{ {', '.join(names)} }} = {module.name};\n" if names else ""


@cache
def _locate(path: Path) -> Path:
    """Imports name files as the repository has them. A wheel has no `compiler/` beside `site/`."""
    path, package = path.resolve(), resources.SITE.resolve().parent / "compiler" / "sortilege"
    if path.is_relative_to(package):
        return Path(resources.__file__).resolve().parent / path.relative_to(package)
    return path


def _json_value(text: str) -> str:
    try:
        compact = json.dumps(json.loads(text), separators=(",", ":"), ensure_ascii=False)
    except json.JSONDecodeError as error:
        raise ScriptError(error.msg, error.pos) from None
    # As an object literal, a key called `__proto__` would be lost.
    return f"JSON.parse({json.dumps(compact)})"


def _check_fits_in_a_function(script: Script) -> None:
    if _PREFIX in script.code:
        raise ScriptError(f"names that start with {_PREFIX} are the bundler's", script.code.index(_PREFIX))
    for statement in _STATEMENT.finditer(script.code) if "await" in script.code else ():
        first = _WAITING.search(script.code, *statement.span())
        if first and first[0] == "await":
            raise ScriptError("a bundled module can await only inside an async function", first.start())


def _exported_name(found: re.Match[str]) -> str:
    if found["sort"] == "const":
        depth = 0
        for sign in re.finditer(r"[][(){},;]", found.string[found.end() :]):
            depth += (sign[0] in "([{") - (sign[0] in ")]}")
            if depth == 0 and sign[0] == ",":
                raise ScriptError("export each constant in a statement of its own", found.start())
            if depth == 0 and sign[0] == ";":
                break
    return found["name"]


def _with_its_line(text: str, start: int, end: int) -> tuple[int, int]:
    """The span, with its indent and its line break if nothing else is on its lines."""
    line_start = text.rfind("\n", 0, start) + 1
    is_alone = not text[line_start:start].strip() and text.startswith("\n", end)
    return (line_start, end + 1) if is_alone else (start, end)


def _without(text: str, spans: list[tuple[int, int]]) -> str:
    kept, done = [], 0
    for start, end in sorted(spans):
        # What stood between two signs or words must still keep them apart.
        touches = text[start - 1 : start].strip() and text[end : end + 1].strip()
        kept.append(text[done:start] + (" " if touches else ""))
        done = end
    return "".join(kept) + text[done:]


def classic_script(entry: str) -> str:
    """A script for a page, from a module named by its path under `site/`."""
    bundle = _Bundle()
    bundle.add(_locate(resources.SITE / entry))
    return '(() => {\n"use strict";\n' + "\n".join(bundle.pieces) + "\n})();\n"


def single_module(entry: str) -> str:
    """One ES module that exports what `entry` does."""
    bundle = _Bundle()
    module = bundle.add(_locate(resources.SITE / entry))
    # Bound under other names, since an export such as `Error` would hide a global from every module.
    taken = ", ".join(f"{name}: {_PREFIX}{name}" for name in module.exports)
    given = ", ".join(f"{_PREFIX}{name} as {name}" for name in module.exports)
    return "\n".join(bundle.pieces) + f"\nconst {{ {taken} }} = {module.name};\nexport {{ {given} }};\n"
