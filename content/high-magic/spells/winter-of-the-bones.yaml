kind: ars-spell
name: {en: Winter of the Bones, fr: Hiver des os}
affinity: black
virtus: {level: 4, of: physical}
aetas: {level: 2}
gives: false
description:
  en: >-
    The target learns what it is to be very old. For {{ duration }}, their hair white and their hands unsteady, they
    lose {{ effect }} of the mage’s choice. Youth comes back afterwards, but the memory stays, and champions seldom
    ask for a second bout.
  fr: >-
    La cible apprend ce qu’est le grand âge. Pendant {{ duration }}, cheveux blanchis et mains tremblantes, elle perd
    {{ effect }} au choix du mage. La jeunesse lui revient ensuite, mais le souvenir reste, et rares sont les
    champions qui réclament leur revanche.
