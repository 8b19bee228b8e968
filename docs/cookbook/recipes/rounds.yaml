- kind: rule
  id: dying
  name: {en: Dying, fr: Agonie}
  description:
    en: Make a [[death-save|save]] each round, until you have three successes or three failures. A 20 revives you at once.
    fr: Faites un [[death-save|jet de survie]] à chaque round, jusqu’à trois succès ou trois échecs. Un 20 vous ranime aussitôt.
  steps:
    saves:
      repeat: death-save
      next: {good: successes, bad: failures}
      until: revived or successes >= 3 or failures >= 3
      at_most: 5
      label: {en: Saves, fr: Jets de survie}
    fate:
      formula: if saves.revived then "revived" else if saves.successes >= 3 then "stable" else "dead"
      options: {dead: {en: Dead, fr: Mort}, stable: {en: Stable, fr: Stabilisé}, revived: {en: Revived, fr: Ranimé}}
      label: {en: Fate, fr: Sort}
  outputs: [fate]
  examples:
    - {id: example, dice: [12, 1, 7], expect: {fate: dead}}

- kind: rule
  id: death-save
  name: {en: Save, fr: Jet de survie}
  description:
    en: A d20 succeeds on 10 or more. A 1 counts as two failures.
    fr: Le d20 réussit sur 10 ou plus. Un 1 compte pour deux échecs.
  inputs:
    good: {type: integer, min: 0, default: 0, label: {en: Successes so far, fr: Succès acquis}}
    bad: {type: integer, min: 0, default: 0, label: {en: Failures so far, fr: Échecs subis}}
  steps:
    die: {formula: 1d20, label: {en: Die, fr: Dé}}
    revived: {formula: die = 20, quiet: true, label: {en: Revived, fr: Ranimé}}
    successes: {formula: if die >= 10 then good + 1 else good, label: {en: Successes, fr: Succès}}
    failures: {formula: if die = 1 then bad + 2 else if die < 10 then bad + 1 else bad, label: {en: Failures, fr: Échecs}}
  outputs: [revived, successes, failures]

- kind: rule
  id: doubling-die
  name: {en: Doubling die, fr: Dé qui double}
  description:
    en: Roll a d10. On a 1, [[doubling-throw|throw again]] and double the result, four times at most.
    fr: Lancez un d10. Sur un 1, [[doubling-throw|relancez]] et doublez le résultat, quatre fois au plus.
  steps:
    throws:
      repeat: doubling-throw
      next: {factor: 2 * factor}
      until: die > 1
      at_most: 5
      label: {en: Throws, fr: Lancers}
  outputs: [throws.value]
  examples:
    - {id: example, dice: [1, 1, 7], expect: {value: 28}}

- kind: rule
  id: doubling-throw
  name: {en: Throw, fr: Lancer}
  inputs:
    factor: {type: integer, default: 1, label: {en: Factor, fr: Facteur}}
  steps:
    die: {formula: 1d10, label: {en: Die, fr: Dé}}
    value: {formula: die * factor, label: {en: Value, fr: Valeur}}
  outputs: [die, value]

- kind: rule
  id: usage-die
  name: {en: Usage die, fr: Dé d’usure}
  description:
    en: A supply is a die. At each [[use|use]], a 1 or a 2 turns it into the next smaller die, until none is left.
    fr: Une ressource est un dé. À chaque [[use|usage]], un 1 ou un 2 le remplace par le dé inférieur, jusqu’à épuisement.
  include: [use]
  inputs:
    uses: {type: integer, min: 1, default: 3, label: {en: Number of uses, fr: Nombre d’usages}}
  steps:
    wear:
      repeat: use
      given: {sides: sides}
      next: {sides: left}
      until: left = 0
      at_most: uses
      label: {en: Uses, fr: Usages}
  outputs: [wear.left]
  examples:
    - {id: example, dice: [5, 2, 3], expect: {left: 6}}

- kind: rule
  id: use
  name: {en: Use, fr: Usage}
  inputs:
    sides: {type: integer, min: 4, max: 20, default: 8, label: {en: Sides, fr: Faces}}
  steps:
    smaller: {formula: "max(n for n in [4, 6, 8, 10, 12] if n < sides) otherwise 0", quiet: true, label: {en: Smaller die, fr: Dé inférieur}}
    worn: {formula: 1d(sides) <= 2, label: {en: Worn, fr: Usé}}
    left: {formula: if worn then smaller else sides, label: {en: Sides left, fr: Faces restantes}}
  outputs: [left]

- kind: rule
  id: duel
  name: {en: Duel, fr: Duel}
  description:
    en: A and B fight [[round|round]] after round, until one falls or the rounds run out.
    fr: A et B s’affrontent [[round|round]] après round, jusqu’à ce que l’un tombe ou que le temps soit écoulé.
  include: [round]
  inputs:
    rounds: {type: integer, min: 1, default: 10, label: {en: Rounds, fr: Rounds}}
  steps:
    fight:
      repeat: round
      given: {a: a, b: b}
      next: {a: a_left, b: b_left}
      until: a_left = 0 or b_left = 0
      at_most: rounds
      label: {en: Fight, fr: Combat}
    winner:
      formula: if fight.b_left = 0 then "a" else if fight.a_left = 0 then "b" else "nobody"
      options: {a: {en: A, fr: A}, b: {en: B, fr: B}, nobody: {en: Nobody, fr: Personne}}
      label: {en: Winner, fr: Vainqueur}
  outputs: [winner]
  examples:
    - {id: example, dice: [14, 5, 17, 2, 11, 6], expect: {winner: a}}

- kind: rule
  id: round
  name: {en: Round, fr: Round}
  description:
    en: A strikes first. B strikes back if still standing.
    fr: A frappe d’abord. B riposte s’il tient encore debout.
  inputs:
    a: {type: integer, min: 1, default: 12, label: {en: A’s hit points, fr: Points de vie de A}}
    b: {type: integer, min: 1, default: 15, label: {en: B’s hit points, fr: Points de vie de B}}
  steps:
    a_hits: {formula: 1d20 + 5 >= 15, label: {en: A hits, fr: A touche}}
    b_left: {formula: "if a_hits then max(0, b - (1d8 + 3)) else b", label: {en: B’s points left, fr: Points restants de B}}
    b_hits: {formula: b_left > 0 and 1d20 + 4 >= 16, label: {en: B hits, fr: B touche}}
    a_left: {formula: "if b_hits then max(0, a - (1d6 + 2)) else a", label: {en: A’s points left, fr: Points restants de A}}
  outputs: [a_left, b_left]
