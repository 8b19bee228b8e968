- kind: ars-table
  id: virtus
  name: {en: Ars Virtus, fr: Ars Virtus}
  cells:
    - {level: 0, of: hit-points, amount: 1 point, takes_x: false}
    - {level: 1, of: hit-points, amount: X points}
    - {level: 2, of: hit-points, amount: Xd6 points}
    - {level: 2, of: fatigue, amount: X points}
    - {level: 3, of: fatigue, amount: Xd6 points}
    - {level: 3, of: physical, amount: X points}
    - {level: 4, of: physical, amount: Xd6 points}
    - {level: 4, of: mental, amount: X points}
    - {level: 5, of: mental, amount: Xd6 points}
    - {level: 6, of: major, takes_x: false}
    - {level: 7, of: major, takes_x: false}
    - {level: 8, of: fundamental, takes_x: false}
    - {level: 9, of: fundamental, takes_x: false}

- kind: ars-table
  id: locus
  name: {en: Ars Locus, fr: Ars Locus}
  cells:
    - {level: 0, of: targets, amount: 1 target, takes_x: false}
    - {level: 1, of: targets, amount: X targets}
    - {level: 2, of: targets, amount: Xd6 targets}
    - {level: 2, of: radius, amount: X m}
    - {level: 3, of: radius, amount: Xd6 m}
    - {level: 4, of: radius, amount: Xd6 dam}
    - {level: 5, of: radius, amount: Xd6 km}

- kind: ars-table
  id: aetas
  name: {en: Ars Aetas, fr: Ars Aetas}
  cells:
    - {level: 0, of: duration, amount: 1 round, takes_x: false}
    - {level: 1, of: duration, amount: X rounds}
    - {level: 2, of: duration, amount: Xd6 rounds}
    - {level: 3, of: duration, amount: Xd6 minutes}
    - {level: 4, of: duration, amount: Xd6 hours}
    - {level: 5, of: duration, amount: Xd6 days}
    - {level: 6, of: duration, amount: Xd6 weeks}
    - {level: 7, of: duration, amount: Xd6 months}
    - {level: 8, of: duration, amount: Xd6 years}
    - {level: 9, of: duration, amount: Xd6 decades}

- kind: table
  id: thresholds
  name: {en: Thresholds, fr: Seuils}
  columns:
    key: {label: {en: Ars above level 0, fr: Ars au-dessus du niveau 0}}
    threshold: {label: {en: Base threshold, fr: Seuil de base}}
  rows:
    - {key: 1, threshold: 7}
    - {key: 2, threshold: 9}
    - {key: 3, threshold: 11}
