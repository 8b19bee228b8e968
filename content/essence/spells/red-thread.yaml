kind: spell
name: {en: Red Thread, fr: Fil rouge}
level: 2
arcanes: [divination]
mana: 4
difficulty: 11
range: ESS km
duration: 1 hour
description:
  en: |
    A thread tied to the caster’s finger lifts and points, for {{ duration }}, at an object that they have handled
    before, as long as it lies within {{ range }}. The nearer the object, the harder the pull.

    The thread shows a straight line, not a way through. It cannot seek a creature, though it can seek the coin
    slipped into that creature’s pocket.
  fr: |
    Noué au doigt du lanceur, un fil se dresse et désigne pendant {{ duration }} un objet qu’il a déjà eu en main,
    pourvu que celui-ci se trouve à {{ range }} au plus. Plus l’objet est proche, plus le fil tire.

    Il indique la ligne droite, pas le chemin. Il ne sait pas chercher une créature, mais retrouve très bien la
    pièce qu’on lui a glissée dans la poche.
