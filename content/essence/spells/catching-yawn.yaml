kind: spell
name: {en: Catching Yawn, fr: Bâillement contagieux}
level: 3
arcanes: [influence]
mana: 6
difficulty: 13
range: 20 m
duration: instant
resistance: {stat: VOL, threshold: 12}
targets: 1 + ESS
description:
  en: |
    The caster yawns at someone within {{ range }}. A target who fails to resist yawns in turn and falls asleep, and
    the yawn passes to the nearest person in range who saw it. It goes on until somebody resists or {{ targets }}
    people are snoring.

    The sleep is natural, and a shake or a shout ends it. Anyone who is fighting or afraid for their life is immune.
    The yawn spares the caster, but not their friends.
  fr: |
    Le lanceur bâille au nez de quelqu’un, à {{ range }} au plus. Si la cible ne résiste pas, elle bâille à son tour
    et s’endort, puis le bâillement gagne le plus proche témoin à portée. La chaîne s’arrête quand quelqu’un résiste
    ou que {{ targets }} personnes ronflent.

    C’est un sommeil naturel, qu’une bourrade ou un cri interrompt. Qui se bat ou craint pour sa vie y est
    insensible. Le bâillement épargne le lanceur, mais pas ses amis.
