kind: spell
name: {en: Weight of Years, fr: Poids des ans}
level: 6
arcanes: [necromancy]
mana: 12
difficulty: 19
range: ESS * 10 m
duration: margin + 1 hours
resistance: {stat: CON, threshold: 15}
effects:
  penalty: 3
description:
  en: |
    A living creature within {{ range }} becomes very old for {{ duration }}, unless it resists. It cannot run,
    takes a penalty of {{ effects.penalty }} on physical actions, and is hard to recognise even for its friends.

    Mind, spells and resistance rolls are untouched, and nobody dies of it. Ageless beings are immune. One lock of
    hair stays white for good.
  fr: |
    Un être vivant situé à {{ range }} au plus devient un vieillard pendant {{ duration }}, à moins de résister. Il
    ne peut plus courir, subit un malus de {{ effects.penalty }} à ses actions physiques, et ses propres amis ont
    peine à le reconnaître.

    Son esprit, ses sorts et ses jets de résistance ne sont pas touchés, et nul n’en meurt. Les êtres sans âge y
    sont insensibles. Une mèche reste blanche à jamais.
