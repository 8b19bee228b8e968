"""Withdraws the entries that patches hide. A link to one becomes plain words; any other use is an error."""

from __future__ import annotations

from collections.abc import Iterator

from sortilege.compiling.evaluate.derive import marks_in
from sortilege.diagnostics import Report, Span
from sortilege.model.texts import translate
from sortilege.runtime.values import Json

# These tell of an entry without needing it.
_HARMLESS = ("target", "changes")


def _strings_in(value: Json) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _strings_in(item)
    elif isinstance(value, str):
        yield value


def withdraw(registry: Json, hidden: dict[str, Span], report: Report) -> None:
    """`hidden` gives, for each entry, the place of the patch that hides it."""
    entries = registry["entries"]
    names = {full_id: entries.pop(full_id)["name"] for full_id in hidden}
    holders = [*registry["packs"].values(), *entries.values()]
    for holder in holders:
        _unlink(holder, names)
        _unlist(holder, hidden)
    for holder in holders:
        _unlink_lost_examples(holder, entries)
        needed = _strings_in([part for key, part in holder.items() if key not in _HARMLESS])
        for full_id in sorted(hidden.keys() & set(needed)):
            report.add("hidden-in-use", hidden[full_id], name=full_id, user=holder["id"])


def _unlist(holder: Json, hidden: dict[str, Span]) -> None:
    """What merely offers an entry goes on without it."""
    for key in ("contents", "screen", "rules"):
        if isinstance(holder.get(key), list):
            holder[key] = [it for it in holder[key] if it not in hidden]
    if holder.get("kind") == "sheet":
        holder["rules"] = {rule: tie for rule, tie in holder["rules"].items() if rule not in hidden}
    if "examples" in holder:
        holder["examples"] = [it for it in holder["examples"] if hidden.keys().isdisjoint(_strings_in(it))]


def _to_words(mark: Json, name: dict[str, str], lang: str) -> None:
    words = {"at": mark["at"], "label": mark.get("label") or translate(name, lang)}
    mark.clear()
    mark |= words


def _unlink(holder: Json, names: dict[str, dict[str, str]]) -> None:
    for lang, _, mark in marks_in(holder):
        if (target := mark.get("link") or mark.get("embed")) in names:
            _to_words(mark, names[target], lang)


def _unlink_lost_examples(holder: Json, entries: Json) -> None:
    for lang, _, mark in marks_in(holder):
        if "example" in mark:
            rule = entries[mark.get("link") or mark["embed"]]
            if all(it.get("id") != mark["example"] for it in rule["examples"]):
                _to_words(mark, rule["name"], lang)
