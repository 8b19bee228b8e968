"""What `import` and `export` write survives a file that another program holds for a moment."""

from pathlib import Path

import pytest

from sortilege.project.transfer import write_export
from sortilege.project.writing import with_retries


def test_an_export_waits_for_a_file_that_is_held_open(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(), PermissionError()]

    def held_at_first(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held_at_first)
    write_export(b"name\n", tmp_path / "out/spells.csv", force=False)
    assert [path.read_bytes() for path in (tmp_path / "out").iterdir()] == [b"name\n"]


def test_a_file_that_stays_held_is_reported(monkeypatch):
    def held():
        raise PermissionError

    monkeypatch.setattr("time.sleep", lambda _: None)
    with pytest.raises(PermissionError):
        with_retries(held)
