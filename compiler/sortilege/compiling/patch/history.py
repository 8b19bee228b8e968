"""What the patches of one entry have done to it, so that a later patch can be checked against them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass, field

from sortilege.compiling.patch.shape import Path
from sortilege.compiling.read.drafts import Draft
from sortilege.diagnostics import Report, Span
from sortilege.model.entries import Change
from sortilege.source.nodes import Node


@dataclass
class Applied:
    """What one patch did, by the path of each value that it changed."""

    patch: Draft
    target: str
    changes: dict[Path, Change] = field(default_factory=dict)
    # Where the patch sets a value, and where it adds to a list or removes from one.
    set_at: dict[Path, Span] = field(default_factory=dict)
    lists_at: dict[Path, Span] = field(default_factory=dict)
    removed: dict[Path, list[Node]] = field(default_factory=dict)


def _with_parents(path: Path) -> list[Path]:
    return [path[:length] for length in range(1, len(path) + 1)]


class History:
    """A question leaves out the `required` packs: an author who builds on them overrides them on purpose."""

    def __init__(self) -> None:
        # By path, then by pack: where it last set that value, and where it last changed anything within it.
        self._set_at: dict[Path, dict[str, Span]] = defaultdict(dict)
        self._changed_within: dict[Path, dict[str, Span]] = defaultdict(dict)
        self._removals: dict[Path, list[Applied]] = defaultdict(list)

    def add(self, applied: Applied) -> None:
        for path, place in applied.set_at.items():
            self._set_at[path][applied.patch.pack] = place
        for path, place in (applied.lists_at | applied.set_at).items():
            for outer in _with_parents(path):
                self._changed_within[outer][applied.patch.pack] = place
        for path in applied.removed:
            self._removals[path].append(applied)

    def was_set(self, path: Path, required: Container[str]) -> bool:
        return any(pack not in required for pack in self._set_at[path])

    def removed_items(self, path: Path, required: Container[str]) -> Iterator[Node]:
        for applied in self._removals[path]:
            if applied.patch.pack not in required:
                yield from applied.removed[path]

    def report_conflicts(self, later: Applied, required: Container[str], report: Report) -> None:
        """Two packs may both add to a list. With a `set`, the result would depend on their order."""
        for path, place in (later.lists_at | later.set_at).items():
            earlier = dict(self._changed_within[path]) if path in later.set_at else {}
            for outer in _with_parents(path):
                earlier |= self._set_at[outer]
            for pack, other_place in earlier.items():
                if pack not in required:
                    report.add(
                        "patch-conflict/same-pack" if pack == later.patch.pack else "patch-conflict",
                        place,
                        also=(other_place, "also-set-here"),
                        name=".".join(path),
                        target=later.target,
                        first=pack,
                        second=later.patch.pack,
                    )
