"""What only running can tell: derived fields, a kind's checks, and the constants quoted in prose."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from sortilege.compiling.evaluate.live_store import FaultElsewhere, LiveStore
from sortilege.diagnostics import Report, Span
from sortilege.diagnostics.catalogue import LANGUAGES
from sortilege.runtime.errors import Refused, RuleError, UnknownEntry, WordedError
from sortilege.runtime.trees import names_in
from sortilege.runtime.values import Json, encode
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence

_HOLDERS = (dict, list)


def in_every_language(error: WordedError) -> dict[str, str]:
    return {lang: error.in_language(lang).message for lang in LANGUAGES}


def marks_in(value: Json, key: str = "") -> list[tuple[str, str, Json]]:
    """Each mark of all the prose inside a value, after its language and the text that it stands in."""
    if isinstance(value, list):
        return [it for item in value if isinstance(item, _HOLDERS) for it in marks_in(item)]
    if not isinstance(value, dict) or isinstance(value.get("tree"), list):
        return []
    if isinstance(value.get("marks"), list) and isinstance(value.get("text"), str):
        return [(key, value["text"], mark) for mark in value["marks"]]
    return [it for name, part in value.items() if isinstance(part, _HOLDERS) for it in marks_in(part, name)]


def _scalar_with(node: Node, text: str) -> Scalar | None:
    if isinstance(node, Scalar):
        return node if node.text == text else None
    inner = node.items if isinstance(node, Sequence) else node.values.values()
    return next((found for it in inner if (found := _scalar_with(it, text))), None)


class Deriver:
    def __init__(self, store: LiveStore, report: Report) -> None:
        self.store = store
        self.report = report

    def finish(self, entry: Json, node: Mapping) -> bool:
        """Fill in an entry's derived fields and quoted values. False when that could not be done."""
        self.store.turn_to(entry)
        before = len(self.report)
        try:
            if "values" in entry:
                self._check(entry, node)
                self._derive(entry, node)
            self._quote(entry, node)
        except (UnknownEntry, FaultElsewhere):
            # It leans on an entry that has an error, which is reported there.
            return False
        return not self.report.has_errors(before)

    @contextmanager
    def _running(self, node: Node, name: str) -> Iterator[None]:
        try:
            yield
        except (Refused, RuleError, RecursionError) as error:
            worded = error if isinstance(error, WordedError) else RuleError("too-deep")
            self.report.add("formula-failed", _place(node), name=name, why=in_every_language(worded))
            raise FaultElsewhere from None

    def _check(self, entry: Json, node: Mapping) -> None:
        """Checks go before derived fields, so that a kind can say in its own words why one would fail."""
        scope, stopped = {"this": entry["id"]}, False
        for check in self.store.entry(entry["kind"])["checks"]:
            is_error = check["severity"] == "error"
            if (stopped and not is_error) or (not is_error and check["id"] in entry.get("waive", ())):
                continue
            place = node.values.get(check.get("at", ""), node)
            with self._running(place, check["id"]):
                if self.store.evaluator.evaluate(check["tree"], scope):
                    text = self.store.evaluator.fill(check["message"], scope)
                    self.report.add(
                        "failed-check" if is_error else "balance", _place(place), text=text, name=check["id"]
                    )
                    stopped |= is_error
        if stopped:
            raise FaultElsewhere

    def _derive(self, entry: Json, node: Mapping) -> None:
        for name in self.store.entry(entry["kind"])["derived"]:
            with self._running(node, name):
                if (value := self.store.field(entry["id"], name)) is not None:
                    entry["values"][name] = encode(value)

    def _quote(self, entry: Json, node: Mapping) -> None:
        for _, text, mark in marks_in(entry):
            is_open = "variables" in mark or "dice" in mark
            if "tree" in mark and not is_open and not names_in(mark["tree"]):
                try:
                    mark["value"] = encode(self.store.evaluator.evaluate(mark["tree"], {}))
                    del mark["tree"]
                except (Refused, RuleError) as error:
                    start, end = mark["at"]
                    written = _scalar_with(node, text)
                    place = written.span_of(start, end) if written else _place(node)
                    self.report.add(
                        "formula-failed", place, name=text[start:end], why=in_every_language(error)
                    )


def _place(node: Node) -> Span:
    return (next(iter(node.keys.values()), node) if isinstance(node, Mapping) else node).span
