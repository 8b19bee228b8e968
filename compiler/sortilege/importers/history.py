"""What a pack remembers of its imports, so that an update can tell the source's changes from the author's."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict, replace

from jsonschema import Draft202012Validator

from sortilege.diagnostics import Span
from sortilege.importers.errors import stopped
from sortilege.importers.plan import KIND, ImportOptions, PastImport

HISTORY_FILE = ".sortilege-import.json"
FORMAT = 1
_TEXT = {"type": "string"}
_KEYS = {
    "source": _TEXT,
    **{name: {"type": ["string", "null"]} for name in ("kind", "encoding")},
    **{name: {"type": "array", "items": _TEXT} for name in ("columns", "sheets")},
    **{name: {"type": "object", "additionalProperties": _TEXT} for name in ("maps", "texts")},
}
_IMPORT = {"type": "object", "properties": _KEYS, "required": list(_KEYS), "additionalProperties": False}
_SCHEMA = {
    "type": "object",
    "properties": {"format": {"const": FORMAT}, "imports": {"type": "array", "items": _IMPORT}},
    "required": ["format", "imports"],
}


def read_history(data: bytes, path: str) -> list[PastImport]:
    try:
        stored = json.loads(data)
    except (ValueError, RecursionError):
        stored = None
    if not Draft202012Validator(_SCHEMA).is_valid(stored):
        raise stopped("import-update/history", Span(path), format=FORMAT)
    return [PastImport(**past) for past in stored["imports"]]


def _is_same_kind(past: PastImport, options: ImportOptions) -> bool:
    return (past.kind or KIND).lower() == (options.kind or KIND).lower()


def recalled(history: Sequence[PastImport], options: ImportOptions) -> ImportOptions:
    """The options with `last`, the import that this one repeats. An update also takes over its options."""
    if not options.update:
        key = (options.source, list(options.sheets))
        same = (
            past for past in history if (past.source, past.sheets) == key and _is_same_kind(past, options)
        )
        return replace(options, last=next(same, None))
    found = [past for past in history if not options.kind or _is_same_kind(past, options)]
    # A file that is downloaded again often comes with another name.
    found = [past for past in found if past.source == options.source] or found
    found = [past for past in found if past.sheets == list(options.sheets)] or found
    if len(found) > 1:
        names = ", ".join(
            " ".join(
                [past.source, f"--kind {past.kind or KIND}", *(f"--sheet {name}" for name in past.sheets)]
            )
            for past in found
        )
        raise stopped("import-update/which", Span(options.source), names=names)
    if not found:
        return options
    last = found[0]
    return replace(
        options,
        last=last,
        kind=options.kind or last.kind,
        maps=options.maps or last.maps,
        columns=options.columns or last.columns,
        sheets=options.sheets or last.sheets,
        encoding=options.encoding or last.encoding,
    )


def history_after(history: Sequence[PastImport], options: ImportOptions, texts: dict[str, str]) -> str:
    kept = options.last.texts if options.last and not options.update else {}
    this = PastImport(
        options.source,
        options.kind,
        options.maps,
        list(options.columns),
        list(options.sheets),
        options.encoding,
        dict(sorted((kept | texts).items())),
    )
    imports = (
        [this if past is options.last else past for past in history] if options.last else [*history, this]
    )
    stored = {"format": FORMAT, "imports": list(map(asdict, imports))}
    return json.dumps(stored, ensure_ascii=False, indent=1) + "\n"
