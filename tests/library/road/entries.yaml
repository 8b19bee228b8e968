- kind: kind
  id: charm
  name: {en: Charm, fr: Charme}
  variables:
    ESS: {type: integer, label: Essence, symbol: ESS}
    margin: {type: integer, label: {en: Margin, fr: Marge}}
  fields:
    level: {type: integer, label: {en: Level, fr: Niveau}}
    reach: {type: measure, dimension: length, optional: true, label: {en: Reach, fr: Portée}}
    harm: {type: formula, optional: true, label: {en: Harm, fr: Dégâts}}
    loud: {type: boolean, default: false}
    lore: {type: prose, optional: true}
- kind: charm
  id: fire-seed
  name: {en: Fire Seed, fr: Graine de feu}
  level: 2
  reach: ESS * 10 m
  harm: (ESS)d6 + margin
  description:
    en: |
      A **bright** pip flies {{ reach }}
      at an [[ogre]].

      - It burns.
    fr: Un pépin vole à {{ reach }}.
- {kind: charm, id: seed-of-doubt, name: {en: Seed of Doubt, fr: Graine de doute}, level: 1}
- {kind: charm, id: pyre, aliases: [bonfire], name: {en: Phoenix Pyre, fr: Bûcher du phénix}, level: 5}
- {kind: charm, id: heart, name: {en: "*Heart* of_stone_", fr: Cœur de pierre}, level: 3, lore: "See [this](https://example.org/a_b) _old_ `tale`."}
- {kind: page, id: ogre, name: {en: Ogre, fr: Ogre}, description: "**Very *large***, 2 * 3 m."}
- kind: table
  id: encounters
  name: {en: Encounters, fr: Rencontres}
  die: 1d4
  columns:
    text: {type: prose, label: {en: Text, fr: Texte}}
  rows:
    - roll: 1-3
      text: {en: "An [[ogre]] with {{ 1d4 * 10 }} coins", fr: "Un [[ogre]] et {{ 1d4 * 10 }} écus"}
    - {roll: 4, text: {en: Nobody, fr: Personne}}
- kind: table
  id: nights
  name: Nights
  die: d66
  columns:
    then: {to: table, follow: true, optional: true}
    hours: {type: formula}
  rows:
    - {roll: 11-36, hours: 1d4 + 4}
    - {roll: 41-66, hours: 1, then: encounters}
- kind: table
  id: prices
  name: Prices
  rows:
    - {key: rope, cost: 2, weight: 1}
- kind: rule
  id: travel
  name: Travel
  inputs:
    days: {type: integer, min: 1, max: 3, default: 1}
  steps:
    met: lookup("encounters", 1d4).text
  outputs: [met]
- kind: rule
  id: buy
  name: Buy
  inputs:
    shop: {type: ref, to: table, like: prices}
  steps:
    cost: lookup(shop, "rope").cost
  outputs: [cost]
- kind: rule
  id: d20
  name: A rule with the name of a die
  steps:
    score: 1d20 + 100
  outputs: [score]
- kind: rule
  id: throw
  name: Throw
  inputs:
    charm: {type: ref, to: charm}
    skill: {type: integer, min: 0, max: 4}
    wind: {type: boolean, default: false}
    bag:
      type: list
      default: []
      of: {type: record, fields: {item: {type: choice, options: [rope, "no"]}, count: integer}}
  refuse:
    - {id: too-hard, when: charm.level > skill + 2, because: It is too hard.}
  steps:
    total: 1d6 + skill - (if wind then 1 else 0)
    hit: total > charm.level + 3
    load: sum(thing.count for thing in bag)
  outputs: [hit, total, load]
