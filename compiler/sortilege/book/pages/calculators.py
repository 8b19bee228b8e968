"""The rules that an entry is played with, and so the calculators on its page."""

from __future__ import annotations

from typing import NamedTuple

from sortilege.book.index import Index
from sortilege.model.declarations import Declaration
from sortilege.model.dependencies import Memo
from sortilege.model.entries import ContentEntry
from sortilege.model.trees import Tree
from sortilege.runtime.errors import Refused, RuleError, UnknownEntry
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.store import Store
from sortilege.runtime.values import Value


class Calculator(NamedTuple):
    rule: str
    # The name of the input that takes the entry. It is empty if none does.
    input: str


class _RuleOfKind(NamedTuple):
    calculator: Calculator
    # The tests of the refusals that read nothing but the entry.
    refusals: list[Tree]


class _OneEntry(Store):
    """Hides the fields of every other entry, so that only an entry's own fields withdraw a calculator."""

    visible = ""

    def field(self, full_id: str, name: str) -> Value:
        if full_id != self.visible:
            raise UnknownEntry("unknown-entry", name=full_id)
        return super().field(full_id, name)


def _takes(declared: Declaration, kind_id: str) -> bool:
    return declared["type"] == "ref" and declared["to"] == kind_id


class Calculators:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._store = _OneEntry(index.store.data)
        self._evaluator = Evaluator(self._store)
        self._rules_of = Memo(index.recorder, self._find_rules)

    def of(self, entry: ContentEntry) -> tuple[Calculator, ...]:
        """The rules of the entry's kind, less those that refuse it whatever else they are given."""
        self._store.visible = entry["id"]
        return tuple(
            calculator
            for calculator, refusals in self._rules_of(entry["kind"])
            if not any(self._holds(test, {calculator.input: entry["id"]}) for test in refusals)
        )

    def _find_rules(self, kind_id: str) -> list[_RuleOfKind]:
        """Those that the kind lists, or else each one that takes an entry of it."""
        listed, rules = self._store.kind(kind_id).get("rules"), []
        for rule_id in self._index.ids_of("rule") if listed is None else dict.fromkeys(listed):
            rule = self._store.rule(rule_id)
            name = next((name for name, declared in rule["inputs"].items() if _takes(declared, kind_id)), "")
            if name or listed is not None:
                refusals = [refusal["tree"] for refusal in rule["refuse"] if refusal["reads"] == [name]]
                rules.append(_RuleOfKind(Calculator(rule_id, name), refusals))
        return rules

    def _holds(self, test: Tree, given: dict[str, Value]) -> bool:
        try:
            return bool(self._evaluator.evaluate(test, given))
        except (Refused, RuleError, UnknownEntry):
            # The calculator is offered, and will show the error itself.
            return False
