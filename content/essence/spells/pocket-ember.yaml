kind: spell
name: {en: Pocket Ember, fr: Braise de poche}
level: 1
arcanes: [fire]
mana: 2
difficulty: 8
range: touch
duration: 8 hours
area: 2 m
description:
  en: |
    A pebble glows like a coal for {{ duration }}. It keeps everyone within {{ area }} as warm as a campfire would,
    without smoke and with hardly any light. Blown on, it boils a pot or kindles even wet wood.

    It never burns a living hand or the pocket that it rides in. Under water it only makes bubbles.
  fr: |
    Un caillou rougeoie comme une braise pendant {{ duration }}. Dans un rayon de {{ area }}, il réchauffe autant
    qu’un feu de camp, sans fumée et presque sans lumière. Si l’on souffle dessus, il fait bouillir une marmite ou
    enflamme du bois, même mouillé.

    Il ne brûle jamais ni la main ni la poche qui le portent. Sous l’eau, il ne fait que des bulles.
