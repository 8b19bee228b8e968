kind: ars-spell
name: {en: Marching Song, fr: Chanson de route}
affinity: green
virtus: {level: 2, of: fatigue}
locus: {level: 2, of: targets}
gives: true
description:
  en: >-
    The mage strikes up a tune, and {{ extent }} find that they know the chorus. Each sheds {{ effect }}, horses and
    mules included. Nobody can tell beforehand how far down the column the song will carry.
  fr: >-
    Le mage entonne un air, et {{ extent }} découvrent qu’elles en savent le refrain. Chacune efface {{ effect }},
    chevaux et mules compris. Nul ne sait d’avance jusqu’où la chanson portera dans la colonne.
