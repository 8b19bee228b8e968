"""Two registries compared, as the document that `diff --json` prints."""

from __future__ import annotations

from sortilege.diagnostics import message
from sortilege.diff.authored import Path, authored, core_leaves
from sortilege.diff.examples import moved_examples
from sortilege.diff.renames import Renames
from sortilege.model.texts import translate
from sortilege.runtime.store import Store
from sortilege.runtime.values import Json


def compare(old: Json, new: Json, lang: str) -> Json:
    before, after = Store(old), Store(new)
    renames = Renames(before.entries, after.entries)

    def heading(entry: Json) -> Json:
        return {"id": entry["id"], "name": translate(entry["name"], lang)}

    hidden_by = {it["target"]: it["id"] for it in after.entries.values() if it.get("hide")}
    gone = [it for it in sorted(before.entries) if it not in renames.forward]
    added = [it for it in sorted(after.entries) if it not in renames.backward]
    changed = []
    for was, now in sorted(renames.forward.items(), key=lambda pair: pair[1]):
        first, second = before.entries[was], after.entries[now]
        if first != second and (
            fields := _changes(authored(before, first), authored(after, second), renames)
        ):
            changed.append(heading(second) | {"fields": fields})
    return {
        "packs": _packs(old["packs"], new["packs"], renames),
        "added": [heading(after.entries[it]) for it in added],
        "removed": [heading(before.entries[it]) | {"hidden_by": hidden_by.get(it)} for it in gone],
        "renamed": [
            heading(after.entries[now]) | {"from": was}
            for was, now in sorted(renames.forward.items())
            if was != now
        ],
        "changed": changed,
        "examples": moved_examples(old, new, renames, lang),
        "warnings": [
            *_vanished(before, after, [it for it in gone if it not in hidden_by], added, lang),
            *_dropped_aliases(before, after, renames, lang),
        ],
    }


def _changes(before: dict[Path, Json], after: dict[Path, Json], renames: Renames) -> list[Json]:
    """A reference that only follows a rename is no change."""
    before = {tuple(renames.to_new(list(path))): it for path, it in before.items()}
    return [
        {"path": list(path), "before": before.get(path), "after": after.get(path)}
        for path in after | before
        # In Python, 1 equals True.
        if repr(renames.to_new(before.get(path))) != repr(after.get(path))
    ]


def _packs(old: Json, new: Json, renames: Renames) -> list[Json]:
    packs = []
    for name in sorted(old | new):
        pair = [it.get(name) for it in (old, new)]
        fields = []
        if all(pair):
            first, second = (dict(core_leaves(it | {"version": None})) for it in pair)
            fields = _changes(first, second, renames)
        before, after = (it and it["version"] for it in pair)
        if fields or before != after:
            packs.append({"id": name, "before": before, "after": after, "fields": fields})
    return packs


def _warning(key: str, full_id: str, lang: str, **details: object) -> Json:
    return {"code": "vanished-id", "id": full_id, "message": message(key, lang, id=full_id, **details)}


def _likeness(entry: Json) -> list[tuple[str, str]]:
    """What an entry may keep when its id changes."""
    family = entry["id"].rpartition("/")[0]
    return [
        (family, repr(entry[key])) for key in ("name", "description", "values", "steps") if entry.get(key)
    ]


def _vanished(before: Store, after: Store, gone: list[str], added: list[str], lang: str) -> list[Json]:
    heirs = {sign: it for it in added for sign in _likeness(after.entries[it])}
    packs = after.data["packs"]
    warnings = [_warning("diff.pack-vanished", it, lang) for it in before.data["packs"] if it not in packs]
    for full_id in gone:
        if before.entries[full_id]["pack"] in packs:
            heir = next((heirs[it] for it in _likeness(before.entries[full_id]) if it in heirs), None)
            key = "diff.vanished-heir" if heir else "diff.vanished"
            warnings.append(_warning(key, full_id, lang, heir=heir, alias=full_id.rpartition("/")[2]))
    return warnings


def _dropped_aliases(before: Store, after: Store, renames: Renames, lang: str) -> list[Json]:
    return [
        _warning("diff.alias-dropped", former, lang, heir=now, alias=alias)
        for was, now in renames.forward.items()
        for alias in before.entries[was].get("aliases", ())
        if (former := f"{now.rpartition('/')[0]}/{alias}") not in after.entries
        and former not in renames.aliased
    ]
