- kind: rule
  id: reroll-low
  name: {en: Reroll the low dice, fr: Relancer les petits dés}
  description:
    en: Add up some d6s. Throw each 1 or 2 again, once, and keep the new face.
    fr: Additionnez des d6. Relancez une fois chaque 1 et chaque 2, et gardez la nouvelle face.
  inputs:
    dice: {type: integer, min: 0, default: 2, label: {en: Number of dice, fr: Nombre de dés}}
  steps:
    damage: {formula: "reroll((dice)d6, on=[1, 2])", label: {en: Damage, fr: Dégâts}}
  outputs: [damage]
  examples:
    - {id: example, given: {dice: 3}, dice: [1, 5, 4, 2, 1], expect: {damage: 10}}

- kind: rule
  id: wild-die
  name: {en: Wild die, fr: Dé joker}
  description:
    en: Your trait die and a d6 both explode. The better one, plus your modifier, succeeds at 4 and earns a raise at 8. Two 1s are a fumble.
    fr: Votre dé de trait et un d6 explosent tous deux. Le meilleur, plus votre modificateur, réussit à 4 et vaut une prouesse à 8. Deux 1 sont une maladresse.
  inputs:
    sides: {type: integer, min: 2, default: 8, label: {en: Sides of the trait die, fr: Faces du dé de trait}}
    modifier: {type: integer, default: 0, label: {en: Modifier, fr: Modificateur}}
  steps:
    trait: {formula: 1d(sides)!, label: {en: Trait die, fr: Dé de trait}}
    wild: {formula: 1d6!, label: {en: Wild die, fr: Dé joker}}
    total: {formula: "max(trait, wild) + modifier", label: {en: Total, fr: Total}}
    result:
      formula: if trait = 1 and wild = 1 then "fumble" else if total >= 8 then "raise" else if total >= 4 then "success" else "failure"
      options: {fumble: {en: Fumble, fr: Maladresse}, failure: {en: Failure, fr: Échec}, success: {en: Success, fr: Réussite}, raise: {en: Raise, fr: Prouesse}}
      label: {en: Result, fr: Résultat}
  outputs: [result]
  examples:
    - {id: example, given: {modifier: -1}, dice: [5, 6, 3], expect: {result: raise}}

- kind: rule
  id: roll-and-keep
  name: {en: Roll and keep, fr: Lancer et garder}
  description:
    en: Roll some d10s and add up the highest few. Each 10 is thrown again and adds to its die, twice at most.
    fr: Lancez des d10 et additionnez les meilleurs. Chaque 10 est relancé et s’ajoute à son dé, deux fois au plus.
  inputs:
    rolled: {type: integer, min: 1, default: 6, label: {en: Dice rolled, fr: Dés lancés}}
    kept: {type: integer, min: 1, default: 3, label: {en: Dice kept, fr: Dés gardés}}
  steps:
    total: {formula: "explode((rolled)d10kh(kept), times=2)", label: {en: Total, fr: Total}}
  outputs: [total]
  examples:
    - {id: example, given: {rolled: 4, kept: 2}, dice: [3, 10, 4, 8, 6], expect: {total: 22}}

- kind: rule
  id: fudge
  name: {en: Plus and minus dice, fr: Dés plus et moins}
  description:
    en: Four dice each show −1, 0 or +1. Add them to your skill, and take off the opposition.
    fr: Quatre dés donnent chacun −1, 0 ou +1. Ajoutez-les à votre compétence, et retirez l’opposition.
  inputs:
    skill: {type: integer, default: 3, label: {en: Skill, fr: Compétence}}
    opposition: {type: integer, default: 2, label: {en: Opposition, fr: Opposition}}
  steps:
    shifts: {formula: 4dF + skill - opposition, label: {en: Shifts, fr: Crans}}
  outputs: [shifts]
  examples:
    - {id: example, dice: [3, 3, 2, 1], expect: {shifts: 2}}

- kind: rule
  id: symbol-dice
  name: {en: Symbol dice, fr: Dés à symboles}
  description:
    en: Each face of a [[good-die|good die]] or a [[bad-die|bad die]] adds or cancels successes and boons. A success is costly when the boons fall below zero.
    fr: Chaque face d’un [[good-die|dé favorable]] ou d’un [[bad-die|dé défavorable]] ajoute ou annule des succès et des aubaines. Une réussite est coûteuse quand les aubaines passent sous zéro.
  inputs:
    good: {type: integer, min: 0, default: 2, label: {en: Good dice, fr: Dés favorables}}
    bad: {type: integer, min: 0, default: 2, label: {en: Bad dice, fr: Dés défavorables}}
  steps:
    faces: {formula: 'pool(good, roll("good-die")) + pool(bad, roll("bad-die"))', label: {en: Faces, fr: Faces}}
    successes: {formula: sum(face.successes for face in faces), label: {en: Successes, fr: Succès}}
    boons: {formula: sum(face.boons for face in faces), label: {en: Boons, fr: Aubaines}}
    costly: {formula: successes > 0 and boons < 0, label: {en: Costly, fr: Coûteuse}}
  outputs: [successes, boons, costly]
  examples:
    - {id: example, dice: [4, 2, 2, 7], expect: {successes: 2, boons: -2, costly: true}}

- kind: table
  id: good-die
  name: {en: Good die, fr: Dé favorable}
  die: d8
  columns: &symbols
    successes: {label: {en: Successes, fr: Succès}}
    boons: {label: {en: Boons, fr: Aubaines}}
  rows:
    - {roll: 1, successes: 0, boons: 0}
    - {roll: 2-3, successes: 1, boons: 0}
    - {roll: 4, successes: 2, boons: 0}
    - {roll: 5-6, successes: 0, boons: 1}
    - {roll: 7, successes: 1, boons: 1}
    - {roll: 8, successes: 0, boons: 2}

- kind: table
  id: bad-die
  name: {en: Bad die, fr: Dé défavorable}
  die: d8
  columns: *symbols
  rows:
    - {roll: 1, successes: 0, boons: 0}
    - {roll: 2, successes: -1, boons: 0}
    - {roll: 3, successes: -2, boons: 0}
    - {roll: 4-6, successes: 0, boons: -1}
    - {roll: 7, successes: 0, boons: -2}
    - {roll: 8, successes: -1, boons: -1}
