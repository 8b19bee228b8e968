kind: sheet
name: {en: Fighter, fr: Combattant}
description:
  en: Remembers a fighter’s posture and weapon, and applies them to tests, damage, healing and éclat.
  fr: Retient la posture et l’arme d’un combattant, et les applique aux jets, aux dégâts, aux soins et à l’éclat.
fields:
  posture: {to: posture, default: neutral, label: {en: Posture, fr: Posture}}
  improved: {type: boolean, default: false, label: {en: Improved form, fr: Forme améliorée}}
  weapon: {type: integer, min: 0, default: 10, label: {en: Weapon damage, fr: Dégâts de l’arme}}
rules:
  - test
  - raw-damage
  - heal
  - eclat
  - {rule: change-posture, writes: {posture: posture}}
