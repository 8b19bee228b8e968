- kind: kind
  id: power
  name: {en: Power, fr: Pouvoir}
  variables:
    L: {type: integer, default: 1, symbol: L, label: {en: Level, fr: Niveau}}
  fields:
    cost: {type: number, label: {en: Cost, fr: Coût}}
    motto: {type: text, optional: true}
    harm: {type: formula, gives: integer, optional: true, label: {en: Harm, fr: Dégâts}}
    reach:
      type: measure
      dimension: length
      dice: false
      keywords: {touch: {label: {en: Touch, fr: Contact}, equals: 1 m}, sight: {label: {en: Sight, fr: Vue}}}
    effects: {type: map, of: {type: formula, gives: integer}, optional: true}
    base: {fields: {attack: {type: integer, default: 0}, guard: {type: integer, default: 0}}, default: {}}
    better: {amends: base, optional: true}
  derived:
    double: cost * 2

- kind: power
  id: spark
  name: {en: Spark, fr: Étincelle}
  aliases: [flash]
  tags: [fire]
  cost: 1.5
  motto: {en: Burn, fr: Brûle}
  harm: Ld4 + 1
  reach: L x 10 m
  effects:
    depth: {label: {en: Burn depth, fr: Profondeur}, formula: 1d2 + L}
    glow: L * 2
  base: {attack: 2, guard: 1}
  better: {guard: 5}

- {kind: power, id: hush, name: Hush, cost: 2, reach: touch}
- {kind: power, id: gaze, name: Gaze, cost: 0, reach: sight}
- {kind: power, id: constructor, name: Builder, cost: 7, reach: 2 km, effects: {late: 1d8, "10": 1d6, "2": 1d4}}
- kind: power
  id: storm
  name: Storm
  cost: 9
  reach: 1 km
  effects: {wind: 10d10, rain: 10d10, hail: 10d10, dark: 10d10}

- kind: table
  id: sizes
  name: {en: Sizes, fr: Tailles}
  rows:
    - {key: small, bonus: 1}
    - {key: large, bonus: -2}

- kind: table
  id: bands
  name: {en: Bands, fr: Tranches}
  rows:
    - {up_to: 0.5, bonus: 0}
    - {up_to: 10, bonus: 2}
    - {bonus: 9}

- kind: table
  id: mishaps
  name: {en: Mishaps, fr: Incidents}
  die: 1d6
  rows:
    - {roll: 6, harm: 1d4, what: blast}
    - {roll: 1-3, harm: 0, what: smoke}
    - {roll: 4-5, harm: 1, what: sparks}

- kind: rule
  id: die
  name: Die
  steps:
    first: {formula: 1d10, label: {en: Die, fr: Dé}}
    result: {formula: if first = 10 then first + 1d10 else first, label: {en: Roll, fr: Jet}}
  outputs: [result]

- kind: rule
  id: test
  name: Test
  inputs:
    ess: {type: integer, min: 0, max: 9, symbol: ESS, label: {en: Essence, fr: Essence}}
    magic: {type: integer, default: 3, label: {en: Magic, fr: Magie}}
    modifier: {type: integer, default: 0}
  refuse:
    - {id: no-essence, when: ess = 0, because: {en: "🔥 Magic {{ magic }} is not enough.", fr: "La magie {{ magic }} ne suffit pas."}}
  steps:
    die: call("die")
    total: {formula: die.result + ess + magic + modifier, label: {en: Total, fr: Total}}
    success: {formula: total > 14, label: {en: Success, fr: Réussite}}
  outputs: [success]

- kind: rule
  id: use
  name: Use
  inputs: {power: {to: power}, level: {type: integer, default: 1}}
  steps:
    harm: power.harm(L=level) otherwise 0
    reach: power.reach(L=level)
    effects: if has(power.effects) then power.effects(L=level) else none
  outputs: [harm, reach, effects]

- kind: rule
  id: positive
  name: Positive
  inputs: {n: {type: integer, max: 100}}
  refuse:
    - {id: too-low, when: n <= 0, because: Too low.}
    - {id: too-high, when: 60 / n < 1, because: Too high.}
  steps:
    half: n / 2
  outputs: [half]

- kind: rule
  id: first-fault
  name: First fault
  inputs: {n: integer}
  steps:
    early: call("positive", n=-1d4).half
    late: 1 / n
    last: if 1d2 = 1 then early else 0
  outputs: [late, last]

- kind: rule
  id: unread-step
  name: Unread step
  steps:
    unread: 1 / (1d4 - 1)
    read: 1d2
  outputs: [read]

- kind: rule
  id: shared
  name: Shared
  steps:
    a: 1d4
    twice: a + a
    gap: twice - a - a
  outputs: [twice, gap]

- kind: rule
  id: parts
  name: Parts
  steps:
    a: 1d2
    b: 1d3
    both: "{twice: a + a, thrice: b + b + b}"
  outputs: [both]

- kind: rule
  id: echo
  name: Echo
  inputs:
    whole: {type: integer, optional: true}
    part: {type: number, min: -1.5, optional: true}
    flag: {type: boolean, optional: true}
    size: {options: [small, large], optional: true}
    power: {to: power, optional: true}
    some: {type: list, of: {type: integer, max: 9}, max: 3, optional: true}
    pair: {fields: {a: integer, b: {type: integer, default: 2}}, optional: true}
    scores: {type: map, of: integer, optional: true}
    far: {type: measure, dimension: length, keywords: [touch], optional: true}
    words: {type: text, optional: true}
    constructor: {type: integer, optional: true}
  outputs: [whole, part, flag, size, power, some, pair, scores, far, words, constructor]

- kind: rule
  id: attack
  name: Attack
  steps:
    die: 1d20
    total: die + 5
  outputs: [die, total]

- kind: rule
  id: related-outputs
  name: Related outputs
  steps:
    attack: call("attack")
    always_five: attack.total - attack.die
    crit: attack.die = 20 and attack.total >= 25
  outputs: [always_five, crit]

- kind: rule
  id: mishap
  name: Mishap
  steps:
    harm: lookup("mishaps", 1d6).harm
  outputs: [harm]

# Fields may have the names of the registry's own keys.
- kind: kind
  id: oddity
  name: Oddity
  variables: {L: integer}
  fields:
    marks: {type: list, of: {type: formula}}
    holder: {fields: {tree: text, label: text, amount: integer, unit: text}}

- kind: oddity
  id: odd
  name: Odd
  marks: [L + 1]
  holder: {tree: oak, label: tall, amount: 1, unit: m}
  description: "{{ marks }}. {{ holder }}."
