- kind: critical-effect
  id: increased
  name: {en: Increased effect, fr: Effet accru}
  dc_bonus: 5
  fells_minions: true

- kind: critical-effect
  id: added
  name: {en: Added effect, fr: Effet ajouté}
  second_check: true

- kind: critical-effect
  id: unexpected
  name: {en: Unexpected effect, fr: Effet inattendu}
