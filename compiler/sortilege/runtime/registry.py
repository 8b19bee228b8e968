"""The library's public face: a registry and its entries."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from fractions import Fraction
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal

from sortilege.model.declarations import Stored
from sortilege.model.entries import RegistryData
from sortilege.runtime.answers import ForcedDice, check_all_used, new_roller, public_odds
from sortilege.runtime.describe import Pack, RuleDescription, describe_entry, describe_pack, describe_rule
from sortilege.runtime.dice import Roller
from sortilege.runtime.display import Display
from sortilege.runtime.errors import (
    CAUGHT_ERRORS,
    InputError,
    Refused,
    RegistryError,
    RuleError,
    UnknownEntry,
)
from sortilege.runtime.evaluate import Evaluator, Rule, Scope
from sortilege.runtime.inputs import InputReader, check_bounds
from sortilege.runtime.prose import ProseWriter
from sortilege.runtime.roll import Roll
from sortilege.runtime.runnable import Runnable, find_runnable
from sortilege.runtime.search import Search
from sortilege.runtime.shapes import CheckedStore, has_sound_head
from sortilege.runtime.store import Store
from sortilege.runtime.values import as_text, spell_key

if TYPE_CHECKING:
    from sortilege.runtime.scene.scene import Scene

# The newest format of registry that this version runs.
FORMAT = 2


class Entry(Mapping[str, Any]):
    """An entry's fields, in one language. A formula gives its text, and an absent field gives None."""

    def __init__(self, store: Store, full_id: str, lang: str | None = None) -> None:
        self._store = store
        self._fields: dict[str, Any] | None = None
        self.id = full_id
        self._lang = store.language(lang, full_id)
        self.pack, self.kind, _ = full_id.split("/")

    def in_language(self, lang: str) -> Entry:
        return Entry(self._store, self.id, lang)

    def _described(self) -> dict[str, Any]:
        if self._fields is None:
            try:
                self._fields = describe_entry(self._store, self.id, self._lang)
            except CAUGHT_ERRORS as error:
                raise self._store.error_for(error, self._lang) from None
        return self._fields

    def __getitem__(self, name: str) -> Any:
        return self._described()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._described())

    def __len__(self) -> int:
        return len(self._described())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entry) and self.id == other.id and super().__eq__(other)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Entry({self.id!r})"


class Registry:
    """Compiled packs. Wherever an id is asked for, a shorter form will do if it fits only one entry."""

    def __init__(self, data: Stored) -> None:
        _check_shape(data)
        self._store = CheckedStore(data)
        self._evaluator = Evaluator(self._store)
        self._runnables: dict[str, Runnable] = {}
        self._search = Search(self._store)

    @property
    def languages(self) -> list[str]:
        return list(self._store.data["languages"])

    @property
    def packs(self) -> list[Pack]:
        return [describe_pack(pack) for pack in self._store.data["packs"].values()]

    def __getitem__(self, entry_id: str) -> Entry:
        return Entry(self._store, self._store.find(str(entry_id)))

    def __contains__(self, entry_id: object) -> bool:
        try:
            return isinstance(entry_id, str) and bool(self[entry_id].id)
        except UnknownEntry:
            return False

    def __iter__(self) -> Iterator[str]:
        return iter(self._store.entries)

    def __len__(self) -> int:
        return len(self._store.entries)

    def entries(self, kind: str | None = None, pack: str | None = None) -> list[Entry]:
        """`kind="spell"` is any pack's kind of that name, and `"essence/kind/spell"` is one."""
        return [Entry(self._store, full_id) for full_id in self._store.select(kind, pack)]

    def search(
        self,
        query: str,
        kind: str | None = None,
        pack: str | None = None,
        *,
        lang: str | None = None,
        limit: int = 25,
    ) -> list[Entry]:
        """Entries by name in any language, best first, forgiving accents and typos."""
        found = self._search.best_first(as_text(query), self._store.select(kind, pack))
        return [Entry(self._store, full_id, lang) for full_id in found[: max(limit, 0)]]

    def render(
        self,
        entry_id: str,
        format: Literal["markdown", "text"] = "markdown",
        *,
        lang: str | None = None,
        variables: Mapping[str, object] | None = None,
    ) -> str:
        """An entry as a card for a chat. `variables={"ESS": 4}` turns `ESS × 10 m` into `40 m`."""
        # Imported here so that a program that only rolls starts sooner.
        from sortilege.runtime.cards import render_card

        try:
            full_id = self._store.find(str(entry_id))
            given = _named_values(variables, "variables")
            return render_card(self._evaluator, full_id, format, given, self._store.language(lang, full_id))
        except CAUGHT_ERRORS as error:
            raise self._store.error_for(error, lang) from None

    def describe(self, rule: str, lang: str | None = None) -> RuleDescription:
        """A rule's inputs and outputs, with their types, labels, bounds, defaults and choices."""
        try:
            full_id = self._store.find(str(rule), "rule")
            return describe_rule(self._store, full_id, self._store.language(lang, full_id))
        except CAUGHT_ERRORS as error:
            raise self._store.error_for(error, lang) from None

    def roll(
        self,
        rule: str,
        inputs: Mapping[str, object] | None = None,
        *,
        seed: int | None = None,
        dice: ForcedDice = None,
        lang: str | None = None,
    ) -> Roll:
        """Run a rule once, else roll on a table, else throw dice such as `2d6 + 3`.

        `dice` forces the faces: a list, or a function from sides to face.
        """
        try:
            runnable = self._runnable(rule)
            evaluator, found = runnable.evaluator, runnable.rule
            lang = self._store.language(lang) if lang else runnable.lang
            roller, seed = new_roller(seed, dice, Display(self._store, lang))
            scope = self._bind(found, inputs)
            run_once(evaluator, found, scope, roller)
            # Faces given for the rule alone leave the dice of its prose unthrown.
            is_spent = dice is not None and not callable(dice) and len(dice) == len(roller.thrown)
            roll = Roll(
                evaluator,
                found,
                scope,
                roller.thrown,
                seed,
                lang,
                face_names=roller.face_names,
                prose_roller=None if is_spent else roller,
            )
            check_all_used(dice, roller)
        except CAUGHT_ERRORS as error:
            raise self._store.error_for(error, lang) from None
        return roll

    def odds(
        self, rule: str, inputs: Mapping[str, object] | None = None, *, lang: str | None = None
    ) -> dict[str, dict[Any, Fraction]]:
        """The exact distribution of each output. A record's parts are separate outputs: `effects.armour`."""
        try:
            runnable = self._runnable(rule)
            lang = self._store.language(lang) if lang else runnable.lang
            solved = _solve(runnable.evaluator, runnable.rule, self._bind(runnable.rule, inputs))
            return public_odds(solved, lang, ProseWriter(runnable.evaluator, lang).in_words)
        except CAUGHT_ERRORS as error:
            raise self._store.error_for(error, lang) from None

    def scene(self, saved: object = None, *, lang: str | None = None) -> Scene:
        """A new scene, or one that goes on from a saved scene or from the book's characters file."""
        # Imported here so that a program that only rolls starts sooner.
        from sortilege.runtime.scene.scene import Scene

        return Scene(self._evaluator, saved, self._store.language(lang) if lang else None)

    def _runnable(self, name: str) -> Runnable:
        if name in self._runnables:
            return self._runnables[name]
        found = find_runnable(self._evaluator, str(name))
        # Typed dice have no id, and are not kept: there is no end to them.
        if found.rule.id:
            self._runnables[name] = found
        return found

    def _bind(self, rule: Rule, inputs: Mapping[str, object] | None) -> Scope:
        if not inputs and not rule.inputs:
            return {}
        values = InputReader(self._store, rule.pack).read_all(_named_values(inputs, "inputs"), rule.inputs)
        for name, declared in rule.inputs.items():
            check_bounds(values[name], declared)
        return dict(values)


