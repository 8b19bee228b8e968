# The tables, the spells and the rule that joins them share one list of effects, hence one file.
- kind: kind
  id: ars-table
  name: {en: Ars cost table, fr: Table de coûts d’un Ars}
  plural: {en: Ars cost tables, fr: Tables de coûts des Ars}
  description:
    en: >-
      What each level of an Ars buys. Where a level has two cells, a spell takes one of them. X stands for the points
      that the mage [[allocate|puts in the cell]] once the spell is cast.
    fr: >-
      Ce que procure chaque niveau d’un Ars. Quand un niveau compte deux cases, le sort en retient une seule. X
      désigne les points que le mage [[allocate|place dans la case]] une fois le sort lancé.
  variables:
    X: {type: integer, min: 0, symbol: X, label: {en: Points spent, fr: Points investis}}
  fields:
    cells:
      type: list
      min: 1
      label: {en: Cells, fr: Cases}
      of:
        label: {en: Cell, fr: Case}
        fields:
          level: &level {type: integer, min: 0, label: {en: Level, fr: Niveau}}
          of: &of
            label: {en: Effect, fr: Effet}
            options:
              hit-points: {en: Hit points, fr: Points de vie}
              fatigue: {en: Fatigue, fr: Fatigue}
              physical: {en: Physical stat, fr: Caractéristique physique}
              mental: {en: Mental stat, fr: Caractéristique mentale}
              major: {en: Major alteration, fr: Altération majeure}
              fundamental: {en: Fundamental alteration, fr: Altération fondamentale}
              targets: {en: Targets, fr: Cibles}
              radius: {en: Radius, fr: Rayon}
              duration: {en: Duration, fr: Durée}
          amount: {type: measure, optional: true, label: {en: Amount, fr: Quantité}}
          takes_x: {type: boolean, default: true, label: {en: Takes points, fr: Reçoit des points}}
          reads:
            type: text
            optional: true
            label: {en: In a spell, fr: Dans un sort}
            help: {en: How a spell’s page words this cell., fr: Ce que la page d’un sort dit de cette case.}

- kind: rule
  id: cell
  name: {en: Read a cell, fr: Lire une case}
  description:
    en: Looks up a level on the table of an Ars. Where the level offers a choice, name the effect too.
    fr: Cherche un niveau dans la table d’un Ars. Si ce niveau offre un choix, précisez aussi l’effet.
  inputs:
    ars: {to: ars-table, label: {en: Ars, fr: Ars}}
    level: *level
    of: &chosen
      <<: *of
      optional: true
      help: {en: Needed where the level offers a choice., fr: Nécessaire quand le niveau offre un choix.}
  steps:
    cells:
      quiet: true
      label: {en: Cells, fr: Cases}
      says:
        en: those of this level, and of this effect if one is named
        fr: celles de ce niveau, et de cet effet s’il est précisé
      formula: "[cell for cell in ars.cells if cell.level = level and cell.of = (of otherwise cell.of)]"
    listed: {formula: size(cells) > 0, quiet: true, label: {en: On the table, fr: Dans la table}}
    found: {formula: size(cells) = 1, quiet: true, label: {en: Exactly one cell, fr: Une seule case}}
    takes_x:
      quiet: true
      label: {en: Takes points, fr: Reçoit des points}
      says: {en: the cell has an X, fr: la case porte un X}
      formula: any(cell.takes_x for cell in cells)
    reads:
      label: {en: In a spell, fr: Dans un sort}
      says: {en: the words of the cell, fr: le texte de la case}
      formula: first(cell.reads for cell in cells if found and has(cell.reads))
    effects:
      output: true
      quiet: true
      label: {en: Effects to choose from, fr: Effets au choix}
      formula: "[cell.of for cell in cells]"
  outputs: [listed, found, takes_x, reads]
  examples:
    - id: one-of-two
      name: {en: One cell of two, fr: Une case sur deux}
      given: {ars: virtus, level: 3, of: fatigue}
      expect: {found: true, takes_x: true}
    - id: undecided
      name: {en: A choice still to make, fr: Un choix qui reste à faire}
      given: {ars: locus, level: 2}
      expect: {listed: true, found: false}

