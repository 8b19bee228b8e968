kind: spell
name: {en: Mermaid’s Kiss, fr: Baiser de la sirène}
level: 2
arcanes: [water]
mana: 4
difficulty: 11
range: touch
duration: ESS * 20 minutes
effects:
  depth:
    label: {en: Depth (m), fr: Profondeur (m)}
    formula: 20 * ESS
description:
  en: |
    Gills open on the neck of a willing creature. For {{ duration }} it breathes water, sees clearly in it and fears
    neither cold nor pressure down to {{ effects.depth }} m.

    Until the time is up, it can breathe air only through a wet cloth. The spell does not teach anyone to swim.
  fr: |
    Des ouïes s’ouvrent au cou d’une créature consentante. Pendant {{ duration }}, elle respire sous l’eau, y voit
    clair et ne craint ni le froid ni la pression jusqu’à {{ effects.depth }} m de fond.

    Tant que dure le sort, elle ne respire l’air qu’à travers un linge mouillé. Il n’apprend à nager à personne.
