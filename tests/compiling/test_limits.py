"""Input past each limit is refused where it stands, and long chains below the limits take no stack."""

import pytest

from compiling.harness import CHARM, compiled, shown
from sortilege import limits
from support import diagnostics, registry_json, write_pack


def charm(line):
    return {"big.yaml": f"{CHARM}{line}\n"}


def rule(steps, name="big", more=""):
    written = "".join(f"    s{at}: '{formula}'\n" for at, formula in enumerate(steps))
    return f"- kind: rule\n  id: {name}\n  name: R\n{more}  steps:\n{written}  outputs: [s{len(steps) - 1}]\n"


def kind(body):
    return {"big.yaml": f"kind: kind\nname: K\n{body}\n"}


def nested(levels, wrap, core):
    return core if levels == 0 else wrap.replace("_", nested(levels - 1, wrap, core))


def names(count, value):
    return "{" + ", ".join(f"n{at}: {value}" for at in range(count)) + "}"


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 10))
MERGES = "a0: &a0 {x: 1}\n" + "".join(f"a{n}: &a{n} {{<<: [{f'*a{n - 1}, ' * 9}]}}\n" for n in range(1, 10))
DEFAULTS = nested(
    7, "{type: list, default: [" + "{}, " * 20 + "], of: {fields: {a: _}}}", "{type: integer, default: 1}"
)
AMENDS = nested(
    12,
    "{fields: {a: _, " + ", ".join(f"b{n}: {{amends: a}}" for n in range(9)) + "}}",
    "{fields: {a: integer}}",
)
WIDE = f"max({', '.join(['ESS'] * 700)})"
PAST = {
    "nesting": ({"big.yaml": "[" * 100_000}, "limit/nesting"),
    "nesting-after-a-fault": ({"big.yaml": "a: b: c\nd: " + "[" * 100_000}, "limit/nesting"),
    "nesting-by-dashes": ({"big.yaml": "- " * 100_000 + "a"}, "limit/nesting"),
    "values": ({"big.yaml": "- a\n" * (limits.VALUES_PER_FILE + 1)}, "limit/values"),
    "aliases": ({"big.yaml": ALIASES}, "limit/aliases"),
    "merges": ({"big.yaml": MERGES}, "limit/aliases"),
    "text": (charm("description: " + "a" * (limits.TEXT_LENGTH + 1)), "limit/text"),
    "chapter": ({"intro.md": "# A\n" + "a" * limits.CHAPTER_LENGTH}, "limit/text"),
    "id": (charm("id: " + "a" * (limits.ID_LENGTH + 1)), "bad-id"),
    "formula-length": (charm("damage: " + "1 + " * 20_000 + "1"), "limit/formula-length"),
    "formula-brackets": (charm(f"damage: {'(' * 1000}1{')' * 1000}"), "limit/formula-depth"),
    "formula-terms": (charm("damage: " + "1+" * 1000 + "1"), "limit/formula-depth"),
    "formula-signs": (charm("damage: 1" + "-" * 3000 + "1"), "limit/formula-depth"),
    "dice": (charm(f"damage: {limits.DICE + 1}d6"), "limit/dice"),
    "sides": (charm(f"damage: 1d{limits.SIDES + 1}"), "limit/sides"),
    "number-in-formula": (charm(f"damage: {'9' * 3000}"), "limit/number"),
    "number-in-field": (charm(f"weight: {'9' * 400}"), "out-of-range/maximum"),
    "decimals": (charm(f"weight: 0.{'3' * 400}"), "limit/number"),
    "quoted": (charm(f"damage: {WIDE}\ndescription: a{' {{ damage }}' * 7000}"), "limit/quoted"),
    "steps": ({"big.yaml": rule(["1"] * (limits.STEPS + 1))}, "limit/steps"),
    "doubling-records": (
        {"big.yaml": rule(["1", *(f"{{a: s{n}, b: s{n}}}" for n in range(100))])},
        "limit/record",
    ),
    "deepening-lists": ({"big.yaml": rule(["1", *(f"[[[s{n}]]]" for n in range(190))])}, "limit/type-depth"),
    "calls": (
        {
            "big.yaml": "".join(rule([f'call("r{n + 1}") + 1'], f"r{n}") for n in range(1200))
            + rule(["1"], "r1200")
        },
        "limit/calls",
    ),
    "fields": (kind(f"fields: {names(limits.DECLARATIONS + 1, 'integer')}"), "limit/names"),
    "derived": (kind(f"derived: {names(limits.DECLARATIONS + 1, 1)}"), "limit/names"),
    "options": (kind(f"fields: {{a: {{options: {names(limits.OPTIONS + 1, 'A')}}}}}"), "limit/names"),
    "defaults": (kind(f"fields: {{a: {DEFAULTS}}}"), "limit/default"),
    "amends": (kind(f"fields: {{a: {AMENDS}}}"), "limit/record"),
    "rows": (
        {"big.yaml": "kind: table\nname: T\nrows:\n" + "- key: 1\n" * (limits.TABLE_ROWS + 1)},
        "limit/rows",
    ),
    "columns": (
        {
            "big.yaml": "kind: table\nname: T\nrows:\n"
            + "".join(f"- {{key: {n}, c{n}: 1}}\n" for n in range(3000))
        },
        "limit/names",
    ),
    "odds": (
        {"big.yaml": rule(["1000d10000"], more="  examples: [{odds: {s0: {1000: 0}}}]\n")},
        "failed-example/error",
    ),
}


