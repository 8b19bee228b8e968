- kind: rule
  id: zeros
  name: Zeros
  steps:
    total: 2d10 + 1d100
  outputs: [total]

- kind: rule
  id: signs
  name: Signs
  steps:
    total: 4dF
  outputs: [total]

- kind: rule
  id: hand
  name: Hand
  steps:
    faces: pool(4, 1d6)
    groups: sets(faces)
  outputs: [faces, groups]

- kind: rule
  id: wind-up
  name: Wind up
  inputs:
    turns: {type: integer, default: 2}
  steps:
    ticks: 10 * turns
    overwound: turns > 5
  outputs: [ticks, overwound]

- kind: table
  id: finds
  name: Finds
  die: d6
  columns: {find: prose}
  rows:
    - {roll: 1-5, find: Dust.}
    - {roll: 6, find: "Some [[gears]] and {{ 2d4 * 10 }} coins."}
