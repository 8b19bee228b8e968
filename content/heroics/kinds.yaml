- kind: kind
  id: condition
  name: {en: Condition, fr: État}
  plural: {en: Conditions, fr: États}
  rules: [recover]
  fields:
    after_effort: {to: condition, optional: true, label: {en: After an extra effort, fr: Après un effort extraordinaire}}
    after_recovery: {to: condition, optional: true, label: {en: After a hero point, fr: Après un point de héros}}

- kind: kind
  id: benefit
  name: {en: Benefit of extra effort, fr: Bénéfice d’un effort}
  plural: {en: Benefits of extra effort, fr: Bénéfices d’un effort}
  fields:
    strains_power: {type: boolean, default: false, label: {en: Not for permanent powers, fr: Sauf pouvoir permanent}}
    defers_fatigue: {type: boolean, default: false, label: {en: Fatigue waits for control to end, fr: La fatigue attend la fin du contrôle}}

- kind: kind
  id: use
  name: {en: Use of a hero point, fr: Usage d’un point de héros}
  plural: {en: Uses of a hero point, fr: Usages d’un point de héros}

- kind: kind
  id: critical-effect
  name: {en: Critical effect, fr: Effet de critique}
  plural: {en: Critical effects, fr: Effets de critique}
  fields:
    dc_bonus: {type: integer, optional: true, label: {en: Added to the difficulty, fr: Ajout à la difficulté}}
    fells_minions: {type: boolean, default: false, label: {en: No check for a minion, fr: Pas de jet pour un sbire}}
    second_check: {type: boolean, default: false, label: {en: Second check, fr: Second jet}}
