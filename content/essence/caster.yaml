kind: sheet
name: {en: Caster, fr: Lanceur de sorts}
description:
  en: >-
    The scores that magic needs, for those who cast it and those who suffer it. The book shows which spells this
    caster may learn and their chances, and keeps count of mana, wounds and active spells.
  fr: >-
    Les scores utiles à la magie, pour qui la pratique comme pour qui la subit. Le livre indique les sorts que ce
    lanceur peut apprendre et ses chances de les réussir, et tient le compte du mana, des blessures et des sorts actifs.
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
  mana: {type: integer, min: 0, max: full_mana, default: 15, initial: full_mana, label: {en: Mana, fr: Mana}}
  hp: {type: integer, max: full_hp - drained, default: 20, label: {en: Hit points, fr: Points de vie}}
  maintained: {type: integer, min: 0, default: 0, label: {en: Spells maintained, fr: Sorts maintenus}}
  ref: {type: integer, default: 3, label: {en: Reflexes (REF), fr: Réflexes (REF)}}
  con: {type: integer, default: 3, label: {en: Constitution (CON), fr: Constitution (CON)}}
  armour: {type: integer, min: 0, default: 0, label: {en: Armour, fr: Armure}}
  protection: {type: integer, default: 0, label: {en: Bonus to resist, fr: Bonus de résistance}}
  attack: {type: integer, default: 4, label: {en: Attack, fr: Attaque}}
  weapon: {type: integer, min: 0, default: 1, label: {en: Weapon (d6), fr: Arme (d6)}}
  foe: {to: foe, optional: true, label: {en: Foe, fr: Adversaire}}
  full_hp:
    type: integer
    initial: foe.hp otherwise max(hp, 20)
    label: {en: Hit points when unhurt, fr: Points de vie sans blessure}
  drained: {type: integer, min: 0, default: 0, label: {en: Hit points paid as mana, fr: Vie payée faute de mana}}
  renews_boost: {type: boolean, default: true, label: {en: Keeps a boost when renewing, fr: Garde sa majoration}}
  renews_in_blood:
    type: boolean
    default: false
    label: {en: Renews spells with hit points, fr: Renouvelle ses sorts de son sang}
  rested: {type: number, min: 0, default: 0, quiet: true, label: {en: Minutes of rest to spare, fr: Minutes en trop}}
  world:
    default: medium
    label: {en: Magic of the world, fr: Magie du monde}
    options:
      absent: {en: Absent, fr: Absente}
      very-weak: {en: Very weak, fr: Très faible}
      weak: {en: Weak, fr: Faible}
      medium: {en: Medium, fr: Moyenne}
      strong: {en: Strong, fr: Forte}
      very-strong: {en: Very strong, fr: Très forte}
      omnipresent: {en: Omnipresent, fr: Omniprésente}
  spellbook: {type: list, of: {to: spell}, default: [], label: {en: Known spells, fr: Sorts connus}}
derived:
  full_mana: {formula: 'call("mana-pool", ess).mana', label: {en: Mana pool, fr: Réserve de mana}}
checks:
  - {id: down, when: hp <= 0, message: {en: Out of action, fr: Hors de combat}, skip_turn: true}
glance: [hp, mana, maintained]
initiative: 1d10 + ref
round: 3 seconds
variables:
  ESS: ess
lists:
  spell: {filter: may-learn.learnable, chance: cast.success}

