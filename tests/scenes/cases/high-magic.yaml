packs: [content/high-magic]
cases:
  - name: prescience borrows from the next turn
    sheet: mage
    steps:
      - {add: Binec, given: {psyche: 10, prescience: 2}}
      - {act: pool, given: {borrow: 2}, expect: {Binec.dice_left: 12}}
      - {turn: next, expect: {dice_left: 8}}
      - {turn: next, expect: {dice_left: 10}}
      - {act: pool, given: {borrow: 3}, refused: true}

  - name: a short roll is carried and then cleared
    sheet: mage
    steps:
      - &mage {add: Binec, given: {psyche: 10, prescience: 2, perfection: 1, skill_virtus: 3}}
      - &short
        act: cast
        given: {virtus: 3, locus: 1, dice: 10}
        dice: [9, 9, 9, 1, 1, 1, 1, 1, 1, 1]
        expect: {carried: 3, dice_left: 0}
      - {act: continue, given: {dice: 1}, refused: no-dice}
      - {turn: next}
      - {act: continue, given: {dice: 2}, dice: [9, 1], expect: {success: true, carried: 0, dice_left: 8}}
      - {act: continue, given: {dice: 2}, refused: true}

  - name: a short roll is abandoned
    sheet: mage
    steps:
      - *mage
      - *short
      - {turn: next}
      - {act: abandon, expect: {carried: 0}}
      - {act: continue, given: {dice: 2}, refused: true}

  - name: a new spell does not take the carried successes
    sheet: mage
    steps:
      - *mage
      - *short
      - {turn: next}
      - {act: cast, given: {virtus: 1, dice: 1}, dice: [1], expect: {successes: 0, carried: 0}}

  - name: a failed accumulation loses the spell
    sheet: mage
    steps:
      - *mage
      - *short
      - {act: hold, dice: [1], expect: {held: false, carried: 0}}
      - {turn: next}
      - {act: continue, given: {dice: 2}, refused: true}

  - name: a top-up throws all the dice left
    sheet: mage
    steps:
      - *mage
      - &held-back {act: cast, given: {virtus: 3, locus: 1, dice: 7}, dice: [9, 9, 9, 1, 1, 1, 1], expect: {outcome: top-up}}
      - {act: continue, given: {dice: 2}, refused: true}
      - {act: continue, dice: [1, 1, 9], expect: {success: true, dice_left: 0}}

  - name: a top-up does not wait for the next turn
    sheet: mage
    steps:
      - *mage
      - *held-back
      - {turn: next, expect: {carried: 0}}
      - {act: continue, given: {dice: 2}, refused: true}

  - name: skill and dice limit a spell
    sheet: mage
    steps:
      - *mage
      - {act: cast, given: {virtus: 4, dice: 5}, refused: true}
      - {act: cast-spell, given: {spell: inner-labyrinth}, refused: beyond-skill}
      - {act: cast, given: {virtus: 1, dice: 11}, refused: too-many-dice}

  - name: each colour has its affinity
    sheet: mage
    steps:
      - {add: Binec, given: {affinity: 2, affinities: {red: 5, white: -1}, exalted_colours: [red]}}
      - {act: cast, given: {virtus: 1, dice: 1}, dice: [9], expect: {points: 2}}
      - {act: cast, given: {virtus: 1, dice: 1, colour: blue}, dice: [9], expect: {points: 2}}
      - {act: cast-spell, given: {spell: ember-needle, dice: 2}, dice: [9, 9], expect: {points: 8}}
      - {act: cast-spell, given: {spell: golden-seam}, refused: weakness}

  - name: a composed spell is shared and rolled
    sheet: mage
    steps:
      - {add: Binec, given: {psyche: 7, supernatural: 3, perfection: 1, skill_virtus: 4, affinity: 3}}
      - &odo {add: Odo, from: brigand}
      - {add: Wulf, from: brigand}
      - {act: cast, given: {virtus: 3, locus: 1}, dice: [9, 10, 2, 9, 5, 10, 8, 9, 1, 10], expect: {points: 7}}
      - {act: share, given: {effect: fatigue, gives: false, x_virtus: 6, x_locus: 2}, refused: badly-shared}
      - {act: share, given: {effect: fatigue, gives: false, x_virtus: 7, x_locus: 1}, refused: not-a-choice}
      - {act: share, given: {effect: fatigue, gives: false, x_virtus: 2, x_locus: 1}}
      - {act: apply, targets: [Odo, Wulf], refused: true}
      - {act: apply, targets: [Odo], dice: [3, 4], expect: {Odo.fatigue: 7, Odo.hp: 12, Wulf.fatigue: 0}}

  - name: a spell aimed at one target gives the other Ars a point each, and the rest to Virtus
    sheet: mage
    steps:
      - {add: Binec, given: {psyche: 9, affinity: 4, skill_virtus: 3}}
      - *odo
      - act: cast-at
        given: {spell: leaden-limbs, dice: 4}
        targets: [Odo]
        dice: [10, 10, 10, 10, 1, 2, 3]
        expect: {points: 4, Odo.fatigue: 6}
        answer: {headline: "Cast. Points: 4. Odo – Fatigue: 6."}
      - act: cast-at
        given: {spell: gnawing-coal, dice: 2}
        targets: [Odo]
        dice: [10, 10]
        scene: {characters.Odo.effects.0.label: "Each turn (Gnawing Coal, Hit points)"}
      - {turn: next, dice: [2, 2, 2], answer: {headline: "Odo – Damage: 6. Out of action · Turn skipped (Out of action)"}}

  - name: a spell that falls short keeps its target, and its titles stay short
    sheet: mage
    steps:
      - {add: Binec, given: {affinity: 2}}
      - *odo
      - {add: Wulf, from: brigand}
      - {act: cast-at, given: {spell: gnawing-coal}, targets: [Wulf], dice: [10, 1, 1, 1, 1]}
      - {act: hold, dice: [10]}
      - {turn: next}
      - {turn: next}
      - {turn: next}
      - act: continue
        given: {dice: 1, virtus: 2, repeats: true}
        dice: [10]
        answer: {title: "Binec: Continue the spell (Gnawing Coal, Red, Dice: 1)"}
      - {act: share}
      - {act: apply, answer: {title: "Binec: Roll the effects (Gnawing Coal) → Wulf", headline: "Each turn, for 1 round."}}

  - name: only prescience borrows
    sheet: mage
    steps:
      - {add: Binec}
      - {act: pool, refused: no-prescience}

  - name: a spell of virtus alone goes straight to its target
    sheet: mage
    steps:
      - {add: Binec}
      - *odo
      - {act: cast-at, given: {spell: ember-needle}, targets: [Odo], dice: [8, 9, 1, 1, 1], expect: {Odo.hp: 8}}
      - {act: share, refused: true}
      - {turn: next}
      - {turn: next}
      - {act: cast-at, given: {spell: golden-seam}, targets: [Odo], dice: [8, 9, 1, 1, 1, 6, 6], expect: {Odo.hp: 12}}

  - name: a repeating spell fires each turn while it lasts
    sheet: mage
    steps:
      - {add: Binec, given: {affinity: 3}}
      - *odo
      - {act: cast-spell, given: {spell: gnawing-coal, dice: 2}, dice: [10, 10]}
      - {act: share, given: {x_virtus: 1, x_aetas: 2}}
      - {act: apply, targets: [Odo], expect: {Odo.hp: 12}}
      - {turn: next, dice: [3], expect: {Odo.hp: 9}}
      - {turn: next}
      - {turn: next, dice: [4], expect: {Odo.hp: 5}}
      - {turn: next}
      - {turn: next, expect: {Odo.hp: 5}}

  - name: a lasting spell lies in wait
    sheet: mage
    steps:
      - {add: Binec, given: {skill_aetas: 5, hp: 10}}
      - {act: cast-spell, given: {spell: pilgrims-knot}, dice: [8, 8, 8, 8, 8]}
      - {act: share, given: {x_aetas: 1}}
      - {act: apply, targets: [Binec], dice: [2], expect: {hp: 10}}
      - {act: spring, expect: {hp: 11}}
      - {act: spring, refused: none}

  - name: too few points leave nothing to share
    sheet: mage
    steps:
      - {add: Binec, given: {affinity: 1}}
      - {act: cast, given: {virtus: 1, locus: 1, dice: 2}, dice: [10, 10], expect: {too_few_points: true}}
      - {act: share, refused: true}
