packs: [content/heroics]
cases:
  - name: fatigue lands next turn and a point removes it
    sheet: hero
    steps:
      - &hero {add: Kestrel}
      - {act: extra-effort, given: {benefit: speed}, expect: {fatigue: fresh}}
      - {act: extra-effort, given: {benefit: action}, refused: once-a-turn}
      - {turn: next, expect: {fatigue: fatigued}}
      - {act: recover, expect: {fatigue: fresh, points: 0}}

  - name: a fresh hero is not charged
    sheet: hero
    steps:
      - *hero
      - {act: recover, refused: nothing-to-end}

  - name: a promised point is paid when the fatigue would land
    sheet: hero
    steps:
      - *hero
      - &promise {act: extra-effort, given: {benefit: speed, spend_point: true}, expect: {points: 1}}
      - {turn: next, expect: {fatigue: fresh, points: 0}}

  - name: a promised point that was spent cancels nothing
    sheet: hero
    steps:
      - *hero
      - *promise
      - {act: spend-point, given: {use: inspiration}, expect: {points: 0}}
      - {turn: next, expect: {fatigue: fatigued, points: 0}}

  - name: control defers the fatigue
    sheet: hero
    steps:
      - *hero
      - {act: extra-effort, given: {benefit: resistance, controlled: true}, expect: {deferred: true}}
      - {act: break-free, given: {dc: 19}, dice: [2], expect: {controlled: true}}
      - {turn: next, expect: {fatigue: fresh}}
      - {act: break-free, given: {dc: 19}, dice: [11], expect: {controlled: false}}
      - {turn: next, expect: {fatigue: fatigued}}

  - name: control defers the promised point
    sheet: hero
    steps:
      - *hero
      - {set: Kestrel, given: {controlled: true}}
      - {act: extra-effort, given: {benefit: resistance, spend_point: true}}
      - {turn: next, expect: {points: 1}}
      - {set: Kestrel, given: {controlled: false}}
      - {turn: next, expect: {fatigue: fresh, points: 0}}

  - name: a reroll acts on the last d20
    sheet: hero
    steps:
      - {add: Kestrel, given: {points: 3}}
      - {act: reroll, refused: no-roll}
      - {act: attack, given: {defence: 30}, dice: [4]}
      - {act: attack, given: {defence: 30}, dice: [16]}
      - {act: reroll, dice: [2], expect: {result: 16, points: 2}}
      - {act: reroll, refused: no-roll}

  - name: a reroll takes back a failed resistance
    sheet: hero
    steps:
      - *hero
      - {act: resist, given: {dc: 22}, dice: [2], expect: {out: true}}
      - {act: reroll, dice: [3], expect: {result: 13}}
      - {act: resist, expect: {harm: dazed, out: false, circumstance: -2}}
      - {act: earn-point}
      - {act: recover, expect: {circumstance: 0, points: 0}}

  - name: a new sitting resets the points
    sheet: hero
    steps:
      - {add: Kestrel, given: {points: 4}}
      - {add: Mistral, given: {points: 0}}
      - {moment: new-sitting, expect: {Kestrel.points: 1, Mistral.points: 1}}

  - name: the bonus benefit serves for one roll
    sheet: hero
    steps:
      - *hero
      - {act: extra-effort, given: {benefit: bonus}}
      - {act: check, given: {score: 5, dc: 15}, dice: [8], expect: {total: 15}}
      - {act: check, given: {score: 5, dc: 15}, dice: [8], expect: {total: 13}}

  - name: a critical fells a minion
    sheet: hero
    steps:
      - *hero
      - {add: Thug, from: hired-thug}
      - {act: strike, targets: [Thug], dice: [20], expect: {critical: true}}
      - {act: critical, given: {choice: increased}, expect: {Thug.out: true}}

  - name: a borrowed advantage lasts through the next turn
    sheet: hero
    steps:
      - *hero
      - {act: spend-point, given: {use: advantage}}
      - {turn: next, expect: {advantage: true}}
      - {turn: next, expect: {advantage: false}}
