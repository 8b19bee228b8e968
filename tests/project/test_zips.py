"""A zip is a pack like any other, and nothing in it reaches the disk."""

import shutil
import stat
import zipfile

import pytest

from sortilege.project import zips
from support import PACKS, diagnostics, registry_json, run_cli

MANIFEST = "format: 1\nname: Gift\n"
PAGE = "kind: page\nname: Page\n"


def write_zip(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def keys(path):
    return [found.key for found in diagnostics(path)]


@pytest.mark.parametrize("inside", [{"root_dir": PACKS / "hedge"}, {"root_dir": PACKS, "base_dir": "hedge"}])
def test_a_zip_gives_the_registry_of_its_folder(tmp_path, inside):
    assert registry_json(shutil.make_archive(tmp_path / "x", "zip", **inside)) == registry_json(
        PACKS / "hedge"
    )


def test_the_command_line_takes_a_zip_and_points_inside_it(tmp_path):
    write_zip(
        tmp_path / "Gift.ZIP",
        {"pack.yaml": MANIFEST, "a/Éclair.yaml": PAGE, "__MACOSX/a/._Éclair.yaml": b"\0"},
    )
    assert run_cli("build", "Gift.ZIP", cwd=tmp_path).returncode == 0
    assert (tmp_path / "build/html/en/gift/page/eclair.html").exists()
    assert run_cli("diff", "build", "Gift.ZIP", cwd=tmp_path).returncode == 0
    write_zip(tmp_path / "bad.zip", {"gift/pack.yaml": MANIFEST, "gift/a.yaml": "kind: paje\n"})
    assert "bad.zip/gift/a.yaml:1:7" in run_cli("check", "bad.zip", cwd=tmp_path).stderr


def test_a_required_pack_may_be_in_the_same_zip_or_in_one_beside_it(tmp_path):
    write_zip(tmp_path / "base.zip", {"pack.yaml": MANIFEST})
    files = {"a/pack.yaml": MANIFEST + "requires: [b]\n", "b/pack.yaml": MANIFEST + "requires: [base]\n"}
    assert list(registry_json(write_zip(tmp_path / "two.zip", files))["packs"]) == ["base", "b", "a"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_a_name_keeps_its_accents_when_the_zip_does_not_say_its_encoding(tmp_path, encoding):
    name = "Âme.yaml".encode(encoding)
    path = write_zip(tmp_path / "gift.zip", {"pack.yaml": MANIFEST, "x" * len(name): PAGE})
    path.write_bytes(path.read_bytes().replace(b"x" * len(name), name))
    assert list(registry_json(path)["entries"]) == ["gift/page/ame"]


def test_an_entry_may_be_called_pack_and_a_pack_inside_another_is_told_of(tmp_path):
    files = {"pack.yaml": MANIFEST, "gear/pack.yaml": PAGE, "old/pack.yaml": MANIFEST, "old/a.yaml": PAGE}
    path = write_zip(tmp_path / "gift.zip", files)
    assert (list(registry_json(path)["entries"]), keys(path)) == (["gift/page/pack"], ["nested-pack"])


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = stat.S_IFLNK << 16
    return member


@pytest.mark.parametrize("name", ["../a.yaml", "a/../../a.yaml", "..\\a.yaml", "/a.yaml", link("a.yaml")])
def test_a_name_that_leads_outside_is_refused(tmp_path, name):
    path = write_zip(tmp_path / "gift.zip", {"pack.yaml": MANIFEST, name: PAGE})
    assert keys(path) == ["outside-pack/zip"]
    assert list(tmp_path.iterdir()) == [path]


def test_a_zip_that_cannot_be_used_says_why(tmp_path, monkeypatch):
    path, files = tmp_path / "gift.zip", {"pack.yaml": MANIFEST, "a.yaml": PAGE}
    assert keys(write_zip(path, {"notes.txt": ""})) == ["no-pack"]
    assert keys(write_zip(path, files, zipfile.ZIP_BZIP2)) == ["unreadable-file/zip"]
    whole = write_zip(path, files, zipfile.ZIP_STORED).read_bytes()
    for damaged in (whole[:50], whole.replace(b"Gift", b"Gilt"), whole.replace(b"a.yaml", b"\0.yaml")):
        path.write_bytes(damaged)
        assert keys(path) == ["unreadable-file/zip"]
    monkeypatch.setattr(zips, "MOST_BYTES", len(MANIFEST))
    assert keys(write_zip(path, files)) == ["limit/zip-size"]
    monkeypatch.setattr(zips, "MOST_FILES", 1)
    assert keys(path) == ["limit/zip-files"]
