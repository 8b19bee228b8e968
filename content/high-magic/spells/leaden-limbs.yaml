kind: ars-spell
name: {en: Leaden Limbs, fr: Membres de plomb}
affinity: black
virtus: {level: 3, of: fatigue}
locus: {level: 1}
gives: false
description:
  en: >-
    A whole day’s march falls at once on {{ extent }}, who each take {{ effect }}. Blades droop, breath runs short,
    and nobody bleeds: it is the surest way to take prisoners.
  fr: >-
    Toute une journée de marche s’abat d’un coup sur {{ extent }}. Chacune subit {{ effect }}. Les lames
    s’abaissent, le souffle manque, et le sang ne coule pas : rien de tel pour faire des prisonniers.
