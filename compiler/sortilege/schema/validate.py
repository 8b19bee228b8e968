"""Checks a value against a JSON Schema, and words what jsonschema finds for an author."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeAlias

from jsonschema import Draft202012Validator, ValidationError

from sortilege.diagnostics import Phrase, Report, suggest
from sortilege.diagnostics.record import listed
from sortilege.schema.coerce import THOUSANDS, Coercer, types_of
from sortilege.schema.parts import Schema
from sortilege.source.mends import in_quotes, report_curly, report_sign
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence

# Given a schema, a quick test that a value is sound. What fails it goes on to jsonschema, which says why.
FirstPass: TypeAlias = Callable[[Schema], Callable[[object], bool]]

# What a French author may write for a key that every entry or pack has.
_IN_FRENCH = {"nom": "name", "titre": "name", "title": "name", "auteurs": "authors", "langues": "languages"}


class Validator:
    """`synonyms` gives, for words that an author may take for a key, the key to suggest."""

    def __init__(
        self, schema: Schema, synonyms: dict[str, str] | None = None, first_pass: FirstPass | None = None
    ) -> None:
        self.schema = schema
        self.synonyms = _IN_FRENCH | (synonyms or {})
        self._coercer = Coercer(schema)
        self._is_sound = first_pass and first_pass(schema)

    @cached_property
    def _jsonschema(self) -> Draft202012Validator:
        # Every $ref in our schemas is local, so jsonschema has nothing to fetch.
        return Draft202012Validator(self.schema)

    def validate(self, node: Node, report: Report) -> Node:
        """A typed copy of `node`. Each value at fault is marked `faulty`, with all that holds it."""
        typed, data = self._coercer.coerce(node, self.schema, report)
        if self._is_sound and self._is_sound(data):
            return typed
        # One value may fail several keywords, and each missing key is an error: once is enough.
        explained = set()
        for error in self._jsonschema.iter_errors(data):
            path, key = tuple(error.absolute_path), error.instance
            about_key = "propertyNames" in list(error.schema_path)[-2:]
            about = error.validator if error.validator in ("required", "additionalProperties") else ""
            if about_key and isinstance(key, str) and isinstance(holder := _mark_path(typed, path), Mapping):
                holder.values[key] = replace(holder.values[key], faulty=True)
                explained.add(((*path, key), ""))
                _explain_key(error, holder, report)
            elif (path, about) not in explained:
                explained.add((path, about))
                _explain(error, _mark_path(typed, path), self.synonyms, report)
        return typed


def _mark_path(node: Node, path: tuple[str | int, ...]) -> Node:
    node.faulty = True
    for part in path:
        assert not isinstance(node, Scalar)
        node = node.items[int(part)] if isinstance(node, Sequence) else node.values[str(part)]
        node.faulty = True
    return node


def _unknown_keys(node: Mapping, schema: Schema, synonyms: dict[str, str]) -> dict[str, str | None]:
    """Each key that the schema lacks, with the unused one that it may have meant."""
    properties = schema.get("properties", {})
    unused = {key: key for key in properties if key not in node.values}
    titled = {inner["title"]: key for key, inner in properties.items() if "title" in inner}
    meant = unused | {
        word: key for word, key in (synonyms | titled).items() if key in unused and word not in unused
    }
    return {key: meant.get(suggest(key, meant) or "") for key in node.values if key not in properties}


def _explain_key(error: ValidationError, node: Mapping, report: Report) -> None:
    name: Any = error.instance
    known: Any = error.validator_value
    key, value = node.keys[name], node.values[name]
    if error.validator == "enum":
        report.add("unknown-choice", key.span, nearest=suggest(name, known), name=name, options=listed(known))
    elif len(node.values) == 1 and _starts_with(node, "{") and getattr(value, "is_null", False):
        report_sign(node.file, node.file.offset(node.line, node.column), report, in_braces=False)
    elif key.span.excerpt.startswith(" :", key.column - 1 + len(key.text)) and not _starts_with(node, "{"):
        text = key.span.excerpt[key.column - 1 :]
        report.add("unquoted-text/colon", key.span, mend=in_quotes(text))
    else:
        report.add("not-a-language", key.span, name=key.text)


def _starts_with(node: Node, sign: str) -> bool:
    return node.file.text.startswith(sign, node.file.offset(node.line, node.column))


def _explain(error: ValidationError, node: Node, synonyms: dict[str, str], report: Report) -> None:
    schema: Any = error.schema
    bound: Any = error.validator_value
    if isinstance(node, Scalar) and node.in_curly_quotes:
        report_curly(node.file, node.file.offset(node.line, node.column), node.text, report)
        return
    match error.validator:
        case "additionalProperties" if isinstance(node, Mapping):
            known = listed(schema["properties"])
            for name, nearest in _unknown_keys(node, schema, synonyms).items():
                report.add("unknown-key", node.keys[name].span, nearest=nearest, name=name, names=known)
        case "required" if isinstance(node, Mapping):
            misspelt = set(_unknown_keys(node, schema, synonyms).values())
            place = node.first_key.span
            for name in bound:
                if name not in node.values and name not in misspelt:
                    report.add("missing-key", place, name=name)
        case "enum" if isinstance(node, Scalar) and not node.is_null:
            nearest = suggest(node.text, bound)
            report.add("unknown-choice", node.span, nearest=nearest, name=node.text, options=listed(bound))
        case "type" | "enum":
            _explain_type(node, (types_of(schema) or ["string"])[0], report)
        case "minimum" | "maximum" | "minItems" | "maxItems" | "minProperties":
            found = getattr(node, "text", "")
            report.add(f"out-of-range/{error.validator}", node.span, bound=bound, found=found)
        case _:
            key = "bad-colour" if bound.startswith("^#") else "not-a-language"
            report.add(key, node.span, name=str(error.instance)[:60])


def _explain_type(node: Node, wanted: str, report: Report) -> None:
    text = node.text.strip() if isinstance(node, Scalar) else ""
    if wanted in ("integer", "number") and (parts := THOUSANDS.fullmatch(text)):
        report.add("ambiguous-comma/thousands", node.span, whole=parts[1], part=parts[2])
    else:
        key = "wrong-type/brackets" if wanted == "string" and _starts_with(node, "[") else "wrong-type"
        report.add(key, node.span, wanted=Phrase(f"expected.{wanted}"), found=_described(node))


def _described(node: Node) -> Phrase:
    if isinstance(node, Scalar):
        return Phrase("found.nothing") if node.is_null else Phrase("found.text", {"text": node.text[:60]})
    return Phrase("expected.array" if isinstance(node, Sequence) else "expected.object")
