"""A pack's files, split into entries that have a kind and an id but are not checked yet."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from sortilege.compiling.read.chapters import chapter_files, chapter_id, chapter_node
from sortilege.compiling.read.manifest import Pack, checked_id
from sortilege.diagnostics import Phrase, Report, Span, suggest
from sortilege.model.dependencies import Recorder
from sortilege.source.decoding import decode
from sortilege.source.ids import slug
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence, SourceFile
from sortilege.source.reader import read_yaml

_WRITTEN_ID = re.compile(r"(?im)\bid[\"']?\s*:\s*[\"'“]?([\w-]+)")


@dataclass(slots=True)
class Draft:
    pack: str
    # As written, until the index makes it a core kind's name or a kind's full id.
    kind: str
    local_id: str
    aliases: tuple[str, ...]
    # The files that it is written in, by their path in the pack. A chapter has one for each language.
    files: tuple[str, ...]
    # A build knows the ids of unchanged files already, and parses such a file only if this is called.
    parse: Callable[[], Mapping]
    # The index sets these two.
    id: str = ""
    recorder: Recorder | None = None
    # Whether `node` already holds what the entry takes from the one that it extends.
    has_inherited: bool = False
    # For an entry that a patch changes, its source as it was before any did.
    unpatched: Mapping | None = None

    @property
    def node(self) -> Mapping:
        if self.recorder:
            self.recorder.note("source", self.id)
        return self.parse()

    @node.setter
    def node(self, patched: Mapping) -> None:
        self.parse = lambda: patched

    def place(self, key: str = "id") -> Span:
        node = self.node
        return (node.get(key) or node.first_key).span


@dataclass
class Reading:
    drafts: list[Draft] = field(default_factory=list)
    # Ids that an entry too broken to read may have had. A reference to one is not a second mistake.
    lost_ids: set[str] = field(default_factory=set)


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def read_pack(pack: Pack, report: Report) -> Reading:
    reading = Reading()
    for name in filter(is_yaml, pack.files):
        read_file(pack, name, reading, report)
    read_chapters(pack, reading, report)
    return reading


def _open(pack: Pack, name: str, report: Report) -> SourceFile | None:
    path = pack.path_of(name)
    text = decode(pack.files[name], path, report)
    return None if text is None else SourceFile(path, text, pack.id, name)


def read_file(pack: Pack, name: str, reading: Reading, report: Report) -> None:
    before = len(report)
    stem = slug(name.rpartition("/")[2].rpartition(".")[0])
    file = _open(pack, name, report)
    documents = read_yaml(file, report) if file else None
    listed = (
        item for node in documents or () for item in (node.items if isinstance(node, Sequence) else [node])
    )
    entries = [item for item in listed if not (isinstance(item, Scalar) and item.is_null)]
    for node in entries:
        if draft := _draft(node, pack.id, stem if len(entries) == 1 else None, report):
            reading.drafts.append(draft)
        elif isinstance(node, Mapping):
            guesses = (node.scalar(key) for key in ("name", _misspelling_of("id", node) or "id"))
            reading.lost_ids |= {slug(guess.text) for guess in guesses if guess}
    if report.has_errors(before):
        reading.lost_ids |= {stem, *map(slug, _WRITTEN_ID.findall(file.text if file else ""))}


def _draft(node: Node, pack: str, file_id: str | None, report: Report) -> Draft | None:
    if not isinstance(node, Mapping):
        report.add("not-an-entry", node.span)
        return None
    kind, written_id = node.scalar("kind"), node.scalar("id")
    if kind is None:
        _report_missing(node, "kind", "missing-key/kind", report)
        return None
    target = node.scalar("target") if kind.text.lower() == "patch" else None
    if written_id:
        local_id = checked_id(written_id.text, written_id, report)
    elif file_id is not None:
        local_id = checked_id(file_id, node.first_key, report)
    elif target:
        local_id = slug(target.text.rpartition("/")[2])
    else:
        _report_missing(node, "id", "missing-key/id", report)
        return None
    former = node.get("aliases")
    listed = former.items if isinstance(former, Sequence) else [former]
    aliases = [
        checked_id(alias.text, alias, report)
        for alias in listed
        if isinstance(alias, Scalar) and not alias.is_null
    ]
    return Draft(pack, kind.text.strip().lower(), local_id, tuple(aliases), (node.file.name,), lambda: node)


def _misspelling_of(name: str, node: Mapping) -> str | None:
    """`id` and `kind` look alike, but one is never meant for the other."""
    return suggest(
        name, [key for key in node.keys if key.lower() == name or key.lower() not in ("id", "kind")]
    )


def _report_missing(node: Mapping, name: str, key: str, report: Report) -> None:
    written = node.get(name)
    misspelt = _misspelling_of(name, node)
    if isinstance(written, Mapping | Sequence):
        found = Phrase("expected.array" if isinstance(written, Sequence) else "expected.object")
        report.add("wrong-type", written.span, wanted=Phrase("expected.string"), found=found)
    elif misspelt and misspelt.lower() != name:
        report.add("unknown-key", node.keys[misspelt].span, nearest=name, name=misspelt, names=name)
    else:
        report.add(key, node.first_key.span)


def _chapter(pack: Pack, local_id: str, files: dict[str, str], node: Mapping) -> Draft:
    return Draft(pack.id, "page", local_id, (), tuple(files.values()), lambda: node)


def read_chapters(pack: Pack, reading: Reading, report: Report) -> None:
    wanted = {chapter_id(item.text): item for item in pack.node.scalars("contents")}
    files = chapter_files(pack, wanted, report)
    for name, written in wanted.items():
        if name not in files:
            report.add(
                "missing-chapter", written.span, nearest=suggest(name, files), name=name or written.text
            )
        versions = {
            lang: file for lang, path in files.get(name, {}).items() if (file := _open(pack, path, report))
        }
        if node := chapter_node(versions, report):
            reading.drafts.append(_chapter(pack, checked_id(name, written, report), files[name], node))
        else:
            reading.lost_ids.add(name)
