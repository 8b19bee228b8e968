kind: sheet
name: {en: High mage, fr: Haut mage}
description:
  en: >-
    The scores that high magic calls on. Fill them in once to see which spells your mage has mastered, and the chance
    of each with the whole pool.
  fr: >-
    Les scores dont se sert la haute magie. Renseignez-les une fois pour savoir quels sorts votre mage maîtrise, et
    ses chances de lancer chacun avec toute sa réserve.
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
