kind: ars-table
name: {en: Ars Aetas, fr: Ars Aetas}
description:
  en: >-
    How firmly the spell is tied to the world, and so how long it stays before it fades[[aetas#what-remains]]. Staying
    is not striking again: a spell acts once[[aetas#waiting]], unless it is [[design|built to fire each turn]].
  fr: >-
    La solidité du nœud qui attache le sort au monde, et donc le temps qu’il y demeure avant de
    s’effacer[[aetas#what-remains]]. Demeurer n’est pas frapper de nouveau : un sort n’agit qu’une
    fois[[aetas#waiting]], sauf s’il est [[design|conçu pour agir à chaque tour]].
cells:
  - level: 0
    of: duration
    amount: 1 round
    takes_x: false
    reads: {en: 1 round, fr: 1 round}
  - level: 1
    of: duration
    amount: X rounds
    reads: {en: X rounds, fr: X rounds}
  - level: 2
    of: duration
    amount: Xd6 rounds
    reads: {en: Xd6 rounds, fr: Xd6 rounds}
  - level: 3
    of: duration
    amount: Xd6 minutes
    reads: {en: Xd6 minutes, fr: Xd6 minutes}
  - level: 4
    of: duration
    amount: Xd6 hours
    reads: {en: Xd6 hours, fr: Xd6 heures}
  - level: 5
    of: duration
    amount: Xd6 days
    reads: {en: Xd6 days, fr: Xd6 jours}
  - level: 6
    of: duration
    amount: Xd6 weeks
    reads: {en: Xd6 weeks, fr: Xd6 semaines}
  - level: 7
    of: duration
    amount: Xd6 months
    reads: {en: Xd6 months, fr: Xd6 mois}
  - level: 8
    of: duration
    amount: Xd6 years
    reads: {en: Xd6 years, fr: Xd6 ans}
  - level: 9
    of: duration
    amount: Xd6 decades
    reads: {en: Xd6 decades, fr: Xd6 décennies}
rulings:
  - id: what-remains
    text:
      en: >-
        Changes to stats and alterations end with the spell. Hit points and fatigue, lost or regained, stay as they
        are.
      fr: >-
        Les altérations et les changements de caractéristique cessent avec le sort. En revanche, les points de vie et
        de fatigue restent perdus ou rendus.
    reason:
      en: The source says that a spell fades, and not what it leaves behind.
      fr: La source dit qu’un sort se dissipe, mais pas ce qu’il laisse derrière lui.
  - id: waiting
    text:
      en: A lasting spell may lie in wait for an event named at the casting. It then acts once on each target.
      fr: Un sort qui dure peut guetter un événement fixé au lancement. Il agit alors une fois sur chaque cible.
    reason:
      en: Otherwise, duration would be of no use to a spell that wounds or heals only once.
      fr: Sans cela, la durée ne servirait à rien pour un sort qui ne blesse ou ne soigne qu’une fois.
