kind: ars-spell
name: {en: Oath Thorn, fr: Épine du serment}
affinity: black
virtus: {level: 2, of: hit-points}
aetas: {level: 6}
gives: false
description:
  en: >-
    The target swears aloud, and a thorn sinks painlessly into their tongue for {{ duration }}. Should they break
    their word in that time, it flowers, and they lose {{ effect }}. The mage rolls the duration in secret.
  fr: >-
    La cible prête serment, et une épine s’enfonce sans douleur dans sa langue pour {{ duration }}. Si elle se parjure
    dans ce délai, l’épine fleurit et lui arrache {{ effect }}. Le mage tire la durée en secret.
