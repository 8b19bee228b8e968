kind: spell
name: {en: Steeple Bolt, fr: Foudre des clochers}
level: 7
arcanes: [air, combat]
mana: 15
difficulty: 21
range: ESS * 100 m
duration: instant
resistance: {stat: REF, threshold: 18}
damage: 5d6 + ESS
area: 10 m
targets: 1
description:
  en: |
    The caster points at a spot within {{ range }}, and lightning strikes the tallest thing in a radius of
    {{ area }}, be it a mast, a tower or a rider, for {{ damage }} damage. A creature may resist by throwing itself
    flat; an object cannot.

    The spell needs open sky, though not a cloud in it. Height alone picks the victim. The farther the target,
    [[table/distance|the easier it is to resist]].
  fr: |
    Le lanceur désigne un point à {{ range }} au plus, et la foudre frappe ce qu’il y a de plus haut dans un rayon
    de {{ area }}, mât, tour ou cavalier, pour {{ damage }} points de dégâts. Une créature peut résister en se
    jetant à terre ; un objet, non.

    Il faut être à ciel ouvert, fût-il sans nuage. Seule la hauteur décide de la victime. Plus la cible est loin,
    [[table/distance|mieux elle résiste]].
