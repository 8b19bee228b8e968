kind: spell
name: {en: Pilgrim’s Table, fr: Table du pèlerin}
level: 2
arcanes: [creation]
mana: 4
difficulty: 11
range: touch
duration: permanent
targets: ESS + margin
description:
  en: |
    A cloth spread on the ground is lifted to reveal bread, soup and fresh water: a day’s food for {{ targets }}
    people. Each guest tastes the cooking of their childhood.

    What is eaten nourishes for good. What is carried away from the cloth turns to chaff, so the meal can be neither
    stored nor sold.
  fr: |
    On étend un linge par terre, on le soulève, et voici du pain, de la soupe et de l’eau fraîche : de quoi nourrir
    {{ targets }} personnes pour la journée. Chaque convive y retrouve la cuisine de son enfance.

    Ce qui est mangé profite pour de bon. Ce qu’on emporte se change en paille : impossible d’en faire provision ou
    commerce.
