kind: ars-spell
name: {en: Scholar’s Candle, fr: Chandelle du clerc}
affinity: blue
virtus: {level: 4, of: mental}
aetas: {level: 4}
gives: true
description:
  en: >-
    A small blue flame settles above the target’s brow and burns for {{ duration }}, lending {{ effect }}. Ciphers
    come apart and false accounts give themselves away. The flame is plain to see, and barred from every honest card
    table.
  fr: >-
    Une flammèche bleue se pose au-dessus du front de la cible et y brûle pendant {{ duration }}, lui prêtant
    {{ effect }}. Les codes secrets se dénouent, les comptes truqués se trahissent. La flamme se voit de loin, et
    toute table de jeu honnête l’interdit.
