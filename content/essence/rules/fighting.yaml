kind: rule
id: weapon-blow
name: {en: Strike with a weapon, fr: Frapper avec une arme}
description:
  en: >-
    An optional rule[[weapon-blow#combat]], for a table with no combat rules of its own. The die and the attack score
    must beat 7 + the target’s Reflexes. The weapon’s dice, less armour, come off its hit points.
  fr: >-
    Une règle facultative[[weapon-blow#combat]], pour qui n’a pas de règles de combat. Le dé et le score d’attaque
    doivent dépasser 7 + les Réflexes de la cible. Celle-ci perd les dés de l’arme, moins son armure.
inputs:
  attack: {type: integer, default: 4, label: {en: Attack, fr: Attaque}}
  weapon: {type: integer, min: 0, default: 1, label: {en: Weapon (d6), fr: Arme (d6)}}
  ref: {type: integer, default: 3, symbol: REF, label: {en: Target’s Reflexes, fr: Réflexes de la cible}}
  armour: {type: integer, min: 0, default: 0, label: {en: Target’s armour, fr: Armure de la cible}}
include: [roll]
steps:
  roll: call("roll", maintained, modifier, criticals)
  total: {formula: roll.result + attack, label: {en: Total, fr: Total}}
  hit: {formula: total > 7 + ref, label: {en: Hit, fr: Touché}}
  damage: {formula: "if hit then max((weapon)d6 - armour, 0) else 0", label: {en: Damage, fr: Dégâts}}
outputs: [hit, damage]
examples:
  - id: club
    name: {en: A troll’s club, fr: La massue du troll}
    given: {attack: 6, weapon: 2, ref: 3, armour: 1}
    dice: [5, 4, 3]
    expect: {hit: true, damage: 6}
rulings:
  - id: combat
    text:
      en: >-
        Unless your game says otherwise, turns go by a d10 + Reflexes, highest first, and blows follow this rule. At 0
        hit points a character is out of action until healed, and lets go of every maintained spell.
      fr: >-
        Sauf si votre jeu en décide autrement, on agit dans l’ordre décroissant d’un d10 + Réflexes, et les coups
        suivent cette règle. À 0 point de vie, un personnage est hors de combat tant qu’on ne le soigne pas, et lâche
        tous ses sorts maintenus.
    reason:
      en: The source is a chapter on magic, and leaves fighting to rules that we do not have.
      fr: La source est un chapitre sur la magie, qui laisse le combat à des règles que nous n’avons pas.
