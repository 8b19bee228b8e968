"""What every part of an entry needs on its way to the registry: texts, references and formulas."""

from __future__ import annotations

from collections import abc
from dataclasses import replace
from typing import Any, Literal

from sortilege.compiling.lower.repeats import Repeats
from sortilege.compiling.resolve.world import System
from sortilege.diagnostics import Report, Span
from sortilege.formula.compile import Checked, check_formula, check_measure
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.scope import FAILED, Scope, Typed
from sortilege.formula.types import Type
from sortilege.runtime.display import humanize
from sortilege.source.mends import in_quotes, report_curly
from sortilege.source.nodes import Mapping, Node, Scalar


class Lowering:
    """One entry's passage. `failed` means that its JSON is not whole, whoever reported why."""

    def __init__(self, system: System, pack: str, report: Report, repeats: Repeats | None = None) -> None:
        self.system = system
        self.repeats = repeats or Repeats()
        self.pack = system.index.packs[pack]
        self.report = report
        self.failed = False
        self.call_depth = 0
        self.quoted_terms = 0
        # The entry's fields, once they are lowered and its prose may quote them.
        self.own_values: dict[str, Any] = {}
        self._untranslated: set[str] = set()

    def error(self, key: str, span: Span, /, **details: Any) -> None:
        self.report.add(key, span, **details)
        self.failed = True

    def scope(
        self, names: abc.Mapping[str, Typed] | None = None, calls: Literal["none", "dice-free", "any"] = "any"
    ) -> Scope:
        return Scope(self.system.worlds[self.pack.id], names or {}, calls)

    def versions(self, node: Node, *, translated: bool = True) -> dict[str, Scalar]:
        """A text's scalar in each language, the pack's own first: the very first is the fallback."""
        if isinstance(node, Scalar):
            found = {self.system.index.packs[node.file.pack].languages[0]: node}
        else:
            written = node.values if isinstance(node, Mapping) else {}
            found = {lang: it for lang, it in written.items() if isinstance(it, Scalar)}
        if node.faulty:
            self.failed = True
            return {lang: it for lang, it in found.items() if not it.faulty}
        if isinstance(node, Mapping):
            for lang, version in found.items():
                if lang not in ("en", "fr", *self.system.index.packs[version.file.pack].languages):
                    self.report.add("unknown-language", node.keys[lang].span, name=lang)
        if translated and node.file.pack == self.pack.id:
            self.note_missing(found, node)
        return {lang: found[lang] for lang in (*self.pack.languages, *found) if lang in found}

    def note_missing(self, present: abc.Container[str], node: Node) -> None:
        """One warning for each language of an entry is enough to send the author there."""
        for lang in self.pack.languages:
            if lang not in present and lang not in self._untranslated:
                self._untranslated.add(lang)
                self.report.add("missing-translation", node.span, lang=lang)

    def text(self, node: Node, *, translated: bool = True) -> dict[str, str]:
        versions = self.versions(node, translated=translated)
        for it in versions.values():
            if it.in_curly_quotes:
                self.report.add("kept-quotes", it.span, mend=in_quotes(it.text))
        return {lang: it.text.strip() for lang, it in versions.items()}

    def texts(self, node: Mapping, *keys: str) -> dict[str, dict[str, str]]:
        return {key: self.text(node.values[key]) for key in keys if key in node.values}

    def default_label(self, name: str, place: Node | None) -> dict[str, str]:
        """A label made from a name. Given a place, a pack is told which of its languages it lacks."""
        label = {self.pack.languages[0]: humanize(name)}
        if place and place.file.pack == self.pack.id and any(letter.islower() for letter in name):
            self.note_missing(label, place)
        return label

    def labelled(self, inferred: Type, place: Node | None = None) -> Type:
        """An inferred type, with a label for each choice and each part that came without one."""
        filled = dict(inferred)
        filled.pop("sole", None)
        if "options" in filled:
            filled["options"] = [
                it if "label" in it else it | {"label": self.default_label(it["id"], place)}
                for it in filled["options"]
            ]
        filled |= {key: self.labelled(filled[key], place) for key in ("of", "keys") if key in filled}
        if "fields" in filled:
            filled["fields"] = {
                name: {"label": self.default_label(name, None)} | self.labelled(part, place)
                for name, part in filled["fields"].items()
            }
        return filled

    def reference(self, node: Scalar, kind: str | None, part: tuple[int, int] | None = None) -> str | None:
        """The full id that a scalar, or a part of one, refers to. A patch's own pack resolves its values."""
        start, end = part or (0, len(node.text))
        try:
            return self.system.worlds[node.file.pack].resolve(node.text[start:end].strip(), kind)
        except Problem as problem:
            self.report.append(problem.at(node.span_of(start, end) if part else node.span))
        except AlreadyReported:
            pass
        self.failed = True
        return None

    def formula(
        self, node: Node | None, scope: Scope, wanted: Type | None = None, part: tuple[int, int] | None = None
    ) -> Typed:
        if not isinstance(node, Scalar) or node.faulty:
            self.failed = True
            return FAILED
        start, end = part or (0, len(node.text))
        return self._accept(
            check_formula(node.text[start:end], self._seen_from(node, scope), wanted), node, start
        )

    def measure(self, node: Scalar, scope: Scope, declared: Type) -> Typed:
        return self._accept(check_measure(node.text, self._seen_from(node, scope), declared), node, 0)

    def _seen_from(self, node: Node, scope: Scope) -> Scope:
        return (
            scope
            if node.file.pack == self.pack.id
            else replace(scope, world=self.system.worlds[node.file.pack])
        )

    def _accept(self, checked: Checked, node: Scalar, offset: int) -> Typed:
        if checked.problems and not offset and node.in_curly_quotes:
            report_curly(node.file, node.file.offset(node.line, node.column), node.text, self.report)
        else:
            for problem in checked.problems:
                self.report.append(problem.at(node.span_of(offset + problem.start, offset + problem.end)))
        self.failed |= checked.typed is FAILED
        self.call_depth = max(self.call_depth, checked.call_depth)
        return checked.typed


def values_in(value: object, most: int) -> int:
    """How many values some JSON holds. It stops past `most`, since shared parts can stand for billions."""
    count, waiting = 1, [value]
    while waiting and count <= most:
        item = waiting.pop()
        if isinstance(item, dict | list):
            count += len(item)
            waiting += item.values() if isinstance(item, dict) else item
    return count