- kind: kind
  id: ars-spell
  name: {en: Ars spell, fr: Sort d’Ars}
  plural: {en: Ars spells, fr: Sorts d’Ars}
  description:
    en: >-
      A spell worked out in advance: one cell from each of the three tables, and an idea. Each cell has its own X,
      settled after the roll.
    fr: >-
      Un sort préparé d’avance : une case dans chacune des trois tables, et une idée. Chaque case a son propre X, fixé
      après le jet.
  rules: [cast-spell, effects]
  fields:
    affinity: {to: affinity, optional: true, filter: true, label: {en: Affinity, fr: Affinité}}
    virtus:
      fields: &cell {level: *level, of: *chosen}
      default: {level: 0}
      label: {en: Virtus, fr: Virtus}
    locus: {fields: *cell, default: {level: 0}, label: {en: Locus, fr: Locus}}
    aetas: {fields: *cell, default: {level: 0}, label: {en: Aetas, fr: Aetas}}
    repeats: {type: boolean, default: false, filter: true, label: {en: Fires each turn, fr: Agit à chaque tour}}
    gives:
      type: boolean
      optional: true
      label: {en: Gives rather than takes, fr: Donne au lieu d’ôter}
      help:
        en: Yes for a spell that heals or strengthens. If it is left out, the mage says.
        fr: Oui pour un sort qui soigne ou fortifie. À défaut, le mage le précise.
  derived:
    degree:
      label: {en: Degree, fr: Degré}
      filter: true
      formula: call("design", virtus=virtus.level, locus=locus.level, aetas=aetas.level, repeats).degree
    threshold:
      label: {en: Threshold, fr: Seuil}
      filter: true
      formula: call("design", virtus=virtus.level, locus=locus.level, aetas=aetas.level, repeats).threshold
    effect:
      label: {en: Effect, fr: Effet}
      formula: call("cell", ars="virtus", level=virtus.level, of=virtus.of).reads
    extent:
      label: {en: Extent, fr: Étendue}
      formula: call("cell", ars="locus", level=locus.level, of=locus.of).reads
    duration:
      label: {en: Duration, fr: Durée}
      formula: call("cell", ars="aetas", level=aetas.level, of=aetas.of).reads
  checks:
    - id: no-such-virtus
      severity: error
      at: virtus
      when: not call("cell", ars="virtus", level=virtus.level, of=virtus.of).found
      message:
        en: >-
          This names no single cell of the Virtus table. Check the level, and say with "of" which of its effects is
          meant.
        fr: >-
          Ceci ne désigne pas une case de la table du Virtus. Vérifiez le niveau, et précisez avec « of » l’effet
          voulu.
    - id: no-such-locus
      severity: error
      at: locus
      when: not call("cell", ars="locus", level=locus.level, of=locus.of).found
      message:
        en: >-
          This names no single cell of the Locus table. Check the level, and say with "of" which of its effects is
          meant.
        fr: >-
          Ceci ne désigne pas une case de la table du Locus. Vérifiez le niveau, et précisez avec « of » l’effet
          voulu.
    - id: no-such-aetas
      severity: error
      at: aetas
      when: not call("cell", ars="aetas", level=aetas.level, of=aetas.of).found
      message:
        en: This names no cell of the Aetas table.
        fr: Ceci ne désigne aucune case de la table de l’Aetas.
    - id: no-chance
      when: not call("design", virtus=virtus.level, locus=locus.level, aetas=aetas.level, repeats).beatable
      message:
        en: >-
          No d10 beats a threshold of {{ threshold }}, so this spell cannot succeed until it is lowered by
          {{ threshold - 9 }}.
        fr: >-
          Aucun d10 ne dépasse un seuil de {{ threshold }}, et ce sort ne peut réussir qu’une fois ce seuil abaissé de
          {{ threshold - 9 }}.
  rulings:
    - id: original
      text:
        en: Every spell in this book is original, and none binds a mage, who may always improvise another.
        fr: Tous les sorts de ce livre sont inédits, et aucun n’engage le mage, toujours libre d’en improviser un autre.
      reason:
        en: The source has no list of spells. Its one example, a spell of fatigue, gave [[leaden-limbs]] its levels.
        fr: >-
          La source ne contient aucune liste de sorts. Son seul exemple, un sort de fatigue, a donné ses niveaux à
          [[leaden-limbs]].
