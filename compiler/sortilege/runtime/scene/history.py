"""What undo needs: only the parts of the state that a step changed, so that a scene grows as its log does."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NotRequired, TypedDict

from sortilege.model.declarations import Stored
from sortilege.runtime.errors import InputError


class Edit(TypedDict):
    """Put `was` back at `path`, or delete the key if there is no `was`.

    With `drop`, the path ends at a place in a list, where so many items give way to those of `was`.
    """

    path: list[str | int]
    was: NotRequired[Stored]
    drop: NotRequired[int]


def edits_back(before: Stored, after: Stored, path: list[str | int]) -> Iterator[Edit]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in sorted(before.keys() | after.keys()):
            if key in before and key in after:
                yield from edits_back(before[key], after[key], [*path, key])
            else:
                yield {"path": [*path, key], "was": before[key]} if key in before else {"path": [*path, key]}
    elif isinstance(before, list) and isinstance(after, list):
        yield from _list_edits(before, after, path)
    else:
        yield {"path": path, "was": before}


def _list_edits(before: list[Stored], after: list[Stored], path: list[str | int]) -> Iterator[Edit]:
    if len(before) == len(after):
        for position, (old, new) in enumerate(zip(before, after, strict=True)):
            yield from edits_back(old, new, [*path, position])
        return
    shorter, start, end = min(len(before), len(after)), 0, 0
    while start < shorter and before[start] == after[start]:
        start += 1
    while start + end < shorter and before[-1 - end] == after[-1 - end]:
        end += 1
    yield {"path": [*path, start], "was": before[start : len(before) - end], "drop": len(after) - start - end}


def take_back(state: Stored, edits: list[Edit]) -> None:
    """The edits come from a file, so one that does not fit the state is damage."""
    for edit in edits:
        holder = state
        for key in edit["path"][:-1]:
            holder = holder[key] if _holds(holder, key) else None
        last, was, drop = edit["path"][-1] if edit["path"] else None, edit.get("was"), edit.get("drop")
        if isinstance(holder, list) and isinstance(last, int) and isinstance(was, list) and drop is not None:
            holder[last : last + drop] = was
        elif "was" in edit and (_holds(holder, last) or (isinstance(holder, dict) and isinstance(last, str))):
            holder[last] = was
        elif isinstance(holder, dict) and last in holder:
            del holder[last]
        else:
            raise InputError("scene-damaged", place="log.undo")


def _holds(holder: Stored, key: str | int | None) -> bool:
    if isinstance(holder, list):
        return isinstance(key, int) and key < len(holder)
    return isinstance(holder, dict) and key in holder
