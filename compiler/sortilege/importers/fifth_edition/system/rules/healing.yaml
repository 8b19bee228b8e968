kind: rule
name: {en: Roll healing, fr: Lancer les soins}
inputs:
  spell: {to: spell, label: {en: Spell, fr: Sort}}
  slot:
    type: integer
    min: 0
    max: 9
    optional: true
    label: {en: Slot level, fr: Niveau de l’emplacement}
    help: {en: "By default, the spell’s own level.", fr: "Par défaut, le niveau du sort."}
  mod: {type: integer, default: 0, symbol: MOD, label: {en: Spellcasting modifier, fr: Modificateur d’incantation}}
refuse:
  - id: no-healing
    when: not has(spell.healing)
    because: {en: This spell lists no healing., fr: Ce sort n’indique pas de soins.}
  - id: slot-too-low
    when: cast_at < spell.level
    because:
      en: This spell needs a slot of level {{ spell.level }} or higher.
      fr: Ce sort demande un emplacement de niveau {{ spell.level }} ou plus.
steps:
  cast_at:
    label: {en: Cast at level, fr: Lancé au niveau}
    formula: slot otherwise spell.level
  rolled:
    label: {en: Rolled, fr: Jet}
    quiet: true
    formula: >
      sum(row.amount(MOD=mod) for row in spell.healing if row.slot <= cast_at
      and not any(later.slot > row.slot and later.slot <= cast_at for later in spell.healing))
  healing:
    label: {en: Healing, fr: Soins}
    formula: max(0, rolled)
outputs: [healing]
