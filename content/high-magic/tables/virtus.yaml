kind: ars-table
name: {en: Ars Virtus, fr: Ars Virtus}
description:
  en: >-
    What the spell changes in the weave of the world[[virtus#either-way]], from a scratch to the very nature of a
    thing[[virtus#alterations]].
  fr: >-
    Ce que le sort change dans la trame du monde[[virtus#either-way]], de la simple égratignure à la nature même des
    choses[[virtus#alterations]].
cells:
  - level: 0
    of: hit-points
    amount: 1 point
    takes_x: false
    reads: {en: 1 hit point, fr: 1 point de vie}
  - level: 1
    of: hit-points
    amount: X points
    reads: {en: X hit points, fr: X points de vie}
  - level: 2
    of: hit-points
    amount: Xd6 points
    reads: {en: Xd6 hit points, fr: Xd6 points de vie}
  - level: 2
    of: fatigue
    amount: X points
    reads: {en: X points of fatigue, fr: X points de fatigue}
  - level: 3
    of: fatigue
    amount: Xd6 points
    reads: {en: Xd6 points of fatigue, fr: Xd6 points de fatigue}
  - level: 3
    of: physical
    amount: X points
    reads: {en: X points of a physical stat, fr: X points d’une caractéristique physique}
  - level: 4
    of: physical
    amount: Xd6 points
    reads: {en: Xd6 points of a physical stat, fr: Xd6 points d’une caractéristique physique}
  - level: 4
    of: mental
    amount: X points
    reads: {en: X points of a mental stat, fr: X points d’une caractéristique mentale}
  - level: 5
    of: mental
    amount: Xd6 points
    reads: {en: Xd6 points of a mental stat, fr: Xd6 points d’une caractéristique mentale}
  - level: 6
    of: major
    takes_x: false
    reads: {en: a major alteration, fr: une altération majeure}
  - level: 7
    of: major
    takes_x: false
    reads: {en: a major alteration, fr: une altération majeure}
  - level: 8
    of: fundamental
    takes_x: false
    reads: {en: a fundamental alteration, fr: une altération fondamentale}
  - level: 9
    of: fundamental
    takes_x: false
    reads: {en: a fundamental alteration, fr: une altération fondamentale}
rulings:
  - id: either-way
    text:
      en: >-
        A cell works either way: a spell takes points away or gives them, as the mage decides when building it.
      fr: >-
        Une case joue dans les deux sens : le sort retire des points ou en donne, au choix du mage quand il le
        compose.
    reason:
      en: The table names quantities with no direction, and only its example is an attack.
      fr: La table donne des quantités sans en préciser le sens ; seul l’exemple montre une attaque.
  - id: alterations
    text:
      en: >-
        A major alteration changes the form or the abilities of its target. A fundamental one changes what the target
        is, or a law that it obeys. The GM sets the level, taking the higher of the two for the bolder change.
      fr: >-
        Une altération majeure change la forme ou les facultés de sa cible. Une altération fondamentale change ce
        qu’elle est, ou une loi qui la régit. Le MJ fixe le niveau, et réserve le plus haut des deux aux changements
        les plus hardis.
    reason:
      en: The source names both alterations, each on two levels, and describes neither.
      fr: La source nomme ces deux altérations, chacune sur deux niveaux, sans en décrire aucune.
