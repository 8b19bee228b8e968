"""What each piece of work costs in the budget of the odds, set by how long it takes in Python.

The JavaScript runtime keeps the same figures, so that both stop at the same point.
"""

# Starting any operation on distributions.
VISIT = 45
# One product of two short weights, added to a third.
PAIR = 3
# The same, with a simple operation such as an addition on the values that they weigh.
OPERATION = 5
# What a fraction adds, each time that it is read.
FRACTION = 13
# A distinct value that is kept, and so takes memory.
KEPT = 10
# An item of a list or a part of a record, each time that the whole is read.
PART = 2
# An operation that goes through a list or a record, as a multiple of OPERATION.
BULK = 4
# Following one value to what comes of it.
BRANCH = 12
REFUSAL = 200
# Carrying one state past one step.
STATE = 6
# Past so many states, each is as slow to reach in memory as a value that is KEPT.
FEW_STATES = 1_000
# Finding one way to deal a face from one state, and taking it.
MOVE_FOUND = 40
MOVE_TAKEN = 25
# Adding a run of one face to the sums of the dice that are kept.
SHIFT = 16
# Joining two summaries for the first time.
JOIN = 30
# Turning a weight into a fraction.
RESULT = 20
# One unit of a roll's work.
ROLL = 3
# Planning one operation.
PLAN = 60
# Starting a rule on new inputs, or a stage of its plan.
START = 250
# Python multiplies numbers that are longer than this by a quicker method.
_KARATSUBA_BITS = 2_100


def product(first_bits: int, second_bits: int) -> int:
    """What long weights add to a PAIR. A division costs as much as its divisor times its quotient."""
    short, long = (first_bits, second_bits) if first_bits < second_bits else (second_bits, first_bits)
    if short > _KARATSUBA_BITS:
        short = _KARATSUBA_BITS + (short - _KARATSUBA_BITS) // 3
    return (short + 30) * (long + 30) // 20_000


def combining(first_bits: int, second_bits: int) -> int:
    """As `product`, but capped where the first release priced it lower, so that its answers still fit.

    A sum or a comparison makes far fewer products than it has pairs. Where most pairs give different
    results, `kept` makes up for the cap.
    """
    cap = 11 * (1 + first_bits // 1000) * (1 + second_bits // 1000) - OPERATION
    return min(product(first_bits, second_bits), cap)


def kept(bits: int) -> int:
    """A value that is KEPT with a weight of that length. The first release sets this cap too."""
    return KEPT + min(bits // 64, 30)


def power(bits: int) -> int:
    """Working out a power of that length."""
    return product(bits, bits) // 2


def binomial(bits: int) -> int:
    """JavaScript works out a binomial coefficient one factor at a time."""
    return bits // 8 * (1 + bits // 1000) + power(bits)


def common_divisor(bits: int, steps: int) -> int:
    """Euclid's method on numbers of that length. It takes up to a step for each bit that it removes."""
    return PAIR + steps * (1 + bits // 2000)


def result(bits: int) -> int:
    return RESULT * (1 + bits // 1000) ** 2
