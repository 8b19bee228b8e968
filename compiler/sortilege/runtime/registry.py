"""The library's public face: a registry and its entries."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from os import PathLike, urandom
from typing import Any

from sortilege.model.declarations import Stored
from sortilege.model.entries import RegistryData
from sortilege.runtime import limits
from sortilege.runtime.describe import RuleDescription, describe_entry, describe_rule
from sortilege.runtime.dice import Roller
from sortilege.runtime.errors import (
    EXPECTED_ERRORS,
    InputError,
    Refused,
    RegistryError,
    RuleError,
    UnknownEntry,
    worded,
)
from sortilege.runtime.evaluate import Evaluator, Rule, Scope
from sortilege.runtime.inputs import InputReader, check_bounds
from sortilege.runtime.roll import Roll
from sortilege.runtime.shapes import CheckedStore, has_sound_head
from sortilege.runtime.store import Store, is_of_kind
from sortilege.runtime.values import as_text, public, spell_key

# The newest format of registry that this version runs.
FORMAT = 2


class Entry(Mapping[str, Any]):
    """An entry's fields, in one language. A formula gives its text, and an absent field gives None."""

    def __init__(self, store: Store, full_id: str, lang: str | None = None) -> None:
        self._store = store
        self._fields: dict[str, Any] | None = None
        self.id = full_id
        self._lang = lang or store.language_of(full_id)
        self.pack, self.kind, _ = full_id.split("/")

    def in_language(self, lang: str) -> Entry:
        return Entry(self._store, self.id, lang)

    def _described(self) -> dict[str, Any]:
        if self._fields is None:
            try:
                self._fields = describe_entry(self._store, self.id, self._lang)
            except EXPECTED_ERRORS as error:
                raise worded(error, self._lang) from None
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
        self._rules: dict[str, tuple[Rule, str]] = {}

    @property
    def languages(self) -> list[str]:
        return list(self._store.data["languages"])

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
        return [
            Entry(self._store, full_id)
            for full_id, entry in self._store.entries.items()
            if (kind is None or is_of_kind(entry["kind"], kind)) and pack in (None, entry["pack"])
        ]

    def describe(self, rule: str, lang: str | None = None) -> RuleDescription:
        """A rule's inputs and outputs, with their types, labels, bounds, defaults and choices."""
        try:
            found, first_language = self._rule(rule)
            return describe_rule(self._store, found.id, lang or first_language)
        except EXPECTED_ERRORS as error:
            raise worded(error, lang) from None

    def roll(
        self,
        rule: str,
        inputs: Mapping[str, object] | None = None,
        *,
        seed: int | None = None,
        dice: Sequence[int] | Callable[[int], int] | None = None,
        lang: str | None = None,
    ) -> Roll:
        """Run a rule once. `dice` forces the faces: a list, or a function from sides to face."""
        try:
            found, first_language = self._rule(rule)
            lang = lang or first_language
            if seed is None:
                seed = int.from_bytes(urandom(4)) if dice is None else None
            elif type(seed) is not int or abs(seed) > limits.NUMBER:
                raise InputError("bad-seed")
            if not (dice is None or callable(dice) or isinstance(dice, Sequence)) or isinstance(dice, str):
                raise InputError("bad-dice")
            scope = self._bind(found, inputs)
            roller = Roller(seed or 0, dice)
            run_once(self._evaluator, found, scope, roller)
            if dice is not None and not callable(dice) and len(dice) > len(roller.thrown):
                raise RuleError("dice-left-over", given=len(dice), used=len(roller.thrown))
            return Roll(self._evaluator, found, scope, roller.thrown, seed, lang)
        except EXPECTED_ERRORS as error:
            raise worded(error, lang) from None

    def odds(
        self, rule: str, inputs: Mapping[str, object] | None = None, *, lang: str | None = None
    ) -> dict[str, dict[Any, Fraction]]:
        """The exact distribution of each output. A record's parts are separate outputs: `effects.armour`."""
        try:
            found, first_language = self._rule(rule)
            lang = lang or first_language
            solved = _solve(self._evaluator, found, self._bind(found, inputs))
        except EXPECTED_ERRORS as error:
            raise worded(error, lang) from None
        odds: dict[str, dict[Any, Fraction]] = {}
        for output, chances in solved.items():
            shown = odds[output] = {}
            for value, chance in chances.items():
                # Two texts may read alike in one language.
                key = public(value, lang, hashable=True)
                shown[key] = shown[key] + chance if key in shown else chance
        return odds

    def _rule(self, name: str) -> tuple[Rule, str]:
        if name not in self._rules:
            full_id = self._store.find(str(name), "rule")
            self._rules[name] = (self._evaluator.rule(full_id), self._store.language_of(full_id))
        return self._rules[name]

    def _bind(self, rule: Rule, inputs: Mapping[str, object] | None) -> Scope:
        if not inputs and not rule.inputs:
            return {}
        if inputs is not None and not isinstance(inputs, Mapping):
            raise InputError("not-record", name="inputs", value=as_text(inputs)[:80])
        values = InputReader(self._store, rule.pack).read_all(inputs or {}, rule.inputs)
        for name, declared in rule.inputs.items():
            check_bounds(values[name], declared)
        return dict(values)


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
