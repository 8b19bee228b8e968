"""Prose: its links, embeds, formulas and images are found and checked, and kept as marks beside the text."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from sortilege import limits
from sortilege.compiling.lower.bounds import BOUND, lower_bound
from sortilege.compiling.lower.context import Lowering, count_values
from sortilege.compiling.lower.doubts import note_surplus_cells
from sortilege.compiling.lower.members import QUERY, lower_query, query_at
from sortilege.compiling.lower.naming import with_labels
from sortilege.compiling.read.manifest import IMAGE_TYPES
from sortilege.diagnostics import Diagnostic, Span, suggest
from sortilege.formula import types
from sortilege.formula.access import sole_output
from sortilege.formula.compile import names_read
from sortilege.formula.scope import Scope
from sortilege.model.prose import EmbedMark, FormulaMark, LinkMark, Mark, Prose
from sortilege.model.trees import names_in
from sortilege.source.ids import slug
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence

# Looking for these first is several times faster than trying `_MARK` at every letter.
_MAY_START_MARK = re.compile(r"[`~\\!\[\]{]")
_MARK = re.compile(
    r"""(?P<code>(?:^|(?<=^[ ])|(?<=^[ ]{2})|(?<=^[ ]{3}))(?P<fence>```|~~~)(?s:.*?)(?:^[ ]{0,3}(?P=fence)|\Z)
          |``[^\n]{1,500}?``|`[^`\n]{1,500}+`|\\[\[{`!])
      | (?P<embed>!)?\[\[(?P<target>[^\[\]|\n]{1,300}?)(?:\\?\|(?P<label>[^\[\]]{1,300}+))?\]\]
      | \{\{(?P<formula>(?:[^{}]|\{[^{}]{0,500}+\})*+)\}\}
      | !\[(?P<alt>[^\[\]]{0,500}+)\]\((?:<(?P<spaced>[^<>\n]{1,500}+)>|(?P<path>[^()"\n]{1,500}+))
        (?:[ ]{0,9}"[^"\n]{0,300}+")?\)
      | \]\(<?(?P<file>[^()<>"\n:\#]{1,300}+)(?:\#[^()\s]{0,100}+)?>?(?:"[^"\n]{0,300}+")?\)
      | (?P<open>\[\[|\{\{)""",
    re.VERBOSE | re.MULTILINE,
)
# What tells a path from the `(x)` that may follow a bracket in plain words.
_FILE = re.compile(
    r"(?i)(?!//|www\.).*\.(?:md|ya?ml|html?|pdf|docx?|odt|txt|csv|xlsx|zip|png|jpe?g|gif|webp|svg)|\.\.?/.*"
)


def _marks_in(lowering: Lowering, node: Scalar) -> Iterator[re.Match[str]]:
    at = 0
    while sign := _MAY_START_MARK.search(node.text, at):
        found = query_at(lowering, node, sign.start()) or _MARK.match(node.text, sign.start())
        at = (found or sign).end()
        if found:
            yield found


def names_quoted(lowering: Lowering, node: Node | None) -> set[str]:
    """The names, in lower case, that the formulas of some prose may read, in any language."""
    versions = lowering.versions(node, translated=False).values() if node else ()
    marks = (found for version in versions for found in _marks_in(lowering, version) if found.re is _MARK)
    return {name for found in marks if found["formula"] for name in names_read(found["formula"])}


def lower_prose(lowering: Lowering, node: Node, scope: Scope, kind: str | None = None) -> Prose:
    """`kind` is the kind whose variables the formulas may leave open."""
    lowered: Prose = {}
    if scope.calls != "dice-free":
        scope = replace(scope, calls="dice-free")
    for lang, version in lowering.versions(node).items():
        written = list(_marks_in(lowering, version))
        note_surplus_cells(lowering, version, written)
        marks = [mark for found in written if (mark := _lower_mark(lowering, version, found, scope, kind))]
        lowered[lang] = {"text": version.text, "marks": marks} if marks else {"text": version.text}
    return lowered


def lower_message(lowering: Lowering, node: Node | None, scope: Scope) -> Prose:
    """Prose that is worded while a rule runs, when no die may be rolled for it."""
    if node is None:
        lowering.fail()
        return {}
    lowered = lower_prose(lowering, node, scope)
    for lang, version in lowering.versions(node, translated=False).items():
        for mark in lowered[lang].get("marks", ()):
            if "dice" in mark:
                lowering.error("dice-not-allowed", version.span_of(*mark["at"]))
    return lowered


def names_in_prose(prose: Prose) -> set[str]:
    marks = (mark for version in prose.values() for mark in version.get("marks", ()))
    return {name for mark in marks if "tree" in mark for name in names_in(mark["tree"])}


def _lower_mark(
    lowering: Lowering, node: Scalar, found: re.Match[str], scope: Scope, kind: str | None
) -> Mark | None:
    if found.re is QUERY:
        return lower_query(lowering, node, found)
    if found["code"]:
        return None
    at = list(found.span())
    if found["open"]:
        closing = {"[[": "]]", "{{": "}}"}[found[0]]
        lowering.error("unclosed-mark", node.span_of(*at), opening=found[0], closing=closing)
        return None
    if found["file"]:
        _check_file_link(lowering, node, found)
        return None
    if found["formula"] is not None:
        if bound := BOUND.fullmatch(node.text, *found.span()):
            return lower_bound(lowering, node, bound)
        return _lower_quote(lowering, node, found, scope, kind)
    if found["alt"] is not None:
        group, label = "spaced" if found["spaced"] else "path", found["alt"]
    elif found["embed"] and found["target"].lower().endswith(IMAGE_TYPES):
        group, label = "target", found["label"] or ""
    else:
        return _lower_link(lowering, node, found)
    image = lower_image(lowering, node, found[group].strip(), node.span_of(*found.span(group)))
    return {"at": at, "image": image, "label": label}


def _lower_link(lowering: Lowering, node: Scalar, found: re.Match[str]) -> Mark:
    name, _, example = found["target"].partition("#")
    at, start = list(found.span()), found.start("target")
    target = lowering.reference(node, None, (start, start + len(name)))
    mark: LinkMark | EmbedMark = {"at": at, "embed": target} if found["embed"] else {"at": at, "link": target}
    if found["label"]:
        mark["label"] = " ".join(found["label"].split())
    if target and example:
        example_id = slug(example)
        draft = lowering.system.index.drafts[target]
        known, rulings = _example_ids(draft.node), _ids_under(draft.node, "rulings")
        if "link" in mark and example_id in rulings and example_id not in (known or ()):
            mark["ruling"] = example_id
            return mark
        mark["example"] = example_id
        if known is not None and example_id not in known:
            # The text's author cannot know of later patches, so it is no mistake to name what one removes.
            if draft.unpatched and example_id in _ids_under(draft.unpatched, "examples"):
                return mark
            if draft.unpatched and "link" in mark and example_id in _ids_under(draft.unpatched, "rulings"):
                return {"at": at, "label": mark.get("label", "")}
            place = node.span_of(start + len(name) + 1, found.end("target"))
            nearest = suggest(example, known + rulings if "link" in mark else known)
            lowering.error("unknown-example", place, nearest=nearest, name=example, rule=target)
    return mark


def _check_file_link(lowering: Lowering, node: Scalar, found: re.Match[str]) -> None:
    """The book holds pages, not the pack's files, so a plain Markdown link to one would lead nowhere."""
    path = found["file"].strip()
    if _FILE.fullmatch(path):
        name = slug(posixpath.basename(unquote(path).replace("\\", "/").rstrip("/")).partition(".")[0])
        lowering.report.add("file-link", node.span_of(*found.span("file")), path=path, name=name or "id")


def _maps_under(source: Mapping, key: str) -> list[Mapping]:
    """The source is not validated yet, so a lone map may stand for a list."""
    written = source.get(key)
    listed = written.items if isinstance(written, Sequence) else [written]
    return [item for item in listed if isinstance(item, Mapping)]


def _ids_under(source: Mapping, key: str) -> list[str]:
    return [slug(named.text) for item in _maps_under(source, key) if (named := item.scalar("id"))]


def _example_ids(rule: Mapping) -> list[str] | None:
    """None when a misspelt key, which has its own error, may hide one."""
    wanted = [(rule, "examples"), *((example, "id") for example in _maps_under(rule, "examples"))]
    is_rule = (kind := rule.scalar("kind")) and kind.text.strip().lower() == "rule"
    if is_rule and any(not holder.get(key) and suggest(key, holder.keys, least=75) for holder, key in wanted):
        return None
    return _ids_under(rule, "examples")


def _lower_quote(
    lowering: Lowering, node: Scalar, found: re.Match[str], scope: Scope, kind: str | None
) -> FormulaMark | None:
    """A `{{ formula }}`. Each one is written out in full, with the choices of its type, hence the limit."""
    if lowering.quoted_terms > limits.QUOTED_TERMS:
        return None
    typed = sole_output(lowering.formula(node, scope, part=found.span("formula")))
    tree, shown = typed.tree, typed.type
    options = shown["options"] if shown["type"] == "choice" else None
    lowering.quoted_terms += count_values([tree, options], limits.QUOTED_TERMS)
    if lowering.quoted_terms > limits.QUOTED_TERMS:
        lowering.error("limit/quoted", node.span_of(*found.span()), limit=limits.QUOTED_TERMS)
        return None
    shown = with_labels(lowering, types.shape(shown))
    if shown["type"] == "measure" and isinstance(tree, list) and tree[0] == "measure" and tree[1] is not None:
        # This measure has an amount, so its keywords will never be shown.
        shown.pop("keywords", None)
    mark: FormulaMark = {"at": list(found.span()), "tree": tree, "type": shown}
    if typed.dice:
        mark["dice"] = True
    if kind and (names := names_in(tree)):
        mark["kind"], mark["variables"] = kind, sorted(names)
    return mark


def lower_image(lowering: Lowering, node: Scalar, written: str, place: Span) -> str:
    """`pack/path` for an image named from its file's folder or its pack's. After an error it is empty."""
    index, pack = lowering.system.index, node.file.pack
    path = unicodedata.normalize("NFC", unquote(written)).replace("\\", "/")
    for folder in (posixpath.dirname(node.file.name), ""):
        name = posixpath.normpath(posixpath.join(folder, path))
        found = index.image(pack, name)
        if isinstance(found, Diagnostic):
            lowering.report.append(replace(found, others=((place, "used-here"),)))
            lowering.fail()
            return ""
        if found:
            return f"{pack}/{name}"
    lowering.error("missing-image", place, nearest=suggest(path, index.packs[pack].images), name=written)
    return ""
