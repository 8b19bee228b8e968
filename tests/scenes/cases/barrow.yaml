packs: [tests/packs/barrow]
cases:
  - name: characters join from a sheet or an entry
    sheet: delver
    steps:
      - {add: Anna, given: {grit: 2}, expect: {hp: 8, breath: 4, defence: 10}, scene: {turn: Anna}}
      - {add: Anna, given: {hp: 30}, scene: {names: [Anna, Anna (2)], values.Anna (2).hp: 30}}
      - {add: null, from: wight, dice: [3, 5], expect: {hp: 12, full_hp: 16}, scene: {characters.Wight.entry: wight}}
      - {add: null, from: goblin, expect: {hp: 4}}
      - {add: Bob, given: {gritt: 2}, error: unknown-input}
      - {add: Bob, given: {grit: -1}, error: too-small}
      - {add: Bob, from: ember, error: scene-not-a-character}
      - {add: " ", error: scene-bad-name}

  - name: a bound only stops a write from moving further out
    sheet: delver
    steps:
      - {add: Anna, given: {hp: 30}}
      - {add: Bob, given: {hp: 9}}
      - {moment: camp, expect: {Anna.hp: 30, Bob.hp: 12}}
      - {act: strike, who: Bob, targets: [Anna], dice: [20, 3], expect: {Anna.hp: 27}}
      - {set: Bob, given: {hp: 1}}
      - {act: strike, targets: [Bob], dice: [20, 4], expect: {Bob.hp: 0}, scene: {characters.Bob.flags.0.message: Down}}

  - name: a condition expires with its bearer's turn
    sheet: delver
    steps:
      - {add: Anna}
      - {add: Snik, from: goblin, given: {hp: 20}}
      - act: strike
        targets: [Snik]
        dice: [12, 5]
        expect: {Snik.dazed: true}
        answer: {title: "Anna: Strike → Snik", headline: "Snik – Hit for 5.", changes.hp.before: 20, changes.hp.after: 15}
        scene: {characters.Snik.effects.dazed.ends: 1 round left, characters.Snik.effects.dazed.source: Anna}
      - {turn: next, expect: {Snik.dazed: true}}
      - {act: strike, targets: [Anna], dice: [12], expect: {hit: false}}
      - {turn: next, expect: {Snik.dazed: false}, scene: {round: 2, seconds: 6}}

  - name: an effect that starts in its bearer's turn does not count that turn
    sheet: delver
    steps:
      - {add: Anna}
      - {call: [startEffect, Anna, dazed, {}], answer: {title: The GM starts an effect on Anna}}
      - {turn: next, expect: {dazed: true}}
      - {turn: next, expect: {dazed: false}}
      - {call: [startEffect, Anna, asleep, {}], lasts: 90 s, scene: {characters.Anna.effects.0.ends: 1 minute 30 seconds left}}
      - {wait: 1 minute, expect: {asleep: true}}
      - {wait: 5 rounds, expect: {asleep: false}}
      - {call: [startEffect, Anna, asleep, {}]}
      - {call: [endEffect, Anna, 1], expect: {asleep: false}}
      - {call: [endEffect, Anna, 1], error: scene-unknown-effect}
      - {wait: -1 hour, error: scene-bad-duration}
      - {wait: 3 m, error: not-measure}

  - name: initiative sets the order, a newcomer takes their place, and the fallen are skipped
    sheet: delver
    steps:
      - {add: Anna}
      - {add: Snik, from: goblin}
      - {turn: initiative, dice: [1, 6], scene: {names: [Snik, Anna], turn: Snik}}
      - {add: Grak, from: goblin, dice: [4], scene: {names: [Snik, Grak, Anna], turn: Snik}}
      - {set: Grak, given: {hp: 0}}
      - {turn: next, scene: {turn: Anna}, answer: {headline: "Grak – Turn skipped (Down)"}}
      - {remove: Anna, scene: {turn: Snik, round: 2}}
      - {set: Snik, given: {hp: 0}}
      - {turn: next, scene: {turn: Grak}}
      - {call: [reorder, [Grak, Snik]], scene: {names: [Grak, Snik], turn: Grak}}
      - {call: [reorder, [Grak]], error: scene-bad-order}
      - {remove: Grak}
      - {remove: Snik, scene: {turn: null}}
      - {turn: next, error: scene-empty}

  - name: what a screen is told of each action
    sheet: delver
    steps:
      - add: Anna
        given: {spellbook: [lullaby]}
        scene:
          actions.Anna.strike.unavailable.id: no-target
          actions.Anna.hush.unavailable.id: no-choice
          actions.Anna.learn.unavailable.id: not-offered
          actions.Anna.guard.unavailable: null
      - {add: Snik, from: goblin}
      - add: Grak
        from: goblin
        given: {hp: 0}
        scene:
          actions.Anna.strike.inputs.#: 0
          actions.Anna.strike.targets.candidates.Snik.unavailable: null
          actions.Anna.strike.targets.candidates.Grak.unavailable.message: Already down.
          actions.Anna.chant.inputs.#: 1
          actions.Anna.chant.inputs.charm.required: true
          actions.Anna.chant.inputs.charm.choices.0.label: Lullaby
          actions.Anna.chant.filled.breath.value: 5
          actions.Anna.chant.targets.max: 3
      - {call: [action, Anna, strike, {}], targets: [Snik], lang: fr-FR, answer: {label: Frapper, filled.defence.value: 10}}
      - {set: Anna, given: {breath: 0}, scene: {actions.Anna.chant.unavailable.id: breathless}}
      - {act: chant, given: {charm: nonsense}, refused: breathless}
      - {act: chant, given: {charm: ember, breath: 1}, targets: [Snik], dice: [1], expect: {success: false, caught: null}}
      - {act: chnt, error: scene-unknown-action}
      - {act: strike, who: Ana, error: scene-unknown-character}

  - name: targets are checked before any die is thrown
    sheet: delver
    steps:
      - {add: Anna}
      - {add: Snik, from: goblin}
      - {add: Grak, from: goblin}
      - {act: strike, error: scene-missing-target}
      - {act: strike, targets: [Anna], refused: self-target}
      - {act: strike, targets: [Snik, Grak], refused: too-many-targets}
      - {act: strike, targets: [Snik, Snik], error: scene-bad-names}
      - {act: guard, targets: [Snik], error: scene-takes-no-target}
      - {act: chant, targets: [Snik], error: missing-input}
      - {act: strike, targets: [Snik], dice: [20], error: dice-missing}
      - {act: strike, targets: [Snik], dice: [1, 1], error: dice-left-over}

  - name: a held charm falls due, and takes with it what it holds
    sheet: delver
    steps:
      - {add: Anna}
      - {add: Snik, from: goblin}
      - {add: Grak, from: goblin}
      - act: chant
        given: {charm: lullaby}
        targets: [Snik, Grak]
        dice: [3, 2, 1]
        expect: {breath: 3, Snik.asleep: true, Grak.asleep: false, humming: true}
        answer: {targets.Grak.outputs.caught: false}
        scene: {actions.Anna.0.id: learn, actions.Anna.learn.carried.charm: lullaby, actions.Anna.learn.inputs.#: 0}
      - {act: learn, expect: {spellbook: [lullaby]}, scene: {characters.Anna.spellbook: [lullaby]}}
      - {act: learn, refused: not-offered}
      - {wait: 150 seconds, expect: {breath: 1}, scene: {characters.Anna.effects.0.ends: due in 30 seconds}}
      - {call: [open, null], expect: {Snik.asleep: true}}
      - {act: hush, expect: {humming: false, Snik.asleep: false}}
      - {call: [undo], expect: {humming: true, Snik.asleep: true}}
      - {wait: 1 hour, expect: {humming: false, Snik.asleep: false, breath: 5}}
      - {call: [undo]}
      - {remove: Anna, expect: {Snik.asleep: false}}

  - name: an offer to the target aims back, and lapses with the turn
    sheet: delver
    steps:
      - {add: Anna}
      - {add: Snik, from: goblin}
      - {act: guard, expect: {defence: 14}, scene: {characters.Anna.effects.0.ends: until their next turn}}
      - {turn: next}
      - {act: strike, targets: [Anna], dice: [12], scene: {actions.Anna.riposte.targets.chosen: [Snik]}}
      - {act: riposte, who: Anna, dice: [3], expect: {Snik.hp: 1}, answer: {trace.#: 2}}
      - {call: [undo]}
      - {turn: next, expect: {defence: 10}}
      - {act: riposte, refused: not-offered}

  - name: the GM overrules a refusal or a derived value
    sheet: delver
    steps:
      - {add: Anna, given: {breath: 1}}
      - {add: Snik, from: goblin}
      - {act: guard, overrule: true, answer: {overruled: null}}
      - {act: guard, refused: acted}
      - {act: guard, overrule: true, answer: {overruled: "The GM overrules this refusal: One action a turn."}}
      - act: chant
        given: {charm: lullaby}
        targets: [Snik]
        overrule: true
        dice: [1]
        lang: fr
        expect: {breath: 0}
        answer: {overruled: "Le MJ passe outre ce refus : Il faut 2 points de souffle."}
      - {set: Anna, given: {defence: 3}, expect: {defence: 3}, scene: {characters.Anna.values.defence.pinned: true}}
      - {set: Anna, given: {defence: null}, expect: {defence: 14}}
      - {set: Anna, given: {hp: null}, error: missing-input}

  - name: odds follow both rules
    sheet: delver
    steps:
      - {add: Anna}
      - {add: Wight, from: wight, dice: [1, 1]}
      - {call: [odds, Anna, chant, {charm: ember}], answer: {outputs.success.true: 2/3, outputs.#: 2}}
      - {call: [odds, Anna, chant, {charm: ember}], targets: [Wight], answer: {outputs.caught: {"true": 2/9, "false": 4/9, "null": 1/3}}}
      - {call: [odds, Anna, strike, {}], targets: [Wight], answer: {outputs.hit.true: 11/20}}
      - {call: [odds, Anna, strike, {modifier: 5}], targets: [Wight], answer: {outputs.hit.true: 4/5}}

  - name: a seed gives the same fight, and undo takes all of it back
    sheet: delver
    steps:
      - {add: Anna}
      - {add: null, from: wight, seed: 1}
      - {turn: initiative, seed: 2}
      - {act: chant, who: Anna, given: {charm: ember}, targets: [Wight], seed: 3}
      - {act: strike, who: Wight, targets: [Anna], seed: 4}
      - {turn: next, seed: 5}
      - {call: [open, null], lang: fr}
      - {call: [undo], answer: {number: 6}}
      - {call: [undo], answer: {title: "Wight : Frapper → Anna"}}
      - {call: [undo]}
      - {call: [undo]}
      - {call: [undo], scene: {names: [Anna], values.Anna.hp: 12, values.Anna.breath: 5}}
      - {call: [undo], scene: {names: []}}
      - {call: [undo], refused: nothing-to-undo}
