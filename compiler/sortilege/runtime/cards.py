"""An entry as a card for a chat, in Markdown or in plain text."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from sortilege.model.declarations import Declaration, type_of
from sortilege.model.entries import ContentEntry, Entry, TableEntry, is_content
from sortilege.model.prose import Mark, Prose, ProseVersion
from sortilege.model.trees import Tree, literal_tree, names_in, substitute
from sortilege.runtime.display import Display
from sortilege.runtime.errors import InputError, Refused, RuleError
from sortilege.runtime.evaluate import Evaluator, Scope
from sortilege.runtime.inputs import InputReader, declared_name
from sortilege.runtime.markdown import as_plain_text, escaped, unwrapped
from sortilege.runtime.phrases import phrase
from sortilege.runtime.values import Record, Value, as_text, is_number

FORMATS = ("markdown", "text")


def render_card(
    evaluator: Evaluator, full_id: str, form: str, variables: Mapping[str, object], lang: str
) -> str:
    if form not in FORMATS:
        raise InputError("not-choice", name="format", options=", ".join(FORMATS), value=as_text(form)[:80])
    card = _Card(evaluator, lang, variables).knowing([full_id])
    markdown = "\n\n".join(filter(None, card.blocks(evaluator.store.entry(full_id))))
    return markdown if form == "markdown" else as_plain_text(markdown)


def _says_nothing(value: Value, declared: Declaration) -> bool:
    """Whether a value tells the reader nothing: it is absent, empty, or a "no" that is the usual case."""
    if value is False:
        return declared.get("default") is False
    if isinstance(value, Record):
        return all(part is None for part in value.values())
    return value is None or value == ()


class _Card(Display):
    def __init__(self, evaluator: Evaluator, lang: str, variables: Mapping[str, object]) -> None:
        super().__init__(evaluator.store, lang)
        self._evaluator = evaluator
        # A bot gives one character's variables with any entry, so a name is wrong only if no kind has it.
        kinds = map(self.store.kind, self.store.members("kind"))
        known = [name for kind in kinds for name in kind["variables"]]
        self._given = {
            declared_name(as_text(name), known).lower(): given for name, given in variables.items()
        }

    def blocks(self, entry: Entry) -> Iterator[str]:
        title = f"**{escaped(self.text(entry['name']))}**"
        long_fields: list[str] = []
        if is_content(entry):
            title += f" ({escaped(self.text(self.store.kind(entry['kind'])['name']))})"
            lines, long_fields = self._fields(entry)
        else:
            lines = self._rows(entry) if entry["kind"] == "table" else []
        yield "\n".join([title, *(f"- {line}" for line in lines)])
        yield self._markdown(entry["description"]) if "description" in entry else ""
        yield from long_fields

    def _line(self, label: str, value: Value, declared: Declaration) -> str:
        shown = escaped(self.value(value, declared))
        return phrase("part", self.lang, label=f"**{escaped(label)}**", value=shown)

    def _fields(self, entry: ContentEntry) -> tuple[list[str], list[str]]:
        """The lines of the stat block, and the fields that are prose."""
        kind = self.store.kind(entry["kind"])
        derived = {name: type_of(step) for name, step in kind["derived"].items() if not step.get("quiet")}
        lines, long_fields = [], []
        for name, declared in (kind["fields"] | derived).items():
            value, label = self.store.field(entry["id"], name), self.label(declared, name)
            if _says_nothing(value, declared):
                continue
            if declared["type"] == "prose" and name not in derived:
                long_fields.append(f"**{escaped(label)}**\n{self._markdown(entry['values'][name])}")
            elif declared["type"] == "map" and declared["of"]["type"] in ("formula", "measure"):
                lines += [
                    self._line(self.part_label(declared, key, part), part, declared["of"])
                    for key, part in value.items()
                ]
            else:
                lines.append(self._line(label, value, declared))
        return lines, long_fields

    def _rows(self, table: TableEntry) -> list[str]:
        by = table["by"]
        columns = {name: column for name, column in table["columns"].items() if name != by}
        lines = []
        for row in self.store.rows(table["id"]):
            cells = Record({name: row[name] for name in columns})
            if len(columns) == 1:
                lines.append(self._line(self._key(table, row), *cells.values(), *columns.values()))
            else:
                lines.append(self._line(self._key(table, row), cells, {"type": "record", "fields": columns}))
        return lines

    def _key(self, table: TableEntry, row: Record) -> str:
        key = row[table["by"]]
        if table["by"] == "roll":
            return "–".join(map(str, dict.fromkeys(key.values())))
        if table["by"] == "key":
            return self.value(key, table["columns"]["key"])
        return "…" if key is None else phrase("up-to", self.lang, top=self.number(key))

    def _markdown(self, prose: Prose) -> str:
        return unwrapped(super().plain(prose.get(self.lang) or next(iter(prose.values()))))

    def plain(self, version: ProseVersion, evaluate: Callable[[Tree], Value] | None = None) -> str:
        """Prose inside a value, which must fit on one line."""
        lines = as_plain_text(self._markdown({self.lang: version})).split("\n")
        return " ".join(filter(None, map(str.strip, lines)))

    def mark(self, mark: Mark, evaluate: Callable[[Tree], Value] | None = None) -> str:
        if "embed" in mark and "members" in mark:
            return escaped(self.value(tuple(mark["members"])))
        return escaped(super().mark(mark, evaluate))

    def formula(
        self, tree: Tree, variables: Mapping[str, Declaration], declared: Declaration | None = None
    ) -> str:
        """With the variables that were given worked in: `40 m` for `ESS × 10 m`."""
        read, known = names_in(tree), self._variables(variables)
        if read and read <= known.keys():
            # Dice are never thrown here: they fail for want of faces, and are printed below.
            with suppress(RuleError, Refused):
                return self.value(self._evaluator.evaluate(tree, known), declared)
        literals = {
            name: literal_tree(value)
            for name, value in known.items()
            if is_number(value) or isinstance(value, bool | str)
        }
        return super().formula(substitute(tree, literals), variables, declared)

    def _variables(self, declarations: Mapping[str, Declaration]) -> Scope:
        reader, known = InputReader(self.store, ""), {}
        for name, declared in declarations.items():
            if (given := self._given.get(name.lower())) is not None:
                known[name] = reader.read(given, declared, name)
        return known
