- kind: table
  id: extreme-rolls
  name: {en: Criticals and fumbles, fr: Réussites et échecs critiques}
  description:
    en: A low die makes a successful [[test|test]] critical. A fumble fails whatever the chance[[extreme-rolls#limits]].
    fr: >-
      Un dé très bas rend critique un [[test|jet]] réussi. Un échec critique reste un échec, quelle que soit la
      chance[[extreme-rolls#limits]].
  columns:
    key:
      label: {en: Result, fr: Résultat}
      options:
        critical: {en: Critical (this or less), fr: Réussite critique (au plus)}
        fumble: {en: Fumble (this or more), fr: Échec critique (au moins)}
    roll: {label: {en: d100, fr: d100}}
  rows:
    - {key: critical, roll: 5}
    - {key: fumble, roll: 96}
  rulings:
    - id: limits
      text:
        en: >-
          A success on {{ lookup("extreme-rolls", "critical").roll }} or under is critical. A roll of
          {{ lookup("extreme-rolls", "fumble").roll }} or over is a fumble, and always fails.
        fr: >-
          Une réussite sur {{ lookup("extreme-rolls", "critical").roll }} ou moins est critique. À partir de
          {{ lookup("extreme-rolls", "fumble").roll }}, c’est toujours un échec critique.
      reason:
        en: The offensive posture widens a critical range that the source does not give.
        fr: La posture offensive élargit une plage de critique que la source ne donne pas.

- kind: table
  id: movement-uses
  name: {en: Uses of the movement point, fr: Emplois du point de déplacement}
  description:
    en: Each of these takes the turn’s [[move|movement point]].
    fr: Chacun de ces emplois consomme le [[move|point de déplacement]] du tour.
  columns:
    key:
      label: {en: Use, fr: Emploi}
      options:
        move: {en: Move, fr: Se déplacer}
        hide: {en: Try to hide, fr: Tenter de se cacher}
        line: {en: Change line, fr: Changer de ligne}
        posture: {en: Change posture, fr: Changer de posture}
        skill: {en: Power a skill, fr: Activer une compétence}
    when: {type: text, label: {en: When, fr: Quand}}
  rows:
    - {key: move, when: &either {en: Before or after acting, fr: Avant ou après l’action}}
    - {key: hide, when: *either}
    - {key: line, when: *either}
    - {key: posture, when: {en: Before acting; once a turn, fr: Avant l’action ; une fois par tour}}
    - {key: skill, when: {en: In or out of turn as the skill says, fr: Pendant ou hors du tour selon la compétence}}

- kind: table
  id: reaching-the-back
  name: {en: Reaching the back line, fr: Atteindre la ligne arrière}
  description:
    en: >-
      What each attack needs to [[reach|reach]] the enemy’s back line, and how their front line may
      answer[[reach#direct-shots]].
    fr: >-
      Ce qu’il faut à chaque attaque pour [[reach|atteindre]] l’arrière ennemi, et la réaction qu’elle permet à sa
      première ligne[[reach#direct-shots]].
  columns:
    key:
      label: {en: Attack, fr: Attaque}
      options:
        melee: {en: Melee, fr: Corps à corps}
        direct: {en: Direct shot, fr: Tir tendu}
        lobbed: {en: Lobbed shot, fr: Tir en cloche}
    from: {type: text, label: {en: From, fr: Depuis}}
    answer: {type: text, label: {en: Answer, fr: Réaction}}
  rows:
    - key: melee
      from: {en: "The front line, by crossing", fr: "La première ligne, en traversant"}
      answer: {en: Opportunity attack or defence, fr: Attaque ou défense d’opportunité}
    - key: direct
      from: &anywhere {en: Either line, fr: L’une ou l’autre ligne}
      answer: {en: Opportunity defence, fr: Défense d’opportunité}
    - key: lobbed
      from: *anywhere
      answer: {en: None, fr: Aucune}
