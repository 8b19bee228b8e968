"""Withdraws the entries that patches hide. A link to one becomes plain words; any other use is an error.

A pack's `keep_for` lifts that error for some of its entries, so that the pack can grow without breaking
older house rules: what they use is taken off every list, but stays.
"""

from __future__ import annotations

from collections.abc import Mapping, Set

from sortilege.diagnostics import Report, Span
from sortilege.model.contents import Contents, contents_of, contents_of_example, contents_of_pack
from sortilege.model.entries import Entry, PackInfo, RegistryHead, is_content
from sortilege.model.prose import EmbedMark, LinkMark, target_of
from sortilege.model.texts import translate


def hide_entries(
    head: RegistryHead, entries: dict[str, Entry], hidden: dict[str, Span], report: Report
) -> None:
    """`hidden` gives, for each entry, the place of the patch that hides it."""
    if not hidden:
        return
    keepers = {full_id for pack in head["packs"].values() for full_id in pack.get("keep_for", ())}
    needs = _hidden_needs(head, entries, hidden.keys())
    kept: set[str] = set()
    users = [holder for holder in needs if holder not in hidden]
    for user in users:
        for full_id in needs[user]:
            if user not in keepers and user not in kept:
                report.add("hidden-in-use", hidden[full_id], name=full_id, user=user)
            elif full_id not in kept:
                report.add("hidden-but-kept", hidden[full_id], name=full_id, user=user)
                kept.add(full_id)
                # What it needs in turn must stay too.
                users.append(full_id)
    for full_id in hidden.keys() - kept:
        del entries[full_id]


def _hidden_needs(head: RegistryHead, entries: dict[str, Entry], hidden: Set[str]) -> dict[str, list[str]]:
    """Take the hidden entries out of lists and links, and give those that each pack or entry still uses."""
    for pack in head["packs"].values():
        _unlist_in_pack(pack, hidden)
    for entry in entries.values():
        _unlist(entry, hidden)

    holders = {pack_id: contents_of_pack(pack) for pack_id, pack in head["packs"].items()}
    holders |= {full_id: contents_of(entry, entries) for full_id, entry in entries.items()}
    for holder, contents in holders.items():
        _unlink(contents, entries, hidden)
        if entry_of_holder := entries.get(holder):
            contents.ids.append(entry_of_holder["kind"])
            # A patch tells of its target without needing it.
            if not is_content(entry_of_holder) and entry_of_holder["kind"] == "patch":
                contents.ids.remove(entry_of_holder["target"])
    return {holder: sorted(hidden & contents.names()) for holder, contents in holders.items()}


def _unlist_in_pack(pack: PackInfo, hidden: Set[str]) -> None:
    pack["contents"] = [full_id for full_id in pack["contents"] if full_id not in hidden]
    for key in ("screen", "keep_for", "added"):
        if key in pack:
            pack[key] = [full_id for full_id in pack[key] if full_id not in hidden]


def _unlist(entry: Entry, hidden: Set[str]) -> None:
    """What merely offers an entry, or shows it in an example, goes on without it."""
    if is_content(entry):
        if entry.get("extends") in hidden:
            del entry["extends"]
        return
    if entry["kind"] == "kind" and "rules" in entry:
        entry["rules"] = [rule_id for rule_id in entry["rules"] if rule_id not in hidden]
    elif entry["kind"] == "sheet":
        entry["rules"] = {rule_id: use for rule_id, use in entry["rules"].items() if rule_id not in hidden}
        for action_id, action in list(entry.get("actions", {}).items()):
            if action.get("rule") in hidden or (
                "targets" in action and action["targets"].get("rule") in hidden
            ):
                del entry["actions"][action_id]
    elif entry["kind"] == "rule":
        entry["examples"] = [
            example
            for example in entry["examples"]
            if hidden.isdisjoint(contents_of_example(example, entry).ids)
        ]


def _unlink(contents: Contents, entries: Mapping[str, Entry], hidden: Set[str]) -> None:
    for prose in contents.prose:
        for lang, version in prose.items():
            marks = version.get("marks", [])
            for position, mark in enumerate(marks):
                if "link" in mark or "embed" in mark:
                    target = entries[target_of(mark) or ""]
                    if target["id"] in hidden or _names_lost_example(mark, target):
                        label = mark.get("label") or translate(target["name"], lang)
                        marks[position] = {"at": mark["at"], "label": label}


def _names_lost_example(mark: LinkMark | EmbedMark, target: Entry) -> bool:
    if "example" not in mark or is_content(target) or target["kind"] != "rule":
        return False
    return all(example.get("id") != mark["example"] for example in target["examples"])
