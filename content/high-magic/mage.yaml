kind: sheet
name: {en: High mage, fr: Haut mage}
description:
  en: >-
    The scores that high magic calls on. Fill them in once to see which spells your mage has mastered, and the chance
    of each with the whole pool.
  fr: >-
    Les scores dont se sert la haute magie. Renseignez-les une fois pour savoir quels sorts votre mage maîtrise, et
    ses chances de lancer chacun avec toute sa réserve.
fields:
  psyche: {type: integer, min: 0, default: 5, label: {en: Psyche, fr: Psyché}}
  supernatural: {type: integer, min: 0, default: 0, label: {en: Supernatural Psyche, fr: Psyché surnaturelle}}
  prescience: {type: integer, min: 0, default: 0, label: {en: Prescience, fr: Prescience}}
  perfection: {type: integer, min: 0, default: 0, label: {en: Perfection, fr: Perfection}}
  skill_virtus: {type: integer, min: 0, default: 2, label: {en: Virtus skill, fr: Compétence en Virtus}}
  skill_locus: {type: integer, min: 0, default: 2, label: {en: Locus skill, fr: Compétence en Locus}}
  skill_aetas: {type: integer, min: 0, default: 2, label: {en: Aetas skill, fr: Compétence en Aetas}}
  exalted_ars: {type: boolean, default: false, label: {en: Exalted Ars, fr: Ars exaltés}}
  affinity: {type: integer, default: 2, label: {en: Usual affinity, fr: Affinité habituelle}}
  owed: {type: integer, min: 0, default: 0, label: {en: Dice owed, fr: Dés dus}}
  affinities:
    type: map
    keys: {to: affinity}
    of: integer
    optional: true
    label: {en: Affinity by colour, fr: Affinité par couleur}
    help:
      en: The usual affinity serves for any colour that has no score here.
      fr: L’affinité habituelle sert pour toute couleur qui n’a pas de score ici.
  exalted_colours:
    type: list
    of: {to: affinity}
    default: []
    label: {en: Exalted affinities, fr: Affinités exaltées}
  spellbook: {type: list, of: {to: ars-spell}, default: [], label: {en: Favourite spells, fr: Sorts favoris}}
  weapon: {type: integer, min: 0, default: 2, label: {en: Attack dice, fr: Dés d’attaque}}
  hp: {type: integer, min: 0, max: full_hp, default: 20, label: {en: Hit points, fr: Points de vie}}
  foe: {to: foe, optional: true, label: {en: Foe, fr: Adversaire}}
  full_hp:
    type: integer
    default: 20
    initial: foe.hp otherwise max(hp, 20)
    label: {en: Hit points when unhurt, fr: Points de vie sans blessure}
  fatigue: {type: integer, min: 0, default: 0, label: {en: Fatigue, fr: Fatigue}}
  borrowed: {type: integer, min: 0, default: 0, quiet: true, label: {en: Dice borrowed, fr: Dés empruntés}}
  thrown: {type: integer, min: 0, default: 0, quiet: true, label: {en: Dice thrown this turn, fr: Dés jetés ce tour-ci}}
  carried: {type: integer, min: 0, default: 0, label: {en: Successes carried, fr: Réussites reportées}}
derived:
  dice_left:
    label: {en: Dice left, fr: Dés restants}
    formula: max(call("pool", psyche, supernatural, owed).dice + borrowed - thrown, 0)
checks:
  - {id: down, when: fatigue >= hp, message: {en: Out of action, fr: Hors de combat}, skip_turn: true}
glance: [dice_left, carried, hp, fatigue]
round: 6 seconds
lists:
  ars-spell: {filter: may-cast.allowed, chance: cast-spell.success}

