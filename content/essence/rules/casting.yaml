- kind: rule
  id: die
  name: {en: The die, fr: Le dé}
  inputs:
    criticals: {type: boolean, default: true, label: {en: Criticals, fr: Critiques}}
  steps:
    first: {formula: 1d10, label: {en: Die, fr: Dé}}
    result:
      label: {en: Die with criticals, fr: Dé avec critiques}
      symbol: {en: Die, fr: Dé}
      formula: >
        if criticals and first = 10 then first + 1d10
        else if criticals and first = 1 then first - 1d10
        else first
  outputs: [result]

- kind: rule
  id: roll
  name: {en: A caster’s roll, fr: Jet du lanceur}
  inputs:
    maintained: {type: integer, min: 0, default: 0, label: {en: Spells maintained, fr: Sorts maintenus}}
    modifier: {type: integer, default: 0, label: {en: Modifier, fr: Modificateur}}
  include: [die]
  steps:
    die: call("die", criticals)
    result: {formula: die.result + modifier - 2 * maintained, label: {en: Roll, fr: Jet}}
  outputs: [result]

- kind: rule
  id: cast
  name: {en: Cast a spell, fr: Lancer un sort}
  inputs:
    spell: &spell {to: spell, label: {en: Spell, fr: Sort}}
    ess: &ess {type: integer, min: 0, symbol: ESS, label: {en: Essence, fr: Essence}}
    magic: {type: integer, min: 0, label: {en: Magic, fr: Magie}}
    mana: {type: integer, min: 0, label: {en: Mana, fr: Mana}}
    boost: &boost {type: integer, min: 0, max: 5, default: 0, label: {en: Boost, fr: Majoration}}
  include: [roll]
  refuse:
    - id: no-essence
      when: ess = 0
      because:
        en: Nobody casts a spell without Essence.
        fr: Sans Essence, nul ne lance de sort.
    - id: nothing-to-boost
      when: boost > 0 and not has(spell.resistance)
      because:
        en: This spell allows no resistance, so there is nothing to boost.
        fr: Ce sort n’admet pas de résistance, il n’y a donc rien à majorer.
  steps:
    roll: call("roll", maintained, modifier, criticals)
    total: {formula: roll.result + ess + magic, label: {en: Total, fr: Total}}
    difficulty: {formula: spell.difficulty + boost, label: {en: Difficulty, fr: Difficulté}}
    success: {formula: total > difficulty, label: {en: Success, fr: Réussite}}
    margin: {formula: total - difficulty, label: {en: Margin, fr: Marge}}
    paid: call("pay", cost=spell.mana + boost, mana)
  outputs: [success, total, margin, paid.mana_left, paid.hp_lost]

- kind: rule
  id: resist
  name: {en: Resist a spell, fr: Résister à un sort}
  inputs:
    spell: *spell
    stat: {type: integer, label: {en: Stat, fr: Caractéristique}}
    ess: {<<: *ess, default: 0}
    distance: &distance {type: number, min: 0, default: 0, label: {en: Distance (m), fr: Distance (m)}}
    boost: *boost
    action_points: {type: integer, min: 0, default: 0, label: {en: Action points, fr: Points d’action}}
    modifier: {type: integer, default: 0, label: {en: Modifier, fr: Modificateur}}
  include: [die]
  refuse:
    - id: no-resistance
      when: not has(spell.resistance)
      because:
        en: This spell allows no resistance.
        fr: Ce sort n’admet pas de résistance.
  steps:
    band: {formula: 'lookup("distance", distance)', quiet: true}
    die: call("die", criticals)
    total:
      label: {en: Resistance roll, fr: Jet de résistance}
      formula: die.result + max(stat, ess) + (band.bonus otherwise 0) + action_points + modifier
    threshold: {formula: spell.resistance.threshold + boost, label: {en: Threshold, fr: Seuil}}
    resisted: {formula: band.automatic or total >= threshold, label: {en: Resisted, fr: La cible résiste}}
  outputs: [resisted]

