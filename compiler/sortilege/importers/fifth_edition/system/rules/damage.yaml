kind: rule
name: {en: Roll damage, fr: Lancer les dégâts}
inputs:
  spell: {to: spell, label: {en: Spell, fr: Sort}}
  slot:
    type: integer
    min: 0
    max: 9
    optional: true
    label: {en: Slot level, fr: Niveau de l’emplacement}
    help: {en: "By default, the spell’s own level.", fr: "Par défaut, le niveau du sort."}
  character_level: {type: integer, min: 1, max: 20, default: 1, label: {en: Character level, fr: Niveau du personnage}}
  mod: {type: integer, default: 0, symbol: MOD, label: {en: Spellcasting modifier, fr: Modificateur d’incantation}}
refuse:
  - id: no-damage
    when: not has(spell.damage) and not has(spell.cantrip_damage)
    because: {en: This spell lists no damage., fr: Ce sort n’indique pas de dégâts.}
  - id: slot-too-low
    when: cast_at < spell.level
    because:
      en: This spell needs a slot of level {{ spell.level }} or higher.
      fr: Ce sort demande un emplacement de niveau {{ spell.level }} ou plus.
steps:
  cast_at:
    label: {en: Cast at level, fr: Lancé au niveau}
    formula: slot otherwise spell.level
  by_slot:
    label: {en: Rolled for the slot, fr: Jet selon l’emplacement}
    quiet: true
    formula: >
      if has(spell.damage)
      then sum(row.amount(MOD=mod) for row in spell.damage if row.slot <= cast_at
      and not any(later.slot > row.slot and later.slot <= cast_at for later in spell.damage))
      else 0
  by_level:
    label: {en: Rolled for the level, fr: Jet selon le niveau}
    quiet: true
    formula: >
      if has(spell.cantrip_damage)
      then sum(row.amount(MOD=mod) for row in spell.cantrip_damage if row.level <= character_level
      and not any(later.level > row.level and later.level <= character_level for later in spell.cantrip_damage))
      else 0
  damage:
    label: {en: Damage, fr: Dégâts}
    formula: max(0, by_slot + by_level)
  half:
    label: {en: Half damage, fr: Demi-dégâts}
    formula: floor(damage / 2)
outputs: [damage, half]
