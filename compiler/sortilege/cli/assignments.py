"""The `name=value` of a command line. A value is YAML or a sweep only if it cannot be read as one value."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple, NoReturn

from sortilege.cli import common
from sortilege.diagnostics import message
from sortilege.model.declarations import Declaration
from sortilege.runtime.errors import InputError
from sortilege.runtime.evaluate import Rule
from sortilege.runtime.inputs import InputReader, declared_name, read_number
from sortilege.runtime.phrases import phrase
from sortilege.runtime.store import Store
from sortilege.runtime.values import encode, public, spell_key

MOST_COMBINATIONS = 10_000
_RANGE = re.compile(r"\s*([-+]?[0-9]{1,15})\s*\.\.\s*([-+]?[0-9]{1,15})\s*")
_THOUSANDS = re.compile(r"\s*[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}\s*")


class Assignments(NamedTuple):
    """Both go by the names that the rule declares."""

    fixed: dict[str, object]
    swept: dict[str, list[object]]


def split_assignments(words: Sequence[str], lang: str) -> dict[str, str]:
    texts: dict[str, str] = {}
    for word in words:
        name, equals, text = word.partition("=")
        if not equals or not name:
            _wrong_usage(message("cli.bad-assignment", lang, text=word), lang)
        if name in texts:
            _wrong_usage(phrase("repeated-input", lang, name=name), lang)
        texts[name] = text
    return texts


def read_assignments(store: Store, rule: Rule, texts: dict[str, str], lang: str) -> Assignments:
    read = Assignments({}, {})
    for written, text in texts.items():
        name = written if written in rule.inputs else declared_name(written, rule.inputs)
        if name in read.fixed or name in read.swept:
            raise InputError("repeated-input", name=name)
        _InputText(store, rule, name, lang).add_to(read, text)
    return read


def note_doubtful_numbers(rule: Rule, given: Assignments, lang: str, *, can_sweep: bool) -> None:
    """`1,0` is one number, as it is in a form. But here it may be meant as two, and `1,000` as 1000."""
    for name, text in given.fixed.items():
        if rule.inputs[name]["type"] not in ("integer", "number") or not isinstance(text, str):
            continue
        whole, comma, decimals = text.strip().partition(",")
        details = {"name": name, "text": text, "value": spell_key(read_number(text))}
        if _THOUSANDS.fullmatch(text):
            common.tell(message("sweep.thousands", lang, meant=re.sub("[.,]", "", text), **details))
        elif comma and can_sweep:
            common.tell(message("sweep.one-number", lang, meant=f"[{whole}, {decimals}]", **details))


def check_combinations(count: int, lang: str) -> None:
    if count > MOST_COMBINATIONS:
        _wrong_usage(message("sweep.too-many", lang, count=count, limit=MOST_COMBINATIONS), lang)


def _wrong_usage(text: str, lang: str) -> NoReturn:
    common.stop(text, lang, common.WRONG_USAGE)


def _has_more_lists(given: object, declared: Declaration) -> bool:
    if not isinstance(given, list):
        return False
    return declared["type"] != "list" or any(_has_more_lists(item, declared["of"]) for item in given)


class _InputText:
    """Reads what was typed for one input."""

    def __init__(self, store: Store, rule: Rule, name: str, lang: str) -> None:
        self._store = store
        self._pack = rule.pack
        self._name = name
        self._declared = rule.inputs[name]
        self._lang = lang

    def add_to(self, read: Assignments, text: str) -> None:
        try:
            self._value(text)
            read.fixed[self._name] = text
        except InputError:
            if text.lstrip().startswith(("[", "{")):
                self._add_yaml(read, self._yaml(text))
            elif text.strip() == "*":
                self._sweep(read, self._every_value(self._declared))
            elif self._declared["type"] != "list" and ("," in text or _RANGE.fullmatch(text)):
                self._sweep(read, self._listed(text.split(",")))
            else:
                raise

    def _value(self, given: object) -> object:
        """As JSON spells it, which reads back as the same value."""
        value = InputReader(self._store, self._pack).read(given, self._declared, self._name)
        return encode(public(value, self._lang))

    def _sweep(self, read: Assignments, values: Sequence[object]) -> None:
        read.swept[self._name] = [self._value(given) for given in values]

    def _yaml(self, text: str) -> object:
        from ruamel.yaml import YAML
        from ruamel.yaml.error import MarkedYAMLError, YAMLError

        try:
            # Every scalar stays a text, for its declaration to read: `no` may be a choice.
            return YAML(typ="base", pure=True).load(text)
        except (YAMLError, RecursionError) as error:
            mark = error.problem_mark if isinstance(error, MarkedYAMLError) else None
            at = mark.index + 1 if mark else 1
            _wrong_usage(message("sweep.bad-yaml", self._lang, name=self._name, at=at), self._lang)

    def _add_yaml(self, read: Assignments, given: object) -> None:
        """A list is a sweep if it has one more level of lists than the input has."""
        if isinstance(given, list) and given and _has_more_lists(given, self._declared):
            self._sweep(read, self._listed(given))
        else:
            read.fixed[self._name] = self._value(given)

    def _listed(self, items: Sequence[object]) -> list[object]:
        """The items, with each range such as `0..8` spelled out."""
        values: list[object] = []
        for item in items:
            found = _RANGE.fullmatch(item) if isinstance(item, str) else None
            values += self._range(int(found[1]), int(found[2])) if found else [item]
            check_combinations(len(values), self._lang)
        return values

    def _range(self, low: int, high: int) -> list[object]:
        if low > high:
            _wrong_usage(
                message("sweep.backwards", self._lang, name=self._name, low=low, high=high), self._lang
            )
        check_combinations(high - low + 1, self._lang)
        return list(range(low, high + 1))

    def _every_value(self, declared: Declaration) -> Sequence[object]:
        match declared:
            case {"type": "boolean"}:
                return [False, True]
            case {"type": "integer", "min": int(low), "max": int(high)}:
                return self._range(low, high)
        if declared["type"] == "choice":
            return [option["id"] for option in declared["options"]]
        if declared["type"] == "ref" and (members := self._store.members(declared["to"])):
            return members
        _wrong_usage(message("sweep.no-end", self._lang, name=self._name), self._lang)
