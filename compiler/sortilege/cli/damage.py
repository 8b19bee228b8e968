"""Whether a registry's file is at fault, asked only once a command has failed on it."""

from __future__ import annotations

from jsonschema import Draft202012Validator

from sortilege.exporters.json_schema import schema_of
from sortilege.model.contents import contents_of
from sortilege.model.entries import Entry, RegistryData, is_content
from sortilege.model.prose import target_of
from sortilege.runtime.errors import RegistryError, UnknownEntry
from sortilege.runtime.shapes import CheckedStore
from sortilege.schema.registry import REGISTRY_SCHEMA


def is_damaged(data: RegistryData) -> bool:
    """Each check relies on those before it."""
    document = {**data, "entries": dict(data["entries"])}
    if not Draft202012Validator(REGISTRY_SCHEMA).is_valid(document):
        return True
    store = CheckedStore(data)
    try:
        entries = list(map(store.entry, store.entries))
        if not Draft202012Validator(schema_of(data, REGISTRY_SCHEMA)).is_valid(document):
            return True
        store.check_formulas()
        _follow_references(store, entries)
    except (RegistryError, UnknownEntry):
        return True
    return False


def _follow_references(store: CheckedStore, entries: list[Entry]) -> None:
    for entry in entries:
        for patch in map(store.entry, entry.get("patches", ())):
            if is_content(patch) or patch["kind"] != "patch":
                raise RegistryError("damaged-registry")
        for target in filter(None, map(target_of, contents_of(entry, store.entries).marks())):
            store.entry(target)
