kind: spell
name: {en: Read the Sky, fr: Lire le ciel}
level: 1
arcanes: [nature]
mana: 2
difficulty: 8
range: self
duration: instant
area: 10 km
effects:
  forecast:
    label: {en: Days foreseen, fr: Jours de prévision}
    formula: ESS + margin
description:
  en: |
    The caster tastes the wind and knows the weather for the next {{ effects.forecast }} days, in a radius of
    {{ area }}: when the rain starts, which way the wind turns, whether the pass stays open.

    The spell needs open sky. It foretells what nature intends, so weather that departs from the forecast is a sure
    sign of magic.
  fr: |
    Le lanceur goûte le vent et sait le temps qu’il fera pendant {{ effects.forecast }} jours dans un rayon de
    {{ area }} : l’heure de l’averse, la saute de vent, la neige qui fermera le col.

    Il faut être à ciel ouvert. Le sort annonce ce que la nature a prévu ; si le temps dément la prévision, c’est à
    coup sûr que la magie s’en mêle.
