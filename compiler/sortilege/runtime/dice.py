"""Where faces come from: a seed, a list, or the caller's own function."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from sortilege.model.declarations import Declaration
from sortilege.model.parts import item_type
from sortilege.runtime import limits
from sortilege.runtime.budget import Budget
from sortilege.runtime.errors import RuleError
from sortilege.runtime.values import Value, as_text

if TYPE_CHECKING:
    from sortilege.runtime.display import Display

_MASK = 2**64 - 1
# No player picks from a longer list, and each die of a draw would repeat it.
_MOST_NAMED_FACES = 200


def check_pool(count: int, sides: int) -> None:
    if count > limits.DICE:
        raise RuleError("too-many-dice", count=count, limit=limits.DICE)
    if not 1 <= sides <= limits.SIDES:
        raise RuleError("bad-sides", sides=sides, limit=limits.SIDES)


def check_tries(tries: int) -> int:
    """How many tries `count` or `pool` makes, given how many were asked for."""
    check_pool(tries, 1)
    return max(tries, 0)


class Roller(Budget):
    """The dice of one roll, and the work that it may still do.

    A die with listed faces is recorded and forced by the position of its face, from 1. Given a `display`,
    the roller also keeps the names of those faces, for a player who throws real dice.
    """

    __slots__ = (
        "_display",
        "_forced",
        "_state",
        "face_names",
        "mean_work_left",
        "step",
        "thrown",
        "tries_left",
    )

    def __init__(
        self,
        seed: int = 0,
        forced: Sequence[int] | Callable[[int], int] | None = None,
        display: Display | None = None,
    ) -> None:
        self._state = seed
        self._forced = forced
        self._display = display
        self.thrown: list[tuple[int, int]] = []
        # By the die's place in `thrown`.
        self.face_names: dict[int, list[str]] = {}
        # The step being taken, which labels the faces of its dice.
        self.step: Declaration | None = None
        # How many more times a pool or a count will throw the dice that are being thrown now.
        self.tries_left = 0
        self.work_left = limits.ROLL_WORK
        self.mean_work_left = limits.MEAN_WORK

    def exhausted(self) -> RuleError:
        return RuleError("roll-too-long", limit=limits.ROLL_WORK)

    def names_of(self, faces: tuple[Value, ...]) -> list[str] | None:
        self.weigh(faces)
        if self._display is None or len(faces) > _MOST_NAMED_FACES:
            return None
        return [self._display.value(face, item_type(self.step) or self.step) for face in faces]

    def throw(self, count: int, sides: int) -> list[int]:
        if count <= 0:
            return []
        check_pool(count, sides)
        self.spend(2 * count)
        wanted = count * (1 + self.tries_left)
        return [self.throw_one(sides, wanted - done) for done in range(count)]

    def throw_one(self, sides: int, wanted: int, names: list[str] | None = None) -> int:
        """`wanted` is how many such dice the rule is sure to throw from here on, this one included."""
        face = self._draw(sides) if self._forced is None else self._take(sides, wanted, names)
        if names:
            self.face_names[len(self.thrown)] = names
        self.thrown.append((sides, face))
        return face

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

    def _take(self, sides: int, wanted: int, names: list[str] | None) -> int:
        if callable(self._forced):
            face = self._forced(sides)
        elif self._forced and len(self.thrown) < len(self._forced):
            face = self._forced[len(self.thrown)]
        else:
            raise RuleError("dice-missing", given=len(self.thrown), sides=sides, wanted=wanted, faces=names)
        if type(face) is not int or not 1 <= face <= sides:
            raise RuleError("bad-face", sides=sides, face=as_text(face))
        return face


def no_dice(mean_work: int = limits.SMALL_MEAN_WORK) -> Roller:
    """A roller for formulas that throw no dice and are not the steps of a roll."""
    roller = Roller(forced=())
    roller.mean_work_left = mean_work
    return roller
