kind: ars-spell
name: {en: Forge Breath, fr: Haleine de forge}
affinity: red
virtus: {level: 2, of: hit-points}
locus: {level: 2, of: radius}
gives: false
description:
  en: >-
    The air over a chosen spot turns to furnace heat, and all within {{ extent }} lose {{ effect }}. The edge is as
    sharp as a chalk line, so a careful mage can stop it a hand’s breadth from a friend.
  fr: >-
    Autour du point choisi, l’air devient fournaise : tout ce qui se tient dans {{ extent }} perd {{ effect }}. La
    limite est nette comme un trait de craie, et un mage soigneux l’arrête à un pouce de ses amis.