effects:
  upkeep:
    name: {en: Maintaining, fr: Maintient}
    fields:
      spell: &spell {to: spell, label: {en: Spell, fr: Sort}}
      boost: {type: integer, min: 0, default: 0, label: {en: Boost, fr: Majoration}}
    every: max(vol, 1) minutes
    moments:
      start: {writes: {maintained: maintained + 1}}
      end: {writes: {maintained: maintained - 1}}
      due:
        - when: >
            not renews_in_blood
            and mana < call("casting-terms", spell, ess, magic, boost=if renews_boost then boost else 0).cost
          ends: [upkeep]
          says: {text: {en: "No mana is left for {{ spell }}.", fr: "Plus assez de mana pour {{ spell }}."}}
        - when: >
            renews_in_blood
            or mana >= call("casting-terms", spell, ess, magic, boost=if renews_boost then boost else 0).cost
          rule: maintain
          fills:
            <<: &renewing
              modifier: &specialist call("access", spell, archetype, domains, chosen, barred, minor).bonus
              maintained: max(maintained, 1)
            boost: if renews_boost then boost else 0
          writes: &pays {mana: mana_left, hp: hp - hp_lost, drained: drained + hp_lost}
          ends: {upkeep: {when: not kept}}
          says: &kept
            - {when: kept, text: {en: "{{ spell }} holds.", fr: "{{ spell }} : le sort tient."}}
            - {text: {en: "{{ spell }} ends.", fr: "{{ spell }} : le sort prend fin."}}
  under_spell: {name: {en: Active spell, fr: Sort actif}, fields: {spell: *spell}}
  at_rest:
    name: {en: Resting, fr: Au repos}
    moments:
      start: {writes: {rested: 0}}
      time-passes:
        when: mana < full_mana
        rule: recover
        fills: {minutes: minutes + rested}
        writes: {mana: mana_after, rested: minutes_over}

moments:
  down: {ends: [upkeep]}
  morning:
    name: {en: After a night’s sleep, fr: Après une nuit de sommeil}
    writes: {hp: "min(hp + drained, max(hp, full_hp))", drained: 0}

