"""The book in one language: its own words, and what both formats share, worked out once."""

from __future__ import annotations

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sortilege.book.document import Document
from sortilege.book.index import Atlas, pack_of
from sortilege.book.outlines import is_content
from sortilege.book.text import as_json
from sortilege.model.texts import translate
from sortilege.runtime.display import Display, humanize
from sortilege.runtime.trees import names_in
from sortilege.runtime.values import Declaration, Json, decode

_MOST_REMEMBERED = 5000
_TYPE_KEYS = ("type", "dimension", "keywords", "options", "of", "keys", "fields", "to")


@cache
def _catalogue() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


class Printed(NamedTuple):
    text: str
    # What the browser needs to evaluate it, if it is open or holds dice.
    live: str | None


class Edition:
    def __init__(self, atlas: Atlas, lang: str) -> None:
        self.atlas = atlas
        self.store = atlas.store
        self.lang = lang
        self.display = Display(atlas.store, lang)
        self.chrome_lang = "fr" if lang.partition("-")[0] == "fr" else "en"
        self.words = {key: it[self.chrome_lang] for key, it in _catalogue().items()}
        self._documents: dict[int, tuple[Json, Document]] = {}
        # By the id of a mark or a field, which is kept so that the id is not reused.
        self._formulas: dict[int, tuple[Json, Printed]] = {}
        self._printed: dict[str, Printed] = {}

    def forget(self) -> None:
        """Let go of the texts of the last page."""
        self._documents.clear()
        self._formulas.clear()
        if len(self._printed) > _MOST_REMEMBERED:
            self._printed.clear()

    def say(self, key: str, **details: object) -> str:
        return self.words[key].format_map(details)

    def text(self, text: dict[str, str]) -> str:
        return translate(text, self.lang)

    def name(self, entry_id: str) -> str:
        if entry_id in self.atlas.outlines:
            return self.atlas.name(entry_id, self.lang)
        return humanize(entry_id.rpartition("/")[2])

    def pack_name(self, pack: str) -> str:
        return self.text(self.atlas.packs[pack]["name"])

    def kind_name(self, kind: str) -> str:
        return self.name(kind) if is_content(kind) else self.words[f"one-{kind}"]

    def plural(self, kind: str) -> str:
        if not is_content(kind):
            return self.words[f"many-{kind}"]
        entry = self.store.entry(kind)
        return self.text(entry.get("plural") or entry["name"])

    def document(self, prose: Json, owner: str) -> Document:
        """`owner` is the path of the page that the text belongs to."""
        version = prose[self.lang] if self.lang in prose else next(iter(prose.values()))
        if id(version) not in self._documents:

            def chapter(name: str) -> str | None:
                path = f"{pack_of(owner)}/page/{name}"
                return path if path in self.atlas.outlines else None

            written = {"text": version} if isinstance(version, str) else version
            self._documents[id(version)] = (version, Document(written, owner, self.mark_words, chapter))
        return self._documents[id(version)][1]

    def plain(self, prose: Json, owner: str) -> str:
        document = self.document(prose, owner)
        return document.fill_plain(" ".join(it.plain for it in document.blocks))

    def lead(self, prose: Json, owner: str) -> str:
        document = self.document(prose, owner)
        return document.fill_plain(document.lead.plain) if document.lead else ""

    def mark_words(self, mark: Json) -> str:
        if "tree" in mark:
            return self.printed_mark(mark).text
        if "value" in mark:
            return self.display.value(decode(mark["value"], mark["type"]), mark["type"])
        return str(mark["label"]) if "label" in mark else self.name(mark.get("link") or mark["embed"])

    def printed_mark(self, mark: Json) -> Printed:
        if id(mark) not in self._formulas:
            variables = self.store.entry(mark["kind"])["variables"] if "kind" in mark else {}
            runs = "kind" in mark or not names_in(mark["tree"])
            printed = self._print(mark, mark["type"], variables, mark.get("kind"))
            self._formulas[id(mark)] = (mark, printed if runs else Printed(printed.text, None))
        return self._formulas[id(mark)][1]

    def printed_field(self, stored: Json, declared: Declaration, kind: str | None) -> Printed:
        if id(stored) not in self._formulas:
            printed = self._print(stored, declared, declared.get("variables", {}), kind)
            runs = kind if "variables" in stored else stored.get("dice")
            self._formulas[id(stored)] = (stored, printed if runs else Printed(printed.text, None))
        return self._formulas[id(stored)][1]

    def _print(
        self, formula: Json, declared: Declaration, variables: dict[str, Declaration], kind: str | None
    ) -> Printed:
        """A field and the marks that quote it print alike, and so do the formulas of many entries."""
        tree = formula["tree"]
        match declared["type"], tree:
            case "measure", ["measure", amount, _] if amount is not None:
                shape = {"type": "measure"}
            case "formula" | "integer" | "number", _:
                shape = {"type": "boolean" if declared.get("gives") == "boolean" else "number"}
            case _:
                shape = {it: declared[it] for it in _TYPE_KEYS if it in declared}
        mark = {"tree": tree, "type": shape}
        if formula.get("dice"):
            mark["dice"] = True
        if kind and "variables" in formula:
            mark |= {"kind": kind, "variables": formula["variables"]}
        live = as_json(mark)
        if live not in self._printed:
            self._printed[live] = Printed(self.display.formula(tree, variables, declared), live)
        return self._printed[live]
