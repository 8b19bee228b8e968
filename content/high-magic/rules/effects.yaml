- kind: rule
  id: allocate
  name: {en: Share out the points, fr: Répartir les points}
  description:
    en: The points of a cast spell are divided among its cells. What a cell receives becomes its X.
    fr: Les points d’un sort lancé se partagent entre ses cases. Ce que reçoit une case devient son X.
  include: [shape]
  inputs:
    points:
      type: integer
      min: 0
      label: {en: Points, fr: Points}
      help: {en: Those that the casting roll gave., fr: Ceux qu’a donnés le jet de lancement.}
    <<: &shares
      x_virtus: {type: integer, min: 0, default: 0, label: {en: Points in Virtus, fr: Points en Virtus}}
      x_locus: {type: integer, min: 0, default: 0, label: {en: Points in Locus, fr: Points en Locus}}
      x_aetas: {type: integer, min: 0, default: 0, label: {en: Points in Aetas, fr: Points en Aetas}}
  steps:
    shape: call("shape", virtus, locus, aetas)
    spent: {formula: x_virtus + x_locus + x_aetas, label: {en: Points spent, fr: Points dépensés}}
    placed:
      quiet: true
      label: {en: Points exactly where a cell has an X, fr: Des points là où la case porte un X}
      says:
        en: each cell with an X has a point, and no other has any
        fr: chaque case à X a un point au moins, et les autres aucun
      formula: >
        call("cell", ars="virtus", level=virtus).takes_x = (x_virtus > 0)
        and call("cell", ars="locus", level=locus).takes_x = (x_locus > 0)
        and call("cell", ars="aetas", level=aetas).takes_x = (x_aetas > 0)
    valid: {formula: placed and spent <= points, label: {en: Valid, fr: Valable}}
  outputs: [valid, spent]
  examples:
    - id: one-foe
      name: {en: Everything on the chief, fr: Tout sur le chef}
      given: {virtus: 3, locus: 1, points: 7, x_virtus: 6, x_locus: 1}
      expect: {valid: true, spent: 7}
    - id: six-foes
      name: {en: A little on the whole band, fr: Un peu sur toute la bande}
      given: {virtus: 3, locus: 1, points: 7, x_virtus: 1, x_locus: 6}
      expect: {valid: true, spent: 7}
    - id: three-foes
      name: {en: Ysolde shares her points, fr: Ysolde répartit ses points}
      description:
        en: She buys one target for each brigand, and puts the rest into dice of fatigue.
        fr: Elle paie une cible par brigand, et met le reste en dés de fatigue.
      given: {virtus: 3, locus: 1, points: 7, x_virtus: 4, x_locus: 3}
      expect: {valid: true, spent: 7}
    - id: too-greedy
      name: {en: More than she has, fr: Plus qu’elle n’en a}
      given: {virtus: 3, locus: 1, points: 7, x_virtus: 6, x_locus: 3}
      expect: {valid: false, spent: 9}
  rulings:
    - id: one-each
      text:
        en: A cell with an X takes at least 1 point, and a cell without one takes none. Points may be left unspent.
        fr: >-
          Une case qui porte un X reçoit au moins 1 point, une case sans X n’en reçoit aucun. Il est permis de ne pas
          tout dépenser.
      reason:
        en: In the source’s example, even a lone target costs a point, and overpower may be declined.
        fr: Dans l’exemple de la source, même une cible unique coûte un point, et l’on peut renoncer aux surpuissances.
    - id: too-few
      text:
        en: A spell with fewer points than it has cells with an X is cast, but has no effect.
        fr: Un sort qui compte moins de points que de cases à X est lancé, mais reste sans effet.
      reason:
        en: The source does not cover the case, and an X of 0 would give no target, no amount or no time.
        fr: La source ne prévoit pas le cas, et un X nul ne donnerait ni cible, ni intensité, ni durée.

- kind: rule
  id: effects
  name: {en: Roll a spell’s effects, fr: Tirer les effets d’un sort}
  description:
    en: >-
      Once the points are [[allocate|shared out]], rolls what each cell gives. An alteration has no amount: the spell
      describes it.
    fr: >-
      Une fois les points [[allocate|répartis]], tire ce que donne chaque case. Une altération n’a pas d’intensité :
      c’est le sort qui la décrit.
  inputs:
    spell: {to: ars-spell, label: {en: Spell, fr: Sort}}
    <<: *shares
  refuse:
    - id: misplaced-points
      when: >
        not call("allocate", virtus=spell.virtus.level, locus=spell.locus.level, aetas=spell.aetas.level,
        points=x_virtus + x_locus + x_aetas, x_virtus, x_locus, x_aetas).valid
      because:
        en: Put at least 1 point in each cell that has an X, and none in the others.
        fr: Placez au moins 1 point dans chaque case qui porte un X, et aucun dans les autres.
  steps:
    amount:
      label: {en: Amount, fr: Intensité}
      says:
        en: the Virtus cell, with its X
        fr: la case du Virtus, avec son X
      formula: call("roll-cell", ars="virtus", level=spell.virtus.level, of=spell.virtus.of, x=x_virtus).amount
    extent:
      label: {en: Targets or radius, fr: Cibles ou rayon}
      says:
        en: the Locus cell, with its X
        fr: la case du Locus, avec son X
      formula: call("roll-cell", ars="locus", level=spell.locus.level, of=spell.locus.of, x=x_locus).amount
    duration:
      label: {en: Duration, fr: Durée}
      says:
        en: the Aetas cell, with its X
        fr: la case de l’Aetas, avec son X
      formula: call("roll-cell", ars="aetas", level=spell.aetas.level, x=x_aetas).amount
  outputs: [amount, extent, duration]
  examples:
    - id: three-foes
      name: {en: The brigands stagger, fr: Les brigands chancellent}
      given: {spell: leaden-limbs, x_virtus: 4, x_locus: 3}
      dice: [5, 2, 6, 3]
      expect: {amount.amount: 16, extent.amount: 3}
    - id: one-foe
      name: {en: Had she aimed at the chief alone, fr: Si elle n’avait visé que le chef}
      given: {spell: leaden-limbs, x_virtus: 6, x_locus: 1}
      dice: [5, 2, 6, 3, 4, 1]
      expect: {amount.amount: 21, extent.amount: 1}
    - id: six-foes
      name: {en: Had the band been twice the size, fr: Si la bande avait été deux fois plus nombreuse}
      given: {spell: leaden-limbs, x_virtus: 1, x_locus: 6}
      dice: [5]
      expect: {amount.amount: 5, extent.amount: 6}
  rulings:
    - id: whole-amount
      text:
        en: >-
          The amount is rolled once, and each target takes all of it. A spell that fires each turn rolls its amount
          anew each time.
        fr: >-
          L’intensité se tire une seule fois, et chaque cible la subit en entier. Un sort qui agit à chaque tour la
          tire de nouveau chaque fois.
      reason:
        en: >-
          The source’s example can be read as a total to divide, but then paying for more targets would only weaken a
          spell twice over.
        fr: >-
          L’exemple de la source peut se lire comme un total à partager, mais payer des cibles en plus affaiblirait
          alors le sort deux fois.
