"""The sampler packs, compiled in memory with edits, and ways to break them at random."""

import json
import re
from pathlib import Path

import sortilege
from sortilege.diagnostics import Report
from sortilege.diagnostics.text import render
from sortilege.project.find import compile_paths
from sortilege.project.folders import MemoryFolder
from sortilege.source.nodes import SourceFile, as_written
from sortilege.source.reader import read_yaml

SAMPLER = Path(__file__).parent / "sampler"
FILES = {
    path.relative_to(SAMPLER).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted(SAMPLER.glob("*/*"))
    if path.suffix != ".svg"
}
CHARM = "kind: charm\nname: Frost\nlevel: 3\nschools: [water]\nrange: 10 m\n"


def compiled(changes=None):
    """The sampler, with some files replaced or added. A name with no folder is in the pack `base`."""
    files = FILES | {name if "/" in name else f"base/{name}": it for name, it in (changes or {}).items()}
    folders = {"base": {"mark.svg": (SAMPLER / "base/mark.svg").read_bytes()}, "house": {}}
    for path, content in files.items():
        folder, _, name = path.partition("/")
        folders[folder][name] = content if isinstance(content, bytes) else content.encode()
    return compile_paths([MemoryFolder(*folder) for folder in folders.items()])


def edited(name, old, new):
    text = FILES[name if "/" in name else f"base/{name}"]
    assert old in text
    return {name: text.replace(old, new, 1)}


def brief(diagnostics):
    return [f"{it.line}:{it.column} {it.code}" for it in diagnostics]


def shown(diagnostics, lang="en"):
    return "\n".join(render(it.in_language(lang)) for it in diagnostics)


def read(text):
    """The documents of some YAML, and its diagnostics."""
    report = Report()
    documents = read_yaml(SourceFile("a.yaml", text), report)
    return documents and [as_written(it) for it in documents], report.in_order()


def check_outcome(result):
    """A registry whose rules run or refuse cleanly, or diagnostics that can be shown."""
    for found in result.diagnostics:
        assert found.code != "left-out", found
        assert found.line >= 1 and found.column >= 1
        assert all(render(found.in_language(lang)).encode() for lang in ("en", "fr"))
    if result.registry is None:
        return
    registry = sortilege.Registry(result.registry)
    for rule in registry.entries(kind="rule"):
        inputs = (
            {"charm": "base/charm/spark"} if "charm" in result.registry["entries"][rule.id]["inputs"] else {}
        )
        registry.describe(rule.id)
        run_cleanly(registry, rule.id, inputs)


def run_cleanly(registry, rule, inputs):
    for run in (lambda: registry.roll(rule, inputs, seed=1).to_json(), lambda: registry.odds(rule, inputs)):
        try:
            run()
        except (
            sortilege.Refused,
            sortilege.RuleError,
            sortilege.InputError,
            sortilege.UnknownEntry,
        ) as error:
            assert error.message


PIECES = [
    *":-#'\"[]{},*&!|>%@`\\\t\n\u00a0“”?é\0",
    ": ",
    "- ",
    "  ",
    "\n  ",
    "{{",
    "[[",
    "---\n",
    "<<: ",
    "1,5",
    " #3",
]
_ODD_VALUES = [
    None,
    "",
    " ",
    "0",
    "-1",
    "1.5",
    "1/3",
    "1" * 30,
    "1d6",
    "yes",
    "none",
    "a b",
    "a.b",
    "{{ 1d4 }}",
    [],
    {},
]


def edit_text(rng):
    name = rng.choice(list(FILES))
    text = FILES[name]
    for _ in range(rng.choice((1, 1, 2, 4))):
        at, lines = rng.randrange(len(text) + 1), text.split("\n")
        one, other = rng.randrange(len(lines)), rng.randrange(len(lines))
        words = list(re.finditer(r"\w+", text)) or [re.match("", "")]
        word = rng.choice(words)
        text = rng.choice(
            (
                text[:at] + rng.choice(PIECES) + text[at:],
                text[:at] + text[at + rng.randint(1, 6) :],
                text[: word.start()] + rng.choice(words)[0] + text[word.end() :],
                "\n".join(lines[:one] + lines[one + 1 :]),
                "\n".join([*lines[:one], lines[other], *lines[one:]]),
            )
        )
    return {name: text}


def _slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _slots(value[key])


_TREES = {name: json.dumps(read(text)[0]) for name, text in FILES.items() if name.endswith(".yaml")}
_ALL_SLOTS = [slot for tree in _TREES.values() for slot in _slots(json.loads(tree))]


