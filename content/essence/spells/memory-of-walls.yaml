kind: spell
name: {en: Memory of Walls, fr: Mémoire des murs}
level: 4
arcanes: [divination, earth]
mana: 8
difficulty: 15
range: touch
duration: 10 minutes
effects:
  past:
    label: {en: Days into the past, fr: Jours dans le passé}
    formula: ESS + margin
description:
  en: |
    With their forehead against a wall, the caster names a moment in the last {{ effects.past }} days and hears what
    was said and done in the room from then on, for {{ duration }}. They may ask for the loudest moment instead.

    Walls have ears but no eyes, and they do not translate. While listening, the caster is deaf to the present.
  fr: |
    Le front contre un mur, le lanceur désigne un instant du passé, {{ effects.past }} jours en arrière au plus, et
    entend pendant {{ duration }} ce qui s’est alors dit et fait dans la pièce. Il peut aussi demander le moment le
    plus bruyant.

    Les murs ont des oreilles, mais pas d’yeux, et ils ne traduisent pas. Tant qu’il écoute, le lanceur est sourd au
    présent.
