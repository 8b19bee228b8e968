- kind: rule
  id: roll-cell
  name: {en: Roll a cell, fr: Tirer une case}
  description:
    en: What one cell gives for the points put in it. An alteration has no amount.
    fr: Ce que donne une case pour les points qu’on y place. Une altération n’a pas d’intensité.
  include: [cell]
  inputs:
    x: {type: integer, min: 0, default: 0, label: {en: Points spent, fr: Points investis}}
  steps:
    amount:
      label: {en: Amount, fr: Quantité}
      says: {en: what the cell gives, fr: ce que donne la case}
      formula: >
        first(cell.amount(X=x) for cell in ars.cells
        if cell.level = level and cell.of = (of otherwise cell.of) and has(cell.amount))
  outputs: [amount]
  examples:
    - id: two-dice
      name: {en: Two dice of fatigue, fr: Deux dés de fatigue}
      given: {ars: virtus, level: 3, of: fatigue, x: 2}
      dice: [4, 5]
      expect: {amount.amount: 9}

- kind: rule
  id: ars-outcome
  name: {en: What a spell does, fr: Ce que fait un sort}
  description:
    en: Rolls the amount and the duration of any spell, composed or known, and tells what each target gains or loses.
    fr: Tire l’intensité et la durée de tout sort, composé ou connu, et dit ce que chaque cible y gagne ou y perd.
  inputs:
    virtus: {type: integer, min: 0, default: 0, label: {en: Virtus, fr: Virtus}}
    effect:
      default: hit-points
      label: {en: Effect, fr: Effet}
      options: &effects
        hit-points: {en: Hit points, fr: Points de vie}
        fatigue: {en: Fatigue, fr: Fatigue}
        physical: {en: Physical stat, fr: Caractéristique physique}
        mental: {en: Mental stat, fr: Caractéristique mentale}
        major: {en: Major alteration, fr: Altération majeure}
        fundamental: {en: Fundamental alteration, fr: Altération fondamentale}
        targets: {en: Targets, fr: Cibles}
        radius: {en: Radius, fr: Rayon}
        duration: {en: Duration, fr: Durée}
    x_virtus: {type: integer, min: 0, default: 0, label: {en: Points in Virtus, fr: Points en Virtus}}
    aetas: {type: integer, min: 0, default: 0, label: {en: Aetas, fr: Aetas}}
    x_aetas: {type: integer, min: 0, default: 0, label: {en: Points in Aetas, fr: Points en Aetas}}
    repeats: {type: boolean, default: false, label: {en: Fires each turn, fr: Agit à chaque tour}}
    gives: {type: boolean, default: false, label: {en: Gives rather than takes, fr: Donne au lieu d’ôter}}
  steps:
    timing:
      quiet: true
      label: {en: Acts, fr: Agit}
      options:
        now: {en: At once, fr: Aussitôt}
        each-turn: {en: Each turn, fr: À chaque tour}
        later: {en: When its event comes, fr: Quand survient l’événement}
        throughout: {en: While it lasts, fr: Tant qu’il dure}
      formula: >
        if effect not in ["hit-points", "fatigue"] then "throughout"
        else if repeats then "each-turn" else if aetas > 0 then "later" else "now"
    # A spell that fires each turn rolls its amount then.
    rolled:
      quiet: true
      label: {en: Amount, fr: Intensité}
      says:
        en: the Virtus cell, unless it is rolled each turn
        fr: la case du Virtus, sauf si elle se tire à chaque tour
      formula: >
        if timing = "each-turn" then none
        else call("roll-cell", ars="virtus", level=virtus, of=effect, x=x_virtus).amount
    amount: {formula: floor(rolled.amount otherwise 0), quiet: true, label: {en: Amount, fr: Intensité}}
    duration:
      label: {en: Duration, fr: Durée}
      formula: call("roll-cell", ars="aetas", level=aetas, x=x_aetas).amount
    change: {formula: if gives then amount else -amount, quiet: true, label: {en: Change, fr: Variation}}
    hp_change:
      quiet: true
      label: {en: Hit points, fr: Points de vie}
      formula: if effect = "hit-points" then change else 0
    fatigue_change:
      quiet: true
      label: {en: Fatigue, fr: Fatigue}
      formula: if effect = "fatigue" then -change else 0
  outputs: [amount, duration, timing, change, hp_change, fatigue_change]
  examples:
    - id: wound
      name: {en: Two dice of wounds, fr: Deux dés de blessures}
      given: {virtus: 2, x_virtus: 2}
      dice: [3, 5]
      expect: {timing: now, hp_change: -8}

