"""The columns of a table. A column's type is declared, or inferred from its cells."""

from __future__ import annotations

from string import digits

from sortilege.compiling.lower.context import Lowering, empty_mapping
from sortilege.compiling.lower.declarations import Declarer, has_type
from sortilege.compiling.lower.doubts import holds_pairs
from sortilege.compiling.lower.naming import check_count, check_name, words_of
from sortilege.diagnostics import message, suggest
from sortilege.formula import nodes, types
from sortilege.formula.compile import is_released_notation
from sortilege.formula.parser import parse
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.types import BROKEN, INTEGER, NUMBER
from sortilege.model.declarations import Declaration, Option, is_broken, with_keys
from sortilege.model.texts import Translations
from sortilege.runtime.inputs import BOOLEANS, read_number
from sortilege.source.ids import ID
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence

# The types that the column by which rows are found may have.
_KEY_TYPES = {
    "up_to": ("integer", "number"),
    "key": ("integer", "number", "boolean", "choice", "ref"),
    "roll": ("record",),
}


def lower_columns(lowering: Lowering, node: Mapping, rows: list[Mapping], by: str) -> dict[str, Declaration]:
    """`by` is the column by which a row is found. It comes first."""
    declared = node.mapping("columns")
    keys = {by: next(row.keys[found] for row in rows if (found := row.find(by)))}
    taken = {by}
    for holder in [declared] if declared.values else rows:
        for name, key in holder.keys.items():
            if name.lower() not in taken:
                taken.add(name.lower())
                keys[name] = key
    if not check_count(lowering, len(keys), node.keys["rows"]):
        raise AlreadyReported
    cells_of: dict[str, list[Node]] = {}
    for row in rows:
        for name, cell in row.values.items():
            if not (isinstance(cell, Scalar) and cell.is_null):
                cells_of.setdefault(name.lower(), []).append(cell)
    if not declared.values:
        _warn_of_similar_columns(lowering, keys, rows, cells_of)
    columns = {}
    for name, key in keys.items():
        written, cells = declared.get(name) or empty_mapping(key), cells_of.get(name.lower(), [])
        takes_our_label = name == by and not (isinstance(written, Mapping) and "label" in written.values)
        label_key = None if takes_our_label else key
        column: Declaration
        if not check_name(lowering, key):
            column = BROKEN
        elif name == by == "roll":
            ends = {end: with_keys(INTEGER, {"label": _our_label(lowering, end)}) for end in ("from", "to")}
            column = with_keys({"type": "record", "fields": ends}, words_of(lowering, written, label_key))
        elif isinstance(written, Mapping) and not is_declared(written):
            column = NUMBER if name == "up_to" else _infer_type(lowering, cells, key)
            column = types.optional(column) if len(cells) < len(rows) and name != by else column
            column = with_keys(column, words_of(lowering, written, label_key))
            column = Declarer(lowering, {}).complete(column, written)
        else:
            column = Declarer(lowering, {}, written).declare(written, label_key)
        columns[name] = with_keys(column, {"label": _our_label(lowering, by)}) if takes_our_label else column
    if columns[by]["type"] in _KEY_TYPES[by]:
        # The last band may be open.
        columns[by] = types.optional(columns[by]) if by == "up_to" else types.present(columns[by])
    elif not is_broken(columns[by]):
        lowering.error("bad-table/key-type", keys[by].span, name=by)
        columns[by] = BROKEN
    return columns


def is_declared(column: Node | None) -> bool:
    """Whether the author gave a column its type. If not, its cells do."""
    return has_type(column) if isinstance(column, Mapping) else column is not None


def _our_label(lowering: Lowering, name: str) -> Translations:
    languages = dict.fromkeys([*lowering.pack.languages, "en", "fr"])
    return {lang: message(f"column.{name}", lang) for lang in languages}


def _warn_of_similar_columns(
    lowering: Lowering, keys: dict[str, Scalar], rows: list[Mapping], cells_of: dict[str, list[Node]]
) -> None:
    """Where the cells make the columns, a misspelt name would quietly make one more."""
    used_once = {name for name in keys if len(cells_of.get(name.lower(), ())) == 1}
    position = {name: at for at, name in enumerate(keys)}
    for row in rows:
        for name in used_once.intersection(row.values):
            lacking = (
                other
                for other in keys
                if other not in row.values and (other not in used_once or position[other] < position[name])
            )
            similar = suggest(name, lacking, 75)
            if similar and similar.rstrip(digits) != name.rstrip(digits):
                lowering.report.add("similar-column", row.keys[name].span, name=name, twin=similar)


def _is_arithmetic(text: str) -> tuple[bool, bool]:
    """Whether a cell is a formula of numbers and dice alone, and whether it has dice."""
    try:
        parts = list(nodes.walk(parse(text)))
    except Problem:
        return False, False
    plain = all(isinstance(part, nodes.Constant | nodes.Dice | nodes.Binary | nodes.Unary) for part in parts)
    return plain and is_released_notation(text), any(isinstance(part, nodes.Dice) for part in parts)


def _infer_type(lowering: Lowering, cells: list[Node], key: Scalar) -> Declaration:
    if any(isinstance(cell, Sequence) for cell in cells):
        items = [item for cell in cells for item in (cell.items if isinstance(cell, Sequence) else [cell])]
        return {"type": "list", "of": _infer_type(lowering, items, key)}
    if not cells or any(isinstance(cell, Mapping) for cell in cells):
        return {"type": "text"}
    texts = [cell.text.strip() for cell in cells if isinstance(cell, Scalar)]
    numbers = [number for number in map(read_number, texts) if number is not None]
    if len(numbers) == len(texts) and not holds_pairs(lowering, cells):
        return INTEGER if all(number.denominator == 1 for number in numbers) else NUMBER
    if all(text.lower() in BOOLEANS for text in texts):
        return types.BOOLEAN
    plain, dice = zip(*map(_is_arithmetic, texts), strict=True)
    if all(plain) and any(dice):
        whole = not any(sign in text for text in texts for sign in "/.,÷")
        return {"type": "formula", "gives": "integer" if whole else "number", "variables": {}}
    if any("[[" in text or "{{" in text for text in texts):
        return {"type": "prose"}
    options: dict[str, Option] = {}
    for text in texts:
        if text.lower() not in options:
            label = lowering.default_label(text, key)
            options[text.lower()] = {
                "id": text,
                "label": label if ID.fullmatch(text) else dict.fromkeys(label, text),
            }
    return {"type": "choice", "options": list(options.values())}
