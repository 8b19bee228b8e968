"""What every public call shares: the dice that a caller asks for, and odds as a caller gets them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from os import urandom
from typing import Any, TypeAlias

from sortilege.runtime import limits
from sortilege.runtime.dice import Roller
from sortilege.runtime.display import Display
from sortilege.runtime.errors import InputError, RuleError
from sortilege.runtime.values import Value, public

ForcedDice: TypeAlias = Sequence[int] | Callable[[int], int] | None


def new_roller(
    seed: int | None, dice: ForcedDice, display: Display | None = None
) -> tuple[Roller, int | None]:
    """Also gives the seed, which is drawn if the caller gave neither a seed nor dice."""
    if seed is None:
        seed = int.from_bytes(urandom(4)) if dice is None else None
    elif type(seed) is not int or abs(seed) > limits.NUMBER:
        raise InputError("bad-seed")
    if not (dice is None or callable(dice) or isinstance(dice, Sequence)) or isinstance(dice, str):
        raise InputError("bad-dice")
    return Roller(seed or 0, dice, display), seed


def check_all_used(dice: ForcedDice, roller: Roller) -> None:
    if dice is not None and not callable(dice) and len(dice) > len(roller.thrown):
        raise RuleError("dice-left-over", given=len(dice), used=len(roller.thrown))


def public_odds(
    solved: Mapping[str, Mapping[Value, Fraction]],
    lang: str,
    in_words: Callable[[Value], Value] = lambda value: value,
) -> dict[str, dict[Any, Fraction]]:
    odds: dict[str, dict[Any, Fraction]] = {}
    for output, chances in solved.items():
        shown = odds[output] = {}
        for value, chance in chances.items():
            # Two texts may read alike in one language.
            key = value if isinstance(value, int) else public(in_words(value), lang, hashable=True)
            shown[key] = shown[key] + chance if key in shown else chance
    return odds
