kind: spell
name: {en: Bitter Pearl, fr: Perle amère}
level: 3
arcanes: [healing, water]
mana: 6
difficulty: 13
range: touch
duration: permanent
effects:
  potency:
    label: {en: Days that the pearl keeps, fr: Jours de conservation de la perle}
    formula: ESS
description:
  en: |
    One poison or disease gathers under the caster’s fingers and leaves the patient as a small black pearl. Its
    effects stop at once, though lost hit points do not return.

    The pearl keeps for {{ effects.potency }} days, and dissolved in a drink it is a full dose of the same ill. An
    ailment laid by a spell calls for a counterspell instead.
  fr: |
    Un poison ou une maladie se rassemble sous les doigts du lanceur et quitte le patient sous la forme d’une petite
    perle noire. Ses effets cessent aussitôt, mais les points de vie perdus ne reviennent pas.

    La perle se conserve {{ effects.potency }} jours ; dissoute dans une boisson, elle vaut une pleine dose du même
    mal. Contre une affection due à un sort, il faut un contresort.
