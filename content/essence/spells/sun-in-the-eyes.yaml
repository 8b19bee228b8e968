kind: spell
name: {en: Sun in the Eyes, fr: Soleil dans les yeux}
level: 2
arcanes: [light]
mana: 4
difficulty: 11
range: ESS * 20 m
duration: margin + 1 rounds
resistance: {stat: REF, threshold: 10}
effects:
  penalty: 4
description:
  en: |
    The caster catches the light on a blade or a mirror and throws it in the face of a creature within {{ range }}.
    Unless it resists, it sees little but a green blot for {{ duration }}, and takes a penalty of
    {{ effects.penalty }} on actions that rely on sight.

    There must be some light to catch, if only a candle, and the target must be facing the caster.
  fr: |
    Le lanceur cueille un reflet sur une lame ou un miroir et le jette au visage d’une créature située à {{ range }}
    au plus. Si elle ne résiste pas, elle ne voit guère qu’une tache verte pendant {{ duration }} et subit un malus
    de {{ effects.penalty }} aux actions qui demandent d’y voir.

    Il faut une lumière à cueillir, fût-ce une chandelle, et la cible doit faire face au lanceur.
