kind: spell
name: {en: Swallow the Flame, fr: Cracheur de feu}
level: 2
arcanes: [fire, combat]
mana: 4
difficulty: 11
range: 5 m
duration: instant
resistance: {stat: REF, threshold: 10}
damage: 2d6
area: 2 m
targets: 1
description:
  en: |
    The caster breathes in a fire within {{ range }}, anything from a torch to a blaze {{ area }} in radius, and it
    goes out. In the same breath they may spit it at one creature in range, for {{ damage }} damage.

    With no fire to hand there is nothing to spit, and a candle is too little. A flame that a spell keeps alight
    cannot be swallowed.
  fr: |
    Le lanceur aspire un feu situé à {{ range }} au plus, de la simple torche au brasier de {{ area }} de rayon, et
    l’éteint net. Dans le même souffle, il peut le recracher sur une créature à portée, qui subit {{ damage }}
    points de dégâts.

    Sans feu sous la main, il n’a rien à cracher, et une chandelle ne suffit pas. Une flamme entretenue par un sort
    ne s’avale pas.
