kind: spell
name: {en: Fire Seed, fr: Graine de feu}
level: 4
arcanes: [fire, combat]
mana: 9
difficulty: 15
range: ESS * 10 m
duration: instant
resistance: {stat: REF, threshold: 13}
damage: 3d6
area: 3 m
description:
  en: |
    The caster flicks a glowing pip at a spot within {{ range }}, where it flowers into a tree of flame. Everyone in
    a radius of {{ area }} who fails to resist takes {{ damage }} damage, and straw, cloth and paper catch fire.

    The seed flies straight and sprouts on the first thing that it meets, which may be nearer than intended. Friends
    burn as well as foes.
  fr: |
    D’une pichenette, le lanceur envoie à {{ range }} au plus un pépin incandescent, d’où jaillit un arbre de
    flammes. Dans un rayon de {{ area }}, ceux qui ne résistent pas subissent {{ damage }} points de dégâts ; la
    paille, l’étoffe et le papier prennent feu.

    La graine file droit et germe sur le premier obstacle, parfois plus près que prévu. Les amis brûlent aussi bien
    que les ennemis.
