kind: ars-spell
name: {en: Thistle Watch, fr: Guet des chardons}
affinity: green
locus: {level: 3}
aetas: {level: 4}
gives: false
description:
  en: >-
    Unseen thistles cover {{ extent }} around the camp for {{ duration }}. Whoever walks in from outside loses
    {{ effect }}, once. The wound is nothing; the yelp is the point.
  fr: >-
    Des chardons invisibles couvrent {{ extent }} autour du camp pendant {{ duration }}. Quiconque y pénètre perd
    {{ effect }}, une seule fois. La piqûre n’est rien : c’est le juron qui compte.
