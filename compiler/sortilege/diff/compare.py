"""Two registries compared, as the document that `diff --json` prints."""

from __future__ import annotations

from sortilege.diagnostics import message
from sortilege.diff.authored import Path, authored, authored_pack
from sortilege.diff.changes import Changed, Comparison, FieldChange, LostId, Named, PackChange
from sortilege.diff.examples import moved_examples
from sortilege.diff.renames import Renames
from sortilege.model.declarations import Stored
from sortilege.model.entries import Entry, PackInfo, RegistryData, is_content
from sortilege.model.texts import translate
from sortilege.runtime.store import Store


def compare(old: RegistryData, new: RegistryData, lang: str) -> Comparison:
    before, after = Store(old), Store(new)
    renames = Renames(before.entries, after.entries)

    def heading(entry: Entry) -> Named:
        return {"id": entry["id"], "name": translate(entry["name"], lang)}

    hidden_by = {
        entry["target"]: entry["id"]
        for entry in after.entries.values()
        if not is_content(entry) and entry["kind"] == "patch" and entry.get("hide")
    }
    gone = [full_id for full_id in sorted(before.entries) if full_id not in renames.forward]
    added = [full_id for full_id in sorted(after.entries) if full_id not in renames.backward]
    changed: list[Changed] = []
    for was, now in sorted(renames.forward.items(), key=lambda pair: pair[1]):
        first, second = before.entries[was], after.entries[now]
        if first != second and (
            fields := _changes(authored(before, first), authored(after, second), renames)
        ):
            changed.append({**heading(second), "fields": fields})
    return {
        "packs": _packs(old["packs"], new["packs"], renames),
        "added": [heading(after.entries[full_id]) for full_id in added],
        "removed": [
            {**heading(before.entries[full_id]), "hidden_by": hidden_by.get(full_id)} for full_id in gone
        ],
        "renamed": [
            {**heading(after.entries[now]), "from": was}
            for was, now in sorted(renames.forward.items())
            if was != now
        ],
        "changed": changed,
        "examples": moved_examples(old, new, renames, lang),
        "warnings": [
            *_vanished(before, after, [full_id for full_id in gone if full_id not in hidden_by], added, lang),
            *_dropped_aliases(before, after, renames, lang),
        ],
    }


def _changes(before: dict[Path, Stored], after: dict[Path, Stored], renames: Renames) -> list[FieldChange]:
    """A reference that only follows a rename is no change."""
    before = {tuple(renames.to_new(list(path))): value for path, value in before.items()}
    return [
        {"path": list(path), "before": before.get(path), "after": after.get(path)}
        for path in after | before
        # In Python, 1 equals True.
        if repr(renames.to_new(before.get(path))) != repr(after.get(path))
    ]


def _packs(old: dict[str, PackInfo], new: dict[str, PackInfo], renames: Renames) -> list[PackChange]:
    packs: list[PackChange] = []
    for name in sorted(old | new):
        in_both = name in old and name in new
        fields = _changes(authored_pack(old[name]), authored_pack(new[name]), renames) if in_both else []
        before, after = (side[name]["version"] if name in side else None for side in (old, new))
        if fields or before != after:
            packs.append({"id": name, "before": before, "after": after, "fields": fields})
    return packs


def _warning(key: str, full_id: str, lang: str, **details: object) -> LostId:
    return {"code": "vanished-id", "id": full_id, "message": message(key, lang, id=full_id, **details)}


def _traits(entry: Entry) -> list[tuple[str, str]]:
    """What an entry may keep when its id changes."""
    family = entry["id"].rpartition("/")[0]
    return [
        (family, repr(entry.get(key))) for key in ("name", "description", "values", "steps") if entry.get(key)
    ]


def _vanished(before: Store, after: Store, gone: list[str], added: list[str], lang: str) -> list[LostId]:
    successors = {trait: full_id for full_id in added for trait in _traits(after.entries[full_id])}
    packs = after.data["packs"]
    warnings = [
        _warning("diff.pack-vanished", pack_id, lang)
        for pack_id in before.data["packs"]
        if pack_id not in packs
    ]
    for full_id in gone:
        if before.entries[full_id]["pack"] in packs:
            successor = next(
                (successors[trait] for trait in _traits(before.entries[full_id]) if trait in successors), None
            )
            key = "diff.vanished-heir" if successor else "diff.vanished"
            warnings.append(_warning(key, full_id, lang, heir=successor, alias=full_id.rpartition("/")[2]))
    return warnings


def _dropped_aliases(before: Store, after: Store, renames: Renames, lang: str) -> list[LostId]:
    return [
        _warning("diff.alias-dropped", former, lang, heir=now, alias=alias)
        for was, now in renames.forward.items()
        for alias in before.entries[was].get("aliases", ())
        if (former := f"{now.rpartition('/')[0]}/{alias}") not in after.entries
        and former not in renames.aliased
    ]