def edit_structure(rng):
    """Valid YAML, in which a value or a key is dropped, wrapped, or taken from elsewhere."""
    name = rng.choices(list(_TREES), [len(it) for it in _TREES.values()])[0]
    documents = json.loads(_TREES[name])
    for _ in range(rng.choice((1, 1, 2))):
        holder, key = rng.choice(list(_slots(documents)) or [([0], 0)])
        source, source_key = rng.choice(_ALL_SLOTS)
        borrowed = json.loads(json.dumps(rng.choice((source[source_key], rng.choice(_ODD_VALUES)))))
        move = rng.randrange(6)
        if move == 0:
            del holder[key]
        elif move == 1:
            holder[key] = rng.choice(([holder[key]], {"en": holder[key]}))
        elif move == 2 and isinstance(holder, dict):
            holder[str(source_key)] = holder.pop(key)
        elif move == 3 and isinstance(holder, dict):
            holder[str(source_key)] = borrowed
        else:
            holder[key] = borrowed
    return {name: "\n---\n".join(json.dumps(it, ensure_ascii=False) for it in documents)}


_NUMBERS = ["0", "1", "3", "0.5", "n", "1d4", "2d4kh1", "c.level", "c.cost", "c.weight", "9007199254740992"]
_ATOMS = [
    *_NUMBERS,
    *["true", "none", "maybe", "xs", "[]", '"ray"', '"touch"', '"fire"', "c", "c.shape", "c.name", "c.tags"],
    *[
        "c.schools",
        "c.save",
        "c.better",
        "c.range",
        "c.duration",
        "c.effects",
        "c.damage",
        "c.note",
        "c.ritual",
    ],
    *[
        "c.range(ESS=n)",
        "c.effects(ESS=n)",
        "c.damage(ESS=n)",
        'call("pool")',
        'entry("spark")',
        'entry("pool")',
    ],
]
_FORMS = [
    *[
        f"(_ {sign} _)"
        for sign in ("+", "+", "-", "*", "/", "=", "!=", "<", "and", "or", "in", "otherwise", "otherwise")
    ],
    *[f"{name}(_)" for name in ("floor", "abs", "has", "size", "sum", "any", "first", "unique", "not ", "-")],
    *[f"{name}(_, _)" for name in ("min", "mod", "count", "merge")],
    *[
        f"(_).{name}"
        for name in ("a", "unit", "amount", "stat", "glow", "name", "size", "bleed", "wound", "level")
    ],
    *["(if _ then _ else _)", "(if 1d2 = 1 then _ else _)", "[_]", "[_, _]", "{a: _}", "(_)[_]", "(_)d(_)"],
    *[
        "[i for i in _]",
        "[_ for j in _ if _]",
        'convert(_, "m")',
        'lookup("wounds", _)',
        'lookup("costs", _)',
    ],
    *['call("pool", ess=_)', "c.damage(ESS=_)", "(if has(maybe) then maybe else _)", '(_ = "touch")'],
]


def random_formula(rng, depth=2):
    if depth == 0 or rng.random() < 0.2:
        return rng.choice(rng.choice((_NUMBERS, _ATOMS, _ATOMS)))
    return re.sub("_", lambda _: random_formula(rng, depth - 1), rng.choice(_FORMS))


def rules_of(formulas):
    inputs = {
        "n": {"type": "integer", "default": 2},
        "maybe": {"type": "integer", "optional": True},
        "xs": {"type": "list", "of": "integer", "default": [1, 2]},
        "c": {"to": "charm", "default": "spark"},
    }
    rules = (
        {
            "kind": "rule",
            "id": f"r{at}",
            "name": "R",
            "inputs": inputs,
            "steps": {"out": it},
            "outputs": ["out"],
        }
        for at, it in enumerate(formulas)
    )
    return {"random.yaml": "".join(f"- {json.dumps(rule)}\n" for rule in rules)}


def check_formulas(formulas):
    """Those that type-check also run, or refuse cleanly. Returns how many did."""
    first = compiled(rules_of(formulas))
    check_outcome(first)
    faulty = {it.line - 1 for it in first.diagnostics}
    sound = [it for at, it in enumerate(formulas) if at not in faulty]
    result = compiled(rules_of(sound))
    assert result.registry, shown(result.diagnostics)
    registry = sortilege.Registry(result.registry)
    for at, formula in enumerate(sound):
        try:
            run_cleanly(registry, f"r{at}", {})
        except Exception as error:
            raise AssertionError(formula) from error
    return len(sound)