@pytest.mark.parametrize("name", PAST)
def test_past_a_limit(name):
    changes, key = PAST[name]
    found = [fault for fault in compiled(changes).diagnostics if fault.key != "unquoted-text/colon"]
    assert [fault.key for fault in found] == [key], shown(found[:3])
    assert len(shown(found)) < 1500


def test_a_file_past_the_limit_is_not_read(tmp_path):
    (found,) = diagnostics(write_pack(tmp_path, b"#" * (limits.FILE_BYTES + 1)))
    assert (found.code, found.message) == ("limit", "this file is larger than 4 MB")


def test_a_file_full_of_faults_is_not_read_to_its_end():
    assert len(compiled({"big.yaml": "a: b: c\n" * 50_000}).diagnostics) == limits.FAULTS_PER_FILE


def test_a_long_chain_of_includes():
    chain = "".join(rule(["n"], f"r{n}", f"  include: [r{n + 1}]\n") for n in range(1200))
    result = compiled({"big.yaml": chain + rule(["n"], "r1200", "  inputs: {n: integer}\n")})
    assert list(result.registry["entries"]["base/rule/r0"]["inputs"]) == ["n"]


def test_a_long_cycle_is_one_short_error():
    chain = "".join(rule([f'call("r{(n + 1) % 1200}")'], f"r{n}") for n in range(1200))
    (found,) = compiled({"big.yaml": chain}).diagnostics
    assert found.message.startswith("these need each other: r0 → r1 → r2 → r3 → r4 → r5 → … → r1196")


def test_a_long_chain_of_derived_fields():
    last = limits.DECLARATIONS - 1
    fields = [f"  n{n}: n{n - 1} + 1\n" if n else "  n0: 0\n" for n in range(last + 1)]
    one = {"one.yaml": "kind: big\nname: One\n"}
    in_order = compiled(kind("derived:\n" + "".join(fields)) | one)
    assert in_order.registry["entries"]["base/big/one"]["values"][f"n{last}"] == last
    # Declared last to first, each waits on the next, which is deeper than a run may go.
    backwards = compiled(kind("derived:\n" + "".join(reversed(fields))) | one)
    assert [fault.code for fault in backwards.diagnostics] == ["formula-failed"]


def test_a_long_chain_of_references():
    link = "fields: {size: integer, next: {to: big}}\nderived: {ahead: next.next.size}"
    ring = "".join(
        f"- {{kind: big, id: e{n}, name: E, size: {n}, next: e{(n + 1) % 1200}}}\n" for n in range(1200)
    )
    assert (
        compiled(kind(link) | {"ring.yaml": ring}).registry["entries"]["base/big/e1199"]["values"]["ahead"]
        == 1
    )


def test_a_long_chain_of_packs(tmp_path):
    for n in range(1100):
        write_pack(tmp_path, {}, pack=f"p{n}", requires=[f"p{n - 1}"] if n else [])
    assert len(registry_json(tmp_path / "p1099")["packs"]["p1099"]["requires"]) == 1099


def test_nested_tests_of_a_keyword_are_checked_once_each():
    formula = nested(12, '(if _ then c else c).shape = "ray"', "true")
    assert compiled({"big.yaml": rule([formula], more="  inputs: {c: {to: charm}}\n")}).diagnostics == []
