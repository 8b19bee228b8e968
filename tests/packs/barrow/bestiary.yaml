- kind: kind
  id: monster
  name: {en: Monster, fr: Monstre}
  sheet: creature
  fields:
    grit: {type: integer, label: {en: Grit, fr: Cran}}
    skill: {type: integer, label: {en: Skill, fr: Adresse}}
    armour: {type: integer, default: 0, label: {en: Armour, fr: Armure}}
    hp: {type: formula, gives: integer, optional: true, label: {en: Hit points, fr: Points de vie}}

- {kind: monster, id: goblin, name: {en: Goblin, fr: Gobelin}, grit: 1, skill: 1}
- {kind: monster, id: wight, name: {en: Wight, fr: Revenant}, grit: 4, skill: 3, armour: 2, hp: 2d6 + 4}

- kind: kind
  id: charm
  name: {en: Charm, fr: Charme}
  fields:
    cost: {type: integer, label: {en: Cost, fr: Coût}}
    held: {type: boolean, default: false, label: {en: Held, fr: Tenu}}

- {kind: charm, id: ember, name: {en: Ember, fr: Braise}, cost: 1}
- {kind: charm, id: lullaby, name: {en: Lullaby, fr: Berceuse}, cost: 2, held: true}
