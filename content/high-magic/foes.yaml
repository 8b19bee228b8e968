- kind: kind
  id: foe
  name: {en: Foe, fr: Adversaire}
  plural: {en: Foes, fr: Adversaires}
  description:
    en: Someone to test the rules on. Each can join the Table page from their own[[kind/foe#original]].
    fr: >-
      De quoi mettre les règles à l’épreuve. Chacun peut rejoindre la page Table depuis la sienne[[kind/foe#original]].
  sheet: mage
  fields:
    hp: {type: integer, min: 1, filter: true, label: {en: Hit points, fr: Points de vie}}
    weapon: {type: integer, min: 0, label: {en: Attack dice, fr: Dés d’attaque}}
    psyche: {type: integer, min: 0, default: 0, filter: true, label: {en: Psyche, fr: Psyché}}
    perfection: {type: integer, min: 0, optional: true, label: {en: Perfection, fr: Perfection}}
    affinity: {type: integer, optional: true, label: {en: Usual affinity, fr: Affinité habituelle}}
    skill_virtus: {type: integer, min: 0, optional: true, label: {en: Virtus skill, fr: Compétence en Virtus}}
  rulings:
    - id: original
      text:
        en: These foes and their figures are ours. Use your own game’s if it has any.
        fr: Ces adversaires et leurs valeurs sont de notre cru. Préférez-leur ceux de votre jeu, s’il en a.
      reason:
        en: The source describes no opponent.
        fr: La source ne décrit aucun adversaire.

- kind: foe
  id: brigand
  name: {en: Brigand, fr: Brigand}
  hp: 12
  weapon: 4
  description:
    en: >-
      Alone, he is no match for a mage. Four of them make Locus worth its price.
    fr: >-
      Seul, il ne vaut pas un mage. À quatre, ils justifient le prix du Locus.

- kind: foe
  id: hedge-sorcerer
  name: {en: Hedge sorcerer, fr: Sorcier de village}
  hp: 14
  weapon: 1
  psyche: 5
  affinity: 3
  skill_virtus: 2
  description:
    en: >-
      He knows [[ember-needle]] and [[golden-seam]], and never risks a second Ars.
    fr: >-
      Il connaît [[ember-needle]] et [[golden-seam]], et ne se risque jamais à un second Ars.

- kind: foe
  id: ash-magister
  name: {en: Ash magister, fr: Magistère des cendres}
  hp: 20
  weapon: 2
  psyche: 9
  perfection: 2
  affinity: 4
  skill_virtus: 4
  description:
    en: >-
      She lodges a [[gnawing-coal]] in each of her enemies, then waits.
    fr: >-
      Elle loge un [[gnawing-coal]] dans chacun de ses ennemis, puis elle attend.

- kind: foe
  id: stone-sentinel
  name: {en: Stone sentinel, fr: Sentinelle de pierre}
  hp: 45
  weapon: 7
  description:
    en: >-
      Too much for one turn’s dice. Someone must keep it busy while the mage accumulates.
    fr: >-
      Les dés d’un seul tour n’y suffiront pas. Il faut que quelqu’un l’occupe pendant que le mage accumule.
