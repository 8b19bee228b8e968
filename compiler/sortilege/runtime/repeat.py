"""A rule that is run again and again. Rolls and traces go through the same loop."""

from __future__ import annotations

from collections.abc import Callable

from sortilege.model.declarations import Declaration
from sortilege.runtime import limits
from sortilege.runtime.errors import RuleError
from sortilege.runtime.values import Record, Value

# The name under which `next` and `until` read the rule's inputs and outputs. No author can write it.
LAST_TIME = "#last"
TIMES: Declaration = {"type": "integer", "label": {"en": "Times", "fr": "Nombre de fois"}}


def check_repeats(at_most: int) -> int:
    if not 1 <= at_most <= limits.REPEATS:
        raise RuleError("bad-repeat", count=at_most, limit=limits.REPEATS)
    return at_most


def with_times(outputs: Record, times: int) -> Record:
    """What a repeat gives. An output that is named `times` wins."""
    return outputs if "times" in outputs else Record(outputs, times=times)


def repeat(
    inputs: dict[str, Value],
    at_most: int,
    run: Callable[[dict[str, Value], int], Record],
    is_over: Callable[[Record], Value],
    next_inputs: Callable[[Record], Record],
) -> Record:
    """`run` takes the inputs and the number of this time. The last two read its inputs and outputs."""
    check_repeats(at_most)
    times = 1
    while True:
        outputs = run(inputs, times)
        last = Record(inputs | outputs)
        if is_over(last) or times == at_most:
            return with_times(outputs, times)
        inputs, times = inputs | next_inputs(last), times + 1