- kind: rule
  id: share-points
  name: {en: Settle a spell’s extent, fr: Fixer l’étendue d’un sort}
  description:
    en: Checks that the points are [[allocate|well shared]], then rolls the number of targets or the radius.
    fr: Vérifie que les points sont [[allocate|bien répartis]], puis tire le nombre de cibles ou le rayon.
  include: [allocate]
  inputs:
    shape: {options: *effects, label: {en: Targets or radius, fr: Cibles ou rayon}}
  refuse:
    - id: badly-shared
      when: not call("allocate", virtus, locus, aetas, points, x_virtus, x_locus, x_aetas).valid
      because:
        en: Put at least 1 point in each cell that has an X, none in the others, and {{ points }} in all at most.
        fr: Placez au moins 1 point dans chaque case à X, aucun dans les autres, et {{ points }} au plus en tout.
  steps:
    extent:
      label: {en: Extent, fr: Étendue}
      formula: call("roll-cell", ars="locus", level=locus, of=shape, x=x_locus).amount
    most_targets:
      quiet: true
      label: {en: Targets at most, fr: Cibles au plus}
      formula: if shape = "targets" then floor(extent.amount otherwise 0) else none
  outputs: [extent, most_targets]
  examples:
    - id: three-foes
      name: {en: Three targets, fr: Trois cibles}
      given: {virtus: 3, locus: 1, shape: targets, points: 7, x_virtus: 4, x_locus: 3}
      expect: {most_targets: 3}

- kind: rule
  id: accumulation
  name: {en: Accumulation test, fr: Test d’Accumulation}
  description:
    en: >-
      An optional rule[[accumulation#test]]. To hold an unfinished spell until next turn, a d10 + Psyche must beat
      7 + its degree.
    fr: >-
      Une règle facultative[[accumulation#test]]. Pour retenir un sort inachevé jusqu’au prochain tour, un d10 + Psyché
      doit dépasser 7 + son degré.
  inputs:
    psyche: {type: integer, min: 0, label: {en: Psyche, fr: Psyché}}
    supernatural: {type: integer, min: 0, default: 0, label: {en: Supernatural Psyche, fr: Psyché surnaturelle}}
    degree: {type: integer, min: 1, label: {en: Degree, fr: Degré}}
  steps:
    total: {formula: 1d10 + psyche + supernatural, label: {en: Total, fr: Total}}
    held: {formula: total > 7 + degree, label: {en: Spell held, fr: Sort retenu}}
  outputs: [held]
  examples:
    - id: apprentice
      name: {en: An apprentice’s chances, fr: Les chances d’un apprenti}
      given: {psyche: 5, degree: 2}
      odds: {held: {true: 3/5}}
  rulings:
    - id: test
      text:
        en: Unless the GM has a test of their own, a d10 + Psyche, supernatural included, must beat 7 + the degree.
        fr: Si le MJ n’a pas son propre test, un d10 + Psyché, surnaturelle comprise, doit dépasser 7 + le degré.
      reason:
        en: The source names the Accumulation test without describing it.
        fr: La source cite le test d’Accumulation sans le décrire.

- kind: rule
  id: mundane-blow
  name: {en: Strike with a weapon, fr: Frapper avec une arme}
  description:
    en: An optional rule[[mundane-blow#combat]]. Roll the attacker’s d10s. Each one that beats 7 takes 3 hit points.
    fr: >-
      Une règle facultative[[mundane-blow#combat]]. Jetez les d10 de l’attaquant. Chacun de ceux qui dépassent 7 ôte 3
      points de vie.
  inputs:
    weapon: {type: integer, min: 0, default: 2, label: {en: Attack dice, fr: Dés d’attaque}}
  steps:
    hits: {formula: "count(weapon, 1d10 > 7)", label: {en: Successes, fr: Réussites}}
    damage: {formula: 3 * hits, label: {en: Damage, fr: Dégâts}}
  outputs: [damage]
  examples:
    - id: sword
      name: {en: A brigand’s sword, fr: L’épée d’un brigand}
      given: {weapon: 4}
      dice: [8, 2, 10, 7]
      expect: {damage: 6}
  rulings:
    - id: combat
      text:
        en: >-
          Unless your game says otherwise, blows follow this rule and a round lasts six seconds. A character is out of
          action while their fatigue is at least their hit points, and so at 0 hit points too. A rest clears fatigue.
        fr: >-
          Sauf si votre jeu en décide autrement, les coups suivent cette règle et un round dure six secondes. Un
          personnage est hors de combat tant que sa fatigue atteint ses points de vie, et donc aussi à 0 point de vie.
          Un repos efface la fatigue.
      reason:
        en: The source takes away hit points and gives fatigue, and leaves both to rules that we do not have.
        fr: La source ôte des points de vie et inflige de la fatigue, mais les laisse à des règles que nous n’avons pas.
