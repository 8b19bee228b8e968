kind: spell
name: {en: Marching Wood, fr: La forêt en marche}
level: 9
arcanes: [nature]
mana: 22
difficulty: 24
range: ESS * 20 m
duration: maintained
targets: ESS
effects:
  hit_points: 40
  armour: 5
  attack: 12
  blow: 3d6
  speed: 3
description:
  en: |
    Up to {{ targets }} full-grown trees within {{ range }} pull up their roots and go where the caster points, at
    {{ effects.speed }} m a round. Each has {{ effects.hit_points }} hit points and {{ effects.armour }} points of
    armour, and attacks with the die + {{ effects.attack }} for {{ effects.blow }} damage, to walls as readily as to
    flesh.

    They will not approach a large fire or harm another tree. When the spell ends they take root where they stand.
  fr: |
    Jusqu’à {{ targets }} grands arbres situés à {{ range }} au plus s’arrachent du sol et vont où le lanceur les
    envoie, à {{ effects.speed }} m par round. Chacun a {{ effects.hit_points }} points de vie et
    {{ effects.armour }} points d’armure, attaque avec le dé + {{ effects.attack }} et inflige {{ effects.blow }}
    points de dégâts, aux murailles comme aux gens.

    Ils refusent d’approcher un brasier ou de blesser un autre arbre. À la fin du sort, ils reprennent racine sur
    place.
