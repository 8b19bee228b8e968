kind: spell
name: {en: Empty Room, fr: Il n’y a personne}
level: 5
arcanes: [illusion]
mana: 10
difficulty: 17
range: self
duration: maintained
resistance: {stat: INT, threshold: 14}
area: ESS + 2 m
description:
  en: |
    Seen from outside, the place where the spell was cast looks and sounds deserted over a radius of {{ area }}.
    People, horses and campfire all drop out of the picture. Only an onlooker who is searching may roll to resist.

    The area does not move, and smells escape it. Whoever steps inside, or is attacked from inside, sees everything.
  fr: |
    Vu du dehors, l’endroit où le sort a été lancé paraît désert et silencieux dans un rayon de {{ area }} : gens,
    chevaux et feu de camp s’effacent du tableau. Seul un observateur qui fouille les lieux a droit à un jet de
    résistance.

    La zone ne se déplace pas et laisse passer les odeurs. Quiconque y entre, ou essuie une attaque qui en part,
    voit tout.
