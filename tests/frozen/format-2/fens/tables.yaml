- kind: table
  id: weather
  name: Weather
  die: 4dF
  rows:
    - {roll: -1-, wind: 0}
    - {roll: "0,4", wind: 1}
    - {roll: 1-3, wind: 3}

- kind: table
  id: finds
  name: Finds
  die: d66
  columns:
    coins: {type: formula, gives: integer}
    then: {to: table, follow: true, optional: true}
  rows:
    - {roll: 11-36, coins: 1d2}
    - {roll: 41+, coins: 0, then: hoards}

- kind: table
  id: hoards
  name: Hoards
  die: d%
  columns:
    coins: {type: formula, gives: integer}
  rows:
    - {roll: 01-90, coins: 5}
    - {roll: 91-00, coins: 10 * 1d2}

- {kind: table, id: slow, name: Slow growth, rows: [{up_to: 2, bite: 1}, {bite: 2}]}
- {kind: table, id: fast, name: Fast growth, rows: [{up_to: 1, bite: 2}, {bite: 5}]}
