kind: spell
name: {en: Field of Broken Swords, fr: Champ des épées brisées}
level: 9
arcanes: [combat, earth]
mana: 22
difficulty: 24
range: ESS * 20 m
duration: instant
resistance: {stat: REF, threshold: 18}
damage: 3d6
area: 3 * ESS m
description:
  en: |
    One pure note rings out over a point within {{ range }}. Everyone in a radius of {{ area }} who holds a metal
    weapon must resist, or it bursts in their hand and its shards deal them {{ damage }} damage.

    The note knows neither friend nor foe. Sheathed blades and enchanted weapons only hum.
  fr: |
    Une note très pure retentit au-dessus d’un point situé à {{ range }} au plus. Dans un rayon de {{ area }},
    quiconque tient une arme de métal doit résister, sans quoi elle lui éclate dans la main et lui inflige
    {{ damage }} points de dégâts.

    La note ne connaît ni amis ni ennemis. Les lames au fourreau et les armes enchantées se contentent de vibrer.
