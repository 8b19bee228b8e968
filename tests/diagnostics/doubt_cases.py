"""Changes to the sampler packs that compile, and get a note."""

from diagnostics.pack_cases import charm, swapped
from diagnostics.table_cases import table

CASES = {
    "doubtful-number": swapped("10 m", "1.500 m"),
    "doubtful-number/area": swapped("10 m", "3 x 3 m"),
    "doubtful-number/comma": table(
        "columns: {steps: {type: list, of: number}}\nrows: [{key: a, steps: [1,5, 2,5]}]"
    ),
    "doubtful-number/fraction": table("rows: [{key: rain, odds: 2/6}]"),
    "doubtful-list": charm("tags: fire, ice"),
    "doubtful-list/rule-twice": {"twice.yaml": "kind: sheet\nname: Twice\nfields: {}\nrules: [pool, pool]\n"},
    "surplus-cell": charm("description: |\n  a | b\n  --|--\n  [[spark|it]] | `|` \\|\n  1 | 2 | 3"),
    "twin-images": {"Carte.png": b"one", "carte.png": b"other"},
}
