"""The messages, the code that uses them and the pages that document them say the same."""

import ast
import re
import tomllib
from collections import Counter
from string import Formatter

import pytest

from sortilege import limits
from sortilege.diagnostics.catalogue import catalogue
from sortilege.importers import limits as import_limits
from sortilege.runtime import limits as run_limits
from support import ROOT, run_cli, write_pack

PACKAGE = ROOT / "compiler" / "sortilege"
NODES = [node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]
DIAGNOSTICS = {key: entry for key, entry in catalogue().items() if "severity" in entry}


def placeholders(version):
    """A version is a template, or a singular and a plural."""
    return {name for _, name, _, _ in Formatter().parse("".join(version)) if name}


def texts_of(entry):
    return [entry, entry["hint"]] if "hint" in entry else [entry]


def literal_keys(node):
    if isinstance(node, ast.IfExp):
        return literal_keys(node.body) + literal_keys(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def uses():
    """Each call that names a message outright, with the details that it gives, or None if it unpacks some."""
    for node in NODES:
        if isinstance(node, ast.Call) and node.args:
            name = getattr(node.func, "attr", getattr(node.func, "id", ""))
            adds = name in ("add", "error", "stop", "_stop") and len(node.args) == 2
            if adds or name in ("Problem", "Phrase", "Diagnostic", "message"):
                details = {keyword.arg for keyword in node.keywords}
                known = None not in details and name not in ("Phrase", "Diagnostic")
                yield from ((key, details if known else None) for key in literal_keys(node.args[0]))


def test_no_key_is_defined_twice():
    files = (PACKAGE / "diagnostics" / "messages").glob("*.toml")
    counts = Counter(key for path in files for key in tomllib.loads(path.read_text(encoding="utf-8")))
    assert [key for key, count in counts.items() if count > 1] == []


def test_a_code_has_one_severity():
    severities = {(key.partition("/")[0], entry["severity"]) for key, entry in DIAGNOSTICS.items()}
    assert {severity for _, severity in severities} == {"error", "warning", "note"}
    assert len(severities) == len(dict(severities))


def test_each_key_in_the_code_exists_and_gets_its_details():
    found = list(uses())
    assert len(found) > 150
    assert [key for key, _ in found if key not in catalogue()] == []
    for key, details in found:
        needed = {name for text in texts_of(catalogue()[key]) for name in placeholders(text["en"])}
        assert details is None or needed <= details, key


def test_no_message_is_unused():
    strings = {node.value for node in NODES if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    # A key may be built from a fixed start, as in f"type.{name}".
    built = (node.values[0] for node in NODES if isinstance(node, ast.JoinedStr) and len(node.values) > 1)
    starts = tuple(
        start.value
        for start in built
        if isinstance(start, ast.Constant) and start.value[-1:] in ("/", ".", "-")
    )
    assert [key for key in catalogue() if key not in strings and not key.startswith(starts)] == []


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_every_code_is_documented():
    rows = re.findall(r"(?m)^\| `([a-z-]+)`(?: \((warning|note)\))? \|.+\|.+\|$", page("diagnostics.md"))
    documented = [(code, severity or "error") for code, severity in rows]
    assert sorted(documented) == sorted(
        {(key.partition("/")[0], entry["severity"]) for key, entry in DIAGNOSTICS.items()}
    )


@pytest.mark.parametrize(
    ("module", "name", "heading"),
    [
        (limits, "limits.md", "In a pack"),
        (run_limits, "limits.md", "When a rule runs"),
        (import_limits, "import-export.md", "Limits"),
    ],
)
def test_every_limit_is_documented(module, name, heading):
    section = page(name).partition(f"## {heading}\n")[2].partition("\n## ")[0]
    rows = re.findall(r"(?m)^\|.+\| ([0-9,]+) \| `([A-Z_]+)` \|$", section)
    documented = {name: int(value.replace(",", "")) for value, name in rows}
    assert documented == {name: value for name, value in vars(module).items() if name.isupper()}


def test_the_example_in_the_docs_is_what_check_prints(tmp_path):
    source, printed = re.findall(r"(?s)```\w*\n(.*?)```", page("diagnostics.md"))[:2]
    result = run_cli("check", cwd=write_pack(tmp_path, {"rules.yaml": source}))
    assert (result.returncode, printed in result.stderr) == (1, True), result.stderr
