- kind: table
  id: omens
  name: Omens
  die: 1d2
  columns: {harm: integer, further: {to: table, follow: true, optional: true}}
  rows:
    - {roll: 1, harm: 9}
    - {roll: 2, harm: 8, further: mishaps}

- {kind: table, id: steep, name: Steep, rows: [{up_to: 5, bonus: 7}]}

- kind: rule
  id: by-table
  name: By table
  inputs: {table: {to: table, like: bands}, key: integer}
  steps:
    bonus: lookup(table, key).bonus otherwise 0
    sure: lookup(table, 1).bonus
  outputs: [bonus, sure]

- kind: rule
  id: tick
  name: Tick
  inputs: {start: {type: integer, max: 20}}
  steps: {left: start - 1d2}
  outputs: [left]

- kind: rule
  id: countdown
  name: Countdown
  inputs: {start: integer, most: integer}
  steps:
    ticks: {repeat: tick, given: {start: start}, next: {start: left}, until: left <= 0, at_most: most}
  outputs: [ticks.left, ticks.times]

- kind: rule
  id: own-words
  name: Worded
  inputs:
    from: {type: integer, default: 19}
    old: {options: [front, back], default: front, label: Line}
  steps:
    die: 1d20
    threat: {formula: die >= from, says: "{{ die }} against {{ from }}"}
    line: if old = "front" then "back" else "front"
    bonus: {formula: 2, type: integer, signed: true}
  outputs: [die, threat, line, bonus]
