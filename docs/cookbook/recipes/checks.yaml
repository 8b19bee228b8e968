- kind: rule
  id: attack
  name: {en: Attack, fr: Attaque}
  description:
    en: Roll a d20, or the better or worse of two, and add your bonus to meet the defence. A 20 always hits and doubles the dice of damage; a 1 always misses.
    fr: Lancez un d20, ou gardez le meilleur ou le pire de deux, et ajoutez votre bonus pour atteindre la défense. Un 20 touche toujours et double les dés de dégâts ; un 1 rate toujours.
  inputs:
    bonus: {type: integer, default: 5, label: {en: Bonus, fr: Bonus}}
    defence: {type: integer, default: 15, label: {en: Defence, fr: Défense}}
    mode:
      options: {normal: {en: Normal, fr: Normal}, advantage: {en: Advantage, fr: Avantage}, disadvantage: {en: Disadvantage, fr: Désavantage}}
      default: normal
      label: {en: Roll, fr: Jet}
  steps:
    die: {formula: if mode = "advantage" then 2d20kh1 else if mode = "disadvantage" then 2d20kl1 else 1d20, label: {en: Die, fr: Dé}}
    critical: {formula: die = 20, label: {en: Critical, fr: Critique}}
    hit: {formula: critical or (die > 1 and die + bonus >= defence), label: {en: Hit, fr: Touché}}
    damage: {formula: if critical then 4d6 + 3 else if hit then 2d6 + 3 else 0, label: {en: Damage, fr: Dégâts}}
  outputs: [hit, critical, damage]
  examples:
    - {id: example, given: {mode: advantage}, dice: [7, 13, 2, 5], expect: {hit: true, damage: 10}}

- kind: rule
  id: save-for-half
  name: {en: Save for half, fr: Sauvegarde pour moitié}
  description:
    en: Add up some d6s. The victim takes half, rounded down, if a d20 plus their save meets the target.
    fr: Additionnez des d6. La victime n’en subit que la moitié, arrondie à l’inférieur, si un d20 plus sa sauvegarde atteint le seuil.
  inputs:
    dice: {type: integer, min: 0, default: 8, label: {en: Number of dice, fr: Nombre de dés}}
    save: {type: integer, default: 2, label: {en: Save, fr: Sauvegarde}}
    target: {type: integer, default: 15, label: {en: Target, fr: Seuil}}
  steps:
    blast: {formula: (dice)d6, label: {en: Blast, fr: Souffle}}
    saved: {formula: 1d20 + save >= target, label: {en: Saved, fr: Sauvegarde réussie}}
    damage: {formula: if saved then floor(blast / 2) else blast, label: {en: Damage, fr: Dégâts}}
  outputs: [damage]
  examples:
    - {id: example, given: {dice: 4}, dice: [6, 3, 1, 5, 14], expect: {damage: 7}}

- kind: rule
  id: degrees
  name: {en: Degrees of success, fr: Degrés de réussite}
  description:
    en: A d20 plus your bonus earns degree 2 at the target, and 3 at ten over it. It earns 1 under the target, and 0 at ten under it. A 20 adds a degree, and a 1 takes one off.
    fr: Un d20 plus votre bonus vaut le degré 2 s’il atteint le seuil, et 3 s’il le dépasse de dix. Il vaut 1 sous le seuil, et 0 s’il le manque de dix. Un 20 ajoute un degré, et un 1 en retire un.
  inputs:
    bonus: {type: integer, default: 9, label: {en: Bonus, fr: Bonus}}
    target: {type: integer, default: 21, label: {en: Target, fr: Seuil}}
  steps:
    die: {formula: 1d20, label: {en: Die, fr: Dé}}
    margin: {formula: die + bonus - target, label: {en: Margin, fr: Marge}}
    earned: {formula: if margin >= 10 then 3 else if margin >= 0 then 2 else if margin > -10 then 1 else 0, label: {en: Earned, fr: Degré obtenu}}
    degree: {formula: "if die = 20 then min(3, earned + 1) else if die = 1 then max(0, earned - 1) else earned", label: {en: Degree, fr: Degré}}
  outputs: [degree]
  examples:
    - {id: example, dice: [20], expect: {degree: 3}}

