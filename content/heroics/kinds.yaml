- kind: kind
  id: benefit
  name: {en: Benefit of extra effort, fr: Bénéfice d’un effort}
  plural: {en: Benefits of extra effort, fr: Bénéfices d’un effort}
  description:
    en: What an [[extra-effort|extra effort]] buys. Each effort gives one benefit, of the player’s choice.
    fr: >-
      Ce que procure un [[extra-effort|effort extraordinaire]]. Chaque effort donne un seul bénéfice, au choix du
      joueur.
  rules: [extra-effort]
  fields:
    effect: &effect {type: prose, optional: true, label: {en: Effect, fr: Effet}}
    lasts: &lasts
      optional: true
      filter: true
      label: {en: Lasts, fr: Durée}
      options:
        instant: {en: Instant, fr: Instantané}
        one-roll: {en: One roll, fr: Un jet}
        this-turn: {en: This turn, fr: Ce tour-ci}
        next-action: {en: Until the hero’s next action, fr: Jusqu’à la prochaine action du héros}
        next-turn: {en: Until the hero’s next turn, fr: Jusqu’au prochain tour du héros}
        end-of-next-turn: {en: Through the hero’s next turn, fr: Jusqu’au terme du prochain tour}
        scene: {en: The scene at most, fr: La scène au plus}
        for-good: {en: For good, fr: Définitif}
    ranks: {type: integer, min: 1, optional: true, label: {en: Ranks gained, fr: Rangs gagnés}}
    strains_power:
      type: boolean
      default: false
      filter: true
      label: {en: Not for permanent powers, fr: Sauf pouvoir permanent}
    defers_fatigue:
      type: boolean
      default: false
      label: {en: Fatigue waits for control to end, fr: La fatigue attend la fin de l’emprise}
    improves_roll: {type: boolean, default: false, label: {en: Improves a modifier, fr: Améliore un modificateur}}

- kind: kind
  id: use
  name: {en: Use of a hero point, fr: Usage d’un point de héros}
  plural: {en: Uses of a hero point, fr: Usages d’un point de héros}
  description:
    en: What one [[spend-point|hero point]] buys. Spending it takes no time, and is usually a reaction.
    fr: >-
      Ce que permet un [[spend-point|point de héros]]. La dépense est instantanée, et compte le plus souvent comme une
      réaction.
  fields:
    effect: *effect
    lasts: *lasts
    moment:
      default: any
      filter: true
      label: {en: When, fr: Quand}
      options:
        any: {en: At any time, fr: À tout moment}
        targeted: {en: When an effect targets the hero, fr: Quand un effet vise le héros}
        rolled: {en: Between a roll and its outcome, fr: Entre un jet et son verdict}
    own_rule: {type: boolean, default: false, label: {en: Has a rule of its own, fr: Suit sa propre règle}}

- kind: kind
  id: condition
  name: {en: Condition, fr: État}
  plural: {en: Conditions, fr: États}
  description:
    en: >-
      A state that a hero may be in. The source says only how effort and hero points change it. What it hinders is an
      optional rule of ours[[kind/condition#hindrance]].
    fr: >-
      L’état d’un héros. La source dit seulement ce qu’y changent l’effort et les points de héros. La gêne
      qu’il cause est une règle facultative de notre cru[[kind/condition#hindrance]].
  rules: [recover]
  fields:
    after_effort:
      to: condition
      optional: true
      label: {en: After an extra effort, fr: Après un effort extraordinaire}
    after_recovery:
      to: condition
      optional: true
      label: {en: After a hero point, fr: Après un point de héros}
    hindrance:
      type: integer
      signed: true
      optional: true
      label: {en: On d20 rolls (optional), fr: Aux jets de d20 (facultatif)}
    stops_actions: {type: boolean, default: false, filter: false, label: {en: Cannot act, fr: Ne peut pas agir}}
    short_by:
      type: integer
      min: 1
      optional: true
      label: {en: Suffered on failing to resist by, fr: Subi si la résistance échoue de}
  rulings:
    - id: hindrance
      text:
        en: >-
          Unless your game says otherwise, a fatigued or dazed hero takes a lesser penalty on every d20, and an
          exhausted one a major penalty. A stunned hero can only resist and spend points. Being dazed or stunned ends
          with the hero’s next turn, and fatigue with a rest.
        fr: >-
          Sauf si votre jeu en décide autrement, un héros fatigué ou hébété subit un malus simple à chaque d20, et un
          héros épuisé un malus majeur. Étourdi, il ne peut que résister et dépenser des points. Il cesse d’être hébété
          ou étourdi au terme de son prochain tour, et un repos efface sa fatigue.
      reason:
        en: The source names these conditions, and does not say what they do.
        fr: La source nomme ces états sans dire ce qu’ils font.

- kind: kind
  id: critical-effect
  name: {en: Critical effect, fr: Effet de critique}
  plural: {en: Critical effects, fr: Effets de critique}
  description:
    en: What a confirmed critical does. Each critical has one such effect.
    fr: Ce que produit un critique confirmé. Chaque critique n’a qu’un de ces effets.
  rules: [critical]
  fields:
    effect: *effect
    dc_bonus: {type: integer, signed: true, optional: true, label: {en: To the difficulty, fr: À la difficulté}}
    rank: {type: integer, optional: true, label: {en: Rank of the second effect, fr: Rang du second effet}}
    fells_minions: {type: boolean, default: false, label: {en: No check for a minion, fr: Pas de jet pour un sbire}}
    second_check: {type: boolean, default: false, label: {en: Second check, fr: Second jet}}
