kind: spell
name: {en: Owl’s Eyes, fr: Yeux de chouette}
level: 1
arcanes: [darkness]
mana: 2
difficulty: 8
range: touch
duration: ESS * 20 minutes
effects:
  distance: 10 * ESS
  penalty: 2
description:
  en: |
    For {{ duration }}, a willing creature sees in the dark up to {{ effects.distance }} m, in shades of grey. Its
    eyes turn black from lid to lid.

    Anything brighter than a candle now dazzles it, for a penalty of {{ effects.penalty }} on actions that rely on
    sight. Darkness made by a spell of a higher level stays dark.
  fr: |
    Pendant {{ duration }}, une créature consentante voit dans le noir jusqu’à {{ effects.distance }} m, en nuances
    de gris. Ses yeux deviennent entièrement noirs.

    Toute lumière plus vive qu’une chandelle l’éblouit et lui vaut un malus de {{ effects.penalty }} aux actions qui
    demandent d’y voir. Les ténèbres nées d’un sort de niveau supérieur lui restent opaques.
