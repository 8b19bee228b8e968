"""Makes a YAML text say something else, by replacing as few of its characters as it can.

Loading and dumping the file would keep its comments, but not its spacing, its quotes or its line breaks.
"""

from __future__ import annotations

import re

from sortilege.diagnostics import Report
from sortilege.importers.writing.new_yaml import Number, document, one_line
from sortilege.importers.writing.places import Place, ValuePath, after_colon, read_places
from sortilege.importers.writing.values import Values, Written, written
from sortilege.source.nodes import SourceFile
from sortilege.source.reader import read_yaml

# A field's type decides what these mean, so they need no quotes.
_FIGURE = re.compile(r"-?[0-9]+(?:\.[0-9]+)*|true|false")
_PROSE = re.compile(r"\n|\{\{|\[\[")
_COMMENT = re.compile(r"[ \t]+#.*")


class Uneditable(Exception):
    """The text has anchors, or a layout that only its author can safely change."""


def styled(value: Written, *, in_block: bool = False) -> object:
    """A value that was read from a file, ready to be written again."""
    if isinstance(value, dict):
        return {key: styled(part, in_block=in_block) for key, part in value.items()}
    if isinstance(value, list):
        return [styled(item, in_block=in_block) for item in value]
    if value is None or _FIGURE.fullmatch(value):
        return Number(value or "null")
    # A text that ends its line is written as a block, where no sign of prose needs quoting.
    return value.removesuffix("\n") + "\n" if in_block and _PROSE.search(value) else value


def new_file(values: Values) -> str:
    return document({key: styled(value, in_block=True) for key, value in values.items()})


def _flow(value: Written) -> str:
    return one_line(styled(value))


def _indented(lines: str, column: int) -> str:
    """For a text whose first line will start at `column`."""
    return re.sub(r"\n(?=.)", "\n" + " " * column, lines.rstrip("\n"))


def _column(text: str, offset: int) -> int:
    return offset - text.rfind("\n", 0, offset) - 1


def _line_end(text: str, offset: int) -> int:
    return len(text) if (end := text.find("\n", offset)) < 0 else end


def _head(text: str, holder: Place, at: int) -> int:
    """Where an item's key or dash is."""
    if holder.keys:
        return holder.keys[at].start
    return holder.items[at].start if holder.is_flow else text.rfind("-", 0, holder.items[at].start)


def _first_comment(text: str, head: int, value: Place) -> str:
    """The comment that follows a value or, for a block, its key or its dash."""
    if value.is_block:
        found = _COMMENT.search(text, head, _line_end(text, head))
    else:
        found = _COMMENT.match(text, value.end)
    return found[0] if found else ""


def _after_dash(value: Written, neighbour: Place, column: int) -> str:
    if isinstance(value, dict) and value and not neighbour.is_flow:
        return _indented(new_file(value), column + 2)
    return _flow(value)


def _replace(text: str, holder: Place, at: int, value: Written) -> str:
    old = holder.items[at]
    if holder.is_flow or not holder.keys:
        new = _flow(value) if holder.is_flow else _after_dash(value, old, _column(text, old.start) - 2)
        return text[: old.start] + " " * (old.start == old.end) + new + text[old.end :]
    key = holder.keys[at]
    if isinstance(value, str) and old.is_block and old.text.endswith("\n"):
        value += "\n"
    new = _indented(new_file({"k": value}).removeprefix("k:"), _column(text, key.start))
    start, end = after_colon(text, key), old.end
    first, line_break, rest = new.partition("\n")
    if not old.is_block and not line_break:
        return text[: old.start] + (new if old.start == old.end else new.lstrip()) + text[end:]
    # The comment of the first line stays on that line, where it cannot become part of a block.
    comment = _first_comment(text, start, old)
    return (
        text[:start]
        + first
        + comment
        + line_break
        + rest
        + text[end if old.is_block else end + len(comment) :]
    )


def _insert(text: str, holder: Place, at: int, value: Written, key: str = "") -> str:
    """The new item takes the position `at`. A map has a key before it."""
    neighbour = holder.items[max(at - 1, 0)]
    if holder.is_flow:
        new = _flow({key: value})[1:-1] if holder.keys else _flow(value)
        offset, new = (neighbour.end, f", {new}") if at else (neighbour.start, f"{new}, ")
    else:
        column = _column(text, _head(text, holder, 0))
        if holder.keys:
            new = _indented(new_file({key: value}), column)
        else:
            new = f"- {_after_dash(value, neighbour, column)}"
        between = "\n" + " " * column
        offset = _line_end(text, neighbour.end) if at else _head(text, holder, 0)
        new = between + new if at else new + between
    return text[:offset] + new + text[offset:]


