- kind: sheet
  id: mage
  name: Mage
  fields:
    ess: {type: integer, min: 0, default: 2}
    mana: {type: integer, default: 9}
  variables: {ESS: ess}
  rules:
    - pool
    - {rule: strike, fills: {bonuses: "[ess]"}, writes: {mana: left}}
  lists:
    charm: {chance: strike.hit}
- kind: grid
  id: chances
  name: Chances
  rule: strike
  rows: charm
  columns: stance
  show: hit
  given: {mana: 20}
