- kind: rule
  id: spend-point
  name: {en: Spend a hero point, fr: Dépenser un point de héros}
  inputs:
    points: {type: integer, min: 0, default: 1, label: {en: Hero points, fr: Points de héros}}
  refuse:
    - id: no-point
      when: points = 0
      because:
        en: The hero has no point to spend.
        fr: Le héros n’a plus de point à dépenser.
  steps:
    points_left: {formula: points - 1, label: &points_left {en: Hero points left, fr: Points de héros restants}}
  outputs: [points_left]

- kind: rule
  id: extra-effort
  name: {en: Extra effort, fr: Effort extraordinaire}
  inputs:
    benefit: {to: benefit, label: {en: Benefit, fr: Bénéfice}}
    fatigue: {to: condition, default: fresh, label: {en: Fatigue, fr: Fatigue}}
    used: {type: boolean, default: false, label: {en: Already used this turn, fr: Déjà fait ce tour-ci}}
    permanent: {type: boolean, default: false, label: {en: Permanent power, fr: Pouvoir permanent}}
    controlled: {type: boolean, default: false, label: {en: Controlled or compelled, fr: Contrôlé ou contraint}}
    spend_point: {type: boolean, default: false, label: {en: Spend a hero point, fr: Dépenser un point de héros}}
  include: [spend-point]
  refuse:
    - id: once-a-turn
      when: used
      because:
        en: A hero makes one extra effort a turn.
        fr: Un héros ne fournit qu’un effort extraordinaire par tour.
    - id: no-effort-left
      when: not has(fatigue.after_effort)
      because:
        en: "An effort starts from fresh, fatigued or exhausted, and this hero is: {{ fatigue }}."
        fr: "Pour un effort, il faut être dispos, fatigué ou épuisé, et ce héros est : {{ fatigue }}."
    - id: permanent-power
      when: permanent and benefit.strains_power
      because:
        en: A permanent power cannot be pushed or bent.
        fr: Un pouvoir permanent ne se force ni ne se détourne.
  steps:
    points_left:
      label: *points_left
      formula: if spend_point then call("spend-point", points).points_left else points
    fatigue_next:
      label: {en: Fatigue next turn, fr: Fatigue au prochain tour}
      formula: if spend_point then fatigue else fatigue.after_effort
    deferred:
      label: {en: Only once control ends, fr: Seulement à la fin du contrôle}
      formula: benefit.defers_fatigue and controlled and not spend_point
  outputs: [fatigue_next, points_left, deferred]

- kind: table
  id: circumstances
  name: {en: Circumstance modifiers, fr: Modificateurs de circonstance}
  columns:
    key: {label: {en: Modifier, fr: Modificateur}}
    improved: {label: {en: With extra effort, fr: Avec un effort}}
  rows:
    - {key: -5, improved: -2}
    - {key: -2, improved: 0}
    - {key: 0, improved: 2}
    - {key: 2, improved: 5}
    - {key: 5, improved: 5}

- kind: rule
  id: effort-bonus
  name: {en: Improve a modifier, fr: Améliorer un modificateur}
  inputs:
    modifier: {type: integer, picks: {from: circumstances}, label: {en: Modifier, fr: Modificateur}}
  refuse:
    - id: not-a-circumstance
      when: not has(lookup("circumstances", modifier))
      because:
        en: "{{ modifier }} is not a circumstance modifier."
        fr: "{{ modifier }} n’est pas un modificateur de circonstance."
  steps:
    improved: lookup("circumstances", modifier).improved
  outputs: [improved]

- kind: rule
  id: reroll
  name: {en: Heroic reroll, fr: Relance héroïque}
  inputs:
    first: {type: integer, min: 1, max: 20, label: {en: First die, fr: Premier dé}}
  include: [spend-point]
  steps:
    spent: call("spend-point", points)
    die: {formula: 1d20, label: {en: New die, fr: Nouveau dé}}
    second: {formula: if die <= 10 then die + 10 else die, label: {en: Second result, fr: Second résultat}}
    result: {formula: "max(first, second)", label: {en: Result kept, fr: Résultat gardé}}
  outputs: [result, spent.points_left]

- kind: rule
  id: recover
  name: {en: Recover at once, fr: Récupérer sur-le-champ}
  inputs:
    condition: {to: condition, label: {en: Condition, fr: État}}
  include: [spend-point]
  refuse:
    - id: beyond-recovery
      when: not has(condition.after_recovery)
      because:
        en: A hero point does nothing for this condition.
        fr: Un point de héros ne change rien à cet état.
  steps:
    spent: call("spend-point", points)
    condition_after: condition.after_recovery
  outputs: [condition_after, spent.points_left]

- kind: rule
  id: attack
  name: {en: Attack, fr: Attaque}
  inputs:
    bonus: {type: integer, label: {en: Attack bonus, fr: Bonus d’attaque}}
    defence: {type: integer, label: {en: Defence, fr: Défense}}
    threat: {type: integer, min: 1, max: 20, default: 20, label: {en: Threat from, fr: Menace dès}}
  steps:
    die: {formula: 1d20, label: {en: Die, fr: Dé}}
    total: {formula: die + bonus, label: {en: Total, fr: Total}}
    hit: {formula: die = 20 or (die > 1 and total >= defence), label: {en: Hit, fr: Touché}}
    critical: {formula: hit and die >= threat and total >= defence, label: {en: Critical, fr: Critique}}
  outputs: [hit, critical]

- kind: rule
  id: critical
  name: {en: Use a critical, fr: Employer un critique}
  inputs:
    choice: {to: critical-effect, label: {en: Effect, fr: Effet}}
    dc: {type: integer, label: {en: Difficulty to resist, fr: Difficulté pour résister}}
    minion: {type: boolean, default: false, label: {en: Against a minion, fr: Contre un sbire}}
  steps:
    dc_after: {formula: dc + (choice.dc_bonus otherwise 0), label: {en: Final difficulty, fr: Difficulté finale}}
    automatic:
      label: {en: Worst effect with no check, fr: Pire effet sans jet}
      formula: minion and choice.fells_minions
  outputs: [dc_after, automatic, choice.second_check]
