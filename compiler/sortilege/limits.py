"""Bounds on what a pack may hold. Those on running a rule are in `runtime.limits`."""

FILE_BYTES = 4_000_000
IMAGE_BYTES = 10_000_000
NESTING = 40
VALUES_PER_FILE = 200_000
# What aliases may stand for, on top of one value for each character of the file.
ALIAS_VALUES = 5_000
# A file is read no further after this many faults in its YAML.
FAULTS_PER_FILE = 100
TEXT_LENGTH = 100_000
CHAPTER_LENGTH = 500_000
ID_LENGTH = 100
FORMULA_LENGTH = 4_000
FORMULA_DEPTH = 64
# A formula's depth, added up through the rules that it calls.
CALL_DEPTH = 150
STEPS = 200
# The fields, variables, inputs, columns or units declared in one place.
DECLARATIONS = 300
OPTIONS = 2_000
TABLE_ROWS = 10_000
# The entries that `extends` leads through, or the tables that `follow` does.
CHAIN_LENGTH = 20
# The ranges in one `roll` cell.
ROW_RANGES = 100
GRID_ROWS = 200
GRID_COLUMNS = 40
RECORD_PARTS = 500
TYPE_DEPTH = 16
DEFAULT_VALUES = 500
# The terms of all the formulas that one entry's prose quotes.
QUOTED_TERMS = 200_000
NUMBER = 2**53
DICE = 1_000
SIDES = 10_000
EXTRA_THROWS = 100
REPEATS = 1_000
