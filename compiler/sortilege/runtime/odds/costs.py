"""What each piece of work costs in the budget of the odds, set by how long it takes in Python.

The JavaScript runtime keeps the same figures, so that both stop at the same point.
"""

# Starting any operation on distributions.
VISIT = 25
# One product of two weights, added to a third.
PAIR = 3
# A distinct value that is kept, and so takes memory.
KEPT = 10
# An item of a list or a part of a record, each time that the whole is read.
PART = 2
# An operation that goes through a list or a record, as a multiple of PAIR.
BULK = 5
# Following one value to what comes of it.
BRANCH = 12
REFUSAL = 200
# Carrying one state past one step.
STATE = 6
# One way to deal a face from one state.
MOVE = 50
# Joining two summaries for the first time.
JOIN = 30
# Turning a weight into a fraction.
RESULT = 20
# One unit of a roll's work.
ROLL = 3
# Planning one operation.
PLAN = 60
# Starting a rule on new inputs, or a stage of its plan.
START = 200


def size_factor(number: int) -> int:
    """Long weights are slower to work on."""
    return 1 + number.bit_length() // 1000
