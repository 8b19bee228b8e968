kind: ars-spell
name: {en: Hidden Spring, fr: Source cachée}
affinity: white
virtus: {level: 1}
aetas: {level: 2}
repeats: true
gives: true
description:
  en: >-
    Cool water wells up in the target’s wounds as fast as they open, restoring {{ effect }} each turn for
    {{ duration }}. Cast it on whoever is about to hold the bridge, and follow the wet footprints afterwards.
  fr: >-
    Une eau fraîche sourd des blessures de la cible à mesure qu’elles s’ouvrent, et lui rend {{ effect }} à chaque
    tour, pendant {{ duration }}. On le lance sur celui qui va tenir le pont ; pour le retrouver ensuite, il suffit de
    suivre les flaques.
