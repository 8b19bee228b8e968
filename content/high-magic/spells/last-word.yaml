kind: ars-spell
name: {en: Last Word, fr: Dernier mot}
affinity: black
virtus: {level: 8}
description:
  en: >-
    For {{ duration }}, someone dead is alive again, whole and in their right mind. They may name their killer, sign a
    will or say goodbye, but hardly all three, and nothing obliges them to help. Agree on the question before
    gathering {{ degree }} successes.
  fr: >-
    Pendant {{ duration }}, un mort revit, intact et lucide. Il peut nommer son assassin, signer un testament ou faire
    ses adieux, mais guère les trois, et rien ne l’oblige à coopérer. Mieux vaut convenir de la question avant de
    réunir {{ degree }} réussites.
