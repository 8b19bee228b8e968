kind: ars-spell
name: {en: Stone Curtain, fr: Rideau de pierre}
affinity: grey
virtus: {level: 6}
description:
  en: >-
    For {{ duration }}, one wall hangs as soft as cloth, and can be drawn aside with a hand. Then it is stone again.
    With Virtus alone, the threshold is only {{ threshold }}, but the party had better be quick.
  fr: >-
    Pendant {{ duration }}, un mur pend comme une étoffe, qu’on écarte d’une main. Puis il redevient pierre. Comme le
    sort ne demande que du Virtus, son seuil n’est que de {{ threshold }}, mais le groupe a intérêt à se presser.
