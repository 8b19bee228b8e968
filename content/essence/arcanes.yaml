- kind: arcane
  id: combat
  name: {en: Combat, fr: Combat}

- kind: arcane
  id: creation
  name: {en: Creation, fr: Création}

- kind: arcane
  id: divination
  name: {en: Divination, fr: Divination}

- kind: arcane
  id: enchantment
  name: {en: Enchantment, fr: Enchantement}

- kind: arcane
  id: healing
  name: {en: Healing, fr: Guérison}

- kind: arcane
  id: illusion
  name: {en: Illusion, fr: Illusion}

- kind: arcane
  id: influence
  name: {en: Influence, fr: Influence}

- kind: arcane
  id: invocation
  name: {en: Invocation, fr: Invocation}

- kind: arcane
  id: nature
  name: {en: Nature, fr: Nature}

- kind: arcane
  id: necromancy
  name: {en: Necromancy, fr: Nécromancie}

- kind: arcane
  id: transport
  name: {en: Transport, fr: Transport}

- kind: arcane
  id: air
  name: {en: Air, fr: Air}
  family: elemental

- kind: arcane
  id: water
  name: {en: Water, fr: Eau}
  family: elemental

- kind: arcane
  id: earth
  name: {en: Earth, fr: Terre}
  family: elemental

- kind: arcane
  id: fire
  name: {en: Fire, fr: Feu}
  family: elemental

- kind: arcane
  id: light
  name: {en: Light, fr: Lumière}
  family: elemental

- kind: arcane
  id: darkness
  name: {en: Darkness, fr: Ténèbres}
  family: elemental
