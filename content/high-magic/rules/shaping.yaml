- kind: rule
  id: cell
  name: {en: Read a cell, fr: Lire une case}
  inputs:
    ars: {to: ars-table, label: {en: Ars, fr: Ars}}
    level: {type: integer, min: 0, label: {en: Level, fr: Niveau}}
    of:
      optional: true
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
  steps:
    cells:
      quiet: true
      formula: "[cell for cell in ars.cells if cell.level = level and cell.of = (of otherwise cell.of)]"
    listed: {formula: size(cells) > 0, quiet: true, label: {en: On the table, fr: Dans la table}}
    found: {formula: size(cells) = 1, quiet: true, label: {en: Exactly one cell, fr: Une seule case}}
    takes_x:
      quiet: true
      label: {en: Takes points, fr: Reçoit des points}
      formula: any(cell.takes_x for cell in cells)
  outputs: [listed, found, takes_x]

- kind: rule
  id: shape
  name: {en: The shape of a spell, fr: La forme d’un sort}
  inputs:
    virtus:
      type: integer
      min: 0
      default: 0
      picks: {from: ars-table/virtus, rows: cells, column: level}
      label: {en: Virtus, fr: Virtus}
    locus:
      type: integer
      min: 0
      default: 0
      picks: {from: ars-table/locus, rows: cells, column: level}
      label: {en: Locus, fr: Locus}
    aetas:
      type: integer
      min: 0
      default: 0
      picks: {from: ars-table/aetas, rows: cells, column: level}
      label: {en: Aetas, fr: Aetas}
  refuse:
    - id: off-the-table
      when: >
        not call("cell", ars="virtus", level=virtus).listed
        or not call("cell", ars="locus", level=locus).listed
        or not call("cell", ars="aetas", level=aetas).listed
      because:
        en: One of these levels is not on its table.
        fr: L’un de ces niveaux ne figure pas dans sa table.
  steps:
    ars_used:
      label: {en: Ars used, fr: Ars employés}
      formula: size(level for level in [virtus, locus, aetas] if level > 0)
  outputs: [ars_used]

- kind: rule
  id: design
  name: {en: Design a spell, fr: Concevoir un sort}
  include: [shape]
  inputs:
    repeats: {type: boolean, default: false, label: {en: Fires each turn, fr: Agit à chaque tour}}
    perfection: {type: integer, min: 0, default: 0, label: {en: Perfection, fr: Perfection}}
    erudition: {type: integer, min: 0, default: 0, label: {en: Long incantation, fr: Longue incantation}}
  refuse:
    - id: no-ars
      when: shape.ars_used = 0
      because:
        en: A spell raises at least one Ars above level 0.
        fr: Un sort élève au moins un Ars au-dessus du niveau 0.
    - id: nothing-to-repeat
      when: repeats and (aetas = 0 or virtus + locus = 0)
      because:
        en: To fire each turn, a spell needs Aetas, and some Virtus or Locus to repeat.
        fr: Pour agir à chaque tour, un sort demande de l’Aetas, et du Virtus ou du Locus à répéter.
  steps:
    shape: call("shape", virtus, locus, aetas)
    degree:
      label: {en: Degree, fr: Degré}
      formula: if repeats then aetas * (virtus + locus) else virtus + locus + aetas
    threshold:
      label: {en: Threshold, fr: Seuil}
      formula: max(lookup("thresholds", shape.ars_used).threshold - perfection - erudition, 1)
  outputs: [degree, threshold]

- kind: rule
  id: mastery
  name: {en: Mastery of the Ars, fr: Maîtrise des Ars}
  include: [shape]
  inputs:
    skill_virtus: {type: integer, min: 0, default: 0, label: {en: Virtus skill, fr: Compétence en Virtus}}
    skill_locus: {type: integer, min: 0, default: 0, label: {en: Locus skill, fr: Compétence en Locus}}
    skill_aetas: {type: integer, min: 0, default: 0, label: {en: Aetas skill, fr: Compétence en Aetas}}
    exalted_ars: {type: boolean, default: false, label: {en: Exalted Ars, fr: Ars exaltés}}
  steps:
    shape: call("shape", virtus, locus, aetas)
    allowed:
      label: {en: Allowed, fr: Autorisé}
      formula: >
        skill_virtus >= virtus and skill_locus >= locus and skill_aetas >= aetas
        and (exalted_ars or max(virtus, locus, aetas) <= 5)
  outputs: [allowed]

- kind: rule
  id: allocate
  name: {en: Share out the points, fr: Répartir les points}
  include: [shape]
  inputs:
    points: {type: integer, min: 0, label: {en: Points, fr: Points}}
    x_virtus: &x_virtus {type: integer, min: 0, default: 0, label: {en: Points in Virtus, fr: Points en Virtus}}
    x_locus: &x_locus {type: integer, min: 0, default: 0, label: {en: Points in Locus, fr: Points en Locus}}
    x_aetas: &x_aetas {type: integer, min: 0, default: 0, label: {en: Points in Aetas, fr: Points en Aetas}}
  steps:
    shape: call("shape", virtus, locus, aetas)
    spent: {formula: x_virtus + x_locus + x_aetas, label: {en: Points spent, fr: Points dépensés}}
    placed:
      quiet: true
      label: {en: Points exactly where a cell has an X, fr: Des points là où la case porte un X}
      formula: >
        call("cell", ars="virtus", level=virtus).takes_x = (x_virtus > 0)
        and call("cell", ars="locus", level=locus).takes_x = (x_locus > 0)
        and call("cell", ars="aetas", level=aetas).takes_x = (x_aetas > 0)
    valid: {formula: placed and spent <= points, label: {en: Valid, fr: Valable}}
  outputs: [valid, spent]

- kind: rule
  id: effects
  name: {en: Roll a spell’s effects, fr: Tirer les effets d’un sort}
  inputs:
    spell: {to: ars-spell, label: {en: Spell, fr: Sort}}
    x_virtus: *x_virtus
    x_locus: *x_locus
    x_aetas: *x_aetas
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
      formula: >
        first(cell.amount(X=x_virtus) for cell in entry("ars-table/virtus").cells
        if cell.level = spell.virtus.level and cell.of = (spell.virtus.of otherwise cell.of) and has(cell.amount))
    extent:
      label: {en: Targets or radius, fr: Cibles ou rayon}
      formula: >
        first(cell.amount(X=x_locus) for cell in entry("ars-table/locus").cells
        if cell.level = spell.locus.level and cell.of = (spell.locus.of otherwise cell.of) and has(cell.amount))
    duration:
      label: {en: Duration, fr: Durée}
      formula: >
        first(cell.amount(X=x_aetas) for cell in entry("ars-table/aetas").cells
        if cell.level = spell.aetas.level and has(cell.amount))
  outputs: [amount, extent, duration]
