"""What a variant or a house rule does to the odds, in the situations of the game's own worked examples."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import islice
from typing import TypeAlias, TypedDict

from sortilege.diagnostics import message
from sortilege.model.contents import contents_of
from sortilege.model.declarations import Declaration, Stored, type_of
from sortilege.model.entries import Entry, RegistryData, RuleEntry, is_content
from sortilege.model.parts import part_type
from sortilege.runtime.display import Display
from sortilege.runtime.errors import InputError, Refused, RuleError, UnknownEntry
from sortilege.runtime.registry import Registry
from sortilege.runtime.store import Store
from sortilege.runtime.values import decode

_MOST_SITUATIONS = 12
_LEAST_PERCENT = Fraction(1, 100)
# A figure as readers see it, by the name of its output and, for the chance of a choice, by that choice.
_Figures: TypeAlias = dict[tuple[str, str | None], str]


class Effect(TypedDict):
    rule: str
    situation: str
    # A label, then the figure before and after.
    rows: list[tuple[str, str, str]]


def _shown(sort: str, number: Fraction, lang: str) -> str:
    digits = f"{float(number):.2f}".rstrip("0").rstrip(".")
    return message(
        f"workshop.figure.{sort}", lang, number=digits.replace(".", ",") if lang == "fr" else digits
    )


def _percent(chance: Fraction, lang: str) -> str:
    """0% and 100% are kept for the impossible and the certain, so that a change to either always shows."""
    percent = 100 * chance
    near = min(max(percent, _LEAST_PERCENT), 100 - _LEAST_PERCENT) if 0 < chance < 1 else percent
    sign = "<\u00a0" if percent < near else ">\u00a0" if percent > near else ""
    return sign + _shown("chance", near, lang)


def _summary(output: str, chances: Mapping[object, Fraction], lang: str) -> _Figures:
    """The chance of a yes, the mean of a number when there is one, or the chance of each choice."""
    if any(isinstance(value, bool) for value in chances):
        return {(output, None): _percent(chances.get(True, Fraction(0)), lang)}
    if numbers := {value: chance for value, chance in chances.items() if isinstance(value, int | Fraction)}:
        mean = Fraction(sum(value * chance for value, chance in numbers.items())) / sum(numbers.values())
        return {(output, None): _shown("mean" if len(numbers) > 1 else "value", mean, lang)}
    choices = {value: chance for value, chance in chances.items() if isinstance(value, str)}
    return {(output, value): _percent(chance, lang) for value, chance in choices.items()}


def _figures(registry: Registry, rule: str, given: Mapping[str, Stored], lang: str) -> _Figures | str:
    """A text says why there are none."""
    try:
        odds = registry.odds(rule, given, lang=lang)
    except (Refused, RuleError, InputError, UnknownEntry) as error:
        return error.message
    return {key: text for output in odds for key, text in _summary(output, odds[output], lang).items()}


def _users(entries: Mapping[str, Entry], used: str) -> set[str]:
    """An entry, and the core entries that name it, directly or not."""
    names = {
        name: contents_of(entry, entries).names() for name, entry in entries.items() if not is_content(entry)
    }
    found, fresh = set[str](), {used}
    while fresh:
        found |= fresh
        fresh = {name for name, named in names.items() if not fresh.isdisjoint(named)} - found
    return found


def _situations(rule: RuleEntry) -> Iterator[dict[str, Stored]]:
    """The inputs of each example, then those of the first with each other choice that it could have made."""
    examples = [example.get("given", {}) for example in rule["examples"] if "refused" not in example]
    yield from examples
    for name, declared in rule["inputs"].items() if examples else ():
        if declared["type"] == "choice":
            yield from (examples[0] | {name: option["id"]} for option in declared["options"])


def effects(old: RegistryData, new: RegistryData, origin: str, changed: str, lang: str) -> list[Effect]:
    """`origin` in `old` has become `changed` in `new`. Each rule is shown once, if its odds move."""
    sides, display = ((Registry(old), origin), (Registry(new), changed)), Display(Store(new), lang)
    kind, users = new["entries"][changed]["kind"], _users(new["entries"], changed)
    found: list[Effect] = []
    for rule in new["entries"].values():
        if is_content(rule) or rule["kind"] != "rule" or rule["id"] not in old["entries"]:
            continue
        inputs = rule["inputs"]
        # The entry takes the place of the example's own, in the first input that can hold it.
        taker = next(
            (name for name, part in inputs.items() if part["type"] == "ref" and part["to"] == kind), None
        )
        for given in islice(_situations(rule), _MOST_SITUATIONS if taker or rule["id"] in users else 0):
            before, after = (
                _figures(registry, rule["id"], given | ({taker: entry} if taker else {}), lang)
                for registry, entry in sides
            )
            if before != after:
                others = {name: value for name, value in given.items() if name != taker}
                record: Declaration = {"type": "record", "fields": {name: inputs[name] for name in others}}
                situation = display.value(decode(others, record), record) if others else ""
                rows = _rows(before, after, rule, display)
                found.append({"rule": display.text(rule["name"]), "situation": situation, "rows": rows})
                break
    return found


def _rows(
    before: _Figures | str, after: _Figures | str, rule: RuleEntry, display: Display
) -> list[tuple[str, str, str]]:
    if isinstance(before, str) or isinstance(after, str):
        allowed = message("workshop.allowed", display.lang)
        was, now = (side if isinstance(side, str) else allowed for side in (before, after))
        return [(display.text(rule["name"]), was, now)]
    rows = []
    for key in before | after:
        if before.get(key) != after.get(key):
            (name, _, part), choice = key[0].partition("."), key[1]
            declared = type_of(rule["steps"][name]) if name in rule["steps"] else rule["inputs"].get(name)
            label = display.part_label(declared, part) if part else display.label(declared, name)
            if choice:
                label += f" ({display.value(choice, part_type(declared, part) if part else declared)})"
            rows.append((label, before.get(key, "—"), after.get(key, "—")))
    return rows
