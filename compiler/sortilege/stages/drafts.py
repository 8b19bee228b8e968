"""A pack's files, split into entries that have a kind and an id but are not checked yet."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from sortilege.diagnostics import Report, Span, suggest
from sortilege.source.decoding import decode
from sortilege.source.ids import slug
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence, SourceFile
from sortilege.source.reader import read_yaml
from sortilege.stages.manifest import Pack, checked_id

_WRITTEN_ID = re.compile(r"(?im)\bid[\"']?\s*:\s*[\"']?([\w-]+)")
_HEADING = re.compile(r"(?m)^ {0,3}#{1,6}[ \t]+(\S.*)$|^(\S.*)\n=+[ \t]*$")


@dataclass(slots=True)
class Draft:
    pack: str
    # As written, until the index makes it a core kind's name or a kind's full id.
    kind: str
    local_id: str
    aliases: tuple[str, ...]
    node: Mapping
    id: str = ""

    def place(self, key: str = "id") -> Span:
        return (self.node.get(key) or next(iter(self.node.keys.values()), self.node)).span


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
    for chapter in pack.node.scalars("contents"):
        _read_chapter(pack, chapter, reading, report)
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
    entries = [
        it for node in documents or () for it in (node.items if isinstance(node, Sequence) else [node])
    ]
    for node in entries:
        if draft := _draft(node, pack.id, stem if len(entries) == 1 else None, report):
            reading.drafts.append(draft)
        elif isinstance(node, Mapping) and (named := node.scalar("name")):
            reading.lost_ids.add(slug(named.text))
    if report.has_errors(before):
        reading.lost_ids |= {stem, *map(slug, _WRITTEN_ID.findall(file.text if file else ""))}


def _draft(node: Node, pack: str, file_id: str | None, report: Report) -> Draft | None:
    if not isinstance(node, Mapping):
        if not (isinstance(node, Scalar) and node.is_null):
            report.add("not-an-entry", node.span)
        return None
    kind, written_id = node.scalar("kind"), node.scalar("id")
    first_key = next(iter(node.keys.values()), node)
    if kind is None:
        _report_missing(node, "kind", "missing-key/kind", report)
        return None
    target = node.scalar("target") if kind.text.lower() == "patch" else None
    if written_id:
        local_id = checked_id(written_id.text, written_id.span, report)
    elif file_id is not None:
        local_id = checked_id(file_id, first_key.span, report)
    elif target:
        local_id = slug(target.text.rpartition("/")[2])
    else:
        _report_missing(node, "id", "missing-key/id", report)
        return None
    former = node.get("aliases")
    listed = former.items if isinstance(former, Sequence) else [former]
    aliases = [
        checked_id(it.text, it.span, report) for it in listed if isinstance(it, Scalar) and not it.is_null
    ]
    return Draft(pack, kind.text.strip().lower(), local_id, tuple(aliases), node)


def _report_missing(node: Mapping, name: str, key: str, report: Report) -> None:
    misspelt = suggest(name, node.keys)
    if misspelt and misspelt.lower() != name:
        report.add("unknown-key", node.keys[misspelt].span, nearest=name, name=misspelt, names=name)
    else:
        report.add(key, next(iter(node.keys.values()), node).span)


def _read_chapter(pack: Pack, chapter: Scalar, reading: Reading, report: Report) -> None:
    """`ID.md` is in the pack's first language, and `ID.fr.md` in French. They make one page."""
    wanted = slug(PurePosixPath(chapter.text.removesuffix(".md")).name)
    by_language: dict[str, str] = {}
    stems = []
    for name in (it for it in pack.files if it.lower().endswith(".md")):
        stem, _, lang = PurePosixPath(name).stem.rpartition(".")
        if not stem or lang.lower() not in {*pack.languages, "en", "fr"}:
            stem, lang = PurePosixPath(name).stem, pack.languages[0]
        stems.append(slug(stem))
        if stems[-1] == wanted and by_language.setdefault(lang.lower(), name) != name:
            other = Span(pack.path_of(by_language[lang.lower()]))
            report.add("duplicate-id", Span(pack.path_of(name)), also=(other, "first-here"), name=wanted)
    if not by_language:
        report.add("missing-chapter", chapter.span, nearest=suggest(wanted, stems), name=wanted)
    versions = {
        lang: _split_heading(file, report)
        for lang, name in by_language.items()
        if (file := _open(pack, name, report))
    }
    if not versions:
        reading.lost_ids.add(wanted)
        return
    file = next(iter(versions.values()))[0].file

    def mapping(values: dict[str, Node]) -> Mapping:
        return Mapping(file, 1, 1, values, {key: Scalar(file, 1, 1, "") for key in values})

    names, bodies = (mapping({lang: it[part] for lang, it in versions.items()}) for part in (0, 1))
    node = mapping({"kind": Scalar(file, 1, 1, "page"), "name": names, "description": bodies})
    reading.drafts.append(Draft(pack.id, "page", checked_id(wanted, chapter.span, report), (), node))


def _split_heading(file: SourceFile, report: Report) -> tuple[Scalar, Scalar]:
    """A chapter's name and its text. The heading's lines are left blank, so that places stay true."""
    heading = _HEADING.search(file.text)
    if heading is None:
        report.add("missing-heading", file.span(1, 1))
        return Scalar(file, 1, 1, file.name), Scalar(file, 0, 1, file.text, "|")
    name = Scalar(
        file, file.text.count("\n", 0, heading.start()) + 1, 1, (heading[1] or heading[2]).strip(" #\t"), '"'
    )
    body = file.text[: heading.start()] + "\n" * heading[0].count("\n") + file.text[heading.end() :]
    blanked = SourceFile(file.path, body, file.pack, file.name)
    return name, Scalar(blanked, 0, 1, body, "|")
