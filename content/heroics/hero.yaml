kind: sheet
name: {en: Hero, fr: Héros}
description:
  en: >-
    Keeps count of a hero’s points and fatigue as efforts, rerolls and recoveries change them. Reset the points at
    each new session.
  fr: >-
    Tient le compte des points et de la fatigue d’un héros, au fil des efforts, des relances et des récupérations.
    Réinitialisez les points à chaque nouvelle séance.
fields:
  points: {type: integer, min: 0, default: 1, label: {en: Hero points, fr: Points de héros}}
  fatigue: {to: condition, default: fresh, label: {en: Fatigue, fr: Fatigue}}
  bonus: {type: integer, default: 8, label: {en: Attack bonus, fr: Bonus d’attaque}}
  threat: {type: integer, min: 1, max: 20, default: 20, label: {en: Threat from, fr: Menace dès}}
rules:
  - {rule: extra-effort, writes: {fatigue: fatigue_next, points: points_left}}
  - {rule: spend-point, writes: {points: points_left}}
  - {rule: reroll, writes: {points: points_left}}
  - rule: recover
    writes:
      points: points_left
      fatigue: if condition = fatigue then condition_after else fatigue
  - attack
