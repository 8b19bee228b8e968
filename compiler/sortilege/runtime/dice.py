"""Where faces come from: a seed, a list, or the caller's own function."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from sortilege.runtime import limits
from sortilege.runtime.budget import Budget
from sortilege.runtime.errors import RuleError
from sortilege.runtime.values import as_text

_MASK = 2**64 - 1


def check_pool(count: int, sides: int) -> None:
    if count > limits.DICE:
        raise RuleError("too-many-dice", count=count, limit=limits.DICE)
    if not 1 <= sides <= limits.SIDES:
        raise RuleError("bad-sides", sides=sides, limit=limits.SIDES)


def kept_faces(faces: list[int], mode: str, kept: int) -> list[int]:
    return sorted(faces, reverse=mode == "kh")[: max(kept, 0)]


class Roller(Budget):
    """The dice of one roll, and the work that it may still do."""

    __slots__ = ("_forced", "_state", "thrown")

    def __init__(self, seed: int = 0, forced: Sequence[int] | Callable[[int], int] | None = None) -> None:
        self._state = seed
        self._forced = forced
        self.thrown: list[tuple[int, int]] = []
        self.work_left = limits.ROLL_WORK

    def exhausted(self) -> RuleError:
        return RuleError("roll-too-long", limit=limits.ROLL_WORK)

    def throw(self, count: int, sides: int) -> list[int]:
        if count <= 0:
            return []
        check_pool(count, sides)
        self.spend(2 * count)
        draw = self._draw if self._forced is None else self._take
        faces = []
        for _ in range(count):
            face = draw(sides)
            faces.append(face)
            self.thrown.append((sides, face))
        return faces

    def _draw(self, sides: int) -> int:
        """SplitMix64, short enough to write alike in JavaScript. The top values would favour low faces."""
        while True:
            self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
            mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9 & _MASK
            mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB & _MASK
            mixed ^= mixed >> 31
            face = mixed % sides
            if mixed - face + sides <= 2**64:
                return face + 1

    def _take(self, sides: int) -> int:
        if callable(self._forced):
            face = self._forced(sides)
        elif self._forced and len(self.thrown) < len(self._forced):
            face = self._forced[len(self.thrown)]
        else:
            raise RuleError("dice-missing", given=len(self.thrown), sides=sides)
        if type(face) is not int or not 1 <= face <= sides:
            raise RuleError("bad-face", sides=sides, face=as_text(face))
        return face