def _named_values(given: Mapping[str, object] | None, name: str) -> Mapping[str, object]:
    if given is not None and not isinstance(given, Mapping):
        raise InputError("not-record", name=name, value=as_text(given)[:80])
    return given or {}


def _solve(evaluator: Evaluator, rule: Rule, inputs: Scope) -> dict[str, dict[Any, Fraction]]:
    # Imported here so that a program that only rolls starts sooner.
    from sortilege.runtime.odds import Solver

    return Solver(evaluator).odds(rule, inputs)


def run_once(evaluator: Evaluator, rule: Rule, scope: Scope, roller: Roller) -> None:
    """Fill `scope`, which holds the inputs, with the steps of one roll."""
    try:
        evaluator.run(rule, scope, roller)
    except Refused:
        # A refusal met after a die stands only if every roll meets it. If not, solving raises a RuleError.
        if roller.thrown:
            try:
                _solve(evaluator, rule, {name: scope[name] for name in rule.inputs})
            except (Refused, RuleError) as error:
                # Past the budget nothing is known, and the refusal says more.
                if isinstance(error, RuleError) and error.code != "odds-too-large":
                    raise
        raise


def odds_to_json(odds: Mapping[str, Mapping[Any, Fraction]]) -> dict[str, Any]:
    """What `sortilege odds --json` prints."""
    return {
        "outputs": {
            output: {spell_key(value): str(chance) for value, chance in chances.items()}
            for output, chances in odds.items()
        }
    }


def _check_shape(data: Stored) -> None:
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is int and version > FORMAT:
        raise RegistryError("newer-registry", found=version, known=FORMAT)
    if version not in range(1, FORMAT + 1) or not has_sound_head(data):
        raise RegistryError("damaged-registry")


def empty_registry() -> RegistryData:
    """Enough to throw dice."""
    return {"format": 1, "languages": ["en"], "packs": {}, "units": {}, "entries": {}}


def read_registry(path: str | PathLike[str]) -> RegistryData:
    """The JSON of a registry file that this version can run."""
    try:
        with open(path, "rb") as file:  # noqa: PTH123 - pathlib is slow to import
            data: RegistryData = json.load(file)
    except OSError as error:
        raise RegistryError("unreadable-registry", path=path, why=error.strerror) from None
    except (ValueError, RecursionError):
        raise RegistryError("damaged-registry") from None
    _check_shape(data)
    return data


def load(path: str | PathLike[str]) -> Registry:
    """Read the `registry.json` that a build wrote."""
    return Registry(read_registry(path))
