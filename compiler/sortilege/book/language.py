"""The book in one language: its own phrases, and the names, links and formulas that every page shows."""

from __future__ import annotations

import marshal
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Formatter

from sortilege.book.addresses import last_part, list_path
from sortilege.book.index import Index
from sortilege.book.prose.tree import Foreign, Inline, Link, LiveFormula
from sortilege.book.text import as_json, as_key
from sortilege.model.declarations import Common, Declaration, Option, Stored, StoredFormula
from sortilege.model.dependencies import Memo
from sortilege.model.entries import is_content_kind
from sortilege.model.parts import variables_of
from sortilege.model.prose import FormulaMark
from sortilege.model.texts import Templates, Translations, fill, translate
from sortilege.model.trees import Tree, names_in
from sortilege.runtime.display import Display, humanize
from sortilege.runtime.values import decode

# The keys of a declaration that the browser needs to show a value.
_SHAPE_KEYS = ("type", "dimension", "keywords", "options", "of", "keys", "fields", "to")


@cache
def catalogue() -> dict[str, Templates]:
    return tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


@cache
def _split(template: str) -> list[tuple[str, str | None]]:
    """Each run of words in a template, and the name of the detail that follows it."""
    return [(words, name) for words, name, _, _ in Formatter().parse(template)]


def _shape(tree: Tree, declared: Declaration) -> Mapping[str, object]:
    """As little of a formula's type as will do, since each page repeats it."""
    match declared["type"], tree:
        case "measure", ["measure", amount, _] if amount is not None:
            return {"type": "measure"}
        case "formula" | "integer" | "number", _:
            return {"type": "boolean" if declared.get("gives") == "boolean" else "number"}
    return {key: declared.get(key) for key in _SHAPE_KEYS if key in declared}


class Language:
    def __init__(self, index: Index, lang: str) -> None:
        self.index = index
        self.store = index.store
        self.lang = lang
        self.display = Display(index.store, lang)
        # The language of the book's own phrases.
        self.words_lang = "fr" if lang.partition("-")[0] == "fr" else "en"
        self.words = {
            key: template
            for key, templates in catalogue().items()
            if isinstance(template := templates[self.words_lang], str)
        }
        # A field and the marks that quote it print alike, and so do the formulas of many entries.
        self._printed = Memo(index.recorder, self._print)

    def phrase(self, key: str, **details: object) -> str:
        """One of the book's own phrases, around plain words and numbers."""
        return fill(catalogue()[key], self.words_lang, details)

    def say(self, key: str, **parts: Inline) -> Inline:
        """One of the book's own phrases, around parts of the tree."""
        return tuple([(words, parts[name]) if name else words for words, name in _split(self.words[key])])

    def text(self, text: Translations) -> str:
        return translate(text, self.lang)

    def tagged(self, text: Translations) -> Inline:
        """A text, which says what language it is in if it has no translation."""
        if self.lang in text or not text:
            return text.get(self.lang, "")
        return Foreign(*next(iter(text.items())))

    def label(self, declared: Common | Option, name: str) -> Inline:
        return self.tagged(declared["label"]) if "label" in declared else humanize(name)

    def name(self, entry_id: str) -> str:
        named = self.index.named(entry_id)
        return self.text(named.names) if named else humanize(last_part(entry_id))

    def tagged_name(self, entry_id: str) -> Inline:
        named = self.index.named(entry_id)
        return self.tagged(named.names) if named else self.name(entry_id)

    def link(self, entry_id: str) -> Inline:
        """Only words, for an entry that a patch hides."""
        named = self.index.named(entry_id)
        return Link(entry_id, self.tagged(named.names)) if named else self.name(entry_id)

    def kind_name(self, kind: str) -> str:
        return self.name(kind) if is_content_kind(kind) else self.words[f"one-{kind}"]

    def plural(self, kind: str) -> str:
        if not is_content_kind(kind):
            return self.words[f"many-{kind}"]
        entry = self.store.kind(kind)
        return self.text(entry.get("plural") or entry["name"])

    def list_link(self, kind: str, label: Inline = "", query: str = "") -> Link:
        return Link(list_path(kind), label or self.plural(kind), query)

    def pack_name(self, pack: str) -> str:
        return self.text(self.index.packs[pack]["name"])

    def pack_link(self, pack: str) -> Link:
        return Link(f"{pack}/index", self.tagged(self.index.packs[pack]["name"]))

    def value_words(self, stored: Stored, declared: Declaration) -> str:
        """Names come from the index, so that a page does not depend on all of each entry that it names."""
        if declared["type"] == "ref" and stored:
            return self.name(stored)
        if declared["type"] == "list" and declared["of"]["type"] == "ref" and stored:
            return ", ".join(self.value_words(item, declared["of"]) for item in stored)
        return self.display.value(decode(stored, declared), declared)

    def quoted_formula(self, mark: FormulaMark) -> Inline:
        """A formula in a text. The browser cannot run one that names the inputs of a rule."""
        kind = mark.get("kind")
        printed = self._formula(mark, mark["type"], kind)
        return printed if kind or not names_in(mark["tree"]) else printed.text

    def field_formula(self, stored: StoredFormula, declared: Declaration, kind: str | None) -> Inline:
        """A formula as a value. The browser runs it if it has dice, or reads the variables of `kind`."""
        printed = self._formula(stored, declared, kind)
        return printed if (kind if "variables" in stored else stored.get("dice")) else printed.text

    def _formula(
        self, formula: FormulaMark | StoredFormula, declared: Declaration, kind: str | None
    ) -> LiveFormula:
        tree, read = formula["tree"], formula.get("variables")
        # A kind declares the variables of all its formulas, so its id can stand for them.
        variables = None if kind else variables_of(declared)
        return self._printed(
            as_key((tree, _shape(tree, declared), formula.get("dice"), read, kind, variables))
        )

    def _print(self, key: bytes) -> LiveFormula:
        tree, shape, has_dice, read, kind, variables = marshal.loads(key)
        data = {"tree": tree, "type": shape}
        if has_dice:
            data["dice"] = True
        if kind and read is not None:
            data |= {"kind": kind, "variables": read}
        variables = self.store.kind(kind)["variables"] if kind else variables
        return LiveFormula(self.display.formula(tree, variables, shape), as_json(data))
