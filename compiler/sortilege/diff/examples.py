"""Runs each example against both registries. What an example recorded would miss the effect of a patch."""

from __future__ import annotations

from fractions import Fraction

from sortilege.diff.changes import MovedExample, ResultChange
from sortilege.diff.renames import Renames
from sortilege.model.declarations import Stored
from sortilege.model.entries import RegistryData, is_content
from sortilege.model.texts import translate
from sortilege.runtime.errors import InputError, Refused, RuleError, UnknownEntry
from sortilege.runtime.registry import Registry, odds_to_json

_MOST_CHANCES = 6


def moved_examples(old: RegistryData, new: RegistryData, renames: Renames, lang: str) -> list[MovedExample]:
    before, after = Registry(old), Registry(new)
    moved: list[MovedExample] = []
    for now, was in sorted(renames.backward.items()):
        written = [
            (position, example)
            for entry in (new["entries"][now], old["entries"][was])
            if not is_content(entry) and entry["kind"] == "rule"
            for position, example in enumerate(entry["examples"], 1)
        ]
        seen = set()
        for position, example in written:
            given = renames.to_new(example.get("given", {}))
            faces = [die["face"] for die in example["dice"]] if "dice" in example else None
            if (key := repr((given, faces, "odds" in example))) in seen:
                continue
            seen.add(key)
            runs = (_Run(before, was, renames.to_old(given), lang), _Run(after, now, given, lang))
            if results := _results(*runs, faces, "odds" in example, renames):
                name = translate(example["name"], lang) if "name" in example else None
                example_id = example.get("id", str(position))
                moved.append(
                    {
                        "rule": now,
                        "example": example_id,
                        "name": name,
                        "given": given,
                        "dice": faces,
                        "results": results,
                    }
                )
    return moved


class _Run:
    def __init__(self, registry: Registry, rule: str, given: dict[str, Stored], lang: str) -> None:
        self.registry = registry
        self.rule = rule
        self.given = given
        self.lang = lang

    def outcome(self, faces: list[int] | None) -> tuple[str, Stored]:
        """What came of running the rule, and its result. With no faces, that is the odds."""
        try:
            if faces is None:
                return "odds", odds_to_json(self.registry.odds(self.rule, self.given, lang=self.lang))[
                    "outputs"
                ]
            roll = self.registry.roll(self.rule, self.given, dice=faces, lang=self.lang)
            return "outputs", dict(_flat(roll.to_json()["outputs"]))
        except Refused as refusal:
            return "refused", refusal.id
        except RuleError as error:
            return "error", error.message
        except (InputError, UnknownEntry) as error:
            return "inputs", error.message


def _flat(outputs: dict[str, Stored], prefix: str = "") -> list[tuple[str, Stored]]:
    return [
        pair
        for name, output in outputs.items()
        for pair in (
            _flat(output, f"{prefix}{name}.") if isinstance(output, dict) else [(prefix + name, output)]
        )
    ]


def _result(
    what: str, before: Stored, after: Stored, output: str | None = None, value: str | None = None
) -> ResultChange:
    return {"what": what, "output": output, "value": value, "before": before, "after": after}


def _results(
    old: _Run, new: _Run, faces: list[int] | None, solve: bool, renames: Renames
) -> list[ResultChange]:
    (first, before), (second, after) = old.outcome(faces), new.outcome(faces)
    # An example about something that the old registry lacks is new, and has not moved.
    if first == "inputs":
        return []
    before = renames.to_new(before)
    results = []
    if first == second == "odds":
        results = [
            change for name in before if name in after for change in _odds(name, before[name], after[name])
        ]
        results += [_result("output", name, None) for name in before if name not in after]
    elif first == second == "outputs":
        results = [
            _result("value", before[name], after.get(name), name)
            for name in before
            if repr(before[name]) != repr(after.get(name))
        ]
    elif (first, before) != (second, after):
        for what, sorts in (("refusal", ("refused",)), ("error", ("error", "inputs"))):
            if first in sorts or second in sorts:
                pair = (before if first in sorts else None, after if second in sorts else None)
                results.append(_result(what, *pair))
    # When a rule rolls other dice, the example's faces no longer fit, and the odds tell what changed.
    if faces is not None and (solve or "error" in (first, second)):
        results += [change for change in _results(old, new, None, False, renames) if change not in results]
    return results


def _mean(chances: dict[str, str]) -> str | None:
    try:
        return str(sum(Fraction(value) * Fraction(chance) for value, chance in chances.items()))
    except (ValueError, ZeroDivisionError):
        return None


def _odds(output: str, before: dict[str, str], after: dict[str, str]) -> list[ResultChange]:
    moved = [value for value in before | after if before.get(value) != after.get(value)]
    means = _mean(before), _mean(after)
    if len(moved) > _MOST_CHANCES and all(means) and means[0] != means[1]:
        return [_result("mean", *means, output)]
    if moved and len(before) == len(after) == 1:
        return [_result("value", _certain(*before), _certain(*after), output)]
    return [
        _result("chance", before.get(value, "0"), after.get(value, "0"), output, value) for value in moved
    ]


def _certain(key: str) -> Stored:
    """A key of the odds, written as a roll would give it."""
    words = {"true": True, "false": False, "null": None}
    digits = key.removeprefix("-")
    return int(key) if digits.isascii() and digits.isdigit() else words.get(key, key)
