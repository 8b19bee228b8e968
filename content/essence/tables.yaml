- kind: table
  id: level-guide
  name: {en: Usual figures by level, fr: Valeurs usuelles par niveau}
  columns:
    key: {label: {en: Level, fr: Niveau}}
    mana: {label: {en: Mana, fr: Mana}}
    difficulty: {label: {en: Difficulty, fr: Difficulté}}
    resistance: {label: {en: Resistance threshold, fr: Seuil de résistance}}
  rows:
    - {key: 1, mana: 2, difficulty: 8, resistance: 9}
    - {key: 2, mana: 4, difficulty: 11, resistance: 10}
    - {key: 3, mana: 6, difficulty: 13, resistance: 12}
    - {key: 4, mana: 8, difficulty: 15, resistance: 13}
    - {key: 5, mana: 10, difficulty: 17, resistance: 14}
    - {key: 6, mana: 12, difficulty: 19, resistance: 15}
    - {key: 7, mana: 15, difficulty: 21, resistance: 16}
    - {key: 8, mana: 18, difficulty: 22, resistance: 17}
    - {key: 9, mana: 22, difficulty: 24, resistance: 18}
    - {key: 10, mana: 26, difficulty: 26, resistance: 20}
  description:
    en: >-
      A starting point for whoever invents a spell[[level-guide#figures]]. It is only a guide: at the table, use the
      spell’s own figures.
    fr: >-
      Un point de départ pour qui invente un sort[[level-guide#figures]]. Ce n’est qu’un repère : en jeu, seules
      comptent les valeurs du sort.
  rulings:
    - id: figures
      text:
        en: These figures are ours. They are set so that a beginner casts a first-level spell four times in five.
        fr: >-
          Ces valeurs sont les nôtres. Elles sont réglées pour qu’un débutant réussisse un sort de premier niveau
          quatre fois sur cinq.
      reason:
        en: The source announces such a table, but does not contain it.
        fr: La source annonce une telle table, mais ne la contient pas.

- kind: table
  id: distance
  name: {en: Resisting from afar, fr: Résister de loin}
  columns:
    up_to: {label: {en: Up to (m), fr: Jusqu’à (m)}}
    bonus: {type: integer, signed: true, optional: true, label: {en: Distance bonus, fr: Bonus de distance}}
    automatic: {default: false, label: {en: Resists automatically, fr: Résiste d’office}}
  rows:
    - {up_to: 25, bonus: 0}
    - {up_to: 50, bonus: 2}
    - {up_to: 100, bonus: 4}
    - {up_to: 200, bonus: 6}
    - {up_to: 300, bonus: 8}
    - {up_to: 400, bonus: 10}
    - {up_to: 500, bonus: 12}
    - {automatic: true}
  description:
    en: >-
      Magic thins out as it travels. A target adds this bonus to its [[resist|resistance roll]], by its distance
      from the caster[[distance#limits]]. Spells that allow no resistance are not affected.
    fr: >-
      La magie s’étiole en chemin. La cible ajoute ce bonus à son [[resist|jet de résistance]], selon la distance
      qui la sépare du lanceur[[distance#limits]]. Les sorts sans résistance ne sont pas concernés.
  rulings:
    - id: limits
      text:
        en: Each band includes its upper limit, and anything beyond it, even half a metre, falls in the next.
        fr: >-
          Chaque tranche inclut sa limite haute ; tout ce qui la dépasse, même d’un demi-mètre, tombe dans la
          suivante.
      reason:
        en: The source counts in whole metres, and leaves a gap between one band and the next.
        fr: La source compte en mètres entiers et laisse un vide entre deux tranches.
