kind: ars-spell
name: {en: Valley out of Time, fr: Vallée hors du temps}
affinity: grey
virtus: {level: 9}
locus: {level: 5}
aetas: {level: 9}
description:
  en: >-
    All the land within {{ extent }} steps out of the world for {{ duration }}. Roads bend around it and invaders find
    only hills, while inside a single afternoon goes by. Gathering {{ degree }} successes takes turn after turn of
    Accumulation, and can be the climax of a campaign. **It has no chance at its base threshold of {{ threshold }}**,
    which must be [[lowering|lowered]] by {{ threshold - 9 }} or more.
  fr: >-
    Dans {{ extent }}, le pays se retire du monde pour {{ duration }}. Les routes le contournent et l’envahisseur ne
    trouve que des collines, tandis qu’à l’intérieur s’écoule un seul après-midi. Réunir {{ degree }} réussites
    demande des tours et des tours d’Accumulation : de quoi couronner une campagne. **Le sort n’a aucune chance à son
    seuil de base de {{ threshold }}**, qu’il faut [[lowering|abaisser]] d’au moins {{ threshold - 9 }}.
waive:
  no-chance:
    en: The work of a lifetime, for an archmage alone.
    fr: L’œuvre d’une vie, réservée à un archimage.
