- kind: rule
  id: defend
  name: {en: Defend against a hit, fr: Se défendre d’un coup}
  description:
    en: >-
      An optional rule[[exchange#combat]]. A successful dodge avoids the hit, unless it is critical. Failing that, a
      successful soak halves the damage, rounded down. A posture may ban either.
    fr: >-
      Une règle facultative[[exchange#combat]]. Une esquive réussie évite le coup, sauf s’il est critique. À défaut, un
      encaissement réussi divise les dégâts par deux, en arrondissant vers le bas. Une posture peut interdire l’un ou
      l’autre.
  inputs:
    raw: {type: integer, min: 0, label: {en: Raw damage, fr: Dégâts bruts}}
    critical: {type: boolean, default: false, label: {en: Critical hit, fr: Coup critique}}
    dodge: &dodge {type: integer, default: 30, label: {en: Target’s dodge (%), fr: Esquive de la cible (%)}}
    soak: &soak {type: integer, default: 40, label: {en: Target’s soak (%), fr: Encaissement de la cible (%)}}
  include: [stance]
  steps:
    bans:
      quiet: true
      label: {en: Not allowed, fr: Interdit}
      formula: call("stance", posture, improved).figures.bans otherwise []
    dodged:
      label: {en: Dodged, fr: Esquivé}
      says:
        en: a dodge is allowed, and its test succeeds
        fr: l’esquive est permise, et son jet réussit
      formula: >
        not critical and "dodge" not in bans and call("test", chance=dodge, action="dodge", posture, improved).success
    soaked:
      label: {en: Soaked, fr: Encaissé}
      says:
        en: the hit is not dodged, a soak is allowed, and its test succeeds
        fr: le coup n’est pas esquivé, l’encaissement est permis, et son jet réussit
      formula: not dodged and "soak" not in bans and call("test", chance=soak, action="soak", posture, improved).success
    damage: {formula: if dodged then 0 else if soaked then floor(raw / 2) else raw, label: {en: Damage, fr: Dégâts}}
  outputs: [damage, dodged, soaked]
  examples:
    - id: soaked
      name: {en: Half a blow, fr: Un coup amorti}
      given: {raw: 11}
      dice: [64, 22]
      expect: {dodged: false, soaked: true, damage: 5}
    - id: all-out
      name: {en: No defence in an all-out attack, fr: Aucune défense en posture offensive}
      given: {raw: 11, posture: offensive}
      odds: {damage: {11: 1}}

- kind: rule
  id: exchange
  name: {en: Resolve an attack, fr: Résoudre une attaque}
  description:
    en: >-
      An optional rule[[exchange#combat]] that joins the others: [[reach|reach]], the attacker’s [[test|test]], then the
      target’s [[defend|defence]]. An attack on the back line first waits for the front line’s answer.
    fr: >-
      Une règle facultative[[exchange#combat]] qui enchaîne les autres : la [[reach|portée]], le [[test|jet]] de
      l’attaquant, puis la [[defend|défense]] de la cible. Une attaque contre l’arrière attend d’abord la réaction de la
      première ligne.
  include: [reach, raw-damage]
  inputs:
    crossing: {type: boolean, default: true, label: {en: Crosses if need be, fr: Traverse s’il le faut}}
    answered: {type: boolean, default: false, label: {en: The front line has answered, fr: La première ligne a réagi}}
    chance: {type: integer, default: 55, label: {en: Attack (%), fr: Attaque (%)}}
    dodge: *dodge
    soak: *soak
    guard: {to: posture, default: neutral, label: {en: Target’s posture, fr: Posture de la cible}}
    guard_improved:
      type: boolean
      default: false
      label: {en: Target’s improved form, fr: Forme améliorée de la cible}
  refuse:
    - id: out-of-reach
      when: not reach.possible
      because:
        en: This target is out of reach in melee.
        fr: Cette cible est hors d’atteinte au corps à corps.
  steps:
    reach: {formula: 'call("reach", attack, attacker, target, crossing)', quiet: true}
    raw:
      label: {en: Raw damage, fr: Dégâts bruts}
      formula: weapon + call("raw-damage", weapon, posture, improved).bonus
    waiting:
      quiet: true
      label: {en: The front line may step in, fr: La première ligne peut intervenir}
      formula: reach.opportunity_defence and not answered
    roll:
      label: {en: Attack test, fr: Jet d’attaque}
      formula: if waiting then none else call("test", chance, action="attack", posture, improved)
    critical: {formula: roll.critical otherwise false, quiet: true, label: {en: Critical hit, fr: Coup critique}}
    defence:
      label: {en: Defence, fr: Défense}
      formula: >
        if has(roll) and roll.success
        then call("defend", raw, critical, dodge, soak, posture=guard, improved=guard_improved) else none
    hit: {formula: has(defence) and not defence.dodged, quiet: true, label: {en: Hit, fr: Touché}}
    damage: {formula: defence.damage otherwise 0, quiet: true, label: {en: Damage, fr: Dégâts}}
  outputs: [hit, damage, critical, waiting, reach.opportunity_attack]
  examples:
    - id: clean-hit
      name: {en: A clean hit, fr: Un coup franc}
      given: {attack: melee, attacker: front, target: front, weapon: 12}
      dice: [40, 75, 80]
      expect: {hit: true, damage: 12}
  rulings:
    - id: combat
      text:
        en: >-
          Unless your game says otherwise, a hit deals the weapon’s damage, a dodge avoids it and a soak halves it. A
          critical cannot be dodged. At 0 hit points, a fighter is knocked out until healed.
        fr: >-
          Sauf si votre jeu en décide autrement, un coup inflige les dégâts de l’arme, l’esquive l’évite et
          l’encaissement le divise par deux. Un critique ne s’esquive pas. À 0 point de vie, un combattant est KO tant
          qu’on ne le soigne pas.
      reason:
        en: The source names dodging, soaking and knock-outs, and leaves them to rules that we do not have.
        fr: La source nomme l’esquive, l’encaissement et le KO, mais les laisse à des règles que nous n’avons pas.
    - id: opportunities
      text:
        en: >-
          Each fighter of the front line may step in once between two of their turns. An opportunity attack is an
          ordinary melee attack. An opportunity defence is a soak test, and stops the attack if it succeeds.
        fr: >-
          Chaque combattant de première ligne peut intervenir une fois entre deux de ses tours. L’attaque d’opportunité
          est une attaque ordinaire au corps à corps. La défense d’opportunité est un jet d’encaissement qui, réussi,
          arrête l’attaque.
      reason:
        en: The source says when opportunities arise, and not how they are resolved.
        fr: La source dit quand naissent les opportunités, mais pas comment les résoudre.
