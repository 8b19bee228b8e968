packs: [tests/scenes/forge]
cases:
  - name: offers that wait outlast the turn, and taking one withdraws the other
    sheet: smith
    steps:
      - add: Ada
        scene:
          actions.Ada.hammer.inputs.blows.asked: true
          actions.Ada.hammer.inputs.blows.value: 2
          actions.Ada.hammer.inputs.done.asked: false
      - {act: hammer, given: {metal: tin, blows: 1}, dice: [6], answer: {headline: "Progress: 1", title: "Ada: Hammer (Tin, Blows: 1)"}}
      - {act: pay, expect: {coal: 1}}
      - {turn: next, expect: {heat: 1/4}, scene: {actions.Ada.go-on.carried: {metal: forge/metal/tin, done: 1}}}
      - {act: go-on, dice: [4, 1], expect: {finished: true, progress: 2}}
      - {act: give-up, refused: not-offered}
      - {call: [undo]}
      - {act: hammer, given: {metal: tin}, dice: [6, 6], expect: {finished: true}}
      - {act: go-on, refused: not-offered}

  - name: a refusal inside a called rule makes the action unavailable, until the GM overrules it
    sheet: smith
    steps:
      - {add: Ada, given: {coal: 0}, scene: {actions.Ada.hammer.unavailable.id: no-coal}}
      - {act: hammer, refused: no-coal}
      - {act: hammer, given: {metal: tin}, overrule: true, dice: [4, 4], expect: {coal_left: -1, coal: 0}}
      - {set: Ada, given: {coal: 1}}
      - {act: hammer, given: {metal: tin, blows: 4}, refused: out-of-range}
      - {act: hammer, given: {metal: tin, blows: 4}, overrule: true, dice: [1, 1, 1, 6], expect: {progress: 1}}

  - name: a refusal that guards an absent value cannot be overruled
    sheet: smith
    steps:
      - {add: Ada}
      - {act: soften, expect: {anvil: tin}}
      - {act: soften, overrule: true, refused: softest}
      - {act: forge/rule/soften, given: {metal: iron}, expect: {softer: tin}}

  - name: choices, and effects that stack
    sheet: smith
    steps:
      - {add: Ada, scene: {actions.Ada.stoke.inputs.power.choices.#: 2}}
      - {add: Bo, given: {strength: 1}, scene: {actions.Bo.stoke.unavailable.id: not-your-turn}}
      - {act: stoke, given: {power: 3}, refused: not-a-choice}
      - {act: stoke, given: {power: 2}, dice: [3], scene: {characters.Ada.effects.0.left: {amount: 3, unit: round}}}
      - {act: stoke, given: {power: 2}, refused: too-hot, answer: {refused.message: 2 is too much.}}
      - {act: stoke, given: {power: 1}, dice: [1], scene: {characters.Ada.effects.#: 2}}
      - {wait: 1 round, scene: {characters.Ada.effects.#: 1, seconds: 0}}
      - {wait: 1 second, expect: {Ada.stoked: false}}
      - {turn: next, scene: {actions.Bo.stoke.inputs.#: 0}}
      - {act: stoke, dice: [1], scene: {characters.Bo.effects.0.values.power: 1}}

  - name: a derived value that fails is flagged, and stops only what reads it
    sheet: smith
    steps:
      - {add: Ada, given: {strength: 0}, expect: {share: null, twice: null, coal: 3}, scene: {characters.Ada.flags.#: 2}}
      - {act: split, error: division-by-zero}
      - {act: pay, expect: {coal: 2}}
      - {set: Ada, given: {share: 1.25}}
      - {act: split, expect: {heat: 5/2}}

  - name: a moment that is refused is logged, and one that never ends is stopped
    sheet: smith
    steps:
      - {add: Ada, given: {coal: 1, apron: Wool}}
      - {act: feed}
      - {wait: 2 minutes, expect: {coal: 0}, answer: {headline: "Ada – Coal left: 0 · No coal is left."}}
      - {wait: 1 week, error: scene-too-many-moments}
      - {act: ring, error: scene-endless-moments}
      - {call: [open, null], expect: {apron: Wool}}

  - name: an effect that has ended does nothing more, and a typed text is saved as typed
    sheet: smith
    steps:
      - {add: Ada, given: {apron: Wool}}
      - {call: [startEffect, Ada, spark, {}]}
      - {turn: next, expect: {spark: false, coal: 3}}
      - {call: [toJSON], answer: {characters.0.values.apron: Wool}}
