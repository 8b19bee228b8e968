"""What every part of an entry needs on its way to the registry: texts, references and formulas."""

from __future__ import annotations

from collections import abc
from dataclasses import replace
from typing import Literal

from sortilege.compiling.resolve.system import System
from sortilege.diagnostics import Report, Span, suggest
from sortilege.formula.compile import Checked, check_formula, check_measure
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.scope import FAILED, Scope, Typed, spelled_in
from sortilege.model.declarations import Declaration, MeasureType
from sortilege.model.texts import Translations
from sortilege.runtime.display import humanize
from sortilege.source.mends import in_quotes, report_curly
from sortilege.source.nodes import Mapping, Node, Scalar


class Lowering:
    """The state of the work on one entry.

    After an error the work goes on, to find the next one, with a stand-in for the value at fault.
    An entry that has `failed` never reaches a registry.
    """

    def __init__(self, system: System, pack: str, report: Report) -> None:
        self.system = system
        self.pack = system.index.packs[pack]
        self.report = report
        # How many values could not be lowered, whether the error was reported here or elsewhere.
        self.failures = 0
        # How deep the rules that the entry calls can go.
        self.call_depth = 0
        # The total size of the formulas that its prose quotes.
        self.quoted_terms = 0
        self._untranslated: set[str] = set()

    @property
    def failed(self) -> bool:
        return self.failures > 0

    def fail(self) -> None:
        """For a value whose error is reported elsewhere."""
        self.failures += 1

    def error(
        self,
        key: str,
        span: Span,
        /,
        *,
        nearest: str | None = None,
        also: tuple[Span, str] | None = None,
        **details: object,
    ) -> None:
        self.report.add(key, span, nearest=nearest, also=also, **details)
        self.fail()

    def known_name(
        self, name: str, place: Node, known: abc.Collection[str], key: str = "unknown-name"
    ) -> str | None:
        """The one of `known` that the author means, in whatever case. If there is none, that is an error."""
        found = spelled_in(name.strip(), known)
        if found is None:
            self.error(
                key, place.span, nearest=suggest(name, known), name=name, names=", ".join(known) or "-"
            )
        return found

    def versions(self, node: Node, *, translated: bool = True) -> dict[str, Scalar]:
        """A text's scalar in each language. The pack's own come first, since the first is the fallback."""
        if isinstance(node, Scalar):
            found = {self.system.index.packs[node.file.pack].languages[0]: node}
        else:
            written = node.values if isinstance(node, Mapping) else {}
            found = {lang: version for lang, version in written.items() if isinstance(version, Scalar)}
        if node.faulty:
            self.fail()
            return {lang: version for lang, version in found.items() if not version.faulty}
        if isinstance(node, Mapping):
            for lang, version in found.items():
                if lang not in ("en", "fr", *self.system.index.packs[version.file.pack].languages):
                    self.report.add("unknown-language", node.keys[lang].span, name=lang)
        if translated and node.file.pack == self.pack.id:
            self._warn_of_missing_languages(found, node)
        return {lang: found[lang] for lang in (*self.pack.languages, *found) if lang in found}

    def _warn_of_missing_languages(self, present: abc.Container[str], node: Node) -> None:
        """One warning for each language of an entry is enough to send the author there."""
        for lang in self.pack.languages:
            if lang not in present and lang not in self._untranslated:
                self._untranslated.add(lang)
                self.report.add("missing-translation", node.span, lang=lang)

    def text(self, node: Node | None, *, translated: bool = True) -> Translations:
        """With `translated`, the author is warned of each language of the pack that the text lacks."""
        versions = self.versions(node, translated=translated) if node else {}
        for version in versions.values():
            if version.in_curly_quotes:
                self.report.add("kept-quotes", version.span, mend=in_quotes(version.text))
        return {lang: version.text.strip() for lang, version in versions.items()}

    def default_label(self, name: str, place: Node | None) -> Translations:
        """A label made from a name. Given a place, a pack is told which of its languages it lacks."""
        label = {self.pack.languages[0]: humanize(name)}
        if place and place.file.pack == self.pack.id and any(letter.islower() for letter in name):
            self._warn_of_missing_languages(label, place)
        return label

    def reference(self, node: Scalar, kind: str | None, part: tuple[int, int] | None = None) -> str:
        """The full id that a scalar, or a part of one, refers to. After an error it is empty.

        What a patch wrote is resolved from the patch's own pack.
        """
        start, end = part or (0, len(node.text))
        try:
            return self.system.views[node.file.pack].resolve(node.text[start:end].strip(), kind)
        except Problem as problem:
            self.report.append(problem.at(node.span_of(start, end) if part else node.span))
        except AlreadyReported:
            pass
        self.fail()
        return ""

    def scope(
        self, names: abc.Mapping[str, Typed] | None = None, calls: Literal["none", "dice-free", "any"] = "any"
    ) -> Scope:
        return Scope(self.system.views[self.pack.id], {} if names is None else names, calls)

    def formula(
        self,
        node: Node | None,
        scope: Scope,
        wanted: Declaration | None = None,
        part: tuple[int, int] | None = None,
    ) -> Typed:
        if not isinstance(node, Scalar) or node.faulty:
            self.fail()
            return FAILED
        start, end = part or (0, len(node.text))
        checked = check_formula(node.text[start:end], self._seen_from(node, scope), wanted)
        return self.report_problems(checked, node, start)

    def measure(self, node: Scalar, scope: Scope, declared: MeasureType) -> Typed:
        return self.report_problems(check_measure(node.text, self._seen_from(node, scope), declared), node)

    def _seen_from(self, node: Node, scope: Scope) -> Scope:
        """A formula that a patch wrote sees what the patch's pack sees."""
        if node.file.pack == self.pack.id:
            return scope
        return replace(scope, world=self.system.views[node.file.pack])

    def report_problems(self, checked: Checked, node: Scalar, offset: int = 0) -> Typed:
        if checked.problems and not offset and node.in_curly_quotes:
            report_curly(node.file, node.file.offset(node.line, node.column), node.text, self.report)
        else:
            for problem in checked.problems:
                self.report.append(problem.at(node.span_of(offset + problem.start, offset + problem.end)))
        for note in checked.notes:
            self.report.append(note.at(node.span_of(offset + note.start, offset + note.end)))
        if checked.typed is FAILED:
            self.fail()
        self.call_depth = max(self.call_depth, checked.call_depth)
        return checked.typed


def flag(node: Mapping, key: str) -> bool | None:
    """A validated yes or no. It is None when the key is absent or at fault."""
    written = node.scalar(key)
    return written.value if written and isinstance(written.value, bool) else None


def empty_mapping(place: Node) -> Mapping:
    return Mapping(place.file, place.line, place.column, {}, {})


def count_values(value: object, most: int) -> int:
    """How many values some JSON holds. It stops past `most`, since shared parts can stand for billions."""
    count, waiting = 1, [value]
    while waiting and count <= most:
        item = waiting.pop()
        if isinstance(item, list):
            count += len(item)
            waiting += item
        elif isinstance(item, dict):
            waiting.append([*item.values()])
    return count
