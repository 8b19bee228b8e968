- kind: kind
  id: school
  name: School
- kind: kind
  id: charm
  name: Charm
  plural: Charms
  rules: [strike]
  variables:
    ESS: {type: integer, min: 0, default: 2, label: Essence}
  fields:
    level: {type: integer, min: 1, max: 9, filter: true, label: {en: Level, fr: Niveau}}
    weight: {type: number, default: 0.5}
    ritual: {type: boolean, default: false}
    schools: {type: list, of: {to: school}, min: 1}
    shape: {options: [ray, cone], default: ray}
    range:
      type: measure
      dimension: length
      dice: false
      keywords:
        touch: {label: Touch, equals: 0 m}
    duration: {type: measure, dimension: time, keywords: [instant], default: instant}
    damage: {type: formula, gives: integer, optional: true}
    save:
      optional: true
      fields:
        stat: {options: [REF, CON], open: true}
        threshold: {type: integer, default: 10}
    better: {amends: save, optional: true}
    effects: {type: map, of: formula, optional: true}
    note: {type: prose, optional: true}
    motto: {type: text, optional: true}
    wound: {type: integer, optional: true, picks: {from: costs}}
  derived:
    cost: lookup("costs", min(level, 2)).mana + size(schools)
    double: {formula: cost * 2, label: Twice the cost}
  checks:
    - {id: heavy, at: weight, when: weight > 10, message: "It weighs {{ weight }}."}
