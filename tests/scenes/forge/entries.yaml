- {kind: kind, id: metal, name: Metal, fields: {hardness: integer, softer: {to: metal, optional: true}}}
- {kind: metal, id: tin, name: Tin, hardness: 2}
- {kind: metal, id: iron, name: Iron, hardness: 5, softer: tin}

- kind: rule
  id: pay
  name: Pay
  inputs:
    coal: {type: integer, min: 0}
  refuse:
    - {id: no-coal, when: coal = 0, because: No coal is left.}
  steps: {coal_left: coal - 1}
  outputs: [coal_left]

- kind: rule
  id: hammer
  name: Hammer
  inputs:
    metal: {to: metal}
    blows: {type: integer, min: 1, max: 3}
    done: {type: integer, default: 0}
    coal: {type: integer, min: 0}
  steps:
    paid: call("pay", coal)
    progress: done + count(blows, 1d6 >= 4)
    finished: progress >= metal.hardness
  outputs: [finished, progress, paid.coal_left]

- kind: rule
  id: soften
  name: Soften
  inputs:
    metal: {to: metal}
  refuse:
    - {id: softest, when: not has(metal.softer), because: Nothing is softer.}
  steps: {softer: metal.softer}
  outputs: [softer]

- kind: sheet
  id: smith
  name: Smith
  fields:
    strength: {type: integer, default: 2}
    coal: {type: integer, min: 0, default: 3}
    heat: {type: number, default: 0.5}
    anvil: {to: metal, default: iron}
    apron: {type: text, default: Leather}
  derived:
    share: 12 / strength
    twice: 2 * share
  effects:
    stoked:
      fields:
        power: {type: integer, default: 1}
      lasts: 1d4 rounds
    fed:
      every: 1 minute
      moments:
        due: {rule: pay, writes: {coal: coal_left}}
    spark:
      moments:
        turn-start: [{ends: [spark]}, {writes: {coal: 0}}]
    echo:
      moments:
        start: {starts: [echo]}
  moments:
    round-start: {writes: {heat: heat / 2}}
  actions:
    hammer:
      rule: hammer
      fills: {blows: strength}
      asks: [blows]
      writes: {coal: coal_left}
      headline: progress
      ends: [go-on, give-up]
      next:
        go-on: {when: not finished, waits: true, fills: {done: progress}}
        give-up: {when: not finished, waits: true}
    go-on:
      rule: hammer
      offered_only: true
      fills: {blows: strength}
    give-up: {offered_only: true}
    soften:
      rule: soften
      fills: {metal: anvil}
      writes: {anvil: softer}
    stoke:
      inputs:
        power: {type: integer, default: 2}
      asks: [power]
      choices: {power: "range(1, strength)"}
      refuse:
        - {id: not-your-turn, when: not my_turn, because: Wait for your turn.}
        - {id: too-hot, when: power + sum(s.power for s in stoked) > 3, because: "{{ power }} is too much."}
      starts: [stoked]
    split:
      writes: {heat: twice}
    feed: {starts: [fed]}
    ring: {starts: [echo]}
  rules:
    - {rule: pay, writes: {coal: coal_left}}
