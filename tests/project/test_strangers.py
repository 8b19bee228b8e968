"""A pack reads nothing outside its folder, and its images are only pictures."""

import os
import sys

import pytest

from sortilege import limits
from support import diagnostics, registry_json, write_files, write_pack

PAGE = "kind: page\nname: Page\n"
needs_links = pytest.mark.skipif(sys.platform != "linux", reason="needs links, and names as raw bytes")


def showing(path):
    return {"page.yaml": f"{PAGE}description: 'See ![it]({path})'\n"}


def svg(body, head=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    return f"{head}<svg {spaces}>\n{body}</svg>"


@needs_links
@pytest.mark.parametrize(
    ("name", "target"),
    [("a.yaml", "out/a.yaml"), ("a.png", "out/a.png"), ("folder", "out"), ("pack.yaml", "out/a.yaml")],
)
def test_a_link_out_of_the_pack_is_not_followed(tmp_path, name, target):
    write_files(tmp_path, {"out/a.yaml": "private: words", "out/a.png": "private"})
    pack = write_pack(tmp_path, {})
    (pack / name).unlink(missing_ok=True)
    (pack / name).symlink_to(tmp_path / target)
    (found,) = diagnostics(pack)
    assert (found.code, found.span.excerpt) == ("outside-pack", "")


@needs_links
def test_links_that_loop_or_lead_nowhere(tmp_path):
    pack = write_pack(tmp_path, {})
    for name, target in (("again", "."), ("loop.yaml", "loop.yaml"), ("gone.yaml", "nothing.yaml")):
        (pack / name).symlink_to(target)
    os.mkfifo(pack / "pipe.yaml")
    assert [found.key for found in diagnostics(pack)] == ["unreadable-file/link"] * 2


@needs_links
def test_file_names_that_an_archive_mangled(tmp_path):
    pack = write_pack(tmp_path, {os.fsdecode(b"\xc9clair.yaml"): PAGE})
    assert list(registry_json(pack)["entries"]) == ["test/page/eclair"]
    write_files(pack, {"E\u0301clair.yaml": PAGE})
    assert [found.key for found in diagnostics(pack)] == ["duplicate-id/file"]


@pytest.mark.parametrize(
    "path", ["../out.png", "%2e%2e/out.png", "..\\out.png", "{}/out.png", "https://a.invalid/b.png"]
)
def test_an_image_is_a_file_of_the_pack(tmp_path, path):
    write_files(tmp_path, {"out.png": "private"})
    pack = write_pack(tmp_path, showing(path.format(tmp_path.as_posix())))
    assert [found.code for found in diagnostics(pack)] == ["missing-image"]


@pytest.mark.parametrize(
    "picture",
    [
        svg("<script>1</script>"),
        svg('<s:script xmlns:s="http://www.w3.org/2000/svg"/>'),
        svg('<g onLoad="1"/>'),
        svg("<foreignObject/>"),
        svg('<img xmlns="http://www.w3.org/1999/xhtml"/>'),
        svg('<image x:href="https://a.invalid/b.png"/>'),
        svg('<use href="other.svg#a"/>'),
        svg('<a href=" &#106;avascript:1"/>'),
        svg('<image href="data:image/svg+xml,a"/>'),
        svg('<set attributeName="x:href" to="javascript:1"/>'),
        svg("<g style=\"fill: URL( 'https://a.invalid')\"/>"),
        svg('<g fill="\\75rl(b.svg)"/>'),
        svg('<style>@imp<!-- -->ort "a.css";</style>'),
        svg("&a;", '<!DOCTYPE svg [<!ENTITY a "b">]>'),
        svg("", '<?xml-stylesheet href="a.css"?>'),
        svg("<script/>").encode("utf-16"),
        "not a picture",
    ],
)
def test_an_active_svg_is_refused(tmp_path, picture):
    (found,) = diagnostics(write_pack(tmp_path, showing("a.svg") | {"a.svg": picture}))
    assert found.code == "unsafe-image"
    assert found.file.endswith("a.svg") and found.others[0][0].file.endswith("page.yaml")


def test_a_plain_svg_is_kept(tmp_path):
    body = '<style>a {fill: url("#g")}</style><use x:href="#a" opacity="1"/>'
    body += '<image href="data:image/png;base64,"/>'
    files = {
        "page.yaml": f"{PAGE}description: '![[a.svg]]'\n",
        "a.svg": svg(body, '<!DOCTYPE svg PUBLIC "a" "b">'),
    }
    page = registry_json(write_pack(tmp_path, files))["entries"]["test/page/page"]
    assert page["description"]["en"]["marks"] == [{"at": [0, 10], "image": "test/a.svg", "label": ""}]


def test_an_image_past_the_limit_is_refused_once_it_is_used(tmp_path):
    pack = write_pack(tmp_path, {"a.png": bytes(limits.IMAGE_BYTES + 1)})
    assert diagnostics(pack) == []
    (found,) = diagnostics(write_files(pack, showing("a.png")))
    assert found.message == "this file is larger than 10 MB"
