"""Valid YAML that does not say what its author meant."""

from __future__ import annotations

import re
from itertools import pairwise

from sortilege.diagnostics import Report
from sortilege.source.mends import in_quotes, report_curly, text_from
from sortilege.source.nodes import Node, Scalar, SourceFile

_LINK = re.compile(r"\[\[[^\W\d][^\[\],]{0,600}\]\]")
_CUT = re.compile(r" +(#[^\s#].*)")
_FIRST_ITEM = re.compile(r".*?[)”][^,()]*+(?=,|$)")
_TIGHT_KEY = re.compile(r"([a-z_][\w-]*):([^\s/].{0,40})")
_TIGHT_ITEM = re.compile(r"\s*(?:-(?=[^\W\d])|[–•]\s*)(.{1,40})")


def is_link(node: Node) -> bool:
    """Whether a list within a list was typed as `[[id]]`."""
    return bool(_LINK.match(node.file.text, node.file.offset(node.line, node.column)))


def check_cut(value: Scalar, end: tuple[int, int], report: Report) -> None:
    """`rule #3` loses its end. A comment that starts with `# `, or that follows a lone word, is meant."""
    file = value.file
    cut = _CUT.match(file.text, file.offset(*end))
    if cut and (cut[1][1].isdigit() or " " in value.text or _is_colour(cut[1], value)):
        whole = f"{value.text} {cut[1]}"
        report.add("cut-text", file.span_at(cut.start(1), len(cut[1])), mend=in_quotes(whole))


def _is_colour(comment: str, value: Scalar) -> bool:
    return not value.text and " " not in comment.strip()


def check_lines(value: Scalar, last_line: int, report: Report, *, is_item: bool) -> None:
    """A text that starts a line, or runs over several, may be keys or items that YAML has joined."""
    file = value.file
    lines = [(at, file.lines[at - 1]) for at in range(value.line, min(last_line, len(file.lines)) + 1)]
    alone = not lines[0][1][: value.column - 1].strip()
    if alone and (tight := _TIGHT_KEY.match(lines[0][1], value.column - 1)):
        place = file.span(value.line, tight.end(1) + 1)
        report.add("yaml-syntax/space", place, mend=f"{tight[1]}: {tight[2]}")
    elif (
        alone
        and len(lines) > 1
        and all(items := [_TIGHT_ITEM.match(line) for _, line in lines if line.strip()])
    ):
        assert items[0]
        report.add("yaml-syntax/dash-space", file.span(value.line, value.column), mend=f"- {items[0][1]}")
    elif is_item:
        for at, line in lines[1:]:
            if line.lstrip().startswith("- "):
                report.add("yaml-syntax/item-too-far", file.span(at, line.index("-") + 1), line=value.line)
                return


def check_bare_key(key: Scalar, before: Node | None, report: Report) -> bool:
    """Between braces, a key with no colon is the rest of the text before it, or lacks a space."""
    if tight := _TIGHT_KEY.match(key.text):
        place = key.file.span(key.line, key.column + tight.end(1))
        report.add("yaml-syntax/space", place, mend=f"{tight[1]}: {tight[2]}")
    elif isinstance(before, Scalar) and not before.style and before.text:
        _report_split(before, report)
    else:
        return False
    return True


def check_items(items: list[Node], report: Report) -> None:
    """`[max(1, ESS)]` is two items, each with half of the brackets."""
    for item, following in pairwise(items):
        if isinstance(item, Scalar) and isinstance(following, Scalar) and not item.style:
            opens_quote = item.text.startswith("“") and "”" not in item.text
            if item.text.count("(") > item.text.count(")") or opens_quote:
                _report_split(item, report, is_item=True)
                return


def _report_split(first: Scalar, report: Report, *, is_item: bool = False) -> None:
    file: SourceFile = first.file
    start = file.offset(first.line, first.column)
    whole = text_from(file, start, in_braces=True)
    if is_item and (closed := _FIRST_ITEM.match(whole)):
        whole = closed[0]
    if whole[:1] + whole[-1:] in ("“”", "‘’"):
        report_curly(file, start, whole, report)
    else:
        report.add("unquoted-text/comma", file.span_at(file.text.find(",", start)), mend=in_quotes(whole))
