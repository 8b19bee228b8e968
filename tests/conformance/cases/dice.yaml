# Dice, pools and rounds. The keys are those of formulas.yaml and rules.yaml.
- {formula: 4dF, dice: [1, 2, 3, 3], value: 1, text: "4dF (-1, 0, 1, 1) = 1"}
- {formula: "d[0, 0, 1, 5]", dice: [4], value: 5, odds: {"0": "1/2", "1": "1/4", "5": "1/4"}}
- {formula: "d[0, 0, 1, 5]", dice: [5], roll_error: bad-face}
- {formula: "2d[0.5, 1]", dice: [1, 1], value: 1, odds: {"1": "1/4", "3/2": "1/2", "2": "1/4"}}
- {formula: "d(range(0, 2))", dice: [1], value: 0}
- {formula: "d(range(1, 0))", error: bad-sides}
- {formula: 'd["miss", "miss", "hit"]', dice: [3], value: hit, odds: {miss: "2/3", hit: "1/3"}, text: 1d3 (Hit)}
- {formula: 'reroll(d["miss", "hit"], on=["miss"])', dice: [1, 2], odds: {miss: "1/4", hit: "3/4"}, text: 1d2 (Miss thrown again → Hit) = Hit}
- {formula: "d[{a: 1, b: 0}, {a: 0, b: 2}].b", dice: [2], value: 2}
- {formula: d%, dice: [100], text: 1d100 (100)}
- {formula: 4d6dl1, dice: [2, 5, 2, 6], text: "4d6dl1 (kept 2, 5, 6; dropped 2) = 13"}
- {formula: 3d6dh2, dice: [2, 5, 6], lang: fr, text: "3d6dh2 (on garde 2 ; on écarte 5, 6) = 2"}
- {formula: 2d2dl(1 + 2), dice: [1, 2], value: 0, odds: {"0": "1"}}
- {formula: 2d2dh(-1), dice: [1, 2], value: 3}
- {formula: (1 + 1)d(2)kh(2 - 1), odds: {"1": "1/4", "2": "3/4"}}

- {formula: 2d6!, dice: [6, 6, 1, 4], text: "2d6! (6 exploded + 6 exploded + 1, 4) = 17"}
- {formula: 1d1!, value: 10, odds: {"10": "1"}}
- {formula: 1d2!=2, odds: {"true": "1/2", "false": "1/2"}}
- {formula: 2d4!!kh1, dice: [4, 1, 3], text: "2d4!!kh1 (kept 4 exploded + 1; dropped 3) = 5"}
- {formula: "explode(1d3, on=[2, 3], times=1)", odds: {"1": "1/3", "3": "1/9", "4": "2/9", "5": "2/9", "6": "1/9"}}
- {formula: "explode(1d2, times=0)", dice: [2], value: 2}
- {formula: "explode(d[5, 1], times=1)", dice: [1, 2], value: 6}
- {formula: "explode(1d2, times=100 + 1)", error: too-many-throws}
- {formula: "reroll(2d3, on=1)", dice: [1, 1, 3], lang: fr, text: "2d3 (1 relancé → 1, 3) = 4"}
- {formula: "reroll(1d2, on=[1], times=2)", odds: {"1": "1/8", "2": "7/8"}}
- {formula: "explode(reroll(1d3, on=[1]), times=1)", dice: [1, 3, 1, 2], text: 1d3! (1 thrown again → 3 exploded + 1 thrown again → 2) = 5}
- {formula: "reroll(explode(1d2, times=1), on=[3])", dice: [2, 1, 1], value: 1}
- {formula: throws(2d6!), dice: [6, 2, 5], value: [6, 5, 2], text: "2d6! (6 exploded + 2, 5)"}
- {formula: "throws(reroll(2d6, on=[1]))", dice: [1, 2, 5], value: [5, 2]}

