- kind: rule
  id: affect
  name: {en: Apply a cast to one target, fr: Appliquer un sort à une cible}
  description:
    en: >-
      For a spell with several targets, [[cast|cast]] it once, then use this rule for each of them with the same
      margin and boost. It rolls the target’s resistance, then the spell’s effects.
    fr: >-
      Quand un sort a plusieurs cibles, [[cast|lancez-le]] une fois, puis appliquez cette règle à chacune, avec la
      même marge et la même majoration. Elle règle la résistance de la cible, puis les effets du sort.
  inputs:
    spell: {to: spell, label: {en: Spell, fr: Sort}}
    ess:
      type: integer
      min: 0
      symbol: ESS
      label: {en: Essence, fr: Essence}
      help: {en: The caster’s., fr: Celle du lanceur.}
    margin:
      type: integer
      label: {en: Margin, fr: Marge}
      help: {en: That of the casting roll., fr: Celle du jet de lancement.}
    succeeded:
      type: boolean
      optional: true
      label: {en: Casting succeeded, fr: Lancement réussi}
      help:
        en: As the casting roll decided. If it is left out, the margin tells.
        fr: Ce qu’a décidé le jet de lancement. À défaut, on en juge par la marge.
    boost: {type: integer, min: 0, max: 5, default: 0, label: {en: Boost, fr: Majoration}}
    target_stat: &target_stat
      type: integer
      default: 0
      label: {en: Target’s stat, fr: Caractéristique de la cible}
      help:
        en: The one that the spell names. Ignored if it allows no resistance.
        fr: Celle qu’indique le sort. Sans objet s’il n’admet pas de résistance.
    target_ess: &target_ess
      type: integer
      min: 0
      default: 0
      label: {en: Target’s Essence, fr: Essence de la cible}
      help:
        en: If the target has any, it replaces a lower stat.
        fr: Si la cible en a, elle remplace une caractéristique plus faible.
    distance: &distance
      type: number
      min: 0
      default: 0
      label: {en: Distance (m), fr: Distance (m)}
      help:
        en: From the caster to the target, or to the centre of the area.
        fr: Du lanceur à la cible, ou au centre de la zone.
    armour: &armour
      type: integer
      min: 0
      default: 0
      label: {en: Armour, fr: Armure}
      help: {en: The target’s. It comes off the damage., fr: Celle de la cible. Elle se retranche des dégâts.}
    action_points: &action_points
      type: integer
      min: 0
      default: 0
      label: {en: Target’s action points, fr: Points d’action de la cible}
      help: {en: Those that it spends to resist., fr: Ceux qu’elle dépense pour résister.}
    target_modifier: &target_modifier
      type: integer
      default: 0
      label: {en: Target’s protection, fr: Protection de la cible}
      help:
        en: What a protective spell or object adds to its resistance roll.
        fr: Ce qu’un sort ou un objet protecteur ajoute à son jet de résistance.
    willing: &willing
      type: boolean
      default: false
      label: {en: Willing target, fr: Cible consentante}
      help: {en: It chooses not to resist., fr: Elle choisit de ne pas résister.}
  include: [die]
  refuse:
    - id: out-of-range
      when: distance > reach
      because:
        en: The target is {{ distance }} m away, and the spell reaches {{ reach }} m.
        fr: La cible est à {{ distance }} m, et le sort porte à {{ reach }} m.
  steps:
    reach:
      label: {en: Reach (m), fr: Portée (m)}
      formula: convert(spell.range(ESS=ess), "m")
    success:
      quiet: true
      label: {en: Success, fr: Réussite}
      says: {en: as the casting roll decided, fr: ce qu’a décidé le jet de lancement}
      formula: succeeded otherwise call("beat", total=margin, difficulty=0).success
    affected:
      label: {en: Target affected, fr: Cible affectée}
      says:
        en: the spell is cast, and the target does not resist
        fr: le sort est réussi, et la cible n’y résiste pas
      formula: >
        success and (willing or not has(spell.resistance) or not call("resist", spell, stat=target_stat,
        ess=target_ess, distance, boost, action_points, modifier=target_modifier, criticals).resisted)
    damage:
      label: {en: Damage, fr: Dégâts}
      says:
        en: the spell’s damage less armour, if the target is affected
        fr: les dégâts du sort moins l’armure, si la cible est affectée
      formula: >
        if affected and has(spell.damage)
        then max(spell.damage(ESS=ess, margin) - (if spell.ignores_armour then 0 else armour), 0)
        else 0
    healing:
      label: {en: Healing, fr: Soins}
      says:
        en: the spell’s healing, if the target is affected
        fr: les soins du sort, si la cible est affectée
      formula: if affected and has(spell.healing) then max(spell.healing(ESS=ess, margin), 0) else 0
    duration:
      label: {en: Duration, fr: Durée}
      formula: if affected then spell.duration(ESS=ess, margin) else none
    effects:
      label: {en: Effects, fr: Effets}
      formula: if affected and has(spell.effects) then spell.effects(ESS=ess, margin) else none
  outputs: [affected, damage, healing, duration, effects]
  examples:
    - id: slow-bandit
      name: {en: One bandit is caught in the flames, fr: Un bandit est pris dans les flammes}
      description:
        en: He fails to resist, and his armour takes some of the damage.
        fr: Il rate sa résistance, et son armure absorbe une partie des dégâts.
      given: {spell: fire-seed, ess: 5, margin: 2, target_stat: 4, distance: 30, armour: 3}
      dice: [5, 4, 2, 6]
      expect: {affected: true, damage: 9}
    - id: quick-bandit
      name: {en: Another dives clear, fr: Un autre plonge à l’abri}
      description:
        en: The same cast and the same die, but better reflexes.
        fr: Même sort, même dé, mais de meilleurs réflexes.
      given: {spell: fire-seed, ess: 5, margin: 2, target_stat: 6, distance: 30}
      dice: [5]
      expect: {affected: false, damage: 0}
  rulings:
    - id: no-effect
      text:
        en: A target that resists suffers none of the spell’s effects, not even part of its damage.
        fr: Une cible qui résiste ne subit aucun effet du sort, pas même une partie des dégâts.
      reason:
        en: The source says how to resist, but not what resisting achieves.
        fr: La source explique comment résister, mais pas ce qu’on y gagne.
    - id: each-target
      text:
        en: >-
          Each target has its own resistance roll and its own damage roll. For an area, range and distance are
          measured to its centre, unless the spell says otherwise.
        fr: >-
          Chaque cible a son jet de résistance et son jet de dégâts. Pour une zone, portée et distance se mesurent
          jusqu’à son centre, sauf mention contraire du sort.
      reason:
        en: The source allows several targets, and says only that a boost applies to them all.
        fr: La source admet plusieurs cibles, et précise seulement que la majoration vaut pour toutes.

