"""A saved character read through its sheet, and the characters of one state."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property

from sortilege.model.declarations import Declaration, is_required
from sortilege.model.sheets import SheetCheck
from sortilege.model.trees import Tree, words_in
from sortilege.runtime.dice import Roller
from sortilege.runtime.errors import InputError, Refused, RuleError, UnknownEntry
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.inputs import check_bounds
from sortilege.runtime.phrases import nearest
from sortilege.runtime.scene.durations import time_left
from sortilege.runtime.scene.game import Game, Sheet
from sortilege.runtime.scene.saved import SavedCharacter, SavedEffect, State
from sortilege.runtime.store import Store
from sortilege.runtime.values import Measure, Record, Text, Value, as_text, decode, encode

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
            return next((key for key, entry in store.entries.items() if entry["kind"] == declared["to"]), "")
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
        # Both are known once `values` is.
        self.unfit: list[str] = []
        self.faults: dict[str, Refused | RuleError] = {}

    def changed(self) -> None:
        vars(self).pop("values", None)

    @cached_property
    def values(self) -> Scope:
        """The fields, the effects and the derived values. One that cannot be worked out is in `faults`."""
        fields, missing = self._fields()
        values = self._with_derived(fields)
        # A field that was never saved and has no default takes its `initial`, unless that needs dice.
        for name in missing:
            initial = self.sheet.entry.get("field_formulas", {}).get(name, {}).get("initial")
            if initial and "names" not in initial:
                with suppress(Refused, RuleError):
                    raise_fault(initial["tree"], self.faults)
                    fields[name] = self.game.evaluator.evaluate(initial["tree"], values)
                    values = self._with_derived(fields)
        return values

    def _with_derived(self, fields: Scope) -> Scope:
        values, self.faults = dict(fields), {}
        for name, declared in self.sheet.effects.items():
            borne = [effect for effect in self.state["effects"] if effect["effect"] == name]
            values[name] = tuple(map(self.effect_record, borne)) if declared["fields"] else bool(borne)
        values |= self.game.reader(self.sheet).read_saved(self.state["pinned"], self.sheet.derived_types)
        for name, step in self.sheet.derived.items():
            try:
                if name not in values:
                    raise_fault(step["tree"], self.faults)
                    values[name] = self.game.evaluator.evaluate(step["tree"], values)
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
            self.saved["values"][name] = encode(value)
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

    def evaluate(self, tree: Tree, roller: Roller | None = None) -> Value:
        values = self.values
        raise_fault(tree, self.faults)
        return self.game.evaluator.evaluate(tree, values, roller)

    def evaluate_or_none(self, tree: Tree) -> Value:
        """For what is only shown or compared, where a failure must not stop the game."""
        with suppress(Refused, RuleError):
            return self.evaluate(tree)
        return None

    def flagged(self) -> list[SheetCheck]:
        checks = self.sheet.entry.get("checks", ())
        return [check for check in checks if self.evaluate_or_none(check["when"]["tree"])]

    def message(self, check: SheetCheck) -> Text:
        return self.game.evaluator.fill(check["message"], self.values)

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


class Party:
    """The characters of one state."""

    def __init__(self, game: Game, state: State) -> None:
        self.game = game
        self.state = state
        self._read: dict[str, Character] = {}

    def names(self) -> list[str]:
        return [saved["name"] for saved in self.state["characters"]]

    def saved(self, name: object) -> SavedCharacter:
        for saved in self.state["characters"]:
            if saved["name"] == name:
                return saved
        raise UnknownEntry(
            "scene-unknown-character", name=as_text(name)[:80], nearest=nearest(as_text(name), self.names())
        )

    def read(self, saved: SavedCharacter) -> Character | None:
        """None if the registry lacks the character's sheet."""
        if saved["name"] not in self._read and (sheet := self.game.sheet(saved["sheet"])):
            self._read[saved["name"]] = Character(self.game, saved, sheet)
        return self._read.get(saved["name"])

    def character(self, name: object) -> Character:
        saved = self.saved(name)
        if found := self.read(saved):
            return found
        raise InputError("scene-no-sheet", name=saved["name"], sheet=saved["sheet"])

    def playable(self) -> list[Character]:
        return list(filter(None, map(self.read, self.state["characters"])))

    def read_names(self, given: object) -> list[SavedCharacter]:
        if not isinstance(given, list | tuple) or len(set(map(as_text, given))) < len(given):
            raise InputError("scene-bad-names")
        return list(map(self.saved, given))

    def round_seconds(self) -> Value:
        """How long a round lasts, by the first sheet that says. Else 0."""
        lengths = (character.sheet.entry.get("round_seconds") for character in self.playable())
        return decode(next(filter(None, lengths), 0), _NUMBER)
