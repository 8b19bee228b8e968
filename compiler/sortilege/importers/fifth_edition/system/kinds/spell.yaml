kind: kind
id: spell
name: {en: Spell, fr: Sort}
plural: {en: Spells, fr: Sorts}
rules: [damage, healing]
variables:
  MOD:
    type: integer
    symbol: MOD
    label: {en: Spellcasting modifier, fr: Modificateur d’incantation}
fields:
  level:
    type: integer
    min: 0
    max: 9
    filter: true
    label: {en: Level, fr: Niveau}
    help: {en: A cantrip is of level 0., fr: Un sort mineur est de niveau 0.}
  school:
    label: {en: School, fr: École}
    filter: true
    open: true
    options:
      abjuration: {en: Abjuration, fr: Abjuration}
      conjuration: {en: Conjuration, fr: Invocation}
      divination: {en: Divination, fr: Divination}
      enchantment: {en: Enchantment, fr: Enchantement}
      evocation: {en: Evocation, fr: Évocation}
      illusion: {en: Illusion, fr: Illusion}
      necromancy: {en: Necromancy, fr: Nécromancie}
      transmutation: {en: Transmutation, fr: Transmutation}
  classes:
    type: list
    label: {en: Classes, fr: Classes}
    optional: true
    filter: true
    of:
      open: true
      options:
        bard: {en: Bard, fr: Barde}
        cleric: {en: Cleric, fr: Clerc}
        druid: {en: Druid, fr: Druide}
        paladin: {en: Paladin, fr: Paladin}
        ranger: {en: Ranger, fr: Rôdeur}
        sorcerer: {en: Sorcerer, fr: Ensorceleur}
        warlock: {en: Warlock, fr: Occultiste}
        wizard: {en: Wizard, fr: Magicien}
  subclasses:
    type: list
    label: {en: Subclasses, fr: Sous-classes}
    optional: true
    of:
      open: true
      options:
        devotion: {en: Devotion, fr: Dévotion}
        fiend: {en: Fiend, fr: Fiélon}
        land: {en: Land, fr: Terre}
        life: {en: Life, fr: Vie}
        lore: {en: Lore, fr: Savoir}
  # A time or a range that is no measure goes in the note that follows it.
  casting_time:
    type: measure
    dimension: time
    variables: []
    label: {en: Casting time, fr: Temps d’incantation}
    optional: true
    filter: true
    keywords:
      action: {label: {en: 1 action, fr: 1 action}}
      bonus-action: {label: {en: 1 bonus action, fr: 1 action bonus}}
      reaction: {label: {en: 1 reaction, fr: 1 réaction}}
  casting_time_note: {type: text, optional: true, label: {en: Casting, fr: Incantation}}
  ritual: {type: boolean, default: false, filter: true, label: {en: Ritual, fr: Rituel}}
  range:
    type: measure
    dimension: length
    variables: []
    label: {en: Range, fr: Portée}
    optional: true
    filter: true
    keywords:
      self: {label: {en: Self, fr: Personnelle}}
      touch: {label: {en: Touch, fr: Contact}}
      sight: {label: {en: Sight, fr: À vue}}
      unlimited: {label: {en: Unlimited, fr: Illimitée}}
      special: {label: {en: Special, fr: Spéciale}}
  range_note: {type: text, optional: true, label: {en: Reach, fr: Atteinte}}
  area:
    label: {en: Area, fr: Zone}
    optional: true
    fields:
      shape:
        label: {en: Shape, fr: Forme}
        open: true
        options:
          cone: {en: Cone, fr: Cône}
          cube: {en: Cube, fr: Cube}
          cylinder: {en: Cylinder, fr: Cylindre}
          line: {en: Line, fr: Ligne}
          sphere: {en: Sphere, fr: Sphère}
      size: {type: measure, dimension: length, variables: [], label: {en: Size, fr: Taille}}
  components:
    type: list
    label: {en: Components, fr: Composantes}
    optional: true
    filter: true
    of:
      open: true
      options:
        V: {en: Verbal, fr: Verbale}
        S: {en: Somatic, fr: Gestuelle}
        M: {en: Material, fr: Matérielle}
  material: {type: text, optional: true, label: {en: Material, fr: Matériel}}
  duration:
    type: measure
    dimension: time
    variables: []
    label: {en: Duration, fr: Durée}
    optional: true
    filter: true
    keywords:
      instant: {label: {en: Instantaneous, fr: Instantanée}}
      until-dispelled: {label: {en: Until dispelled, fr: Jusqu’à dissipation}}
      special: {label: {en: Special, fr: Spéciale}}
  duration_note: {type: text, optional: true, label: {en: Lasts, fr: Dure}}
  up_to: {type: boolean, default: false, label: {en: May end sooner, fr: Peut finir plus tôt}}
  concentration: {type: boolean, default: false, filter: true, label: {en: Concentration, fr: Concentration}}
  attack:
    label: {en: Attack, fr: Attaque}
    optional: true
    filter: true
    open: true
    options:
      melee: {en: Melee, fr: Au corps à corps}
      ranged: {en: Ranged, fr: À distance}
  save:
    label: {en: Saving throw, fr: Jet de sauvegarde}
    optional: true
    filter: true
    open: true
    options:
      str: {en: Strength, fr: Force}
      dex: {en: Dexterity, fr: Dextérité}
      con: {en: Constitution, fr: Constitution}
      int: {en: Intelligence, fr: Intelligence}
      wis: {en: Wisdom, fr: Sagesse}
      cha: {en: Charisma, fr: Charisme}
  on_save:
    label: {en: On a save, fr: Si la sauvegarde réussit}
    optional: true
    open: true
    options:
      none: {en: No effect, fr: Aucun effet}
      half: {en: Half damage, fr: Demi-dégâts}
      other: {en: See the text, fr: Voir le texte}
  save_note: {type: prose, optional: true, label: {en: About the save, fr: À propos de la sauvegarde}}
  damage_types:
    type: list
    label: {en: Damage types, fr: Types de dégâts}
    optional: true
    filter: true
    of: &damage-type
      open: true
      options:
        acid: {en: Acid, fr: Acide}
        bludgeoning: {en: Bludgeoning, fr: Contondant}
        cold: {en: Cold, fr: Froid}
        fire: {en: Fire, fr: Feu}
        force: {en: Force, fr: Force}
        lightning: {en: Lightning, fr: Foudre}
        necrotic: {en: Necrotic, fr: Nécrotique}
        piercing: {en: Piercing, fr: Perforant}
        poison: {en: Poison, fr: Poison}
        psychic: {en: Psychic, fr: Psychique}
        radiant: {en: Radiant, fr: Radiant}
        slashing: {en: Slashing, fr: Tranchant}
        thunder: {en: Thunder, fr: Tonnerre}
  # In these three lists, a row holds until the next level listed, and the rows of one level add up.
  damage:
    type: list
    label: {en: Damage by slot, fr: Dégâts selon l’emplacement}
    optional: true
    of:
      fields:
        slot: &slot {type: integer, min: 0, max: 9, label: {en: Slot, fr: Emplacement}}
        amount: &amount {type: formula, gives: integer, label: {en: Amount, fr: Montant}}
        type: &type {<<: *damage-type, optional: true, label: {en: Type, fr: Type}}
  cantrip_damage:
    type: list
    label: {en: Damage by character level, fr: Dégâts selon le niveau du personnage}
    optional: true
    of:
      fields:
        level: {type: integer, min: 0, label: {en: Level, fr: Niveau}}
        amount: *amount
        type: *type
  healing:
    type: list
    label: {en: Healing by slot, fr: Soins selon l’emplacement}
    optional: true
    of:
      fields:
        slot: *slot
        amount: *amount
  higher_levels: {type: prose, optional: true, label: {en: With a higher slot, fr: Avec un emplacement supérieur}}