effects:
  topping_up:
    name: {en: Must throw every die left or give up, fr: Doit jeter tous ses dés ou renoncer}
    moments:
      turn-end: &gives-up {writes: {carried: 0}, ends: [topping_up, continue, hold, abandon]}
  altered:
    name: {en: Altered, fr: Altéré}
    fields:
      spell: &spell {to: ars-spell, optional: true, label: {en: Spell, fr: Sort}}
      effect: &effect
        label: {en: Effect, fr: Effet}
        options:
          hit-points: {en: Hit points, fr: Points de vie}
          fatigue: {en: Fatigue, fr: Fatigue}
          physical: {en: Physical stat, fr: Caractéristique physique}
          mental: {en: Mental stat, fr: Caractéristique mentale}
          major: {en: Major alteration, fr: Altération majeure}
          fundamental: {en: Fundamental alteration, fr: Altération fondamentale}
          targets: {en: Targets, fr: Cibles}
          radius: {en: Radius, fr: Rayon}
          duration: {en: Duration, fr: Durée}
      change: {type: integer, label: {en: Change, fr: Variation}}
  recurring:
    name: {en: Each turn, fr: À chaque tour}
    fields:
      spell: *spell
      effect: *effect
      virtus: &virtus {type: integer, min: 0, default: 0, label: {en: Virtus, fr: Virtus}}
      x_virtus: {type: integer, min: 0, label: {en: X, fr: X}}
      gives: &gives {type: boolean, label: {en: Gives rather than takes, fr: Donne au lieu d’ôter}}
    moments:
      turn-start:
        rule: ars-outcome
        writes: {hp: hp + hp_change, fatigue: fatigue + fatigue_change}
        says: &outcome
          - when: timing = "each-turn"
            text: {en: "Each turn, for {{ duration }}.", fr: "À chaque tour, pour {{ duration }}."}
          - {when: timing = "later", text: {en: "In wait, for {{ duration }}.", fr: "En attente, pour {{ duration }}."}}
          - {when: hp_change < 0, text: {en: "Damage: {{ amount }}.", fr: "Dégâts : {{ amount }}."}}
          - {when: hp_change > 0, text: {en: "Healing: {{ amount }}.", fr: "Soins : {{ amount }}."}}
          - when: fatigue_change != 0
            text: {en: "Fatigue: {{ fatigue_change }}.", fr: "Fatigue : {{ fatigue_change }}."}
          - when: change != 0
            text:
              en: "{{ effect }}: {{ change }}, for {{ duration }}."
              fr: "{{ effect }} : {{ change }}, pour {{ duration }}."
          - {text: {en: "{{ effect }}, for {{ duration }}.", fr: "{{ effect }}, pour {{ duration }}."}}
  waiting:
    name: {en: Spell in wait, fr: Sort en attente}
    fields:
      spell: *spell
      hp_change: {type: integer, label: {en: Hit points, fr: Points de vie}}
      fatigue_change: {type: integer, label: {en: Fatigue, fr: Fatigue}}

moments:
  turn-end: {writes: {owed: borrowed, borrowed: 0, thrown: 0}}
  down: *gives-up
  rest: {name: {en: Rest, fr: Repos}, writes: {fatigue: 0}}

