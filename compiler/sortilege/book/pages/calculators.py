"""The rules that an entry is played with, and so the calculators on its page."""

from __future__ import annotations

from typing import NamedTuple

from sortilege.book.index import Atlas
from sortilege.runtime.errors import Refused, RuleError, UnknownEntry
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.store import Store
from sortilege.runtime.values import Json, Tree, Value


class Use(NamedTuple):
    rule: str
    # The input that takes the entry, if one does.
    input: str | None


class _OneEntry(Store):
    """Hides the fields of every other entry: the cache would not redo this one's page when they change."""

    visible = ""

    def field(self, full_id: str, name: str) -> Value:
        if full_id != self.visible:
            raise UnknownEntry("unknown-entry", name=full_id)
        return super().field(full_id, name)


class Playable:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._store = _OneEntry(atlas.store.data)
        self._evaluator = Evaluator(self._store)
        self._by_kind: dict[str, dict[Use, list[Tree]]] = {}

    def uses(self, entry: Json) -> tuple[Use, ...]:
        """The rules of the entry's kind, less those that refuse it whatever else they are given."""
        if "values" not in entry:
            return ()
        if entry["kind"] not in self._by_kind:
            self._by_kind[entry["kind"]] = self._of_kind(entry["kind"])
        self._store.visible = entry["id"]
        rules = self._by_kind[entry["kind"]].items()
        return tuple([use for use, refusals in rules if not self._refuses(refusals, use, entry["id"])])

    def _of_kind(self, kind_id: str) -> dict[Use, list[Tree]]:
        """Each rule, with the refusals that read nothing but the entry."""
        listed, found = self._store.entry(kind_id).get("rules"), {}
        for rule_id in self._atlas.by_kind.get("rule", []) if listed is None else listed:
            rule = self._store.entry(rule_id)
            name = next((name for name, it in rule["inputs"].items() if it.get("to") == kind_id), None)
            if name or listed is not None:
                found[Use(rule_id, name)] = [it["tree"] for it in rule["refuse"] if it["reads"] == [name]]
        return found

    def _refuses(self, refusals: list[Tree], use: Use, entry_id: str) -> bool:
        for refusal in refusals:
            try:
                if self._evaluator.evaluate(refusal, {str(use.input): entry_id}):
                    return True
            except (Refused, RuleError, UnknownEntry):
                continue
        return False