- kind: rule
  id: cast-at
  name: {en: Cast at a target, fr: Lancer sur une cible}
  description:
    en: >-
      A whole spell in one go: the [[cast|casting roll]], the target’s [[resist|resistance]] if the spell allows it,
      then damage, healing, duration and other effects. The modifier is the caster’s alone: the target has its own
      protection and action points.
    fr: >-
      Tout le sort en une fois : le [[cast|jet de lancement]], la [[resist|résistance]] de la cible s’il y a lieu,
      puis les dégâts, les soins, la durée et les autres effets. Le modificateur ne vaut que pour le lanceur : la
      cible a sa propre protection et ses points d’action.
  include: [cast]
  inputs:
    target_stat: *target_stat
    target_ess: *target_ess
    distance: *distance
    armour: *armour
    action_points: *action_points
    target_modifier: *target_modifier
    willing: *willing
  steps:
    cast: call("cast", spell, ess, magic, mana, boost, maintained, modifier, criticals)
    hit: >-
      call("affect", spell, ess, margin=cast.margin, succeeded=cast.success, boost, target_stat, target_ess,
      distance, armour, action_points, target_modifier, willing, criticals)
  outputs:
    [hit.affected, hit.damage, hit.healing, hit.duration, hit.effects, cast.success, cast.mana_left, cast.hp_lost]
  examples:
    - id: whole-spell
      name: {en: An apprentice stings a lookout, fr: Un dard pour le guetteur}
      description:
        en: >-
          Three dice are rolled in turn: casting, resistance and damage.
        fr: >-
          Trois dés se succèdent : lancement, résistance, dégâts.
      given: {spell: hornet-dart, ess: 3, magic: 3, mana: 15, target_stat: 4, distance: 20, armour: 2}
      dice: [6, 3, 4]
      expect: {affected: true, damage: 3, mana_left: 13}
    - id: out-of-range
      name: {en: Out of reach, fr: Hors de portée}
      given: {spell: hornet-dart, ess: 3, magic: 3, mana: 15, target_stat: 4, distance: 40}
      refused: out-of-range
