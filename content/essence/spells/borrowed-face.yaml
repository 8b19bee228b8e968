kind: spell
name: {en: Borrowed Face, fr: Visage d’emprunt}
level: 2
arcanes: [illusion]
mana: 5
difficulty: 11
range: self
duration: ESS * 20 minutes
resistance: {stat: INT, threshold: 11}
description:
  en: |
    For {{ duration }}, the caster has the face, voice and clothes of a person of similar build whom they have seen
    today. Only those who know that person well, or who touch the caster, may roll to resist and see through it.

    Mirrors show the truth. The face cannot be taken off early, which is awkward when its owner walks in.
  fr: |
    Pendant {{ duration }}, le lanceur a les traits, la voix et les habits d’une personne de même carrure qu’il a
    vue dans la journée. Seuls les familiers du modèle et ceux qui touchent le lanceur ont droit à un jet de
    résistance pour le percer à jour.

    Les miroirs montrent la vérité. Ce visage ne s’ôte pas avant l’heure, ce qui devient gênant si son propriétaire
    entre dans la pièce.
