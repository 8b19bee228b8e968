kind: spell
name: {en: Hearth to Hearth, fr: D’âtre en âtre}
level: 5
arcanes: [fire, divination]
mana: 10
difficulty: 17
range: ESS * 20 km
duration: maintained
description:
  en: |
    The caster leans into a fire, and their face appears in the flames of a hearth that they have sat by, within
    {{ range }}. They see and hear the room, and can talk with whoever is in it.

    Both fires must be burning, and nothing solid passes. Anyone who looks at the far fire sees the face, and a
    bucket of water ends the conversation.
  fr: |
    Le lanceur se penche dans un feu, et son visage paraît dans les flammes d’un âtre où il s’est déjà chauffé, à
    {{ range }} au plus. Il voit la pièce, entend ce qui s’y dit et peut converser avec ses occupants.

    Les deux feux doivent brûler, et rien de solide ne passe. Quiconque regarde l’âtre lointain y voit le visage, et
    un seau d’eau met fin à l’entretien.
