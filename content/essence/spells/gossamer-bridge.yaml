kind: spell
name: {en: Gossamer Bridge, fr: Pont de soie}
level: 4
arcanes: [creation]
mana: 8
difficulty: 15
range: ESS * 10 m
duration: maintained
effects:
  weight: 200 * ESS
description:
  en: |
    The caster throws a thread at a solid point within {{ range }}, and it weaves itself into a footbridge, a ramp
    or a ladder that bears {{ effects.weight }} kg.

    Both ends need a firm anchor. Blades slide off the silk, but fire cuts through it in a round. When the spell is
    no longer maintained the bridge is gone at once, whoever is on it.
  fr: |
    Le lanceur jette un fil vers un point solide situé à {{ range }} au plus ; le fil se tisse en passerelle, en
    rampe ou en échelle capable de porter {{ effects.weight }} kg.

    Il faut un bon ancrage à chaque bout. Les lames glissent sur la soie, mais le feu la tranche en un round. Dès
    que le sort n’est plus maintenu, l’ouvrage disparaît, qu’il y ait ou non du monde dessus.