actions:
  cast-at:
    <<: &casting
      writes: {thrown: thrown + dice, carried: if success then 0 else successes}
      ends: [topping_up, continue, hold, abandon, share, apply]
      starts:
        topping_up: {when: outcome = "top-up"}
      next: &after-the-roll
        share: {when: success and not too_few_points, waits: true}
        continue: &unfinished {when: not success and successes > 0, waits: true}
        hold: {when: outcome = "accumulate", waits: true}
        abandon: *unfinished
      says:
        - {when: too_few_points, text: {en: "Too few points: no effect.", fr: "Trop peu de points : aucun effet."}}
        - {when: success, text: {en: "Cast. Points: {{ points }}.", fr: "Sort lancé. Points : {{ points }}."}}
        - when: outcome = "top-up"
          text:
            en: "Successes: {{ successes }} of {{ degree }}. Roll the other dice, or give up."
            fr: "Réussites : {{ successes }} sur {{ degree }}. Lancez les autres dés, ou renoncez."
        - when: outcome = "accumulate"
          text:
            en: "Successes: {{ successes }} of {{ degree }}. Pass the Accumulation test to go on next turn."
            fr: "Réussites : {{ successes }} sur {{ degree }}. Un test d’Accumulation permet de poursuivre."
        - text:
            en: "No die beats {{ threshold }}: the spell fails."
            fr: "Aucun dé ne dépasse {{ threshold }} : le sort échoue."
    name: {en: Cast at one target, fr: Lancer sur une cible}
    help:
      en: With every die left. Points go first to strength.
      fr: Avec tous les dés. Les points vont d’abord à l’intensité.
    rule: cast-spell
    inputs: &levels
      virtus: *virtus
      locus: {type: integer, min: 0, default: 0, label: {en: Locus, fr: Locus}}
      aetas: {type: integer, min: 0, default: 0, label: {en: Aetas, fr: Aetas}}
      repeats: {type: boolean, default: false, label: {en: Fires each turn, fr: Agit à chaque tour}}
      colour: &colour {to: affinity, optional: true, label: {en: Colour, fr: Couleur}}
    refuse: &may-cast
      - &standing {id: down, when: fatigue >= hp, because: {en: Out of action., fr: Hors de combat.}}
      - &has-dice
        id: no-dice
        when: dice_left = 0
        because: {en: No die is left this turn., fr: Plus aucun dé ce tour-ci.}
      - &enough-dice
        id: too-many-dice
        when: dice > dice_left
        because: {en: "Dice left this turn: {{ dice_left }}.", fr: "Dés restants ce tour-ci : {{ dice_left }}."}
      - id: beyond-skill
        when: not call("mastery", virtus, locus, aetas, skill_virtus, skill_locus, skill_aetas, exalted_ars).allowed
        because: {en: This spell is beyond the mage’s skill., fr: Ce sort dépasse les compétences du mage.}
    favourites: &mastered
      spell: >
        if size(spellbook) > 0 then spellbook else [known for known in entries("ars-spell")
        if call("may-cast", spell=known, skill_virtus, skill_locus, skill_aetas, exalted_ars).allowed]
    fills: &known
      virtus: spell.virtus.level
      locus: spell.locus.level
      aetas: spell.aetas.level
      repeats: spell.repeats
      colour: spell.affinity
      <<: &roll
        dice: dice_left
        dice_left: max(dice_left - dice, 0)
        affinity: if has(colour) then affinities[colour] otherwise affinity else affinity
        exalted: has(colour) and colour in exalted_colours
      carried: 0
    next: {<<: *after-the-roll, share: {when: false}}
    targets:
      <<: &on-each-target
        self: true
        writes:
          target.hp: target.hp + (if timing = "now" then hp_change else 0)
          target.fatigue: target.fatigue + (if timing = "now" then fatigue_change else 0)
        starts:
          target.altered: {when: timing = "throughout", lasts: duration}
          target.recurring: {when: timing = "each-turn", lasts: duration}
          target.waiting: {when: timing = "later", lasts: duration}
      when: success and not too_few_points
      rule: ars-outcome
      inputs:
        x_locus: {type: integer, min: 0, label: {en: Points in Locus, fr: Points en Locus}}
      fills:
        <<: &usual-shares
          x_locus: if call("cell", ars="locus", level=locus).takes_x then 1 else 0
          x_aetas: >
            if not call("cell", ars="aetas", level=aetas).takes_x then 0
            else if call("cell", ars="virtus", level=virtus).takes_x then 1 else max(points - x_locus, 1)
          x_virtus: if call("cell", ars="virtus", level=virtus).takes_x then max(points - x_locus - x_aetas, 1) else 0
        effect: first(call("cell", ars="virtus", level=virtus, of=spell.virtus.of).effects) otherwise "hit-points"
        gives: spell.gives otherwise false
      says: *outcome
  cast-spell:
    <<: *casting
    name: {en: "Cast, then share out", fr: "Lancer, puis répartir"}
    help:
      en: For several targets or an area, or to choose where the points go.
      fr: Pour plusieurs cibles ou une zone, ou pour choisir où vont les points.
    rule: cast-spell
    inputs: *levels
    refuse: *may-cast
    asks: [dice]
    favourites: *mastered
    fills: *known
  cast:
    <<: *casting
    rule: cast
    inputs: {colour: *colour}
    refuse: *may-cast
    asks: [virtus, locus, aetas, colour, dice]
    choices:
      virtus: '[level for level in range(0, 9) if call("mastery", virtus=level, skill_virtus, exalted_ars).allowed]'
      locus: '[level for level in range(0, 5) if call("mastery", locus=level, skill_locus, exalted_ars).allowed]'
      aetas: '[level for level in range(0, 9) if call("mastery", aetas=level, skill_aetas, exalted_ars).allowed]'
    fills: {<<: *roll, carried: 0}
  continue:
    <<: *casting
    name: {en: Continue the spell, fr: Poursuivre le sort}
    offered_only: true
    rule: cast
    inputs: {spell: *spell, colour: *colour}
    asks: [dice]
    refuse: [*standing, *has-dice, *enough-dice]
    choices:
      dice: if topping_up then [dice_left] else range(1, dice_left)
    fills: *roll
  hold:
    name: {en: Accumulation test, fr: Test d’Accumulation}
    offered_only: true
    rule: accumulation
    # The test needs none of these. It hands them on to `continue`.
    inputs:
      spell: *spell
      <<: *levels
      erudition: {type: integer, min: 0, default: 0, label: {en: Long incantation, fr: Longue incantation}}
      exploding: {type: boolean, default: false, label: {en: Exploding 10s, fr: 10 explosifs}}
    writes: {carried: if held then carried else 0}
    next:
      continue: {when: held, waits: true}
      abandon: {when: held, waits: true}
  abandon: {<<: *gives-up, name: {en: Give up the spell, fr: Renoncer au sort}, offered_only: true}
  share:
    name: {en: Share out the points, fr: Répartir les points}
    offered_only: true
    rule: share-points
    inputs:
      spell: *spell
      repeats: {type: boolean, default: false, label: {en: Fires each turn, fr: Agit à chaque tour}}
      effect: *effect
      gives: *gives
      most_in_one: {type: integer, label: {en: Points in one Ars at most, fr: Points au plus par Ars}}
    asks: [x_virtus, x_locus, x_aetas]
    fills:
      <<: *usual-shares
      most_in_one: points + 1 - call("design", virtus, locus, aetas).points_needed
    choices:
      effect: call("cell", ars="virtus", level=virtus, of=spell.virtus.of otherwise none).effects
      shape: call("cell", ars="locus", level=locus, of=spell.locus.of otherwise none).effects
      gives: if has(spell) and has(spell.gives) then [spell.gives] else if virtus > 5 then [false] else [false, true]
      x_virtus: if call("cell", ars="virtus", level=virtus).takes_x then range(1, most_in_one) else [0]
      x_locus: if call("cell", ars="locus", level=locus).takes_x then range(1, most_in_one) else [0]
      x_aetas: if call("cell", ars="aetas", level=aetas).takes_x then range(1, most_in_one) else [0]
    next:
      apply: {waits: true}
  apply:
    name: {en: Roll the effects, fr: Tirer les effets}
    offered_only: true
    rule: ars-outcome
    inputs:
      spell: *spell
      most_targets: {type: integer, optional: true, label: {en: Targets at most, fr: Cibles au plus}}
    targets: {<<: *on-each-target, optional: true, at_most: most_targets otherwise 500}
    says: *outcome
  pool:
    name: {en: Borrow dice, fr: Emprunter des dés}
    rule: pool
    refuse:
      - {id: no-prescience, when: prescience = 0, because: {en: It takes Prescience., fr: Il faut de la Prescience.}}
    asks: [borrow]
    choices:
      borrow: range(borrowed, max(prescience, borrowed))
    writes: {borrowed: owed_next}
  strike:
    name: {en: Strike, fr: Frapper}
    refuse: [*standing]
    targets:
      rule: mundane-blow
      writes: {target.hp: target.hp - damage}
  spring:
    name: {en: Set off a waiting spell, fr: Déclencher un sort en attente}
    refuse:
      - {id: none, when: size(waiting) = 0, because: {en: No spell lies in wait., fr: Aucun sort n’est en attente.}}
    writes:
      hp: hp + (first(waiting).hp_change otherwise 0)
      fatigue: fatigue + (first(waiting).fatigue_change otherwise 0)
    ends: {waiting: {at_most: 1}}
