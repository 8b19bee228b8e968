"""What the views of one page share: its language, the texts read so far, and the entries being shown."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TypeAlias

from sortilege.book.addresses import pack_of
from sortilege.book.language import Language
from sortilege.book.prose.reader import Document, EmbedPlace, read
from sortilege.book.prose.tree import Block, Foreign, ForeignBlocks, Image, Inline, Link, Styled
from sortilege.book.writers import plain
from sortilege.model.entries import is_content
from sortilege.model.prose import EmbedMark, LinkMark, Mark, ProseVersion
from sortilege.model.texts import Translations
from sortilege.model.trees import Tree

# Prose that a formula gave is stored as plain strings, with no marks.
AnyProse: TypeAlias = Mapping[str, ProseVersion | str]


class View:
    """`embed` shows an entry inside a text. It is passed in because it shows texts in turn."""

    def __init__(self, language: Language, embed: Callable[[View, EmbedPlace], Block]) -> None:
        self.language = language
        self.index = language.index
        self.store = language.store
        # The entries being shown, outermost first, and how many embeds the inner ones have had.
        self.within: list[str] = []
        self.inner_embeds = 0
        self.lacks_translation = False
        self._embed = embed
        # By the identity of a text, which is kept beside its document so that nothing else takes it.
        self._documents: dict[int, tuple[AnyProse, Document]] = {}

    @contextmanager
    def inside(self, entry_id: str) -> Iterator[None]:
        if not self.within:
            self.inner_embeds = 0
        self.within.append(entry_id)
        yield
        self.within.pop()

    def own_text(self, text: Translations) -> Inline:
        """A text of the entry at hand: if it is not translated, the page says so."""
        self.lacks_translation |= self.language.lang not in text
        return self.language.tagged(text)

    def document(self, prose: AnyProse, owner: str) -> Document:
        """`owner` is the path of the page that the text belongs to."""
        if id(prose) not in self._documents:
            self._documents[id(prose)] = (prose, self._read(prose, owner, self.mark))
        return self._documents[id(prose)][1]

    def _read(self, prose: AnyProse, owner: str, show_mark: Callable[[Mark], Inline]) -> Document:
        version = prose.get(self.language.lang, next(iter(prose.values())))
        if isinstance(version, str):
            version = {"text": version}
        return read(version, owner, show_mark, partial(self._find_chapter, pack_of(owner)))

    def _find_chapter(self, pack: str, name: str) -> str | None:
        chapter = f"{pack}/page/{name}"
        return chapter if self.index.named(chapter) else None

    def _other_language(self, prose: AnyProse) -> str | None:
        """The language that a text is shown in, if it is not the page's."""
        if self.language.lang in prose:
            return None
        self.lacks_translation = True
        return next(iter(prose))

    def _tagged(self, inline: Inline, prose: AnyProse) -> Inline:
        return Foreign(lang, inline) if inline and (lang := self._other_language(prose)) else inline

    def prose(self, prose: AnyProse | None, owner: str) -> list[Block]:
        if not prose:
            return []
        blocks = [
            self._embed(self, part) if isinstance(part, EmbedPlace) else part
            for part in self.document(prose, owner).parts
        ]
        return [ForeignBlocks(lang, blocks)] if (lang := self._other_language(prose)) else blocks

    def lead(self, prose: AnyProse | None, owner: str) -> Inline:
        """The words of the first paragraph."""
        return self._tagged(self.document(prose, owner).lead(), prose) if prose else ""

    def run_together(self, prose: AnyProse, owner: str) -> Inline:
        """All of a text where blocks cannot go, such as a table's cell."""
        return self._tagged(self.document(prose, owner).run_together(), prose)

    def message(self, prose: AnyProse, owner: str, show_formula: Callable[[Tree], Inline]) -> Inline:
        """The message of a refusal or a check, whose formulas name what its rule or kind declares."""

        def show_mark(mark: Mark) -> Inline:
            return show_formula(mark["tree"]) if "tree" in mark else self.mark(mark)

        return self._tagged(self._read(prose, owner, show_mark).run_together(), prose)

    def plain_text(self, prose: AnyProse, owner: str) -> str:
        return plain.one_line(*plain.lines(self.document(prose, owner).blocks()))

    def plain_lead(self, prose: AnyProse, owner: str) -> str:
        return plain.one_line(self.document(prose, owner).lead())

    def mark(self, mark: Mark) -> Inline:
        if "tree" in mark:
            return self.language.quoted_formula(mark)
        if "link" in mark:
            if "ruling" in mark:
                return self._ruling_link(mark)
            return self._reference(mark["link"], mark)
        if "embed" in mark:
            return self._reference(mark["embed"], mark)
        if "image" in mark:
            return Image(mark["image"], mark["label"])
        if "value" not in mark:
            return mark["label"]
        if mark["type"]["type"] == "ref" and mark["value"]:
            return self.language.link(mark["value"])
        return self.language.value_words(mark["value"], mark["type"])

    def _ruling_link(self, mark: LinkMark) -> Inline:
        """With no label of its own, it is a raised letter after the words that the ruling is behind."""
        words, target = self.language.words, mark["link"]
        if not self.index.named(target):
            return mark.get("label", "")
        anchor = f"#ruling.{mark['ruling']}"
        if "label" in mark:
            return Link(target, mark["label"], anchor)
        return Styled("sup", Link(target, words["ruling-mark"], anchor, title=words["ruling"]))

    def _reference(self, target: str, mark: LinkMark | EmbedMark) -> Inline:
        language, named = self.language, self.index.named(target)
        if not named:
            return mark.get("label") or language.name(target)
        label = mark.get("label") or language.text(named.names)
        if named.kind == "kind":
            return language.list_link(target, label)
        if self.has_example(target, mark):
            return Link(target, label, f"#example.{mark['example']}")
        return Link(target, label if "label" in mark else language.tagged(named.names))

    def has_example(self, target: str, mark: LinkMark | EmbedMark) -> bool:
        """Whether a mark names an example, and no patch has removed it."""
        if "example" not in mark or is_content(entry := self.store.entry(target)):
            return False
        examples = entry.get("examples", ()) if entry["kind"] == "rule" or entry["kind"] == "sheet" else ()
        return any(example.get("id") == mark["example"] for example in examples)
