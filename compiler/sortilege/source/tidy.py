"""Makes plain spaces of the odd blanks that lay a file out. Those in a text stay, and no column moves."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from sortilege.source.layout import BLANKS, QUOTED, Statement, is_idle, statements

_ODD = BLANKS[1:]
_TO_SPACES = str.maketrans(dict.fromkeys(_ODD, " "))
# A tab in the indentation has no known width, so it is left for the author to mend.
_KEEPING_TABS = str.maketrans(dict.fromkeys(_ODD[1:], " "))
_DIRECTIVE = re.compile(r"(?m)^%(?=YAML[ \t]|TAG[ \t])")
_FENCE = re.compile(r"(?m)^```(?=\w*+ *+$)")
_BEFORE_COMMENT = re.compile(rf"(?<![{BLANKS}])[{BLANKS}]++(?=#(?:\s|$)|$)")
_FLOW_LAYOUT = re.compile(
    rf"(?:^|[\[{{,])[{BLANKS}]*+(?:(?:[\w-]++|{QUOTED})[{BLANKS}]*+:[{BLANKS}]*+)?(?P<quoted>{QUOTED})?"
    rf"|(?<![{BLANKS}])[{BLANKS}]++(?=[\]}},])"
)
_QUOTED_TEXT = re.compile(QUOTED, re.DOTALL)
# Between brackets, a quote opens a text only at the start of a key or a value, and never in a comment.
_QUOTED_IN_FLOW = re.compile(
    rf"[\[{{,:](?:\s|(?<=\s)#[^\n]*+)*+(?P<quoted>{QUOTED})?|(?<=\s)#[^\n]*+", re.DOTALL
)
_WITHOUT_INDENT = re.compile(r"\S.*")
# French prose has no-break spaces between a word and a sign. One anywhere else calls for a closer look.
_OUT_OF_PROSE = re.compile(rf"[{_ODD}](?:(?<![\w«%)»!?…}}\]*].)|(?![\w;!?»%{{\[*]))")


def tidied(text: str) -> str:
    if text.startswith("```"):
        # Copied from a page or a chat, with the fence around it.
        text = _FENCE.sub("#``", text)
    if "%" in text:
        text = _DIRECTIVE.sub("#", text)
    if "\t" not in text and (text.isascii() or not _OUT_OF_PROSE.search(text)):
        return text
    lines = text.split("\n")
    result = [_without_odd_indent(line) for line in lines]
    in_blocks: set[int] = set()
    line_starts = [0, *accumulate(len(line) + 1 for line in lines)]
    quoted: list[tuple[int, int]] = []
    for statement in statements(lines):
        quoted += _quoted_spans(text, statement, line_starts)
        if statement.value.startswith(("|", ">")):
            in_blocks.update(range(statement.first + 1, statement.last + 1))
        _tidy(statement, result)
    spaced = "\n".join(
        _spaced(line) if is_idle(line) and (at not in in_blocks or not line.strip()) else line
        for at, line in enumerate(result)
    )
    return _restored(spaced, text, quoted)


def _quoted_spans(text: str, statement: Statement, line_starts: list[int]) -> Iterator[tuple[int, int]]:
    start, head = line_starts[statement.first], statement.head
    if head["key"] and head["key"][0] in "\"'":
        yield start + head.start("key"), start + head.end("key")
    if statement.value.startswith(("[", "{")):
        end = line_starts[statement.last + 1]
        for part in _QUOTED_IN_FLOW.finditer(text, start + head.end()):
            if part.start() >= end:
                break
            if part["quoted"]:
                yield part.span("quoted")
                # A text may close past the statement's last line, on one that looks like a comment.
                end = max(end, line_starts[bisect_right(line_starts, part.end())])
    elif found := _QUOTED_TEXT.match(text, start + head.end()):
        yield found.span()


def _restored(spaced: str, text: str, spans: list[tuple[int, int]]) -> str:
    """Put back what stood between quotes, but for the indentation of its lines."""
    letters = list(spaced)
    for span in spans:
        for line in _WITHOUT_INDENT.finditer(text, *span):
            letters[line.start() : line.end()] = line[0]
    return "".join(letters)


def _spaced(text: str) -> str:
    return text.translate(_TO_SPACES)


def _without_odd_indent(line: str) -> str:
    width = len(line) - len(line.lstrip(BLANKS))
    return line[:width].translate(_KEEPING_TABS) + line[width:]


def _tidy(statement: Statement, lines: list[str]) -> None:
    head, sign = statement.head, statement.value[:1]
    start, end = head.end("indent"), head.end()
    line = lines[statement.first]
    lines[statement.first] = line[:start] + _spaced(line[start:end]) + _value(line[end:], sign)
    if sign not in ("|", ">"):
        for at in range(statement.first + 1, statement.last + 1):
            width = len(lines[at]) - len(lines[at].lstrip(BLANKS))
            lines[at] = lines[at][:width] + _value(lines[at][width:], sign)


def _value(text: str, sign: str) -> str:
    if sign in ("[", "{"):
        text = _FLOW_LAYOUT.sub(_flow_layout, text)
    if sign not in ("'", '"'):
        text = text.replace("\t", " ")
    return _BEFORE_COMMENT.sub(lambda found: _spaced(found[0]), text)


def _flow_layout(found: re.Match[str]) -> str:
    quoted = found["quoted"] or ""
    return _spaced(found[0].removesuffix(quoted)) + quoted
