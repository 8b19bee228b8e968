- kind: rule
  id: change-line
  name: {en: Change line, fr: Changer de ligne}
  description:
    en: Stepping up to the front line, or back from it, takes the movement point. It may be done before or after acting.
    fr: Monter en première ligne, ou s’en retirer, coûte le point de déplacement. Cela se fait avant ou après l’action.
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
  examples:
    - id: falling-back
      name: {en: Falling back, fr: Le repli}
      description:
        en: Wounded, Maud strikes one last blow and slips behind her companions.
        fr: Blessée, Maud porte un dernier coup et se glisse derrière ses compagnons.
      given: {from: front}
      expect: {line: back, move_left: 0}
    - id: already-spent
      name: {en: After a change of posture, fr: Après un changement de posture}
      given: {from: back, move_points: 0}
      refused: no-movement

- kind: rule
  id: reach
  name: {en: Reach a target, fr: Atteindre une cible}
  description:
    en: >-
      Melee is fought between the two front lines, unless the attacker crosses to reach the back. Shots reach either
      line from either line. When both an opportunity attack and a defence are offered, the front line chooses one.
    fr: >-
      Le corps à corps oppose les deux premières lignes, sauf si l’attaquant traverse pour gagner l’arrière. Les tirs
      vont de n’importe quelle ligne à n’importe quelle autre. Quand attaque et défense d’opportunité sont toutes deux
      offertes, la première ligne choisit.
  inputs:
    attack:
      label: {en: Attack, fr: Attaque}
      options:
        melee: {en: Melee, fr: Corps à corps}
        direct: {en: Direct shot, fr: Tir tendu}
        lobbed: {en: Lobbed shot, fr: Tir en cloche}
    attacker: {<<: *line, label: {en: Attacker’s line, fr: Ligne de l’attaquant}}
    target: {<<: *line, label: {en: Target’s line, fr: Ligne de la cible}}
    crossing:
      type: boolean
      default: false
      label: {en: Crosses the front line, fr: Traverse la première ligne}
      help: {en: To reach the back line in melee., fr: Pour atteindre l’arrière au corps à corps.}
  steps:
    melee: {formula: attack = "melee", quiet: true, label: {en: In melee, fr: Au corps à corps}}
    direct: {formula: attack = "direct", quiet: true, label: {en: Direct shot, fr: Tir tendu}}
    from_front: {formula: attacker = "front", quiet: true, label: {en: From the front, fr: Depuis l’avant}}
    at_back: {formula: target = "back", quiet: true, label: {en: At the back line, fr: Vers l’arrière}}
    possible:
      label: {en: Possible, fr: Possible}
      says:
        en: any shot, or melee from the front line, crossing to reach the back
        fr: tout tir, ou un corps à corps depuis la première ligne, en traversant pour atteindre l’arrière
      formula: not melee or (from_front and (not at_back or crossing))
    opportunity_attack:
      label: {en: Opportunity attack, fr: Attaque d’opportunité}
      formula: possible and melee and at_back
    opportunity_defence:
      label: {en: Opportunity defence, fr: Défense d’opportunité}
      formula: opportunity_attack or (direct and at_back)
  outputs: [possible, opportunity_attack, opportunity_defence]
  examples:
    - id: breaking-through
      name: {en: Breaking through, fr: La percée}
      description:
        en: A bandit rushes past Maud to get at Anselm, the surgeon. She may strike at him or shield her friend.
        fr: >-
          Un bandit déborde Maud pour s’en prendre à Anselme, le chirurgien. Elle peut le frapper au passage ou
          couvrir son ami.
      given: {attack: melee, attacker: front, target: back, crossing: true}
      expect: {possible: true, opportunity_attack: true, opportunity_defence: true}
    - id: over-their-heads
      name: {en: Over their heads, fr: Par-dessus les têtes}
      given: {attack: lobbed, attacker: back, target: back}
      expect: {possible: true, opportunity_defence: false}
    - id: out-of-reach
      name: {en: No melee from the back, fr: Pas de corps à corps depuis l’arrière}
      given: {attack: melee, attacker: back, target: front}
      expect: {possible: false}
  rulings:
    - id: shots
      text:
        en: A shot may be fired from either line, at either line.
        fr: Un tir peut partir de chaque ligne, et viser chaque ligne.
      reason:
        en: The source limits only melee.
        fr: La source ne limite que le corps à corps.
    - id: direct-shots
      text:
        en: Every direct shot at the back line offers an opportunity defence.
        fr: Tout tir tendu vers la ligne arrière offre une défense d’opportunité.
      reason:
        en: The source says that some shots do, and rules out only lobbed ones.
        fr: La source le dit de certains tirs, et n’écarte que les tirs en cloche.
    - id: crossing
      text:
        en: Only a character in the front line may cross the enemy’s.
        fr: Seul un personnage de première ligne peut traverser celle de l’ennemi.
      reason:
        en: The source denies melee to the back line, and makes no exception for crossing.
        fr: La source refuse le corps à corps à la ligne arrière, sans exception pour la traversée.
