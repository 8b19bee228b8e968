"""A spell of 5etools may copy another, under `_copy`, and state only what differs."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from sortilege.diagnostics import Report
from sortilege.importers import limits
from sortilege.importers.errors import too_large
from sortilege.importers.readers.records import Record


@dataclass
class _Allowance:
    """A few copies can stand for a great deal of text, so they count toward the limit on a file's size."""

    path: str
    letters: int

    def spend(self, letters: int) -> None:
        self.letters -= letters
        if self.letters < 0:
            raise too_large(self.path, "megabytes", limits.FILE_BYTES // 1_000_000)


def _key(values: Any) -> tuple[str, str]:
    named = values if isinstance(values, dict) else {}
    return str(named.get("name")).lower(), str(named.get("source")).lower()


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _replaced(value: Any, old: re.Pattern[str], new: str) -> Any:
    if isinstance(value, dict):
        return {key: part if key == "type" else _replaced(part, old, new) for key, part in value.items()}
    if isinstance(value, list):
        return [_replaced(item, old, new) for item in value]
    if not isinstance(value, str):
        return value
    return old.sub(lambda found: found["tag"] or new, value)


def _modified(value: Any, change: Any, allowance: _Allowance) -> Any:
    """None for a change that is not understood. A pattern that is more than plain words is never run."""
    items, held = _listed(change.get("items")) if isinstance(change, dict) else [], _listed(value)
    match change:
        case {"mode": "appendArr"}:
            return held + items
        case {"mode": "prependArr"}:
            return items + held
        case {"mode": "insertArr", "index": str(index)} if re.fullmatch("-?[0-9]{1,6}", index):
            at = len(held) if index == "-1" else int(index)
            return held[:at] + items + held[at:]
        case {"mode": "removeArr"}:
            names = _listed(change.get("names"))
            return [
                item
                for item in held
                if item not in items and not (isinstance(item, dict) and item.get("name") in names)
            ]
        case {"mode": "replaceTxt", "replace": str(old), "with": str(new)} if re.fullmatch(
            r"[\w ,'’-]+", old
        ):
            # A tag is matched so that it can be left as it is, unless the change asks otherwise.
            tag = "(?!)" if change.get("tagInsensitive") == "true" else r"\{@[^{}]*\}"
            pattern = re.compile(f"(?P<tag>{tag})|{old}", re.I if "i" in str(change.get("flags")) else 0)
            allowance.spend(len(new) * len(pattern.findall(str(value))))
            return None if "$" in new else _replaced(value, pattern, new)
    return None


def _copied(record: Record, base: dict[str, Any], allowance: _Allowance, report: Report) -> Record:
    own = {key: value for key, value in record.values.items() if key != "_copy"}
    values = {key: value for key, value in base.items() if key != "page"} | own
    allowance.spend(len(str(values)))
    changes = record.values["_copy"].get("_mod")
    for name, listed in changes.items() if isinstance(changes, dict) else ():
        keys = [key for key in ("entries", "entriesHigherLevel") if key in values] if name == "*" else [name]
        for change, key in product(_listed(listed), keys):
            allowance.spend(len(str(values.get(key))))
            if (changed := _modified(values.get(key), change, allowance)) is None:
                report.add("import-skipped/mod", record.row.span(), place=record.row.place(), name=key)
            else:
                values[key] = changed
    return replace(record, values=values)


def resolve_copies(records: list[Record], report: Report) -> list[Record]:
    """A copy whose base is in none of the files is left out, with a warning."""
    waiting: dict[tuple[str, str], list[int]] = {}
    for at, record in enumerate(records):
        if "_copy" in record.values:
            waiting.setdefault(_key(record.values["_copy"]), []).append(at)
    whole = {at: record for at, record in enumerate(records) if "_copy" not in record.values}
    bases, allowance = list(whole.values()), _Allowance(records[0].row.file, limits.FILE_BYTES)
    while bases:
        base = bases.pop().values
        for at in waiting.pop(_key(base), ()):
            whole[at] = _copied(records[at], base, allowance, report)
            bases.append(whole[at])
    for (name, source), positions in waiting.items():
        for row in (records[at].row for at in positions):
            report.add("import-skipped/copy", row.span(), place=row.place(), name=name, source=source.upper())
    return [whole[at] for at in sorted(whole)]
