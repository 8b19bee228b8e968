"""Room on the interpreter's stack, so that the time of a question does not depend on how deep its loops run.

CPython keeps its frames in blocks of 16 kB, and gives a block back to the system as soon as it is empty. A
loop whose calls cross the end of a block then maps and unmaps memory at each turn, which can make it ten
times as slow. A frame that is too large for a block gets a larger one, and the calls below it use the rest.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

_Result = TypeVar("_Result")
# Blocks double in size. Just past 128 kB, a frame leaves as much again, which is about a thousand calls.
_SLOTS = 2**14


def with_room(work: Callable[[], _Result]) -> _Result:
    return work()


with_room.__code__ = with_room.__code__.replace(co_stacksize=_SLOTS)
