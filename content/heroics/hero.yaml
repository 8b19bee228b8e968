kind: sheet
name: {en: Hero, fr: Héros}
description:
  en: Keeps count of a hero’s points, fatigue and conditions, from turn to turn and from one session to the next.
  fr: Tient le compte des points, de la fatigue et des états d’un héros, de tour en tour et de séance en séance.
fields:
  points: {type: integer, min: 0, default: 1, label: {en: Hero points, fr: Points de héros}}
  fatigue: {to: condition, default: fresh, label: {en: Fatigue, fr: Fatigue}}
  bonus: {type: integer, default: 8, label: {en: Attack bonus, fr: Bonus d’attaque}}
  threat: {type: integer, min: 1, max: 20, default: 20, label: {en: Threat number, fr: Seuil de menace}}
  force: {type: integer, default: 18, label: {en: Difficulty to resist their hits, fr: Difficulté de leurs coups}}
  own_defence: {type: integer, default: 16, label: {en: Defence, fr: Défense}}
  toughness: {type: integer, default: 8, label: {en: Bonus to resist, fr: Bonus de résistance}}
  minion: {type: boolean, default: false, label: {en: Minion, fr: Sbire}}
  used: {type: boolean, default: false, quiet: true, label: {en: Effort made this turn, fr: Effort fourni ce tour-ci}}
  last_d20: {type: integer, min: 1, max: 20, optional: true, quiet: true, label: {en: Last d20, fr: Dernier d20}}
derived:
  controlled:
    quiet: true
    label: {en: Controlled or compelled, fr: Contrôlé ou contraint}
    formula: under_control or compelled
  conditions:
    quiet: true
    label: {en: Conditions, fr: États}
    formula: "unique([fatigue] + [blow.condition for blow in suffering])"
  circumstance:
    signed: true
    label: {en: Modifier to rolls, fr: Modificateur aux jets}
    formula: min(state.hindrance otherwise 0 for state in conditions) otherwise 0
  modifier:
    quiet: true
    signed: true
    label: {en: With extra effort, fr: Avec l’effort}
    formula: >
      if any(gain.benefit.improves_roll for gain in gained)
      then call("effort-bonus", modifier=circumstance).improved else circumstance
  dc_of_hits:
    label: {en: Difficulty of their hits now, fr: Difficulté actuelle de leurs coups}
    formula: force + sum(gain.benefit.ranks otherwise 0 for gain in gained if gain.benefit.strains_power)
  out: {formula: felled or fatigue = "incapacitated", quiet: true, label: {en: Incapacitated, fr: Hors de combat}}
checks:
  - {id: down, when: out, message: {en: Incapacitated, fr: Hors de combat}, skip_turn: true}
glance: [points, fatigue, own_defence]
initiative: 1d20

effects:
  suffering:
    name: {en: Condition, fr: État}
    fields:
      condition: {to: condition, label: {en: Condition, fr: État}}
    lasts: 1 round
  felled: {name: {en: Felled by a hit, fr: Abattu par un coup}}
  under_control: {name: {en: Controlled, fr: Contrôlé}}
  compelled: {name: {en: Compelled, fr: Contraint}}
  advantage: {name: {en: Borrowed advantage, fr: Avantage emprunté}, lasts: 1 round}
  gained:
    name: {en: Benefit, fr: Bénéfice}
    fields:
      benefit: &benefit {to: benefit, label: {en: Benefit, fr: Bénéfice}}
    until: new-scene
    moments:
      turn-end: {when: 'has(benefit.lasts) and benefit.lasts = "this-turn"', ends: [gained]}
      turn-start: {when: 'has(benefit.lasts) and benefit.lasts in ["next-turn", "next-action"]', ends: [gained]}
  strain:
    name: {en: Fatigue to come, fr: Fatigue à venir}
    fields:
      benefit: *benefit
      promised: {type: boolean, label: {en: Point promised, fr: Point promis}}
    moments:
      turn-start:
        - when: not out and not call("extra-effort", benefit, controlled).deferred
          rule: extra-effort
          fills: {used: false, controlled: false, spend_point: promised and points > 0}
          writes: {fatigue: fatigue_next, points: points_left}
          ends: [strain]
          says:
            - {when: spend_point, text: {en: A point cancels the fatigue., fr: Un point annule la fatigue.}}
            - {text: {en: "The effort tells: {{ fatigue_next }}.", fr: "L’effort se paie : {{ fatigue_next }}."}}

