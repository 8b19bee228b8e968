- kind: rule
  id: every-type
  name: Every type
  inputs:
    count: {type: integer, min: 2, max: 6, help: How many cogs.}
    share: {type: number, min: 0}
    doubled: boolean
    tone: {options: [low, high]}
    word: {options: [tick], open: true}
    note: text
    sizes: {type: list, of: integer}
    tones: {type: list, of: {options: [low, high]}}
    weights: {type: map, keys: {options: [low, high]}, of: integer}
    box: {fields: {width: integer, lid: {type: boolean, optional: true}}}
    span: {type: measure, dimension: length, keywords: {near: {label: Near, equals: 0 m}}}
    spare: {type: integer, optional: true}
  steps:
    scaled: count * share * (if doubled then 2 else 1)
    summed: sum(sizes) + size(tones) + (weights[tone] otherwise 0) + box.width + (spare otherwise 100)
    metres: convert(span, "m")
    said: note
    heard: word
  outputs: [scaled, summed, metres, said, heard]

- kind: rule
  id: pool
  name: Pool
  inputs:
    dice: {type: integer, min: 0, default: 3}
    sides: {type: integer, min: 1, default: 6}
    need: {type: integer, default: 10}
  steps:
    total: (dice)d(sides)
    enough: total >= need
  outputs: [enough, total]

- kind: table
  id: gears
  name: Gears
  rows:
    - {key: none, teeth: 0}
    - {key: small, teeth: 2}
    - {key: large, teeth: 5}

- kind: rule
  id: mesh
  name: Mesh
  inputs:
    teeth: {type: integer, default: 0, picks: {from: gears, column: teeth}}
  refuse:
    - {id: toothless, when: teeth = 0, because: Pick a gear.}
  steps:
    turns: 1d6 <= teeth
  outputs: [turns]

- kind: rule
  id: slip
  name: Slip
  inputs:
    wear: {type: number, min: 0.1, max: 0.9, default: 0.5}
  steps:
    slips: 1d100 <= wear * 100
  outputs: [slips]

- kind: table
  id: chains
  name: Chains
  columns:
    length: {type: measure, dimension: length}
    links: formula
  rows:
    - {key: short, length: 2 m, links: 2 * 5}
    - {key: long, length: 1 km, links: 30}
    - {key: loose, length: 3 m, links: 1d6}

- kind: rule
  id: hoist
  name: Hoist
  inputs:
    length: {type: measure, dimension: length, default: 2 m, picks: {from: chains, column: length}}
    links: {type: integer, picks: {from: chains, column: links}}
  steps:
    metres: convert(length, "m") + links
  outputs: [metres]
