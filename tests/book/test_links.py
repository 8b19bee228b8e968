"""No link, image or anchor is broken, in either format."""

import json
import re
from functools import cache
from html import unescape
from urllib.parse import unquote, urlsplit

import pytest

_HTML_ADDRESS = re.compile(r'<(?:a|img|link|script)\b[^>]*? (?:href|src)="([^"]*)"')
_MARKDOWN_ADDRESS = re.compile(r"(?<!\\)\]\(([^)]*)\)")


@cache
def _anchors(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".html":
        return [unescape(anchor) for anchor in re.findall(r'<[^>]* id="([^"]*)"', text)]
    return [
        re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
        for title in re.findall(r"(?m)^#+ (.*)", text)
    ]


def _broken(folder, pattern, address_in):
    pages = sorted(folder.rglob(pattern))
    assert len(pages) > 20
    seen, broken = set(), []
    for page in pages:
        for address in address_in.findall(page.read_text(encoding="utf-8")):
            parts = urlsplit(unescape(address))
            key = (page.parent if parts.path else page, address)
            if parts.scheme or key in seen:
                continue
            seen.add(key)
            target = (page.parent / unquote(parts.path)).resolve() if parts.path else page
            found = target.is_file() and target.is_relative_to(folder)
            if not found or (parts.fragment and unquote(parts.fragment) not in _anchors(target)):
                broken.append(f"{page.relative_to(folder)}: {address}")
    return broken


@pytest.fixture(params=["choir_html", "library_html"])
def html(request):
    return request.getfixturevalue(request.param).resolve()


def test_html_links_lead_somewhere(html):
    assert _broken(html, "*.html", _HTML_ADDRESS) == []


def test_markdown_links_lead_somewhere(html):
    assert _broken(html.parent / "markdown", "*.md", _MARKDOWN_ADDRESS) == []


def test_no_page_has_an_id_twice_or_a_marker_left(html):
    for page in html.rglob("*.html"):
        assert len(_anchors(page)) == len(set(_anchors(page))), page
    for page in [*html.rglob("*.html"), *html.parent.rglob("*.md")]:
        assert not re.search("[\x00-\x08\x0b-\x1f]", page.read_text(encoding="utf-8")), page


def test_every_entry_has_its_pages(html):
    registry = json.loads((html.parent / "registry.json").read_bytes())
    for lang in registry["languages"]:
        for entry_id in registry["entries"]:
            assert (html / lang / f"{entry_id}.html").is_file()
            assert (html.parent / "markdown" / lang / f"{entry_id}.md").is_file()


def test_no_reader_sees_a_raw_name(html):
    for page in html.rglob("*.html"):
        text = re.sub(r"(?s)<(script|code)\b.*?</\1>|<[^>]*>", " ", page.read_text(encoding="utf-8"))
        assert not re.findall(r"\b[a-z]+_[a-z_]+\b|[a-z-]+/(?:kind|rule|table)/[a-z-]+", text), page
