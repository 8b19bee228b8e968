- kind: table
  id: weather
  name: Weather
  die: 1d4
  rows:
    - {roll: 1-3, wind: 1}
    - {roll: 4, wind: 3}
