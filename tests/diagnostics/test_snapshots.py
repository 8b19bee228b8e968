"""Each diagnostic, down to its variant, has a case that causes it and a snapshot of source and message."""

import errno
import gc
import os
import sys
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import openpyxl
import pytest

from compiling.harness import compiled, shown
from diagnostics import command_cases, test_teaching, test_zip_snapshots
from diagnostics.snapshots import assert_snapshot, in_both_languages
from sortilege import cli
from sortilege.diagnostics import Diagnostic, Span
from sortilege.diagnostics.catalogue import catalogue
from support import diagnostics, write_files, write_pack

# No file causes these. One needs a disk that fails, and the other a fault in the compiler.
STAGED = ("unreadable-file", "left-out")
# Each `TOPIC_cases.py` but the commands' has changes to the sampler. Its snapshots are `TOPIC_messages.txt`.
PACK_CASES = {
    path.stem.removesuffix("_cases"): import_module(f"diagnostics.{path.stem}").CASES
    for path in sorted(Path(__file__).parent.glob("*_cases.py"))
    if path.stem != "command_cases"
}
TOPIC_OF = {key: topic for topic, cases in PACK_CASES.items() for key in cases}


def test_every_diagnostic_has_a_snapshot():
    taught = {compiled(changes).diagnostics[0].key for changes, _ in test_teaching.CASES.values()}
    covered = {*taught, *TOPIC_OF, *command_cases.CASES, *test_zip_snapshots.CASES, *STAGED}
    assert covered == {key for key, entry in catalogue().items() if "severity" in entry}


def first_with(key, found):
    assert key in [each.key for each in found], shown(found)
    return next(each for each in found if each.key == key)


@pytest.mark.parametrize("key", TOPIC_OF)
def test_a_fault_in_a_pack(key):
    cases = PACK_CASES[TOPIC_OF[key]]
    found = first_with(key, compiled(cases[key]).diagnostics)
    assert_snapshot(f"{TOPIC_OF[key]}_messages.txt", cases, key, in_both_languages(found))


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, command_cases.Link):
        try:
            path.symlink_to(content.to)
        except OSError:
            pytest.skip("this system makes no links")
    elif isinstance(content, command_cases.Workbook):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in content.sheets.items():
            sheet = book.create_sheet(name)
            sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
            for row in rows:
                sheet.append(row)
            if name == "Marked":
                sheet["A2"].font = openpyxl.styles.Font(strike=True)
                sheet.row_dimensions[3].hidden = sheet.column_dimensions["C"].hidden = True
        book.save(path)
    elif isinstance(content, command_cases.Unreadable):
        path.touch()
    elif path.exists():
        pytest.skip("this system takes the two names for one")
    else:
        write_files(path.parent, {path.name: content})


def refusing_to_open(name):
    def opened(path, *arguments, real=Path.open, **options):
        if path.name == name:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, *arguments, **options)

    return opened


def listing(name, content):
    text = content if isinstance(content, str) else repr(content)
    lines = text[:300].rstrip("\n").split("\n")[:8] + ["…"] * (len(text) > 300)
    return f"{name}:\n" + "".join(f"    {line}".rstrip() + "\n" for line in lines)


@pytest.mark.parametrize("key", command_cases.CASES)
def test_a_fault_that_a_command_meets(workspace, monkeypatch, key):
    files, *commands = command_cases.CASES[key]
    for name, content in files.items():
        write(workspace.folder / name, content)
    printed = []
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setattr(gc, "disable", lambda: None)
    monkeypatch.setattr(cli.common, "print_diagnostics", lambda found, *_, **__: printed.extend(found))
    if any(isinstance(content, command_cases.Unreadable) for content in files.values()):
        # Permissions stop neither an administrator nor Windows.
        monkeypatch.setattr(Path, "open", refusing_to_open(*files))
    for command in commands:
        printed.clear()
        monkeypatch.setattr(sys, "argv", ["sortilege", *command.split()])
        with pytest.raises(SystemExit):
            cli.main()
    found = first_with(key, printed)
    if key in ("import-file", "import-target/write", "export-target/write", "output-failed"):
        # Each system has its own words for a failure.
        assert found.details["why"]
        found = replace(found, details={**found.details, "why": "(the system's reason)"})
    source = "".join(map(listing, files, files.values())) + "".join(
        f"$ sortilege {line}\n" for line in commands
    )
    text = source + in_both_languages(found).replace(f"{os.sep}", "/")
    assert_snapshot("command_messages.txt", command_cases.CASES, key, text)


def test_a_folder_that_cannot_be_read(tmp_path, monkeypatch):
    pack, scandir = write_pack(tmp_path, {"locked/a.yaml": "kind: page\nname: A\n"}), os.scandir

    def refusing(path):
        if str(path).endswith("locked"):
            raise PermissionError(errno.EACCES, "Permission denied")
        return scandir(path)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "scandir", refusing)
    found = first_with("unreadable-file", diagnostics(pack.relative_to(tmp_path)))
    assert_snapshot("staged_messages.txt", STAGED, found.key, in_both_languages(found))


def test_the_wording_for_a_fault_in_the_compiler():
    found = Diagnostic("left-out", Span("base/charm/spark"), {"name": "base/charm/spark"})
    assert_snapshot("staged_messages.txt", STAGED, found.key, in_both_languages(found))