def _remove(text: str, holder: Place, at: int) -> str:
    start, end = _head(text, holder, at), holder.items[at].end
    line_start = start - _column(text, start)
    if holder.is_flow or text[line_start:start].strip():
        if at + 1 < len(holder.items):
            return text[:start] + text[_head(text, holder, at + 1) :]
        return text[: holder.items[at - 1].end if at else start] + text[end:]
    if comment := _first_comment(text, start, holder.items[at]):
        return text[:start] + comment.lstrip() + text[_line_end(text, end) :]
    return text[:line_start] + text[_line_end(text, end) + 1 :]


def _update_map(text: str, path: ValuePath, old: Values, new: Values) -> str:
    previous = ""
    for key, value in new.items():
        if key not in old or old[key] != value:
            holder = read_places(text).at(path)
            if key in holder.names:
                text = _update(text, (*path, key), old[key], value)
            else:
                at = holder.position(previous) + 1 if previous in holder.names else len(holder.keys)
                text = _insert(text, holder, at, value, key)
        previous = key
    for key in old.keys() - new.keys():
        holder = read_places(text).at(path)
        if key in holder.names:
            text = _remove(text, holder, holder.position(key))
    return text


def _update_list(text: str, path: ValuePath, old: list[Written], new: list[Written]) -> str:
    # Items are matched from the end too, so that one added or removed leaves the others their comments.
    old, new = list(old), list(new)
    while old and new and old[-1] == new[-1]:
        del old[-1], new[-1]
    for at, value in enumerate(new):
        if at >= len(old):
            text = _insert(text, read_places(text).at(path), at, value)
        elif old[at] != value:
            text = _update(text, (*path, at), old[at], value)
    for at in reversed(range(len(new), len(old))):
        text = _remove(text, read_places(text).at(path), at)
    return text


def _nest(text: str, key: Place, block: Place, inner_key: str) -> str:
    """Moves a block of text under a new key, as when it gains a translation. Its lines stay as they are."""
    start = after_colon(text, key)
    moved = f"\n{' ' * _column(text, key.start)}{one_line(inner_key)}:{text[start : block.end]}"
    return text[:start] + _indented(moved, 2) + text[block.end :]


def _update(text: str, path: ValuePath, old: Written, new: Written) -> str:
    holder = read_places(text).at(path[:-1])
    at = holder.position(path[-1])
    if holder.items[at].items and new:
        if isinstance(old, dict) and isinstance(new, dict):
            return _update_map(text, path, old, new)
        if isinstance(old, list) and isinstance(new, list):
            return _update_list(text, path, old, new)
    is_text_block = isinstance(old, str) and holder.keys and holder.items[at].is_block
    if is_text_block and isinstance(new, dict) and old in new.values():
        key = next(key for key, value in new.items() if value == old)
        return _update_map(_nest(text, holder.keys[at], holder.items[at], key), path, {key: old}, new)
    return _replace(text, holder, at, new)


def _read(text: str, path: ValuePath) -> Written:
    value: Written = [written(node) for node in read_yaml(SourceFile("", text), Report()) or ()]
    for position in path:
        if not isinstance(value, list) or int(position) >= len(value):
            return None
        value = value[int(position)]
    return value


def with_values(text: str, entry: ValuePath, values: Values) -> str:
    """The text in which the entry at this path has these values. A new key follows the one before it."""
    edited = _update(text, entry, _read(text, entry), values)
    # Anchors and unusual layouts may defeat an edit, which must then not be saved.
    if _read(edited, entry) != values:
        raise Uneditable
    return edited


def without_entry(text: str, entry: ValuePath) -> str:
    documents = read_places(text)
    holder = documents.at(entry[:-1])
    if holder is not documents and len(holder.items) > 1:
        edited = _remove(text, holder, int(entry[-1]))
    else:
        gone = documents.at(entry[:1])
        edited = text[: gone.start] + re.sub(r"\A.*\s*(?:---\n)?", "", text[gone.end :])
    if read_yaml(SourceFile("", edited), Report()) is None:
        raise Uneditable
    return edited
