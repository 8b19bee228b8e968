kind: spell
name: {en: Potter’s Thumb, fr: Pouce du potier}
level: 2
arcanes: [earth, creation]
mana: 4
difficulty: 11
range: touch
duration: permanent
effects:
  weight: 10 * ESS
description:
  en: |
    Up to {{ effects.weight }} kg of stone turns as soft as clay for just as long as the caster is kneading it. They
    can dig handholds, free an iron bar, seal a crack or shape a bowl, and the stone sets in its new form.

    The work is only as fine as their fingers can make it. Metal, gems and enchanted stone stay hard.
  fr: |
    Jusqu’à {{ effects.weight }} kg de pierre deviennent mous comme de l’argile, le temps que le lanceur les
    pétrisse. Il peut y creuser des prises, desceller un barreau, boucher une fissure ou façonner un bol, et la
    pierre durcit sous sa nouvelle forme.

    L’ouvrage vaut ce que valent ses doigts. Le métal, les gemmes et la pierre enchantée restent durs.
