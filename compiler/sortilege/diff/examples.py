"""Runs each example against both registries. What an example recorded would miss the effect of a patch."""

from __future__ import annotations

from fractions import Fraction

from sortilege.diff.renames import Renames
from sortilege.model.texts import translate
from sortilege.runtime.errors import InputError, Refused, RuleError, UnknownEntry
from sortilege.runtime.registry import Registry, odds_to_json
from sortilege.runtime.values import Json

_MOST_CHANCES = 6


def moved_examples(old: Json, new: Json, renames: Renames, lang: str) -> list[Json]:
    before, after = Registry(old), Registry(new)
    moved = []
    for now, was in sorted(renames.backward.items()):
        written = [
            (position, example)
            for entry in (new["entries"][now], old["entries"][was])
            for position, example in enumerate(entry.get("examples", ()), 1)
        ]
        seen = set()
        for position, example in written:
            given = renames.to_new(example.get("given", {}))
            faces = [it["face"] for it in example["dice"]] if "dice" in example else None
            if (key := repr((given, faces, "odds" in example))) in seen:
                continue
            seen.add(key)
            runs = (_Run(before, was, renames.to_old(given), lang), _Run(after, now, given, lang))
            if results := _results(*runs, faces, "odds" in example, renames):
                name = translate(example["name"], lang) if "name" in example else None
                label = {"rule": now, "example": example.get("id", str(position)), "name": name}
                moved.append(label | {"given": given, "dice": faces, "results": results})
    return moved


class _Run:
    def __init__(self, registry: Registry, rule: str, given: Json, lang: str) -> None:
        self.registry = registry
        self.rule = rule
        self.given = given
        self.lang = lang

    def outcome(self, faces: list[int] | None) -> tuple[str, Json]:
        """With no faces, the odds."""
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


def _flat(outputs: Json, prefix: str = "") -> list[tuple[str, Json]]:
    return [
        pair
        for name, it in outputs.items()
        for pair in (_flat(it, f"{prefix}{name}.") if isinstance(it, dict) else [(prefix + name, it)])
    ]


def _result(
    what: str, before: Json, after: Json, output: str | None = None, value: str | None = None
) -> Json:
    return {"what": what, "output": output, "value": value, "before": before, "after": after}


def _results(old: _Run, new: _Run, faces: list[int] | None, solve: bool, renames: Renames) -> list[Json]:
    (first, before), (second, after) = old.outcome(faces), new.outcome(faces)
    # An example about something that the old registry lacks is new, and has not moved.
    if first == "inputs":
        return []
    before = renames.to_new(before)
    results = []
    if first == second == "odds":
        results = [it for name in before if name in after for it in _odds(name, before[name], after[name])]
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
        results += [it for it in _results(old, new, None, False, renames) if it not in results]
    return results


def _mean(chances: dict[str, str]) -> str | None:
    try:
        return str(sum(Fraction(value) * Fraction(chance) for value, chance in chances.items()))
    except (ValueError, ZeroDivisionError):
        return None


def _odds(output: str, before: dict[str, str], after: dict[str, str]) -> list[Json]:
    moved = [it for it in before | after if before.get(it) != after.get(it)]
    means = _mean(before), _mean(after)
    if len(moved) > _MOST_CHANCES and all(means) and means[0] != means[1]:
        return [_result("mean", *means, output)]
    if moved and len(before) == len(after) == 1:
        return [_result("value", _certain(*before), _certain(*after), output)]
    return [_result("chance", before.get(it, "0"), after.get(it, "0"), output, it) for it in moved]


def _certain(key: str) -> Json:
    """A key of the odds, spelt as a roll would give it."""
    words = {"true": True, "false": False, "null": None}
    digits = key.removeprefix("-")
    return int(key) if digits.isascii() and digits.isdigit() else words.get(key, key)
