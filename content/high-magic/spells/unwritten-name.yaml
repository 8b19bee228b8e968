kind: ars-spell
name: {en: Unwritten Name, fr: Nom effacé}
affinity: blue
virtus: {level: 8}
aetas: {level: 8}
description:
  en: >-
    The world forgets one person for {{ duration }}. Their name fades from warrants and debts, and their mother greets
    them as a stranger. Only the mage remembers. When the spell ends, everyone recalls everything on the same morning.
  fr: >-
    Le monde oublie quelqu’un pendant {{ duration }}. Son nom s’efface des mandats et des créances, et sa mère le
    salue en étranger. Seul le mage se souvient. Quand le sort prend fin, tout revient à tout le monde le même matin.