actions:
  cast-at:
    <<: &casting
      rule: cast
      refuse: &can-cast
        - &standing {id: down, when: hp <= 0, because: {en: Out of action., fr: Hors de combat.}}
        - &gifted
          id: no-magic
          when: has(foe) and ess = 0
          because: {en: This foe has no magic., fr: Cet adversaire n’a pas de magie.}
      fills: {modifier: *specialist}
      favourites: {spell: spellbook}
      writes: *pays
      ends: [at_rest]
      says: &cast
        - {when: success, text: {en: The spell is cast., fr: Le sort est lancé.}}
        - {text: {en: The spell fails., fr: Le sort échoue.}}
    name: {en: Cast at a target, fr: Lancer sur une cible}
    # A foe has no spellbook, and is offered the attacks of its level.
    favourites:
      spell: >
        if size(spellbook) > 0 then spellbook
        else [known for known in entries("spell") if has(known.damage) and known.level <= magic]
    starts:
      upkeep: &held {when: success and spell.duration = "maintained"}
    targets:
      self: true
      at_most: >
        if has(spell.targets) then ceil(mean(spell.targets(ESS=ess, margin=1))) else if has(spell.area) then 500 else 1
      refuse:
        - id: self-only
          when: spell.range = "self" and not has(spell.area) and target.name != self.name
          because: {en: This spell acts on its caster alone., fr: Ce sort n’agit que sur son lanceur.}
      rule: affect
      fills:
        succeeded: success
        target_stat: call("resisting-stat", spell, ref=target.ref, con=target.con, int=target.int, vol=target.vol).stat
        target_ess: target.ess
        target_modifier: target.protection
        armour: target.armour
        willing: target.name = self.name and not has(spell.damage)
      writes: {target.hp: target.hp - floor(damage) + floor(healing)}
      ends:
        target.under_spell: {when: affected, where: under_spell.spell = spell}
      starts:
        target.under_spell: {when: 'affected and call("stays-active", spell).active', lasts: duration, while: upkeep}
      next:
        target.concentrate: {when: damage > 0 and damage < target.hp and size(target.upkeep) > 0}
      says:
        - {when: damage > 0, text: {en: "Damage: {{ damage }}.", fr: "Dégâts : {{ damage }}."}}
        - {when: healing > 0, text: {en: "Healing: {{ healing }}.", fr: "Soins : {{ healing }}."}}
        - {when: affected and has(spell.damage), text: {en: Armour stops it., fr: L’armure arrête tout.}}
        - {when: affected, text: {en: The spell takes hold., fr: Le sort fait effet.}}
        - {when: success, text: {en: The target resists., fr: La cible résiste.}}
        - {text: {en: No effect., fr: Aucun effet.}}
  cast:
    <<: *casting
    name: {en: Cast with no target, fr: Lancer sans cible}
    help: {en: "On a place, an object or oneself.", fr: "Sur un lieu, un objet ou soi-même."}
    starts:
      upkeep: *held
      under_spell:
        when: success and spell.duration != "maintained" and call("stays-active", spell).active
        lasts: spell.duration(ESS=ess, margin)
  strike:
    name: {en: Strike, fr: Frapper}
    refuse: [*standing]
    ends: [at_rest]
    targets:
      rule: weapon-blow
      fills: {ref: target.ref, armour: target.armour}
      writes: {target.hp: target.hp - damage}
      next:
        target.concentrate: {when: damage > 0 and damage < target.hp and size(target.upkeep) > 0}
      says:
        - {when: hit, text: {en: "Hit. Damage: {{ damage }}.", fr: "Touché. Dégâts : {{ damage }}."}}
        - {text: {en: Missed., fr: Manqué.}}
  counter:
    name: {en: Counter a spell, fr: Contrer un sort}
    help: {en: Aim at whoever maintains or bears the spell., fr: Visez qui maintient le sort ou qui le subit.}
    refuse: *can-cast
    inputs: {spell: *spell}
    choices:
      spell: '[known for known in entries("spell") if has(known.counters)]'
    favourites: {spell: spellbook}
    ends: [at_rest]
    targets:
      self: true
      rule: counter
      fills: {modifier: *specialist}
      choices:
        against: unique([held.spell for held in target.upkeep] + [borne.spell for borne in target.under_spell])
      writes: *pays
      ends:
        target.upkeep: {when: cancelled, where: upkeep.spell = against, at_most: 1}
        target.under_spell: {when: cancelled, where: under_spell.spell = against}
      says:
        - {when: cancelled, text: {en: "{{ against }} ends.", fr: "{{ against }} : le sort prend fin."}}
        - {when: success, text: {en: The counterspell is too weak., fr: Le contresort est trop faible.}}
        - {text: {en: The counterspell fails., fr: Le contresort échoue.}}
  drop:
    name: {en: Drop a spell, fr: Lâcher un sort}
    refuse: &holding
      - {id: none-held, when: maintained = 0, because: {en: No spell is maintained., fr: Aucun sort n’est maintenu.}}
    inputs: {spell: *spell}
    # A spell that was counted by hand has no effect to end, and may be any spell.
    choices:
      spell: if maintained > size(upkeep) then entries("spell") else unique([held.spell for held in upkeep])
    favourites: {spell: &held-spells "unique([held.spell for held in upkeep])"}
    writes:
      maintained: if any(held.spell = spell for held in upkeep) then maintained else maintained - 1
    ends:
      upkeep: {where: upkeep.spell = spell, at_most: 1}
  concentrate:
    name: {en: Keep concentration, fr: Rester concentré}
    help: {en: After a wound or a shock. It is free., fr: Après une blessure ou un choc. Ce jet est gratuit.}
    refuse: *holding
    rule: maintain
    inputs: {at_stake: *spell}
    choices: {at_stake: *held-spells}
    fills:
      spell: at_stake
      boost: first(held.boost for held in upkeep if held.spell = at_stake) otherwise 0
      renewal: false
      <<: *renewing
    ends: &lost
      upkeep: {when: not kept, where: upkeep.spell = spell, at_most: 1}
    says: *kept
  resist:
    rule: resist
    fills: {stat: 'call("resisting-stat", spell, ref, con, int, vol).stat', modifier: protection}
  roll: {rule: roll, asks: [modifier], name: {en: Other roll, fr: Autre jet}}
  rest:
    name: {en: Rest, fr: Se reposer}
    help: {en: Mana then returns as time passes., fr: Le mana revient ensuite avec le temps qui passe.}
    refuse:
      - *gifted
      - {id: resting, when: at_rest, because: {en: Already resting., fr: Déjà au repos.}}
    starts: [at_rest]
  rise:
    name: {en: Stop resting, fr: Cesser le repos}
    refuse:
      - {id: not-resting, when: not at_rest, because: {en: Not resting., fr: Pas au repos.}}
    ends: [at_rest]
  learn:
    rule: learn
    refuse:
      - *gifted
      - {id: known, when: spell in spellbook, because: {en: This spell is already known., fr: Ce sort est déjà connu.}}
      - id: no-access
        when: not call("access", spell, archetype, domains, chosen, barred, minor).allowed
        because:
          en: None of its arcanes is open to this caster.
          fr: Aucune de ses arcanes n’est ouverte à ce lanceur.
    fills: {modifier: *specialist}
    writes: {spellbook: "if learned then spellbook + [spell] else spellbook"}
    says:
      - {when: learned, text: {en: "Learnt. Days of study: {{ days }}.", fr: "Appris. Jours d’étude : {{ days }}."}}
      - {text: {en: "Not learnt. Days lost: {{ days }}.", fr: "Échec. Jours perdus : {{ days }}."}}
  maintain:
    name: {en: Renew by hand, fr: Renouveler à la main}
    help: {en: Time passing renews spells by itself., fr: Le temps qui passe renouvelle les sorts de lui-même.}
    rule: maintain
    refuse: [*gifted]
    fills: *renewing
    favourites: {spell: *held-spells}
    writes: *pays
    ends: *lost
    says: *kept
  recover:
    rule: recover
    refuse: [*gifted]
    writes: {mana: mana_after}

