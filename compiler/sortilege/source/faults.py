"""Explains a file that the parser rejects, in the author's terms, and finds all such faults in one pass."""

from __future__ import annotations

import re

from sortilege import limits
from sortilege.diagnostics import Report, Span
from sortilege.source.layout import BLOCK_SIGN, QUOTED, Statement, indent_of, statements
from sortilege.source.mends import in_quotes, report_curly, report_sign, text_from
from sortilege.source.nodes import SourceFile
from sortilege.source.parsers import parses

_QUOTED = re.compile(QUOTED, re.DOTALL)
_ESCAPE = re.compile(
    r"""\\(?:[0abtnvfre "/\\N_LP\n\t]|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U00(?:0.|10)[0-9a-fA-F]{4}|(.))"""
)
_COLON = re.compile(r":(?=\s|$)")
_COMMENT = re.compile(r"(?:^|\s)#.*")
_KEY_LINE = re.compile(r"\s*+(?:- +)?[a-z_][\w-]*+:(?:\s|$)|\s*+- ")
_PLAIN_IN_BRACES = re.compile(r"(?:[^\s,\[\]{}:]|:(?![\s,\[\]{}])|\s++(?![#,\[\]{}]|:\s))++")
_TEXT_WITH_SIGN = re.compile(r"\{\{|!?\[\[[^\W\d][^\[\],]{0,600}\]\]|[%@`|>]|[*&!](?![\w!-]++(?:[,\]}]|\s))")
_SKIPPED = re.compile(r"(?:\s++|#.*+)*+")
_SIGNS = tuple("*&!%@`|>,]}")
_CLOSERS = {"[": "]", "{": "}"}


def find_faults(file: SourceFile, report: Report) -> str:
    """Report the faults that lie within one value. Returns the text without them, for the parser to go on."""
    lines, before = list(file.lines), len(report)
    tab = None
    for statement in statements(file.lines):
        if len(report) - before >= limits.FAULTS_PER_FILE:
            return ""
        tab = tab or _tab_in(statement, file)
        if _explain(statement, file, report, indented_by_tabs=bool(tab)):
            kept = lines[statement.first][: statement.head.end()]
            # A key keeps a value, in case lines that belong to it follow.
            lines[statement.first] = (
                kept + (" " if statement.head["tight"] else "") + '"."' * bool(kept.strip())
            )
            lines[statement.first + 1 : statement.last + 1] = [""] * (statement.last - statement.first)
    if tab:
        report.add("yaml-syntax/tab", tab)
    # With tabs, how the lines are meant to nest is anyone's guess.
    return "" if tab else "\n".join(lines)


def _tab_in(statement: Statement, file: SourceFile) -> Span | None:
    for at in range(statement.first, statement.last + 1):
        line = file.lines[at]
        spaces = len(line) - len(line.lstrip(" "))
        if line[spaces : spaces + 1] == "\t" and (at == statement.first or spaces <= statement.owner):
            return file.span(at + 1, spaces + 1)
    return None


def _explain(statement: Statement, file: SourceFile, report: Report, *, indented_by_tabs: bool) -> bool:
    head, value = statement.head, statement.value
    start = file.offset(statement.first + 1, head.end() + 1)
    text = file.text[start : file.offset(statement.last + 2, 1) - 1].rstrip()
    before = len(report)
    if head["tight"]:
        colon = file.span(statement.first + 1, head.end())
        report.add("yaml-syntax/space", colon, mend=f"{head['tight']}: {value[:40]}")
    elif not value or BLOCK_SIGN.match(value) or _stands_alone(text, indented_by_tabs):
        pass
    elif value[0] in "\"'":
        _explain_quotes(file, start, start + len(text), report, in_braces=False)
    elif value[0] in "[{":
        _explain_braces(file, start, start + len(text), report)
    elif BLOCK_SIGN.match(value.partition(" ")[0]) and value[0] == "|":
        report.add("yaml-syntax/block", file.span_at(start, len(value)), sign=value[0])
    elif value.startswith((*_SIGNS, "- ", "? ", ": ")) or value in ("-", "?"):
        report_sign(file, start, report, in_braces=False)
    else:
        _explain_plain(statement, file, start, text, report)
    return len(report) > before


def _stands_alone(text: str, indented_by_tabs: bool) -> bool:
    """Whether a value is sound in itself."""
    if text[0].isalnum() and ":" not in text and "#" not in text:
        return True
    if text.count("[") + text.count("{") - text.count("]") - text.count("}") > limits.NESTING:
        return False
    text = text.replace("\t", " ") if indented_by_tabs else text
    return parses("k: " + text.replace("\n", "\n "))


