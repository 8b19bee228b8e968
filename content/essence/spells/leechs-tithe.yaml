kind: spell
name: {en: Leech’s Tithe, fr: Dîme de la sangsue}
level: 4
arcanes: [necromancy]
mana: 8
difficulty: 15
range: touch
duration: instant
resistance: {stat: CON, threshold: 13}
damage: 2d6 + margin
ignores_armour: true
effects:
  drained:
    label: {en: Most hit points gained, fr: Points de vie gagnés au plus}
    formula: ESS
description:
  en: |
    The caster’s hand draws the warmth out of a living creature, straight through any armour, for {{ damage }}
    damage. The caster regains as many hit points as the victim lost, up to {{ effects.drained }}.

    Nothing smaller than a dog has enough life to take, and the undead have none. Stolen life does not replace hit
    points that were spent in place of mana.
  fr: |
    La main du lanceur aspire la chaleur d’un être vivant, à travers n’importe quelle armure, et lui inflige
    {{ damage }} points de dégâts. Le lanceur regagne autant de points de vie que sa victime en a perdu, jusqu’à
    {{ effects.drained }}.

    Une bête plus petite qu’un chien n’a pas assez de vie à prendre, et un mort-vivant n’en a aucune. La vie volée
    ne remplace pas les points de vie dépensés faute de mana.
