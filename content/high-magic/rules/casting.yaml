- kind: rule
  id: pool
  name: {en: Dice for the turn, fr: Dés du tour}
  inputs:
    psyche: {type: integer, min: 0, label: {en: Psyche, fr: Psyché}}
    supernatural: {type: integer, min: 0, default: 0, label: {en: Supernatural Psyche, fr: Psyché surnaturelle}}
    prescience: {type: integer, min: 0, default: 0, label: {en: Prescience, fr: Prescience}}
    borrow: {type: integer, min: 0, default: 0, label: {en: Dice borrowed, fr: Dés empruntés}}
    owed: {type: integer, min: 0, default: 0, label: {en: Dice owed, fr: Dés dus}}
  refuse:
    - id: past-prescience
      when: borrow > prescience
      because:
        en: A mage borrows no more dice than their Prescience.
        fr: Un mage n’emprunte pas plus de dés qu’il n’a de Prescience.
    - id: past-next-turn
      when: borrow > psyche + supernatural
      because:
        en: The next turn does not hold that many dice.
        fr: Le prochain tour ne compte pas autant de dés.
  steps:
    dice:
      label: {en: Dice, fr: Dés}
      formula: max(psyche + supernatural - owed, 0) + borrow
    owed_next: {formula: borrow, label: {en: Dice owed next turn, fr: Dés dus au prochain tour}}
  outputs: [dice, owed_next]

- kind: rule
  id: die
  name: {en: One die of high magic, fr: Un dé de haute magie}
  inputs:
    exploding: {type: boolean, default: false, label: {en: Exploding 10s, fr: 10 explosifs}}
  steps:
    first: {formula: 1d10, label: {en: Die, fr: Dé}}
    result:
      label: {en: Result, fr: Résultat}
      formula: if exploding and first = 10 then first + 1d10 else first
  outputs: [result]

- kind: rule
  id: cast
  name: {en: Compose and cast, fr: Composer et lancer}
  include: [design, die]
  inputs:
    dice: &dice {type: integer, min: 0, label: {en: Dice, fr: Dés}}
    affinity: &affinity {type: integer, label: {en: Affinity, fr: Affinité}}
    carried: &carried {type: integer, min: 0, default: 0, label: {en: Successes carried, fr: Réussites reportées}}
    dice_left: &dice_left {type: integer, min: 0, default: 0, label: {en: Dice held back, fr: Dés gardés}}
    exalted: &exalted {type: boolean, default: false, label: {en: Exalted affinity, fr: Affinité exaltée}}
  refuse:
    - id: weakness
      when: affinity < 0
      because:
        en: A negative affinity is a weakness, and no spell can draw on it.
        fr: Une affinité négative est une faiblesse, et aucun sort ne peut y puiser.
  steps:
    design: call("design", virtus, locus, aetas, repeats, perfection, erudition)
    successes:
      label: {en: Successes, fr: Réussites}
      formula: count(dice, call("die", exploding).result > design.threshold) + carried
    outcome:
      label: {en: Outcome, fr: Issue}
      options:
        cast: {en: Cast, fr: Lancé}
        top-up: {en: Roll the rest or give up, fr: Compléter ou renoncer}
        accumulate: {en: Accumulate or give up, fr: Accumuler ou renoncer}
        failed: {en: Failed, fr: Échec}
      formula: >
        if successes >= design.degree then "cast"
        else if successes = 0 then "failed"
        else if dice_left > 0 then "top-up"
        else "accumulate"
    success: {formula: outcome = "cast", quiet: true, label: {en: Spell cast, fr: Sort lancé}}
    overpower:
      label: {en: Overpower, fr: Surpuissance}
      formula: max(successes - design.degree, 0)
    points:
      label: {en: Points to share, fr: Points à répartir}
      formula: if success then affinity + overpower * (if exalted then 3 else 2) else 0
  outputs: [success, design.degree, design.threshold, outcome, successes, overpower, points]
  examples:
    - id: fatigue-spell
      name: {en: The fatigue spell, fr: Le sort de fatigue}
      given: {virtus: 3, locus: 1, perfection: 1, dice: 10, affinity: 3}
      dice: [9, 10, 2, 9, 5, 10, 8, 9, 1, 10]
      expect: {degree: 4, threshold: 8, successes: 6, overpower: 2, points: 7}

- kind: rule
  id: cast-spell
  name: {en: Cast a known spell, fr: Lancer un sort connu}
  inputs:
    spell: &spell {to: ars-spell, label: {en: Spell, fr: Sort}}
    dice: *dice
    affinity: *affinity
    perfection: {type: integer, min: 0, default: 0, label: {en: Perfection, fr: Perfection}}
    erudition: {type: integer, min: 0, default: 0, label: {en: Long incantation, fr: Longue incantation}}
    carried: *carried
    dice_left: *dice_left
    exalted: *exalted
  include: [die]
  steps:
    cast: >
      call("cast", virtus=spell.virtus.level, locus=spell.locus.level, aetas=spell.aetas.level, repeats=spell.repeats,
      perfection, erudition, dice, affinity, carried, dice_left, exalted, exploding)
  outputs: [cast.success, cast.degree, cast.threshold, cast.outcome, cast.successes, cast.overpower, cast.points]

- kind: rule
  id: may-cast
  name: {en: Within a mage’s mastery, fr: À la portée d’un mage}
  inputs:
    spell: *spell
    skill_virtus: {type: integer, min: 0, default: 0, label: {en: Virtus skill, fr: Compétence en Virtus}}
    skill_locus: {type: integer, min: 0, default: 0, label: {en: Locus skill, fr: Compétence en Locus}}
    skill_aetas: {type: integer, min: 0, default: 0, label: {en: Aetas skill, fr: Compétence en Aetas}}
    exalted_ars: {type: boolean, default: false, label: {en: Exalted Ars, fr: Ars exaltés}}
  steps:
    mastery: >
      call("mastery", virtus=spell.virtus.level, locus=spell.locus.level, aetas=spell.aetas.level,
      skill_virtus, skill_locus, skill_aetas, exalted_ars)
  outputs: [mastery.allowed]
