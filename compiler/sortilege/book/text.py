"""An author's words made inert for each format, and put in order."""

from __future__ import annotations

import html
import re

import orjson

from sortilege.letters import unaccented

# Stands for the way from a page to its language's folder, so that one rendering serves every page.
ROOT = "\x01"
# No pack, kind or language has a dot in its id, so this name cannot collide with theirs.
FILES = "book.files"

_CONTROLS = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff"
_CONTROL = re.compile(f"[{_CONTROLS}]")
_HTML_SIGN = re.compile(f"[&<>\"'{_CONTROLS}]")
_MARKDOWN_SIGN = re.compile(rf"[\\`*_\[\]|~$#<&!=%\n\t{_CONTROLS}]")
# `$`, `#`, `==` and `%%` mean something to Obsidian.
_MARKDOWN_ACTIVE = re.compile(r"[\\`*_\[\]|~$#]|&(?=#?\w+;)|!(?=\x0e)|=(?==)|%(?=%)")
_BLOCK_START = re.compile(r"(?:\d{1,9}(?=[.)](?: |\Z))|(?=[-+](?:[ -]|\Z)|>))")
_DIGITS = re.compile(r"[0-9]+")
_PUNCTUATION = re.compile(r"[\W_]+")


def clean(text: str) -> str:
    """Without control characters, some of which the book uses as markers."""
    return text if text.isprintable() else _CONTROL.sub("", text)


def as_html(text: str) -> str:
    return html.escape(clean(text)) if _HTML_SIGN.search(text) else text


def escape_markdown(text: str) -> str:
    text = _MARKDOWN_ACTIVE.sub(lambda found: "\\" + found[0], text)
    return text.replace("<", "&lt;").replace("\n", " ").replace("\t", " ")


def guard_line(line: str) -> str:
    """A line of Markdown that cannot be taken for a list, a quotation or a rule."""
    found = _BLOCK_START.match(line)
    return f"{found[0]}\\{line[found.end() :]}" if found else line


def as_markdown(text: str) -> str:
    if not _MARKDOWN_SIGN.search(text) and (text[:1].isalpha() or text.isdecimal()):
        return text.rstrip()
    # A link may follow, which a last "!" would make an image.
    written = guard_line(escape_markdown(clean(text).strip()))
    return f"{written[:-1]}\\!" if written.endswith("!") else written


def as_json(value: object) -> str:
    return orjson.dumps(value).decode()


def sort_key(name: str) -> str:
    """Dictionary order: Eau, Éclair, Zéphyr, and 2 before 10. Accents only break ties."""
    lower, bare = name.casefold(), unaccented(name)
    bare = _DIGITS.sub(lambda found: found[0].zfill(8), _PUNCTUATION.sub(" ", bare).strip())
    return bare if bare == lower else f"{bare}\t{lower}"


def shorten(text: str, size: int) -> str:
    if len(text) <= size:
        return text
    return text[:size].rsplit(" ", 1)[0].rstrip(" ,;:.") + "…"
