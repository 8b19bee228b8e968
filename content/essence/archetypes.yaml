- kind: archetype
  id: hermetic
  name: {en: Hermetic mage, fr: Mage hermétique}
  tradition: hermetic
  families: [general]
  except: [healing, nature]
  choices: 2
  choose_from: elemental

- kind: archetype
  id: priest
  name: {en: Priest, fr: Prêtre}
  tradition: sacred
  arcanes: [divination, enchantment, invocation]
  takes_domains: true

- kind: archetype
  id: druid
  name: {en: Druid, fr: Druide}
  tradition: sacred
  arcanes: [divination, enchantment, invocation, nature]

- kind: archetype
  id: elementalist-pure
  name: {en: Pure elementalist, fr: Élémentaliste pur}
  families: [elemental]

- kind: archetype
  id: elementalist-broad
  name: {en: Broad elementalist, fr: Élémentaliste polyvalent}
  families: [elemental, general]

- kind: archetype
  id: elementalist-specialist
  name: {en: Specialist elementalist, fr: Élémentaliste spécialiste}
  families: [general]
  choices: 1
  choose_from: elemental
  bonus: 2
