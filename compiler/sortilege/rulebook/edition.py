"""The book in one language: its own words, and what both formats share, worked out once."""

from __future__ import annotations

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sortilege.rulebook.atlas import Atlas, pack_of
from sortilege.rulebook.document import Document
from sortilege.rulebook.outlines import is_content
from sortilege.rulebook.text import as_json
from sortilege.runtime.display import Display, humanize
from sortilege.runtime.phrases import translate
from sortilege.runtime.trees import names_in
from sortilege.runtime.values import Declaration, Json, decode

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
        self._printed: dict[tuple[str, int, str | None], tuple[Declaration, Printed]] = {}
        self._marks: dict[str, Printed] = {}

    def forget(self) -> None:
        """Let go of the texts of the last page."""
        self._documents.clear()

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
        live = as_json({key: part for key, part in mark.items() if key != "at"})
        if live not in self._marks:
            runs = "kind" in mark or not names_in(mark["tree"])
            self._marks[live] = Printed(self.display.mark(mark), live if runs else None)
        return self._marks[live]

    def printed_field(self, stored: Json, declared: Declaration, kind: str | None) -> Printed:
        key = (as_json(stored["tree"]), id(declared), kind)
        if key not in self._printed:
            mark = {"tree": stored["tree"], "type": {it: declared[it] for it in _TYPE_KEYS if it in declared}}
            if declared["type"] == "formula":
                mark["type"] = {"type": declared.get("gives", "number")}
            if stored.get("dice"):
                mark["dice"] = True
            if "variables" in stored and kind:
                mark |= {"kind": kind, "variables": stored["variables"]}
            text = self.display.formula(stored["tree"], declared.get("variables", {}), declared)
            runs = "kind" in mark or ("dice" in mark and "variables" not in stored)
            # The declaration is kept so that its id is never reused.
            self._printed[key] = (declared, Printed(text, as_json(mark) if runs else None))
        return self._printed[key][1]
