"""Chapters: `ID.md` is in the pack's first language, and `ID.fr.md` in French. They make one page."""

from __future__ import annotations

import re
from collections.abc import Container

from sortilege import limits
from sortilege.compiling.read.manifest import Pack
from sortilege.diagnostics import Report, Span
from sortilege.runtime.markdown import as_plain_text
from sortilege.source.ids import slug
from sortilege.source.nodes import Mapping, Node, Scalar, SourceFile

# A block of code is matched too, so that a comment in it is not taken for a heading.
_HEADING = re.compile(
    r"(?m)^(?P<fence>```|~~~)(?s:.*?)(?:^(?P=fence)|\Z)"
    r"|^ {0,3}#{1,6}[ \t\u00a0]++(?P<after_hashes>\S.*+)$|^(?P<underlined>\S.*+)\n=++[ \t]*+$"
)
# What may close a heading: more hashes, or the anchor that Google Docs and Pandoc give it.
_HEADING_END = re.compile(r"\s(?:#++|\{#[^{}]{0,200}+\})$")
# The properties that note-taking tools put at the top of a file.
_FRONT_MATTER = re.compile(r"---\n(?:\w[\w -]*+:.*+\n(?:(?: .*+|- .*+)?\n)*+)++---[ \t]*+\n")


def chapter_id(written: str) -> str:
    return slug(re.sub(r"(?i)\.md$", "", written.strip().replace("\\", "/").rpartition("/")[2]))


def chapter_files(pack: Pack, wanted: Container[str], report: Report) -> dict[str, dict[str, str]]:
    """The name of each Markdown file, by the id that it would have as a chapter, then by language."""
    found: dict[str, dict[str, str]] = {}
    for name in (path for path in pack.files if path.lower().endswith(".md")):
        whole = name.rpartition("/")[2][: -len(".md")]
        stem, _, lang = whole.rpartition(".")
        if not stem or lang.lower() not in {*pack.languages, "en", "fr"}:
            stem, lang = whole, pack.languages[0]
        first = found.setdefault(slug(stem), {}).setdefault(lang.lower(), name)
        if first != name and slug(stem) in wanted:
            also = (Span(pack.path_of(first)), "first-here")
            report.add("duplicate-id", Span(pack.path_of(name)), also=also, name=slug(stem))
    return found


def chapter_node(versions: dict[str, SourceFile], report: Report) -> Mapping | None:
    """The page, as it would be written in YAML."""
    for file in versions.values():
        if len(file.text) > limits.CHAPTER_LENGTH:
            report.add("limit/text", file.span_at(limits.CHAPTER_LENGTH), limit=limits.CHAPTER_LENGTH)
            return None
    if not versions:
        return None
    parts = {lang: _split_heading(file, report) for lang, file in versions.items()}
    first = next(iter(versions.values()))

    def mapping(values: dict[str, Node]) -> Mapping:
        return Mapping(first, 1, 1, values, {key: Scalar(first, 1, 1, "") for key in values})

    names, bodies = (mapping({lang: pair[part] for lang, pair in parts.items()}) for part in (0, 1))
    return mapping({"kind": Scalar(first, 1, 1, "page"), "name": names, "description": bodies})


def _blanked(text: str, found: re.Match[str] | None) -> str:
    """Without what was found. Its lines are left blank, so that places stay true."""
    return text[: found.start()] + "\n" * found[0].count("\n") + text[found.end() :] if found else text


def _split_heading(file: SourceFile, report: Report) -> tuple[Scalar, Scalar]:
    """A chapter's name and its text."""
    text = _blanked(file.text, _FRONT_MATTER.match(file.text))
    heading = next((found for found in _HEADING.finditer(text) if not found["fence"]), None)
    if heading:
        title = _HEADING_END.sub("", (heading["after_hashes"] or heading["underlined"]).strip())
        name = Scalar(file, text.count("\n", 0, heading.start()) + 1, 1, as_plain_text(title).strip(), '"')
    else:
        report.add("missing-heading", file.span(1, 1))
        name = Scalar(file, 1, 1, file.name)
    body = _blanked(text, heading)
    return name, Scalar(SourceFile(file.path, body, file.pack, file.name), 0, 1, body, "|")
