packs: [content/tactics]
cases:
  - name: one movement point a turn
    sheet: fighter
    steps:
      - &maud {add: Maud}
      - {act: change-line, expect: {Maud.line: back}}
      - {act: change-posture, given: {to: defensive}, refused: no-movement}
      - {turn: next}
      - {act: change-posture, given: {to: defensive}}
      - {act: test, given: {chance: 50, action: dodge}, dice: [60], expect: {success: true}}

  - name: a posture changes once a turn before acting
    sheet: fighter
    steps:
      - {add: Maud, given: {move_points: 2}}
      - {act: change-posture, given: {to: aid}}
      - {act: change-posture, given: {to: focus}, refused: once-a-turn}
      - {turn: next}
      - {act: test, given: {chance: 50, action: help}, dice: [80], expect: {success: true}}
      - {act: change-posture, given: {to: focus}, refused: after-acting}

  - name: a knock-out clears the posture
    sheet: fighter
    steps:
      - *maud
      - {add: Rolf, given: {posture: offensive, hp: 10}}
      - {act: attack, targets: [Rolf], dice: [30], expect: {Rolf.ko: true, Rolf.posture: neutral}}
      - {who: Rolf, act: change-line, refused: knocked-out}
      - {act: heal, given: {amount: 4}, targets: [Rolf], expect: {Rolf.hp: 4, Rolf.ko: false}}

  - name: reach comes from the two lines
    sheet: fighter
    steps:
      - *maud
      - &archer {add: Archer, from: crossbowman}
      - {act: reach, targets: [Archer], expect: {possible: false}}
      - {act: reach, given: {crossing: true}, targets: [Archer], expect: {opportunity_attack: true}}
      - act: reach
        given: {attack: direct}
        targets: [Archer]
        expect: {opportunity_attack: false, opportunity_defence: true}
      - {who: Archer, act: attack, given: {attack: melee}, targets: [Maud], refused: out-of-reach}

  - name: the front line strikes whoever crosses
    sheet: fighter
    steps:
      - *maud
      - *archer
      - &rolf {add: Rolf, from: pikeman}
      - {who: Rolf, act: opportunity-attack, targets: [Maud], refused: not-crossing}
      - &crosses {act: attack, targets: [Archer], expect: {waiting: true}}
      - {who: Archer, act: opportunity-defence, targets: [Maud], refused: behind}
      - {who: Rolf, act: opportunity-attack, targets: [Maud], dice: [20, 90, 90], expect: {Maud.hp: 20}}
      - {who: Rolf, act: opportunity-defence, targets: [Maud], refused: once}
      - {act: press-on, dice: [20, 90, 90], expect: {Archer.hp: 6}}

  - name: an opportunity defence stops the attack
    sheet: fighter
    steps:
      - *maud
      - *archer
      - *rolf
      - *crosses
      - {who: Rolf, act: opportunity-defence, targets: [Maud], dice: [45], expect: {success: true}}
      - {act: press-on, refused: true}

  - name: focus lowers what eclat costs
    sheet: fighter
    steps:
      - {add: Maud, given: {posture: focus, eclat: 3}}
      - {act: eclat, given: {cost: 3}, expect: {eclat: 1}}
      - {act: eclat, given: {cost: 3}, refused: too-costly}
