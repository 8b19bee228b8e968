kind: spell
name: {en: Traitor Hilt, fr: Poignée traîtresse}
level: 2
arcanes: [combat]
mana: 3
difficulty: 11
range: ESS * 5 m
duration: instant
resistance: {stat: REF, threshold: 10}
effects:
  distance: 1d6 + margin
description:
  en: |
    A weapon within {{ range }} squirms like an eel. Unless its wielder resists, it leaps from their grip and lands
    {{ effects.distance }} m away, in the direction that the caster points.

    Anything held in the hand will do: a key, a torch, a wand. What is strapped on stays on, and the flying object
    hurts nobody.
  fr: |
    Une arme située à {{ range }} au plus se tortille comme une anguille. Si son porteur ne résiste pas, elle lui
    échappe et retombe {{ effects.distance }} m plus loin, du côté qu’indique le lanceur.

    Tout objet tenu en main fait l’affaire : clef, torche, baguette. Ce qui est sanglé reste en place, et l’objet ne
    blesse personne en volant.
