kind: spell
name: {en: Clean Slate, fr: Délivrance}
level: 5
arcanes: [healing]
mana: 10
difficulty: 17
range: touch
duration: instant
counters: ESS + 2
counters_only: [influence, necromancy]
description:
  en: |
    The caster washes a creature’s brow, and one spell of [[arcane/influence]] or [[arcane/necromancy]] that lies on
    it runs off with the water, if its level is no higher than {{ counters }}. The patient then knows what was done
    to them.

    They do not learn who did it. A victim made to refuse help must be held still.
  fr: |
    Le lanceur lave le front d’une créature, et l’eau emporte un sort d’[[arcane/influence]] ou de
    [[arcane/necromancy]] qui pesait sur elle, si son niveau ne dépasse pas {{ counters }}. Le patient comprend
    alors ce qu’on lui a fait.

    Il n’apprend pas qui l’a fait. Une victime que le sort pousse à refuser toute aide doit être immobilisée.
