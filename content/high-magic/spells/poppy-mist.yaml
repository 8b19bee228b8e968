kind: ars-spell
name: {en: Poppy Mist, fr: Brume de pavot}
affinity: blue
virtus: {level: 2, of: fatigue}
locus: {level: 3}
aetas: {level: 2}
repeats: true
gives: false
description:
  en: >-
    A sweet mist fills {{ extent }} for {{ duration }}. Each turn, whoever breathes it takes {{ effect }}, until a
    whole garrison must choose between leaving its post and lying down at it. **It has no chance at its base threshold
    of {{ threshold }}**, which must be [[lowering|lowered]] by {{ threshold - 9 }} or more.
  fr: >-
    Une brume douceâtre emplit {{ extent }} pendant {{ duration }}. À chaque tour, qui la respire subit {{ effect }},
    si bien qu’une garnison entière doit choisir entre quitter son poste et s’y coucher. **Le sort n’a aucune chance à
    son seuil de base de {{ threshold }}**, qu’il faut [[lowering|abaisser]] d’au moins {{ threshold - 9 }}.
waive:
  no-chance:
    en: Siege magic, prepared with a long incantation.
    fr: Une magie de siège, que l’on prépare par une longue incantation.
