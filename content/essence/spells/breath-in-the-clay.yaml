kind: spell
name: {en: Breath in the Clay, fr: Souffle dans l’argile}
level: 10
arcanes: [creation, enchantment]
mana: 30
difficulty: 26
range: touch
duration: permanent
ongoing: true
effects:
  hit_points: 8 * ESS
  armour: 6
  attack: 2 * ESS
  blow: 3d6
description:
  en: |
    The caster breathes into the mouth of a life-sized statue that they modelled themselves, and it wakes. It has
    {{ effects.hit_points }} hit points and {{ effects.armour }} points of armour, attacks with the die +
    {{ effects.attack }} for {{ effects.blow }} damage, never tires, and obeys its maker to the letter.

    It cannot speak or heal, though a potter can patch it. If its maker wakes another, the first lives on and obeys
    nobody. A counterspell turns it back into a statue.
  fr: |
    Le lanceur souffle dans la bouche d’une statue grandeur nature qu’il a lui-même modelée, et elle s’éveille. Elle
    a {{ effects.hit_points }} points de vie et {{ effects.armour }} points d’armure, attaque avec le dé +
    {{ effects.attack }}, inflige {{ effects.blow }} points de dégâts, ignore la fatigue et obéit au pied de la
    lettre.

    Elle ne parle pas et ne guérit pas, mais un potier peut la réparer. Si son créateur en éveille une autre, elle
    continue de vivre et n’obéit plus à personne. Un contresort en refait une simple statue.
