- kind: table
  id: mana-recovery
  name: {en: Mana recovery, fr: Récupération du mana}
  description:
    en: >-
      How fast a resting caster regains mana depends on the world where they are now, not the one that they come
      from. Most fantasy worlds are Medium; our own is Very weak at best.
    fr: >-
      Le rythme auquel un lanceur au repos regagne son mana dépend du monde où il se trouve, non de celui d’où il
      vient. La magie est moyenne dans la plupart des mondes de fantasy, très faible au mieux dans le nôtre.
  columns:
    key:
      label: {en: Magic of the world, fr: Magie du monde}
      options: &worlds
        absent: {en: Absent, fr: Absente}
        very-weak: {en: Very weak, fr: Très faible}
        weak: {en: Weak, fr: Faible}
        medium: {en: Medium, fr: Moyenne}
        strong: {en: Strong, fr: Forte}
        very-strong: {en: Very strong, fr: Très forte}
        omnipresent: {en: Omnipresent, fr: Omniprésente}
    every:
      type: measure
      dimension: time
      dice: false
      keywords:
        never: {label: {en: Never, fr: Jamais}}
      label: {en: One point every, fr: Délai pour un point}
  rows:
    - {key: absent, every: never}
    - {key: very-weak, every: 1 day}
    - {key: weak, every: 1 hour}
    - {key: medium, every: 30 minutes}
    - {key: strong, every: 15 minutes}
    - {key: very-strong, every: 1 minute}
    - {key: omnipresent, every: 1 round}

- kind: rule
  id: mana-pool
  name: {en: Mana pool, fr: Réserve de mana}
  description:
    en: The mana that a fully rested caster holds. It grows whenever their Essence does.
    fr: Le mana dont dispose un lanceur bien reposé. Cette réserve grandit chaque fois que son Essence augmente.
  inputs:
    ess: {type: integer, min: 0, symbol: ESS, label: {en: Essence, fr: Essence}}
  steps:
    mana: {formula: 5 * ess, label: {en: Mana pool, fr: Réserve de mana}}
  outputs: [mana]
  examples:
    - id: beginner
      name: {en: A beginner’s pool, fr: La réserve d’un débutant}
      given: {ess: 3}
      expect: {mana: 15}

- kind: rule
  id: pay
  name: {en: Pay for a spell, fr: Payer un sort}
  description:
    en: A spell is paid for in mana first. Each point that is missing costs a hit point instead.
    fr: Un sort se paie d’abord en mana. Chaque point qui manque coûte un point de vie.
  inputs:
    cost:
      type: integer
      min: 0
      label: {en: Cost, fr: Coût}
      help: {en: The spell’s mana plus any boost., fr: Le mana du sort et son éventuelle majoration.}
    mana: {type: integer, min: 0, label: {en: Mana, fr: Mana}}
  steps:
    mana_left: {formula: "max(mana - cost, 0)", label: {en: Mana left, fr: Mana restant}}
    hp_lost: {formula: if cost > mana then cost - mana else 0, label: {en: Hit points lost, fr: Points de vie perdus}}
  outputs: [mana_left, hp_lost]
  examples:
    - id: in-blood
      name: {en: One spell too many, fr: Le sort de trop}
      given: {cost: 6, mana: 2}
      expect: {mana_left: 0, hp_lost: 4}
  rulings:
    - id: blood
      text:
        en: No spell heals the hit points that were paid in place of mana. They come back after a night’s sleep.
        fr: Aucun sort ne soigne les points de vie payés faute de mana. Ils reviennent après une nuit de sommeil.
      reason:
        en: The source does not say how they return. If a spell could heal them, a healer would never run dry.
        fr: La source ne dit pas comment ils reviennent. Si un sort les rendait, un guérisseur ne serait jamais à sec.

