"""Tells the code of a script from its comments and literals, so that the bundler never misreads either."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

_OPENING = re.compile(r"""["'`/{}]""")
_COMMENT = re.compile(r"//.*|/\*[\s\S]*?\*/")
_STRING = re.compile(r""" "(?:[^"\\\n]|\\[\s\S])*" | '(?:[^'\\\n]|\\[\s\S])*' """, re.VERBOSE)
# From a backtick or the end of a `${…}`, to the next of either.
_TEMPLATE_PIECE = re.compile(r"[`}](?:[^`\\$]|\\[\s\S]|\$(?!\{))*(?:`|\$\{)")
_PATTERN = re.compile(r"/(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/")
# A slash after any of these starts a regular expression. After anything else, it divides.
_BEFORE_PATTERN = re.compile(
    r"(?:^|[(,=:\[!&|?{;<>*%]|(?<![-+])[-+]|(?<![\w$.])(?:return|typeof|case|of|in|yield|await))$"
)
_DIVISION = re.compile(r"/=?\s")


class ScriptError(ValueError):
    """The script has, at `position`, something that cannot be bundled."""

    def __init__(self, problem: str, position: int) -> None:
        super().__init__(problem)
        self.position = position


class Script(NamedTuple):
    """Both texts have the same length, so a position in one holds in the other."""

    text: str
    # The text with spaces for its comments, and quotation marks for each character of its literals.
    code: str
    # Where each `/** … */` starts and ends.
    doc_comments: list[tuple[int, int]]


# Three bundles hold the runtime.
@cache
def read_script(text: str) -> Script:
    pieces: list[str] = []
    doc_comments = []
    done = 0
    for found in _comments_and_literals(text):
        filler = " " if found.re is _COMMENT else '"'
        pieces += [text[done : found.start()], filler * len(found[0])]
        done = found.end()
        if found[0].startswith("/**"):
            doc_comments.append(found.span())
    return Script(text, "".join(pieces) + text[done:], doc_comments)


def _comments_and_literals(text: str) -> Iterator[re.Match[str]]:
    # For each open brace, whether a template goes on after it closes.
    in_template: list[bool] = []
    position = 0
    # The end of the code so far, which decides what a slash means.
    before = ""
    while opening := _OPENING.search(text, position):
        sign, start = opening[0], opening.start()
        before = (before + text[position:start]).rstrip()[-10:]
        if sign == "}" and not in_template:
            raise ScriptError("this brace closes nothing", start)
        if sign == "{":
            in_template.append(False)
        pattern = _pattern_at(text, start, before, resumes_template=sign == "}" and in_template.pop())
        if pattern is None:
            before, position = before + sign, start + 1
            continue
        found = pattern.match(text, start)
        if found is None:
            raise ScriptError("this comment or literal is never closed", start)
        yield found
        position = found.end()
        if pattern is _TEMPLATE_PIECE and found[0].endswith("{"):
            in_template.append(True)
        if pattern is not _COMMENT:
            before = found[0][-1]
    if in_template:
        raise ScriptError("a brace is never closed", len(text))


def _pattern_at(text: str, start: int, before: str, *, resumes_template: bool) -> re.Pattern[str] | None:
    """What matches the comment or the literal that starts here. None if this is a sign of the code."""
    sign = text[start]
    if sign == "`" or resumes_template:
        return _TEMPLATE_PIECE
    if sign in "\"'":
        return _STRING
    if sign != "/":
        return None
    if text.startswith(("//", "/*"), start):
        return _COMMENT
    if _BEFORE_PATTERN.search(before):
        return _PATTERN
    if not _DIVISION.match(text, start):
        raise ScriptError("put spaces round a division, or brackets round a regular expression", start)
    return None
