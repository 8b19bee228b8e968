kind: spell
name: {en: Show the Door, fr: Congé}
level: 6
arcanes: [invocation]
mana: 12
difficulty: 19
range: ESS * 5 m
duration: instant
resistance: {stat: VOL, threshold: 15}
effects:
  exile:
    label: {en: Days of exile, fr: Jours d’exil}
    formula: ESS + margin
description:
  en: |
    The caster orders a spirit, a demon or any other visitor from another world within {{ range }} to leave. Unless
    it resists, it is thrown back where it came from, and cannot return or be summoned for {{ effects.exile }} days.
    A body that it possessed is left unharmed.

    The spell does nothing to natives of this world. A being that resists cannot be dismissed by the same caster
    before the next dawn.
  fr: |
    Le lanceur somme de partir un esprit, un démon ou tout autre visiteur d’un autre monde, à {{ range }} au plus.
    S’il ne résiste pas, l’intrus est renvoyé d’où il vient et ne peut ni revenir ni être invoqué pendant
    {{ effects.exile }} jours. Le corps qu’il possédait reste indemne.

    Le sort est sans effet sur les natifs de ce monde. L’être qui résiste ne peut plus être congédié par le même
    lanceur avant l’aube.
