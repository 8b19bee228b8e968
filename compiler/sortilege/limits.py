"""Bounds on what a pack may hold. Those on running a rule are in `runtime.limits`."""

FILE_BYTES = 4_000_000
IMAGE_BYTES = 10_000_000
NESTING = 40
VALUES_PER_FILE = 300_000
TEXT_LENGTH = 100_000
ID_LENGTH = 100
FORMULA_LENGTH = 4_000
FORMULA_DEPTH = 64
# A formula's depth, added up through the rules that it calls.
CALL_DEPTH = 150
STEPS = 200
RECORD_PARTS = 500
NUMBER = 2**53
DICE = 1_000
SIDES = 10_000
