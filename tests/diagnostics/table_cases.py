"""Changes to the sampler packs that cause the diagnostics of tables, grids, `extends` and queries."""


def table(lines):
    return {"omens.yaml": f"kind: table\nname: Omens\n{lines}\n"}


CASES = {
    "unused-die": table("die: 1d2\nrows: [{key: 1, luck: 1}, {key: 2, luck: 3}]"),
}
