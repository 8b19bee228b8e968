"""Each guard of `sortilege edit`, against a server of the test's own, and how the command starts."""

import json
import re
import subprocess
import sys
import threading
import zipfile
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from sortilege.workshop.server import MOST_REQUEST_BYTES, Server
from support import diagnostics, run_cli, write_files, write_pack


@pytest.fixture
def server(tmp_path):
    with Server(0, write_pack(tmp_path, {"notes.yaml": "# Old.\n"}), "en") as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def send(server, method, address, body=None, **headers):
    """A header given as None is left out."""
    connection = HTTPConnection(*server.server_address, timeout=60)
    usual = {"Origin": f"http://{server.hosts[0]}"} if method == "POST" else {}
    connection.request(
        method, address, body, {name: value for name, value in (usual | headers).items() if value}
    )
    with connection.getresponse() as response:
        return response.status, response.read()


def write(server, file="notes.yaml", before="# Old.\n", token=None, **headers):
    change = {"file": file, "before": before, "after": "# New.\n"}
    request = {"do": "write", "changes": [change], "lang": "en", "selection": {"file": None, "entry": None}}
    status, body = send(server, "POST", f"/{token or server.token}/request", json.dumps(request), **headers)
    return "refused" if status == 200 and json.loads(body).get("refused") else status


def all_files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_editor_itself_can_write(server, tmp_path):
    assert write(server) == 200
    assert (tmp_path / "test" / "notes.yaml").read_text() == "# New.\n"


def test_it_listens_on_loopback_only(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"


def test_each_start_has_its_own_token_and_nothing_is_served_without_it(server, tmp_path):
    before = all_files(tmp_path)
    with Server(0, tmp_path / "test", "en") as other:
        assert write(server, token=other.token) == write(server, token=server.token[:-1]) == 403
    for address in ("", "workshop.js", "book/en/test/index.html"):
        assert send(server, "GET", f"/{address}") == (403, b"")
        assert send(server, "GET", f"/{server.token}/{address}")[0] == 200
    assert all_files(tmp_path) == before


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Host": "127.0.0.1:1", "Origin": "http://127.0.0.1:1"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin_is_turned_away_even_with_the_token(server, tmp_path, headers):
    before = all_files(tmp_path)
    assert write(server, **headers) == send(server, "GET", f"/{server.token}/", **headers)[0] == 403
    assert all_files(tmp_path) == before


def test_a_write_must_say_its_origin_and_be_of_a_bearable_size(server):
    assert write(server, Origin=None) == 403
    assert (
        send(server, "POST", f"/{server.token}/request", **{"Content-Length": MOST_REQUEST_BYTES + 1})[0]
        == 413
    )


def test_nothing_is_written_or_read_outside_the_packs_sources(server, tmp_path):
    write_files(tmp_path, {"outside/secret.yaml": "# Secret.\n"})
    (tmp_path / "test" / "folder").symlink_to(tmp_path / "outside")
    (tmp_path / "test" / "link.yaml").symlink_to(tmp_path / "outside" / "secret.yaml")
    before = all_files(tmp_path)
    outside = ["../new.yaml", "..\\new.yaml", str(tmp_path / "new.yaml"), "folder/new.yaml", "link.yaml"]
    for file in [*outside, ".github/workflows/new.yml", "run.py", "con.yaml", "notes.yaml:stream.yaml"]:
        assert write(server, file, before=None) == "refused", file
    for address in ("../outside/secret.yaml", "book/../../outside/secret.yaml", "notes.yaml"):
        assert send(server, "GET", f"/{server.token}/{address}") == (404, b"")
    assert all_files(tmp_path) == before


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
def test_a_write_that_fails_leaves_the_old_file_whole(server, tmp_path, monkeypatch, step):
    def fail(*_):
        raise OSError(28, "No space left on device")

    before = all_files(tmp_path)
    monkeypatch.setattr(step, fail)
    assert write(server) == "refused"
    assert all_files(tmp_path) == before


def start(folder, *arguments):
    """Runs the command until it has given its address, and gives the status of that page."""
    command = [sys.executable, "-m", "sortilege", "edit", *arguments, "--port", "0", "--no-open"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            url = urlsplit(re.search(r"http://\S+", process.stdout.readline())[0])
            connection = HTTPConnection(url.netloc, timeout=60)
            connection.request("GET", url.path)
            with connection.getresponse() as response:
                return response.status
        finally:
            process.kill()


def test_the_command_starts_a_pack_if_there_is_none(tmp_path):
    assert start(tmp_path, "Mes sorts", "--lang", "fr") == 200
    assert "id: mes-sorts\n" in (tmp_path / "Mes sorts" / "pack.yaml").read_text(encoding="utf-8")
    assert diagnostics(tmp_path / "Mes sorts") == []


def test_the_command_unpacks_a_zip_but_never_over_other_files(tmp_path):
    with zipfile.ZipFile(tmp_path / "gift.zip", "w") as archive:
        archive.writestr("pack.yaml", "format: 1\nname: Gift\n")
    assert start(tmp_path, "gift.zip") == 200
    assert [path.relative_to(tmp_path) for path in tmp_path.glob("*/*")] == [Path("gift/pack.yaml")]
    before = all_files(tmp_path)
    for target in ("gift.zip", "."):
        result = run_cli("edit", target, "--no-open", cwd=tmp_path, timeout=60)
        assert (result.returncode, "no pack can be made" in result.stderr) == (1, True)
    assert all_files(tmp_path) == before
