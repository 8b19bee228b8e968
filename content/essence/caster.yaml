kind: sheet
name: {en: Caster, fr: Lanceur de sorts}
description:
  en: >-
    The scores that magic needs, and no more. Fill them in once, and the book shows which spells this caster may
    learn and their chance of casting each, and keeps count of mana and hit points.
  fr: >-
    Les scores utiles à la magie, et rien d’autre. Une fois la fiche remplie, le livre indique les sorts que ce
    lanceur peut apprendre et ses chances de les réussir, et tient le compte du mana et des points de vie.
fields:
  archetype: {to: archetype, default: hermetic, label: {en: Archetype, fr: Archétype}}
  domains: {type: list, of: {to: domain}, default: [], label: {en: Domains, fr: Domaines}}
  chosen: {type: list, of: {to: arcane}, default: [air, fire], label: {en: Chosen arcanes, fr: Arcanes choisies}}
  barred: {type: list, of: {to: arcane}, default: [], label: {en: Barred arcanes, fr: Arcanes interdites}}
  minor: {type: list, of: {to: arcane}, default: [], label: {en: Minor arcanes, fr: Arcanes mineures}}
  ess: {type: integer, min: 0, default: 3, label: {en: Essence, fr: Essence}}
  int: {type: integer, min: 0, default: 3, label: {en: Intelligence, fr: Intelligence}}
  vol: {type: integer, min: 0, default: 3, label: {en: Willpower (VOL), fr: Volonté (VOL)}}
  magic: {type: integer, min: 0, default: 3, label: {en: Magic, fr: Magie}}
  theory: {type: integer, min: 0, default: 3, label: {en: Theory, fr: Théorie}}
  mana: {type: integer, min: 0, default: 15, label: {en: Mana, fr: Mana}}
  hp: {type: integer, default: 20, label: {en: Hit points, fr: Points de vie}}
  maintained: {type: integer, min: 0, default: 0, label: {en: Spells maintained, fr: Sorts maintenus}}
variables:
  ESS: ess
rules:
  - &casting
    rule: cast
    fills: &specialist
      modifier: call("access", spell, archetype, domains, chosen, barred, minor).bonus
    writes: {mana: mana_left, hp: hp - hp_lost}
  - {<<: *casting, rule: cast-at}
  - {<<: *casting, rule: counter}
  - <<: *casting
    rule: maintain
    fills: {<<: *specialist, maintained: "max(maintained, 1)"}
  - {rule: learn, fills: *specialist}
  - {rule: recover, writes: {mana: mana_after}}
  - access
  - affect
  - mana-pool
lists:
  spell: {filter: may-learn.learnable, chance: cast.success}
rulings:
  - id: scores
    text:
      en: The scores on a new sheet, hit points included, are only suggestions for a beginner.
      fr: Les scores d’une fiche neuve, points de vie compris, ne sont que des suggestions pour un débutant.
    reason:
      en: The source is a chapter on magic. It does not say how stats or hit points are set.
      fr: >-
        La source est un chapitre sur la magie : elle ne dit pas comment fixer les caractéristiques ni les points de
        vie.
