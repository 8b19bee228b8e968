- kind: rule
  id: hits-and-glitch
  name: {en: Hits and glitches, fr: Succès et complications}
  description:
    en: Each 5 or 6 among your d6s is a hit. If more than half of them show 1, there is a glitch, which is a disaster if you have no hit.
    fr: Chaque 5 ou 6 parmi vos d6 est un succès. Si plus de la moitié donnent 1, il y a une complication, qui tourne au désastre si vous n’avez aucun succès.
  inputs:
    dice: {type: integer, min: 1, default: 6, label: {en: Number of dice, fr: Nombre de dés}}
  steps:
    faces: {formula: "pool(dice, 1d6)", label: {en: Dice, fr: Dés}}
    hits: {formula: count(face >= 5 for face in faces), label: {en: Hits, fr: Succès}}
    ones: {formula: count(face = 1 for face in faces), label: {en: Ones, fr: Nombre de 1}}
    glitch: {formula: ones > dice / 2, label: {en: Glitch, fr: Complication}}
    disaster: {formula: glitch and hits = 0, label: {en: Disaster, fr: Désastre}}
  outputs: [hits, glitch, disaster]
  examples:
    - {id: example, given: {dice: 5}, dice: [1, 6, 1, 3, 1], expect: {hits: 1, glitch: true, disaster: false}}

- kind: rule
  id: ten-again
  name: {en: Tens bring more dice, fr: Les 10 ajoutent un dé}
  description:
    en: Each 8 or more among your d10s is a success, and each 10 also brings one more die.
    fr: Chaque 8 ou plus parmi vos d10 est un succès, et chaque 10 fait en outre lancer un dé de plus.
  inputs:
    dice: {type: integer, min: 1, default: 3, label: {en: Number of dice, fr: Nombre de dés}}
  steps:
    faces: {formula: throws((dice)d10!), label: {en: Dice, fr: Dés}}
    successes: {formula: count(face >= 8 for face in faces), label: {en: Successes, fr: Succès}}
  outputs: [successes]
  examples:
    - {id: example, dice: [10, 8, 3, 9], expect: {successes: 3}}

- kind: rule
  id: hunger-dice
  name: {en: Hunger dice, fr: Dés de faim}
  description:
    en: Each 6 or more on a d10 is a success, and each pair of 10s adds two. A win with such a pair is critical, or messy if a hunger die shows 10. A failure is bestial if a hunger die shows 1.
    fr: Chaque 6 ou plus sur un d10 est un succès, et chaque paire de 10 en ajoute deux. Une victoire avec une telle paire est critique, ou brutale si un dé de faim donne 10. Un échec est bestial si un dé de faim donne 1.
  inputs:
    calm: {type: integer, min: 0, default: 3, label: {en: Calm, fr: Calme}}
    hunger: {type: integer, min: 0, default: 1, label: {en: Hunger, fr: Faim}}
    difficulty: {type: integer, default: 3, label: {en: Difficulty, fr: Difficulté}}
  steps:
    plain: {formula: "pool(calm, 1d10)", label: {en: Plain dice, fr: Dés ordinaires}}
    hungry: {formula: "pool(hunger, 1d10)", label: {en: Hunger dice, fr: Dés de faim}}
    pairs: {formula: floor(count(face = 10 for face in plain + hungry) / 2), label: {en: Pairs of 10s, fr: Paires de 10}}
    successes: {formula: count(face >= 6 for face in plain + hungry) + 2 * pairs, label: {en: Successes, fr: Succès}}
    result:
      formula: >-
        if successes < difficulty then (if 1 in hungry then "bestial" else "failure")
        else if pairs = 0 then "win" else if 10 in hungry then "messy" else "critical"
      options: {bestial: {en: Bestial failure, fr: Échec bestial}, failure: {en: Failure, fr: Échec}, win: {en: Win, fr: Victoire}, messy: {en: Messy win, fr: Victoire brutale}, critical: {en: Critical win, fr: Victoire critique}}
      label: {en: Result, fr: Résultat}
  outputs: [successes, result]
  examples:
    - {id: example, dice: [10, 4, 7, 10], expect: {successes: 5, result: messy}}

- kind: rule
  id: push
  name: {en: Pushing the roll, fr: Forcer le jet}
  description:
    en: Each 6 is a success. With none, throw all the dice again, but for the 1s of base and gear. Each 1 among the base dice is then a trauma.
    fr: Chaque 6 est un succès. Si vous n’en avez aucun, relancez tous les dés, sauf les 1 de base et d’équipement. Chaque 1 parmi les dés de base cause alors un traumatisme.
  inputs:
    base: {type: integer, min: 0, default: 3, label: {en: Base, fr: Base}}
    skill: {type: integer, min: 0, default: 2, label: {en: Skill, fr: Compétence}}
    gear: {type: integer, min: 0, default: 1, label: {en: Gear, fr: Équipement}}
  steps:
    base_dice: {formula: "pool(base, 1d6)", label: {en: Base dice, fr: Dés de base}}
    skill_dice: {formula: "pool(skill, 1d6)", label: {en: Skill dice, fr: Dés de compétence}}
    gear_dice: {formula: "pool(gear, 1d6)", label: {en: Gear dice, fr: Dés d’équipement}}
    pushed: {formula: 6 not in base_dice + skill_dice + gear_dice, label: {en: Pushed, fr: Jet forcé}}
    base_end: {formula: "[if pushed and face > 1 then 1d6 else face for face in base_dice]", label: {en: Final base dice, fr: Dés de base finaux}}
    skill_end: {formula: "if pushed then pool(skill, 1d6) else skill_dice", label: {en: Final skill dice, fr: Dés de compétence finaux}}
    gear_end: {formula: "[if pushed and face > 1 then 1d6 else face for face in gear_dice]", label: {en: Final gear dice, fr: Dés d’équipement finaux}}
    successes: {formula: count(face = 6 for face in base_end + skill_end + gear_end), label: {en: Successes, fr: Succès}}
    trauma: {formula: if pushed then count(face = 1 for face in base_end) else 0, label: {en: Trauma, fr: Traumatismes}}
  outputs: [successes, trauma]
  examples:
    - {id: example, dice: [4, 1, 3, 2, 5, 1, 6, 1, 3, 6], expect: {successes: 2, trauma: 2}}
