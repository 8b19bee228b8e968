- kind: rule
  id: throw
  name: Throw
  steps:
    burst: explode(1d4, on=[3, 4], times=1)
    again: reroll(2d4, on=[1])
    omen: d["crow", "heron", "heron"]
    extra: size(throws(explode(2d2, times=1)))
  outputs: [burst, again, omen, extra]

- kind: rule
  id: hand
  name: Hand
  steps:
    dice: pool(3, 1d3)
    best: sum(highest(dice, 2))
    worst: sum(lowest(dice, 1))
    spread: max(dice) - min(dice)
    second: dice[2] otherwise 0
    kinds: size(sets(dice))
    rest: size(without(dice, [1, 2]))
    high: size([face for face in dice if face > 1] + dice)
    joined: (dice + [2])[2] otherwise 0
    cards: sum(draw(2, range(1, 4)))
  outputs: [best, worst, spread, second, kinds, rest, high, joined, cards]

- kind: rule
  id: forage
  name: Forage
  inputs:
    skill: {type: integer, min: 0, max: 2, default: 1}
    beast: {to: beast, default: eel}
  steps:
    wind: roll("weather").wind
    coins: roll("finds").coins
    elders: size([other for other in entries("beast") if other.age > beast.age])
    luck: chance(1d4 <= skill)
  outputs: [wind, coins, elders, luck]

- {kind: grid, id: chances, name: Chances, rule: forage, rows: skill, columns: beast, show: luck}

- kind: rule
  id: wade
  name: Wade
  inputs: {left: integer}
  steps:
    still: {formula: left - 1d2, says: "Of {{ left }} paces, some are waded."}
  outputs: [still]

- kind: rule
  id: cross
  name: Cross
  steps:
    walk: {repeat: wade, given: {left: 3}, next: {left: still}, until: still <= 0, at_most: 5}
    turns: walk.times
  outputs: [turns]

- kind: rule
  id: strike
  name: Strike
  inputs: {skill: integer, armour: integer}
  steps:
    damage: max(0, 1d4 + skill - armour)
  outputs: [damage]

- kind: sheet
  id: wader
  name: Wader
  fields:
    skill: {type: integer, default: 2}
    armour: {type: integer, default: 0}
    hp: {type: integer, max: full_hp, initial: full_hp}
  derived:
    full_hp: 4 * skill
  checks:
    - {id: down, when: hp <= 0, message: Down, skip_turn: true}
  glance: [hp]
  initiative: 1d6 + skill
  effects:
    soaked:
      lasts: 2 rounds
      moments:
        turn-start: {writes: {hp: hp - 1}}
  actions:
    strike:
      targets:
        rule: strike
        fills: {armour: target.armour}
        writes: {target.hp: target.hp - damage}
        starts:
          target.soaked: {when: damage >= 5}
