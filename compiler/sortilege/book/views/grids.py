"""Tables, grids, kinds and sheets, for readers."""

from __future__ import annotations

from fractions import Fraction

from sortilege.book.views.formulas import Reading
from sortilege.book.views.rules import conditions, declarations_table, percentage, steps_list
from sortilege.book.views.values import NOTHING, Values
from sortilege.book.writer import Writer
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.odds import Solver
from sortilege.runtime.values import Declaration, Json, Value, decode, encode

_GRID_ROWS, _GRID_COLUMNS = 200, 40
_DARKEST_SHADE = 4


def _bands(writer: Writer, table: Json) -> list[str]:
    number, bands, previous = writer.edition.display.number, [], None
    for row in table["rows"]:
        if row.get("up_to") is not None:
            previous = number(Fraction(row["up_to"]))
            bands.append(f"≤ {previous}")
        else:
            bands.append(writer.say("beyond", bound=previous) if previous else NOTHING)
    return bands


def table_block(writer: Writer, table: Json) -> str:
    values, by, columns = Values(writer, table["id"]), table["by"], dict(table["columns"])
    key = columns.pop(by)
    label = writer.label(key, by)
    if by == "up_to":
        keys = _bands(writer, table)
    elif by == "roll":
        ends = [(row["roll"]["from"], row["roll"]["to"]) for row in table["rows"]]
        keys = [str(low) if low == high else f"{low}–{high}" for low, high in ends]
        if "die" in table:
            die = {"tree": table["die"]["tree"], "type": {"type": "integer"}, "dice": True}
            label = f"{label} ({writer.mark(die)})"
    else:
        keys = [values.inline(row[by], key) for row in table["rows"]]
    return values.table(table["rows"], columns, (label, keys))


def _axis(writer: Writer, declared: Declaration) -> list[str]:
    if "to" in declared:
        return writer.atlas.of_kind(declared["to"], writer.lang)
    return [it["id"] for it in declared["options"]]


def _cell(values: Values, chances: dict[Value, Fraction], declared: Declaration) -> str:
    """A value if it is certain; else the chance of a yes, the mean of a number, or the likeliest value."""
    writer = values.writer
    if len(chances) == 1:
        [value] = chances
        return NOTHING if value is False else "✓" if value is True else values.inline(encode(value), declared)
    if declared["type"] == "boolean":
        return percentage(writer, chances.get(True, Fraction()))
    if all(isinstance(it, int | Fraction) for it in chances):
        mean = sum(value * chance for value, chance in chances.items())
        return f"≈ {writer.edition.display.number(Fraction(round(mean * 10), 10))}"
    value, chance = max(chances.items(), key=lambda it: it[1])
    return f"{values.inline(encode(value), declared)} ({percentage(writer, chance)})"


def _weight(chances: dict[Value, Fraction], declared: Declaration) -> Fraction | None:
    """What a cell is shaded by: a chance, a mean, or how early an option is declared."""
    if declared["type"] == "choice":
        ranks = {it["id"]: -place for place, it in enumerate(declared.get("options", ()))}
        weighed = [(ranks.get(value), chance) for value, chance in chances.items()]
    else:
        weighed = list(chances.items())
    numbers = [value * chance for value, chance in weighed if isinstance(value, int | Fraction)]
    return sum(numbers, Fraction()) if len(numbers) == len(weighed) else None


def _shaded(writer: Writer, cells: list[list[tuple[str, Fraction | None]]]) -> list[list[str]]:
    """From no shade for the least weight in the grid, to the darkest for the greatest."""
    weights = [weight for row in cells for _, weight in row if weight is not None]
    low, high = min(weights, default=0), max(weights, default=0)
    return [
        [
            str(writer.blocks.shaded(words, round((weight - low) / (high - low) * _DARKEST_SHADE)))
            if weight is not None and low < high
            else words
            for words, weight in row
        ]
        for row in cells
    ]