rules:
  - {rule: design, unlisted: true}
  - {rule: mastery, unlisted: true}

examples:
  - id: brigands
    name: {en: Two brigands on the bridge, fr: Deux brigands sur le pont}
    steps:
      - {add: Maëlle, given: {psyche: 6, prescience: 2, perfection: 1, skill_virtus: 4, affinities: {black: 4}}}
      - {add: Bodo, from: brigand}
      - {add: Wulf, from: brigand}
      - {act: pool, given: {borrow: 2}, expect: {dice_left: 8}}
      - act: cast-spell
        given: {spell: leaden-limbs}
        dice: [9, 2, 10, 5, 7, 9, 1, 4]
        expect: {carried: 3}
        note: {en: She is one success short., fr: Il lui manque une réussite.}
      - {act: hold, dice: [7], expect: {held: true}}
      - {turn: next}
      - {act: strike, targets: [Maëlle], dice: [9, 3, 6, 1], expect: {Maëlle.hp: 17}}
      - {turn: next}
      - {act: strike, targets: [Maëlle], dice: [2, 7, 4, 5], expect: {Maëlle.hp: 17}}
      - turn: next
        expect: {Maëlle.dice_left: 4}
        note: {en: The borrowed dice are missing now., fr: Les dés empruntés lui manquent à présent.}
      - {act: continue, given: {dice: 4}, dice: [10, 3, 9, 6], expect: {success: true, points: 6}}
      - {act: share, given: {x_virtus: 4, x_locus: 2}}
      - {act: apply, targets: [Bodo, Wulf], dice: [4, 2, 5, 3], expect: {Bodo.fatigue: 14, Wulf.fatigue: 14}}
