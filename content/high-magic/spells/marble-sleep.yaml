kind: ars-spell
name: {en: Marble Sleep, fr: Sommeil de marbre}
affinity: grey
virtus: {level: 7}
aetas: {level: 7}
description:
  en: >-
    The target becomes a statue for {{ duration }}, and neither hunger, poison nor a mortal wound gains on them
    meanwhile. It serves as a prison, or as a way to keep a friend until the cure is found. Pack them in straw.
  fr: >-
    La cible se change en statue pour {{ duration }} ; ni la faim, ni le poison, ni une blessure mortelle ne
    progressent entre-temps. On en fait une prison, ou le moyen de garder un ami jusqu’à ce qu’on trouve le remède.
    Prévoir de la paille pour le transport.
