kind: sheet
name: {en: High mage, fr: Haut mage}
fields:
  psyche: {type: integer, min: 0, default: 5, label: {en: Psyche, fr: Psyché}}
  supernatural: {type: integer, min: 0, default: 0, label: {en: Supernatural Psyche, fr: Psyché surnaturelle}}
  prescience: {type: integer, min: 0, default: 0, label: {en: Prescience, fr: Prescience}}
  perfection: {type: integer, min: 0, default: 0, label: {en: Perfection, fr: Perfection}}
  skill_virtus: {type: integer, min: 0, default: 2, label: {en: Virtus skill, fr: Compétence en Virtus}}
  skill_locus: {type: integer, min: 0, default: 2, label: {en: Locus skill, fr: Compétence en Locus}}
  skill_aetas: {type: integer, min: 0, default: 2, label: {en: Aetas skill, fr: Compétence en Aetas}}
  exalted_ars: {type: boolean, default: false, label: {en: Exalted Ars, fr: Ars exaltés}}
  affinity: {type: integer, default: 2, label: {en: Usual affinity, fr: Affinité habituelle}}
  owed: {type: integer, min: 0, default: 0, label: {en: Dice owed, fr: Dés dus}}
rules:
  - {rule: pool, writes: {owed: owed_next}}
  - rule: cast
    fills: &whole-pool
      dice: call("pool", psyche, supernatural, owed).dice
  - {rule: cast-spell, fills: *whole-pool}
  - design
  - mastery
lists:
  ars-spell: {filter: may-cast.allowed, chance: cast-spell.success}
