kind: ars-spell
name: {en: Pilgrim’s Knot, fr: Nœud du pèlerin}
affinity: white
aetas: {level: 5}
gives: true
description:
  en: >-
    The mage ties a thread around a traveller’s wrist, where it waits for {{ duration }}. The first time that its
    wearer falls from their wounds, it snaps and gives back {{ effect }}: perhaps enough to crawl to a door and knock.
  fr: >-
    Le mage noue au poignet d’un voyageur un fil qui veille pendant {{ duration }}. La première fois que son porteur
    s’effondre sous ses blessures, le fil casse et lui rend {{ effect }} : assez, peut-être, pour se traîner jusqu’à
    une porte et frapper.
