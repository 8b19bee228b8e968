- {kind: school, id: fire, name: Fire, aliases: [flame]}
- {kind: school, id: water, name: Water}
- &spark
  kind: charm
  id: spark
  name: {en: Spark, fr: Étincelle}
  level: 1
  schools: [fire]
  range: ESS * 2 paces
  damage: 1d4 + ESS
  save: {stat: REF}
  effects:
    glow: ceil(ESS / 2)
  tags: [bright]
  description: |
    Deals {{ damage }} within {{ range }}, for {{ cost }} mana.
    See [[school/fire]].
  rulings:
    - {text: It lights candles., reason: It is a flame.}
- <<: *spark
  id: ember
  name: Ember
  range: touch
  weight: 12
  waive: {heavy: It is a large one.}
