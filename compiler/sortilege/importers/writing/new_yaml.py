"""YAML laid out as a person would type it: short things on one line, and prose in blocks."""

from __future__ import annotations

import json
import re
import textwrap
from typing import Any

_WIDTH = 100
# What YAML does not allow in a file, or reads as the end of a line.
_UNPRINTABLE = "\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff"
_NEEDS_QUOTES = re.compile(rf"""^[^\w(]|[\s:]\Z|:\s|\s#|[\t\n{_UNPRINTABLE}]|[^\S ]:""")
_ODD_BLANK = re.compile(r"[^\S ]")
_NOT_TEXT = re.compile(r"(?i)null|true|false|yes|no|on|off|[0-9][0-9_.:eE+-]*|0[xo][0-9a-f]+|")


class Bare(str):
    """A number, written without quotes."""


class Prose(str):
    """Text that is set in a block once it is long."""


def _escape(found: re.Match[str]) -> str:
    return f"\\u{ord(found[0]):04x}"


def _quoted(text: str) -> str:
    return re.sub(f"[{_UNPRINTABLE}]", _escape, json.dumps(text, ensure_ascii=False))


def _scalar(value: Any, *, in_flow: bool = False) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Bare | int):
        return str(value)
    if (
        _NEEDS_QUOTES.search(value)
        or _NOT_TEXT.fullmatch(value)
        or (in_flow and re.search(r"[,:?\[\]{}]", value))
    ):
        return _quoted(value)
    return str(value)


def _key(name: str) -> str:
    """A pack's reader takes a no-break space in a key for layout, unless it is escaped."""
    if not _ODD_BLANK.search(name):
        return _scalar(name, in_flow=True)
    return _ODD_BLANK.sub(_escape, _quoted(name))


def flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_key(key)}: {flow(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    return _scalar(value, in_flow=True)


def _suits_a_line(value: Any, depth: int = 0) -> bool:
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return depth < 2 and all(
            _suits_a_line(it, depth + 1) and not (isinstance(value, list) and isinstance(it, dict))
            for it in parts
        )
    return not isinstance(value, Prose) and "\n" not in str(value)


def _block(text: str, indent: str) -> str | None:
    """Folded where that gives the same text back, so that no line runs off the screen."""
    body = text.removesuffix("\n")
    if not body or re.search(rf"^\s|\s\Z|[^\S\n]\n|\n[^\S\n ]|\n +[^\S ]|[{_UNPRINTABLE}]", body):
        return None
    lines, ending = body.split("\n"), "" if text.endswith("\n") else "-"
    if re.search(r"[^\n]\n[^\n]|\n |  |\t", body) or max(map(len, lines)) + len(indent) <= _WIDTH + 10:
        return "\n".join([f"|{ending}", *(line and indent + line for line in lines)])
    folded = [f">{ending}"]
    for position, line in enumerate(lines):
        # Folding eats one line break between paragraphs.
        folded += [""] * bool(position and line)
        wrapped = textwrap.wrap(line, _WIDTH - len(indent), break_long_words=False, break_on_hyphens=False)
        if " ".join(wrapped) != line or any(it != it.strip() for it in wrapped):
            return None
        folded += [indent + it for it in wrapped] or [""]
    return "\n".join(folded)


def after_key(value: Any, indent: str, taken: int = 0) -> str:
    """What follows the colon of a key that is set at `indent` and is `taken` wide."""
    inner = indent + "  "
    if not isinstance(value, dict | list):
        line = _scalar(value)
        wants_block = isinstance(value, str) and (
            "\n" in value
            or len(line) + len(indent) + taken > _WIDTH
            or (isinstance(value, Prose) and "\\" in value)
        )
        return " " + ((wants_block and _block(value, inner)) or line)
    if not value or (_suits_a_line(value) and len(flow(value)) + len(indent) + taken <= _WIDTH):
        return " " + flow(value)
    if isinstance(value, dict):
        return "\n" + _mapping(value, inner)
    return "".join(f"\n{inner}- {after_key(item, inner, 2).lstrip()}" for item in value)


def _mapping(values: dict[str, Any], indent: str) -> str:
    return "\n".join(
        f"{indent}{_key(key)}:{after_key(it, indent, len(key) + 2)}" for key, it in values.items()
    )


def comment(text: str) -> str:
    lines = re.sub(f"[{_UNPRINTABLE}]", " ", text).split("\n")
    return "".join(f"# {line}".rstrip() + "\n" for line in lines)


def document(values: dict[str, Any], heading: str = "") -> str:
    return (comment(heading) if heading else "") + _mapping(values, "") + "\n"
