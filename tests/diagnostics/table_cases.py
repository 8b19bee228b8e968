"""Changes to the sampler packs that cause the diagnostics of tables, grids, `extends` and queries."""

from compiling.harness import edited


def table(lines):
    return {"portents.yaml": f"kind: table\nname: Portents\n{lines}\n"}


def like(model, other):
    """A class whose table of levels should be like another."""
    return {
        "classes.yaml": f"""\
- {{kind: kind, id: class, name: Class, fields: {{levels: {{to: table, like: model}}}}}}
- {{kind: class, id: bard, name: Bard, levels: songs}}
- {{kind: table, id: model, name: Model, {model}}}
- {{kind: table, id: songs, name: Songs, {other}}}
"""
    }


def grid(rows):
    inputs = (
        "{level: {type: integer, default: 1}, mood: {options: [calm]}, armed: {type: boolean, default: no}}"
    )
    return {
        "try.yaml": f"kind: rule\nname: Try\ninputs: {inputs}\nsteps: {{hit: 1d6 > level}}\noutputs: [hit]\n",
        "tries.yaml": f"kind: grid\nname: Tries\nrule: try\nrows: {rows}\ncolumns: mood\nshow: hit\n",
    }


def chain(length):
    links = (f"- {{kind: charm, id: link{at}, extends: link{at - 1}}}\n" for at in range(1, length - 1))
    return {"chain.yaml": "".join(["- {kind: charm, id: link0, extends: spark}\n", *links])}


CASES = {
    "unused-die": table("die: 1d2\nrows: [{key: 1, luck: 1}, {key: 2, luck: 3}]"),
    "bad-table/no-die": table("columns: {then: {to: table, follow: true}}\nrows: [{roll: 1, then: costs}]"),
    "bad-declaration/table-key": table("columns: {then: {to: charm, follow: true}}\nrows: [{roll: 1}]"),
    "bad-declaration/follow": {
        "map.yaml": "kind: kind\nname: Map\nfields: {then: {to: table, follow: true}}"
    },
    "unlike-table/column": like("rows: [{key: 1, slots: 2}]", "rows: [{key: 1, songs: 2}]"),
    "unlike-table/die": like("die: 1d2, rows: [{roll: 1-2}]", "rows: [{roll: 1-2}]"),
    "unlike-table/empty": like("rows: [{key: 1, slots: 2}]", "rows: [{key: 1}, {key: 2, slots: 2}]"),
    "unlike-table/type": like("rows: [{key: 1, feat: Rage}]", "rows: [{key: 1, feat: Charm}]"),
    "limit/ranges": table(f"rows:\n  - roll: {','.join(map(str, range(101)))}"),
    "limit/chain": chain(21),
    "limit/grid": grid("{input: level, from: 1, to: 201}"),
    "bad-grid/range": grid("level"),
    "bad-grid/axis": grid("armed"),
    "bad-grid/not-a-number": grid("{input: mood, from: 1, to: 2}"),
    "grid-cell-fails": edited(
        "rules.yaml", 'hit: roll > 2 or stance = "wary"', 'hit: roll > 2 / (if stance = "wary" then 0 else 1)'
    ),
    "unknown-field/bound": {"top.yaml": "kind: page\nname: Top\ndescription: Up to {{ charm#level.top }}.\n"},
    "cycle/extends": {"house/spark.yaml": "kind: charm\nextends: spark\n"},
    "query-as-link": {
        "list.yaml": "kind: page\nname: List\ndescription: See [[kind/charm where level = 1]].\n"
    },
}
