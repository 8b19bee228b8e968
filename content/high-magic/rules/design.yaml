- kind: rule
  id: shape
  name: {en: The shape of a spell, fr: La forme d’un sort}
  description:
    en: >-
      Every spell has a level in [[virtus]], [[locus]] and [[aetas]]. This counts the Ars that rise above level 0,
      which sets the [[thresholds|threshold]].
    fr: >-
      Tout sort a un niveau en [[virtus]], en [[locus]] et en [[aetas]]. On compte ici les Ars qui s’élèvent au-dessus
      du niveau 0, dont dépend le [[thresholds|seuil]].
  inputs:
    virtus:
      type: integer
      min: 0
      default: 0
      picks: {from: ars-table/virtus, rows: cells, column: level}
      label: {en: Virtus, fr: Virtus}
      help: {en: What the spell changes., fr: Ce que le sort change.}
    locus:
      type: integer
      min: 0
      default: 0
      picks: {from: ars-table/locus, rows: cells, column: level}
      label: {en: Locus, fr: Locus}
      help: {en: Whom or where it touches., fr: Qui ou quelle zone il touche.}
    aetas:
      type: integer
      min: 0
      default: 0
      picks: {from: ars-table/aetas, rows: cells, column: level}
      label: {en: Aetas, fr: Aetas}
      help: {en: How long it stays., fr: Combien de temps il demeure.}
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
      says:
        en: those above 0, of Virtus {{ virtus }}, Locus {{ locus }} and Aetas {{ aetas }}
        fr: ceux qui dépassent 0, parmi Virtus {{ virtus }}, Locus {{ locus }} et Aetas {{ aetas }}
      formula: size(level for level in [virtus, locus, aetas] if level > 0)
  outputs: [ars_used]
  examples:
    - id: two-ars
      name: {en: Two Ars of three, fr: Deux Ars sur trois}
      given: {virtus: 3, locus: 1}
      expect: {ars_used: 2}
    - id: no-exalted-locus
      name: {en: Locus has no exalted level, fr: Le Locus n’a pas de niveau exalté}
      given: {locus: 6}
      refused: off-the-table

- kind: rule
  id: lowering
  name: {en: Lower a threshold, fr: Abaisser un seuil}
  description:
    en: >-
      Each point of Perfection takes one off the threshold of every spell. An expert in Erudition may take off more by
      chanting at length.
    fr: >-
      Chaque point de Perfection retranche un point au seuil de tous les sorts. Un expert en Érudition peut en
      retrancher davantage au prix d’une longue incantation.
  inputs:
    perfection: {type: integer, min: 0, default: 0, label: {en: Perfection, fr: Perfection}}
    erudition:
      type: integer
      min: 0
      default: 0
      label: {en: Long incantation, fr: Longue incantation}
      help:
        en: What the GM takes off the threshold when an expert in Erudition chants at length.
        fr: Ce que le MJ retire au seuil quand un expert en Érudition prend le temps d’incanter.
  steps:
    lowered_by: {formula: perfection + erudition, label: {en: Lowering, fr: Réduction}}
  outputs: [lowered_by]
  examples:
    - id: night-of-chanting
      name: {en: A night of chanting, fr: Une nuit d’incantation}
      given: {perfection: 1, erudition: 2}
      expect: {lowered_by: 3}
  rulings:
    - id: incantation
      text:
        en: A long incantation lowers the threshold, not the degree. The GM says by how much, and how long it takes.
        fr: Une longue incantation abaisse le seuil, non le degré. Le MJ dit de combien, et le temps qu’il y faut.
      reason:
        en: The source speaks only of a lesser difficulty, its word elsewhere for the threshold, and gives no figure.
        fr: >-
          La source parle seulement d’une moindre difficulté, mot qu’elle applique ailleurs au seuil, et ne chiffre
          rien.

