"""The packs that an import builds on, and a trial of the files that it would write."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Protocol, TypeVar

from sortilege.compiling.compile import Compiled, compile_packs
from sortilege.compiling.read.manifest import Pack, in_build_order, read_manifest
from sortilege.diagnostics import Diagnostic, Phrase, Report, Span, suggest
from sortilege.diagnostics.catalogue import LANGUAGES
from sortilege.importers.table import Route, Stopped, stopped
from sortilege.importers.words import gist, short_slug
from sortilege.importers.writing.new_yaml import document
from sortilege.runtime.store import is_of_kind
from sortilege.runtime.values import Json
from sortilege.schema.core import CORE_KINDS
from sortilege.source.ids import RESERVED
from sortilege.source.nodes import Mapping, Node, Scalar, SourceFile
from sortilege.source.reader import read_yaml

MANIFEST = "pack.yaml"
_Item = TypeVar("_Item")
# Where in the user's file the value at a route came from.
Locator = Callable[[Route], tuple[Span, Phrase]]


class Tracker(Protocol):
    def __call__(self, items: Iterable[_Item], /) -> Iterable[_Item]: ...


@dataclass
class Plan:
    """`files` are new, and `edits` replace files of the pack. `summary` is what to tell the user."""

    files: dict[str, str] = field(default_factory=dict)
    edits: dict[str, str] = field(default_factory=dict)
    origins: dict[str, Locator] = field(default_factory=dict)
    summary: list[Phrase] = field(default_factory=list)
    requires: list[str] = field(default_factory=list)


@dataclass
class Ground:
    """`target` is the pack at `folder`, if there is one yet. It is among `packs`."""

    packs: list[Pack]
    target: Pack | None
    folder: str
    folder_name: str

    @cached_property
    def pack_id(self) -> str:
        if self.target:
            return self.target.id
        name = short_slug(self.folder_name) or "spells"
        taken = RESERVED.fullmatch(name) or name in CORE_KINDS or any(it.id == name for it in self.packs)
        return f"{name}-pack" if taken else name

    @cached_property
    def entries(self) -> dict[str, Json]:
        compiled = compile_packs(self.packs, Report()) if self.packs else None
        if compiled and not compiled.ok:
            raise Stopped(*(it for it in compiled.diagnostics if it.severity == "error"))
        return dict(compiled.registry["entries"]) if compiled and compiled.registry else {}

    def own_kind(self, name: str) -> Json | None:
        """The kind that this word means inside the target pack."""
        for pack in (self.target.id, *reversed(self.target.required)) if self.target else ():
            if found := self.entries.get(f"{pack}/kind/{name}"):
                return found
        return None

    def manifest(self, languages: Sequence[str], requires: Sequence[str] = (), **details: Any) -> str:
        title = self.folder_name.replace("-", " ").replace("_", " ").strip() or self.pack_id
        name = in_languages(title[0].upper() + title[1:], languages)
        keys = {
            "format": 1,
            "id": self.pack_id,
            "name": name,
            "version": "0.1.0",
            "languages": list(languages),
        }
        return document(keys | ({"requires": list(requires)} if requires else {}) | details)

    def trial(self, plan: Plan) -> Compiled:
        """The packs as they would be."""
        report = Report()
        written = {name: text.encode() for name, text in (plan.files | plan.edits).items()}
        pack = self.target
        name = pack.node.file.path.rpartition("/")[2] if pack else MANIFEST
        if name in written:
            pack = read_manifest(
                written.pop(name), f"{self.folder}/{name}", self.folder, self.folder_name, report
            )
        if pack is None:
            raise Stopped(*report)
        if self.target:
            pack = replace(
                pack, files={**self.target.files, **written}, images=self.target.images, named=True
            )
        else:
            pack = replace(pack, files=written, named=True)
        packs = {it.id: replace(it) for it in self.packs} | {pack.id: pack}
        return compile_packs(in_build_order(packs, report), report)

    def relocated(self, compiled: Compiled, plan: Plan, report: Report) -> None:
        """Report what the trial found in the new files, at its place in the user's own."""
        prefix = next(it for it in compiled.packs if it.id == self.pack_id).path_of("")
        untranslated = False
        for found in compiled.diagnostics:
            name = found.file.removeprefix(prefix)
            if name not in plan.origins:
                report.extend([found] if found.severity == "error" else [])
            elif found.code != "missing-translation" or not untranslated:
                untranslated |= found.code == "missing-translation"
                span, place = plan.origins[name](_route_at(plan.files[name], found))
                worded = {lang: found.in_language(lang) for lang in LANGUAGES}
                key = "import-cell/checked" if found.severity == "error" else "import-warning"
                report.add(
                    key,
                    span,
                    place=place,
                    why={lang: it.message for lang, it in worded.items()},
                    mend={lang: it.hint or "" for lang, it in worded.items()},
                )


def in_languages(text: str, languages: Sequence[str]) -> str | dict[str, str]:
    return dict.fromkeys(languages, text) if len(languages) > 1 else text


def _route_at(text: str, found: Diagnostic) -> Route:
    node: Node = (read_yaml(SourceFile("", text), Report()) or [Scalar(SourceFile("", ""), 1, 1, "")])[0]
    route: Route = ()
    while not isinstance(node, Scalar):
        starts: list[tuple[str | int, Node, Node]]
        if isinstance(node, Mapping):
            starts = [(key, node.keys[key], it) for key, it in node.values.items()]
        else:
            starts = [(position, it, it) for position, it in enumerate(node.items)]
        passed = [it for it in starts if (it[1].line, it[1].column) <= (found.line, found.column)]
        if not passed:
            break
        route, node = (*route, passed[-1][0]), passed[-1][2]
    return route


def find_kind(entries: dict[str, Json], written: str, preferred: Sequence[str] = ()) -> Json:
    """By its id or by its name. The packs in `preferred` are tried first."""
    kinds = {full_id: it for full_id, it in entries.items() if it["kind"] == "kind"}
    wanted, span = written.strip().lower(), Span(written)
    if wanted in CORE_KINDS:
        raise stopped("import-kind/core", span, name=written)
    found = [it for it in kinds if is_of_kind(it, wanted)] or [
        full_id
        for full_id, it in kinds.items()
        if gist(wanted) in map(gist, (*it["name"].values(), *it.get("plural", {}).values()))
    ]
    found = [it for it in found if it.partition("/")[0] in preferred] or found
    if len(found) == 1:
        return kinds[found[0]]
    names = [it.replace("/kind/", "/") for it in found or kinds]
    if found:
        raise stopped("import-kind/ambiguous", span, name=written, names=", ".join(names))
    spellings = {it if "/" in wanted else it.partition("/")[2]: it for it in names}
    nearest = spellings.get(suggest(wanted, spellings) or "")
    raise stopped("import-kind", span, nearest=nearest, name=written, names=", ".join(names) or "-")
