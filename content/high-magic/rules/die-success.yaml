kind: rule
name: {en: A die against the threshold, fr: Un dé contre le seuil}
description:
  en: A [[die|die]] is a success when it is strictly higher than the spell’s threshold.
  fr: Un [[die|dé]] donne une réussite s’il dépasse strictement le seuil du sort.
inputs:
  threshold: {type: number, label: {en: Threshold, fr: Seuil}}
include: [die]
steps:
  success: {formula: 'call("die", exploding).result > threshold', label: {en: Success, fr: Réussite}}
outputs: [success]
examples:
  - id: one-ars
    name: {en: The odds with one Ars, fr: Les chances avec un seul Ars}
    given: {threshold: 7}
    odds: {success: {true: 3/10}}
