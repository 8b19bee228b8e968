"""Explains a line that does not fit among those around it, once each value is sound in itself."""

from __future__ import annotations

import re

from sortilege.diagnostics import Report
from sortilege.source.layout import Statement, indent_of, is_idle, statements
from sortilege.source.nodes import SourceFile


def explain_layout(file: SourceFile, error: Exception, report: Report) -> None:
    mark, context = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    if "simple key" in str(getattr(error, "context", "")):
        mark = context
    place = file.span(mark.line + 1, mark.column + 1) if mark else file.span(1, 1)
    found = list(statements(file.lines[: place.line]))
    if not found or is_idle(place.excerpt):
        report.add("yaml-syntax", place)
        return
    *earlier, last = found
    column, head = indent_of(place.excerpt), last.head
    start = file.span(place.line, column + 1, len(place.excerpt.strip()))
    above = next(
        (statement for statement in reversed(earlier) if statement.head.end("indent") <= column), None
    )
    if last.first + 1 < place.line:
        report.add("yaml-syntax/indent", start)
    elif re.match(r"[-–—•*]\s*[^\s-]", last.head.string[column:]) and not head["dashes"]:
        report.add("yaml-syntax/dash-space", start, mend=f"- {place.excerpt.strip()[1:41].strip()}")
    elif above and above.head["dashes"] and above.head.end("indent") == column and not head["dashes"]:
        report.add("yaml-syntax/dash", start, mend=f"- {place.excerpt.strip()[:40]}")
    elif not head["key"] and not head["dashes"]:
        report.add("yaml-syntax/no-key", start)
    elif earlier and _is_stray(earlier[-1]):
        report.add("yaml-syntax/no-key", file.span(earlier[-1].first + 1, earlier[-1].head.end() + 1))
    else:
        report.add("yaml-syntax/indent" if earlier else "yaml-syntax", start)


def _is_stray(statement: Statement) -> bool:
    return not statement.head["key"] and not statement.head["dashes"] and statement.value[:1].isalnum()
