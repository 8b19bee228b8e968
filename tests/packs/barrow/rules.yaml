- kind: rule
  id: strike
  name: {en: Strike, fr: Frapper}
  inputs:
    skill: {type: integer, label: {en: Skill, fr: Adresse}}
    defence: {type: integer, label: {en: Defence, fr: Défense}}
    modifier: {type: integer, default: 0, label: {en: Modifier, fr: Modificateur}}
  steps:
    hit: {formula: 1d20 + skill + modifier >= defence, label: {en: Hit, fr: Touché}}
    damage: {formula: if hit then 1d6 else 0, label: {en: Damage, fr: Dégâts}}
  outputs: [hit, damage]

- kind: rule
  id: chant
  name: {en: Chant a charm, fr: Chanter un charme}
  inputs:
    charm: {to: charm, label: {en: Charm, fr: Charme}}
    breath: {type: integer, min: 0, label: {en: Breath, fr: Souffle}}
  refuse:
    - id: breathless
      when: breath = 0
      because: {en: No breath is left., fr: Il ne reste plus de souffle.}
    - id: too-costly
      when: charm.cost > breath
      because: {en: "It takes {{ charm.cost }} breath.", fr: "Il faut {{ charm.cost }} points de souffle."}
  steps:
    success: {formula: 1d6 >= 3, label: {en: Success, fr: Réussite}}
    breath_left: {formula: breath - charm.cost, label: {en: Breath left, fr: Souffle restant}}
  outputs: [success, breath_left]

- kind: rule
  id: withstand
  name: {en: Withstand a charm, fr: Résister à un charme}
  inputs:
    grit: {type: integer, label: {en: Grit, fr: Cran}}
  steps:
    caught: {formula: 1d6 > grit, label: {en: Caught, fr: Pris}}
  outputs: [caught]
