"""YAML to located values, built from the parser's events."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from sortilege import limits
from sortilege.diagnostics import Report, Span
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence, SourceFile

try:
    from _ruamel_yaml import CParser  # type: ignore[import-not-found, unused-ignore]
except ImportError:
    CParser = None


class _Stop(Exception):
    """The file cannot be read on; the report says why."""


def _fast_events(text: str) -> Iterator[Any]:
    stream: Iterator[Any] = iter(CParser(text).get_event, None)
    return stream


def _pure_events(text: str) -> Iterator[Any]:
    # A new loader each time, since a %YAML line would stick to a shared one.
    return iter(YAML(typ="safe", pure=True).parse(text))


def read_yaml(file: SourceFile, report: Report) -> list[Node] | None:
    """The file's documents, or None when it cannot be read."""
    # The C parser is twenty times faster, but rejects some valid YAML: the pure one has the last word.
    for parse in (_fast_events, _pure_events) if CParser else (_pure_events,):
        found = Report()
        try:
            documents = _Builder(file, found).documents(parse(file.text))
        except _Stop:
            documents = None
        except (YAMLError, ValueError, AssertionError) as error:
            if parse is _fast_events:
                continue
            documents = None
            found.add("yaml-syntax", _place_of(error, file), why=getattr(error, "problem", None) or error)
        report.extend(found)
        return documents
    return None


def _place_of(error: Exception, file: SourceFile) -> Span:
    if isinstance(error, MarkedYAMLError) and error.problem_mark:
        return file.span(error.problem_mark.line + 1, error.problem_mark.column + 1)
    return file.span(1, 1)


class _Builder:
    def __init__(self, file: SourceFile, report: Report) -> None:
        self.file = file
        self.report = report
        # Each anchor's value, with how many values and how many levels an alias to it stands for.
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.count = 0
        self.deepest = 0

    def documents(self, stream: Iterator[Any]) -> list[Node]:
        documents = []
        for event in stream:
            if isinstance(event, events.NodeEvent):
                node = self._node(event, stream, 0)
                if not (isinstance(node, Scalar) and node.is_null):
                    documents.append(node)
        return documents

    def _stop(self, key: str, event: Any, **details: Any) -> _Stop:
        self.report.add(
            key, self.file.span(event.start_mark.line + 1, event.start_mark.column + 1), **details
        )
        return _Stop()

    def _node(self, event: Any, stream: Iterator[Any], depth: int) -> Node:
        event_type, before = type(event), self.count
        if event_type is events.AliasEvent:
            return self._alias(event, depth)
        self._grow(event, 1, depth)
        line, column = event.start_mark.line + 1, event.start_mark.column + 1
        node: Node
        if event_type is events.ScalarEvent:
            if len(event.value) > limits.TEXT_LENGTH:
                raise self._stop("limit/text", event, limit=limits.TEXT_LENGTH)
            self.count += len(event.value) // 100
            node = Scalar(self.file, line, column, event.value, event.style or "")
        elif event_type is events.SequenceStartEvent:
            node = Sequence(self.file, line, column, [])
            while type(inner := next(stream)) is not events.SequenceEndEvent:
                node.items.append(self._node(inner, stream, depth + 1))
        else:
            node = Mapping(self.file, line, column, {}, {})
            self._fill(node, stream, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.count - before, max(self.deepest - depth, 0))
        return node

    def _grow(self, event: Any, values: int, depth: int) -> None:
        self.count += values
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise self._stop("limit/nesting", event, limit=limits.NESTING)
        if self.count > limits.VALUES_PER_FILE:
            raise self._stop("limit/values", event, limit=limits.VALUES_PER_FILE)

    def _alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self.anchors:
            raise self._stop("unknown-alias", event, name=event.anchor)
        node, values, levels = self.anchors[event.anchor]
        self._grow(event, values, depth + levels)
        return node

    def _fill(self, mapping: Mapping, stream: Iterator[Any], depth: int) -> None:
        merged: list[Node] = []
        while type(event := next(stream)) is not events.MappingEndEvent:
            key = self._node(event, stream, depth)
            if not isinstance(key, Scalar):
                raise self._stop("complex-key", event)
            value = self._node(next(stream), stream, depth)
            if isinstance(value, Scalar) and not value.text and not value.style:
                # The parser marks an empty value on the next line.
                value = Scalar(self.file, key.line, key.column, "")
            if key.text == "<<" and not key.style:
                merged += value.items if isinstance(value, Sequence) else [value]
            elif key.text in mapping.values:
                self.report.add(
                    "duplicate-key", key.span, also=(mapping.keys[key.text].span, "first-here"), key=key.text
                )
            else:
                mapping.values[key.text], mapping.keys[key.text] = value, key
        for source in merged:
            if not isinstance(source, Mapping):
                self.report.add("bad-merge", source.span)
                raise _Stop
            for name, value in source.values.items():
                if mapping.find(name) is None:
                    mapping.values[name], mapping.keys[name] = value, source.keys[name]
