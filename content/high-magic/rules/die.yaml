kind: rule
name: {en: One die of high magic, fr: Un dé de haute magie}
description:
  en: Each die is a d10, read on its own. It is a success when it is strictly higher than the threshold.
  fr: Chaque dé est un d10, qui se lit seul. Il donne une réussite s’il dépasse strictement le seuil.
inputs:
  exploding:
    type: boolean
    default: false
    label: {en: Exploding 10s, fr: 10 explosifs}
    help: {en: A house option. A 10 adds one more d10., fr: Règle maison. Un 10 ajoute un second d10.}
steps:
  first: {formula: 1d10, label: {en: Die, fr: Dé}}
  result:
    label: {en: Result, fr: Résultat}
    formula: if exploding and first = 10 then first + 1d10 else first
outputs: [result]
examples:
  - id: exploding-ten
    name: {en: A 10 explodes, fr: Un 10 explose}
    given: {exploding: true}
    dice: [10, 4]
    expect: {result: 14}
rulings:
  - id: d10
    text:
      en: The dice are d10.
      fr: Les dés sont des d10.
    reason:
      en: The text that we follow never names the die, but another revision of the same page does.
      fr: Le texte que nous suivons ne nomme jamais le dé, mais une autre révision de la même page le fait.
  - id: exploding
    text:
      en: As a house option, a 10 adds one more d10, which does not explode in turn.
      fr: En règle maison, un 10 ajoute un second d10, qui n’explose pas à son tour.
    reason:
      en: The source has no such rule. It gives three-Ars spells a slim chance, for tables that want one.
      fr: >-
        La source ne prévoit rien de tel. L’option laisse une petite chance aux sorts à trois Ars, pour les tables qui
        y tiennent.
