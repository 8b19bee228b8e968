"""Withdraws the entries that patches hide. A link to one becomes plain words; any other use is an error."""

from __future__ import annotations

from collections.abc import Iterator

from sortilege.diagnostics import Report, Span
from sortilege.runtime.phrases import translate
from sortilege.runtime.values import Json
from sortilege.stages.derive import marks_in

# These tell of an entry without needing it.
_HARMLESS = ("id", "target", "changes", "examples", "text")


def _strings_in(value: Json) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
        value = [part for key, part in value.items() if key not in _HARMLESS or isinstance(part, dict)]
    if isinstance(value, list):
        for item in value:
            yield from _strings_in(item)
    elif isinstance(value, str):
        yield value


def withdraw(registry: Json, hidden: dict[str, Span], report: Report) -> None:
    """`hidden` gives, for each entry, the place of the patch that hides it."""
    names = {full_id: registry["entries"].pop(full_id)["name"] for full_id in hidden}
    for pack in registry["packs"].values():
        pack |= {
            key: [it for it in pack[key] if it not in hidden] for key in ("contents", "screen") if key in pack
        }
    for holder in (*registry["packs"].values(), *registry["entries"].values()):
        _unlink(holder, names)
        if holder.get("kind") == "kind" and "rules" in holder:
            holder["rules"] = [it for it in holder["rules"] if it not in hidden]
        if "examples" in holder:
            holder["examples"] = [
                it for it in holder["examples"] if hidden.keys().isdisjoint(_strings_in(it))
            ]
        for full_id in sorted(hidden.keys() & set(_strings_in(holder))):
            report.add("hidden-in-use", hidden[full_id], name=full_id, user=holder["id"])


def _unlink(holder: Json, names: dict[str, dict[str, str]]) -> None:
    for lang, _, mark in marks_in(holder):
        target = mark.get("link") or mark.get("embed")
        if target in names:
            label = mark.get("label") or translate(names[target], lang)
            at = mark["at"]
            mark.clear()
            mark |= {"at": at, "label": label}
