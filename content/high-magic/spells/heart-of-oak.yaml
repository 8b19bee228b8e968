kind: ars-spell
name: {en: Heart of Oak, fr: Cœur de chêne}
affinity: green
virtus: {level: 3, of: physical}
aetas: {level: 3}
gives: true
description:
  en: >-
    Sap rises in the target’s veins and bark ridges their knuckles. For {{ duration }} they gain {{ effect }},
    whichever measures strength: time enough to hold up a portcullis while a village runs under it.
  fr: >-
    La sève monte dans les veines de la cible, et l’écorce lui gagne les poings. Pendant {{ duration }}, elle reçoit
    {{ effect }}, celle qui mesure la force : de quoi soutenir une herse le temps que tout un village passe dessous.
