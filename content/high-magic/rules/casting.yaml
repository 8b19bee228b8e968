- kind: rule
  id: cast
  name: {en: Compose and cast, fr: Composer et lancer}
  description:
    en: >-
      Roll the dice put into the spell, and count those that beat its threshold. With as many successes as its degree,
      it is cast, and the mage has points to share: the affinity, plus any [[overpower|overpower]]. With fewer, see
      [[after-the-roll]]. If no d10 can beat the threshold, as with three Ars, the spell has no chance until the
      threshold is [[lowering|lowered]].
    fr: >-
      Jetez les dés consacrés au sort, et comptez ceux qui dépassent son seuil. Si les réussites atteignent le degré,
      le sort est lancé, et le mage répartit autant de points que son affinité, [[overpower|surpuissances]] en sus.
      Sinon, voyez [[after-the-roll]]. Quand aucun d10 ne dépasse le seuil, comme avec trois Ars, le sort n’a aucune
      chance tant qu’on ne l’a pas [[lowering|abaissé]].
  include: [design, die]
  inputs: &casting
    dice:
      type: integer
      min: 0
      label: {en: Dice, fr: Dés}
      help: {en: Those of the pool that go into this spell., fr: Ceux de la réserve qui vont à ce sort.}
    affinity:
      type: integer
      label: {en: Affinity, fr: Affinité}
      help:
        en: The mage’s score in the colour closest to the spell.
        fr: Le score du mage dans la couleur la plus proche du sort.
    carried:
      type: integer
      min: 0
      default: 0
      label: {en: Successes carried, fr: Réussites reportées}
      help: {en: From earlier rolls for the same spell., fr: Celles des jets précédents pour le même sort.}
    dice_left:
      type: integer
      min: 0
      default: 0
      label: {en: Dice held back, fr: Dés gardés}
      help: {en: What remains of this turn’s pool., fr: Ce qui reste de la réserve du tour.}
    exalted:
      type: boolean
      default: false
      label: {en: Exalted affinity, fr: Affinité exaltée}
      help: {en: Each overpower is then worth more., fr: Chaque surpuissance rapporte alors davantage.}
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
      formula: count(dice, call("die-success", threshold=design.threshold, exploding).success) + carried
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
    worth:
      quiet: true
      formula: lookup("overpower", if exalted then "exalted" else "ordinary").points
    points:
      label: {en: Points to share, fr: Points à répartir}
      formula: if success then affinity + overpower * worth else 0
    too_few_points:
      output: true
      label: {en: "Too few points, so no effect", fr: "Trop peu de points, donc aucun effet"}
      formula: success and points < design.points_needed
  outputs: [success, design.degree, design.threshold, design.beatable, outcome, successes, overpower, points]
  examples:
    - id: fatigue-spell
      name: {en: The fatigue spell, fr: Le sort de fatigue}
      description:
        en: Ysolde stakes her whole pool on the brigands. Of her colours, black suits fatigue best.
        fr: >-
          Ysolde mise toute sa réserve contre les brigands. De ses couleurs, le noir est celle qui sied le mieux à la
          fatigue.
      given: {virtus: 3, locus: 1, perfection: 1, dice: 10, affinity: 3}
      dice: [9, 10, 2, 9, 5, 10, 8, 9, 1, 10]
      expect: {degree: 4, threshold: 8, successes: 6, overpower: 2, points: 7}
    - id: falling-short
      name: {en: Falling short, fr: Trop peu de réussites}
      description:
        en: Another day, Ysolde tries the same spell and keeps some dice for a second one.
        fr: Un autre jour, Ysolde tente le même sort en gardant quelques dés pour un second.
      given: {virtus: 3, locus: 1, perfection: 1, dice: 6, dice_left: 4, affinity: 3}
      dice: [9, 3, 10, 8, 9, 4]
      expect: {successes: 3, outcome: top-up}
    - id: topping-up
      name: {en: Rolling the rest, fr: Le reste des dés}
      description:
        en: She would rather not give up, so every die that she kept must go in.
        fr: Comme elle refuse de renoncer, tous les dés qu’elle gardait y passent.
      given: {virtus: 3, locus: 1, perfection: 1, dice: 4, carried: 3, affinity: 3}
      dice: [2, 10, 6, 7]
      expect: {successes: 4, outcome: cast, points: 3}
    - id: too-few-points
      name: {en: Cast to no effect, fr: Lancé pour rien}
      description:
        en: Her apprentice has the successes, but his one point cannot pay for both the fatigue and a target.
        fr: Son apprenti a les réussites voulues, mais son unique point ne peut payer à la fois la fatigue et une cible.
      given: {virtus: 2, locus: 1, perfection: 1, dice: 4, affinity: 1}
      dice: [9, 10, 9, 2]
      expect: {success: true, points: 1, too_few_points: true}
    - id: no-chance
      name: {en: No chance at all, fr: Aucune chance}
      description:
        en: With three Ars and nothing to lower the threshold, more dice are no help.
        fr: Avec trois Ars et rien pour abaisser le seuil, le nombre de dés n’y fait rien.
      given: {virtus: 1, locus: 1, aetas: 1, dice: 10, affinity: 3}
      odds: {success: {true: 0}}
  rulings:
    - id: adding-up
      text:
        en: >-
          Successes add up from one roll to the next for the same spell. A later roll that brings none does not undo
          them.
        fr: >-
          Les réussites d’un même sort se cumulent de jet en jet. Un nouveau jet qui n’en apporte aucune ne les efface
          pas.
      reason:
        en: The source lets a mage finish a spell later, which only makes sense if the first successes are kept.
        fr: La source permet d’achever un sort plus tard, ce qui suppose que les premières réussites restent acquises.
    - id: weakness
      text:
        en: No spell draws on a negative affinity. The GM decides how much that weakness costs against hostile spells.
        fr: >-
          Aucun sort ne puise dans une affinité négative. Le MJ décide de ce que coûte cette faiblesse contre les
          sorts adverses.
      reason:
        en: The source calls it a weakness, and gives it neither a size nor a use in casting.
        fr: La source en fait une faiblesse, sans la chiffrer ni lui donner de rôle dans le lancement.

- kind: rule
  id: cast-spell
  name: {en: Cast a known spell, fr: Lancer un sort connu}
  description:
    en: >-
      The [[cast|usual roll]], with the levels taken from a spell in the book. A three-Ars spell has no chance until
      its threshold is [[lowering|lowered]].
    fr: >-
      Le [[cast|jet habituel]], avec les niveaux d’un sort du grimoire. Un sort à trois Ars n’a aucune chance tant que
      son seuil n’est pas [[lowering|abaissé]].
  inputs:
    spell: {to: ars-spell, label: {en: Spell, fr: Sort}}
    <<: *casting
  include: [lowering, die]
  steps:
    cast: >
      call("cast", virtus=spell.virtus.level, locus=spell.locus.level, aetas=spell.aetas.level, repeats=spell.repeats,
      perfection, erudition, dice, affinity, carried, dice_left, exalted, exploding)
    too_few_points: {formula: cast.too_few_points, quiet: true, output: true}
  outputs:
    [cast.success, cast.degree, cast.threshold, cast.beatable, cast.outcome, cast.successes, cast.overpower, cast.points]
  examples:
    - id: exalted-affinity
      name: {en: With an exalted affinity, fr: Avec une affinité exaltée}
      given: {spell: leaden-limbs, dice: 6, affinity: 3, perfection: 2, exalted: true}
      dice: [8, 10, 9, 3, 8, 9]
      expect: {successes: 5, overpower: 1, points: 6}
