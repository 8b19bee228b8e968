kind: spell
name: {en: Ancestor’s Hands, fr: Mains de l’aïeul}
level: 4
arcanes: [invocation, necromancy]
mana: 8
difficulty: 15
range: self
duration: 1 hour
effects:
  skill:
    label: {en: Skill level lent, fr: Niveau de compétence prêté}
    formula: ESS
description:
  en: |
    The caster names a trade, and a forebear who practised it moves into their hands. For {{ duration }}, they use
    that one skill at a level equal to {{ effects.skill }} in place of their own, with a running commentary that
    only they can hear.

    The dead lend neither Magic nor Theory, and know nothing invented since their day. Only one ancestor comes at a
    time, and downs tools if asked to shame the family.
  fr: |
    Le lanceur nomme un métier, et un ancêtre qui l’exerça vient habiter ses mains. Pendant {{ duration }}, il
    emploie cette compétence à un niveau égal à {{ effects.skill }} au lieu du sien, sous un flot de commentaires
    qu’il est seul à entendre.

    Les morts ne prêtent ni Magie ni Théorie, et ignorent ce qu’on a inventé depuis leur temps. Il n’en vient qu’un
    à la fois, qui se croise les bras si l’on veut déshonorer la famille.
