"""Packs that are large in one way only. Each function takes a size, and gives the files of some packs."""

from collections.abc import Callable

Files = dict[str, str]

_GAME = {
    "game/pack.yaml": "format: 1\nname: Game\n",
    "game/charm.yaml": """
kind: kind
name: Charm
variables: {B: {type: integer, default: 1}}
fields:
  level: {type: integer, filter: true}
  damage: {type: formula, default: 1d6 + B}
derived: {cost: 2 * level}
""",
}
_HOUSE = {"house/pack.yaml": "format: 1\nname: House\nrequires: [game]\n"}
_FIGHTER = """
kind: sheet
name: Fighter
fields: {hp: {type: integer, default: 20}}
effects: {dazed: {lasts: 1 round}}
actions:
  strike:
    name: Strike
    targets:
      writes: {target.hp: target.hp - 1d6}
      starts: [target.dazed]
"""


def _word(number: int) -> str:
    """A different word for each number below a million, which shares few letters with its neighbours."""
    digits = f"{number * 386_117 % 1_000_000:06}"
    return "".join(
        "bdfklmprst"[int(digit)] + "aeiou"[(place + int(digit)) % 5] for place, digit in enumerate(digits)
    )


def _each(size: int, text: Callable[[int], str]) -> str:
    return "".join(text(number) + "\n" for number in range(size))


def _charm(number: int, rest: str = "") -> str:
    return f"- {{kind: charm, id: {_word(number)}, name: {_word(number)}, level: {number % 9}, {rest}}}"


def _with_chapters(texts: dict[str, str]) -> Files:
    manifest = f"format: 1\nname: Game\ncontents: [{', '.join(texts)}]\n"
    return _GAME | {"game/pack.yaml": manifest} | {f"game/{name}.md": text for name, text in texts.items()}


def entries(size: int) -> Files:
    """Each has a tag of its own, and links to the next and to the first."""

    def linked(number: int) -> str:
        text = f"Deals **{{{{ damage }}}}**. See [[{_word((number + 1) % size)}]] and [[{_word(0)}]]."
        return _charm(number, f"tags: [all, tag-{number}], description: '{text}'")

    return _GAME | {f"game/charms/{number}.yaml": linked(number) for number in range(size)}


def heirs(size: int) -> Files:
    return _GAME | {
        "game/all.yaml": _each(size + 1, lambda at: _charm(at, f"extends: {_word(0)}" * bool(at)))
    }


def rules(size: int) -> Files:
    def rule(number: int) -> str:
        formula = f'call("{_word(0)}").total + {number}' if number else "2d6"
        return (
            f"- {{kind: rule, id: {_word(number)}, name: R, steps: {{total: '{formula}'}}, outputs: [total]}}"
        )

    return _GAME | {"game/all.yaml": _each(size + 1, rule)}


def kinds(size: int) -> Files:
    def kind(number: int) -> str:
        name = _word(number)
        return (
            f"- {{kind: kind, id: {name}, name: {name}, fields: {{rank: integer}}}}\n"
            f"- {{kind: {name}, id: one, name: One, rank: 1}}"
        )

    return _GAME | {"game/all.yaml": _each(size, kind)}


def packs(size: int) -> Files:
    files = dict(_GAME)
    for number in range(size):
        files[f"{_word(number)}/pack.yaml"] = f"format: 1\nname: {_word(number)}\nrequires: [game]\n"
        files[f"{_word(number)}/all.yaml"] = _each(5, _charm)
    return files


def chapters(size: int) -> Files:
    return _with_chapters(
        {
            _word(number): f"# {_word(number)}\n\nSee [[{_word((number + 1) % size)}]].\n\n## More\n\nText.\n"
            for number in range(size)
        }
    )


def sections(size: int) -> Files:
    """One long chapter, in which each heading is the same."""
    text = _each(
        size,
        lambda at: f"## Notes\n\nA *{_word(at)}* costs {{{{ {at} + 1 }}}}: see [[charm]].\n\n- one\n- two\n",
    )
    return _with_chapters({"long": f"# Long\n\n{text}"})


def rows(size: int) -> Files:
    cells = _each(size + 1, lambda at: f"  - {{roll: {at + 1}, cost: {at}, find: A {_word(at)} in the mud}}")
    return _GAME | {"game/finds.yaml": f"kind: table\nname: Finds\ndie: 1d{size + 1}\nrows:\n{cells}"}


def patched_rows(size: int) -> Files:
    """One patch changes a tenth of a table's rows, removes as many, and adds as many."""
    cells = _each(size + 1, lambda at: f"  - {{key: {at}, cost: {at}}}")
    tenth = range(1, size, 10)
    patch = (
        "kind: patch\ntarget: prices\n"
        f"set: {{rows: {{{', '.join(f'{key}: {{cost: 0}}' for key in (0, *tenth))}}}}}\n"
        f"remove: {{rows: [{', '.join(f'{{key: {key + 1}}}' for key in tenth)}]}}\n"
        f"add: {{rows: [{', '.join(f'{{key: {size + key}, cost: 1}}' for key in tenth)}]}}\n"
    )
    return (
        _GAME
        | _HOUSE
        | {"game/prices.yaml": f"kind: table\nname: Prices\nrows:\n{cells}", "house/all.yaml": patch}
    )


def patched_entries(size: int) -> Files:
    patches = _each(size, lambda at: f"- {{kind: patch, target: {_word(at)}, set: {{level: 10}}}}")
    return _GAME | _HOUSE | {"game/all.yaml": _each(size, _charm), "house/all.yaml": patches}


def patches_of_a_list(size: int) -> Files:
    patches = _each(size, lambda at: f"- {{kind: patch, target: {_word(0)}, add: {{tags: [{_word(at)}]}}}}")
    return _GAME | _HOUSE | {"game/all.yaml": _charm(0), "house/all.yaml": patches}


def _queried(entry_count: int, query_count: int) -> Files:
    text = _each(query_count, lambda at: f"![[kind/charm where level = {at % 9} and cost < {100 + at}]]\n")
    return _with_chapters({"lists": f"# Lists\n\n{text}"}) | {"game/all.yaml": _each(entry_count, _charm)}


def queries(size: int) -> Files:
    return _queried(100, size)


def queried_entries(size: int) -> Files:
    return _queried(size, 9)


def misspelt_links(size: int) -> Files:
    """There are as many entries to suggest as there are mistakes."""
    text = _each(size, lambda at: _charm(at, f"description: 'See [[{_word(at)}x]].'"))
    return _GAME | {"game/all.yaml": text}


def misspelt_keys(size: int) -> Files:
    return _GAME | {"game/all.yaml": _each(size, lambda at: _charm(at, f"damage{at}: 1"))}


def fight(size: int) -> Files:
    """The pack is the same at any size: it is the scene that grows."""
    return _GAME | {"game/fighter.yaml": _FIGHTER}
