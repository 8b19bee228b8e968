"""A patch can cause an error in a file that its author never wrote. The error then shows the patch too."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from sortilege.compiling.patch.history import Applied
from sortilege.compiling.read.drafts import Draft
from sortilege.compiling.resolve.index import Index
from sortilege.diagnostics import Diagnostic, Span
from sortilege.schema.core import CORE_KINDS
from sortilege.source.nodes import Scalar

_PLACES_SHOWN = 3


def with_patches_shown(
    faults: list[Diagnostic], index: Index, patches: dict[str, Applied]
) -> list[Diagnostic]:
    """The faults of the core entries, in the same order."""
    in_file: dict[str, list[tuple[int, Draft]]] = {}
    for draft in index.drafts.values():
        if draft.kind in CORE_KINDS:
            start = (draft.unpatched or draft.node).span
            in_file.setdefault(start.file, []).append((start.line, draft))
    changes = [(applied, _places_by_name(applied)) for applied in patches.values()]

    def suspects(fault: Diagnostic, entry: Draft) -> Iterator[Span]:
        """The changes to what the faulty line names or, in a patch that has none, to its entry."""
        words = re.findall(r"[\w-]+", fault.span.excerpt.lower())
        for applied, places in changes:
            if entry.pack in index.packs[applied.patch.pack].required:
                named = [places[word] for word in words if word in places]
                yield from named[:1] or (
                    [applied.patch.place("target")] if applied.target == entry.id else []
                )

    def shown(fault: Diagnostic) -> Diagnostic:
        above = [draft for line, draft in in_file.get(fault.file, ()) if line <= fault.line]
        if fault.severity != "error" or not above:
            return fault
        places = islice(suspects(fault, above[-1]), _PLACES_SHOWN)
        return replace(fault, others=(*fault.others, *((place, "patched-here") for place in places)))

    return [shown(fault) for fault in faults]


def _places_by_name(applied: Applied) -> dict[str, Span]:
    """Where a patch names its target, each field or step that it sets, and each item that it removes."""
    places = {applied.target.rpartition("/")[2]: applied.patch.place("target")}
    places |= {path[1]: place for path, place in applied.set_at.items() if len(path) > 1}
    for path, items in applied.removed.items():
        names = (item.text.rpartition(".")[2].lower() for item in items if isinstance(item, Scalar))
        places |= dict.fromkeys(names, applied.lists_at.get(path) or applied.patch.place("target"))
    return places
