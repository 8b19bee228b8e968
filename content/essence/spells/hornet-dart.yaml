kind: spell
name: {en: Hornet Dart, fr: Dard de frelon}
level: 1
arcanes: [combat]
mana: 2
difficulty: 8
range: ESS * 10 m
duration: instant
resistance: {stat: REF, threshold: 9}
damage: 1d6 + 1
description:
  en: |
    A buzzing splinter of force hunts down one creature within {{ range }} and stings it for {{ damage }} damage. It
    flies round corners, tables and shields, so cover is no help.

    The caster must have seen the target this round or the last. A closed door stops the dart.
  fr: |
    Une écharde de force part en vrombissant, débusque une créature à {{ range }} au plus et lui inflige
    {{ damage }} points de dégâts. Elle contourne angles, tables et boucliers : aucun couvert n’en protège.

    Le lanceur doit avoir vu sa cible pendant ce round ou le précédent. Une porte close arrête le dard.
