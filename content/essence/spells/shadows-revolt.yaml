kind: spell
name: {en: Shadow’s Revolt, fr: Révolte de l’ombre}
level: 7
arcanes: [darkness, invocation]
mana: 15
difficulty: 21
range: ESS * 10 m
duration: margin + 3 rounds
resistance: {stat: VOL, threshold: 16}
effects:
  hit_points: 3 * ESS
description:
  en: |
    The shadow of a creature within {{ range }} peels off the ground and turns on its owner, unless the owner
    resists. For {{ duration }} it fights with that creature’s own skills and weapons, and deals real damage. It has
    {{ effects.hit_points }} hit points and no armour.

    It casts no spells and attacks nobody else. If it is slain, its owner goes without a shadow until the new moon.
  fr: |
    L’ombre d’une créature située à {{ range }} au plus se décolle du sol et se retourne contre elle, à moins
    qu’elle ne résiste. Pendant {{ duration }}, l’ombre combat avec les compétences et les armes de son modèle, et
    ses coups sont bien réels. Elle a {{ effects.hit_points }} points de vie et aucune armure.

    Elle ne lance pas de sort et ne s’en prend à personne d’autre. Si on la tue, son modèle reste sans ombre jusqu’à
    la nouvelle lune.
