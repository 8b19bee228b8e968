kind: spell
name: {en: Newt’s Gift, fr: Don du triton}
level: 7
arcanes: [healing, nature]
mana: 15
difficulty: 21
range: touch
duration: permanent
healing: 3d6 + ESS
effects:
  regrowth:
    label: {en: Days to grow back, fr: Jours de repousse}
    formula: 2d6
description:
  en: |
    The patient regains {{ healing }} hit points, and one lost limb or organ starts to bud. It is whole again in
    {{ effects.regrowth }} days, pink and without a scar, however old the injury.

    The patient is ravenous until then, and growth pauses on any day that they go hungry. The spell cannot supply
    what the body never had.
  fr: |
    Le patient regagne {{ healing }} points de vie, et un membre ou un organe perdu se met à bourgeonner. Si
    ancienne que soit la blessure, il a repoussé en {{ effects.regrowth }} jours, tout rose et sans cicatrice.

    D’ici là, le patient a une faim de loup, et la repousse s’interrompt chaque jour où il ne mange pas son content.
    Le sort ne donne pas au corps ce qu’il n’a jamais eu.
