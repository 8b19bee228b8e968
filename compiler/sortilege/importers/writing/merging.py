"""Joins what the author changed in an entry with what its source changed."""

from __future__ import annotations

from dataclasses import dataclass, field

from sortilege.importers.writing.values import Values, Written, spelling
from sortilege.spreadsheet.headers import FieldPath


@dataclass
class Merge:
    """`lang` is the language of a plain text. Each list holds a path, the pack's value and the source's."""

    lang: str
    changes: list[tuple[FieldPath, Written, Written]] = field(default_factory=list)
    conflicts: list[tuple[FieldPath, Written, Written]] = field(default_factory=list)

    def of_maps(self, base: Values, ours: Values, theirs: Values, path: FieldPath = ()) -> Values:
        """`base` is what the source gave last time. A new key follows the one before it in the source."""
        merged = {
            spelling(ours, key): self._value(
                base.get(key), ours.get(spelling(ours, key)), theirs.get(key), (*path, key)
            )
            for key in theirs | base
        }
        added = {key: value for key, value in ours.items() if key not in merged}
        return {key: value for key, value in merged.items() if value is not None} | added

    def _value(self, base: Written, ours: Written, theirs: Written, path: FieldPath) -> Written:
        if theirs in (base, ours):
            return ours
        if isinstance(ours, dict) and self.lang in ours and isinstance(theirs, str):
            # The author has added a translation.
            theirs = {self.lang: theirs}
        if isinstance(ours, dict) and isinstance(theirs, dict):
            was: Values = base if isinstance(base, dict) else {self.lang: base} if self.lang in ours else {}
            return self.of_maps(was, ours, theirs, path)
        if ours == base:
            self.changes.append((path, ours, theirs))
            return theirs
        if _are_rows(base, ours, theirs):
            assert isinstance(base, list) and isinstance(ours, list) and isinstance(theirs, list)
            rows = enumerate(zip(base, ours, theirs, strict=True))
            return [self._value(*versions, (*path, at)) for at, versions in rows]
        self.conflicts.append((path, ours, theirs))
        return ours


def _are_rows(*versions: Written) -> bool:
    """Rows of a table can be merged one by one, as long as each version has the same rolls."""
    rolls = [
        [row.get("roll") if isinstance(row, dict) else None for row in rows]
        if isinstance(rows, list)
        else [None]
        for rows in versions
    ]
    return None not in rolls[0] and all(other == rolls[0] for other in rolls)
