kind: ars-spell
name: {en: Inner Labyrinth, fr: Dédale intérieur}
affinity: blue
virtus: {level: 5}
aetas: {level: 1}
gives: false
description:
  en: >-
    Every thought that the target begins opens on a corridor, and every corridor on another. They lose {{ effect }}
    for {{ duration }}. Aimed at the Psyche of a rival mage, it drains the very [[pool|pool]] that they would answer
    with.
  fr: >-
    Chaque pensée de la cible débouche sur un couloir, et chaque couloir sur un autre. Elle perd {{ effect }} pendant
    {{ duration }}. Dirigé contre la Psyché d’un mage rival, le sort tarit la [[pool|réserve]] dont il aurait besoin
    pour riposter.
