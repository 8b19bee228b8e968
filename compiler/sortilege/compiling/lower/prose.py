"""Prose: its links, embeds, formulas and images are found and checked, and kept as marks beside the text."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from sortilege import limits
from sortilege.compiling.lower.context import Lowering, values_in
from sortilege.compiling.read.manifest import IMAGE_TYPES
from sortilege.diagnostics import Span, suggest
from sortilege.formula import types
from sortilege.formula.scope import Scope, Typed
from sortilege.runtime.trees import names_in
from sortilege.runtime.values import Json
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


def _marks_in(text: str) -> Iterator[re.Match[str]]:
    at = 0
    while sign := _MAY_START_MARK.search(text, at):
        found = _MARK.match(text, sign.start())
        at = (found or sign).end()
        if found:
            yield found


def lower_prose(ctx: Lowering, node: Node, scope: Scope, kind: str | None = None) -> Json:
    """`kind` is the kind whose variables the formulas may leave open."""
    lowered = {}
    if scope.calls != "dice-free":
        scope = replace(scope, calls="dice-free")
    for lang, version in ctx.versions(node).items():
        marks = [
            {"at": list(found.span()), **mark}
            for found in _marks_in(version.text)
            if not found["code"] and (mark := _mark(ctx, version, found, scope, kind))
        ]
        lowered[lang] = {"text": version.text, "marks": marks} if marks else {"text": version.text}
    return lowered


def lower_message(ctx: Lowering, node: Node | None, scope: Scope) -> Json:
    """Prose that is worded while a rule runs, when no die may be rolled for it."""
    if node is None:
        ctx.failed = True
        return {}
    lowered = lower_prose(ctx, node, scope)
    for lang, version in ctx.versions(node, translated=False).items():
        for mark in lowered[lang].get("marks", ()):
            if mark.get("dice"):
                ctx.error("dice-not-allowed", version.span_of(*mark["at"]))
    return lowered


def names_in_prose(prose: Json) -> set[str]:
    return {
        name for it in prose.values() for mark in it.get("marks", ()) for name in names_in(mark.get("tree"))
    }


def _mark(ctx: Lowering, node: Scalar, found: re.Match[str], scope: Scope, kind: str | None) -> Json:
    if found["open"]:
        ctx.error(
            "unclosed-mark",
            node.span_of(*found.span()),
            opening=found[0],
            closing={"[[": "]]", "{{": "}}"}[found[0]],
        )
        return None
    if found["file"]:
        _check_file_link(ctx, node, found)
        return None
    if found["formula"] is not None:
        return _formula(ctx, node, found, scope, kind)
    if found["alt"] is not None:
        group = "spaced" if found["spaced"] else "path"
        image = lower_image(ctx, node, found[group].strip(), node.span_of(*found.span(group)))
        return {"image": image, "label": found["alt"]}
    if found["embed"] and found["target"].lower().endswith(IMAGE_TYPES):
        image = lower_image(ctx, node, found["target"].strip(), node.span_of(*found.span("target")))
        return {"image": image, "label": found["label"] or ""}
    name, _, example = found["target"].partition("#")
    start = found.start("target")
    target = ctx.reference(node, None, (start, start + len(name)))
    mark: Json = {"embed" if found["embed"] else "link": target}
    if found["label"]:
        mark["label"] = " ".join(found["label"].split())
    if target and example:
        mark["example"] = slug(example)
        known = _example_ids(ctx.system.index.drafts[target].node)
        if known is not None and mark["example"] not in known:
            place = node.span_of(start + len(name) + 1, found.end("target"))
            ctx.error("unknown-example", place, nearest=suggest(example, known), name=example, rule=target)
    return mark


def _check_file_link(ctx: Lowering, node: Scalar, found: re.Match[str]) -> None:
    """The book holds pages, not the pack's files, so a plain Markdown link to one would lead nowhere."""
    path = found["file"].strip()
    if _FILE.fullmatch(path):
        name = slug(posixpath.basename(unquote(path).replace("\\", "/").rstrip("/")).partition(".")[0])
        ctx.report.add("file-link", node.span_of(*found.span("file")), path=path, name=name or "id")


def _example_ids(rule: Mapping) -> list[str] | None:
    """None when a misspelt key, which has its own error, may hide one."""
    examples = rule.get("examples")
    listed = examples.items if isinstance(examples, Sequence) else [examples]
    wanted = [(rule, "examples"), *((it, "id") for it in listed if isinstance(it, Mapping))]
    is_rule = (kind := rule.scalar("kind")) and kind.text.strip().lower() == "rule"
    if is_rule and any(not it.get(key) and suggest(key, it.keys, least=75) for it, key in wanted):
        return None
    return [slug(named.text) for it in listed if isinstance(it, Mapping) and (named := it.scalar("id"))]


def _formula(ctx: Lowering, node: Scalar, found: re.Match[str], scope: Scope, kind: str | None) -> Json:
    if ctx.quoted_terms > limits.QUOTED_TERMS:
        return None
    name = found["formula"].strip()
    quotes = ctx.repeats.quotes.get(id(ctx.own_values.get(name)), {})
    mark, size = quotes.get(name) or _quote(ctx, ctx.formula(node, scope, part=found.span("formula")), kind)
    if not ctx.failed:
        quotes[name] = (mark, size)
    ctx.quoted_terms += size
    if ctx.quoted_terms > limits.QUOTED_TERMS:
        ctx.error("limit/quoted", node.span_of(*found.span()), limit=limits.QUOTED_TERMS)
        return None
    return mark


def _quote(ctx: Lowering, typed: Typed, kind: str | None) -> tuple[Json, int]:
    """A formula's mark, and its size: a field is written out each time, with the choices of its type."""
    tree, shown = typed.tree, typed.type
    size = values_in([tree, shown.get("options")], limits.QUOTED_TERMS)
    if size > limits.QUOTED_TERMS:
        return None, size
    if "sole" in shown:
        tree, shown = ["get", tree, shown["sole"]], shown["fields"][shown["sole"]]
    if isinstance(tree, list) and tree[0] == "measure" and tree[1] is not None:
        shown = {key: part for key, part in shown.items() if key != "keywords"}
    mark = {"tree": tree, "type": ctx.labelled(types.shape(shown))}
    if typed.dice:
        mark["dice"] = True
    if kind and (names := names_in(tree)):
        mark |= {"kind": kind, "variables": sorted(names)}
    return mark, size


def lower_image(ctx: Lowering, node: Scalar, written: str, place: Span) -> str | None:
    """`pack/path` for an image named from the file's folder or from the pack's."""
    pack = ctx.system.index.packs[node.file.pack]
    path = unicodedata.normalize("NFC", unquote(written)).replace("\\", "/")
    for folder in (posixpath.dirname(node.file.name), ""):
        name = posixpath.normpath(posixpath.join(folder, path))
        if name in pack.images:
            return f"{pack.id}/{name}"
        if name in pack.refused_images:
            ctx.report.append(replace(pack.refused_images[name], others=((place, "used-here"),)))
            ctx.failed = True
            return None
    ctx.error("missing-image", place, nearest=suggest(path, pack.images), name=written)
    return None