def grid_block(writer: Writer, grid: Json) -> str:
    evaluator, values = Evaluator(writer.store), Values(writer, grid["id"])
    rule, solver = evaluator.rule(grid["rule"]), Solver(evaluator)
    down, across, shown = rule.inputs[grid["rows"]], rule.inputs[grid["columns"]], grid["show"]
    given = rule.defaults | {name: decode(it, rule.inputs[name]) for name, it in grid["given"].items()}
    rows, columns = _axis(writer, down), _axis(writer, across)

    def cell(row: str, column: str) -> tuple[str, Fraction | None]:
        try:
            odds = solver.odds(rule, given | {grid["rows"]: row, grid["columns"]: column})
        except (Refused, RuleError):
            return NOTHING, None
        declared = rule.declarations[shown]
        if shown in odds:
            return _cell(values, odds[shown], declared), _weight(odds[shown], declared)
        # A record or a measure comes as the odds of each of its parts.
        parts = {name.partition(".")[2]: it for name, it in odds.items() if name.partition(".")[0] == shown}
        likeliest = {name: encode(max(it, key=it.__getitem__)) for name, it in parts.items()}
        sign = "" if all(len(it) == 1 for it in parts.values()) else "≈ "
        return sign + values.inline(likeliest or None, declared), None

    head = [writer.label(down, grid["rows"]), *(values.inline(it, across) for it in columns[:_GRID_COLUMNS])]
    cells = [
        [(values.inline(row, down), None), *(cell(row, it) for it in columns[:_GRID_COLUMNS])]
        for row in rows[:_GRID_ROWS]
    ]
    note = writer.say(
        "grid-of", output=writer.label(rule.declarations[shown], shown), rule=writer.link(rule.id)
    )
    if len(rows) > _GRID_ROWS or len(columns) > _GRID_COLUMNS:
        note += " " + writer.say("grid-cut", rows=len(cells), columns=len(head) - 1)
    table = writer.blocks.table([(it, False) for it in head], _shaded(writer, cells), "grid")
    return writer.join([table, writer.blocks.paragraph(note, "aside")])


def kind_sections(writer: Writer, kind: Json) -> list[str]:
    blocks, words, owner = writer.blocks, writer.words, kind["id"]
    names: dict[str, Declaration] = {"this": {"type": "ref", "to": owner}}
    parts = [blocks.labelled(words["whole-list"], writer.list_link(owner))]
    for key in ("fields", "variables"):
        if kind[key]:
            parts += [blocks.heading(words[key]), declarations_table(writer, kind[key], owner)]
    if kind["derived"]:
        parts += [
            blocks.heading(words["derived"]),
            steps_list(writer, kind["derived"], names | kind["derived"]),
        ]
    if kind["checks"]:
        parts += [
            blocks.heading(words["checks"]),
            conditions(writer, kind["checks"], "message", names, owner),
        ]
    return parts


def sheet_sections(writer: Writer, sheet: Json) -> list[str]:
    blocks, words, fields = writer.blocks, writer.words, sheet["fields"]
    parts = [blocks.heading(words["fields"]), declarations_table(writer, fields, sheet["id"])]
    rows = []
    for rule_id, tie in sheet["rules"].items():
        rule = writer.store.entry(rule_id)
        read = Reading(writer, fields | rule["inputs"] | rule["steps"])
        fills = ", ".join(writer.label(rule["inputs"][it], it) for it in tie["fills"])
        writes = " · ".join(
            f"{writer.label(fields[name], name)} ← {read(it['tree'], fields[name])}"
            for name, it in tie["writes"].items()
        )
        rows.append([writer.link(rule_id), fills or NOTHING, writes or NOTHING])
    if rows:
        head = [(words[it], False) for it in ("one-rule", "fills", "writes")]
        parts += [blocks.heading(words["many-rule"]), blocks.table(head, rows)]
    return parts
