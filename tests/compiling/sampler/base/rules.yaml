- kind: rule
  id: pool
  name: Pool
  inputs:
    ess: {type: integer, min: 0, default: 2}
  steps:
    size: ess * 5
  outputs: [size]
- kind: rule
  id: strike
  name: Strike
  include: [pool]
  inputs:
    charm: {to: charm}
    mana: {type: integer, default: 9}
    stance: {options: [bold, wary], default: bold}
    bonuses: {type: list, of: integer, default: [1]}
  refuse:
    - id: spent
      when: mana < charm.cost
      because: It takes {{ charm.cost }} mana.
  steps:
    roll: 1d4 + sum(b for b in bonuses if b > 0)
    hit: roll > 2 or stance = "wary"
    harm:
      label: Harm
      formula: if hit and has(charm.damage) then charm.damage(ESS=ess) else 0
    row: lookup("wounds", harm)
    reach: convert(charm.range(ESS=ess), "m")
    left: min(mana - charm.cost, call("pool", ess))
    threshold: charm.save.threshold otherwise 0
  outputs: [hit, harm, row.wound, reach, left, threshold]
  examples:
    - id: hit
      given: {charm: spark}
      dice: [3, 2]
      expect: {harm: 4, wound: deep}
    - given: {charm: spark}
      odds: {hit: {true: 3/4}}
    - given: {charm: spark, mana: 0}
      refused: spent
