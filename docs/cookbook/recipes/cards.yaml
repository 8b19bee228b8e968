- kind: rule
  id: aces
  name: {en: Aces, fr: As}
  description:
    en: Deal some cards from a pack of 52, and count the aces.
    fr: Tirez des cartes d’un jeu de 52, et comptez les as.
  inputs:
    cards: {type: integer, min: 0, max: 52, default: 5, label: {en: Cards, fr: Cartes}}
  steps:
    deck: {formula: "[rank for suit in range(1, 4) for rank in range(1, 13)]", says: {en: "four suits, each from 1 to 13", fr: "quatre couleurs, chacune de 1 à 13"}, label: {en: Pack, fr: Paquet}}
    hand: {formula: "draw(cards, deck)", label: {en: Hand, fr: Main}}
    aces: {formula: count(face = 1 for face in hand), label: {en: Aces, fr: As}}
  outputs: [aces]
  examples:
    - {dice: [1, 13, 30, 7, 44], expect: {aces: 2}}

- kind: rule
  id: best-card
  name: {en: Best card, fr: Meilleure carte}
  description:
    en: Deal some of 22 numbered cards, and keep the highest.
    fr: Tirez quelques cartes parmi 22 cartes numérotées, et gardez la plus haute.
  inputs:
    cards: {type: integer, min: 1, max: 22, default: 3, label: {en: Cards, fr: Cartes}}
  steps:
    hand: {formula: "draw(cards, range(1, 22))", label: {en: Hand, fr: Main}}
    best: {formula: max(hand) otherwise 0, label: {en: Best card, fr: Meilleure carte}}
  outputs: [best]
  examples:
    - {dice: [4, 16, 9], expect: {best: 17}}
