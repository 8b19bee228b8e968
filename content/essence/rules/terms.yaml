# What several rules must agree on is decided here, once, so that one house rule changes them all.
- kind: rule
  id: beat
  name: {en: Beat a difficulty, fr: Dépasser une difficulté}
  description:
    en: To cast, renew or learn a spell, the total must be higher than the difficulty. A tie fails.
    fr: Pour lancer, renouveler ou apprendre un sort, le total doit dépasser la difficulté. L’égalité est un échec.
  inputs:
    total: {type: number, label: {en: Total, fr: Total}}
    difficulty: {type: number, label: {en: Difficulty, fr: Difficulté}}
  steps:
    success: {formula: total > difficulty, label: {en: Success, fr: Réussite}}
  outputs: [success]
  examples:
    - id: tie
      name: {en: A tie, fr: Une égalité}
      given: {total: 11, difficulty: 11}
      expect: {success: false}

- kind: rule
  id: casting-terms
  name: {en: Terms of a casting, fr: Conditions d’un lancement}
  description:
    en: What a caster adds to the die, must beat and must pay, to [[cast|cast]] a spell or to [[maintain|renew]] it.
    fr: >-
      Ce que le lanceur ajoute au dé, doit dépasser et doit payer, pour [[cast|lancer]] un sort comme pour le
      [[maintain|renouveler]].
  inputs:
    spell: &spell {to: spell, label: {en: Spell, fr: Sort}}
    ess: {type: integer, min: 0, symbol: ESS, label: {en: Essence, fr: Essence}}
    magic: {type: integer, min: 0, label: {en: Magic, fr: Magie}}
    boost: {type: integer, min: 0, default: 0, label: {en: Boost, fr: Majoration}}
  steps:
    has_essence: {formula: ess > 0, quiet: true, label: {en: Has some Essence, fr: Possède de l’Essence}}
    idle_boost:
      quiet: true
      label: {en: Boost with no resistance to raise, fr: Majoration sans résistance à élever}
      formula: boost > 0 and not has(spell.resistance)
    base: {formula: ess + magic, label: {en: Casting base, fr: Base de lancement}}
    difficulty: {formula: spell.difficulty + boost, label: {en: Difficulty, fr: Difficulté}}
    cost: {formula: spell.mana + boost, label: {en: Cost, fr: Coût}}
  outputs: [base, difficulty, cost, has_essence, idle_boost]
  examples:
    - id: boosted
      name: {en: Two points of boost, fr: Deux points de majoration}
      given: {spell: catching-yawn, ess: 4, magic: 3, boost: 2}
      expect: {base: 7, difficulty: 15, cost: 8}

- kind: rule
  id: stays-active
  name: {en: A spell that stays active, fr: Un sort qui reste actif}
  description:
    en: >-
      An instant spell is over at once, and so is a permanent one that has finished its work. Any other stays active,
      and can be [[counter|countered]].
    fr: >-
      Un sort instantané s’achève aussitôt, de même qu’un sort permanent qui a fini d’agir. Tout autre reste actif, et
      peut être [[counter|contré]].
  inputs:
    spell: *spell
  steps:
    active:
      label: {en: Stays active, fr: Reste actif}
      says:
        en: the spell is neither instant nor permanent and finished
        fr: le sort n’est ni instantané, ni permanent et achevé
      formula: spell.duration != "instant" and (spell.duration != "permanent" or spell.ongoing)
  outputs: [active]
  examples:
    - id: lock
      name: {en: A lock keeps working, fr: Un verrou continue d’agir}
      given: {spell: lasting-lock}
      expect: {active: true}

- kind: rule
  id: resisting-stat
  name: {en: The stat that resists, fr: La caractéristique qui résiste}
  description:
    en: Picks, among a target’s four stats, the one that a spell names.
    fr: Choisit, parmi les quatre caractéristiques d’une cible, celle qu’indique le sort.
  inputs:
    spell: *spell
    ref: {type: integer, default: 0, symbol: REF, label: {en: Reflexes (REF), fr: Réflexes (REF)}}
    con: {type: integer, default: 0, symbol: CON, label: {en: Constitution (CON), fr: Constitution (CON)}}
    int: {type: integer, default: 0, symbol: INT, label: {en: Intelligence (INT), fr: Intelligence (INT)}}
    vol: {type: integer, default: 0, symbol: VOL, label: {en: Willpower (VOL), fr: Volonté (VOL)}}
  steps:
    stat:
      label: {en: Stat, fr: Caractéristique}
      says: {en: the one that the spell names, fr: celle qu’indique le sort}
      formula: >
        if not has(spell.resistance) then 0
        else if spell.resistance.stat = "REF" then ref
        else if spell.resistance.stat = "CON" then con
        else if spell.resistance.stat = "INT" then int
        else if spell.resistance.stat = "VOL" then vol
        else 0
  outputs: [stat]
  examples:
    - id: dart
      name: {en: A dart is dodged, fr: Un dard s’esquive}
      given: {spell: hornet-dart, ref: 4, vol: 2}
      expect: {stat: 4}