- kind: rule
  id: design
  name: {en: Design a spell, fr: Concevoir un sort}
  description:
    en: >-
      Gives the two figures of a spell. Its **degree**, the successes that it needs, is the sum of its levels; if it
      fires each turn, Aetas multiplies the other two instead[[design#aetas-one]]. Its **threshold**, which each die
      must beat, [[thresholds|depends on how many Ars it uses]].
    fr: >-
      Donne les deux valeurs d’un sort. Son **degré**, ou nombre de réussites exigé, est la somme de ses niveaux ; s’il
      agit à chaque tour, l’Aetas multiplie les deux autres au lieu de s’y ajouter[[design#aetas-one]]. Son **seuil**,
      que chaque dé doit dépasser, [[thresholds|dépend du nombre d’Ars employés]].
  include: [shape, lowering]
  inputs:
    repeats:
      type: boolean
      default: false
      label: {en: Fires each turn, fr: Agit à chaque tour}
      help: {en: Otherwise the spell acts only once., fr: À défaut le sort n’agit qu’une fois.}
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
    lowered_by: call("lowering", perfection, erudition).lowered_by
    degree:
      label: {en: Degree, fr: Degré}
      formula: if repeats then aetas * (virtus + locus) else virtus + locus + aetas
    threshold:
      label: {en: Threshold, fr: Seuil}
      formula: max(lookup("thresholds", shape.ars_used).threshold - lowered_by, 1)
    beatable:
      quiet: true
      label: {en: A d10 can beat it, fr: Un d10 peut le dépasser}
      says: {en: one die has some chance of success, fr: un dé a une chance de réussir}
      formula: chance(call("die-success", threshold).success) > 0
    points_needed:
      output: true
      quiet: true
      label: {en: Points needed, fr: Points nécessaires}
      says: {en: one for each cell that has an X, fr: un par case qui porte un X}
      formula: >
        sum(1 for takes_x in [call("cell", ars="virtus", level=virtus).takes_x,
        call("cell", ars="locus", level=locus).takes_x, call("cell", ars="aetas", level=aetas).takes_x] if takes_x)
  outputs: [degree, threshold, beatable]
  examples:
    - id: fatigue-spell
      name: {en: Ysolde builds her spell, fr: Ysolde compose son sort}
      description:
        en: >-
          Ysolde wants to wear out the brigands who bar her road. She takes dice of fatigue in Virtus and several
          targets in Locus, and leaves Aetas alone. Her Perfection eases the roll.
        fr: >-
          Ysolde veut harasser les brigands qui lui barrent la route. Elle prend des dés de fatigue en Virtus,
          plusieurs cibles en Locus, et ne touche pas à l’Aetas. Sa Perfection lui facilite le jet.
      given: {virtus: 3, locus: 1, perfection: 1}
      expect: {degree: 4, threshold: 8}
    - id: every-turn
      name: {en: A spell that fires each turn, fr: Un sort qui agit à chaque tour}
      given: {virtus: 3, aetas: 2, repeats: true}
      expect: {degree: 6, threshold: 9}
    - id: three-ars
      name: {en: Three Ars and no Perfection, fr: Trois Ars sans Perfection}
      given: {virtus: 3, locus: 1, aetas: 1}
      expect: {degree: 5, threshold: 11, beatable: false}
  rulings:
    - id: aetas-one
      text:
        en: At Aetas 1, a spell that fires each turn has a lower degree than one that acts once. We leave it so.
        fr: >-
          À Aetas 1, un sort qui agit à chaque tour a un degré plus faible que s’il n’agissait qu’une fois. Nous n’y
          changeons rien.
      reason:
        en: The source says to multiply instead of adding, and makes no exception.
        fr: La source demande un produit à la place de la somme, sans prévoir d’exception.
    - id: floor
      text:
        en: A threshold never drops below 1.
        fr: Un seuil ne descend jamais en dessous de 1.
      reason:
        en: The source sets no floor. With this one, any die can still miss.
        fr: La source ne fixe aucun plancher. Avec celui-ci, tout dé peut encore échouer.
    - id: one-ars
      text:
        en: A spell raises at least one Ars. To fire each turn, it needs Aetas and one other.
        fr: Un sort élève au moins un Ars. Pour agir à chaque tour, il lui faut l’Aetas et un autre Ars.
      reason:
        en: Its degree would otherwise be 0, and it would be cast with no success at all.
        fr: Son degré serait nul autrement, et il se lancerait sans la moindre réussite.
