kind: spell
name: {en: Firefly, fr: Luciole}
level: 1
arcanes: [light]
mana: 1
difficulty: 8
range: 20 m
duration: ESS hours
area: 5 m
description:
  en: |
    A spark lights a radius of {{ area }} for {{ duration }}. It flies where the caster wishes within {{ range }},
    dims or changes colour at a word, and can be told to hover over a creature and follow it.

    It gives no heat and works under water. It cannot be put out early, but it can be caught in a jar or under a
    hat.
  fr: |
    Une étincelle éclaire dans un rayon de {{ area }} pendant {{ duration }}. Elle vole où le lanceur le veut,
    jusqu’à {{ range }} de lui, se tamise ou change de couleur sur un mot, et peut suivre une créature en planant
    au-dessus d’elle.

    Elle ne chauffe pas et brille sous l’eau. On ne peut pas l’éteindre avant l’heure, mais on peut l’attraper dans
    un pot ou sous un chapeau.
