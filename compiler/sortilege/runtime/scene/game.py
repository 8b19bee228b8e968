"""What a scene reads from the registry: sheets, and their rules as they are or as the GM overrules them."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property

from sortilege.model.declarations import Declaration, Stored, type_of
from sortilege.model.entries import Entry, Refusal, RuleEntry, SheetEntry, is_content
from sortilege.model.sheets import Action, Procedure, actions_of
from sortilege.model.texts import Translations
from sortilege.model.trees import branches
from sortilege.runtime.errors import InputError, Refused, UnknownEntry
from sortilege.runtime.evaluate import Evaluator, Scope
from sortilege.runtime.inputs import InputReader
from sortilege.runtime.scene.shapes import check_sheet
from sortilege.runtime.store import Store
from sortilege.runtime.values import Text, Value, encode

Declarations = dict[str, Declaration]


def is_guard(refusal: Refusal) -> bool:
    """Whether later formulas may count on this refusal to keep an absent value from them."""
    return any(branch[0] == "has" for branch in branches(refusal["tree"]))


class Sheet:
    def __init__(self, entry: SheetEntry) -> None:
        check_sheet(entry)
        self.entry = entry
        self.id = entry["id"]
        self.fields = entry["fields"]
        self.derived = entry.get("derived", {})
        self.effects = entry.get("effects", {})
        self.moments = entry.get("moments", {})
        self.actions = actions_of(entry)
        self.derived_types = {name: type_of(step) for name, step in self.derived.items()}
        self.declarations = self.fields | self.derived_types

    def counts_as(self, sheet_id: str) -> bool:
        return sheet_id == self.id or sheet_id in self.entry.get("includes", ())


def as_saved(value: Value) -> Stored:
    """A value is saved as an input is given, so a text in one language is a plain string."""
    if isinstance(value, Text) and len(value) == 1:
        return next(iter(value.values()))
    if isinstance(value, dict):
        return {name: as_saved(part) for name, part in value.items()}
    return list(map(as_saved, value)) if isinstance(value, tuple) else encode(value)


class ValueReader(InputReader):
    """Also reads a text as a scene saves it, in all its languages."""

    def read(self, given: object, declared: Declaration, name: str) -> Value:
        is_text = declared["type"] in ("text", "prose") and isinstance(given, dict)
        if is_text and isinstance(given, dict) and all(isinstance(words, str) for words in given.values()):
            return Text(given)
        return super().read(given, declared, name)

    def read_saved(self, saved: dict[str, Stored], declarations: Declarations) -> Scope:
        """The saved values that still fit. The packs may have changed since they were saved."""
        values: Scope = {}
        for name, declared in declarations.items():
            if saved.get(name) is not None:
                with suppress(InputError, Refused):
                    values[name] = self.read(saved[name], declared, name)
            elif name in saved and declared.get("optional"):
                values[name] = None
        return values


class _Overruled(Store):
    """The same entries, but each rule has lost its bounds and every refusal that it can do without."""

    def __init__(self, store: Store) -> None:
        super().__init__(store.data)
        self._store = store

    def entry(self, full_id: str) -> Entry:
        return self._store.entry(full_id)

    def field(self, full_id: str, name: str) -> Value:
        return self._store.field(full_id, name)

    def rule(self, full_id: str) -> RuleEntry:
        rule = self._store.rule(full_id)
        inputs = {name: _unbounded(declared) for name, declared in rule["inputs"].items()}
        return {**rule, "inputs": inputs, "refuse": list(filter(is_guard, rule["refuse"]))}


def _unbounded(declared: Declaration) -> Declaration:
    loose = declared.copy()
    if loose["type"] == "integer" or loose["type"] == "number" or loose["type"] == "list":
        loose.pop("min", None)
        loose.pop("max", None)
    return loose


class Game:
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.store = evaluator.store
        self._sheets: dict[str, Sheet] = {}

    @cached_property
    def overruled(self) -> Evaluator:
        return Evaluator(_Overruled(self.store))

    def sheet(self, name: str) -> Sheet | None:
        """None if the registry has no such sheet. A former id is found through its alias."""
        if name not in self._sheets:
            try:
                entry = self.store.entry(self.store.find(name, "sheet"))
            except UnknownEntry:
                return None
            if is_content(entry) or entry["kind"] != "sheet":
                return None
            self._sheets[name] = Sheet(entry)
        return self._sheets[name]

    def reader(self, sheet: Sheet) -> ValueReader:
        return ValueReader(self.store, sheet.entry["pack"])

    def inputs(self, procedure: Procedure) -> Declarations:
        of_rule = self.store.rule(procedure["rule"])["inputs"] if "rule" in procedure else {}
        return procedure.get("inputs", {}) | of_rule

    def outputs(self, procedure: Procedure) -> Declarations:
        if "rule" not in procedure:
            return {}
        rule = self.evaluator.rule(procedure["rule"])
        return {name: rule.declarations[name] for name in rule.outputs}

    def may_roll(self, procedure: Procedure) -> bool:
        rolls = "rule" in procedure and self.evaluator.rule(procedure["rule"]).rolls
        return rolls or any("names" in formula for formula in procedure.get("writes", {}).values())

    def action_inputs(self, action: Action) -> Declarations:
        """An input that both of its rules take is the first one's."""
        first, second = self.inputs(action), self.inputs(action.get("targets", {}))
        return first | {name: declared for name, declared in second.items() if name not in first}

    def action_name(self, action_id: str, action: Action) -> Translations:
        """An action that has no name of its own is named after its rule."""
        rules = [part["rule"] for part in (action, action.get("targets", {})) if "rule" in part]
        if "name" in action:
            return action["name"]
        namesake = next((rule for rule in rules if rule.endswith(f"/{action_id}")), rules[0])
        return self.store.rule(namesake)["name"]
