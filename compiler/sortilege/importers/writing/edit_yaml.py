"""Additions to YAML that an author has edited. Every character of theirs stays, comments included."""

from __future__ import annotations

import re
from collections.abc import Sequence as AbstractSequence

from sortilege.diagnostics import Report
from sortilege.importers.writing.new_yaml import after_key, flow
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
        moved = [it and f"  {it}" for it in lines[key.line : end]]
        added = f"{indent}{flow(lang)}:{after_key(text, indent, 4)}"
        lines[key.line - 1 : end] = [before + colon, f"{indent}{flow(first)}:{rest}", *moved, added]
    elif isinstance(value, Mapping) and lines[value.line - 1][value.column - 1] == "{":
        opening = lines[value.line - 1]
        lines[value.line - 1] = (
            f"{opening[: value.column]}{flow(lang)}: {flow(text)}, {opening[value.column :]}"
        )
    else:
        indent = " " * (value.column - 1)
        lines.insert(end, f"{indent}{flow(lang)}:{after_key(text, indent, 4)}")
    return True


def _root(text: str) -> Mapping:
    documents = read_yaml(SourceFile("", text), Report())
    assert documents and isinstance(documents[0], Mapping)
    return documents[0]


def with_version(document: str, name: str, first: str, lang: str, text: str) -> str:
    lines = document.split("\n")
    add_version(lines, _root(document), name, first, lang, text)
    return "\n".join(lines)


def add_item(document: str, name: str, held: AbstractSequence[str], item: str) -> str:
    """Add a word to a list at the top of a document. `held` is what the list stands for if it is absent."""
    lines, root = document.split("\n"), _root(document)
    value = root.get(name)
    last = value.items[-1] if isinstance(value, Sequence) and value.items else value
    if not isinstance(last, Scalar):
        key = next(iter(root.keys.values()))
        lines.insert(_end_of(lines, key), f"{' ' * (key.column - 1)}{name}: {flow([*held, item])}")
        return "\n".join(lines)
    line, start = lines[last.line - 1], last.column - 1
    end = start + len(last.text) + 2 * len(last.style)
    if last is value:
        lines[last.line - 1] = f"{line[:start]}{flow([*held, item])}{line[end:]}"
    elif line[:start].strip() == "-":
        lines.insert(last.line, line[:start] + flow(item))
    else:
        lines[last.line - 1] = f"{line[:end]}, {flow(item)}{line[end:]}"
    return "\n".join(lines)
