format: 1
id: heroics
name: {en: Heroics, fr: Héroïsme}
version: 1.0.0
languages: [en, fr]
description:
  en: >-
    Three ways for a d20 superhero to outdo themselves: extra effort, paid for in fatigue; hero points, which bend
    luck; and critical hits. A game of its own: no rule here applies to another.
  fr: >-
    Trois façons, pour un super-héros, de se surpasser au d20 : l’effort extraordinaire, qui se paie en fatigue, les
    points de héros, qui forcent la chance, et les coups critiques. C’est un jeu à part : aucune de ses règles ne vaut
    pour un autre.
source:
  en: >-
    After a fan’s summary, in French, of part of a d20 superhero game. The mechanics and figures come from it; the
    wording is original. This pack claims compatibility with no published game.
  fr: >-
    D’après le résumé, rédigé en français par un amateur, d’une partie d’un jeu de super-héros au d20. Les mécanismes
    et les chiffres en proviennent ; le texte est inédit. Ce recueil ne se dit compatible avec aucun jeu publié.
license:
  en: No licence was found for the summary or the original rules.
  fr: Aucune licence n’a été trouvée pour le résumé ni pour les règles d’origine.
accent: "#b3261e"
contents: [being-a-hero, pushing-your-limits, hero-points, critical-hits, a-showdown]
screen: [extra-effort, kind/benefit, circumstances, kind/use, attack, kind/critical-effect]
# Other packs may have used these names first.
added:
  - foe/hired-thug
  - foe/iron-bruiser
  - foe/masked-duellist
  - foe/mesmerist
  - kind/foe
  - page/a-showdown
  - rule/d20-check
  - rule/withstand-hit
# A house rule may hide what these use, and they go on working.
keep_for:
  - kind/foe
  - rule/withstand-hit
  - sheet/hero
