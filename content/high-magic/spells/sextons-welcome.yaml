kind: ars-spell
name: {en: Sexton’s Welcome, fr: Accueil du fossoyeur}
affinity: grey
virtus: {level: 3, of: fatigue}
aetas: {level: 9}
gives: false
description:
  en: >-
    Laid on a tomb or a strongroom, the spell waits for {{ duration }}. The first to force the door takes
    {{ effect }}, as if they had dug the whole place out alone. More than one robber has been found asleep on the
    sill.
  fr: >-
    Posé sur un tombeau ou une chambre forte, le sort patiente pendant {{ duration }}. Le premier qui force la porte
    subit {{ effect }}, comme s’il avait creusé les lieux à lui seul. On a retrouvé plus d’un pillard endormi sur le
    seuil.
