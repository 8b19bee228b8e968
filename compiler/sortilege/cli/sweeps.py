"""A rule's odds for each combination of some inputs, summed up as one figure for each output."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import Any, Literal, NamedTuple

from sortilege.cli.assignments import Assignments
from sortilege.runtime.errors import InputError, Refused, RuleError
from sortilege.runtime.registry import Registry
from sortilege.runtime.values import is_number


class Figure(NamedTuple):
    """The chance of yes, or the mean of a number over the rolls that give one."""

    value: Fraction
    type: Literal["chance", "mean"]
    # A measure's.
    unit: str = ""


class Row(NamedTuple):
    """`inputs` has only those that are swept. A row that has a `failure` has no figures."""

    inputs: dict[str, object]
    figures: dict[str, Figure]
    failure: Refused | RuleError | InputError | None = None


class Difference(NamedTuple):
    """One output in two versions. `output` is None where either version gave no figures."""

    output: str | None
    before: Row
    after: Row

    @property
    def figures(self) -> tuple[Figure | None, Figure | None]:
        return self.before.figures.get(self.output or ""), self.after.figures.get(self.output or "")

    @property
    def amount(self) -> Fraction | None:
        """None where the two cannot be subtracted."""
        old, new = self.figures
        return new.value - old.value if old and new and (old.type, old.unit) == (new.type, new.unit) else None

    @property
    def is_change(self) -> bool:
        if self.output is None:
            return _failure_name(self.before) != _failure_name(self.after)
        return self.amount != 0


def _failure_name(row: Row) -> str | None:
    if row.failure is None:
        return None
    return row.failure.id if isinstance(row.failure, Refused) else row.failure.code


def combinations(given: Assignments) -> list[dict[str, object]]:
    return [dict(zip(given.swept, values, strict=True)) for values in product(*given.swept.values())]


def solve_row(
    registry: Registry, rule: str, fixed: Mapping[str, object], swept: dict[str, object], lang: str
) -> Row:
    try:
        odds = registry.odds(rule, {**fixed, **swept}, lang=lang)
    except (Refused, RuleError, InputError) as failure:
        return Row(swept, {}, failure)
    return Row(swept, dict(_figures(odds)))


def _figures(odds: Mapping[str, Mapping[Any, Fraction]]) -> Iterator[tuple[str, Figure]]:
    for output, chances in odds.items():
        present = {value: chance for value, chance in chances.items() if value is not None}
        if present and all(isinstance(value, bool) for value in present):
            yield output, Figure(present.get(True, Fraction(0)), "chance")
        elif present and all(map(is_number, present)):
            holder, _, part = output.rpartition(".")
            units = [unit for unit in odds.get(f"{holder}.unit", ()) if unit and part == "amount"]
            # Amounts in different units have no mean.
            if len(units) <= 1:
                total = sum(value * chance for value, chance in present.items())
                yield (
                    output,
                    Figure(Fraction(total) / sum(present.values()), "mean", "".join(map(str, units))),
                )


def outputs_of(rows: Sequence[Row]) -> list[str]:
    return list(dict.fromkeys(output for row in rows for output in row.figures))


def differences(before: Sequence[Row], after: Sequence[Row], outputs: Sequence[str]) -> list[Difference]:
    """The largest first. A refusal or an output that comes or goes is larger than any figure."""
    found = []
    for old, new in zip(before, after, strict=True):
        if old.failure or new.failure:
            found.append(Difference(None, old, new))
        else:
            shown = (output for output in outputs if output in old.figures or output in new.figures)
            found += [Difference(output, old, new) for output in shown]
    return sorted(found, key=_size, reverse=True)


def _size(difference: Difference) -> tuple[bool, Fraction]:
    amount = difference.amount
    return amount is None and difference.is_change, abs(amount or Fraction(0))
