"""Which entry of the new registry each old one has become."""

from __future__ import annotations

from collections.abc import Mapping

from sortilege.model.declarations import Stored
from sortilege.model.entries import Entry


class Renames:
    """`forward` and `backward` hold every entry that both registries have, renamed or not."""

    def __init__(self, old: Mapping[str, Entry], new: Mapping[str, Entry]) -> None:
        self.aliased = {
            f"{full_id.rpartition('/')[0]}/{alias}": full_id
            for full_id, entry in new.items()
            for alias in entry.get("aliases", ())
        }
        self.forward: dict[str, str] = {}
        for full_id, entry in old.items():
            pack, _, name = full_id.split("/")
            # An id holds the name of its kind, which may have been renamed too.
            kind = self.aliased.get(entry["kind"], entry["kind"]).rpartition("/")[2]
            expected = f"{pack}/{kind}/{name}"
            if found := expected if expected in new else self.aliased.get(expected):
                self.forward[full_id] = found
        self.backward = {now: was for was, now in self.forward.items()}
        self.backward |= {full_id: full_id for full_id in old if full_id in new}

    def to_new(self, value: Stored) -> Stored:
        return _with_ids(value, self.forward)

    def to_old(self, value: Stored) -> Stored:
        return _with_ids(value, self.backward)


def _with_ids(value: Stored, ids: dict[str, str]) -> Stored:
    if isinstance(value, dict):
        return {ids.get(key, key): _with_ids(part, ids) for key, part in value.items()}
    if isinstance(value, list):
        return [_with_ids(item, ids) for item in value]
    return ids.get(value, value) if isinstance(value, str) else value
