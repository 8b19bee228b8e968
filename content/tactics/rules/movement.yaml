- kind: rule
  id: move
  name: {en: Spend the movement point, fr: Dépenser le point de déplacement}
  description:
    en: A character has one movement point a turn, to spend before or after acting on [[movement-uses|one of its uses]].
    fr: >-
      Un personnage dispose d’un point de déplacement par tour, qu’il consacre à
      [[movement-uses|l’un de ses emplois]], avant ou après avoir agi.
  inputs:
    move_points:
      type: integer
      min: 0
      default: 1
      label: {en: Movement points, fr: Points de déplacement}
      help: {en: Those still unspent this turn., fr: Ceux qui restent à dépenser ce tour-ci.}
  refuse:
    - id: no-movement
      when: move_points = 0
      because:
        en: The movement point of this turn is already spent.
        fr: Le point de déplacement de ce tour est déjà dépensé.
  steps:
    move_left: {formula: move_points - 1, label: &move_left {en: Movement left, fr: Déplacement restant}}
  outputs: [move_left]
  examples:
    - id: spent
      name: {en: The point is spent, fr: Le point est dépensé}
      given: {move_points: 1}
      expect: {move_left: 0}

- kind: rule
  id: change-posture
  name: {en: Change posture, fr: Changer de posture}
  description:
    en: >-
      Once a turn, before acting, a character may spend their movement point to take another posture. A knock-out puts
      them back in [[neutral|neutral]], at no cost.
    fr: >-
      Une fois par tour, avant d’agir, un personnage peut dépenser son point de déplacement pour changer de posture. Un
      KO le ramène sans frais à la posture [[neutral|neutre]].
  inputs:
    to: {to: posture, label: {en: New posture, fr: Nouvelle posture}}
    acted: {type: boolean, default: false, label: {en: Has acted, fr: A déjà agi}}
    changed: {type: boolean, default: false, label: {en: Has changed posture, fr: A déjà changé de posture}}
    ko: {type: boolean, default: false, label: {en: Knocked out, fr: KO}}
  include: [move]
  refuse:
    - id: after-acting
      when: acted and not ko
      because:
        en: A posture is changed before acting, not after.
        fr: On change de posture avant d’agir, pas après.
    - id: once-a-turn
      when: changed and not ko
      because:
        en: The posture has already changed this turn.
        fr: La posture a déjà changé ce tour-ci.
  steps:
    move_left:
      label: *move_left
      formula: if ko then move_points else call("move", move_points).move_left
    posture: {formula: if ko then "neutral" else to, label: {en: Posture, fr: Posture}}
  outputs: [posture, move_left]
  examples:
    - id: on-guard
      name: {en: On guard, fr: En garde}
      description:
        en: Maud sees the charge coming and plants her feet. She can still act, but not change line.
        fr: Maud voit venir la charge et se campe sur ses jambes. Elle peut encore agir, mais plus changer de ligne.
      given: {to: defensive}
      expect: {posture: defensive, move_left: 0}
    - id: too-late
      name: {en: "Strike first and guard later?", fr: "Frapper puis se couvrir ?"}
      given: {to: defensive, acted: true}
      refused: after-acting
    - id: knocked-out
      name: {en: Knocked out, fr: Mise KO}
      given: {to: offensive, ko: true}
      expect: {posture: neutral, move_left: 1}
  rulings:
    - id: neutral
      text:
        en: Going back to neutral by choice costs the point, like any other change.
        fr: Revenir de son plein gré à la posture neutre coûte le point, comme tout autre changement.
      reason:
        en: The source offers neutral as one of the choices when changing posture.
        fr: La source présente la posture neutre comme l’un des choix offerts lors d’un changement.
