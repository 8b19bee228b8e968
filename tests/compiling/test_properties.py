"""Seeded: no edit ends in an exception, and the libraries that stand in for one another agree."""

import json
from random import Random

import jsonschema_rs
import pytest
from jsonschema import Draft202012Validator

from compiling import harness
from compiling.harness import check_formulas, check_outcome, compiled, random_formula
from sortilege.diagnostics import Report
from sortilege.schema.coerce import Coercer
from sortilege.schema.core import CORE_SCHEMAS, PACK_SCHEMA
from sortilege.schema.kinds import kind_schema
from sortilege.source import parsers
from sortilege.source.nodes import Sequence, SourceFile
from sortilege.source.reader import read_yaml


def test_the_sampler_is_sound():
    result = compiled()
    assert result.diagnostics == []
    assert result.registry["entries"]["base/charm/spark"]["values"]["double"] == 12


@pytest.mark.parametrize("edit", [harness.edit_text, harness.edit_structure])
def test_any_edit_gives_a_registry_or_diagnostics(edit):
    outcomes = set()
    for seed in range(100):
        result = compiled(edit(Random(seed)))
        check_outcome(result)
        outcomes.add(result.ok)
    assert outcomes == {True, False}


def test_whatever_type_checks_also_runs():
    rng = Random(1)
    assert check_formulas([random_formula(rng, rng.choice((1, 2, 3))) for _ in range(600)]) > 100


def test_any_edit_of_a_formula_is_checked_or_explained():
    rng, formulas = Random(2), []
    for _ in range(400):
        text = random_formula(rng, 1)
        at = rng.randrange(len(text))
        formulas.append(
            text[:at] + rng.choice([*"()[]{},.:\"'x×d²٣é ", "", "1,5"]) + text[at + rng.randrange(2) :]
        )
    assert check_formulas(formulas) > 5


def _places(node):
    if hasattr(node, "text"):
        return node.line, node.column, node.text, node.style
    inner = [*node.keys.values(), *node.values.values()] if hasattr(node, "keys") else node.items
    return node.line, node.column, [_places(part) for part in inner]


def test_both_yaml_parsers_agree():
    both, compared = list(parsers.PARSERS), 0
    assert both == [parsers.fast_events, parsers.pure_events] or parsers.CParser is None
    try:
        for seed in range(200):
            ((name, text),) = harness.edit_text(Random(seed)).items()
            results = []
            for parsers.PARSERS[:] in (both, both[-1:]) if name.endswith(".yaml") else ():
                documents = read_yaml(SourceFile(name, text), Report())
                results.append(documents and [_places(document) for document in documents])
            assert results[:1] == results[1:], text
            compared += any(results)
    finally:
        parsers.PARSERS[:] = both
    assert compared > 50


def test_both_validators_agree():
    charm = kind_schema(compiled().registry["entries"]["base/kind/charm"])
    schemas = CORE_SCHEMAS | {"charm": charm, "": PACK_SCHEMA}
    first_passes = {name: jsonschema_rs.Draft202012Validator(schema) for name, schema in schemas.items()}
    verdicts = set()
    for seed in range(300):
        ((name, text),) = harness.edit_structure(Random(seed)).items()
        for document in read_yaml(SourceFile(name, text), Report()) or ():
            for node in document.items if isinstance(document, Sequence) else [document]:
                written = node.scalar("kind") if hasattr(node, "scalar") else None
                kind = written.text if written else ""
                kind = kind if kind in schemas else "charm"
                data = Coercer(schemas[kind]).coerce(node, schemas[kind], Report())[1]
                verdict = first_passes[kind].is_valid(data)
                assert verdict == Draft202012Validator(schemas[kind]).is_valid(data), json.dumps(data)
                verdicts.add(verdict)
    assert verdicts == {True, False}
