- kind: domain
  id: war
  name: {en: War, fr: Guerre}
  arcanes: [combat, necromancy]

- kind: domain
  id: sun
  name: {en: Sun, fr: Soleil}
  arcanes: [fire, light]

- kind: domain
  id: deceit
  name: {en: Deceit, fr: Tromperie}
  arcanes: [illusion, influence, darkness]

- kind: domain
  id: fertility
  name: {en: Fertility, fr: Fertilité}
  arcanes: [creation, healing, nature]

- kind: domain
  id: love
  name: {en: Love, fr: Amour}
  arcanes: [creation, influence]

- kind: domain
  id: trade
  name: {en: Trade, fr: Commerce}
  arcanes: [transport, influence]

- kind: domain
  id: magic
  name: {en: Magic, fr: Magie}
  arcanes: [illusion]
  choices: 2
