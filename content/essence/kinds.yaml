- kind: kind
  id: spell
  name: {en: Spell, fr: Sort}
  plural: {en: Spells, fr: Sorts}
  rules: [cast, cast-at, resist, maintain, learn]
  variables:
    ESS: {type: integer, min: 0, symbol: ESS, label: {en: Essence, fr: Essence}}
    margin:
      type: integer
      symbol: {en: margin, fr: marge}
      label: {en: Margin of success, fr: Marge de réussite}
  fields:
    level: {type: integer, min: 1, filter: true, label: {en: Level, fr: Niveau}}
    arcanes: {type: list, of: {to: arcane}, min: 1, filter: true, label: {en: Arcanes, fr: Arcanes}}
    mana: {type: integer, min: 0, filter: true, label: {en: Mana, fr: Mana}}
    difficulty: {type: integer, filter: true, label: {en: Difficulty, fr: Difficulté}}
    range:
      type: measure
      dimension: length
      variables: [ESS]
      dice: false
      keywords:
        self: {label: {en: Self, fr: Personnelle}, equals: 0 m}
        touch: {label: {en: Touch, fr: Toucher}, equals: 0 m}
      filter: true
      label: {en: Range, fr: Portée}
    duration:
      type: measure
      dimension: time
      keywords:
        instant: {label: {en: Instant, fr: Instantanée}}
        maintained: {label: {en: Maintained, fr: Maintenue}}
        permanent: {label: {en: Permanent, fr: Permanente}}
      filter: true
      label: {en: Duration, fr: Durée}
    ongoing:
      type: boolean
      default: false
      label: {en: Keeps working, fr: Reste actif}
      help:
        en: For a permanent spell that goes on acting, and so can be countered.
        fr: Pour un sort permanent qui continue d’agir, et qu’on peut donc contrer.
    resistance:
      optional: true
      label: {en: Resistance, fr: Résistance}
      fields:
        stat:
          type: choice
          open: true
          label: {en: Stat, fr: Caractéristique}
          options:
            REF: {en: REF, fr: REF}
            CON: {en: CON, fr: CON}
            INT: {en: INT, fr: INT}
            VOL: {en: VOL, fr: VOL}
        threshold: {type: integer, label: {en: Threshold, fr: Seuil}}
    damage: {type: formula, optional: true, label: {en: Damage, fr: Dégâts}}
    ignores_armour: {type: boolean, default: false, label: {en: Ignores armour, fr: Ignore l’armure}}
    healing: {type: formula, optional: true, label: {en: Healing, fr: Soins}}
    area:
      type: measure
      dimension: length
      optional: true
      label: {en: Radius, fr: Rayon}
    targets: {type: formula, optional: true, label: {en: Targets, fr: Cibles}}
    counters:
      type: formula
      dice: false
      optional: true
      label: {en: Cancels up to level, fr: Annule jusqu’au niveau}
    effects:
      type: map
      of: formula
      optional: true
      label: {en: Effects, fr: Effets}
      help:
        en: Any other figure. One that is not listed takes a label and a formula.
        fr: Toute autre valeur chiffrée. Hors de la liste, donnez-lui un label et une formula.
      keys:
        type: choice
        open: true
        options:
          armour: {en: Armour, fr: Armure}
          bonus: {en: Bonus, fr: Bonus}
          penalty: {en: Penalty, fr: Malus}
          hit_points: {en: Hit points, fr: Points de vie}
          strength: {en: Strength, fr: Force}
  checks:
    - id: mana-off-guide
      at: mana
      when: level <= 10 and (mana * 2 < lookup("level-guide", level).mana or mana > 2 * lookup("level-guide", level).mana)
      message:
        en: A level {{ level }} spell usually costs about {{ lookup("level-guide", level).mana }} mana, not {{ mana }}.
        fr: Un sort de niveau {{ level }} coûte d’ordinaire environ {{ lookup("level-guide", level).mana }} points de mana, et non {{ mana }}.
    - id: difficulty-off-guide
      at: difficulty
      when: level <= 10 and abs(difficulty - lookup("level-guide", level).difficulty) > 3
      message:
        en: A level {{ level }} spell usually has a difficulty near {{ lookup("level-guide", level).difficulty }}, not {{ difficulty }}.
        fr: Un sort de niveau {{ level }} a d’ordinaire une difficulté proche de {{ lookup("level-guide", level).difficulty }}, et non de {{ difficulty }}.

- kind: kind
  id: arcane
  name: {en: Arcane, fr: Arcane}
  plural: {en: Arcanes, fr: Arcanes}
  rules: []
  fields:
    family:
      label: {en: Family, fr: Famille}
      default: general
      filter: true
      options: &families
        general: {en: Non-elemental, fr: Non élémentaire}
        elemental: {en: Elemental, fr: Élémentaire}

- kind: kind
  id: domain
  name: {en: Domain, fr: Domaine}
  plural: {en: Domains, fr: Domaines}
  rules: []
  fields:
    arcanes: {type: list, of: {to: arcane}, default: [], filter: true, label: {en: Arcanes, fr: Arcanes}}
    choices: {type: integer, min: 0, optional: true, label: {en: Arcanes to choose, fr: Arcanes au choix}}

- kind: kind
  id: archetype
  name: {en: Archetype, fr: Archétype}
  plural: {en: Archetypes, fr: Archétypes}
  rules: [access]
  fields:
    tradition:
      label: {en: Tradition, fr: Tradition}
      optional: true
      filter: true
      open: true
      options:
        hermetic: {en: Hermetic, fr: Hermétique}
        sacred: {en: Sacred, fr: Sacrée}
    families:
      type: list
      of: {options: *families}
      default: []
      label: {en: Whole families, fr: Familles entières}
    except: {type: list, of: {to: arcane}, default: [], label: {en: Except, fr: Sauf}}
    arcanes: {type: list, of: {to: arcane}, default: [], label: {en: Arcanes, fr: Arcanes}}
    takes_domains: {type: boolean, default: false, label: {en: Serves domains, fr: Sert des domaines}}
    choices: {type: integer, min: 0, optional: true, label: {en: Arcanes to choose, fr: Arcanes au choix}}
    choose_from: {options: *families, optional: true, label: {en: Chosen family, fr: Famille du choix}}
    bonus: {type: integer, optional: true, label: {en: Bonus in a chosen arcane, fr: Bonus dans l’arcane choisie}}
