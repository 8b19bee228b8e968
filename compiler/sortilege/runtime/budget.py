"""The work that one question may still do. It is counted, not timed, so that every machine answers alike."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction

from sortilege.runtime.errors import RuleError
from sortilege.runtime.values import Value

_FRACTION_COST = 8
_LETTERS_PER_UNIT = 64
# Values of these types cost nothing to weigh, so that a hot loop may skip the call.
WEIGHTLESS = frozenset({int, bool, type(None)})


class Budget:
    __slots__ = ("work_left",)
    work_left: int

    def exhausted(self) -> RuleError:
        raise NotImplementedError

    def spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise self.exhausted()

    def pay_for_fractions(self, count: int) -> None:
        """Fractions are slow. A roll is too short for that to matter, so only the odds pay more for them."""

    def weigh(self, value: Value, times: int = 1) -> None:
        self.weigh_all((value,), times)

    def weigh_all(self, values: Iterable[Value], times: int = 1) -> None:
        """Pay for going through values. A list may hold one list many times, so it pays as it goes."""
        waiting = [values]
        for group in waiting:
            for value in group:
                kind = type(value)
                if kind in WEIGHTLESS:
                    continue
                if kind is tuple or isinstance(value, dict):
                    self.work_left -= times * (1 + len(value))
                    if self.work_left < 0:
                        raise self.exhausted()
                    waiting.append(value if kind is tuple else value.values())
                elif kind is str and len(value) >= _LETTERS_PER_UNIT:
                    self.spend(times * (len(value) // _LETTERS_PER_UNIT))
                elif kind is Fraction:
                    self.spend(times * _FRACTION_COST)
                    self.pay_for_fractions(times)
