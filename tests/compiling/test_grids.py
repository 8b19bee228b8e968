"""A grid's cells are worked out while compiling, so that `check` tells of one that fails."""

from compiling.harness import compiled


def grid(formula, refuse="false"):
    written = f"""
- kind: rule
  id: share
  name: Share
  inputs: {{charm: {{to: charm}}, band: {{options: [pair, nobody]}}}}
  refuse: [{{id: barred, when: '{refuse}', because: Barred.}}]
  steps: {{each: '{formula}'}}
  outputs: [each]
- {{kind: grid, id: shares, name: Shares, rule: share, rows: charm, columns: band, show: each}}
"""
    return {"shares.yaml": written}


SHARED = 'charm.level / (if band = "pair" then 2 else 0)'


def test_the_first_cell_that_fails_is_a_warning_at_the_grid():
    result = compiled(grid(SHARED))
    [found] = result.diagnostics
    assert (found.key, found.line, result.ok) == ("grid-cell-fails", 9, True)
    assert "nobody" in found.message and "base/charm/" in found.message and "zero" in found.message


def test_a_refusal_is_no_failure():
    assert compiled(grid(SHARED, refuse='band = "nobody"')).diagnostics == []


def test_an_entry_with_an_error_is_reported_once():
    changes = grid("charm.level") | {
        "frost.yaml": "kind: charm\nname: Frost\nlevel: many\nschools: [water]\nrange: 1 m"
    }
    assert [found.key for found in compiled(changes).diagnostics] == ["wrong-type"]
