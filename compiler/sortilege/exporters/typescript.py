"""The JavaScript library again, with TypeScript types for one registry's ids, inputs and outputs."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import assert_never

from sortilege import resources
from sortilege.exporters.protocol import core_entries
from sortilege.model.declarations import Declaration, is_required
from sortilege.model.entries import RegistryData, RuleEntry
from sortilege.model.texts import translate
from sortilege.runtime.declared import names_of
from sortilege.runtime.store import Store
from sortilege.runtime.tables import rolled_columns

_MODULE = """\
// The library of sortilege.mjs. registry.d.mts gives it the ids, inputs and outputs of this registry.
export * from "./sortilege.mjs";
"""


def library_types() -> str:
    """The types of the library for any registry, as one file that needs no other."""
    sources = (resources.SITE / "runtime" / name for name in ("sortilege.d.mts", "scene/scene.d.mts"))
    return re.sub(
        r"(?m)^import type [^;]*;\n", "", "\n".join(path.read_text(encoding="utf-8") for path in sources)
    )


def export_types(registry: RegistryData) -> dict[str, bytes]:
    general = Path(__file__).with_name("registry.d.mts.txt").read_text(encoding="utf-8")
    types = general + _Types(registry).text()
    return {"runtime/registry.mjs": _MODULE.encode(), "runtime/registry.d.mts": types.encode()}


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _union(words: Iterable[str]) -> str:
    return " | ".join(map(_quoted, words)) or "never"


def _spellings(full_ids: Sequence[str]) -> dict[str, str]:
    """The full id for each way to name one of these entries that fits no other."""
    forms = [
        (form, full_id)
        for full_id in full_ids
        for pack, kind, last in [full_id.split("/")]
        for form in dict.fromkeys([full_id, last, f"{pack}/{last}", f"{kind}/{last}"])
    ]
    counts = Counter(form for form, _ in forms)
    return {form: full_id for form, full_id in forms if counts[form] == 1}


def _interface(name: str, comment: str, members: Mapping[str, str]) -> str:
    lines = "".join(f"  {_quoted(key)}: {value};\n" for key, value in members.items())
    return f"\n/** {comment} */\nexport interface {name} {{\n{lines}}}\n"


class _Types:
    """Reads only the ids of a pack's own entries, so that a rebuild stays quick however many there are."""

    def __init__(self, registry: RegistryData) -> None:
        self._registry = registry
        self._lang = registry["languages"][0]
        self._ids_by_kind: dict[str, list[str]] = defaultdict(list)
        for full_id in registry["entries"]:
            self._ids_by_kind[full_id.split("/")[1]].append(full_id)

    def text(self) -> str:
        rules, tables, store = {}, {}, Store(self._registry)
        for entry in core_entries(self._registry, "rule", "table"):
            if entry["kind"] == "rule":
                rules[entry["id"]] = self._signature(entry["inputs"], _outputs_of(entry))
            elif entry["kind"] == "table" and "die" in entry:
                tables[entry["id"]] = self._signature({}, rolled_columns(store, entry["id"]))
        # A rule wins over a table of the same name, even where that name fits several rules.
        rule_names = {full_id.rpartition("/")[2] for full_id in rules}
        names = {
            form: full_id
            for form, full_id in _spellings(self._ids_by_kind["table"]).items()
            if full_id in tables and ("table/" in form or form.rpartition("/")[2] not in rule_names)
        } | _spellings([*rules])
        kinds = self._ids_by_kind.items()
        return (
            _interface("Rolls", "Each rule, and each table that has a die.", rules | tables)
            + _interface(
                "RollIds",
                "The full id for each name of one of those.",
                {form: _quoted(full_id) for form, full_id in names.items()},
            )
            + _interface(
                "Ids", "The full ids of the entries of each kind.", {kind: _union(ids) for kind, ids in kinds}
            )
        )

    def _signature(self, inputs: Mapping[str, Declaration], outputs: Mapping[str, Declaration]) -> str:
        given = self._record(inputs, "    ", given=True)
        return f"{{\n    inputs: {given};\n    outputs: {self._record(outputs, '    ', given=False)};\n  }}"

    def _record(self, fields: Mapping[str, Declaration], indent: str, *, given: bool) -> str:
        """`given` is true of what a caller gives, which may be spelled in more ways than what it gets."""
        lines = []
        for name, declared in fields.items():
            if "label" in declared:
                label = " ".join(translate(declared["label"], self._lang).split()).replace("*/", "* /")
                lines.append(f"/** {label} */")
            mark = "?" if given and not is_required(declared) else ""
            lines.append(f"{_quoted(name)}{mark}: {self._value(declared, indent + '  ', given=given)};")
        return "{\n" + "".join(f"{indent}  {line}\n" for line in lines) + indent + "}" if lines else "Nothing"

    def _value(self, declared: Declaration, indent: str, *, given: bool) -> str:
        return self._present(declared, indent, given=given) + (" | null" if declared.get("optional") else "")

    def _present(self, declared: Declaration, indent: str, *, given: bool) -> str:
        match declared["type"]:
            case "integer":
                return "number"
            case "number":
                return "Exact"
            case "boolean":
                return "boolean"
            case "text" | "prose":
                return "string"
            case "formula":
                # It gives its text, unless a roll on its table has settled it.
                return "string | number | boolean"
            case "measure":
                return "Measure | string" if given or "variables" in declared else "Measure"
            case "choice":
                return (
                    "string"
                    if declared.get("open")
                    else _union(option["id"] for option in declared["options"])
                )
            case "ref":
                kind = declared["to"].rpartition("/")[2]
                full_id = f"Ids[{_quoted(kind)}]" if kind in self._ids_by_kind else "never"
                return f"Named<{full_id}> | {{ readonly id: string }}" if given else full_id
            case "list":
                return f"{'Readonly' * given}Array<{self._value(declared['of'], indent, given=given)}>"
            case "map":
                keys = self._present(declared["keys"], indent, given=False)
                keys = f"Named<{keys}>" if given and declared["keys"]["type"] == "ref" else keys
                return f"{{ [key in {keys}]?: {self._value(declared['of'], indent, given=given)} }}"
            case "record":
                return self._record(declared["fields"], indent, given=given)
            case "nothing" | "broken":
                return "null"
            case _:
                assert_never(declared)


def _outputs_of(rule: RuleEntry) -> dict[str, Declaration]:
    declared = names_of(rule)
    return {name: declared[name] for name in rule["outputs"]}
