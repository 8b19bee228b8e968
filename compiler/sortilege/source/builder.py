"""Located values, built from a YAML parser's events."""

from __future__ import annotations

import re
from typing import Any, Literal, TypeAlias

from ruamel.yaml import events

from sortilege import limits
from sortilege.diagnostics import Report, suggest
from sortilege.source import misreads
from sortilege.source.decoding import CONTROL
from sortilege.source.mends import in_quotes, report_sign, text_from
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence, SourceFile
from sortilege.source.parsers import Events

# What holds a value: the file, a list of dashes, a key on its own line, or brackets or braces.
_Place: TypeAlias = Literal["top", "item", "value", "flow"]
# A field's type decides what a value is, so these tags change nothing.
_HARMLESS_TAGS = {f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "bool", "null", "seq", "map")}
_COLON_AFTER = re.compile(r"\s*:")


class Stop(Exception):
    """The file cannot be read on; the report says why."""


class Builder:
    def __init__(self, file: SourceFile, report: Report) -> None:
        self.file = file
        self.report = report
        # Each anchor's value, with how many values and how many levels an alias to it stands for.
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.unused_anchors: dict[str, tuple[Scalar, _Place]] = {}
        self.count = 0
        self.deepest = 0
        self.alias_room = limits.ALIAS_VALUES + len(file.text)
        self.may_be_cut = " #" in file.text

    def documents(self, stream: Events) -> list[Node]:
        documents = []
        for event in stream:
            if isinstance(event, events.NodeEvent):
                node = self._node(event, stream, 0, "top")
                if not (isinstance(node, Scalar) and node.is_null):
                    documents.append(node)
        for name, (node, place) in self.unused_anchors.items():
            text = text_from(self.file, self.file.offset(node.line, node.column), in_braces=place == "flow")
            span = self.file.span(node.line, node.column, len(name) + 1)
            self.report.add("cut-text/anchor", span, name=name, mend=in_quotes(text))
        return documents

    def _stop(self, key: str, event: Any, **details: Any) -> Stop:
        mark = event.start_mark
        self.report.add(key, self.file.span(mark.line + 1, mark.column + 1), **details)
        return Stop()

    def _sign(self, line: int, column: int, place: _Place) -> None:
        report_sign(self.file, self.file.offset(line, column), self.report, in_braces=place == "flow")

    def _node(self, event: Any, stream: Events, depth: int, place: _Place) -> Node:
        event_type, before, deepest = type(event), self.count, self.deepest
        mark = event.start_mark
        line, column = mark.line + 1, mark.column + 1
        if event_type is events.AliasEvent:
            return self._alias(event, depth, place) or Scalar(self.file, line, column, "*", '"')
        self.count += 1
        if depth > limits.NESTING or self.count > limits.VALUES_PER_FILE:
            raise self._past_limit(event, depth)
        if event.anchor or depth > deepest:
            self.deepest = depth
        node: Node
        if event_type is events.ScalarEvent:
            node = Scalar(self.file, line, column, event.value, event.style or "")
            if len(node.text) >= 100 or node.style == '"':
                self._check_text(node, event)
        elif event_type is events.SequenceStartEvent:
            node = Sequence(self.file, line, column, [])
            self._fill_list(node, stream, depth + 1, place, flow=event.flow_style)
        else:
            node = Mapping(self.file, line, column, {}, {})
            self._fill(node, stream, depth + 1, place, flow=event.flow_style)
        # Some programs write a lone `!` before each record. Before a text, it is more likely part of it.
        if event.ctag is not None and not (
            str(event.ctag) in _HARMLESS_TAGS or (str(event.ctag) == "!" and isinstance(node, Mapping))
        ):
            self._sign(line, column, place)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.count - before, self.deepest - depth)
            self.deepest = max(self.deepest, deepest)
            if isinstance(node, Scalar) and not node.style:
                self.unused_anchors[event.anchor] = (node, place)
        return node

    def _past_limit(self, event: Any, depth: int) -> Stop:
        if depth > limits.NESTING:
            return self._stop("limit/nesting", event, limit=limits.NESTING)
        return self._stop("limit/values", event, limit=limits.VALUES_PER_FILE)

    def _check_text(self, node: Scalar, event: Any) -> None:
        if len(node.text) > limits.TEXT_LENGTH:
            raise self._stop("limit/text", event, limit=limits.TEXT_LENGTH)
        self.count += len(node.text) // 100
        if node.style == '"' and CONTROL.search(node.text):
            # JSON writes an emoji as two escapes.
            node.text = node.text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            node.text = node.text.replace("\r\n", "\n")
            if found := CONTROL.search(node.text):
                raise self._stop("not-text/escape", event, code=f"U+{ord(found[0]):04X}")

    def _alias(self, event: Any, depth: int, place: _Place) -> Node | None:
        name, mark = event.anchor, event.start_mark
        if name not in self.anchors:
            if "*" not in name and (nearest := suggest(name, self.anchors)):
                span = self.file.span(mark.line + 1, mark.column + 1, len(name) + 1)
                self.report.add("unknown-alias", span, nearest=f"*{nearest}", name=name)
                self.unused_anchors.pop(nearest, None)
            else:
                self._sign(mark.line + 1, mark.column + 1, place)
            self._count_fault()
            return None
        node, values, levels = self.anchors[name]
        self.unused_anchors.pop(name, None)
        self.count += values
        self.alias_room -= values
        self.deepest = max(self.deepest, depth + levels)
        if self.alias_room < 0:
            raise self._stop("limit/aliases", event, limit=limits.ALIAS_VALUES + len(self.file.text))
        if depth + levels > limits.NESTING or self.count > limits.VALUES_PER_FILE:
            raise self._past_limit(event, depth + levels)
        return node

    def _count_fault(self) -> None:
        if len(self.report) >= limits.FAULTS_PER_FILE and self.report[-1].severity == "error":
            raise Stop

    def _check_plain(self, node: Scalar, event: Any, holder_line: int, place: _Place) -> None:
        end = event.end_mark
        if end.line + 1 > holder_line and node.text and place != "flow":
            misreads.check_lines(node, end.line + 1, self.report, is_item=place == "item")
        if self.may_be_cut and node.text:
            misreads.check_cut(node, (end.line + 1, end.column + 1), self.report)

    def _fill_list(self, node: Sequence, stream: Events, depth: int, place: _Place, *, flow: bool) -> None:
        inner: _Place = "flow" if flow else "item"
        while type(event := next(stream)) is not events.SequenceEndEvent:
            item = self._node(event, stream, depth, inner)
            node.items.append(item)
            if type(event) is events.ScalarEvent and type(item) is Scalar and not item.style:
                self._check_plain(item, event, item.line, inner)
        if flow and len(node.items) > 1:
            misreads.check_items(node.items, self.report)
        elif flow and node.items and type(node.items[0]) is Sequence and misreads.is_link(node):
            self._sign(node.line, node.column, place)

    def _fill(self, mapping: Mapping, stream: Events, depth: int, place: _Place, *, flow: bool) -> None:
        inner: _Place = "flow" if flow else "value"
        merged: list[Node] = []
        repeated: list[Scalar] = []
        value: Node | None = None
        while type(key_event := next(stream)) is not events.MappingEndEvent:
            key, previous = self._node(key_event, stream, depth, inner), value
            value = self._node(event := next(stream), stream, depth, inner)
            if type(key) is not Scalar:
                self._sign(
                    *((mapping.line, mapping.column, place) if flow else (key.line, key.column, inner))
                )
                self._count_fault()
                continue
            if type(event) is events.ScalarEvent and type(value) is Scalar and not value.style:
                if value.text:
                    self._check_plain(value, event, key.line, inner)
                elif self._lacks_colon(key, key_event, flow) and misreads.check_bare_key(
                    key, previous, self.report
                ):
                    self._count_fault()
                    value = Scalar(self.file, key.line, key.column, ",", '"') if previous else None
                    continue
                else:
                    # The parser marks an empty value on the next line.
                    value = Scalar(self.file, key.line, key.column, "")
            if key.text == "<<" and not key.style:
                merged += value.items if isinstance(value, Sequence) else [value]
            elif key.text in mapping.values:
                repeated.append(key)
            else:
                mapping.values[key.text], mapping.keys[key.text] = value, key
        if repeated:
            self._report_repeated(mapping, repeated, "flow" if flow else place)
        if merged:
            self._merge(mapping, merged)

    def _lacks_colon(self, key: Scalar, event: Any, flow: bool) -> bool:
        colon = _COLON_AFTER.match(
            self.file.text, self.file.offset(event.end_mark.line + 1, event.end_mark.column + 1)
        )
        if colon and self.may_be_cut:
            end = self.file.span_at(colon.end())
            misreads.check_cut(
                Scalar(self.file, key.line, key.column, ""), (end.line, end.column), self.report
            )
        return flow and not colon

    def _report_repeated(self, mapping: Mapping, repeated: list[Scalar], place: _Place) -> None:
        """Keys that come round again in an item, or in a whole file, are the start of another one."""
        first = repeated[0]
        starts_again = len(repeated) > 1 or (place == "item" and first.text == next(iter(mapping.keys)))
        variant = (
            {"item": "duplicate-key/item", "top": "duplicate-key/entry"}.get(place) if starts_again else None
        )
        for key in repeated[: 1 if variant else limits.FAULTS_PER_FILE]:
            also = (mapping.keys[key.text].span, "first-here")
            self.report.add(variant or "duplicate-key", key.span, also=also, key=key.text)

    def _merge(self, mapping: Mapping, sources: list[Node]) -> None:
        taken = {name.lower() for name in mapping.values}
        for source in sources:
            if isinstance(source, Mapping):
                for name in [written for written in source.values if written.lower() not in taken]:
                    mapping.values[name], mapping.keys[name] = source.values[name], source.keys[name]
                    taken.add(name.lower())
            elif not self.report.has_errors():
                self.report.add("bad-merge", source.span)
