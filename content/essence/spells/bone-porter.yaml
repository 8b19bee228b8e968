kind: spell
name: {en: Bone Porter, fr: Portefaix d’os}
level: 3
arcanes: [necromancy]
mana: 6
difficulty: 13
range: touch
duration: 1 day
effects:
  weight: 20 * ESS
  hit_points: 8
description:
  en: |
    A skeleton gets to its feet and works for {{ duration }}. It carries {{ effects.weight }} kg, digs, rows, or
    walks ahead down a suspicious corridor, and needs neither air nor rest. It has {{ effects.hit_points }} hit
    points.

    It follows simple orders and never fights, even to defend itself. The same bones rise only once, and most towns
    have laws about it.
  fr: |
    Un squelette se lève et travaille pendant {{ duration }}. Il porte {{ effects.weight }} kg, creuse, rame ou
    ouvre la marche dans un couloir suspect, sans avoir besoin d’air ni de repos. Il a {{ effects.hit_points }}
    points de vie.

    Il suit des ordres simples et ne se bat jamais, même pour se défendre. Les mêmes os ne se relèvent qu’une fois,
    et la plupart des villes ont des lois sur la question.
