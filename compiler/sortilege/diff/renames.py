"""Which entry of the new registry each old one has become."""

from __future__ import annotations

from collections.abc import Mapping

from sortilege.runtime.values import Json


class Renames:
    """`forward` and `backward` hold every entry that both registries have, renamed or not."""

    def __init__(self, old: Mapping[str, Json], new: Mapping[str, Json]) -> None:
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
        self.backward |= {it: it for it in old if it in new}

    def to_new(self, value: Json) -> Json:
        return _respelt(value, self.forward)

    def to_old(self, value: Json) -> Json:
        return _respelt(value, self.backward)


def _respelt(value: Json, ids: dict[str, str]) -> Json:
    if isinstance(value, dict):
        return {ids.get(key, key): _respelt(it, ids) for key, it in value.items()}
    if isinstance(value, list):
        return [_respelt(it, ids) for it in value]
    return ids.get(value, value) if isinstance(value, str) else value
