"""Tables: keyed, banded by `up_to`, or by die ranges. A column's type is declared, or inferred."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from string import digits

from sortilege import limits
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.declarations import Declarer, has_type
from sortilege.compiling.lower.naming import check_name, within, wording
from sortilege.compiling.lower.values import Surroundings, lower_fields
from sortilege.diagnostics import message, suggest
from sortilege.formula import nodes, types
from sortilege.formula.parser import parse
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.scope import FAILED
from sortilege.formula.types import BROKEN, INTEGER, NUMBER, Type
from sortilege.runtime.errors import RuleError
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.inputs import BOOLEANS, read_number
from sortilege.runtime.odds import Solver
from sortilege.runtime.store import Store
from sortilege.runtime.trees import branches
from sortilege.runtime.values import Json
from sortilege.schema.kinds import record_schema
from sortilege.schema.validate import Validator
from sortilege.source.ids import ID
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence

_RANGE = re.compile(r"(-?[0-9]{1,15})\s*(?:(?:[-–—]|to|à)\s*(-?[0-9]{1,15})|(\+))?")


@dataclass(frozen=True)
class Table:
    key_type: Type
    body: Json


def lower_table(ctx: Lowering, node: Mapping) -> Table | None:
    rows = node.mappings("rows")
    if not rows or any(node.values[key].faulty for key in ("rows", "columns") if key in node.values):
        return None
    if len(rows) > limits.TABLE_ROWS:
        ctx.error("limit/rows", node.keys["rows"].span, limit=limits.TABLE_ROWS)
        return None
    by = next((key for key in ("up_to", "key", "roll") if any(row.get(key) for row in rows)), None)
    if by is None:
        ctx.error("bad-table/no-key", rows[0].span)
        return None
    columns = _columns(ctx, node, rows, by)
    if BROKEN in columns.values():
        return None
    read_as = columns | ({"roll": {"type": "choice", "options": [], "open": True}} if by == "roll" else {})
    validator = Validator(record_schema(read_as, ctx.pack.languages[0]), first_pass=ctx.system.first_pass)
    typed = [validator.validate(row, ctx.report) for row in rows]
    sound = [row for row in typed if isinstance(row, Mapping)]
    body: Json = {
        "by": by,
        "columns": columns,
        "rows": [lower_fields(ctx, row, read_as, Surroundings()) for row in sound],
    }
    if any(row.faulty for row in sound):
        ctx.failed = True
    elif by == "key":
        _check_keys(ctx, sound, body["rows"])
    elif by == "up_to":
        _check_bands(ctx, sound, body["rows"])
    else:
        body |= _read_ranges(ctx, node, sound, body["rows"])
    return Table({"key": types.shape(columns[by]), "up_to": NUMBER, "roll": INTEGER}[by], body)


def _core_label(ctx: Lowering, name: str) -> dict[str, str]:
    return {
        lang: message(f"column.{name}", lang) for lang in dict.fromkeys([*ctx.pack.languages, "en", "fr"])
    }


def _columns(ctx: Lowering, node: Mapping, rows: list[Mapping], by: str) -> dict[str, Type]:
    declared = node.mapping("columns")
    keys = {by: next(row.keys[found] for row in rows if (found := row.find(by)))}
    cells_of: dict[str, list[Node]] = {}
    for row in rows:
        for name, cell in row.values.items():
            if not getattr(cell, "is_null", False):
                cells_of.setdefault(name.lower(), []).append(cell)
    taken = {by}
    for holder in [declared] if declared.values else rows:
        for name, key in holder.keys.items():
            if name.lower() not in taken:
                taken.add(name.lower())
                keys[name] = key
    if not within(ctx, len(keys), limits.DECLARATIONS, node.keys["rows"]):
        raise AlreadyReported
    if not declared.values:
        _warn_of_twins(ctx, keys, rows, cells_of)
    columns = {}
    for name, key in keys.items():
        written = declared.get(name) or Mapping(key.file, key.line, key.column, {}, {})
        unlabelled = name == by and not (isinstance(written, Mapping) and "label" in written.values)
        label_key = None if unlabelled else key
        if not check_name(ctx, key):
            columns[name] = BROKEN
        elif (name, by) == ("roll", "roll"):
            ends = {end: INTEGER | {"label": _core_label(ctx, end)} for end in ("from", "to")}
            columns[name] = {"type": "record", "fields": ends} | wording(ctx, written, label_key)
        elif isinstance(written, Mapping) and not has_type(written):
            cells = cells_of.get(name.lower(), [])
            inferred = _infer(ctx, cells, key) if name != "up_to" else NUMBER
            inferred = types.optional(inferred) if len(cells) < len(rows) and name != by else inferred
            words = wording(ctx, written, label_key)
            columns[name] = (
                BROKEN
                if inferred["type"] == "broken"
                else Declarer(ctx, {}).complete(inferred | words, written)
            )
        else:
            columns[name] = Declarer(ctx, {}).declare(written, label_key)
        if unlabelled and columns[name] is not BROKEN:
            columns[name] = columns[name] | {"label": _core_label(ctx, by)}
    allowed = {
        "up_to": ("integer", "number"),
        "key": ("integer", "number", "boolean", "choice", "ref"),
        "roll": ("record",),
    }
    if columns[by]["type"] not in (*allowed[by], "broken"):
        ctx.error("bad-table/key-type", keys[by].span, name=by)
        columns[by] = BROKEN
    elif columns[by] is not BROKEN:
        columns[by] = types.optional(columns[by]) if by == "up_to" else types.present(columns[by])
    return columns


def _warn_of_twins(
    ctx: Lowering, keys: dict[str, Scalar], rows: list[Mapping], cells_of: dict[str, list[Node]]
) -> None:
    """Where the cells make the columns, a misspelt name would quietly make one more."""
    lone = {name for name in keys if len(cells_of.get(name.lower(), ())) == 1}
    earlier = {name: at for at, name in enumerate(keys)}
    for row in rows:
        for name in lone.intersection(row.values):
            lacking = (
                it for it in keys if it not in row.values and (it not in lone or earlier[it] < earlier[name])
            )
            twin = suggest(name, lacking, 75)
            if twin and twin.rstrip(digits) != name.rstrip(digits):
                ctx.report.add("similar-column", row.keys[name].span, name=name, twin=twin)


def _is_arithmetic(text: str) -> tuple[bool, bool]:
    """Whether a cell is a formula of numbers and dice alone, and whether it has dice."""
    try:
        parts = list(nodes.walk(parse(text)))
    except Problem:
        return False, False
    plain = all(isinstance(it, nodes.Constant | nodes.Dice | nodes.Binary | nodes.Unary) for it in parts)
    return plain, any(isinstance(it, nodes.Dice) for it in parts)


def _infer(ctx: Lowering, cells: list[Node], key: Scalar) -> Type:
    if any(isinstance(cell, Sequence) for cell in cells):
        item = _infer(
            ctx, [it for cell in cells for it in (cell.items if isinstance(cell, Sequence) else [cell])], key
        )
        return {"type": "list", "of": item}
    if not cells or any(isinstance(cell, Mapping) for cell in cells):
        return {"type": "text"}
    texts = [cell.text.strip() for cell in cells if isinstance(cell, Scalar)]
    numbers = [read_number(text) for text in texts]
    if None not in numbers:
        return INTEGER if all(it is not None and it.denominator == 1 for it in numbers) else NUMBER
    if all(text.lower() in BOOLEANS for text in texts):
        return types.BOOLEAN
    plain, dice = zip(*map(_is_arithmetic, texts), strict=True)
    if all(plain) and any(dice):
        whole = not any(sign in text for text in texts for sign in "/.,÷")
        return {"type": "formula", "gives": "integer" if whole else "number", "variables": {}}
    if any("[[" in text or "{{" in text for text in texts):
        return {"type": "prose"}
    options = []
    spellings: dict[str, str] = {}
    for text in texts:
        spellings.setdefault(text.lower(), text)
    for text in spellings.values():
        label = ctx.default_label(text, key)
        options.append({"id": text, "label": label if ID.fullmatch(text) else dict.fromkeys(label, text)})
    return {"type": "choice", "options": options}


def _check_keys(ctx: Lowering, rows: list[Mapping], lowered: list[Json]) -> None:
    seen: dict[object, Node] = {}
    for row, cells in zip(rows, lowered, strict=True):
        written = row.values.get("key", row)
        if cells.get("key") is not None and seen.setdefault(cells["key"], written) is not written:
            ctx.error(
                "duplicate-key", written.span, also=(seen[cells["key"]].span, "first-here"), key=cells["key"]
            )


def _check_bands(ctx: Lowering, rows: list[Mapping], lowered: list[Json]) -> None:
    for (row, cells), (following, next_cells) in pairwise(zip(rows, lowered, strict=True)):
        if "up_to" not in cells:
            ctx.error("bad-table/open-band", row.span)
        elif "up_to" in next_cells and Fraction(next_cells["up_to"]) <= Fraction(cells["up_to"]):
            ctx.error(
                "table-overlap/bands",
                following.values["up_to"].span,
                found=next_cells["up_to"],
                previous=cells["up_to"],
            )


def _die_range(ctx: Lowering, die: Scalar) -> tuple[Json, int, int] | None:
    typed = ctx.formula(die, ctx.scope(calls="none"), INTEGER)
    if typed is FAILED:
        return None
    try:
        if not any(it[0] in ("get", "lookup", "find", "convert") for it in branches(typed.tree)):
            results = Solver(Evaluator(Store({"entries": {}, "units": {}}))).solve(typed.tree, {})
            if len(results) > 1:
                return {"text": die.text.strip(), "tree": typed.tree}, min(results), max(results)
    except RuleError:
        pass
    ctx.error("bad-table/die", die.span)
    return None


def _read_ranges(ctx: Lowering, node: Mapping, rows: list[Mapping], lowered: list[Json]) -> Json:
    """Turn each `roll` cell into its two ends, and check that together they cover the die once."""
    written = node.scalar("die")
    die = _die_range(ctx, written) if written else None
    ranges = []
    for row, cells in zip(rows, lowered, strict=True):
        found = _RANGE.fullmatch(cells["roll"].strip())
        # On percentile dice, 00 reads as 100.
        ends = [100 if it == "00" else int(it) for it in (found[1], found[2] or found[1])] if found else []
        if found and found[3] and die:
            ends[1] = max(die[2], ends[0])
        if not found or ends[0] > ends[1] or (found[3] and not written):
            ctx.error("bad-table/range", row.values["roll"].span, found=cells["roll"])
            return {}
        cells["roll"] = {"from": ends[0], "to": ends[1]}
        ranges.append((ends[0], ends[1], row.values["roll"]))
    ranges.sort(key=lambda it: it[:2])
    expected = min(die[1], ranges[0][0]) if die else ranges[0][0]
    for low, high, cell in ranges:
        if low != expected:
            ctx.error(
                "table-gap" if low > expected else "table-overlap", cell.span, expected=expected, found=low
            )
        expected = max(expected, high + 1)
    if die and expected <= die[2]:
        ctx.error("table-gap/end", ranges[-1][2].span, expected=die[2], found=expected - 1)
    return {"die": die[0]} if die else {}
