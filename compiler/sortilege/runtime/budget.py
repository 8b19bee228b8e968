"""The work that one question may still do. It is counted, not timed, so that every machine answers alike."""

from __future__ import annotations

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

    def weigh(self, value: Value, times: int = 1) -> None:
        """Pay for going through a value. A list may hold one list many times, so it pays as it goes."""
        if isinstance(value, (tuple, dict)):
            self.work_left -= times * (1 + len(value))
            if self.work_left < 0:
                raise self.exhausted()
            for part in value.values() if isinstance(value, dict) else value:
                if type(part) not in WEIGHTLESS:
                    self.weigh(part, times)
        elif type(value) is str and len(value) >= _LETTERS_PER_UNIT:
            self.spend(times * (len(value) // _LETTERS_PER_UNIT))
        elif type(value) is Fraction:
            self.spend(times * _FRACTION_COST)
