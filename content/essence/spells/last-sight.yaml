kind: spell
name: {en: Last Sight, fr: Dernier regard}
level: 1
arcanes: [necromancy]
mana: 2
difficulty: 8
range: touch
duration: instant
effects:
  glimpse:
    label: {en: Seconds seen, fr: Secondes entrevues}
    formula: 5 * margin
  delay:
    label: {en: Days since death, fr: Jours depuis la mort}
    formula: ESS
description:
  en: |
    The caster lifts the eyelids of a corpse and sees the last {{ effects.glimpse }} seconds of its life as it saw
    them, without sound.

    Death must have come within the last {{ effects.delay }} days, and the eyes must be intact. They cloud over
    afterwards, and show nothing to a later caster.
  fr: |
    Le lanceur soulève les paupières d’un cadavre et voit par ses yeux, sans le son, la fin de sa vie :
    {{ effects.glimpse }} secondes en tout.

    La mort doit remonter à {{ effects.delay }} jours au plus, et les yeux être intacts. Ils se voilent ensuite et
    ne montrent plus rien à personne.