- {formula: "pool(2, 1d2)", dice: [1, 2], value: [2, 1], text: "2d2 (1, 2)", odds: {"[1,1]": "1/4", "[2,1]": "1/2", "[2,2]": "1/4"}}
- {formula: "pool(0, 1d6)", value: [], text: none}
- {formula: "pool(2, 1d6 + 1)", dice: [1, 4], text: "1d6 (1) + 1 = 2, 1d6 (4) + 1 = 5"}
- {formula: "pool(1000 + 1, 1d6)", error: too-many-dice}
- {formula: 'pool(3, d["low", "high", "crit"])', dice: [2, 3, 1], value: [crit, high, low]}
- {formula: "pool([{a: 1, b: 9}, {b: 1, a: 2}, {a: 2, b: 3}])", value: [{a: 2, b: 3}, {a: 2, b: 1}, {a: 1, b: 9}]}
- {formula: "pool([2, none, 0.5, 10])", value: [10, 2, "1/2", null]}
- {formula: "pool([false, true])", value: [true, false]}
- {formula: "pool([[1, 2], [2], [1]])", value: [[2], [1, 2], [1]]}
- {formula: "[3] + pool(2, 1d6)", dice: [1, 5], value: [5, 3, 1]}
- {formula: "[if face = 1 then 1d6 else face for face in pool(3, 1d6)]", dice: [1, 3, 1, 2, 6], value: [6, 3, 2]}
- {formula: "count(face >= 5 for face in pool(3, 1d6))", dice: [5, 2, 6], text: "2 (Face ≥ 5: 6, 5) (3d6 (5, 2, 6))"}
- {formula: "count(n > 1 for n in [1, 2, 3] if n < 3)", value: 1}
- {formula: "sum(highest(pool(3, 1d6), 2))", dice: [4, 1, 6], text: "6 + 4 = 10 (3d6 (4, 1, 6); kept 6, 4; dropped 1)"}
- {formula: "[highest([1, 3], 5), highest([1], -1), lowest([1, 3, 2], 2), lowest([1], 0)]", value: [[3, 1], [], [2, 1], []]}
- {formula: "max(pool(2, 1d2)) + min([5, 7])", odds: {"6": "1/4", "7": "3/4"}}
- {formula: "max(n for n in [1] if n > 1)", value: null}
- {formula: "[[4, 9][2], [4, 9][3], [4, 9][1 - 1], [4, 9][0 - 1]]", value: [9, null, null, null]}
- {formula: "sets([2, 5, 2, 6, 5, 1])", text: "2 × 5, 2 × 2, 1 × 6, 1 × 1", value: [{face: 5, size: 2}, {face: 2, size: 2}, {face: 6, size: 1}, {face: 1, size: 1}]}
- {formula: "without([1, 6, 1, 2, 1], [1, 1, 5])", value: [6, 2, 1]}
- {formula: "[range(1, 0), range(-1, 1)]", value: [[], [-1, 0, 1]]}
- {formula: "range(0, 10000)", error: list-too-long}
- {formula: "draw(2, [10, 30, 20])", dice: [1, 2], value: [20, 10], text: "2 drawn from 3 (10, 20)"}
- {formula: "draw(2, [10, 30, 20])", dice: [1, 3], roll_error: bad-face}
- {formula: "sum(draw(2, [1, 1, 2]))", odds: {"2": "1/3", "3": "2/3"}}
- {formula: "draw(3, [1, 2])", error: too-few-items}

- {formula: mean(4d6dl1), value: "15869/1296", odds: {"15869/1296": "1"}}
- {formula: 1d2 + chance(1d4 = 1), dice: [2], text: 1d2 (2) + (the chance of (1d4 = 1)) = 2.25}
- {formula: "sum(mean((n)d6) for n in [1, 2])", value: "21/2"}
- {formula: "chance(count(30, 1d6 = 6) > 0)", value: "995787/1000000"}
- {formula: '[p.cost for p in entries("power") if p.cost < 3]', value: [0, 2, "3/2"]}

- {formula: 'roll("mishaps").harm', dice: [6, 3], value: 3, odds: {"0": "1/2", "1": "3/8", "2": "1/24", "3": "1/24", "4": "1/24"}}
- {formula: 'roll("omens")', dice: [1], value: {roll: {from: 1, to: 1}, harm: 9, further: null, what: null}}
- formula: roll("omens")
  dice: [2, 6, 4]
  value: {roll: {from: 6, to: 6}, harm: 4, further: trial/table/mishaps, what: blast}
  text: "Omens: 1d2 (2), row 2 → Harm: 8 → Mishaps: 1d6 (6), row 6 → Harm: 1d4 (4); What: Blast"
- {rule: by-table, inputs: {table: steep, key: 30}, outputs: {bonus: 0}}
- {rule: by-table, inputs: {table: steep, key: 3}, outputs: {bonus: 7}}
- {rule: by-table, inputs: {table: bands, key: 3}, outputs: {bonus: 2, sure: 2}}

- rule: countdown
  inputs: {start: 3, most: 5}
  dice: [1, 2]
  outputs: {left: 0, times: 2}
  odds: {times: {"2": "3/4", "3": "1/4"}}
  trace:
    - [Tick 1, "Start: 3"]
    - [Left, "Start 3 - 1d2 (1) = 2"]
    - [Tick 2, "Start: 2"]
    - [Left, "Start 2 - 1d2 (2) = 0"]
    - [Ticks, 2 times]
- {rule: countdown, inputs: {start: 0, most: 5}, dice: [1], outputs: {left: -1, times: 1}}
- {rule: countdown, inputs: {start: 9, most: 2}, dice: [1, 1], outputs: {left: 7, times: 2}}
- {rule: countdown, inputs: {start: 9, most: 0}, error: bad-repeat}
- {rule: countdown, inputs: {start: 9, most: 1001}, error: bad-repeat}
- {rule: countdown, inputs: {start: 99, most: 2}, refused: out-of-range}
- {rule: own-words, dice: [12], trace: [[Die, 1d20 (12)], [Threat, no (12 against 19)], [Line, "Back (Line: Front)"], [Bonus, "+2"]]}
- {formula: "sum(size(range(1, 10000)) for n in range(1, 100))", error: roll-too-long}
