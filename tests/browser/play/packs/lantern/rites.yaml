- {kind: school, id: flame, aliases: [fire], name: {en: Flame, fr: Flamme}}
- {kind: school, id: smoke, name: {en: Smoke, fr: Fumée}}

- kind: rite
  id: flare
  aliases: [flash]
  name: {en: Flare, fr: Éclat}
  school: flame
  cost: 6
  target: 11
  reach: P * 10 m
  harm: 2d6 + P
  description:
    en: It flies {{ reach }}, deals {{ harm }} and leaves {{ (P)d4 + extra }} embers.
    fr: Il file à {{ reach }}, inflige {{ harm }} et laisse {{ (P)d4 + extra }} braises.

- {kind: rite, id: spark, name: {en: Spark, fr: Étincelle}, school: flame, cost: 1, target: 6}
- {kind: rite, id: veil, name: {en: Veil <img src=x>, fr: Voile}, school: smoke, cost: 1, target: 11}
- {kind: rite, id: sunrise, name: {en: Sunrise, fr: Aurore}, school: flame, cost: 30, target: 40}
