kind: spell
name: {en: Midnight Noon, fr: Midi à minuit}
level: 9
arcanes: [light]
mana: 22
difficulty: 24
range: ESS * 50 m
duration: 10 * margin minutes
area: 100 * ESS m
effects:
  scorch:
    label: {en: Damage each round, fr: Dégâts par round}
    formula: 2d6
description:
  en: |
    A small, true sun rises over a point within {{ range }}, even in a cavern, and for {{ duration }} it is broad
    day in a radius of {{ area }}. Whatever daylight does, this does. The undead and creatures of shadow also take
    {{ effects.scorch }} damage for each round spent in it, whatever their armour.

    Shade is shelter. The sun can be neither moved nor put out early, and is seen from very far away.
  fr: |
    Un petit soleil, mais un vrai, se lève au-dessus d’un point situé à {{ range }} au plus, même au fond d’une
    caverne : pendant {{ duration }}, il fait grand jour dans un rayon de {{ area }}, avec tous les effets du jour.
    Morts-vivants et créatures d’ombre y subissent en outre {{ effects.scorch }} points de dégâts par round, quelle
    que soit leur armure.

    Se mettre à l’ombre suffit à s’en protéger. Ce soleil ne se déplace pas, ne se couche pas avant l’heure et se
    voit de fort loin.
