kind: spell
name: {en: Stolen Breath, fr: Souffle coupé}
level: 3
arcanes: [air, combat]
mana: 6
difficulty: 13
range: ESS * 10 m
duration: margin + 1 rounds
resistance: {stat: CON, threshold: 12}
damage: 1d6
ignores_armour: true
description:
  en: |
    The caster closes a fist, and the air leaves the lungs of a creature within {{ range }}. Unless it resists, it
    takes {{ damage }} damage, whatever its armour, and for {{ duration }} it can only gasp: it cannot speak, raise
    the alarm or run.

    It can still fight, and cast spells. Things that do not breathe are immune.
  fr: |
    Le lanceur serre le poing, et l’air quitte les poumons d’une créature située à {{ range }} au plus. Si elle ne
    résiste pas, elle subit {{ damage }} points de dégâts, quelle que soit son armure, et halète pendant
    {{ duration }} sans pouvoir parler, donner l’alerte ni courir.

    Elle peut encore se battre et lancer des sorts. Ce qui ne respire pas y est
    insensible.
