"""Bounds on a file to import."""

FILE_BYTES = 30_000_000
UNZIPPED_BYTES = 60_000_000
ZIPPED_FILES = 2_000
ROWS = 50_000
COLUMNS = 2_000
CELLS = 2_000_000
# That of Excel, which may save every empty row down to it.
LAST_ROW = 1_048_576
FILES = 10_000
