- kind: kind
  id: foe
  name: {en: Foe, fr: Adversaire}
  plural: {en: Foes, fr: Adversaires}
  description:
    en: Someone to test the rules on. Each can join the Table page from their own[[kind/foe#original]].
    fr: >-
      De quoi mettre les règles à l’épreuve. Chacun peut rejoindre la page Table depuis la sienne[[kind/foe#original]].
  sheet: fighter
  fields:
    hp: {type: integer, min: 1, filter: true, label: {en: Hit points, fr: Points de vie}}
    line:
      default: front
      filter: true
      label: {en: Line, fr: Ligne}
      options:
        front: {en: Front line, fr: Première ligne}
        back: {en: Back line, fr: Ligne arrière}
    usual_attack:
      default: melee
      label: {en: Usual attack, fr: Attaque habituelle}
      options:
        melee: {en: Melee, fr: Corps à corps}
        direct: {en: Direct shot, fr: Tir tendu}
        lobbed: {en: Lobbed shot, fr: Tir en cloche}
    to_hit: {type: integer, label: {en: Attack (%), fr: Attaque (%)}}
    weapon: {type: integer, min: 0, label: {en: Weapon damage, fr: Dégâts de l’arme}}
    dodge: {type: integer, label: {en: Dodge (%), fr: Esquive (%)}}
    soak: {type: integer, label: {en: Soak (%), fr: Encaissement (%)}}
  rulings:
    - id: original
      text:
        en: These foes and their figures are ours. Use your own game’s if it has any.
        fr: Ces adversaires et leurs valeurs sont de notre cru. Préférez-leur ceux de votre jeu, s’il en a.
      reason:
        en: The source describes no opponent.
        fr: La source ne décrit aucun adversaire.

- kind: foe
  id: pikeman
  name: {en: Pikeman, fr: Piquier}
  hp: 24
  to_hit: 50
  weapon: 10
  dodge: 20
  soak: 45
  description:
    en: >-
      A paid soldier, who holds the front until he sees a gap in yours.
    fr: >-
      Un soldat à gages, qui tient la première ligne jusqu’à ce qu’il voie une brèche dans la vôtre.

- kind: foe
  id: crossbowman
  name: {en: Crossbowman, fr: Arbalétrier}
  hp: 16
  line: back
  usual_attack: direct
  to_hit: 55
  weapon: 9
  dodge: 30
  soak: 20
  description:
    en: >-
      He takes the [[focus|focus]] posture and picks off healers from behind his friends.
    fr: >-
      Il prend la posture [[focus|focus]] et abat les soigneurs, à l’abri de ses camarades.

- kind: foe
  id: slinger
  name: {en: Slinger, fr: Frondeuse}
  hp: 14
  line: back
  usual_attack: lobbed
  to_hit: 40
  weapon: 6
  dodge: 50
  soak: 15
  description:
    en: >-
      Her stones do little harm, but no front line can stop them.
    fr: >-
      Ses pierres font peu de mal, mais aucune première ligne ne les arrête.

- kind: foe
  id: ogre-reaver
  name: {en: Ogre reaver, fr: Ogre pillard}
  hp: 60
  to_hit: 45
  weapon: 15
  dodge: 10
  soak: 55
  description:
    en: >-
      It takes the [[offensive|offensive]] posture at once. Meet it with your guard up and a healer behind you.
    fr: >-
      Il prend d’emblée la posture [[offensive|offensive]]. Attendez-le de pied ferme, un soigneur derrière vous.
