- kind: kind
  id: foe
  name: {en: Foe, fr: Adversaire}
  plural: {en: Foes, fr: Adversaires}
  description:
    en: Someone to test the rules on. Each can join the Table page from their own[[kind/foe#original]].
    fr: >-
      De quoi mettre les règles à l’épreuve. Chacun peut rejoindre la page Table depuis la sienne[[kind/foe#original]].
  sheet: hero
  fields:
    bonus: {type: integer, signed: true, label: {en: Attack bonus, fr: Bonus d’attaque}}
    threat: {type: integer, min: 1, max: 20, default: 20, label: {en: Threat number, fr: Seuil de menace}}
    force: {type: integer, label: {en: Difficulty to resist their hits, fr: Difficulté de leurs coups}}
    own_defence: {type: integer, filter: true, label: {en: Defence, fr: Défense}}
    toughness: {type: integer, signed: true, label: {en: Bonus to resist, fr: Bonus de résistance}}
    minion: {type: boolean, default: false, filter: true, label: {en: Minion, fr: Sbire}}
    points: {type: integer, min: 0, default: 0, label: {en: Hero points, fr: Points de héros}}
  rulings:
    - id: original
      text:
        en: These foes and their figures are ours. Use your own game’s if it has any.
        fr: Ces adversaires et leurs valeurs sont de notre cru. Préférez-leur ceux de votre jeu, s’il en a.
      reason:
        en: The source describes no opponent.
        fr: La source ne décrit aucun adversaire.

- kind: foe
  id: hired-thug
  name: {en: Hired thug, fr: Homme de main}
  bonus: 3
  force: 14
  own_defence: 12
  toughness: 3
  minion: true
  description:
    en: >-
      They come by the van load, and fall at the first blow that tells.
    fr: >-
      Ils arrivent par camionnettes entières, et tombent au premier coup qui porte.

- kind: foe
  id: iron-bruiser
  name: {en: Iron bruiser, fr: Colosse de fer}
  bonus: 6
  force: 22
  own_defence: 13
  toughness: 10
  description:
    en: >-
      Easy to hit and hard to hurt. This is what extra effort is for.
    fr: >-
      Facile à toucher, difficile à blesser : c’est pour lui qu’existe l’effort extraordinaire.

- kind: foe
  id: masked-duellist
  name: {en: Masked duellist, fr: Duelliste masquée}
  bonus: 10
  threat: 18
  force: 16
  own_defence: 20
  toughness: 5
  description:
    en: >-
      Her blade finds every gap, but one solid blow will stop her.
    fr: >-
      Sa lame trouve toutes les failles, mais un seul coup franc suffit à l’arrêter.

- kind: foe
  id: mesmerist
  name: {en: Mesmerist, fr: Hypnotiseur}
  bonus: 7
  force: 19
  own_defence: 15
  toughness: 6
  points: 1
  description:
    en: >-
      A hero who fails to resist his gaze may be left [[controlled|controlled]], if the GM prefers, in place of the
      usual harm.
    fr: >-
      Si le MJ le préfère, le héros qui ne résiste pas à son regard est [[controlled|contrôlé]], au lieu de subir l’état
      habituel.
