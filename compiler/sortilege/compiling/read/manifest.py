"""A pack's `pack.yaml`, and the order in which packs build on one another."""

from __future__ import annotations

import re
from collections.abc import Callable
from collections.abc import Mapping as AbstractMapping
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from sortilege import limits
from sortilege.diagnostics import Diagnostic, Report, Span, suggest
from sortilege.runtime.inputs import read_number
from sortilege.schema.core import CORE_KINDS, PACK_SCHEMA
from sortilege.schema.validate import Validator
from sortilege.source.decoding import decode
from sortilege.source.ids import ID, RESERVED, slug
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence, SourceFile
from sortilege.source.reader import read_yaml

# The newest format of pack that this version reads. It changes apart from the format of registries.
PACK_FORMAT = 1
IMAGE_TYPES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_VALIDATOR = Validator(PACK_SCHEMA)


@dataclass(frozen=True)
class Requirement:
    pack: str
    versions: SpecifierSet
    span: Span


@dataclass
class Pack:
    """`files` holds the YAML and Markdown, and `images` what reads each picture, by path in the pack."""

    id: str
    folder: str
    version: str
    languages: list[str]
    requires: list[Requirement]
    node: Mapping
    files: AbstractMapping[str, bytes] = field(default_factory=dict)
    images: AbstractMapping[str, Callable[[], bytes]] = field(default_factory=dict)
    # Why each of the other pictures cannot go in a book. That is an error only where one is used.
    refused_images: AbstractMapping[str, Diagnostic] = field(default_factory=dict)
    # Whether the user asked for it, rather than for a pack that requires it.
    named: bool = False
    # Every pack that it requires, directly or not, in build order.
    required: list[str] = field(default_factory=list)

    def path_of(self, name: str) -> str:
        return name if self.folder == "." else f"{self.folder}/{name}"


def checked_id(written: str, place: Node, report: Report) -> str:
    """An id in lower case. A bad one is reported, and mended so that references to it do not fail too."""
    name = written.strip().lower()
    if not ID.fullmatch(name) or len(name) > limits.ID_LENGTH:
        mended = slug(name)[: limits.ID_LENGTH].strip("-_")
        report.add("bad-id", place.span, nearest=mended or None, name=written, limit=limits.ID_LENGTH)
        return mended or name
    if RESERVED.fullmatch(name):
        report.add("bad-id/reserved", place.span, name=name)
    return name


def holds_entries(data: bytes) -> bool:
    """Whether a file called `pack.yaml` is no manifest, but an entry such as a pedlar's pack."""
    ignored = Report()
    documents = read_yaml(SourceFile("", decode(data, "", ignored) or ""), ignored) or []
    return any(
        isinstance(node, Sequence) or (isinstance(node, Mapping) and node.get("kind")) for node in documents
    )


def read_manifest(data: bytes, path: str, folder: str, folder_name: str, report: Report) -> Pack | None:
    text = decode(data, path, report)
    file = SourceFile(path, text or "", name="pack.yaml")
    documents = None if text is None else read_yaml(file, report)
    if documents is None:
        return None
    if len(documents) != 1 or not isinstance(documents[0], Mapping):
        report.add("bad-manifest", documents[-1].span if documents else Span(path))
        return None
    written_format = documents[0].scalar("format")
    if written_format and (read_number(written_format.text) or 0) > PACK_FORMAT:
        report.add("newer-format", written_format.span, found=written_format.text, known=PACK_FORMAT)
        return None
    node = _VALIDATOR.validate(documents[0], report)
    assert isinstance(node, Mapping)
    named = node.scalar("id")
    file.pack = checked_id(named.text if named else slug(folder_name), named or node, report)
    if file.pack in CORE_KINDS:
        report.add("bad-id/core", (named or node).span, name=file.pack)
    languages = list(dict.fromkeys(str(lang.value) for lang in node.scalars("languages"))) or ["en"]
    if _hides_what_entries_need(node):
        return None
    return Pack(file.pack, folder, _version(node, report), languages, _requirements(node, report), node)


def _hides_what_entries_need(node: Mapping) -> bool:
    """Whether a mistake hides what the pack requires or adds, so that its entries would give false errors."""
    known = PACK_SCHEMA["properties"]
    misspelt = (suggest(key, known) for key in node.values if key not in known)
    at_fault = (key for key, value in node.values.items() if value.faulty)
    return not {"requires", "units", "contents", "languages"}.isdisjoint((*misspelt, *at_fault))


def _version(node: Mapping, report: Report) -> str:
    written = node.scalar("version")
    if written is None:
        return "0"
    try:
        Version(written.text if len(written.text) <= 100 else "")
    except InvalidVersion:
        report.add("bad-version", written.span, found=written.text)
        node.faulty = True
        return "0"
    return written.text.strip()


def _requirements(node: Mapping, report: Report) -> list[Requirement]:
    """`essence`, `essence >=1.2` and `essence: ">=1.2"` are all accepted."""
    written: list[tuple[str, Node]] = []
    for item in [*node.items("requires"), node.mapping("requires")]:
        if isinstance(item, Mapping) and not item.faulty:
            name, version = item.scalar("id"), item.scalar("version")
            if name:
                written.append((f"{name.text} {version.text if version else ''}", name))
            else:
                written += [
                    (f"{key} {getattr(wanted, 'text', '')}", item.keys[key])
                    for key, wanted in item.values.items()
                ]
        elif isinstance(item, Scalar) and not item.faulty:
            written.append((item.text, item))
    requirements = []
    for text, place in written:
        pack, wanted = re.findall(r"(?s)\s*([\w-]*)\s*(.*)", text)[0]
        try:
            versions = SpecifierSet(re.sub(r"^(?=[0-9])", "==", wanted.strip().removeprefix("*")[:200]))
        except InvalidSpecifier:
            report.add("bad-version/range", place.span, found=wanted)
            versions = SpecifierSet()
        requirements.append(Requirement(pack.lower(), versions, place.span))
    return requirements


def in_build_order(packs: dict[str, Pack], report: Report) -> list[Pack]:
    """Each pack after those that it requires. One that cannot have them all is left out."""
    graph = {name: [wanted.pack for wanted in packs[name].requires] for name in sorted(packs)}
    while True:
        try:
            order = list(TopologicalSorter(graph).static_order())
            break
        except CycleError as error:
            cycle = error.args[1][::-1]
            place = next(wanted.span for wanted in packs[cycle[0]].requires if wanted.pack == cycle[1])
            report.add("cycle/packs", place, cycle=" → ".join(cycle))
            del graph[cycle[0]]
    usable: dict[str, Pack] = {}
    for pack in (packs[name] for name in order if name in graph):
        if all(wanted.pack in usable for wanted in pack.requires):
            for wanted in pack.requires:
                found = usable[wanted.pack].version
                in_doubt = found == "0" and usable[wanted.pack].node.faulty
                if not in_doubt and not wanted.versions.contains(found, prereleases=True):
                    report.add(
                        "pack-version",
                        wanted.span,
                        name=wanted.pack,
                        wanted=str(wanted.versions),
                        found=found,
                    )
            needed = {
                name for wanted in pack.requires for name in (wanted.pack, *usable[wanted.pack].required)
            }
            pack.required = [name for name in usable if name in needed]
            usable[pack.id] = pack
    return list(usable.values())
