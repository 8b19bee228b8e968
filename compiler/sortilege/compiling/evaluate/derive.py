"""What only running can tell: derived fields, a kind's checks, and the constants quoted in prose."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sortilege.compiling.evaluate.live_store import FaultElsewhere, LiveStore
from sortilege.compiling.evaluate.messages import in_every_language
from sortilege.diagnostics import Report, Span
from sortilege.model.contents import Contents, contents_of, contents_of_pack
from sortilege.model.entries import ContentEntry
from sortilege.model.prose import Mark
from sortilege.model.trees import names_in
from sortilege.runtime.errors import Refused, RuleError, UnknownEntry, WordedError
from sortilege.runtime.values import encode
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence

# These mean that an entry which was needed has an error, and that error is reported there.
_FAULTS_ELSEWHERE = (UnknownEntry, FaultElsewhere)


def derive_core(store: LiveStore, report: Report) -> None:
    core = store.core
    for full_id, entry in core.entries.items():
        with suppress(*_FAULTS_ELSEWHERE):
            _evaluate_quotes(store, contents_of(entry, store.entries), core.nodes[full_id], report)
    for pack_id, pack in core.head["packs"].items():
        with suppress(*_FAULTS_ELSEWHERE):
            _evaluate_quotes(store, contents_of_pack(pack), core.index.packs[pack_id].node, report)


def derive_entry(store: LiveStore, entry: ContentEntry, node: Mapping, report: Report) -> Contents | None:
    """Fill in an entry's derived fields and quoted values, and give its contents. None after an error."""
    store.turn_to(entry)
    before = len(report)
    try:
        # Checks go first, so that a kind can say in its own words why a derived field would fail.
        _run_checks(store, entry, node, report)
        for name in store.kind(entry["kind"])["derived"]:
            with _reporting_failure(node, name, report):
                if (value := store.field(entry["id"], name)) is not None:
                    entry["values"][name] = encode(value)
        contents = contents_of(entry, store.entries)
        _evaluate_quotes(store, contents, node, report)
    except _FAULTS_ELSEWHERE:
        return None
    return None if report.has_errors(before) else contents


def _run_checks(store: LiveStore, entry: ContentEntry, node: Mapping, report: Report) -> None:
    scope, failed = {"this": entry["id"]}, False
    for check in store.kind(entry["kind"])["checks"]:
        is_error = check["severity"] == "error"
        if not is_error and (failed or check["id"] in entry.get("waive", ())):
            continue
        place = node.values.get(check.get("at", ""), node)
        with _reporting_failure(place, check["id"], report):
            if store.evaluator.evaluate(check["tree"], scope):
                text = store.evaluator.fill(check["message"], scope)
                report.add(
                    "failed-check" if is_error else "balance", _span(place), text=text, name=check["id"]
                )
                failed |= is_error
    if failed:
        raise FaultElsewhere


@contextmanager
def _reporting_failure(node: Node, name: str, report: Report) -> Iterator[None]:
    try:
        yield
    except (Refused, RuleError, RecursionError) as error:
        worded = error if isinstance(error, WordedError) else RuleError("too-deep")
        report.add("formula-failed", _span(node), name=name, why=in_every_language(worded))
        raise FaultElsewhere from None


def _evaluate_quotes(store: LiveStore, contents: Contents, node: Mapping, report: Report) -> None:
    """Put its value in place of each quoted formula that has no dice and no variable."""
    for version in (version for prose in contents.prose for version in prose.values()):
        marks = version.get("marks", [])
        for position, mark in enumerate(marks):
            try:
                marks[position] = _evaluated(store, mark)
            except (Refused, RuleError) as error:
                report_failed_mark(node, version["text"], mark, error, report)


def report_failed_mark(node: Mapping, text: str, mark: Mark, error: WordedError, report: Report) -> None:
    """`text` is the prose that holds the mark, somewhere in `node`."""
    written, (start, end) = _scalar_with(node, text), mark["at"]
    span = written.span_of(start, end) if written else _span(node)
    report.add("formula-failed", span, name=text[start:end], why=in_every_language(error))


def _evaluated(store: LiveStore, mark: Mark) -> Mark:
    if "tree" not in mark or "variables" in mark or "dice" in mark or names_in(mark["tree"]):
        return mark
    return {
        "at": mark["at"],
        "type": mark["type"],
        "value": encode(store.evaluator.evaluate(mark["tree"], {})),
    }


def _scalar_with(node: Node, text: str) -> Scalar | None:
    if isinstance(node, Scalar):
        return node if node.text == text else None
    inner = node.items if isinstance(node, Sequence) else node.values.values()
    return next((found for part in inner if (found := _scalar_with(part, text))), None)


def _span(node: Node) -> Span:
    return (node.first_key if isinstance(node, Mapping) else node).span
