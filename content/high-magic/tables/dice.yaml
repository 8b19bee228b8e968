- kind: table
  id: thresholds
  name: {en: Thresholds, fr: Seuils}
  description:
    en: >-
      The more Ars a spell mixes, the higher the number that each die must beat[[thresholds#three-ars]]. A three-Ars
      spell has no chance at all until its threshold is lowered by {{ lookup("thresholds", 3).threshold - 9 }}.
    fr: >-
      Plus un sort mêle d’Ars, plus le nombre que chaque dé doit dépasser est élevé[[thresholds#three-ars]]. Un sort à
      trois Ars n’a aucune chance tant que son seuil n’est pas abaissé de {{ lookup("thresholds", 3).threshold - 9 }}.
  columns:
    key: {label: {en: Ars above level 0, fr: Ars au-dessus du niveau 0}}
    threshold: {label: {en: Base threshold, fr: Seuil de base}}
  rows:
    - {key: 1, threshold: 7}
    - {key: 2, threshold: 9}
    - {key: 3, threshold: 11}
  rulings:
    - id: three-ars
      text:
        en: An Ars counts only when it is above level 0. The threshold for three Ars stands, although no d10 beats it.
        fr: >-
          Un Ars ne compte qu’au-dessus du niveau 0. Le seuil des sorts à trois Ars est maintenu, bien qu’aucun d10 ne
          le dépasse.
      reason:
        en: >-
          The source’s example counts Ars in this way, and its skills give the means to lower a threshold. Such spells
          are for masters.
        fr: >-
          L’exemple de la source compte les Ars de cette façon, et ses compétences permettent d’abaisser un seuil. Ces
          sorts sont affaire de maîtres.

- kind: table
  id: overpower
  name: {en: Overpower, fr: Surpuissance}
  description:
    en: What each success beyond the degree adds to the points that the mage shares out.
    fr: Ce que chaque réussite au-delà du degré ajoute aux points que le mage répartit.
  columns:
    key:
      label: {en: Affinity, fr: Affinité}
      options:
        ordinary: {en: Ordinary, fr: Ordinaire}
        exalted: {en: Exalted, fr: Exaltée}
    points: {label: {en: Points for each overpower, fr: Points par surpuissance}}
  rows:
    - {key: ordinary, points: 2}
    - {key: exalted, points: 3}

- kind: table
  id: after-the-roll
  name: {en: After the roll, fr: Après le jet}
  description:
    en: What becomes of a spell once its successes are counted.
    fr: Ce qu’il advient d’un sort une fois ses réussites comptées.
  columns:
    key:
      label: {en: Successes, fr: Réussites}
      options:
        enough: {en: The degree or more, fr: Le degré ou plus}
        dice-left: {en: "Too few, with dice left", fr: "Trop peu, et il reste des dés"}
        no-dice-left: {en: "Too few, with no dice left", fr: "Trop peu, et plus aucun dé"}
        nothing: {en: None, fr: Aucune}
    result: {type: text, label: {en: What happens, fr: Conséquence}}
  rows:
    - key: enough
      result:
        en: The spell is cast. Share out the affinity and any overpower.
        fr: Le sort est lancé. Répartissez l’affinité et les éventuelles surpuissances.
    - key: dice-left
      result:
        en: Give up, or roll every remaining die of the turn at once.
        fr: Renoncez, ou jetez aussitôt tous les dés qui restent pour ce tour.
    - key: no-dice-left
      result:
        en: Give up, or pass an Accumulation test and go on next turn.
        fr: Renoncez, ou réussissez un test d’Accumulation pour poursuivre au prochain tour.
    - key: nothing
      result:
        en: The spell fails outright.
        fr: Le sort échoue sans recours.
