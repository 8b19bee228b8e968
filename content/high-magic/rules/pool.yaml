kind: rule
name: {en: Dice for the turn, fr: Dés du tour}
description:
  en: >-
    Each turn opens with a fresh pool of dice, equal to Psyche plus supernatural Psyche, to divide among as many
    spells as the mage likes. Prescience borrows dice from the next turn, which then goes without them.
  fr: >-
    Chaque tour s’ouvre sur une nouvelle réserve de dés, égale à la Psyché augmentée de la Psyché surnaturelle, que le
    mage partage entre autant de sorts qu’il veut. La Prescience prélève des dés sur le prochain tour, qui devra s’en
    passer.
inputs:
  psyche:
    type: integer
    min: 0
    label: {en: Psyche, fr: Psyché}
    help: {en: Also called Power., fr: On dit aussi Pouvoir.}
  supernatural: {type: integer, min: 0, default: 0, label: {en: Supernatural Psyche, fr: Psyché surnaturelle}}
  prescience: {type: integer, min: 0, default: 0, label: {en: Prescience, fr: Prescience}}
  borrow:
    type: integer
    min: 0
    default: 0
    label: {en: Dice borrowed, fr: Dés empruntés}
    help: {en: Taken now from the next turn., fr: Pris maintenant sur le prochain tour.}
  owed:
    type: integer
    min: 0
    default: 0
    label: {en: Dice owed, fr: Dés dus}
    help: {en: Those borrowed last turn., fr: Ceux qui ont été empruntés au tour précédent.}
refuse:
  - id: past-prescience
    when: borrow > prescience
    because:
      en: A mage borrows no more dice than their Prescience.
      fr: Un mage n’emprunte pas plus de dés qu’il n’a de Prescience.
  - id: past-next-turn
    when: borrow > psyche + supernatural
    because:
      en: The next turn does not hold that many dice.
      fr: Le prochain tour ne compte pas autant de dés.
steps:
  dice:
    label: {en: Dice, fr: Dés}
    formula: max(psyche + supernatural - owed, 0) + borrow
  owed_next: {formula: borrow, label: {en: Dice owed next turn, fr: Dés dus au prochain tour}}
outputs: [dice, owed_next]
examples:
  - id: full-pool
    name: {en: Ysolde’s pool, fr: La réserve d’Ysolde}
    description:
      en: Ysolde, a seasoned mage, starts her turn owing nothing.
      fr: Ysolde, magicienne chevronnée, commence son tour sans aucune dette.
    given: {psyche: 7, supernatural: 3}
    expect: {dice: 10}
  - id: borrowing
    name: {en: Borrowing from the future, fr: Un emprunt à l’avenir}
    description:
      en: Cornered, her apprentice draws on all his Prescience. His next turn will be a lean one.
      fr: Acculé, son apprenti use de toute sa Prescience. Son prochain tour sera maigre.
    given: {psyche: 5, prescience: 2, borrow: 2}
    expect: {dice: 7, owed_next: 2}
  - id: paying-back
    name: {en: Paying it back, fr: Le remboursement}
    given: {psyche: 5, prescience: 2, owed: 2}
    expect: {dice: 3, owed_next: 0}
rulings:
  - id: loan
    text:
      en: A loan exceeds neither Prescience nor a full pool, and only the next turn pays for it.
      fr: Un emprunt ne dépasse ni la Prescience ni une réserve complète, et seul le tour suivant le rembourse.
    reason:
      en: The source lends “X dice” from the next turn without defining X. That turn cannot lend more than it holds.
      fr: La source prête « X dés » du tour suivant sans définir ce X. Ce tour ne peut prêter plus qu’il ne contient.
