- kind: rule
  id: d20-check
  name: {en: Check, fr: Jet de d20}
  description:
    en: An optional rule[[withstand-hit#harm]]. A check succeeds when d20 + bonus meets the difficulty.
    fr: Une règle facultative[[withstand-hit#harm]]. Un jet réussit si d20 + bonus atteint la difficulté.
  inputs:
    bonus: {type: integer, default: 0, label: {en: Bonus, fr: Bonus}}
    dc: {type: integer, label: {en: Difficulty, fr: Difficulté}}
    face:
      type: integer
      min: 1
      max: 20
      optional: true
      label: {en: Die already rolled, fr: Dé déjà jeté}
      help: {en: The result of a heroic reroll., fr: Le résultat d’une relance héroïque.}
  steps:
    die: {formula: face otherwise 1d20, label: {en: Die, fr: Dé}}
    total: {formula: die + bonus, label: {en: Total, fr: Total}}
    success: {formula: total >= dc, label: {en: Success, fr: Réussite}}
  outputs: [success, total, die]
  examples:
    - id: just-enough
      name: {en: Just enough, fr: Tout juste}
      given: {bonus: 6, dc: 15}
      dice: [9]
      expect: {success: true}

- kind: rule
  id: withstand-hit
  name: {en: Resist a hit, fr: Résister à un coup}
  description:
    en: >-
      An optional rule[[withstand-hit#harm]]. The target makes a [[d20-check|check]] against the attack’s difficulty,
      and [[kind/condition|suffers more]] the further it falls short. A minion who fails is out of the fight.
    fr: >-
      Une règle facultative[[withstand-hit#harm]]. La cible fait un [[d20-check|jet]] contre la difficulté de l’attaque,
      et [[kind/condition|souffre d’autant plus]] qu’elle en est loin. Un sbire qui échoue est hors de combat.
  include: [d20-check]
  inputs:
    minion: {type: boolean, default: false, label: {en: Minion, fr: Sbire}}
  steps:
    check: call("d20-check", bonus, dc, face)
    worst:
      quiet: true
      label: {en: Band reached, fr: Palier atteint}
      says:
        en: the highest that the failure reaches, or the last for a minion
        fr: le plus haut que l’échec atteigne, ou le dernier pour un sbire
      formula: >
        max(state.short_by for state in entries("condition")
        if has(state.short_by) and (minion or state.short_by <= dc - check.total))
    harm:
      label: {en: Condition suffered, fr: État subi}
      says:
        en: the worst condition that the failure reaches
        fr: le pire état que l’échec atteigne
      formula: >
        if check.success or not has(worst) then none
        else first(state for state in entries("condition") if has(state.short_by) and state.short_by = worst)
  outputs: [check.success, harm, check.die]
  examples:
    - id: reeling
      name: {en: Sent reeling, fr: Un coup qui sonne}
      given: {bonus: 6, dc: 18}
      dice: [6]
      expect: {harm: stunned}
  rulings:
    - id: harm
      text:
        en: >-
          Unless your game says otherwise, turns go by a d20, highest first, and a hit is resisted with a d20 check. A
          failure dazes, stuns or incapacitates, by how far it falls short. Any failure fells a minion.
        fr: >-
          Sauf si votre jeu en décide autrement, on agit dans l’ordre décroissant d’un d20, et l’on résiste à un coup
          par un jet de d20. Selon son ampleur, l’échec laisse hébété, étourdi ou hors de combat. Tout échec abat un
          sbire.
      reason:
        en: The source speaks of checks to resist, and leaves them to rules that we do not have.
        fr: La source parle de jets de résistance, mais les laisse à des règles que nous n’avons pas.
