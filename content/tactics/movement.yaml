- kind: rule
  id: move
  name: {en: Spend the movement point, fr: Dépenser le point de déplacement}
  inputs:
    move_points: {type: integer, min: 0, default: 1, label: {en: Movement points, fr: Points de déplacement}}
  refuse:
    - id: no-movement
      when: move_points = 0
      because:
        en: The movement point of this turn is already spent.
        fr: Le point de déplacement de ce tour est déjà dépensé.
  steps:
    move_left: {formula: move_points - 1, label: &move_left {en: Movement left, fr: Déplacement restant}}
  outputs: [move_left]

- kind: rule
  id: change-posture
  name: {en: Change posture, fr: Changer de posture}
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

- kind: rule
  id: change-line
  name: {en: Change line, fr: Changer de ligne}
  inputs:
    from: &line
      label: {en: Current line, fr: Ligne actuelle}
      options:
        front: {en: Front line, fr: Première ligne}
        back: {en: Back line, fr: Ligne arrière}
  include: [move]
  steps:
    move: call("move", move_points)
    line:
      <<: *line
      label: {en: New line, fr: Nouvelle ligne}
      formula: if from = "front" then "back" else "front"
  outputs: [line, move.move_left]

- kind: rule
  id: reach
  name: {en: Reach a target, fr: Atteindre une cible}
  inputs:
    attack:
      label: {en: Attack, fr: Attaque}
      options:
        melee: {en: Melee, fr: Corps à corps}
        direct: {en: Direct shot, fr: Tir tendu}
        lobbed: {en: Lobbed shot, fr: Tir en cloche}
    attacker: {<<: *line, label: {en: Attacker’s line, fr: Ligne de l’attaquant}}
    target: {<<: *line, label: {en: Target’s line, fr: Ligne de la cible}}
    crossing: {type: boolean, default: false, label: {en: Crosses the front line, fr: Traverse la première ligne}}
  steps:
    possible:
      label: {en: Possible, fr: Possible}
      formula: attack != "melee" or (attacker = "front" and (target = "front" or crossing))
    opportunity_attack:
      label: {en: Opportunity attack, fr: Attaque d’opportunité}
      formula: possible and attack = "melee" and target = "back"
    opportunity_defence:
      label: {en: Opportunity defence, fr: Défense d’opportunité}
      formula: opportunity_attack or (attack = "direct" and target = "back")
  outputs: [possible, opportunity_attack, opportunity_defence]
