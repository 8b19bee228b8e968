"""Additions to YAML that an author has edited. Every character of theirs stays, comments included."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Sequence as AbstractSequence

from sortilege.diagnostics import Report
from sortilege.importers.writing.new_yaml import document, one_line
from sortilege.source.nodes import Mapping, Scalar, Sequence, SourceFile
from sortilege.source.reader import read_yaml


def _end_of(lines: list[str], key: Scalar) -> int:
    """The index of the first line after the value of a key in a block."""
    end = key.line
    for index in range(key.line, len(lines)):
        if lines[index].strip():
            if len(lines[index]) - len(lines[index].lstrip()) < key.column:
                break
            end = index + 1
    return end


def _version(lang: str, text: str, indent: str) -> str:
    return textwrap.indent(document({lang: text}), indent).removesuffix("\n")


def add_version(lines: list[str], holder: Mapping, name: str, first: str, lang: str, text: str) -> bool:
    """Give a text one more language. `first` is that of a plain string. False if it cannot safely be done."""
    written = holder.find(name)
    if written is None:
        return False
    key, value = holder.keys[written], holder.values[written]
    line = lines[key.line - 1]
    before, colon, rest = line.partition(":")
    in_block = re.fullmatch(r"""[ -]*["']?\w+["']? *""", before) and key.column <= len(before)
    if not in_block or key.line < holder.line or rest.lstrip().startswith(("*", "&")):
        return False
    end = _end_of(lines, key)
    if isinstance(value, Scalar):
        indent = " " * (key.column + 1)
        moved = [below and f"  {below}" for below in lines[key.line : end]]
        lines[key.line - 1 : end] = [
            before + colon,
            f"{indent}{one_line(first)}:{rest}",
            *moved,
            _version(lang, text, indent),
        ]
    elif isinstance(value, Mapping) and lines[value.line - 1][value.column - 1] == "{":
        opening = lines[value.line - 1]
        lines[value.line - 1] = (
            f"{opening[: value.column]}{one_line(lang)}: {one_line(text)}, {opening[value.column :]}"
        )
    else:
        indent = " " * (value.column - 1)
        lines.insert(end, _version(lang, text, indent))
    return True


def _root(text: str) -> Mapping:
    documents = read_yaml(SourceFile("", text), Report())
    assert documents and isinstance(documents[0], Mapping)
    return documents[0]


def with_version(source: str, name: str, first: str, lang: str, text: str) -> str:
    lines = source.split("\n")
    add_version(lines, _root(source), name, first, lang, text)
    return "\n".join(lines)


def add_item(source: str, name: str, held: AbstractSequence[str], item: str) -> str:
    """Add a word to a list at the top of a document. `held` is what the list stands for if it is absent."""
    lines, root = source.split("\n"), _root(source)
    value = root.get(name)
    last = value.items[-1] if isinstance(value, Sequence) and value.items else value
    if not isinstance(last, Scalar):
        key = next(iter(root.keys.values()))
        lines.insert(_end_of(lines, key), f"{' ' * (key.column - 1)}{name}: {one_line([*held, item])}")
        return "\n".join(lines)
    line, start = lines[last.line - 1], last.column - 1
    end = start + len(last.text) + 2 * len(last.style)
    if last is value:
        lines[last.line - 1] = f"{line[:start]}{one_line([*held, item])}{line[end:]}"
    elif line[:start].strip() == "-":
        lines.insert(last.line, line[:start] + one_line(item))
    else:
        lines[last.line - 1] = f"{line[:end]}, {one_line(item)}{line[end:]}"
    return "\n".join(lines)
