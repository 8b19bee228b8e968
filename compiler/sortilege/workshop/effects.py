"""What a variant or a house rule does to the odds, in the situations of the game's own worked examples."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import TypedDict

from sortilege.diagnostics import message
from sortilege.model.declarations import Declaration, Stored, type_of
from sortilege.model.entries import RegistryData, RuleEntry, is_content
from sortilege.runtime.display import Display
from sortilege.runtime.errors import InputError, Refused, RuleError, UnknownEntry
from sortilege.runtime.registry import Registry
from sortilege.runtime.store import Store
from sortilege.runtime.values import decode

_MOST_EXAMPLES = 6


class Effect(TypedDict):
    rule: str
    situation: str
    # A label, then the figure before and after.
    rows: list[tuple[str, str, str]]


def _figure(chances: Mapping[object, Fraction], lang: str) -> tuple[str, str] | None:
    """The chance of a yes or the mean of a number, with which of the two it is."""
    values = {value: chance for value, chance in chances.items() if value is not None}
    if values and all(isinstance(value, bool) for value in values):
        sort, number = "chance", 100 * values.get(True, Fraction(0))
    elif figures := [value * chance for value, chance in values.items() if isinstance(value, int | Fraction)]:
        sort, number = (
            "mean" if len(values) > 1 else "value",
            sum(figures) / sum(values.values(), Fraction(0)),
        )
    else:
        return None
    digits = f"{float(number):.2f}".rstrip("0").rstrip(".")
    return sort, digits.replace(".", ",") if lang == "fr" else digits


class _Side:
    """The game before the change, or after it."""

    def __init__(self, registry: RegistryData, entry: str, lang: str) -> None:
        self.entry = entry
        self._registry = Registry(registry)
        self._lang = lang

    def figures(self, rule: str, given: Mapping[str, Stored]) -> dict[str, str] | str:
        """The figure of each output, or why the rule has none."""
        try:
            odds = self._registry.odds(rule, given, lang=self._lang)
        except (Refused, RuleError, InputError, UnknownEntry) as error:
            return error.message
        figures = {output: _figure(chances, self._lang) for output, chances in odds.items()}
        return {
            output: message(f"workshop.figure.{figure[0]}", self._lang, number=figure[1])
            for output, figure in figures.items()
            if figure
        }


def _situations(rule: RuleEntry, kind: str | None) -> Iterator[tuple[dict[str, Stored], str | None]]:
    """The inputs of each example, with the one that takes an entry of `kind`, if a kind is given."""
    takers = [
        name for name, taken in rule["inputs"].items() if taken["type"] == "ref" and taken["to"] == kind
    ]
    examples = [example for example in rule["examples"] if "refused" not in example]
    if takers or kind is None:
        for example in examples[:_MOST_EXAMPLES]:
            yield example.get("given", {}), next(iter(takers), None)


def effects(old: RegistryData, new: RegistryData, origin: str, changed: str, lang: str) -> list[Effect]:
    """`origin` in `old` has become `changed` in `new`. Each rule is shown once, if its odds move."""
    sides, display = (_Side(old, origin, lang), _Side(new, changed, lang)), Display(Store(new), lang)
    entry, found = new["entries"][changed], list[Effect]()
    kind = entry["kind"] if is_content(entry) else None
    for rule in new["entries"].values():
        if is_content(rule) or rule["kind"] != "rule" or rule["id"] not in old["entries"]:
            continue
        for given, taker in _situations(rule, kind):
            before, after = (
                side.figures(rule["id"], given | ({taker: side.entry} if taker else {})) for side in sides
            )
            if before != after:
                others = {name: rule["inputs"][name] for name in given if name != taker}
                record: Declaration = {"type": "record", "fields": others}
                situation = display.value(decode({name: given[name] for name in others}, record), record)
                rows = _rows(before, after, rule, display)
                found.append({"rule": display.text(rule["name"]), "situation": situation, "rows": rows})
                break
    return found


def _rows(
    before: dict[str, str] | str, after: dict[str, str] | str, rule: RuleEntry, display: Display
) -> list[tuple[str, str, str]]:
    if isinstance(before, str) or isinstance(after, str):
        allowed = message("workshop.allowed", display.lang)
        was, now = (side if isinstance(side, str) else allowed for side in (before, after))
        return [(display.text(rule["name"]), was, now)]
    rows = []
    for output in before | after:
        if before.get(output) != after.get(output):
            name, _, part = output.partition(".")
            declared = type_of(rule["steps"][name]) if name in rule["steps"] else rule["inputs"].get(name)
            label = display.part_label(declared, part) if part else display.label(declared, name)
            rows.append((label, before.get(output, "—"), after.get(output, "—")))
    return rows
