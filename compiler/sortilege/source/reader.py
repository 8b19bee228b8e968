"""YAML to located values, or to messages that say what to mend."""

from __future__ import annotations

from sortilege.diagnostics import Report
from sortilege.source.builder import Builder, Stop
from sortilege.source.faults import find_faults
from sortilege.source.misplaced_lines import explain_layout
from sortilege.source.nodes import Node, SourceFile
from sortilege.source.parsers import PARSE_ERRORS, PARSERS
from sortilege.source.tidy import tidied


def read_yaml(file: SourceFile, report: Report) -> list[Node] | None:
    """The file's documents, or None when what they mean is in doubt."""
    if (text := tidied(file.text)) != file.text:
        file.retype(text)
    documents, found, error = _attempt(file, file.text)
    if error:
        # Read on without the faulty values, so that the faults after the first are told too.
        found = Report()
        _, further, error = _attempt(file, find_faults(file, found))
        found.extend(further)
        if error:
            explain_layout(file, error, found)
            # The lines under a misplaced one only seem to be indented too far.
            found[:] = [fault for fault in found if fault.details.get("line") != found[-1].line]
        elif not found.has_errors():
            found.add("yaml-syntax", file.span(1, 1))
    report.extend(found)
    # A key given twice leaves the rest of its entry worth checking.
    in_doubt = any(fault.severity == "error" and fault.key != "duplicate-key" for fault in found)
    return None if in_doubt else documents


def _attempt(file: SourceFile, text: str) -> tuple[list[Node] | None, Report, Exception | None]:
    for parse in PARSERS:
        found = Report()
        try:
            return Builder(file, found).documents(parse(text)), found, None
        except Stop:
            return None, found, None
        except PARSE_ERRORS as error:
            failure = error
    return None, found, failure
