- kind: table
  id: mana-recovery
  name: {en: Mana recovery, fr: Récupération du mana}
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
  inputs:
    ess: {type: integer, min: 0, symbol: ESS, label: {en: Essence, fr: Essence}}
  steps:
    mana: {formula: 5 * ess, label: {en: Mana pool, fr: Réserve de mana}}
  outputs: [mana]

- kind: rule
  id: pay
  name: {en: Pay for a spell, fr: Payer un sort}
  inputs:
    cost: {type: integer, min: 0, label: {en: Cost, fr: Coût}}
    mana: {type: integer, min: 0, label: {en: Mana, fr: Mana}}
  steps:
    mana_left: {formula: "max(mana - cost, 0)", label: {en: Mana left, fr: Mana restant}}
    hp_lost: {formula: if cost > mana then cost - mana else 0, label: {en: Hit points lost, fr: Points de vie perdus}}
  outputs: [mana_left, hp_lost]

- kind: rule
  id: recover
  name: {en: Recover mana, fr: Récupérer du mana}
  include: [mana-pool]
  inputs:
    mana: {type: integer, min: 0, label: {en: Mana, fr: Mana}}
    world: {options: *worlds, label: {en: Magic of the world, fr: Magie du monde}}
    minutes: {type: number, min: 0, label: {en: Minutes, fr: Minutes}}
    resting: {type: boolean, default: true, label: {en: Resting, fr: Au repos}}
    round_seconds: {type: number, min: 0.1, default: 3, label: {en: Seconds in a round, fr: Secondes par round}}
  steps:
    every: lookup("mana-recovery", world).every
    regained:
      label: {en: Points regained, fr: Points regagnés}
      formula: >
        if not resting or every = "never" then 0
        else if every.unit = "round" then floor(minutes * 60 / (convert(every, "round") * round_seconds))
        else floor(minutes / convert(every, "minutes"))
    pool: call("mana-pool", ess)
    mana_after:
      label: {en: Mana afterwards, fr: Mana après le repos}
      formula: if mana >= pool.mana then mana else min(mana + regained, pool.mana)
  outputs: [mana_after]