def _explain_plain(statement: Statement, file: SourceFile, start: int, text: str, report: Report) -> None:
    colon = _COLON.search(_COMMENT.sub(lambda match: " " * len(match[0]), text))
    if colon is None:
        if comment := _COMMENT.search(text):
            report.add("unquoted-text/hash", file.span_at(start + comment.start() + 1), mend=in_quotes(text))
        return
    place = file.span_at(start + colon.start())
    if place.line > statement.first + 1 and _KEY_LINE.match(place.excerpt):
        column = indent_of(place.excerpt) + 1
        if statement.head["key"] or statement.head["dashes"]:
            report.add("yaml-syntax/too-far", file.span(place.line, column), line=statement.first + 1)
        else:
            report.add("yaml-syntax/no-key", file.span_at(start, len(statement.value)))
    elif text[0] in "“‘«" and text[-1] in "”’»":
        report_curly(file, start, text, report)
    elif "\n" in text:
        report.add("unquoted-text/lines", place)
    else:
        report.add("unquoted-text/colon", place, mend=in_quotes(text))


def _explain_quotes(file: SourceFile, start: int, end: int, report: Report, *, in_braces: bool) -> int:
    """Returns where the quotes end, or 0 after a fault."""
    quote, found = file.text[start], _QUOTED.match(file.text, start, end)
    if found is None:
        whole = text_from(file, start, in_braces=in_braces)
        if whole[-1] in "”’»":
            report_curly(file, start + len(whole) - 1, whole[1:], report)
        else:
            report.add("yaml-syntax/unclosed", file.span_at(start), opening=quote, closing=quote)
        return 0
    if quote == '"' and (bad := next((match for match in _ESCAPE.finditer(found[0]) if match[1]), None)):
        report.add(
            "yaml-syntax/backslash", file.span_at(start + bad.start(), 2), mend=in_quotes(found[0][1:-1])
        )
        return 0
    after = _skip(file, found.end(), end)
    if after == end or (in_braces and file.text[after] in ",:]}"):
        return found.end()
    whole = text_from(file, start, in_braces=in_braces)
    if "\n" in file.text[found.end() : after] and not in_braces:
        report.add("yaml-syntax/too-far", file.span_at(after), line=file.span_at(start).line)
    elif whole.endswith(quote) and len(whole) > len(found[0]) and _is_inner(whole, len(found[0])):
        key = "unquoted-text/apostrophe" if quote == "'" else "unquoted-text/inner-quote"
        report.add(key, file.span_at(found.end() - 1), mend=in_quotes(whole[1:-1]))
    else:
        report.add("unquoted-text/after-quote", file.span_at(after), mend=in_quotes(whole))
    return 0


def _is_inner(whole: str, closed_at: int) -> bool:
    """Whether the quote that closes a text too soon is part of it, unlike in `"a" or "b"`."""
    return whole[0] == "'" or not whole[closed_at].isspace()


def _skip(file: SourceFile, at: int, end: int) -> int:
    skipped = _SKIPPED.match(file.text, at, end)
    return skipped.end() if skipped else at


def _explain_braces(file: SourceFile, start: int, end: int, report: Report) -> None:
    text, at, has_key = file.text, start, False
    opened: list[int] = []
    while (at := _skip(file, at, end)) < end and len(opened) <= limits.NESTING:
        sign = text[at]
        if at > start and not opened:
            if "\n" in text[start:at] and _KEY_LINE.match(file.span_at(at).excerpt):
                report.add("yaml-syntax/too-far", file.span_at(at), line=file.span_at(start).line)
            else:
                report_sign(file, start, report, in_braces=False)
            return
        if _TEXT_WITH_SIGN.match(text, at, end):
            report_sign(file, at, report, in_braces=bool(opened))
            return
        if sign in "\"'":
            if not (at := _explain_quotes(file, at, end, report, in_braces=True)):
                return
        elif sign in "[{]},:":
            if sign in "]}" and _CLOSERS[text[opened[-1]]] != sign:
                break
            opened = [*opened, at] if sign in "[{" else opened[:-1] if sign in "]}" else opened
            at, has_key = at + 1, sign == ":"
        elif not (at := _explain_words(file, at, end, has_key, report)):
            return
    if len(opened) > limits.NESTING:
        report.add("limit/nesting", file.span_at(at), limit=limits.NESTING)
    elif opened:
        sign = text[opened[-1]]
        report.add("yaml-syntax/unclosed", file.span_at(opened[-1]), opening=sign, closing=_CLOSERS[sign])


def _explain_words(file: SourceFile, start: int, end: int, has_key: bool, report: Report) -> int:
    """A text with no quotes, between braces. Returns where it ends, or 0 after a fault."""
    words = _PLAIN_IN_BRACES.match(file.text, start, end)
    stop = words.end() if words else start + 1
    after = _skip(file, stop, end)
    sign = file.text[after] if after < end else ""
    if "#" in file.text[stop:after] and not sign:
        key, after = "unquoted-text/hash", file.text.index("#", stop)
    elif sign in ("[", "{") and file.text[start] != "&":
        key = "unquoted-text/bracket"
    elif sign == ":" and has_key:
        key = "unquoted-text/colon" if after > stop else "unquoted-text/colon-or-comma"
    else:
        return stop
    whole = text_from(file, start, in_braces=True)
    if whole[:1] + whole[-1:] in ("“”", "‘’"):
        report_curly(file, start, whole, report)
    else:
        report.add(key, file.span_at(after), sign=sign, mend=in_quotes(whole))
    return 0
