- kind: rule
  id: best-of-pool
  name: {en: Best of the pool, fr: Meilleur dé de la réserve}
  description:
    en: Read the best of your d6s. A 6 is a success, and two are critical; a 4 or a 5 is partial. With no dice, read the worse of two.
    fr: Lisez le meilleur de vos d6. Un 6 est une réussite, et deux 6 un critique ; un 4 ou un 5 est une réussite partielle. Sans dé, lisez le pire de deux.
  inputs:
    dice: {type: integer, min: 0, default: 2, label: {en: Number of dice, fr: Nombre de dés}}
  steps:
    faces: {formula: "if dice = 0 then lowest(pool(2, 1d6), 1) else pool(dice, 1d6)", label: {en: Dice, fr: Dés}}
    best: {formula: max(faces) otherwise 1, label: {en: Best, fr: Meilleur}}
    result:
      formula: if faces[2] = 6 then "critical" else if best = 6 then "success" else if best >= 4 then "partial" else "bad"
      options: {bad: {en: Bad outcome, fr: Échec}, partial: {en: Partial success, fr: Réussite partielle}, success: {en: Success, fr: Réussite}, critical: {en: Critical, fr: Critique}}
      label: {en: Result, fr: Résultat}
  outputs: [result]
  examples:
    - {id: example, given: {dice: 3}, dice: [2, 5, 4], expect: {result: partial}}

- kind: rule
  id: widest-set
  name: {en: Widest set, fr: Plus grande série}
  description:
    en: Find the largest set of equal faces among your d10s, the higher one on a tie. Its width is its number of dice, and its height their face.
    fr: Cherchez la plus grande série de faces égales parmi vos d10, la plus haute en cas d’égalité. Sa largeur est son nombre de dés, et sa hauteur leur face.
  inputs:
    dice: {type: integer, min: 1, default: 7, label: {en: Number of dice, fr: Nombre de dés}}
  steps:
    faces: {formula: "pool(dice, 1d10)", label: {en: Dice, fr: Dés}}
    groups: {formula: sets(faces), label: {en: Sets, fr: Séries}}
    widest: {formula: first(set for set in groups if set.size > 1), label: {en: Widest set, fr: Plus grande série}}
    width: {formula: widest.size otherwise 0, label: {en: Width, fr: Largeur}}
    height: {formula: widest.face otherwise 0, label: {en: Height, fr: Hauteur}}
  outputs: [width, height]
  examples:
    - {id: example, dice: [3, 8, 3, 10, 8, 3, 1], expect: {width: 3, height: 3}}

- kind: rule
  id: mixed-dice
  name: {en: Dice of mixed sizes, fr: Dés de tailles mêlées}
  description:
    en: Roll one die of each size, and set the 1s aside as hitches. Add up the two highest faces, taking the smaller die on a tie. The effect is the size of the largest die left, or 4.
    fr: Lancez un dé de chaque taille, et écartez les 1, qui sont des accrocs. Additionnez les deux plus hautes faces, en prenant le plus petit dé en cas d’égalité. L’effet est la taille du plus gros dé restant, ou 4.
  inputs:
    sizes: {type: list, of: {type: integer, min: 2, label: {en: Size, fr: Taille}}, default: [8, 8, 6], label: {en: Sizes, fr: Tailles}}
  steps:
    # Records compare field by field, so `rank` puts the smaller die first among equal faces.
    dice:
      formula: "pool({face: 1d(size), rank: -size} for size in sizes)"
      type: list
      of: {label: {en: Die, fr: Dé}, fields: {face: {type: integer, label: {en: Face, fr: Face}}, rank: {type: integer, label: {en: Rank, fr: Rang}}}}
      label: {en: Dice, fr: Dés}
    hitches: {formula: count(die.face = 1 for die in dice), label: {en: Hitches, fr: Accrocs}}
    live: {formula: "[die for die in dice if die.face > 1]", quiet: true, label: {en: Dice in play, fr: Dés en jeu}}
    kept: {formula: "highest(live, 2)", quiet: true, label: {en: Dice kept, fr: Dés gardés}}
    total: {formula: sum(die.face for die in kept), label: {en: Total, fr: Total}}
    effect: {formula: "max([-die.rank for die in without(live, kept)] + [4])", label: {en: Effect, fr: Effet}}
  outputs: [total, effect, hitches]
  examples:
    - {id: example, given: {sizes: [10, 8, 6, 6]}, dice: [5, 7, 5, 1], expect: {total: 12, effect: 10, hitches: 1}}

- kind: rule
  id: paired-battle
  name: {en: Paired battle, fr: Bataille par paires}
  description:
    en: Each side sorts its d6s, and they are compared in pairs from the top. The attacker loses each pair that it does not win.
    fr: Chaque camp trie ses d6, que l’on compare deux à deux en partant du plus haut. L’attaquant perd chaque paire qu’il ne gagne pas.
  inputs:
    attackers: {type: integer, min: 1, default: 3, label: {en: Attackers, fr: Attaquants}}
    defenders: {type: integer, min: 1, default: 2, label: {en: Defenders, fr: Défenseurs}}
  steps:
    attack: {formula: "pool(attackers, 1d6)", label: {en: Attack, fr: Attaque}}
    defence: {formula: "pool(defenders, 1d6)", label: {en: Defence, fr: Défense}}
    losses:
      formula: count(attack[n] otherwise 0 <= defence[n] otherwise 0 for n in range(1, min(attackers, defenders)))
      label: {en: Attacker’s losses, fr: Pertes de l’attaquant}
  outputs: [losses]
  examples:
    - {id: example, dice: [2, 6, 4, 4, 5], expect: {losses: 1}}

- kind: rule
  id: cancelling
  name: {en: Cancelling dice, fr: Dés qui s’annulent}
  description:
    en: Each danger d6 cancels one action d6 of the same face. Read the highest that is left, or 1. Each 6 left after the first is a boon.
    fr: Chaque d6 de danger annule un d6 d’action de même face. Lisez le plus haut qui reste, ou 1. Chaque 6 restant après le premier est une aubaine.
  inputs:
    action: {type: integer, min: 0, default: 3, label: {en: Action, fr: Action}}
    danger: {type: integer, min: 0, default: 2, label: {en: Danger, fr: Danger}}
  steps:
    action_dice: {formula: "pool(action, 1d6)", label: {en: Action dice, fr: Dés d’action}}
    danger_dice: {formula: "pool(danger, 1d6)", label: {en: Danger dice, fr: Dés de danger}}
    left: {formula: "without(action_dice, danger_dice)", label: {en: Dice left, fr: Dés restants}}
    best: {formula: max(left) otherwise 1, label: {en: Best, fr: Meilleur}}
    boons: {formula: "max(0, count(face = 6 for face in left) - 1)", label: {en: Boons, fr: Aubaines}}
  outputs: [best, boons]
  examples:
    - {id: example, dice: [6, 2, 5, 6, 3], expect: {best: 5, boons: 0}}
