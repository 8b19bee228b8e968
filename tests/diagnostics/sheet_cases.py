"""Changes to the sampler packs that cause the diagnostics of sheets."""


def sheet(lines, fields="{hp: {type: integer, default: 5}}"):
    return {"hero.yaml": f"kind: sheet\nname: Hero\nfields: {fields}\n{lines}\n"}


def monster(lines):
    return sheet("") | {"monster.yaml": f"kind: kind\nname: Monster\nsheet: hero\n{lines}\n"}


CHAIN = "".join(
    f"- {{kind: sheet, id: s{depth}, name: S, fields: {{}}, include: [s{depth + 1}]}}\n"
    for depth in range(20)
)

CASES = {
    "bad-sheet/no-target": sheet("actions:\n  hit:\n    writes: {target.hp: 0}"),
    "bad-sheet/unfilled": sheet("moments:\n  turn-start: {rule: strike}"),
    "bad-sheet/moment": sheet("moments:\n  turn_start: {writes: {hp: 5}}"),
    "bad-sheet/named-moment": sheet("moments:\n  turn-start: {name: Dawn}"),
    "bad-sheet/due": sheet("effects:\n  poisoned:\n    moments:\n      due: {writes: {hp: hp - 1}}"),
    "bad-sheet/round": sheet("round: 1 round"),
    "bad-sheet/bound": sheet("", "{bag: {type: list, of: integer, max: 2 + 2}}"),
    "bad-sheet/kind": monster("fields: {hp: text}"),
    "bad-sheet/variables": monster("variables: {LEVEL: integer}\nfields: {hp: formula}"),
    "bad-sheet/step": sheet("examples:\n  - steps:\n      - {who: Anna}"),
    "limit/includes": {"chain.yaml": CHAIN + "- {kind: sheet, id: s20, name: S, fields: {}}\n"},
    "limit/play": sheet("examples:\n  - steps:\n" + "      - {turn: next}\n" * 201),
}
