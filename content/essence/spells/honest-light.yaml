kind: spell
name: {en: Honest Light, fr: Lumière franche}
level: 4
arcanes: [light, divination]
mana: 8
difficulty: 15
range: self
duration: instant
area: 3 * ESS m
counters: ESS + 1
counters_only: [illusion, darkness]
description:
  en: |
    A flat white flash fills a radius of {{ area }}. Every spell of [[arcane/illusion]] or [[arcane/darkness]] that
    it touches ends, if its level is no higher than {{ counters }}. A stronger one flickers, which at least gives it
    away.

    The light does not go round corners, and shows nothing of a disguise made of paint and false hair.
  fr: |
    Un éclair blanc et cru emplit un rayon de {{ area }}. Tout sort d’[[arcane/illusion]] ou de [[arcane/darkness]]
    qu’il atteint prend fin, si son niveau ne dépasse pas {{ counters }}. Un sort plus puissant vacille, ce qui a du
    moins le mérite de le trahir.

    Cette lumière ne contourne pas les obstacles et ne peut rien contre un déguisement de fard et de postiches.
