kind: spell
name: {en: Twin Doors, fr: Portes jumelles}
level: 8
arcanes: [transport, enchantment]
mana: 18
difficulty: 22
range: touch
duration: maintained
effects:
  journey:
    label: {en: Journey (km), fr: Trajet (km)}
    formula: 50 * ESS
description:
  en: |
    The caster knocks on a door, and it opens on another, up to {{ effects.journey }} km away, that they once walked
    through and marked with chalk. Anything that fits through both frames can pass.

    The way is open in both directions, to anyone. The far door must be unlocked and still bear its mark. Whoever is
    on the threshold when the spell ends is pushed back to the side that they came from.
  fr: |
    Le lanceur frappe à une porte, et elle donne sur une autre, distante de {{ effects.journey }} km au plus, qu’il
    a un jour franchie et marquée à la craie. Tout ce qui tient dans les deux chambranles peut passer.

    Le passage est ouvert à tous et dans les deux sens. La porte lointaine ne doit pas être verrouillée, ni sa
    marque effacée. Qui se trouve sur le seuil à la fin du sort est repoussé du côté d’où il venait.
