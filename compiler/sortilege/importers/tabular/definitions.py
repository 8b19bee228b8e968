"""The entries that define an inferred kind: the kind itself, and a rule for each column of dice."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from sortilege.diagnostics import message
from sortilege.diagnostics.catalogue import LANGUAGES
from sortilege.formula.lexer import DICE
from sortilege.formula.parser import KEYWORDS
from sortilege.importers.destination import in_languages
from sortilege.importers.plan import KIND, ImportOptions
from sortilege.importers.words import short_slug, spaced
from sortilege.importers.writing.new_yaml import document
from sortilege.importers.writing.values import values_in
from sortilege.importers.writing.yaml_text import styled
from sortilege.runtime.display import humanize
from sortilege.spreadsheet.headers import COMMON_FIELDS

_TAKEN = frozenset([*COMMON_FIELDS, *KEYWORDS, "kind", "this"])


def field_name(header: str, taken: set[str]) -> str:
    """A name that formulas can use. It is added to `taken`."""
    written = spaced(re.sub(r"\([sx]\)", "s", header))
    stem = short_slug(written, 60).replace("-", "_") or "field"
    if stem == "id":
        stem = "number"
    elif not stem[0].isalpha() or DICE.fullmatch(stem):
        stem = f"field_{stem}"
    name, copy = stem, 1
    while name in taken or name in _TAKEN:
        copy += 1
        name = f"{stem}_{copy}"
    taken.add(name)
    return name


def label_from(header: str) -> str:
    """A key such as `casting_time` or `range.longRange` is worded. Any other header stays as it is."""
    if not re.fullmatch(r"[a-z][a-zA-Z0-9_.-]*", header):
        return header
    return humanize(spaced(header).replace(".", " ").lower())


def _worded(key: str, languages: Sequence[str], **details: object) -> Any:
    words = {lang: message(key, lang if lang in LANGUAGES else "en", **details) for lang in languages}
    return words if len(languages) > 1 else words[languages[0]]


def _inputs(variables: Sequence[str], languages: Sequence[str]) -> dict[str, Any]:
    return {name: {"type": "integer", "label": in_languages(name, languages)} for name in variables}


def _rule(kind: dict[str, Any], name: str, languages: Sequence[str]) -> dict[str, Any]:
    """Rolls a column of dice."""
    declared = kind["fields"][name]
    label = declared["label"][languages[0]] if len(languages) > 1 else declared["label"]
    subject = field_name(kind["id"], {"result", *map(str.lower, declared["variables"])})
    rule: dict[str, Any] = {"kind": "rule", "name": _worded("import.roll", languages, label=label)}
    rule["inputs"] = {subject: {"to": kind["id"], "label": kind["name"]}}
    rule["inputs"] |= _inputs(declared["variables"], languages)
    if declared.get("optional"):
        because = _worded("import.nothing-to-roll", languages)
        rule["refuse"] = [{"id": "nothing-to-roll", "when": f"not has({subject}.{name})", "because": because}]
    formula = f"{subject}.{name}({', '.join(declared['variables'])})"
    return rule | {
        "steps": {"result": {"label": declared["label"], "formula": formula}},
        "outputs": ["result"],
    }


def _allow_other_entries(kind: dict[str, Any], before: Any, *, prune: bool) -> None:
    """An updated kind must still fit the entries that the source lacks: old rows, and the author's own."""
    old_fields = before.get("fields") or {}
    for name, declared in kind["fields"].items():
        old = old_fields.get(name, {"optional": True})
        if ("optional" in old or "default" in old) and "default" not in declared:
            declared["optional"] = True
        if not prune and (old.get("type"), declared["type"]) == ("number", "integer"):
            declared["type"] = "number"
        if not prune and old.get("type") == declared["type"] == "measure" and "keywords" in old:
            declared["keywords"] = old["keywords"] | declared.get("keywords", {})
        if not prune and old.get("type") == declared["type"] == "formula":
            declared["variables"] = list(dict.fromkeys(old.get("variables", []) + declared["variables"]))
    if not prune:
        kind["variables"] = (before.get("variables") or {}) | kind["variables"]
        for name, old in old_fields.items():
            kind["fields"].setdefault(name, old | ({} if "default" in old else {"optional": True}))


def define_kind(
    fields: dict[str, Any], variables: Sequence[str], languages: Sequence[str], options: ImportOptions
) -> dict[tuple[str, str], str]:
    """The text of each entry, by its kind and its id."""
    kind: dict[str, Any] = {"kind": "kind", "id": options.kind_id}
    if options.kind is None or options.kind_id == KIND:
        kind |= {"name": _worded("import.spell", languages), "plural": _worded("import.spells", languages)}
    else:
        name = options.kind[0].upper() + options.kind[1:].replace("_", " ")
        # Only a single word has a plural that can be told.
        plural = re.sub("(?<=[^aeiou])y$", "ie", name) + "s" if re.fullmatch(r"\w*[^\Wsxz]", name) else name
        kind |= {"name": in_languages(name, languages), "plural": in_languages(plural, languages)}
    kind |= {"variables": _inputs(variables, languages), "fields": dict(fields)}
    if before := options.previous(f"kind/{kind['id']}"):
        _allow_other_entries(kind, styled(values_in(before)), prune=options.prune)
    if not kind["variables"]:
        del kind["variables"]
    texts = {("kind", kind["id"]): document(kind, message("import.kind-comment", languages[0]))}
    for name in (name for name, declared in fields.items() if declared["type"] == "formula"):
        words = ("roll", *([] if kind["id"] == KIND else [kind["id"]]), name.replace("_", "-"))
        texts["rule", short_slug("-".join(words))] = document(_rule(kind, name, languages))
    return texts
