"""The fields of a form, made from declarations, in the author's language. site/workshop/form/ draws them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, Required, TypedDict, assert_never

from sortilege.diagnostics import message
from sortilege.model.declarations import Declaration, FormulaType, MeasureType, Option, is_required, type_of
from sortilege.model.entries import Entry, KindEntry, RegistryHead, RuleEntry, TableEntry, is_content
from sortilege.runtime.display import Display
from sortilege.runtime.store import Store
from sortilege.runtime.values import decode

Control = Literal["line", "boolean", "text", "prose", "choice", "list", "map", "record", "formula"]
# An id or a name, and its label.
Choice = tuple[str, str]


class Field(TypedDict, total=False):
    key: Required[str]
    label: Required[str]
    control: Required[Control]
    help: str
    required: bool
    # What an empty field stands for, as readers will see it. For a box to tick, it is "true" or "false".
    default: str
    # Whether it goes among the fields that most entries leave empty.
    is_rare: bool
    # A choice's options, or a measure's keywords.
    options: list[Choice]
    is_open: bool
    # The kind whose entries are the options.
    to: str
    # What a formula may name, and sentences on what else it takes.
    names: list[Choice]
    accepts: str
    units: str
    of: Field
    keys: Field
    fields: list[Field]


class Forms:
    def __init__(self, head: RegistryHead, entries: Mapping[str, Entry], lang: str) -> None:
        self._head = head
        self._lang = lang
        self._display = Display(Store({**head, "entries": entries}), lang)

    def own(self, key: str, control: Control, *, is_rare: bool = False) -> Field:
        """A field that is Sortilège's and not a kind's."""
        label = message(f"workshop.field.{key}", self._lang)
        return {"key": key, "label": label, "control": control, "is_rare": is_rare}

    def of_pack(self) -> list[Field]:
        language = self.own("languages", "choice")
        language["options"], language["is_open"] = [("fr", "Français"), ("en", "English")], True
        return [
            self.own("name", "text"),
            self.own("description", "prose"),
            self._list("languages", language),
            self.own("version", "line"),
            self._list("authors", self.own("authors", "line")),
            self.own("license", "text"),
        ]

    def _list(self, key: str, item: Field, *, is_rare: bool = False) -> Field:
        field = self.own(key, "list", is_rare=is_rare)
        field["of"] = item
        return field

    def _record(self, key: str, fields: list[Field], *, is_rare: bool = False) -> Field:
        field = self.own(key, "record", is_rare=is_rare)
        field["fields"] = fields
        return field

    def of_content(self, kind: KindEntry | None) -> list[Field]:
        """For an entry of a pack's kind. A kind that has never compiled gives no fields of its own."""
        if kind is None:
            return self._of_entry([])
        # Their labels are in the form already.
        figures = [
            (key, key) for key, part in kind["fields"].items() if part["type"] in ("integer", "number")
        ]
        fields = [self._field(key, part, figures) for key, part in kind["fields"].items()]
        return [*self._of_entry(fields), *self._waivers(kind)]

    def of_core(self, entry: Entry | None) -> list[Field]:
        """For a core entry, as it last compiled."""
        if entry and not is_content(entry):
            if entry["kind"] == "table":
                return self._of_entry([self._rows(entry)])
            if entry["kind"] == "rule":
                return self._of_entry([self._steps(entry)])
        return self._of_entry([])

    def _of_entry(self, fields: list[Field]) -> list[Field]:
        name = self.own("name", "text")
        name["required"] = True
        ruling = self._record("ruling", [self.own("text", "prose"), self.own("reason", "prose")])
        return [
            name,
            *fields,
            self.own("description", "prose"),
            self._list("tags", self.own("tags", "line"), is_rare=True),
            self.own("source", "text", is_rare=True),
            self._list("rulings", ruling, is_rare=True),
        ]

    def prose_names(self, kind: KindEntry) -> list[Choice]:
        """What `{{ }}` may quote in an entry of this kind."""
        derived = {key: type_of(step) for key, step in kind["derived"].items()}
        return self._names(kind["fields"] | derived | kind["variables"])

    def _rows(self, table: TableEntry) -> Field:
        cells = {key: self._field(key, declared, []) for key, declared in table["columns"].items()}
        finder = cells.get(table["by"]) or self.own("roll", "line")
        if finder["control"] == "choice":
            # A new row brings a new key.
            finder["is_open"] = "to" not in finder
        else:
            # A range is typed as `1-4`, whatever it compiles to.
            finder = {"key": table["by"], "label": finder["label"], "control": "line"}
        others = [cell for key, cell in cells.items() if key != table["by"]]
        return self._list("rows", self._record("row", [finder, *others]))

    def _steps(self, rule: RuleEntry) -> Field:
        names, steps = self._names(rule["inputs"]), list[Field]()
        for key, step in rule["steps"].items():
            label = self._display.label(step, key)
            steps.append({"key": key, "label": label, "control": "formula", "names": names})
            names = [*names, (key, label)]
        return self._record("steps", steps)

    def _waivers(self, kind: KindEntry) -> list[Field]:
        reasons: list[Field] = [
            {"key": check["id"], "label": check["id"], "control": "text"}
            for check in kind["checks"]
            if check["severity"] == "warning"
        ]
        return [self._record("waive", reasons, is_rare=True)] if reasons else []

    def _names(self, declarations: Mapping[str, Declaration]) -> list[Choice]:
        return [(name, self._display.label(declared, name)) for name, declared in declarations.items()]

    def _options(self, options: list[Option]) -> list[Choice]:
        return [(option["id"], self._display.option(option["id"], options)) for option in options]

    def _field(self, key: str, declared: Declaration, figures: list[Choice]) -> Field:
        """`figures` are the entry's other fields that a formula may name."""
        field: Field = {"key": key, "label": self._display.label(declared, key), "control": "line"}
        field["required"] = is_required(declared)
        if "help" in declared:
            field["help"] = self._display.text(declared["help"])
        if "default" in declared:
            field["default"] = self._display.value(decode(declared["default"], declared), declared)
        match declared["type"]:
            case "integer" | "number" | "nothing" | "broken":
                pass
            case "boolean":
                field["control"], field["default"] = "boolean", str(declared.get("default", "")).lower()
            case "text" | "prose":
                field["control"] = declared["type"]
            case "choice":
                field["control"], field["options"] = "choice", self._options(declared["options"])
                field["is_open"] = declared.get("open", False)
            case "ref":
                field["control"], field["to"] = "choice", declared["to"]
            case "list" | "map":
                field["control"], field["of"] = declared["type"], self._field(key, declared["of"], figures)
                field["of"]["label"] = field["label"]
                if declared["type"] == "map":
                    field["keys"] = self._field(key, declared["keys"], figures)
            case "record":
                parts = declared["fields"].items()
                field["control"] = "record"
                field["fields"] = [self._field(name, part, figures) for name, part in parts]
            case "formula" | "measure":
                self._describe_formula(field, declared, figures)
            case _:
                assert_never(declared)
        return field

    def _describe_formula(
        self, field: Field, declared: FormulaType | MeasureType, figures: list[Choice]
    ) -> None:
        field["control"] = "formula"
        is_formula = "variables" in declared
        field["names"] = [*self._names(declared.get("variables", {})), *figures] if is_formula else []
        has_dice = is_formula and declared.get("dice", True)
        sort = "dice" if has_dice else "formula" if is_formula else "number"
        field["accepts"] = message(f"workshop.accepts.{sort}", self._lang)
        if declared["type"] == "measure":
            field["options"] = self._options(declared.get("keywords", []))
            units = [
                self._display.text(unit["many"])
                for unit in self._head["units"].values()
                if declared.get("dimension") in (None, unit["dimension"])
            ]
            field["units"] = message("workshop.accepts.unit", self._lang, units=", ".join(units))