- kind: rule
  id: recover
  name: {en: Recover mana, fr: Récupérer du mana}
  description:
    en: >-
      Mana comes back only while the caster sleeps, rests, meditates or prays, as suits their magic, at the
      [[mana-recovery|pace of the world]] that they are in. It never goes past the pool[[recover#surplus]].
    fr: >-
      Le mana ne revient que si le lanceur dort, se repose, médite ou prie, comme le veut sa magie, au
      [[mana-recovery|rythme du monde]] où il se trouve. Il ne dépasse jamais la réserve[[recover#surplus]].
  include: [mana-pool]
  inputs:
    mana: {type: integer, min: 0, label: {en: Mana, fr: Mana}}
    world: {options: *worlds, label: {en: Magic of the world, fr: Magie du monde}}
    minutes: {type: number, min: 0, label: {en: Minutes, fr: Minutes}}
    resting:
      type: boolean
      default: true
      label: {en: Resting, fr: Au repos}
      help:
        en: Walking, riding, studying and fighting are not rest.
        fr: Marcher, chevaucher, étudier ou se battre n’est pas se reposer.
    round_seconds:
      type: number
      min: 0.1
      default: 3
      label: {en: Seconds in a round, fr: Secondes par round}
      help: {en: Matters only where magic is omnipresent., fr: Ne sert que là où la magie est omniprésente.}
  steps:
    every: {formula: 'lookup("mana-recovery", world).every', label: {en: One point every, fr: Délai pour un point}}
    regained:
      label: {en: Points regained, fr: Points regagnés}
      says: {en: one point for each full delay spent at rest, fr: un point par délai entier passé au repos}
      formula: >
        if not resting or every = "never" then 0
        else if every.unit = "round" then floor(minutes * 60 / (convert(every, "round") * round_seconds))
        else floor(minutes / convert(every, "minutes"))
    pool: call("mana-pool", ess)
    mana_after:
      label: {en: Mana afterwards, fr: Mana après le repos}
      formula: if mana >= pool.mana then mana else min(mana + regained, pool.mana)
    minutes_over:
      output: true
      quiet: true
      label: {en: Minutes left over, fr: Minutes en trop}
      says: {en: those that are too few for another point, fr: celles qui ne suffisent pas pour un point de plus}
      formula: >
        if not resting or every = "never" then 0
        else if every.unit = "round" then minutes - regained * convert(every, "round") * round_seconds / 60
        else minutes - regained * convert(every, "minutes")
  outputs: [mana_after]
  examples:
    - id: short-night
      name: {en: A short night, fr: Une courte nuit}
      description:
        en: The last few minutes are too short to bring back a point.
        fr: Les dernières minutes ne suffisent pas à rendre un point de plus.
      given: {ess: 3, mana: 4, world: medium, minutes: 200}
      expect: {mana_after: 10}
    - id: full-night
      name: {en: A full night, fr: Une nuit complète}
      description:
        en: Recovery stops when the pool is full.
        fr: La récupération s’arrête quand la réserve est pleine.
      given: {ess: 3, mana: 4, world: medium, minutes: 480}
      expect: {mana_after: 15}
  rulings:
    - id: whole-points
      text:
        en: Mana returns in whole points, up to the pool. Time left over when a rest ends is lost.
        fr: >-
          Le mana revient par points entiers, jusqu’à remplir la réserve. Le temps en trop à la fin du repos est perdu.
      reason:
        en: The source gives rates, but no rounding and no ceiling.
        fr: La source donne des rythmes, mais ni arrondi ni plafond.
    - id: surplus
      text:
        en: A caster who somehow holds more than their pool gains nothing from rest, and loses nothing.
        fr: Un lanceur qui détient plus que sa réserve ne gagne rien à se reposer, et n’y perd rien.
      reason:
        en: The source does not cover the case, and rest should never do harm.
        fr: La source ne prévoit pas le cas, et le repos ne devrait jamais nuire.
    - id: round
      text:
        en: A round lasts three seconds, unless your game says otherwise.
        fr: Un round dure trois secondes, sauf si votre jeu en décide autrement.
      reason:
        en: The source counts in rounds without giving their length.
        fr: La source compte en rounds sans en donner la durée.
