- kind: kind
  id: ars-table
  name: {en: Ars cost table, fr: Table de coûts d’un Ars}
  plural: {en: Ars cost tables, fr: Tables de coûts des Ars}
  variables:
    X: {type: integer, min: 0, symbol: X, label: {en: Points spent, fr: Points investis}}
  fields:
    cells:
      type: list
      min: 1
      label: {en: Cells, fr: Cases}
      of:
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

- kind: kind
  id: affinity
  name: {en: Affinity, fr: Affinité}
  plural: {en: Affinities, fr: Affinités}

- kind: kind
  id: ars-spell
  name: {en: Ars spell, fr: Sort d’Ars}
  plural: {en: Ars spells, fr: Sorts d’Ars}
  rules: [cast-spell, effects]
  fields:
    affinity: {to: affinity, optional: true, filter: true, label: {en: Affinity, fr: Affinité}}
    virtus:
      label: {en: Virtus, fr: Virtus}
      default: {level: 0}
      fields: &cell
        level: *level
        of:
          <<: *of
          optional: true
          help:
            en: Needed where the level offers a choice.
            fr: Nécessaire quand le niveau offre un choix.
    locus: {fields: *cell, default: {level: 0}, label: {en: Locus, fr: Locus}}
    aetas: {fields: *cell, default: {level: 0}, label: {en: Aetas, fr: Aetas}}
    repeats: {type: boolean, default: false, filter: true, label: {en: Fires each turn, fr: Agit à chaque tour}}
  derived:
    degree:
      label: {en: Degree, fr: Degré}
      filter: true
      formula: call("design", virtus=virtus.level, locus=locus.level, aetas=aetas.level, repeats).degree
    threshold:
      label: {en: Threshold, fr: Seuil}
      filter: true
      formula: call("design", virtus=virtus.level, locus=locus.level, aetas=aetas.level, repeats).threshold
  checks:
    - id: no-such-virtus
      severity: error
      at: virtus
      when: not call("cell", ars="virtus", level=virtus.level, of=virtus.of).found
      message:
        en: This names no single cell of the Virtus table. Check the level, and say with "of" which of its effects is meant.
        fr: Ceci ne désigne pas une case de la table du Virtus. Vérifiez le niveau, et précisez avec « of » l’effet voulu.
    - id: no-such-locus
      severity: error
      at: locus
      when: not call("cell", ars="locus", level=locus.level, of=locus.of).found
      message:
        en: This names no single cell of the Locus table. Check the level, and say with "of" which of its effects is meant.
        fr: Ceci ne désigne pas une case de la table du Locus. Vérifiez le niveau, et précisez avec « of » l’effet voulu.
    - id: no-such-aetas
      severity: error
      at: aetas
      when: not call("cell", ars="aetas", level=aetas.level, of=aetas.of).found
      message:
        en: This names no cell of the Aetas table.
        fr: Ceci ne désigne aucune case de la table de l’Aetas.
    - id: no-chance
      when: threshold >= 10
      message:
        en: No d10 beats a threshold of {{ threshold }}, so this spell cannot succeed until it is lowered by {{ threshold - 9 }}.
        fr: Aucun d10 ne dépasse un seuil de {{ threshold }}, et ce sort ne peut réussir qu’une fois ce seuil abaissé de {{ threshold - 9 }}.
