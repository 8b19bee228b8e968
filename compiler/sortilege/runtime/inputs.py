"""A caller's inputs, read by their declarations. Text is accepted for every type, as typed in a form."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import assert_never

from sortilege.model.declarations import ChoiceType, Declaration, MeasureType, is_required
from sortilege.model.texts import Translations
from sortilege.runtime import limits
from sortilege.runtime.errors import InputError, Refused, RuleError, UnknownEntry
from sortilege.runtime.phrases import nearest
from sortilege.runtime.store import Store
from sortilege.runtime.values import (
    Measure,
    Number,
    Record,
    Text,
    Value,
    as_text,
    decode,
    exact,
    in_key_order,
)

BOOLEANS = dict.fromkeys(("true", "yes", "oui", "vrai"), True) | dict.fromkeys(
    ("false", "no", "non", "faux"), False
)
_NUMBER = r"[-+]?[0-9]{1,400}(?:[.,][0-9]{1,400}|/0{0,9}[1-9][0-9]{0,400})?"


def read_number(given: object) -> Number | None:
    """An exact number, or None. A float is read through its decimal text, so 0.1 is a tenth."""
    if isinstance(given, int | Fraction):
        return None if isinstance(given, bool) else given
    if isinstance(given, float):
        return Fraction(float.__repr__(given)) if abs(given) < float("inf") else None
    text = as_text(given).strip().replace("−", "-")
    return Fraction(text.replace(",", ".")) if re.fullmatch(_NUMBER, text) else None


def check_bounds(value: Value, declared: Declaration, outer_label: Translations | None = None) -> None:
    """An item that has no label of its own is named by that of its list or map."""
    if value is None:
        return
    label = declared.get("label", outer_label)
    match declared["type"]:
        case "integer" | "number":
            low, high = declared.get("min"), declared.get("max")
            if low is not None and value < (low if type(low) is int else Fraction(low)):
                raise Refused("too-small", label=label, bound=low, value=value)
            if high is not None and value > (high if type(high) is int else Fraction(high)):
                raise Refused("too-big", label=label, bound=high, value=value)
        case "list":
            fewest, most = declared.get("min", 0), declared.get("max", len(value))
            if len(value) < fewest:
                raise Refused("too-short", label=label, bound=fewest, count=fewest, value=len(value))
            if len(value) > most:
                raise Refused("too-long", label=label, bound=most, count=most, value=len(value))
            for item in value:
                check_bounds(item, declared["of"], label)
        case "map":
            for item in value.values():
                check_bounds(item, declared["of"], label)
        case "record":
            for name, field in declared["fields"].items():
                check_bounds(value.get(name), field, label)


class InputReader:
    """`pack` is where a short reference is tried first; `within` narrows the packs tried next."""

    def __init__(self, store: Store, pack: str, within: Collection[str] = ()) -> None:
        self.store = store
        self.pack = pack
        self.within = within
        self._values_left = limits.INPUT_SIZE

    def read_all(self, given: Mapping[str, object], declarations: dict[str, Declaration]) -> Record:
        """Every declared value, with defaults filled in. Bounds are checked apart."""
        values = Record()
        for written, value in given.items():
            name = written if written in declarations else declared_name(as_text(written), declarations)
            if name in values:
                raise InputError("repeated-input", name=name)
            if value is not None:
                values[name] = self.read(value, declarations[name], name)
        missing = []
        for name, declared in declarations.items():
            if name not in values:
                if is_required(declared):
                    missing.append(name)
                values[name] = decode(declared.get("default"), declared)
        if missing:
            raise InputError("missing-input", names=", ".join(missing))
        return Record({name: values[name] for name in declarations})

    def read(self, given: object, declared: Declaration, name: str) -> Value:
        self._values_left -= 1
        if self._values_left < 0:
            raise Refused("list-too-long", limit=limits.INPUT_SIZE)
        match declared["type"]:
            case "integer" | "number" as wanted:
                return _number(given, wanted, name)
            case "boolean":
                if (truth := BOOLEANS.get(as_text(given).strip().lower())) is None:
                    raise _wrong("boolean", name, given)
                return truth
            case "choice":
                return _choice(given, declared, name)
            case "ref":
                full_id = self._reference(given, declared["to"], name)
                if "like" in declared and not self._is_like(full_id, declared["like"]):
                    raise InputError("unlike-table", name=name, like=declared["like"], value=full_id)
                return full_id
            case "list":
                return tuple(self.read(item, declared["of"], name) for item in _items(given))
            case "record":
                return self.read_all(_parts(given, name), declared["fields"])
            case "map":
                keys, of, parts = declared["keys"], declared["of"], _parts(given, name)
                pairs = in_key_order({as_text(key): part for key, part in parts.items()})
                return Record({self.read(key, keys, name): self.read(part, of, name) for key, part in pairs})
            case "measure":
                return self._measure(given, declared, name)
            case "text" | "prose" | "formula" | "nothing" | "broken":
                if not isinstance(given, str):
                    raise _wrong("text", name, given)
                return Text({self.store.language_of(self.pack): given})
            case _:
                assert_never(declared)

    def _reference(self, given: object, kind: str, name: str) -> str:
        try:
            written = as_text(getattr(given, "id", given))
            return self.store.find(written, kind, pack=self.pack, within=self.within)
        except UnknownEntry as error:
            why = {lang: error.in_language(lang).message for lang in ("en", "fr")}
            raise InputError("not-entry", name=name, why=why) from None

    def _is_like(self, table_id: str, model_id: str) -> bool:
        """Whether formulas that were checked against one table can read another."""
        table, model = self.store.table(table_id), self.store.table(model_id)
        rolls_alike = table["by"] == model["by"] and ("die" in table or "die" not in model)
        return rolls_alike and all(
            name in table["columns"] and _can_stand_for(table["columns"][name], column)
            for name, column in model["columns"].items()
        )

    def _measure(self, given: object, declared: MeasureType, name: str) -> Measure:
        text = as_text(given)
        if isinstance(given, Mapping):
            text = " ".join(as_text(given[key]) for key in ("amount", "unit") if given.get(key) is not None)
        text = text.strip().lower()
        for keyword in declared.get("keywords", ()):
            if text == keyword["id"].lower():
                return Measure(amount=None, unit=keyword["id"])
        if len(text) <= 1000 and (found := re.fullmatch(rf"({_NUMBER})\s*(.+)", text)):
            for unit_id, unit in self.store.units.items():
                fits = declared.get("dimension", unit["dimension"]) == unit["dimension"]
                if fits and (found[2] == unit_id or found[2] in unit["spellings"]):
                    return Measure(amount=_number(found[1], "number", name), unit=unit_id)
        raise _wrong("measure", name, given)


def _can_stand_for(column: Declaration, model: Declaration) -> bool:
    same_type = column["type"] == model["type"] or (column["type"], model["type"]) == ("integer", "number")
    return same_type and (bool(model.get("optional")) or not column.get("optional"))


def _wrong(wanted: str, name: str, given: object, **details: object) -> InputError:
    return InputError(f"not-{wanted}", name=name, value=as_text(given)[:80], **details)


def declared_name(written: str, known: Collection[str]) -> str:
    for name in known:
        if name.lower() == written.lower():
            return name
    raise InputError("unknown-input", name=written, nearest=nearest(written, known))


def _number(given: object, wanted: str, name: str) -> Number:
    number = read_number(given)
    if number is None or (wanted == "integer" and number.denominator != 1):
        raise _wrong(wanted, name, given)
    try:
        return exact(int(number) if isinstance(number, int) else number)
    except RuleError:
        raise Refused("number-too-large") from None


def _choice(given: object, declared: ChoiceType, name: str) -> str:
    written = as_text(given).strip()
    options = [option["id"] for option in declared["options"]]
    lower = written.lower()
    for option in options:
        if option.lower() == lower:
            return option
    if declared.get("open") and (isinstance(given, str) or not isinstance(given, Collection)):
        return written
    raise _wrong("choice", name, given, options=", ".join(options), nearest=nearest(written, options))


def _items(given: object) -> list[object]:
    if isinstance(given, str):
        items: list[object] = [item for item in given.split(",") if item.strip()]
    else:
        items = list(given) if isinstance(given, list | tuple | set | frozenset) else [given]
    if len(items) > limits.LIST_SIZE:
        raise Refused("list-too-long", limit=limits.LIST_SIZE)
    return items


def _parts(given: object, name: str) -> Mapping[str, object]:
    try:
        parts = json.loads(given) if isinstance(given, str) else given
    except (ValueError, RecursionError):
        parts = None
    if not isinstance(parts, Mapping):
        raise _wrong("record", name, given)
    return parts