- kind: rule
  id: challenge-dice
  name: {en: Challenge dice, fr: Dés de défi}
  description:
    en: Your score is a d6 plus your stat, 10 at most. Beat both of two d10s for a strong hit, or one for a weak hit. Equal d10s bring a twist.
    fr: Votre score vaut un d6 plus votre caractéristique, 10 au plus. Dépassez deux d10 pour un coup fort, ou un seul pour un coup faible. Deux d10 égaux amènent un rebondissement.
  inputs:
    stat: {type: integer, default: 2, label: {en: Stat, fr: Caractéristique}}
  steps:
    score: {formula: "min(10, 1d6 + stat)", label: {en: Score, fr: Score}}
    challenge: {formula: "pool(2, 1d10)", label: {en: Challenge, fr: Défi}}
    beaten: {formula: count(face < score for face in challenge), label: {en: Dice beaten, fr: Dés battus}}
    result:
      formula: if beaten = 2 then "strong" else if beaten = 1 then "weak" else "miss"
      options: {miss: {en: Miss, fr: Échec}, weak: {en: Weak hit, fr: Coup faible}, strong: {en: Strong hit, fr: Coup fort}}
      label: {en: Result, fr: Résultat}
    match: {formula: "challenge[1] = challenge[2]", label: {en: Match, fr: Double}}
  outputs: [result, match]
  examples:
    - {id: example, dice: [4, 3, 9], expect: {result: weak, match: false}}

- kind: rule
  id: doubles
  name: {en: Percentile with doubles, fr: Pourcentage et doubles}
  description:
    en: Roll at or under your skill on a d100. On 11, 22 and so on up to 99, and on 100, a success is critical and a failure is a fumble.
    fr: Le d100 ne doit pas dépasser votre compétence. Sur 11, 22 et ainsi de suite jusqu’à 99, et sur 100, une réussite est critique et un échec est une maladresse.
  inputs:
    skill: {type: integer, default: 45, label: {en: Skill, fr: Compétence}}
  steps:
    die: {formula: d%, label: {en: Die, fr: Dé}}
    passed: {formula: die <= skill, label: {en: Passed, fr: Réussi}}
    double: {formula: "mod(die, 11) = 0 or die = 100", label: {en: Double, fr: Double}}
    result:
      formula: if passed then (if double then "critical" else "success") else if double then "fumble" else "failure"
      options: {fumble: {en: Fumble, fr: Maladresse}, failure: {en: Failure, fr: Échec}, success: {en: Success, fr: Réussite}, critical: {en: Critical, fr: Critique}}
      label: {en: Result, fr: Résultat}
  outputs: [result]
  examples:
    - {id: example, dice: [33], expect: {result: critical}}

- kind: rule
  id: bonus-die
  name: {en: Bonus and penalty dice, fr: Dés bonus et malus}
  description:
    en: Roll the units once, and one more tens die for each bonus or penalty. Keep the lowest reading, or the highest under a penalty. 00 with 0 reads as 100.
    fr: Lancez les unités une seule fois, et un dé de dizaines de plus par bonus ou par malus. Gardez la lecture la plus basse, ou la plus haute en cas de malus. 00 et 0 se lisent 100.
  inputs:
    bonus: {type: integer, default: 1, label: {en: Bonus dice, fr: Dés bonus}}
  steps:
    units: {formula: "d[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]", label: {en: Units, fr: Unités}}
    tens: {formula: "pool(1 + abs(bonus), d[0, 10, 20, 30, 40, 50, 60, 70, 80, 90])", label: {en: Tens, fr: Dizaines}}
    readings: {formula: "[if face + units = 0 then 100 else face + units for face in tens]", label: {en: Readings, fr: Lectures}}
    reading: {formula: (if bonus >= 0 then min(readings) else max(readings)) otherwise 100, label: {en: Reading kept, fr: Lecture gardée}}
  outputs: [reading]
  examples:
    - {id: example, dice: [5, 8, 3], expect: {reading: 24}}

- kind: rule
  id: three-checks
  name: {en: Three checks, fr: Triple jet}
  description:
    en: Three d20s must not pass 12, 13 and 14, and your points pay for any excess. Two 1s always succeed, and two 20s always fail.
    fr: Trois d20 ne doivent pas dépasser 12, 13 et 14, et vos points paient tout excédent. Deux 1 réussissent toujours, et deux 20 échouent toujours.
  inputs:
    points: {type: integer, min: 0, default: 7, label: {en: Points, fr: Points}}
  steps:
    one: {formula: 1d20, label: {en: First die, fr: Premier dé}}
    two: {formula: 1d20, label: {en: Second die, fr: Deuxième dé}}
    three: {formula: 1d20, label: {en: Third die, fr: Troisième dé}}
    excess: {formula: "max(0, one - 12) + max(0, two - 13) + max(0, three - 14)", label: {en: Excess, fr: Excédent}}
    ones: {formula: "count(face = 1 for face in [one, two, three])", label: {en: Ones, fr: Nombre de 1}}
    twenties: {formula: "count(face = 20 for face in [one, two, three])", label: {en: Twenties, fr: Nombre de 20}}
    success: {formula: ones >= 2 or (twenties < 2 and excess <= points), label: {en: Success, fr: Réussite}}
  outputs: [success]
  examples:
    - {id: example, dice: [15, 4, 17], expect: {success: true}}
