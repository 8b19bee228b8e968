kind: table
id: costs
name: Costs
columns:
  key: {label: Level}
  mana: integer
rows:
  - {key: 1, mana: 2}
  - {key: 2, mana: 4}
---
kind: table
id: wounds
name: Wounds
rows:
  - {up_to: 3, wound: graze, bleed: 1d2}
  - {wound: deep, bleed: 1d4}
---
kind: table
id: omens
name: Omens
die: 1d6
rows:
  - {roll: 1-4, omen: calm}
  - {roll: 5+, omen: storm}
