kind: spell
name: {en: Phoenix Pyre, fr: Bûcher du phénix}
level: 8
arcanes: [fire]
mana: 18
difficulty: 22
range: self
duration: instant
resistance: {stat: REF, threshold: 17}
damage: 5d6 + ESS
area: 6 m
effects:
  rebirth:
    label: {en: Hit points regained, fr: Points de vie regagnés}
    formula: 3d6
description:
  en: |
    The caster bursts into white flame, and everyone else in a radius of {{ area }} who fails to resist takes
    {{ damage }} damage. On the next round the caster stands up from their own ashes, rid of bonds and poisons, and
    regains {{ effects.rebirth }} hit points.

    Everything that they wore or carried burns, except metal and stone. Nobody is reborn more than once between two
    sunrises: a second pyre is only a pyre.
  fr: |
    Le lanceur s’embrase d’une flamme blanche : dans un rayon de {{ area }}, tous ceux qui ne résistent pas
    subissent {{ damage }} points de dégâts. Au round suivant, il se relève de ses cendres, délivré de tout lien et
    de tout poison, et regagne {{ effects.rebirth }} points de vie.

    Tout ce qu’il portait brûle, sauf le métal et la pierre. On ne renaît qu’une fois entre deux aurores : le second
    bûcher n’est qu’un bûcher.
