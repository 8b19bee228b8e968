- kind: kind
  id: foe
  name: {en: Foe, fr: Adversaire}
  plural: {en: Foes, fr: Adversaires}
  description:
    en: Someone to test the rules on. Each can join the Table page from their own[[kind/foe#original]].
    fr: >-
      De quoi mettre les règles à l’épreuve. Chacun peut rejoindre la page Table depuis la sienne[[kind/foe#original]].
  sheet: caster
  fields:
    hp: {type: integer, min: 1, filter: true, label: {en: Hit points, fr: Points de vie}}
    armour: {type: integer, min: 0, default: 0, label: {en: Armour, fr: Armure}}
    attack: {type: integer, label: {en: Attack, fr: Attaque}}
    weapon: {type: integer, min: 0, default: 1, label: {en: Weapon (d6), fr: Arme (d6)}}
    ref: {type: integer, label: {en: REF, fr: REF}}
    con: {type: integer, label: {en: CON, fr: CON}}
    int: {type: integer, min: 0, label: {en: INT, fr: INT}}
    vol: {type: integer, min: 0, label: {en: VOL, fr: VOL}}
    ess: {type: integer, min: 0, default: 0, label: {en: ESS, fr: ESS}}
    magic: {type: integer, min: 0, optional: true, label: {en: Magic, fr: Magie}}
  rulings:
    - id: original
      text:
        en: These foes and their figures are ours. Use your own game’s if it has any.
        fr: Ces adversaires et leurs valeurs sont de notre cru. Préférez-leur ceux de votre jeu, s’il en a.
      reason:
        en: The source describes no opponent.
        fr: La source ne décrit aucun adversaire.

- kind: foe
  id: highwayman
  name: {en: Highwayman, fr: Brigand de grand chemin}
  hp: 10
  armour: 1
  attack: 5
  ref: 4
  con: 3
  int: 2
  vol: 2
  description:
    en: >-
      He wants a purse, not a fight, and yields once he is badly hurt.
    fr: >-
      Il en veut à une bourse, pas à une vie, et se rend dès qu’il est sérieusement blessé.

- kind: foe
  id: grey-wolf
  name: {en: Grey wolf, fr: Loup gris}
  hp: 8
  attack: 6
  ref: 6
  con: 4
  int: 1
  vol: 2
  description:
    en: >-
      Too quick for most darts, but weak of will. It never comes alone.
    fr: >-
      Trop vif pour la plupart des dards, mais sans grande volonté. Il ne vient jamais seul.

- kind: foe
  id: bridge-troll
  name: {en: Bridge troll, fr: Troll du pont}
  hp: 35
  armour: 3
  attack: 6
  weapon: 2
  ref: 2
  con: 8
  int: 1
  vol: 4
  description:
    en: >-
      Small spells glance off its hide. It is far easier to fool than to fell.
    fr: >-
      Les petits sorts ricochent sur son cuir. Il est bien plus facile à berner qu’à abattre.

- kind: foe
  id: renegade-adept
  name: {en: Renegade adept, fr: Adepte renégate}
  hp: 14
  attack: 3
  ref: 3
  con: 3
  int: 5
  vol: 5
  ess: 5
  magic: 4
  description:
    en: >-
      She pins the strongest foe with [[nail-the-shadow]], throws a [[fire-seed]] at the others, and keeps [[loose-end]]
      for any spell that is held against her.
    fr: >-
      Elle réserve [[nail-the-shadow]] au plus fort, [[fire-seed]] aux autres, et [[loose-end]] à tout sort que l’on
      maintient contre elle.
