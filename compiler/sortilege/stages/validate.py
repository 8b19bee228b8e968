"""Checks a value against a JSON Schema, and words what jsonschema finds for an author."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import jsonschema_rs

from sortilege.diagnostics import Phrase, Report, suggest
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence
from sortilege.stages.coerce import coerce, types_of
from sortilege.stages.schema_parts import Schema

if TYPE_CHECKING:
    from jsonschema import ValidationError


class Validator:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema

    @cached_property
    def _quick(self) -> Any:
        return jsonschema_rs.Draft202012Validator(self.schema)

    def is_valid(self, data: Any) -> bool:
        """A first pass, a hundred times faster than `errors`, that clears sound entries."""
        return bool(self._quick.is_valid(data))

    def errors(self, data: Any) -> Iterator[ValidationError]:
        # Slow to import, and needed only when there is something to explain.
        from jsonschema import Draft202012Validator
        from referencing import Registry

        # An empty registry keeps jsonschema from ever fetching a $ref.
        return Draft202012Validator(self.schema, registry=Registry()).iter_errors(data)

    def validate(self, node: Node, report: Report) -> Node:
        """A typed copy of `node`. Each value at fault is marked `faulty`, with all that holds it."""
        typed, data = coerce(node, self.schema, self.schema, report)
        if not self.is_valid(data):
            for error in self.errors(data):
                _explain(error, _mark_path(typed, list(error.absolute_path)), report)
        return typed


def _mark_path(node: Node, path: list[Any]) -> Node:
    node.faulty = True
    for part in path:
        assert not isinstance(node, Scalar)
        node = node.items[part] if isinstance(node, Sequence) else node.values[part]
        node.faulty = True
    return node


def _unknown_keys(node: Mapping, schema: Schema) -> dict[str, str | None]:
    """Each key that the schema lacks, with the unused one that it may have meant."""
    unused = [key for key in schema.get("properties", {}) if key not in node.values]
    titled = {
        it["title"]: key
        for key, it in schema.get("properties", {}).items()
        if "title" in it and key in unused
    }
    guesses = {
        key: suggest(key, [*titled, *unused])
        for key in node.values
        if key not in schema.get("properties", {})
    }
    return {key: guess if guess in unused else titled.get(guess) for key, guess in guesses.items()}


def _explain(error: ValidationError, node: Node, report: Report) -> None:
    schema: Any = error.schema
    bound: Any = error.validator_value
    found = str(error.instance)[:60]
    if "propertyNames" in error.schema_path and isinstance(node, Mapping) and isinstance(error.instance, str):
        key = node.keys[error.instance]
        node.values[error.instance] = replace(node.values[error.instance], faulty=True)
        if error.validator == "enum":
            report.add(
                "unknown-choice",
                key.span,
                nearest=suggest(found, bound),
                name=found,
                options=", ".join(bound),
            )
        else:
            report.add("not-a-language", key.span, name=found)
        return
    match error.validator:
        case "additionalProperties" if isinstance(node, Mapping):
            for name, nearest in _unknown_keys(node, schema).items():
                known = ", ".join(schema["properties"])
                report.add("unknown-key", node.keys[name].span, nearest=nearest, name=name, names=known)
        case "required" if isinstance(node, Mapping):
            misspelt = _unknown_keys(node, schema).values()
            place = next(iter(node.keys.values()), node).span
            for name in bound:
                if name not in node.values and name not in misspelt:
                    report.add("missing-key", place, name=name)
        case "enum" if isinstance(node, Scalar):
            report.add(
                "unknown-choice",
                node.span,
                nearest=suggest(found, bound),
                name=node.text,
                options=", ".join(bound),
            )
        case "type" | "enum":
            wanted = Phrase(f"expected.{(types_of(schema) or ['string'])[0]}")
            report.add("wrong-type", node.span, wanted=wanted, found=_described(node))
        case "minimum" | "maximum" | "minItems" | "maxItems" | "minProperties":
            report.add(
                f"out-of-range/{error.validator}", node.span, bound=bound, found=getattr(node, "text", "")
            )
        case _:
            report.add("bad-colour" if bound.startswith("^#") else "not-a-language", node.span, name=found)


def _described(node: Node) -> Phrase:
    if isinstance(node, Scalar):
        return Phrase("found.nothing") if node.is_null else Phrase("found.text", {"text": node.text[:60]})
    return Phrase("expected.array" if isinstance(node, Sequence) else "expected.object")
