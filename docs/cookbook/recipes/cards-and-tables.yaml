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
    - {id: example, dice: [1, 13, 30, 7, 44], expect: {aces: 2}}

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
    - {id: example, dice: [4, 16, 9], expect: {best: 17}}

- kind: rule
  id: encounter
  name: {en: Encounter, fr: Rencontre}
  description:
    en: Roll on [[wilds]], reading two d6s as tens and units. The last row sends you on to [[crypt]].
    fr: Lancez deux d6, lus comme dizaines et unités, sur la table [[wilds]]. La dernière ligne renvoie à la table [[crypt]].
  steps:
    met: {formula: roll("wilds"), label: {en: Encounter, fr: Rencontre}}
  outputs: [met.what, met.number]
  examples:
    - {id: example, dice: [6, 5, 2, 3, 1, 4], expect: {what: skeletons, number: 8}}

- kind: table
  id: wilds
  name: {en: The wilds, fr: Terres sauvages}
  die: d66
  columns:
    what:
      options: {goblins: {en: Goblins, fr: Gobelins}, wolves: {en: Wolves, fr: Loups}, pedlar: {en: Pedlar, fr: Colporteur}}
      optional: true
      label: {en: Creature, fr: Créature}
    number: {label: {en: Number, fr: Nombre}}
    further: {to: table, follow: true, optional: true, label: {en: Roll on, fr: Lancer sur}}
  rows:
    - {roll: 11-26, what: goblins, number: 2d6}
    - {roll: 31-46, what: wolves, number: 1d4}
    - {roll: 51-63, what: pedlar, number: 1}
    - {roll: 64-66, further: crypt}

- kind: table
  id: crypt
  name: {en: The crypt, fr: Crypte}
  die: d4
  columns:
    what:
      options: {skeletons: {en: Skeletons, fr: Squelettes}, wight: {en: Wight, fr: Spectre}}
      label: {en: Creature, fr: Créature}
    number: {label: {en: Number, fr: Nombre}}
  rows:
    - {roll: 1-3, what: skeletons, number: 3d4}
    - {roll: 4, what: wight, number: 1}
