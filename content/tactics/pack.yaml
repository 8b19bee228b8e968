format: 1
id: tactics
name: {en: Lines and Postures, fr: Lignes et postures}
version: 1.0.0
languages: [en, fr]
description:
  en: >-
    Tactical combat with no map, for a d100 game. Each side stands in two lines, each fighter takes a posture, and one
    movement point a turn has to pay for both. A game of its own: no rule here applies to another.
  fr: >-
    Du combat tactique sans plan, pour un jeu au d100. Chaque camp tient deux lignes, chaque combattant adopte une
    posture, et un seul point de déplacement par tour doit suffire à tout. C’est un jeu à part : aucune de ses règles
    ne vaut pour un autre.
source:
  en: >-
    Adapted from the rules of placement and postures in Kazhnuz’s games Pélican and Erratum. The text is rewritten,
    and our own choices are marked as rulings.
  fr: >-
    Adapté des règles de placement et de postures de Pélican et d’Erratum, deux jeux de Kazhnuz. Le texte est réécrit,
    et nos propres choix sont signalés comme des arbitrages.
license:
  en: CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/), the licence of Erratum.
  fr: CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/), la licence d’Erratum.
accent: "#2f6b3a"
contents: [a-turn-of-combat, holding-the-line, taking-a-posture, a-skirmish]
screen: [postures-at-a-glance, extreme-rolls, movement-uses, reaching-the-back]
# Other packs may have used these names first.
added:
  - foe/crossbowman
  - foe/ogre-reaver
  - foe/pikeman
  - foe/slinger
  - grid/postures-at-a-glance
  - kind/foe
  - page/a-skirmish
  - rule/defend
  - rule/exchange
  - rule/posture-in-words
# A house rule may hide what these use, and they go on working.
keep_for:
  - kind/foe
  - rule/defend
  - rule/exchange
  - rule/posture-in-words
  - sheet/fighter
