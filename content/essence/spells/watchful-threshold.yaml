kind: spell
name: {en: Watchful Threshold, fr: Seuil vigilant}
level: 2
arcanes: [enchantment]
mana: 4
difficulty: 11
range: touch
duration: 8 hours
effects:
  length: 10 * ESS
description:
  en: |
    The caster draws a line of up to {{ effects.length }} m across a doorway or round a camp. For {{ duration }},
    whenever a creature bigger than a cat crosses it, the caster feels a tap on the shoulder, sharp enough to wake
    them, and knows where the line was crossed.

    Companions named during the casting pass unnoticed. The line stops nobody, and misses whatever flies above head
    height or tunnels under it.
  fr: |
    Le lanceur trace, en travers d’une porte ou autour d’un camp, une ligne de {{ effects.length }} m au plus.
    Pendant {{ duration }}, dès qu’une créature plus grosse qu’un chat la franchit, il reçoit sur l’épaule une tape
    assez vive pour le réveiller, et sait où l’on est passé.

    Les compagnons nommés lors du lancement vont et viennent librement. La ligne n’arrête personne et ne remarque ni
    ce qui vole plus haut qu’un homme ni ce qui creuse dessous.