moments:
  turn-start: {writes: {used: false}}
  new-scene: {name: {en: New scene, fr: Nouvelle scène}, ends: [suffering, felled]}
  rest: {name: {en: Rest, fr: Repos}, writes: {fatigue: '"fresh"'}, ends: [strain, suffering, felled]}
  new-sitting: {name: {en: New session, fr: Nouvelle séance}, writes: {points: 1}}

actions:
  strike:
    name: {en: Attack, fr: Attaquer}
    refuse: &able
      - &standing {id: out, when: out, because: {en: Incapacitated., fr: Hors de combat.}}
      - id: cannot-act
        when: any(state.stops_actions for state in conditions)
        because: {en: A condition stops this hero from acting., fr: Un état empêche ce héros d’agir.}
    targets:
      rule: attack
      fills: {bonus: bonus + modifier, defence: target.own_defence}
      # A die that has been rerolled is not rerolled again.
      writes: &remembers {last_d20: if has(face) then none else die}
      ends: &spends-bonus
        gained: {where: gained.benefit.improves_roll}
      next:
        critical: {when: critical, waits: true}
        target.resist: {when: hit and not critical, waits: true, fills: {dc: dc_of_hits, face: none}}
        reroll: {when: not hit and not has(face) and points > 0, fills: {redo: '"strike"'}}
      says: &hit
        - {when: critical, text: {en: Critical hit., fr: Coup critique.}}
        - {when: hit, text: {en: Hit., fr: Touché.}}
        - {text: {en: Missed., fr: Manqué.}}
  resist:
    name: {en: Resist a hit, fr: Résister à un coup}
    rule: withstand-hit
    inputs:
      undone: &undone {to: condition, optional: true, label: {en: Condition to take back, fr: État à annuler}}
    fills: {bonus: toughness + modifier}
    writes: *remembers
    ends:
      <<: *spends-bonus
      # A reroll takes back what the first die did.
      suffering: {when: has(face) and has(undone), where: suffering.condition = undone, at_most: 1}
      felled: {when: has(face)}
    starts:
      suffering: {when: has(harm) and harm != "incapacitated", fills: {condition: harm}}
      felled: {when: has(harm) and harm = "incapacitated"}
    next:
      reroll: {when: not success and not has(face) and points > 0, fills: {redo: '"resist"', undone: harm}}
    says:
      - {when: has(harm) and harm = "incapacitated", text: {en: The hit tells., fr: Le coup porte.}}
      - {when: has(harm), text: {en: "{{ harm }}.", fr: "{{ harm }}."}}
      - {text: {en: Unharmed., fr: Indemne.}}
  critical:
    offered_only: true
    targets:
      rule: critical
      fills: {dc: dc_of_hits, minion: target.minion}
      starts:
        target.felled: {when: automatic}
      next:
        target.resist: {when: not automatic, waits: true, fills: {dc: dc_after}}
      says:
        - {when: automatic, text: {en: The minion falls., fr: Le sbire s’écroule.}}
        - {when: second_check, text: {en: The second effect is resisted apart., fr: On résiste à part au second effet.}}
        - {text: {en: "Difficulty to resist: {{ dc_after }}.", fr: "Difficulté pour résister : {{ dc_after }}."}}
  extra-effort:
    rule: extra-effort
    refuse: [*standing]
    asks: [spend_point]
    writes: {used: true}
    starts:
      gained: {when: not has(benefit.lasts) or benefit.lasts != "instant"}
      strain: {fills: {promised: spend_point}}
      under_control: {when: deferred and not controlled}
    next:
      break-free: {when: benefit.defers_fatigue}
    says:
      - when: spend_point
        text:
          en: "{{ benefit }}. A point will cancel the fatigue."
          fr: "{{ benefit }}. Un point annulera la fatigue."
      - when: deferred
        text:
          en: "{{ benefit }}. Once control ends: {{ fatigue_next }}."
          fr: "{{ benefit }}. À la fin de l’emprise : {{ fatigue_next }}."
      - text:
          en: "{{ benefit }}. Next turn: {{ fatigue_next }}."
          fr: "{{ benefit }}. Au prochain tour : {{ fatigue_next }}."
  reroll:
    rule: reroll
    inputs:
      redo:
        optional: true
        label: {en: Roll to judge again, fr: Jet à rejuger}
        options:
          strike: {en: Attack, fr: Attaque}
          resist: {en: Resistance, fr: Résistance}
      dc: {type: integer, optional: true, label: {en: Difficulty, fr: Difficulté}}
      undone: *undone
    refuse:
      - id: no-roll
        when: not has(last_d20)
        because: {en: No d20 is left to reroll., fr: Aucun d20 n’est à relancer.}
    fills: {first: last_d20}
    writes: {points: points_left, last_d20: none}
    next:
      resist: {when: has(redo) and redo = "resist", fills: {face: result}}
      strike: {when: has(redo) and redo = "strike", fills: {face: result}}
  recover:
    rule: recover
    refuse:
      - id: nothing-to-end
        when: not any(has(state.after_recovery) for state in conditions)
        because: {en: This hero has nothing to recover from., fr: Ce héros n’a rien dont il puisse récupérer.}
    choices:
      condition: "[state for state in conditions if has(state.after_recovery)]"
    writes:
      points: points_left
      fatigue: if condition = fatigue then condition_after else fatigue
    ends:
      suffering: {where: suffering.condition = condition}
    says: {text: {en: "No longer: {{ condition }}.", fr: "N’est plus : {{ condition }}."}}
  spend-point:
    rule: spend-point
    inputs:
      use: {to: use, optional: true, label: {en: Use, fr: Usage}}
    asks: [use]
    choices:
      use: '[offered for offered in entries("use") if not offered.own_rule]'
    writes: {points: points_left}
    starts:
      advantage: {when: has(use.lasts) and use.lasts = "end-of-next-turn"}
  check:
    name: {en: Other check, fr: Autre jet}
    rule: d20-check
    refuse: *able
    inputs:
      score: {type: integer, default: 0, label: {en: Hero’s bonus, fr: Bonus du héros}}
    asks: [score]
    fills: {bonus: score + modifier}
    writes: *remembers
    ends: *spends-bonus
  break-free:
    name: {en: Shake off an effect, fr: Se libérer d’un effet}
    rule: d20-check
    fills: {bonus: toughness + modifier}
    writes: *remembers
    ends:
      <<: *spends-bonus
      under_control: {when: success}
      compelled: {when: success}
  earn-point:
    name: {en: Earn a point, fr: Gagner un point}
    writes: {points: points + 1}
  attack:
    name: {en: Attack roll alone, fr: Jet d’attaque seul}
    help: {en: With no target and no modifier., fr: Sans cible ni modificateur.}
    rule: attack
    writes: *remembers
    says: *hit

examples:
  - id: rooftop
    name: {en: On the rooftops, fr: Sur les toits}
    steps:
      - {add: Mistral}
      - {add: Titan, from: iron-bruiser}
      - act: extra-effort
        given: {benefit: power}
        expect: {fatigue: fresh}
        note: {en: Mistral puts all she has into one gust., fr: Mistral met toutes ses forces dans une seule rafale.}
      - {act: strike, targets: [Titan], dice: [3], expect: {hit: false}}
      - act: reroll
        dice: [4]
        expect: {result: 14, points: 0}
        note: {en: She will not waste that effort., fr: Elle refuse d’avoir forcé pour rien.}
      - {act: strike, expect: {hit: true}}
      - {who: Titan, act: resist, dice: [3], expect: {harm: stunned}}
      - {turn: next}
      - {act: strike, targets: [Mistral], refused: cannot-act}
      - {turn: next, expect: {Mistral.fatigue: fatigued, Titan.conditions: [fresh]}}
