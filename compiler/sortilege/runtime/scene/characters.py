"""A saved character, read through its sheet."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property

from sortilege.model.declarations import Declaration, is_required
from sortilege.model.sheets import SheetCheck
from sortilege.model.trees import Tree, words_in
from sortilege.runtime.dice import no_dice
from sortilege.runtime.errors import Refused, RuleError, UnknownEntry
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.inputs import check_bounds
from sortilege.runtime.limits import MEAN_WORK, ROLL_WORK
from sortilege.runtime.scene.durations import time_left
from sortilege.runtime.scene.game import Game, Sheet, as_saved
from sortilege.runtime.scene.saved import SavedCharacter, SavedEffect
from sortilege.runtime.store import NO_ENTRY, Store
from sortilege.runtime.values import Measure, Record, Text, Value, decode

SPELLBOOK = "spellbook"
_NUMBER: Declaration = {"type": "number"}


def stand_in(declared: Declaration, store: Store) -> Value:
    """The value of a field that has none saved."""
    if not is_required(declared):
        return decode(declared.get("default"), declared)
    match declared["type"]:
        case "integer" | "number":
            low, high = (decode(declared.get(key), _NUMBER) for key in ("min", "max"))
            return low if low is not None else min(high or 0, 0)
        case "choice":
            return declared["options"][0]["id"] if declared["options"] else ""
        case "ref":
            return NO_ENTRY
        case "record":
            return Record({name: stand_in(part, store) for name, part in declared["fields"].items()})
        case "measure":
            fitting = (
                key
                for key, unit in store.units.items()
                if declared.get("dimension") in (None, unit["dimension"])
            )
            return Measure(amount=0, unit=next(fitting))
    return {"boolean": False, "list": (), "map": Record()}.get(declared["type"], Text())


def raise_fault(tree: Tree, faults: dict[str, Refused | RuleError]) -> None:
    """A formula that reads a derived value which has failed, fails alike."""
    for word in words_in(tree) if faults else ():
        if word in faults:
            raise faults[word]


class Character:
    """`values` is worked out when first read, so call `changed` after any change to what is saved."""

    def __init__(self, game: Game, saved: SavedCharacter, sheet: Sheet) -> None:
        self.game = game
        self.saved = saved
        self.sheet = sheet
        self.name = saved["name"]
        self.state = saved["state"]
        # These are known once `values` is.
        self._initials: list[str] = []
        self.unfit: list[str] = []
        self.faults: dict[str, Refused | RuleError] = {}

    def changed(self) -> None:
        vars(self).pop("values", None)

    @cached_property
    def values(self) -> Scope:
        """The fields, the effects and the derived values. One that cannot be worked out is in `faults`."""
        (fields, missing), self._initials = self._fields(), []
        values = self._with_derived(fields)
        # A field that was never saved and has no default takes its `initial`, unless that needs dice.
        for name in missing:
            initial = self.sheet.entry.get("field_formulas", {}).get(name, {}).get("initial")
            if initial and "names" not in initial:
                with suppress(Refused, RuleError):
                    raise_fault(initial["tree"], self.faults)
                    fields[name] = self.game.evaluator.evaluate(initial["tree"], values, no_dice())
                    values = self._with_derived(fields)
                    self._initials.append(name)
        return values

    def keep_initials(self) -> None:
        """Save them before anything changes, or they would follow the values that they were made from."""
        for name, value in self.values.items():
            if name in self._initials and name not in self.unfit:
                self.saved["values"][name] = as_saved(value)

    def _with_derived(self, fields: Scope) -> Scope:
        values, self.faults = dict(fields), {}
        for name, declared in self.sheet.effects.items():
            borne = [effect for effect in self.state["effects"] if effect["effect"] == name]
            values[name] = tuple(map(self.effect_record, borne)) if declared["fields"] else bool(borne)
        values |= self.game.reader(self.sheet).read_saved(self.state["pinned"], self.sheet.derived_types)
        # They are all worked out at once, so they share the budget that a roll has for its means.
        roller = no_dice(MEAN_WORK)
        for name, step in self.sheet.derived.items():
            try:
                if name not in values:
                    raise_fault(step["tree"], self.faults)
                    roller.work_left = ROLL_WORK
                    values[name] = self.game.evaluator.evaluate(step["tree"], values, roller)
            except (Refused, RuleError) as error:
                self.faults[name] = error
        return values

    def _fields(self) -> tuple[Scope, list[str]]:
        """Also gives those with neither a value nor a default. An unfit value stays saved, but unread."""
        saved, values, missing, self.unfit = self.saved["values"], {}, [], []
        fitting = self.game.reader(self.sheet).read_saved(saved, self.sheet.fields)
        if kind := self._spellbook_kind():
            found = (self._find(entry_id, kind) for entry_id in self.saved["spellbook"])
            fitting[SPELLBOOK] = tuple(filter(None, found))
        for name, declared in self.sheet.fields.items():
            with suppress(Refused):
                if name in fitting:
                    check_bounds(fitting[name], declared)
                    values[name] = fitting[name]
            if name not in values:
                values[name] = stand_in(declared, self.game.store)
                if saved.get(name) is not None:
                    self.unfit.append(name)
                if is_required(declared):
                    missing.append(name)
        return values, missing

    def _spellbook_kind(self) -> str | None:
        """What the field `spellbook` lists, if that field is kept where the book keeps a spellbook."""
        match self.sheet.fields.get(SPELLBOOK):
            case {"type": "list", "of": {"type": "ref", "to": str(kind)}} if (
                SPELLBOOK not in self.saved["values"]
            ):
                return kind
        return None

    def _find(self, entry_id: str, kind: str) -> str | None:
        try:
            return self.game.store.find(entry_id, kind)
        except UnknownEntry:
            return None

    def store(self, name: str, value: Value) -> None:
        if name == SPELLBOOK and (kind := self._spellbook_kind()):
            others = [entry_id for entry_id in self.saved["spellbook"] if not self._find(entry_id, kind)]
            self.saved["spellbook"] = [*value, *others]
        else:
            self.saved["values"][name] = as_saved(value)
        self.changed()

    def effects(self) -> list[SavedEffect]:
        """Those that the sheet still declares. The others stay saved, and do nothing."""
        return [effect for effect in self.state["effects"] if effect["effect"] in self.sheet.effects]

    def bears(self, effect: SavedEffect) -> bool:
        return any(other is effect for other in self.state["effects"])

    def effect_values(self, effect: SavedEffect) -> Scope:
        fields = self.sheet.effects[effect["effect"]]["fields"]
        saved = self.game.reader(self.sheet).read_saved(effect["values"], fields)
        return {
            name: saved[name] if name in saved else stand_in(fields[name], self.game.store) for name in fields
        }

    def effect_record(self, effect: SavedEffect) -> Record:
        source = effect["source"] and Text({"": effect["source"]})
        return Record(
            self.effect_values(effect) | {"source": source, "left": time_left(effect, self.game.store)}
        )

    def record(self) -> Record:
        return Record({"name": Text({"": self.name})} | self.values)

    def evaluate_or_none(self, tree: Tree) -> Value:
        """For what is only shown or compared, where a failure must not stop the game."""
        values = self.values
        with suppress(Refused, RuleError):
            raise_fault(tree, self.faults)
            return self.game.evaluator.evaluate(tree, values, no_dice())
        return None

    def flagged(self) -> list[SheetCheck]:
        checks = self.sheet.entry.get("checks", ())
        return [check for check in checks if self.evaluate_or_none(check["when"]["tree"])]

    def message(self, check: SheetCheck) -> Text:
        return self.game.evaluator.fill(check["message"], self.values, no_dice())

    def fixed_bounds(self, name: str) -> tuple[Value, Value]:
        declared = self.sheet.declarations[name]
        if declared["type"] != "integer" and declared["type"] != "number":
            return None, None
        return decode(declared.get("min"), _NUMBER), decode(declared.get("max"), _NUMBER)

    def bounds(self, name: str) -> tuple[Value, Value]:
        """As they stand now, whether they are figures or formulas."""
        formulas, (low, high) = (
            self.sheet.entry.get("field_formulas", {}).get(name, {}),
            self.fixed_bounds(name),
        )
        return (
            self.evaluate_or_none(formulas["min"]["tree"]) if "min" in formulas else low,
            self.evaluate_or_none(formulas["max"]["tree"]) if "max" in formulas else high,
        )