- kind: rule
  id: affect
  name: {en: Apply a cast to one target, fr: Appliquer un lancer à une cible}
  inputs:
    spell: *spell
    ess: *ess
    margin: {type: integer, label: {en: Margin, fr: Marge}}
    boost: *boost
    target_stat: &target_stat {type: integer, label: {en: Target’s stat, fr: Caractéristique de la cible}}
    target_ess: &target_ess {type: integer, min: 0, default: 0, label: {en: Target’s Essence, fr: Essence de la cible}}
    distance: *distance
    armour: &armour {type: integer, min: 0, default: 0, label: {en: Armour, fr: Armure}}
  include: [die]
  refuse:
    - id: out-of-range
      when: distance > reach
      because:
        en: The target is {{ distance }} m away, and the spell reaches {{ reach }} m.
        fr: La cible est à {{ distance }} m, et le sort porte à {{ reach }} m.
  steps:
    reach:
      label: {en: Reach (m), fr: Portée (m)}
      formula: convert(spell.range(ESS=ess), "m")
    success: {formula: margin > 0, quiet: true, label: {en: Success, fr: Réussite}}
    affected:
      label: {en: Target affected, fr: Cible affectée}
      formula: >
        success and not (has(spell.resistance) and
        call("resist", spell, stat=target_stat, ess=target_ess, distance, boost, criticals).resisted)
    damage:
      label: {en: Damage, fr: Dégâts}
      formula: >
        if affected and has(spell.damage)
        then max(spell.damage(ESS=ess, margin) - (if spell.ignores_armour then 0 else armour), 0)
        else 0
    healing:
      label: {en: Healing, fr: Soins}
      formula: if affected and has(spell.healing) then max(spell.healing(ESS=ess, margin), 0) else 0
    duration:
      label: {en: Duration, fr: Durée}
      formula: if affected then spell.duration(ESS=ess, margin) else none
    effects:
      label: {en: Effects, fr: Effets}
      formula: if affected and has(spell.effects) then spell.effects(ESS=ess, margin) else none
  outputs: [affected, damage, healing, duration, effects]

- kind: rule
  id: cast-at
  name: {en: Cast at a target, fr: Lancer sur une cible}
  include: [cast]
  inputs:
    target_stat: *target_stat
    target_ess: *target_ess
    distance: *distance
    armour: *armour
  steps:
    cast: call("cast", spell, ess, magic, mana, boost, maintained, modifier, criticals)
    hit: call("affect", spell, ess, margin=cast.margin, boost, target_stat, target_ess, distance, armour, criticals)
  outputs:
    [hit.affected, hit.damage, hit.healing, hit.duration, hit.effects, cast.success, cast.mana_left, cast.hp_lost]

- kind: rule
  id: maintain
  name: {en: Maintain a spell, fr: Maintenir un sort}
  include: [cast]
  inputs:
    vol: {type: integer, min: 0, symbol: VOL, label: {en: Willpower (VOL), fr: Volonté (VOL)}}
    maintained: {type: integer, min: 1, default: 1, label: {en: Spells maintained, fr: Sorts maintenus}}
    renewal: {type: boolean, default: true, label: {en: Renewal, fr: Renouvellement}}
  refuse:
    - id: not-maintained
      when: spell.duration != "maintained"
      because:
        en: Only a maintained spell needs this roll.
        fr: Seul un sort maintenu demande ce jet.
  steps:
    cast: call("cast", spell, ess, magic, mana, boost, maintained, modifier, criticals)
    kept: {formula: cast.success, label: {en: Spell kept, fr: Sort conservé}}
    period: {formula: vol, label: {en: Minutes until renewal, fr: Minutes avant renouvellement}}
    mana_left: {formula: if renewal then cast.mana_left else mana, label: {en: Mana left, fr: Mana restant}}
    hp_lost: {formula: if renewal then cast.hp_lost else 0, label: {en: Hit points lost, fr: Points de vie perdus}}
  outputs: [kept, period, mana_left, hp_lost]

- kind: rule
  id: counter
  name: {en: Counter a spell, fr: Contrer un sort}
  include: [cast]
  inputs:
    against: {to: spell, label: {en: Spell to cancel, fr: Sort à annuler}}
  refuse:
    - id: not-a-counterspell
      when: not has(spell.counters)
      because:
        en: This is not a counterspell.
        fr: Ce sort n’est pas un contresort.
    - id: already-done
      when: against.duration = "instant" or (against.duration = "permanent" and not against.ongoing)
      because:
        en: That spell has done its work, and nothing is left to cancel.
        fr: Ce sort a déjà fait son œuvre, il ne reste rien à annuler.
  steps:
    cast: call("cast", spell, ess, magic, mana, boost, maintained, modifier, criticals)
    cancelled:
      label: {en: Cancelled, fr: Annulé}
      formula: cast.success and spell.counters(ESS=ess, margin=cast.margin) >= against.level
  outputs: [cancelled, cast.success, cast.mana_left, cast.hp_lost]
