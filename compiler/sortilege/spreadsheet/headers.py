"""A column holds one value of each entry, and its header is the path to that value: `save.stat`."""

from __future__ import annotations

import json
import re
from typing import TypeAlias

from sortilege.model.declarations import ChoiceType, Declaration, RecordType
from sortilege.model.entries import KindEntry

# The keys and the list positions that lead to a value inside an entry.
FieldPath: TypeAlias = tuple[str | int, ...]

# A header that ends so says that the column holds a pack's Markdown, and not plain text.
MARKDOWN_SUFFIX = " (markdown)"
TEXT: Declaration = {"type": "text"}
_PROSE: Declaration = {"type": "prose"}
_ANY_WORD: ChoiceType = {"type": "choice", "options": [], "open": True}
# The keys that every entry may have, declared as if they were fields.
COMMON_FIELDS: dict[str, Declaration] = {
    "id": {**_ANY_WORD, "optional": True},
    "name": TEXT,
    "description": {"type": "prose", "optional": True},
    "tags": {"type": "list", "of": _ANY_WORD, "optional": True},
    "source": {"type": "text", "optional": True},
    "aliases": {"type": "list", "of": _ANY_WORD, "optional": True},
    "rulings": {
        "type": "list",
        "of": {
            "type": "record",
            "fields": {"id": {**_ANY_WORD, "optional": True}, "text": _PROSE, "reason": _PROSE},
        },
        "optional": True,
    },
    "waive": {"type": "map", "keys": _ANY_WORD, "of": TEXT, "optional": True},
}


def entry_declaration(kind: KindEntry) -> RecordType:
    """A whole entry as one record, in the order in which its file is written."""
    first = {name: COMMON_FIELDS[name] for name in ("id", "name")}
    return {"type": "record", "fields": first | kind["fields"] | COMMON_FIELDS}


def as_header(field_path: FieldPath) -> str:
    """Positions count from 1, and a key that holds signs is quoted."""

    def written(step: str | int) -> str:
        if isinstance(step, int):
            return str(step + 1)
        return step if re.fullmatch(r"[\w-]+", step) else json.dumps(step, ensure_ascii=False)

    return ".".join(map(written, field_path))
