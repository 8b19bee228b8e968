kind: ars-spell
name: {en: Leaden Limbs, fr: Membres de plomb}
affinity: black
virtus: {level: 3, of: fatigue}
locus: {level: 1}
description:
  en: A whole day’s march falls at once on the mage’s foes.
  fr: Toute une journée de marche s’abat d’un coup sur les ennemis du mage.
