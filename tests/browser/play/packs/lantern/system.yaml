- kind: kind
  id: school
  name: {en: School, fr: École}

- kind: kind
  id: rite
  name: {en: Rite, fr: Rite}
  rules: [perform, study]
  variables:
    P: {type: integer, min: 0, symbol: P, label: {en: Power, fr: Puissance}}
    extra: {type: integer, label: {en: Extra, fr: Surplus}}
  fields:
    school: {to: school, filter: true, label: {en: School, fr: École}}
    cost: {type: integer, filter: true, label: {en: Cost, fr: Coût}}
    target: {type: integer, label: {en: Target, fr: Seuil}}
    reach: {type: measure, dimension: length, default: 1 m, label: {en: Reach, fr: Portée}}
    harm: {type: formula, default: 0, label: {en: Harm, fr: Dégâts}}

- kind: rule
  id: study
  name: {en: Study, fr: Étudier}
  inputs:
    rite: &rite {to: rite, label: {en: Rite, fr: Rite}}
    schools: &schools {type: list, of: {to: school}, label: {en: Schools, fr: Écoles}}
  refuse:
    - id: unschooled
      when: size(schools) = 0
      because: {en: An adept needs a school., fr: Il faut une école à un adepte.}
  steps:
    open: {formula: rite.school in schools, label: {en: Open, fr: Accessible}}
    bonus: {formula: if rite.school = first(schools) then 1 else 0, label: {en: Bonus, fr: Bonus}}
  outputs: [open, bonus]

- kind: rule
  id: perform
  name: {en: Perform, fr: Accomplir}
  inputs:
    rite: *rite
    power: &power {type: integer, min: 0, label: {en: Power, fr: Puissance}}
    oil: {type: integer, min: 0, label: {en: Oil, fr: Huile}}
    bonus: {type: integer, default: 0, label: {en: Bonus, fr: Bonus}}
    haste: {type: integer, min: 0, max: 3, default: 0, label: {en: Haste, fr: Hâte}}
    wind: {type: integer, default: 0, label: {en: Wind, fr: Vent}}
    rain: {type: boolean, default: false, label: {en: Rain, fr: Pluie}}
  refuse:
    - id: powerless
      when: power = 0
      because: {en: A rite needs <b>power</b>., fr: Un rite demande de la puissance.}
  steps:
    die: {formula: 1d10, label: {en: Die, fr: Dé}}
    total:
      formula: die + (if die = 10 then 1d6 else 0) + power + bonus - haste - wind - (if rain then 2 else 0)
      label: {en: Total, fr: Total}
    lit: {formula: total > rite.target, label: {en: Lit, fr: Allumé}}
    reach: {formula: "rite.reach(P=power, extra=0)", label: {en: Reach, fr: Portée}}
    oil_left: {formula: "max(oil - rite.cost, 0)", label: {en: Oil left, fr: Huile restante}}
    burns: {formula: "max(rite.cost - oil, 0)", label: {en: Burns, fr: Brûlures}}
  outputs: [total, lit, reach, oil_left, burns]

- kind: sheet
  id: adept
  aliases: [novice]
  name: {en: Adept, fr: Adepte}
  fields:
    power: {<<: *power, default: 3}
    oil: {type: integer, min: 0, default: 10, label: {en: Oil, fr: Huile}}
    health: {type: integer, min: 0, default: 6, label: {en: Health, fr: Santé}}
    schools: {<<: *schools, default: [flame]}
  variables: {P: power}
  rules:
    - rule: perform
      fills: {bonus: 'call("study", rite, schools).bonus'}
      writes: {oil: oil_left, health: health - burns}
  lists:
    rite: {filter: study.open, chance: perform.lit}