# These only fill the calculators on the book's pages.
rules:
  - {rule: cast-at, fills: {modifier: *specialist, armour: 0}, writes: *pays}
  - {rule: counter, fills: {modifier: *specialist}, writes: *pays}
  - {rule: affect, fills: {armour: 0}, unlisted: true}
  - {rule: access, unlisted: true}
  - {rule: mana-pool, unlisted: true}

examples:
  - id: ambush
    name: {en: An ambush on the road, fr: Une embuscade sur la route}
    steps:
      - {add: Nora, given: {ess: 4, magic: 4, spellbook: [hornet-dart, nail-the-shadow]}}
      - {add: Grask, from: highwayman}
      - act: cast-at
        given: {spell: nail-the-shadow}
        targets: [Grask]
        dice: [8, 4]
        expect: {affected: true, mana: 14, maintained: 1}
        note: {en: Nora pins the robber to the spot., fr: Nora cloue le brigand sur place.}
      - {turn: next}
      - act: strike
        targets: [Nora]
        dice: [6, 3]
        expect: {Nora.hp: 17}
        note: {en: He can still throw a knife., fr: Il peut encore lancer un couteau.}
      - {who: Nora, act: concentrate, dice: [8], expect: {kept: true, mana: 14}}
      - {turn: next}
      - act: cast-at
        given: {spell: hornet-dart}
        targets: [Grask]
        dice: [5, 2, 6]
        expect: {total: 11, Grask.hp: 4}
        note: {en: The spell that she holds hampers her roll., fr: Le sort qu’elle maintient gêne son jet.}
      - act: drop
        expect: {maintained: 0}
        note: {en: "Grask yields, and she lets him go.", fr: "Grask se rend, et elle le relâche."}
      - {act: rest}
      - {wait: 2 hours, expect: {mana: 16}}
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
  - id: renewal
    text:
      en: >-
        On the Table page, a spell that falls due is renewed with the same boost, and dropped if mana is short. The
        sheet may say instead that the caster gives up the boost, or renews with hit points.
      fr: >-
        Sur la page Table, un sort arrivé à échéance est renouvelé avec la même majoration, ou lâché si le mana manque.
        La fiche peut préciser que le lanceur renonce à sa majoration, ou qu’il paie de son sang.
    reason:
      en: The source leaves the choice to the caster, who should not bleed because the GM let an hour go by.
      fr: >-
        La source laisse ce choix au lanceur, qui ne doit pas se vider de son sang parce que le MJ laisse filer une
        heure.
